import { knownProject, ownProject } from "./projects/store.ts";
import { Fields, oneOf, page } from "./server/fields.ts";
import { notFound, Refusal } from "./server/refusal.ts";
import { type Call, contractRoute, ok } from "./server/route.ts";
import { ofProject, type State } from "./state.ts";

export interface FakeDomain {
  readonly name: string;
  readonly projectId: string;
  readonly verified: boolean;
  readonly gitBranch: string | null;
  readonly redirect: string | null;
  readonly redirectStatusCode: number | null;
  readonly createdAt: number;
}

export interface FakeDomainSeed {
  /** An id or a name. */
  projectId: string;
  /** In lower case and punycode. */
  name: string;
  /** `false` makes it need a TXT record. */
  verified?: boolean;
  gitBranch?: string | null;
  redirect?: string | null;
  redirectStatusCode?: number | null;
}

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
    createdAt: state.now(),
  };
  state.domains.set(name, domain);
  return domain;
}

export const domainRoutes = [
  contractRoute("getProjectDomains", (call, idOrName) => {
    const domains = ofProject(call.state.domains, ownProject(call, idOrName).id);
    const { rows, pagination } = page(domains, (domain) => domain.createdAt, call.query);
    return ok({ domains: rows.map(domainAnswer), pagination });
  }),

  contractRoute("addProjectDomain", (call, idOrName) => {
    const fields = new Fields(call.body);
    const domain = addDomain(call.state, {
      projectId: ownProject(call, idOrName).id,
      name: fields.text("name"),
      gitBranch: fields.nullableText("gitBranch", 250),
      redirect: fields.nullableText("redirect"),
      redirectStatusCode: oneOf("redirectStatusCode", fields.values.redirectStatusCode ?? null, [
        301,
        302,
        307,
        308,
        null,
      ]),
    });
    return ok(domainAnswer(domain));
  }),

  contractRoute("verifyProjectDomain", (call, idOrName, name) => {
    const domain = ownDomain(call, idOrName, name);
    if (!domain.verified && call.state.missingTxtRecords.has(name)) {
      throw new Refusal(400, "missing_txt_record", `_vercel.${apexOf(name)} has no TXT record for ${name}.`);
    }
    domain.verified = true;
    return ok(domainAnswer(domain));
  }),

  contractRoute("removeProjectDomain", (call, idOrName, name) => {
    call.state.domains.delete(ownDomain(call, idOrName, name).name);
    return ok({});
  }),
];

function ownDomain(call: Call, idOrName: string, name: string) {
  const projectId = ownProject(call, idOrName).id;
  const domain = call.state.domains.get(name);
  if (domain?.projectId !== projectId) throw notFound("The domain");
  return domain;
}

function apexOf(name: string): string {
  return name.split(".").slice(-2).join(".");
}

function domainAnswer(domain: FakeDomain) {
  const apexName = apexOf(domain.name);
  const challenge = {
    type: "TXT",
    domain: `_vercel.${apexName}`,
    value: `vc-domain-verify=${domain.name},${domain.projectId.slice(-20).toLowerCase()}`,
    reason: "pending_domain_verification",
  };
  return {
    ...domain,
    apexName,
    updatedAt: domain.createdAt,
    verification: domain.verified ? undefined : [challenge],
  };
}
