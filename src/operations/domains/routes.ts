import * as z from "zod/mini";
import { defineRoute } from "../../transport/route.ts";
import {
  described,
  gitRef,
  guarding,
  ignored,
  leniently,
  maybe,
  maybeNumber,
  maybeText,
  named,
  type Shown,
  strictly,
  textOrNull,
} from "../fields.ts";
import { pageSize, timePagination } from "../paging.ts";
import { projectPath } from "../projects/routes.ts";

const domainFields = (shown: Shown) => ({
  name: z.string(),
  apexName: shown(maybeText),
  projectId: guarding(z.string()),
  verified: z.boolean(),
  gitBranch: shown(maybeText),
  redirect: shown(maybeText),
  redirectStatusCode: shown(maybeNumber),
});

const domainAnswer = (shown: Shown) =>
  z.object({
    ...domainFields(shown),
    verification: shown(
      maybe(z.array(z.object({ type: maybeText, domain: maybeText, value: maybeText, reason: maybeText }))),
    ),
  });

export type DomainAnswer = z.output<ReturnType<typeof domainAnswer>>;

export const domain = z.lazy(() =>
  named(
    z.object({
      name: z.string(),
      apexName: textOrNull,
      projectId: z.string(),
      verified: described(z.boolean(), "Ownership is proved. It says nothing of where DNS points."),
      verification: described(
        z.array(z.object({ type: textOrNull, domain: textOrNull, value: textOrNull, reason: textOrNull })),
        "DNS records that would prove ownership.",
      ),
      gitBranch: textOrNull,
      redirect: textOrNull,
      redirectStatusCode: z.nullable(z.number()),
    }),
    "Domain",
  ),
);

/** For an answer that is proved to be that project's. */
export function toDomain(answer: DomainAnswer, projectId: string): z.output<typeof domain> {
  return {
    name: answer.name,
    apexName: answer.apexName ?? null,
    projectId,
    verified: answer.verified,
    verification: (answer.verification ?? []).map((record) => ({
      type: record.type ?? null,
      domain: record.domain ?? null,
      value: record.value ?? null,
      reason: record.reason ?? null,
    })),
    gitBranch: answer.gitBranch ?? null,
    redirect: answer.redirect ?? null,
    redirectStatusCode: answer.redirectStatusCode ?? null,
  };
}

const byName = () => z.object({ path: z.object({ ...projectPath.shape, domain: z.string() }) });

export const listDomainsRoute = defineRoute({
  id: "getProjectDomains",
  sends: () =>
    z.object({ path: projectPath, query: z.object({ limit: pageSize, until: z.optional(z.number()) }) }),
  answer: () => z.object({ domains: z.array(domainAnswer(strictly)), pagination: timePagination }),
  request: (api, params, options) => api.GET("/v9/projects/{idOrName}/domains", { params, ...options }),
});

export const addDomainRoute = defineRoute({
  id: "addProjectDomain",
  sends: () =>
    z.object({ path: projectPath, body: z.object({ name: z.string(), gitBranch: z.optional(gitRef) }) }),
  answer: () => domainAnswer(leniently),
  request: (api, { body, ...params }, options) =>
    api.POST("/v10/projects/{idOrName}/domains", { params, body, ...options }),
});

export const verifyDomainRoute = defineRoute({
  id: "verifyProjectDomain",
  sends: byName,
  // The contract gives this answer no records: it succeeds only when none is needed any more.
  answer: () => z.object(domainFields(leniently)),
  request: (api, params, options) =>
    api.POST("/v9/projects/{idOrName}/domains/{domain}/verify", { params, ...options }),
});

export const removeDomainRoute = defineRoute({
  id: "removeProjectDomain",
  sends: byName,
  answer: () => ignored,
  request: (api, params, options) =>
    api.DELETE("/v9/projects/{idOrName}/domains/{domain}", { params, ...options }),
});
