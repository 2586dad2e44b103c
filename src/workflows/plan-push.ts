// Works out which calls bring the listed variables to what a push asks for.
import type { ListEnvironmentVariablesResult } from "../../generated/tools.ts";
import { type PushedVariable, VercelGuardError } from "../core/error.ts";
import { touchedRow, type Variable } from "../operations/environment/answer.ts";
import type { Upsert } from "../operations/environment/input.ts";
import { assertReplaceable, liesWithin, overlaps, targetsOf } from "../operations/environment/targets.ts";
import type { PlannedCall } from "./check-ahead.ts";
import { forAll, isPublicKey, type Push } from "./parse-push.ts";
import { needsOf, type PlannedRemoval, planRemoval, planRemovals } from "./remove-variables.ts";

/** The write of one row. A narrowing makes room for it first, since a key exists once for each target. */
export interface RowWrite extends PlannedCall {
  readonly args: Upsert;
  readonly narrowing: PlannedRemoval | undefined;
}

export interface KeyPlan {
  readonly variable: PushedVariable;
  readonly writes: readonly RowWrite[];
}

/** The upsert for those of its targets that `isMeant` picks, if there are any. */
function forTargets(upsert: Upsert, isMeant: (target: string) => boolean): Upsert | undefined {
  const target = upsert.target?.filter(isMeant) ?? [];
  const hasCustom = targetsOf({ customEnvironment: upsert.customEnvironment }).some(isMeant);
  if (target.length === 0 && !hasCustom) return undefined;
  return {
    ...upsert,
    target: target.length > 0 ? target : undefined,
    customEnvironment: hasCustom ? upsert.customEnvironment : undefined,
  };
}

/** A new row for a key that is write-only elsewhere is write-only too, unless the push states its type. */
function asSecret(upsert: Upsert): Upsert {
  if (upsert.type || upsert.visibility || isPublicKey(upsert.key)) return upsert;
  return upsert.target?.includes("development")
    ? { ...upsert, visibility: "secret" }
    : { ...upsert, type: "sensitive" };
}

const writeOf = (
  args: Upsert,
  { replaced, narrowing }: { replaced?: Variable; narrowing?: PlannedRemoval } = {},
): RowWrite => ({
  tool: "vercel_upsert_environment_variable",
  args,
  ...needsOf(targetsOf(args)),
  row: touchedRow(args.key, replaced),
  endsSplit: narrowing !== undefined,
  purpose: `write ${args.key}`,
  narrowing,
});

/** The write for the pushed targets that this row has. */
function writeOver(row: Variable, upsert: Upsert): RowWrite[] {
  const ours = forTargets(upsert, (it) => targetsOf(row).includes(it));
  if (!ours) return [];
  assertReplaceable(row, upsert);
  if (liesWithin(row, upsert)) return [writeOf(ours, { replaced: row })];
  if (!row.id) throw new VercelGuardError("vercel_conflict", `${row.key} is in a shared row that has no id.`);
  return [
    writeOf(row.type === "sensitive" ? asSecret(ours) : ours, { narrowing: planRemoval(row, row.id, ours) }),
  ];
}

/** The writes for the pushed targets that no row has. */
function writeNew(rows: readonly Variable[], upsert: Upsert): RowWrite[] {
  const isNew = (target: string) => !rows.some((row) => targetsOf(row).includes(target));
  const all = forTargets(upsert, isNew);
  if (!all) return [];
  if (!rows.some(({ type }) => type === "sensitive") || asSecret(all) === all) return [writeOf(all)];
  // Not every team may have a secret for development.
  const secret = forTargets(all, (it) => it !== "development");
  const readable = forTargets(all, (it) => it === "development");
  return [secret && asSecret(secret), readable].flatMap((it) => (it ? writeOf(it) : []));
}

/**
 * A hook or an approver can refuse a call that the client's stated limits allow. The calls that need the most go first,
 * so that such a refusal comes before any write.
 */
const demand = (write: RowWrite | undefined) =>
  ((write?.narrowing ?? write)?.production ? 2 : 0) + (write?.narrowing ? 1 : 0);

function planKey(rows: readonly Variable[], upsert: Upsert): KeyPlan {
  const overExisting = rows.flatMap((row) => writeOver(row, upsert));
  const writes = [...overExisting, ...writeNew(rows, upsert)].sort((a, b) => demand(b) - demand(a));
  const keptFor = writes.flatMap(({ narrowing }) => narrowing?.variable.keptFor ?? []);
  let variable: PushedVariable = { key: upsert.key, action: "create", outcome: "not_sent" };
  if (overExisting.length > 0) variable = { ...variable, action: "replace" };
  if (keptFor.length > 0) variable = { ...variable, action: "split", keptFor };
  if (writes.length > 1) variable = { ...variable, rows: writes.map(({ args }) => targetsOf(args)) };
  return { variable, writes };
}

export const inOrderOfWriting = (keys: readonly KeyPlan[]): KeyPlan[] =>
  keys.toSorted((a, b) => demand(b.writes[0]) - demand(a.writes[0]));

/** Throws if any key conflicts with the listed variables. */
export function planChanges(push: Push, { variables }: ListEnvironmentVariablesResult) {
  const { upserts, skipped, shared } = push;
  const rowsByKey = new Map<string, Variable[]>();
  for (const row of variables) {
    if ((row.gitBranch || undefined) === shared.gitBranch)
      rowsByKey.set(row.key, [...(rowsByKey.get(row.key) ?? []), row]);
  }
  const keys = forAll(upserts, "vercel_conflict", (upsert) =>
    planKey(rowsByKey.get(upsert.key) ?? [], upsert),
  );
  const kept = new Set([...upserts.map(({ key }) => key), ...skipped]);
  // Nothing to write is more likely a wrong file than a wish to delete everything.
  const candidates = push.prune && upserts.length > 0 ? variables : [];
  const stale = candidates.filter((row) => !kept.has(row.key) && overlaps(row, shared));
  return { keys, ...planRemovals(stale, shared) };
}
