import type { Command } from "commander";
import type { Variable } from "../../operations/environment/answer.ts";
import { overlaps } from "../../operations/environment/targets.ts";
import { note, print, printJson, table } from "../support/terminal.ts";
import { openProject, type PlaceFlags, placeIn, withPlaceOptions } from "./place.ts";

const EXAMPLES = `
Without --git-branch, the variables of every branch are listed too.

Examples:
  vercel-guard env ls --project web
  vercel-guard env ls --target production --json
  vercel-guard env ls --git-branch checkout`;

const HEADINGS = ["KEY", "TARGETS", "BRANCH", "TYPE", "UPDATED"];

const cellsOf = ({ key, target, customEnvironments, gitBranch, type, managed, updatedAt }: Variable) => [
  key,
  [...target, ...(customEnvironments ?? [])].join(", "),
  gitBranch ?? "",
  [type, managed && "managed"].filter(Boolean).join(", "),
  updatedAt === null ? "" : (new Date(updatedAt).toJSON()?.slice(0, 10) ?? ""),
];

async function list(flags: PlaceFlags): Promise<void> {
  const place = placeIn(flags);
  const { vercel, project, signal } = await openProject(flags);
  const listed = await vercel.listEnvironmentVariables({ projectId: project.id }, { signal });
  const variables = listed.variables
    .filter(
      (row) =>
        !place || overlaps(row, { ...place, gitBranch: place.gitBranch ?? (row.gitBranch || undefined) }),
    )
    .sort((a, b) => a.key.localeCompare(b.key, "en"));
  const hiddenProductionCount = place?.gitBranch ? 0 : listed.hiddenProductionCount;

  if (flags.json) printJson({ variables, hiddenProductionCount });
  else if (variables.length > 0) print(table([HEADINGS, ...variables.map(cellsOf)]));
  else note("No variables are listed there.");
  if (hiddenProductionCount > 0)
    note(
      `Vercel hides ${hiddenProductionCount} of production's from this token, which other targets may share.`,
      "yellow",
    );
}

export function addList(env: Command): void {
  withPlaceOptions(env.command("ls"))
    .description("list a project's variables, without their values")
    .addHelpText("after", EXAMPLES)
    .action(list);
}
