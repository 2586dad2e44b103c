import { knownProject, ownProject } from "../projects/store.ts";
import type { Call } from "../server/call.ts";
import { Fields, oneOf, page } from "../server/fields.ts";
import { badRequest, notFound, Refusal } from "../server/refusal.ts";
import { type Handlers, ok } from "../server/route.ts";
import { ofProject, type State } from "../state.ts";
import type { FakeVercel } from "../types.ts";
import type { FakeDomain, FakeDomainSeed } from "./types.ts";

const ADDRESS = "76.76.21.21";
const CNAME = "cname.vercel-dns.com.";

const recordKey = (type: string, host: string, value: string) =>
  `${type} ${host} ${value.replace(/\.$/, "")}`;

export const dnsControls = (state: State): Pick<FakeVercel, "addDnsRecords"> => ({
  addDnsRecords(zone, records) {
    for (const { type, name, value } of records)
      state.dnsRecords.add(recordKey(type, name === "@" ? zone : `${name}.${zone}`, value));
  },
});

const hostName = /^(\*\.)?([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z][a-z0-9-]{0,61}[a-z0-9]$/;

export function addDomain(state: State, seed: FakeDomainSeed): FakeDomain {
  const { name, gitBranch = null, redirect = null, redirectStatusCode = null } = seed;
  const projectId = knownProject(state, seed.projectId).id;
  if (name.length > 253 || !hostName.test(name)) {
    throw new Refusal(400, "invalid_domain", `"${name}" is not a domain in lower case and punycode.`, {
      domain: name,
    });
  }
  const holder = state.domains.get(name);
  if (holder) {
    throw new Refusal(409, "domain_already_in_use", `A project already has ${name}.`, {
      projectId: holder.projectId,
    });
  }
  if (seed.verified === false) state.missingTxtRecords.add(name);
  const verified = seed.verified ?? !state.missingTxtRecords.has(name);
  const domain = {
    name,
    projectId,
    verified,
    gitBranch,
    redirect,
    redirectStatusCode,
    createdAt: seed.createdAt ?? state.now(),
  };
  state.domains.set(name, domain);
  return domain;
}

export const domainHandlers = {
  getProjectDomains(call, idOrName) {
    const domains = ofProject(call.state.domains, ownProject(call, idOrName).id);
    const { rows, pagination } = page(domains, (domain) => domain.createdAt, call.query);
    return ok({ domains: rows.map(domainAnswer), pagination });
  },

  getProjectDomain: (call, idOrName, name) => ok(domainAnswer(ownDomain(call, idOrName, name))),

  // It answers for any domain, whoever owns it.
  getDomainConfig({ state }, name) {
    const has = (type: string, host: string, value: string) =>
      state.dnsRecords.has(recordKey(type, host, value));
    const byName = name.endsWith(".vercel.app") || (name !== apexOf(name) && has("CNAME", name, CNAME));
    const byAddress = has("A", name, ADDRESS) ? "A" : null;
    const configuredBy = byName ? "CNAME" : byAddress;
    const canCertify =
      !name.startsWith("*.") ||
      ["ns1", "ns2"].every((server) =>
        has("NS", `_acme-challenge${name.slice(1)}`, `${server}.vercel-dns.com`),
      );
    return ok({
      configuredBy,
      misconfigured: !configuredBy || !canCertify,
      acceptedChallenges: configuredBy ? ["http-01"] : [],
      // The preferred choice need not come first.
      recommendedIPv4: [
        { rank: 2, value: ["192.0.2.1"] },
        { rank: 1, value: [ADDRESS] },
      ],
      recommendedCNAME: [
        { rank: 2, value: "fallback.vercel-dns.example." },
        { rank: 1, value: CNAME },
      ],
    });
  },

  addProjectDomain(call, idOrName) {
    const fields = new Fields(call.body);
    const projectId = ownProject(call, idOrName).id;
    const redirect = fields.nullableText("redirect");
    if (redirect && fields.values.gitBranch)
      throw badRequest("a domain has a branch or a redirect, not both");
    if (
      redirect &&
      (redirect === fields.values.name || call.state.domains.get(redirect)?.projectId !== projectId)
    )
      throw badRequest("a redirect must lead to another domain of the project");
    const domain = addDomain(call.state, {
      projectId,
      name: fields.text("name"),
      gitBranch: fields.nullableText("gitBranch", 250),
      redirect,
      redirectStatusCode: oneOf("redirectStatusCode", fields.values.redirectStatusCode ?? null, [
        301,
        302,
        307,
        308,
        null,
      ]),
    });
    return ok(domainAnswer(domain));
  },

  verifyProjectDomain(call, idOrName, name) {
    const domain = ownDomain(call, idOrName, name);
    const { type, domain: host, value } = challengeOf(domain);
    const isProved =
      !call.state.missingTxtRecords.has(name) || call.state.dnsRecords.has(recordKey(type, host, value));
    if (!domain.verified && !isProved) {
      throw new Refusal(400, "missing_txt_record", `_vercel.${apexOf(name)} has no TXT record for ${name}.`);
    }
    domain.verified = true;
    return ok(domainAnswer(domain));
  },

  removeProjectDomain(call, idOrName, name) {
    call.state.domains.delete(ownDomain(call, idOrName, name).name);
    return ok({});
  },
} satisfies Partial<Handlers>;

function ownDomain(call: Call, idOrName: string, name: string) {
  const projectId = ownProject(call, idOrName).id;
  const domain = call.state.domains.get(name);
  if (domain?.projectId !== projectId) throw notFound("The domain");
  return domain;
}

function apexOf(name: string): string {
  return name.split(".").slice(-2).join(".");
}

const challengeOf = ({ name, projectId }: FakeDomain) => ({
  type: "TXT",
  domain: `_vercel.${apexOf(name)}`,
  value: `vc-domain-verify=${name},${projectId.slice(-20).toLowerCase()}`,
  reason: "pending_domain_verification",
});

const domainAnswer = (domain: FakeDomain) => ({
  ...domain,
  apexName: apexOf(domain.name),
  updatedAt: domain.createdAt,
  verification: domain.verified ? undefined : [challengeOf(domain)],
});
