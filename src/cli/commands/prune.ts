import type { Command } from "commander";
import type { Deployment } from "../../../generated/tools.ts";
import { VercelGuardError } from "../../core/error.ts";
import {
  type PruneArguments,
  type PruneResult,
  pruneAmong,
  pruneDeployments,
} from "../../workflows/prune-deployments.ts";
import { interruptSignal, usageError } from "../support/exit.ts";
import { addLabel, parseAge } from "../support/flags.ts";
import { withProgress } from "../support/progress.ts";
import { RepeatableOption } from "../support/repeats.ts";
import { chooseProject, connect, explainProject, projectOption } from "../support/settings.ts";
import { canAsk, confirm, note, oneLine, print, printJson, table } from "../support/terminal.ts";

const EXAMPLES = `
It needs at least one filter, and deletes only previews that match them all. A preview that serves a
domain stays, and so does the newest if the project has only previews. Without a terminal it needs
--yes or --dry-run. If it fails after a deletion, it lists what it deleted and exits 3.

Examples:
  vercel-guard prune --older-than 30d --dry-run
  vercel-guard prune --project web --label pr=7 --yes`;

interface Flags {
  project?: string;
  olderThan?: number;
  branch?: string;
  label?: Record<string, string>;
  yes?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const previews = ({ length }: readonly unknown[]) => `${length} ${length === 1 ? "preview" : "previews"}`;

const rowOf = ({ id, createdAt, commit, url, labels }: Deployment) => [
  id,
  new Date(createdAt ?? Number.NaN).toJSON()?.slice(0, 10) ?? "",
  url ?? "",
  commit?.ref ?? "",
  Object.entries(labels ?? {})
    .map((label) => label.join("="))
    .join(" "),
];

function noteSpared({ spared }: PruneResult): void {
  for (const { deployment, reason } of spared) {
    const why = {
      domain: `it serves ${deployment.customAliases?.join(", ")}`,
      aliases_unknown: "Vercel does not show whether it serves a domain",
      last: "it is the newest, and the project has only previews",
    };
    note(oneLine(`Keeping ${deployment.id}: ${why[reason]}.`), "yellow");
  }
}

function report(result: PruneResult, { json }: Flags, project: string): void {
  const { dryRun, deleted } = result;
  if (json) printJson(result);
  else if (deleted.length > 0) print(table(deleted.map(rowOf)));
  noteSpared(result);
  note(oneLine(`${dryRun ? "Dry run: would delete" : "Deleted"} ${previews(deleted)} of ${project}.`));
}

async function prune(flags: Flags): Promise<void> {
  const { olderThan, branch, label, dryRun = false } = flags;
  if (!olderThan && branch === undefined && !label)
    throw usageError("Say which previews to delete, with --older-than, --branch or --label.");
  const mustAsk = !flags.yes && !dryRun;
  if (mustAsk && !canAsk()) {
    throw usageError(
      "prune is destructive, and there is no terminal to ask on. Add --yes to go ahead, or --dry-run to see the list.",
    );
  }
  const projectId = await chooseProject(flags.project);
  const args: PruneArguments = {
    projectId,
    ...(olderThan && { olderThanMs: olderThan }),
    ...(branch !== undefined && { branch }),
    ...(label && { labels: label }),
  };
  const vercel = await connect({ project: flags.project });
  const explain = (error: unknown) => explainProject(error, projectId);

  let agreed: string[] | undefined;
  if (mustAsk) {
    const found = await withProgress((progress) => {
      progress.update("Looking for previews");
      return pruneDeployments(vercel, { ...args, dryRun: true });
    }).catch(explain);
    if (found.deleted.length === 0) return report({ ...found, dryRun }, flags, projectId);
    note(table(found.deleted.map(rowOf)));
    noteSpared(found);
    if (!(await confirm(oneLine(`Delete ${previews(found.deleted)} of ${projectId} for good?`))))
      throw new VercelGuardError("vercel_aborted", "Nothing was changed.");
    agreed = found.deleted.map(({ id }) => id);
  }

  const gone: Deployment[] = [];
  const result = await withProgress((progress) => {
    progress.update("Looking for previews", { minor: true });
    return pruneAmong(
      agreed,
      vercel,
      { ...args, dryRun },
      {
        signal: interruptSignal(),
        onProgress(deployment) {
          gone.push(deployment);
          progress.update(`Deleted ${previews(gone)}`, { minor: true });
        },
      },
    );
  }).catch((error: unknown) => {
    if (gone.length === 0) explain(error);
    note(`Deleted before it stopped:\n${table(gone.map(rowOf))}`);
    throw error;
  });
  report(result, flags, projectId);
}

export function register(program: Command): void {
  program
    .command("prune")
    .description("delete a project's previews by age, branch or label")
    .addOption(projectOption())
    .option("--older-than <age>", "such as 12h, 30d or 2w", parseAge)
    .option("--branch <branch>", "those built from this branch")
    .addOption(
      new RepeatableOption("--label <key=value>", "those with this label; can be repeated").argParser(
        addLabel,
      ),
    )
    .option("-y, --yes", "do not ask first")
    .option("--dry-run", "list them, but delete nothing")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(prune);
}
