// The agents that an admin has opened to people, who may then connect a host as one of them.
import * as z from "zod/mini";
import { VercelGuardError } from "../core/error.ts";
import type { Reader } from "../store/ledger.ts";
import { checkStored, type Principal, principalOf, type TenantContext } from "./context.ts";
import { policyKey } from "./policy.ts";
import type { ChangeOptions } from "./types.ts";
import { pagesOf } from "./upkeep.ts";

const OPEN_AGENT = "open_agent";

const stored = z.object({ connectionId: z.string(), actor: z.string() });

/** Apart from the policy, so that `setPolicy` neither opens nor closes an agent. */
export const openAgentKey = (agent: Principal) => ({ ...policyKey(agent), kind: OPEN_AGENT });

export const isOpen = async (reader: Reader, agent: Principal): Promise<boolean> =>
  (await reader.get(openAgentKey(agent))) !== undefined;

export function setOpen({ ledger }: TenantContext, agent: Principal, open: boolean, author: ChangeOptions) {
  return ledger.transact(async (transaction) => {
    if ((await transaction.get(policyKey(agent))) === undefined)
      throw new VercelGuardError("vercel_not_found", "There is no such agent on this connection.");
    if ((await isOpen(transaction, agent)) === open) return;
    const { connectionId, actor } = agent;
    if (open) transaction.put(openAgentKey(agent), { connectionId, actor });
    else transaction.remove(openAgentKey(agent));
    const event = open ? "policy.opened" : "policy.closed";
    transaction.audit({ ...principalOf(agent), event, detail: { ...author } });
  });
}

export async function listOpenAgents(context: TenantContext): Promise<Principal[]> {
  const { tenant } = context;
  const agents: Principal[] = [];
  for await (const rows of pagesOf(context, OPEN_AGENT))
    agents.push(...rows.map(({ value }) => ({ tenant, ...checkStored(stored, value, "open agent") })));
  return agents.reverse();
}
