// Retiring an agent: its policy, its keys and its open plans.

import { label } from "../core/check.ts";
import { VercelGuardError } from "../core/error.ts";
import type { Transaction } from "../store/ledger.ts";
import { activeKeys, revokeKeys } from "./agent-keys.ts";
import { assertConnected } from "./connections/record.ts";
import { checkAuthor, checkInput, type Principal, type TenantContext } from "./context.ts";
import { openAgentKey } from "./open-agents.ts";
import { openPlans, stopPlans } from "./plans/stop-all.ts";
import { policyKey } from "./policy.ts";
import type { ChangeOptions } from "./types.ts";

type Agent = Pick<Principal, "connectionId" | "actor">;

const belongsTo = (agent: Agent) => (it: Agent) =>
  it.connectionId === agent.connectionId && it.actor === agent.actor;

/** What ends with an agent's policy. */
export const holdingsOfAgent = async (context: TenantContext, agent: Agent) => ({
  keys: await activeKeys(context, belongsTo(agent)),
  plans: await openPlans(context, belongsTo(agent)),
});

/** Says whether the agent had a policy. */
export async function deletePolicy(transaction: Transaction, principal: Principal, author: ChangeOptions) {
  await assertConnected(transaction, principal);
  if ((await transaction.get(policyKey(principal))) === undefined) return false;
  transaction.remove(policyKey(principal));
  transaction.remove(openAgentKey(principal));
  transaction.audit({ ...principal, event: "policy.removed", detail: { ...author } });
  return true;
}

export async function endHoldings(context: TenantContext, agents: Agent[], author: ChangeOptions) {
  const isTheirs = (it: Agent) => agents.some(belongsTo(it));
  await revokeKeys(context, isTheirs, author);
  await stopPlans(context, isTheirs, { ...author, reason: "Its agent was retired." });
}

export async function removePolicy(
  context: TenantContext,
  connectionId: string,
  actor: string,
  options?: unknown,
): Promise<void> {
  const author = checkAuthor(options);
  const principal = { tenant: context.tenant, connectionId, actor: checkInput(label, actor, "actor") };
  // The policy goes first, since no call is admitted and no plan is made without it.
  const hadPolicy = await context.ledger.transact((transaction) =>
    deletePolicy(transaction, principal, author),
  );
  if (!hadPolicy) {
    // A removal that was cut short is finished, and a mistyped name is no success.
    const { keys, plans } = await holdingsOfAgent(context, principal);
    if (keys.length + plans.length === 0)
      throw new VercelGuardError("vercel_not_found", "There is no such agent on this connection.");
  }
  await endHoldings(context, [principal], author);
}
