import * as z from "zod/mini";
import { deleted, described, gitRef, MAX_ID_LENGTH, projectId } from "../fields.ts";
import type { ProjectRef } from "../operation.ts";
import { defineMutation, defineRead } from "../operation.ts";
import { assertAskedFor, assertInProject, proveProject } from "../ownership.ts";
import { limit, nextCursor, nextCursorOf, timeCursor, untilOf } from "../paging.ts";
import { getProjectRoute } from "../projects/routes.ts";
import {
  addDomainRoute,
  type DomainAnswer,
  domain,
  listDomainsRoute,
  removeDomainRoute,
  toDomain,
  verifyDomainRoute,
} from "./routes.ts";

const LABEL = "[a-z\\d_]([a-z\\d_-]{0,61}[a-z\\d])?";
const ASCII_DOMAIN = new RegExp(`^(?=.{1,253}$)(\\*\\.)?(${LABEL}\\.)+(?!\\d+$)${LABEL}$`);

/** Lower case and punycode, without a final dot. */
function toAscii(typed: string): string {
  const name = typed.trim();
  // The URL parser would drop or decode these, and so accept another name than the one given.
  if (/[\s/\\:@?#%]/.test(name) || !URL.canParse(`https://${name}`)) return name;
  return new URL(`https://${name}`).hostname.replace(/^%2A\./, "*.").replace(/\.$/, "");
}

export const domainName = z.lazy(() =>
  described(
    z.pipe(
      z.pipe(z.string().check(z.maxLength(MAX_ID_LENGTH)), z.transform(toAscii)),
      z
        .string()
        .check(
          z.regex(
            ASCII_DOMAIN,
            "must be a domain such as www.example.com, without https://, a port or a path",
          ),
        ),
    ),
    "Such as www.example.com or *.example.com.",
  ),
);

const alwaysProduction = "a domain is a public address of the project";
const scopes = ["read-write:project", "read-write:domain"] as const;
const input = () => z.strictObject({ projectId, domain: domainName });

function ownDomain(answer: DomainAnswer, project: ProjectRef) {
  // The route itself is the project's, so only an answer that names another one disproves it.
  assertInProject(answer.projectId ?? project.id, project, "domain");
  return toDomain(answer, project.id);
}

function changedDomain(
  answer: DomainAnswer,
  { args, project }: { args: { domain: string }; project: ProjectRef },
) {
  assertAskedFor(answer.name === args.domain, "domain");
  return ownDomain(answer, project);
}

export const listDomains = defineRead({
  name: "vercel_list_domains",
  title: "List domains",
  description: "Lists one page of a project's domains, with the DNS records that unverified ones need.",
  scopes: ["read:project"],
  input: () => z.strictObject({ projectId, limit, cursor: timeCursor }),
  roles: { projectId: "project", limit: "option", cursor: "option" },
  touches: "domain",
  output: () => z.object({ domains: z.array(domain), nextCursor }),
  routes: [getProjectRoute, listDomainsRoute],
  prove: proveProject,
  look: ({ projectId, limit, cursor }, vercel) =>
    vercel.read(
      listDomainsRoute.with({ path: { idOrName: projectId }, query: { limit, until: untilOf(cursor) } }),
    ),
  result: ({ project, seen }) => ({
    domains: seen.domains.map((row) => ownDomain(row, project)),
    nextCursor: nextCursorOf(seen.pagination),
  }),
});

export const addDomain = defineMutation({
  name: "vercel_add_domain",
  title: "Add a domain",
  description:
    "Adds a domain to a project. If it is not verified, create one of its records, then verify it.",
  risk: "write",
  scopes,
  alwaysProduction,
  input: () =>
    z.strictObject({
      ...input().shape,
      gitBranch: described(z.optional(gitRef), "Serve this branch instead of production."),
    }),
  roles: { projectId: "project", domain: "domain", gitBranch: "option" },
  touches: "domain",
  output: () => domain,
  routes: [getProjectRoute, addDomainRoute],
  prove: proveProject,
  change: ({ args, project }) => ({
    request: addDomainRoute.with({
      path: { idOrName: project.id },
      body: { name: args.domain, gitBranch: args.gitBranch },
    }),
  }),
  result: changedDomain,
});

export const verifyDomain = defineMutation({
  name: "vercel_verify_domain",
  title: "Verify a domain",
  description:
    "Asks Vercel to check a domain's verification record. It is refused until that record is in DNS.",
  risk: "write",
  scopes,
  alwaysProduction,
  input,
  roles: { projectId: "project", domain: "domain" },
  touches: "domain",
  output: () => domain,
  routes: [getProjectRoute, verifyDomainRoute],
  hints: {
    vercel_request_failed: "Its verification record may not be in DNS yet. The domain list shows it.",
  },
  prove: proveProject,
  change: ({ args, project }) => ({
    request: verifyDomainRoute.with({ path: { idOrName: project.id, domain: args.domain } }),
  }),
  result: changedDomain,
});

export const removeDomain = defineMutation({
  name: "vercel_remove_domain",
  title: "Remove a domain",
  description: "Takes a domain off a project, so that it stops serving there. The team keeps the domain.",
  risk: "destructive",
  scopes,
  alwaysProduction,
  input,
  roles: { projectId: "project", domain: "domain" },
  touches: "domain",
  output: () => z.object({ deleted, domain: z.string() }),
  routes: [getProjectRoute, removeDomainRoute],
  prove: proveProject,
  change: ({ args, project }) => ({
    request: removeDomainRoute.with({ path: { idOrName: project.id, domain: args.domain } }),
  }),
  result: (_answer, { args }) => ({ deleted: true as const, domain: args.domain }),
});
