import type { Command } from "commander";
import type { ListEnvironmentVariablesResult } from "../../../generated/tools.ts";
import { VercelGuardError } from "../../core/error.ts";
import { overlaps, type Place, targetsOf } from "../../operations/environment/targets.ts";
import { planRemovals, removeAll } from "../../workflows/remove-variables.ts";
import { EXIT, ifResultIsLost, usageError } from "../support/exit.ts";
import { note, oneLine, print, printJson } from "../support/terminal.ts";
import { nameOfPlace, openProject, type PlaceFlags, requirePlace, withPlaceOptions } from "./place.ts";
import { askToDelete, outcomeTable, withChanger } from "./report.ts";

const EXAMPLES = `
Other targets that share a variable keep its value. It shows what goes and asks, so without a terminal
it needs --yes. If a named key is not there, or is managed, nothing is deleted. --all spares managed
variables, and succeeds if the branch has none.

Examples:
  vercel-guard env rm OLD_KEY OTHER_KEY --target preview --project web
  vercel-guard env rm OLD_KEY --environment staging --dry-run
  vercel-guard env rm --all --git-branch checkout --yes`;

interface Flags extends PlaceFlags {
  all?: boolean;
  includeManaged?: boolean;
  yes?: boolean;
  dryRun?: boolean;
}

const refusal = (code: "vercel_not_found" | "vercel_conflict", cause: string) =>
  new VercelGuardError(code, oneLine(`Nothing was deleted. ${cause}`));

/** The rows of these keys. Throws for a key that is not there, or that may also be in a hidden row. */
function findRows(keys: readonly string[], place: Place, listed: ListEnvironmentVariablesResult) {
  const rows = listed.variables.filter((row) => keys.includes(row.key) && overlaps(row, place));
  const mayBeHidden = listed.hiddenProductionCount > 0 && !place.gitBranch;
  const missing = keys.filter((key) => {
    const held = rows.filter((row) => row.key === key).flatMap(targetsOf);
    return mayBeHidden ? targetsOf(place).some((it) => !held.includes(it)) : held.length === 0;
  });
  if (missing.length === 0) return rows;
  const hidden = mayBeHidden
    ? " It hides production's variables from this token, with those that other targets share."
    : "";
  throw refusal(
    "vercel_not_found",
    `Vercel lists no ${missing.join(", ")} for ${nameOfPlace(place)}.${hidden}`,
  );
}

async function remove(keys: string[], flags: Flags): Promise<void> {
  const { all = false, dryRun } = flags;
  const place = requirePlace(flags);
  // An unset shell variable leaves no key, which must not mean every key.
  if (all === keys.length > 0) throw usageError("Name the keys, or give --all with --git-branch.");
  if (all && !place.gitBranch) throw usageError("--all is for a branch's variables. Give --git-branch.");
  if (!keys.every((key) => /^[\w.-]+$/.test(key)))
    throw usageError("Give keys alone, with spaces between them.");
  const opened = await openProject(flags);
  const { id: projectId, name } = opened.project;
  const listed = await withChanger(opened, (changer) => changer.list(projectId));
  const rows = all ? listed.variables.filter((row) => overlaps(row, place)) : findRows(keys, place, listed);
  const { removals, spared } = planRemovals(rows, { projectId, ...place }, flags.includeManaged);
  if (!all && spared.length > 0) {
    note(outcomeTable({ spared }), "yellow");
    throw refusal(
      "vercel_conflict",
      "Leave out those keys. For a managed one, you can pass --include-managed.",
    );
  }

  const where = oneLine(`${name} (${nameOfPlace(place)})`);
  let pruned = removals.map(({ variable }) => variable);
  if (!dryRun) {
    if (!flags.yes) await askToDelete(pruned, `Delete these from ${where}?`);
    pruned = await withChanger(opened, (changer) => removeAll(changer, removals)).catch((error: unknown) => {
      if (error instanceof VercelGuardError && !flags.json) print(outcomeTable(error));
      throw error;
    });
    ifResultIsLost(EXIT.inspect);
  }
  if (flags.json) printJson({ pruned, spared });
  else if (rows.length > 0) print(outcomeTable({ pruned, spared }, dryRun));
  if (dryRun) note(`Dry run: would delete ${pruned.length} from ${where}.`);
  else note(`Deleted ${pruned.length} from ${where}. Only later deployments see the change.`, "green");
}

export function addRemove(env: Command): void {
  withPlaceOptions(env.command("rm"))
    .description("delete variables from some targets, or all those of a branch")
    .argument("[key...]", "the variables' keys")
    .option("--all", "every variable of --git-branch")
    .option("--include-managed", "also those that an integration or a store owns")
    .option("-y, --yes", "delete without asking")
    .option("--dry-run", "say what would be deleted")
    .addHelpText("after", EXAMPLES)
    .action(remove);
}
