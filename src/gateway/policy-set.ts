// A tenant's policies as one set, which a file can hold.

import { amend, VercelGuardError } from "../core/error.ts";
import { sortedJson } from "../core/json.ts";
import { activeKeys } from "./agent-keys.ts";
import { kindOf } from "./connections/record.ts";
import type { Rules, TenantContext } from "./context.ts";
import { openPlans } from "./plans/stop-all.ts";
import { findAgents, savePolicy } from "./policy.ts";
import { deletePolicy, endHoldings } from "./retire.ts";
import type { ChangeOptions } from "./types.ts";

export interface PolicyEntry {
  readonly connectionId: string;
  readonly policy: Rules;
}

export interface PolicyChange {
  readonly connectionId: string;
  readonly actor: string;
  readonly before: Rules | undefined;
  readonly after: Rules | undefined;
}

export const agentId = (connectionId: string, actor: string) => JSON.stringify([connectionId, actor]);

const idOfEntry = ({ connectionId, policy }: PolicyEntry) => agentId(connectionId, policy.actor);

/** Reads each connection's kind once. A connection that is unknown or removed has none. */
export function connectionKinds({ ledger, tenant }: TenantContext) {
  const kinds = new Map<string, ReturnType<typeof kindOf>>();
  return (connectionId: string) => {
    const kind = kinds.get(connectionId) ?? kindOf(ledger, { tenant, connectionId });
    kinds.set(connectionId, kind);
    return kind;
  };
}

const unlessEmpty = (fields: object | undefined) =>
  fields && Object.keys(fields).length > 0 ? fields : undefined;

/** In one order, and with nothing for a map that is empty. */
export function policyFields(policy: Rules): Record<string, unknown> {
  const { actor, read, write, destructive, production, projects, buildLogs, tools } = policy;
  const maps = { tools: unlessEmpty(tools), arguments: unlessEmpty(policy.arguments) };
  return { actor, read, write, destructive, production, projects, buildLogs, ...maps };
}

/** Sorted by connection and actor. Those of a removed connection are left out. */
export async function readPolicySet(context: TenantContext): Promise<PolicyEntry[]> {
  const kindOfConnection = connectionKinds(context);
  const entries: PolicyEntry[] = [];
  const { items } = await findAgents(context, { limit: Number.POSITIVE_INFINITY }, () => true);
  for (const entry of items) if (await kindOfConnection(entry.connectionId)) entries.push(entry);
  return entries.sort((a, b) => (idOfEntry(a) < idOfEntry(b) ? -1 : 1));
}

/** Agents that hold a key or an open plan and are not among `known`, as after a retirement that was cut short. */
async function unfinishedRetirements(context: TenantContext, known: PolicyEntry[]): Promise<PolicyChange[]> {
  const kindOfConnection = connectionKinds(context);
  const seen = new Set(known.map(idOfEntry));
  const holdings = [...(await activeKeys(context, () => true)), ...(await openPlans(context, () => true))];
  const changes: PolicyChange[] = [];
  for (const { connectionId, actor } of holdings) {
    if (seen.has(agentId(connectionId, actor)) || !(await kindOfConnection(connectionId))) continue;
    seen.add(agentId(connectionId, actor));
    changes.push({ connectionId, actor, before: undefined, after: undefined });
  }
  return changes;
}

/** What would leave the tenant with just these agents and policies. */
export async function changesTo(context: TenantContext, wanted: PolicyEntry[]): Promise<PolicyChange[]> {
  const stored = await readPolicySet(context);
  const left = new Map(stored.map((entry) => [idOfEntry(entry), entry]));
  const changes: PolicyChange[] = [];
  for (const entry of wanted) {
    const { connectionId, policy: after } = entry;
    const before = left.get(idOfEntry(entry))?.policy;
    left.delete(idOfEntry(entry));
    if (!before || sortedJson(policyFields(before)) !== sortedJson(policyFields(after)))
      changes.push({ connectionId, actor: after.actor, before, after });
  }
  for (const { connectionId, policy } of left.values())
    changes.push({ connectionId, actor: policy.actor, before: policy, after: undefined });
  return [...changes, ...(await unfinishedRetirements(context, [...stored, ...wanted]))];
}

/** All policies change in one commit. An agent without one then loses its keys and plans, as with `removePolicy`. */
export async function applyChanges(
  context: TenantContext,
  changes: PolicyChange[],
  author: ChangeOptions,
): Promise<void> {
  const { ledger, tenant } = context;
  await ledger.transact(async (transaction) => {
    for (const { connectionId, actor, after } of changes) {
      if (after) await savePolicy(transaction, { tenant, connectionId }, after, author);
      else await deletePolicy(transaction, { tenant, connectionId, actor }, author);
    }
  });
  const retired = changes.filter(({ after }) => !after);
  try {
    if (retired.length > 0) await endHoldings(context, retired, author);
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    const message = `The policies are applied, and the retired agents can make no call, but their keys and plans may be left. Apply the file again. ${error.message}`;
    throw amend(error, { message, outcome: "applied" });
  }
}
