// A tenant's policies as one set, which a file can hold.

import { amend, VercelGuardError } from "../core/error.ts";
import { sortedJson } from "../core/json.ts";
import { kindOf } from "./connections/record.ts";
import type { Rules, TenantContext } from "./context.ts";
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

export const idOf = ({ connectionId, policy }: PolicyEntry) => JSON.stringify([connectionId, policy.actor]);

const ifAny = (fields: object | undefined) => (fields && Object.keys(fields).length > 0 ? fields : undefined);

/** In one order, and with nothing for a map that is empty. */
export function fieldsOf(policy: Rules): Record<string, unknown> {
  const { actor, read, write, destructive, production, projects, buildLogs, tools } = policy;
  const maps = { tools: ifAny(tools), arguments: ifAny(policy.arguments) };
  return { actor, read, write, destructive, production, projects, buildLogs, ...maps };
}

/** Sorted by connection and actor. Those of a removed connection are left out. */
export async function readPolicySet(context: TenantContext): Promise<PolicyEntry[]> {
  const { ledger, tenant } = context;
  const connected = new Map<string, boolean>();
  const entries: PolicyEntry[] = [];
  let cursor: string | null | undefined;
  while (cursor !== null) {
    const { items, nextCursor } = await findAgents(context, { cursor, limit: 100 }, () => true);
    for (const entry of items) {
      const { connectionId } = entry;
      if (!connected.has(connectionId))
        connected.set(connectionId, (await kindOf(ledger, { tenant, connectionId })) !== undefined);
      if (connected.get(connectionId)) entries.push(entry);
    }
    cursor = nextCursor;
  }
  return entries.sort((a, b) => (idOf(a) < idOf(b) ? -1 : 1));
}

/** What would turn `stored` into `wanted`. */
export function changesBetween(stored: PolicyEntry[], wanted: PolicyEntry[]): PolicyChange[] {
  const left = new Map(stored.map((entry) => [idOf(entry), entry]));
  const changes: PolicyChange[] = [];
  for (const entry of wanted) {
    const { connectionId, policy: after } = entry;
    const before = left.get(idOf(entry))?.policy;
    left.delete(idOf(entry));
    if (!before || sortedJson(fieldsOf(before)) !== sortedJson(fieldsOf(after)))
      changes.push({ connectionId, actor: after.actor, before, after });
  }
  for (const { connectionId, policy } of left.values())
    changes.push({ connectionId, actor: policy.actor, before: policy, after: undefined });
  return changes;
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
    const message = `The policies are applied, and the retired agents can make no call, but their keys and plans may be left. Revoke and stop those. ${error.message}`;
    throw amend(error, { message, outcome: "applied" });
  }
}
