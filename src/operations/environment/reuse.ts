// When a call of a workflow may go by the project and the list that an earlier call has read.
// It stands apart from the operations, so that a client which runs no workflow does not bundle it.
import type { Listing } from "./answer.ts";
import { type Deletion, deleteVariable, findRow } from "./delete.ts";
import { targetsOf } from "./targets.ts";
import { upsertVariable } from "./upsert.ts";

interface ReuseRule {
  allows(args: unknown, prefetched: unknown, callsServed: number): boolean;
}

/**
 * Vercel gives all rows or none. So that a push grows in step with its keys, a listing serves one call for every
 * twenty rows that it has. In a small project, every call therefore makes its own reads.
 */
const servesAnotherCall = ({ rows }: Listing, callsServed: number): boolean => callsServed * 20 < rows.length;

/**
 * An earlier read would miss a row that has gained production since, and it never justifies losing a value. So it
 * serves only to narrow a row that already had production.
 */
function servesDeletion(args: Deletion, listing: Listing, callsServed: number): boolean {
  const held = findRow(listing, args)?.target ?? [];
  const keepsSome = targetsOf(args).length > 0 && held.some((it) => !targetsOf(args).includes(it));
  return keepsSome && held.includes("production") && servesAnotherCall(listing, callsServed);
}

export function reuseRuleOf(tool: string): ReuseRule | undefined {
  if (tool === deleteVariable.name) return { allows: servesDeletion };
  if (tool !== upsertVariable.name) return undefined;
  return { allows: (_args, listing: Listing, callsServed) => servesAnotherCall(listing, callsServed) };
}
