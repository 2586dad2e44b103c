import { amend, type PrunedVariable } from "../core/error.ts";
import { touchedRow, type Variable } from "../operations/environment/answer.ts";
import { type Place, reachOf, targetsOf, targetsOutside } from "../operations/environment/targets.ts";
import type { PlannedCall, Removal } from "./check-ahead.ts";
import { isSystemKey } from "./parse-push.ts";
import { asFailure, type VariableChanger } from "./variable-changer.ts";

/** A variable that was to be deleted, and stays. */
export interface SparedVariable {
  readonly key: string;
  /** An integration, a store or Vercel owns it, or Vercel shows no id for it. */
  readonly reason: "managed" | "no_id";
}

export type ProjectPlace = Place & { projectId: string };

/** The call that takes a place out of a row, and what it is expected to do. */
export interface PlannedRemoval extends PlannedCall {
  readonly args: Removal;
  readonly variable: PrunedVariable;
}

/** No push may hold one of Vercel's own keys, so they count too. */
export const isManaged = ({ managed, key }: Variable) => managed !== false || isSystemKey(key);

const removed = (
  { key, id }: { key: string; id: string },
  outcome: PrunedVariable["outcome"],
  keptFor: readonly string[] = [],
) => (keptFor.length > 0 ? { key, id, outcome, keptFor } : { key, id, outcome });

export function needsOf(targets: readonly string[]): Pick<PlannedCall, "production" | "scopes"> {
  const { production, scopes } = reachOf(targets);
  return { production: production !== false, scopes };
}

/** The call names the targets even for a row that has no others, since it may gain one before the call's own read. */
export function planRemoval(row: Variable, id: string, place: ProjectPlace): PlannedRemoval {
  const { projectId, target, customEnvironment } = place;
  const keptFor = targetsOutside(row, place);
  return {
    tool: "vercel_delete_environment_variable",
    args: { projectId, environmentVariableId: id, target, customEnvironment },
    ...needsOf(targetsOf(row)),
    row: touchedRow(row.key, row),
    purpose:
      keptFor.length > 0
        ? `change ${row.key}, which is shared with ${keptFor.join(", ")}`
        : `delete ${row.key}`,
    variable: removed({ key: row.key, id }, "not_sent", keptFor),
  };
}

export function planRemovals(rows: readonly Variable[], place: ProjectPlace, includeManaged = false) {
  const removals: PlannedRemoval[] = [];
  const spared: SparedVariable[] = [];
  for (const row of rows) {
    if (isManaged(row) && !includeManaged) spared.push({ key: row.key, reason: "managed" });
    else if (row.id) removals.push(planRemoval(row, row.id, place));
    else spared.push({ key: row.key, reason: "no_id" });
  }
  return { removals, spared };
}

/** Stops at the first failure, whose `pruned` has the outcome of each. A row that has gone meanwhile is left out. */
export async function removeAll(
  changer: VariableChanger,
  removals: readonly PlannedRemoval[],
): Promise<PrunedVariable[]> {
  const done: PrunedVariable[] = [];
  for (const [index, { args, variable }] of removals.entries()) {
    const keptFor = await changer.remove(args).catch((thrown: unknown) => {
      const failure = asFailure(thrown);
      const rest = removals.slice(index + 1).map((it) => it.variable);
      throw amend(failure, {
        message: `It stopped at the deletion of ${variable.key}. ${failure.message}`,
        outcome: changer.outcomeAfter(failure),
        pruned: [...done, { ...variable, outcome: failure.outcome }, ...rest],
      });
    });
    if (keptFor) done.push(removed(variable, "applied", keptFor));
  }
  return done;
}
