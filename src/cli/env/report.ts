// What the commands that change variables show and ask.
import { type Outcome, type PushedVariable, VercelGuardError } from "../../core/error.ts";
import type { PushResult } from "../../workflows/push-environment.ts";
import type { SparedVariable } from "../../workflows/remove-variables.ts";
import {
  type PushOptions,
  type PushProgress,
  VariableChanger,
  type VariableClient,
} from "../../workflows/variable-changer.ts";
import { type Progress, withProgress } from "../support/progress.ts";
import { confirm, note, table } from "../support/terminal.ts";

const WORDS: Record<PushedVariable["action"], { planned: string; done: string }> = {
  create: { planned: "would create", done: "created" },
  replace: { planned: "would replace", done: "replaced" },
  split: { planned: "would split", done: "split" },
};
const UNDONE: Record<Exclude<Outcome, "applied">, string> = {
  not_sent: "not written",
  rejected: "refused",
  unknown: "may have been written",
};
const DELETION: Record<Outcome, string> = {
  applied: "deleted",
  not_sent: "not deleted",
  rejected: "not deleted",
  unknown: "may have been deleted",
};
const SPARED: Record<SparedVariable["reason"], string> = {
  managed: "an integration, a store or Vercel owns it",
  no_id: "Vercel shows no id for it",
};

type Report = Partial<Pick<PushResult, "spared" | "skipped">> &
  Pick<VercelGuardError, "variables" | "pruned">;

function describe({ key, keptFor, rows, missingFrom }: Omit<PushedVariable, "action">): string {
  const details = [
    keptFor && `the present value stays for ${keptFor.join(", ")}`,
    rows && `one row each for ${rows.map((row) => row.join(" + ")).join(", ")}`,
    missingFrom && `MAY HAVE NO VALUE for ${missingFrom.join(", ")}`,
  ].filter(Boolean);
  return details.length > 0 ? `${key} (${details.join("; ")})` : key;
}

export function outcomeTable(
  { variables = [], pruned = [], spared = [], skipped = [] }: Report,
  dryRun = false,
): string {
  function word({ action, outcome }: PushedVariable): string {
    if (dryRun) return WORDS[action].planned;
    return outcome === "applied" ? WORDS[action].done : UNDONE[outcome];
  }
  return table([
    ...variables.map((variable) => [word(variable), describe(variable)]),
    ...skipped.map((key) => ["skipped", `${key} (blank)`]),
    ...pruned.map((variable) => [dryRun ? "would delete" : DELETION[variable.outcome], describe(variable)]),
    ...spared.map(({ key, reason }) => ["spared", `${key} (${SPARED[reason]})`]),
  ]);
}

/** Shows what would be deleted, and throws unless a person agrees. */
export async function askToDelete(pruned: PushResult["pruned"], question: string): Promise<void> {
  if (pruned.length === 0) return;
  note(outcomeTable({ pruned }, true), "yellow");
  if (!(await confirm(question))) throw new VercelGuardError("vercel_aborted", "Nothing was changed.");
}

function show(event: PushProgress, progress: Progress): void {
  if (event.type === "waiting")
    progress.update(`Waiting ${Math.ceil(event.waitMs / 1000)} s for Vercel's rate limit`);
  else progress.update(`${event.written} of ${event.total} written`, { minor: event.written % 50 !== 0 });
}

export const withChanger = <Result>(
  { vercel, signal }: { vercel: VariableClient } & Pick<PushOptions, "signal">,
  work: (changer: VariableChanger, progress: Progress) => Promise<Result>,
): Promise<Result> =>
  withProgress((progress) =>
    VariableChanger.run(vercel, { signal, onProgress: (event) => show(event, progress) }, (changer) =>
      work(changer, progress),
    ),
  );
