// Which agents a person may connect a host as.
import { catalog } from "../../client/catalog.ts";
import { kindOf } from "../../gateway/connections/record.ts";
import type { Principal, Rules, TenantContext } from "../../gateway/context.ts";
import { isOpen, listOpenAgents } from "../../gateway/open-agents.ts";
import { missingScopes, operationOf } from "../../gateway/plans/grant.ts";
import { findStoredPolicy } from "../../gateway/policy.ts";
import { ruleFor } from "../../gateway/policy-rules.ts";
import type { Scope } from "../../operations/scopes.ts";
import type { Reader } from "../../store/ledger.ts";
import type { Person } from "../people.ts";

export interface Offer {
  readonly connectionId: string;
  readonly policy: Rules;
}

/** What the policy does not deny, whether or not it must ask first. */
function scopesOf(policy: Rules): Scope[] {
  return catalog.flatMap((tool) => {
    if (ruleFor(policy, tool, false).rule === "deny") return [];
    const { scopes, sufficientScopes } = operationOf(tool.name);
    if (!sufficientScopes) return scopes;
    return policy.production === "deny" ? sufficientScopes.slice(0, 1) : sufficientScopes;
  });
}

/** No scope of Vercel covers an app, whose policy is the one with `arguments`. */
const isWithin = (scopes: Person["scopes"], policy: Rules): boolean =>
  !scopes || (!policy.arguments && missingScopes(scopes, scopesOf(policy)).length === 0);

/** Whether the agent can do no more than the person's scopes allow. A policy or a limit may change at any time. */
export async function isWithinLimit(reader: Reader, { scopes }: Person, agent: Principal): Promise<boolean> {
  if (!scopes) return true;
  const policy = await findStoredPolicy(reader, agent);
  return policy !== undefined && isWithin(scopes, policy);
}

/** Undefined unless the agent is open to people, and within this person's limit. */
export async function findOffer(
  reader: Reader,
  person: Person,
  agent: Principal,
): Promise<Offer | undefined> {
  if (!(await isOpen(reader, agent)) || !(await kindOf(reader, agent))) return undefined;
  const policy = await findStoredPolicy(reader, agent);
  return policy && isWithin(person.scopes, policy) ? { connectionId: agent.connectionId, policy } : undefined;
}

export async function listOffers(context: TenantContext, person: Person): Promise<Offer[]> {
  const agents = await listOpenAgents(context);
  const offers = await Promise.all(agents.map((agent) => findOffer(context.ledger, person, agent)));
  return offers.filter((offer) => offer !== undefined);
}
