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
  noted,
  openEnum,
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

const domainResult = () =>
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
  });

export const domain = z.lazy(() => named(domainResult(), "Domain"));

const dnsRecord = () =>
  named(
    z.object({
      type: openEnum(["A", "CNAME", "TXT", "NS"]),
      name: described(z.string(), "Within the zone of apexName, which is itself @."),
      value: z.string(),
    }),
    "DnsRecord",
  );

const dns = () =>
  named(
    z.object({
      configured: described(z.boolean(), "DNS points at Vercel, which can issue a certificate."),
      records: described(z.array(dnsRecord()), "What to set at the DNS provider."),
    }),
    "DomainDns",
  );

export const listedDomain = () =>
  named(z.object({ ...domainResult().shape, dns: z.nullable(dns()) }), "ListedDomain");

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

/** The records to set. Where Vercel recommends no value, the record is left out. */
export function toDns(
  { name, apexName, verified, verification }: z.output<typeof domain>,
  { misconfigured, recommendedIPv4, recommendedCNAME }: z.output<ReturnType<typeof configAnswer>>,
): z.output<ReturnType<typeof dns>> {
  const record = (type: string | null, host: string | null, value: string | null | undefined) => {
    if (!type || !host || !value) return [];
    const zone = `.${apexName}`;
    const inZone = host.endsWith(zone) ? host.slice(0, -zone.length) : host;
    return { type, name: host === apexName ? "@" : inZone, value };
  };
  const best = <Value>(choices: { rank: number; value: Value }[] | null | undefined) =>
    choices?.toSorted((a, b) => a.rank - b.rank)[0]?.value;
  const records = [
    name === apexName
      ? record("A", name, best(recommendedIPv4)?.[0])
      : record("CNAME", name, best(recommendedCNAME)),
    // A wildcard's certificate needs Vercel's own name servers to answer its challenge.
    ...(name.startsWith("*.") ? [1, 2] : []).map((server) =>
      record("NS", `_acme-challenge${name.slice(1)}`, `ns${server}.vercel-dns.com.`),
    ),
    ...(verified ? [] : verification).map((it) => record(it.type, it.domain, it.value)),
  ];
  return { configured: !misconfigured, records: name.endsWith(".vercel.app") ? [] : records.flat() };
}

const configAnswer = () =>
  z.object({
    misconfigured: z.boolean(),
    recommendedIPv4: leniently(maybe(z.array(z.object({ rank: z.number(), value: z.array(z.string()) })))),
    recommendedCNAME: leniently(maybe(z.array(z.object({ rank: z.number(), value: z.string() })))),
  });

export const REDIRECT_CODES = [301, 302, 307, 308] as const;

export const redirectStatusCode = z.lazy(() => noted(z.literal(REDIRECT_CODES), { type: "integer" }));

const byName = () => z.object({ path: z.object({ ...projectPath.shape, domain: z.string() }) });

export const listDomainsRoute = defineRoute({
  id: "getProjectDomains",
  sends: () =>
    z.object({ path: projectPath, query: z.object({ limit: pageSize, until: z.optional(z.number()) }) }),
  answer: () =>
    z.object({
      domains: z.array(z.object({ ...domainAnswer(strictly).shape, createdAt: maybeNumber })),
      pagination: timePagination,
    }),
  request: (api, params, options) => api.GET("/v9/projects/{idOrName}/domains", { params, ...options }),
});

export const getDomainRoute = defineRoute({
  id: "getProjectDomain",
  sends: byName,
  // Without the apex, no record could be told.
  answer: () => z.object({ ...domainAnswer(strictly).shape, apexName: z.string() }),
  request: (api, params, options) =>
    api.GET("/v9/projects/{idOrName}/domains/{domain}", { params, ...options }),
});

export const domainConfigRoute = defineRoute({
  id: "getDomainConfig",
  sends: () =>
    z.object({ path: z.object({ domain: z.string() }), query: z.object({ projectIdOrName: z.string() }) }),
  answer: configAnswer,
  request: (api, params, options) => api.GET("/v6/domains/{domain}/config", { params, ...options }),
});

export const addDomainRoute = defineRoute({
  id: "addProjectDomain",
  sends: () =>
    z.object({
      path: projectPath,
      body: z.strictObject({
        name: z.string(),
        gitBranch: z.optional(gitRef),
        redirect: z.optional(z.string()),
        redirectStatusCode: z.optional(redirectStatusCode),
      }),
    }),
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
