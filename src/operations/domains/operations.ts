import * as z from "zod/mini";
import { amend } from "../../core/error.ts";
import { deleted, described, gitRef, MAX_ID_LENGTH, noted, projectId, rule } from "../fields.ts";
import type { ProjectRef, VercelReads } from "../operation.ts";
import { defineMutation, defineRead } from "../operation.ts";
import { assertAskedFor, assertInProject, isVercelsNotFound, verifyProject } from "../ownership.ts";
import { limit, nextCursor, type PagedList, readPage, timeCursor } from "../paging.ts";
import { getProjectRoute } from "../projects/routes.ts";
import { hasValues, type Lookup, type LostCall } from "../settling.ts";
import { describeDomain } from "./aim.ts";
import {
  addDomainRoute,
  type DomainAnswer,
  domain,
  domainConfigRoute,
  getDomainRoute,
  listDomainsRoute,
  listedDomain,
  REDIRECT_CODES,
  redirectStatusCode,
  removeDomainRoute,
  toDns,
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
export const domainInput = () => z.strictObject({ projectId, domain: domainName });

const domainRule = rule<
  Partial<Record<"domain" | "cursor" | "gitBranch" | "redirect" | "redirectStatusCode", unknown>>
>;

function ownDomain(answer: DomainAnswer, project: ProjectRef) {
  // The route itself is the project's, so only an answer that names another one disproves it.
  assertInProject(answer.projectId ?? project.id, project, "domain");
  return toDomain(answer, project.id);
}

const domainsOf = (
  idOrName: string,
  vercel: VercelReads,
): PagedList<DomainAnswer & { createdAt?: number | null }> => ({
  async read(limit, from) {
    const query = { limit, until: from === undefined ? undefined : Number(from) };
    const { domains, pagination } = await vercel.read(listDomainsRoute.with({ path: { idOrName }, query }));
    return { rows: domains, next: pagination?.next };
  },
  keyOf: ({ name }) => name,
  timeOf: ({ createdAt }) => createdAt,
});

/** The domain that a lost call names, as a mutation returns it. */
async function findDomain({ projectId, args }: LostCall<{ domain: unknown }>, vercel: Lookup) {
  for await (const { dns: _listedOnly, ...row } of vercel.allDomains({ projectId }))
    if (row.name === args.domain) return row;
  return undefined;
}

function changedDomain(
  answer: DomainAnswer,
  { args, project }: { args: { domain: string }; project: ProjectRef },
) {
  assertAskedFor(answer.name === args.domain, "domain");
  return ownDomain(answer, project);
}

/**
 * With `domain`, a domain that the project lacks gives `vercel_not_found`, and its DNS state is not read. Each
 * record is as a person types it at the DNS provider of the `apexName`:
 *
 * - An apex gets an A record, and any other name a CNAME. Their values come from Vercel, and a record for which it
 *   recommends none is left out. A domain under `vercel.app` needs no record.
 * - A domain that is not verified also gets Vercel's TXT challenge.
 * - A wildcard also gets two NS records for `_acme-challenge`, so that Vercel can issue its certificate. Vercel's
 *   API does not give these name servers, so they are fixed here. Vercel DNS must be turned on for the domain in the
 *   dashboard. The owner can instead move the whole domain to those name servers.
 */
export const listDomains = defineRead({
  name: "vercel_list_domains",
  title: "List domains",
  description: "Lists one page of a project's domains, with the DNS records that unverified ones need.",
  scopes: ["read:project"],
  input: () =>
    z
      .strictObject({
        projectId,
        limit,
        cursor: timeCursor,
        domain: described(
          z.optional(domainName),
          "This one alone, with its DNS state and the records to set.",
        ),
      })
      .check(domainRule("cursor", "cannot go with domain", (args) => !(args.cursor && args.domain))),
  roles: { projectId: "project", limit: "option", cursor: "option", domain: "domain" },
  touches: "domain",
  describeAim: describeDomain,
  output: () => z.object({ domains: z.array(listedDomain()), nextCursor }),
  routes: [getProjectRoute, listDomainsRoute, getDomainRoute, domainConfigRoute],
  verifyOwnership: verifyProject,
  async prefetch({ projectId, limit, cursor, domain }, vercel) {
    if (!domain) return readPage(domainsOf(projectId, vercel), { limit, cursor });
    return vercel
      .read(getDomainRoute.with({ path: { idOrName: projectId, domain } }))
      .catch((error: unknown) => {
        throw isVercelsNotFound(error)
          ? amend(error, { message: `The project has no domain ${domain}. Add it first.` })
          : error;
      });
  },
  async result({ args, project, prefetched, vercel }) {
    if ("rows" in prefetched) {
      const domains = prefetched.rows.map((row) => ({ ...ownDomain(row, project), dns: null }));
      return { domains, nextCursor: prefetched.nextCursor };
    }
    // Vercel tells the configuration of anyone's domain, so it is read only after these proofs.
    assertInProject(prefetched.projectId, project, "domain");
    assertAskedFor(prefetched.name === args.domain, "domain");
    const config = await vercel.read(
      domainConfigRoute.with({ path: { domain: prefetched.name }, query: { projectIdOrName: project.id } }),
    );
    const found = toDomain(prefetched, project.id);
    return { domains: [{ ...found, dns: toDns(found, config) }], nextCursor: null };
  },
});

/**
 * A domain may be typed in any case, with a final dot, or in Unicode, and is sent in punycode. The domain that
 * `redirect` names must be added first.
 */
export const addDomain = defineMutation({
  name: "vercel_add_domain",
  title: "Add a domain",
  description:
    "Adds a domain to a project. If it is not verified, create one of its records, then verify it.",
  risk: "write",
  scopes,
  alwaysProduction,
  input: () =>
    z
      .strictObject({
        ...domainInput().shape,
        gitBranch: described(z.optional(gitRef), "Serve this branch instead of production."),
        redirect: described(z.optional(domainName), "Send visitors to this domain of the project."),
        redirectStatusCode: described(
          // Some hosts take an enum of strings only, so the JSON Schema says no more than "integer".
          z.optional(z.pipe(noted(z.int(), { "x-type": REDIRECT_CODES.join(" | ") }), redirectStatusCode)),
          "301, 302, 307 or 308. Left out, Vercel chooses.",
        ),
      })
      .check(
        domainRule(
          "redirect",
          "must be another domain, and no wildcard",
          ({ domain, redirect }) => redirect !== domain && !String(redirect).startsWith("*"),
        ),
        domainRule("redirect", "cannot go with gitBranch", (args) => !(args.redirect && args.gitBranch)),
        domainRule(
          "redirectStatusCode",
          "needs redirect",
          (args) => !args.redirectStatusCode || !!args.redirect,
        ),
      ),
  roles: {
    projectId: "project",
    domain: "domain",
    gitBranch: "option",
    redirect: "domain",
    redirectStatusCode: "option",
  },
  touches: "domain",
  describeAim: describeDomain,
  output: () => domain,
  routes: [getProjectRoute, addDomainRoute],
  verifyOwnership: verifyProject,
  change: ({ args: { domain, gitBranch, redirect, redirectStatusCode }, project }) => ({
    request: addDomainRoute.with({
      path: { idOrName: project.id },
      body: { name: domain, gitBranch, redirect, redirectStatusCode },
    }),
  }),
  result: changedDomain,
  settle: {
    isRepeatable: true,
    async find(lost, vercel) {
      const { gitBranch = null, redirect = null, redirectStatusCode } = lost.args;
      const found = await findDomain(lost, vercel);
      return found && hasValues(found, { gitBranch, redirect, redirectStatusCode })
        ? { result: found }
        : undefined;
    },
  },
});

export const verifyDomain = defineMutation({
  name: "vercel_verify_domain",
  title: "Verify a domain",
  description:
    "Asks Vercel to check a domain's verification record. It is refused until that record is in DNS.",
  risk: "write",
  scopes,
  alwaysProduction,
  input: domainInput,
  roles: { projectId: "project", domain: "domain" },
  touches: "domain",
  describeAim: describeDomain,
  output: () => domain,
  routes: [getProjectRoute, verifyDomainRoute],
  hints: {
    vercel_request_failed: "Its verification record may not be in DNS yet. The domain list shows it.",
  },
  verifyOwnership: verifyProject,
  change: ({ args, project }) => ({
    request: verifyDomainRoute.with({ path: { idOrName: project.id, domain: args.domain } }),
  }),
  result: changedDomain,
  settle: {
    isRepeatable: true,
    async find(lost, vercel) {
      const found = await findDomain(lost, vercel);
      return found?.verified ? { result: found } : undefined;
    },
  },
});

export const removeDomain = defineMutation({
  name: "vercel_remove_domain",
  title: "Remove a domain",
  description: "Takes a domain off a project, so that it stops serving there. The team keeps the domain.",
  risk: "destructive",
  scopes,
  alwaysProduction,
  input: domainInput,
  roles: { projectId: "project", domain: "domain" },
  touches: "domain",
  describeAim: describeDomain,
  output: () => z.object({ deleted, domain: z.string() }),
  routes: [getProjectRoute, removeDomainRoute],
  verifyOwnership: verifyProject,
  change: ({ args, project }) => ({
    request: removeDomainRoute.with({ path: { idOrName: project.id, domain: args.domain } }),
  }),
  result: (_answer, { args }) => ({ deleted: true as const, domain: args.domain }),
  settle: {
    isRepeatable: true,
    async find(lost, vercel) {
      const { domain } = lost.args;
      if (typeof domain !== "string") return { cannotTell: "It names no domain." };
      return (await findDomain(lost, vercel)) ? undefined : { result: { deleted: true, domain } };
    },
  },
});
