import { type Command, InvalidArgumentError } from "commander";
import type { Client } from "../../client/types.ts";
import { amend, type Outcome, type PushedVariable, VercelGuardError } from "../../core/error.ts";
import { TARGETS } from "../../operations/environment/answer.ts";
import { readEnvFile } from "../../workflows/node/read-env-file.ts";
import { isSystemKey, type SparedVariable } from "../../workflows/plan-push.ts";
import {
  type PushArguments,
  type PushProgress,
  type PushResult,
  pushEnvironment,
} from "../../workflows/push-environment.ts";
import { EXIT, ifResultIsLost, interruptSignal, usageError } from "../support/exit.ts";
import { type Progress, withProgress } from "../support/progress.ts";
import { RepeatableOption } from "../support/repeats.ts";
import { chooseProject, connect, explainProject, projectOption } from "../support/settings.ts";
import { canAsk, confirm, note, oneLine, print, printJson, table } from "../support/terminal.ts";

const EXAMPLES = `
Every variable is checked before any is written. Only --prune deletes, and no value is shown.
Vercel's own keys, such as VERCEL_URL, are left out. A push that stopped after a write exits 3.
Without a terminal, a push that would delete needs --yes.

Examples:
  vercel-guard env push --target preview --project web
  vercel-guard env push .env.production --target production --sensitive
  vercel-guard env push --target preview,development --dry-run
  vercel-guard env push .env.staging --environment staging --skip-empty --prune
  sops decrypt secrets.env | vercel-guard env push - --target preview`;

type Target = (typeof TARGETS)[number];

interface Flags {
  target?: Target[];
  environment?: string;
  secret?: boolean;
  prune?: boolean;
  yes?: boolean;
  skipEmpty?: boolean;
  project?: string;
  sensitive?: boolean;
  gitBranch?: string;
  verbatim?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const WORDS: Record<PushedVariable["action"], { planned: string; done: string }> = {
  create: { planned: "would create", done: "created" },
  replace: { planned: "would replace", done: "replaced" },
  create_or_replace: { planned: "would create or replace", done: "written" },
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
  managed: "an integration or Vercel owns it",
  other_targets: "it has other targets too",
  no_id: "Vercel shows no id for it",
};

const findTarget = (typed: string) => TARGETS.find((target) => target === typed.trim().toLowerCase());

function addTargets(typed: string, earlier: Target[] = []): Target[] {
  const targets = typed.split(",").map((name) => {
    const target = findTarget(name);
    if (!target) throw new InvalidArgumentError(`Give ${TARGETS.join(", ")}, or several with commas.`);
    return target;
  });
  return [...new Set([...earlier, ...targets])];
}

/** Names the command's options where a message names the function's arguments. */
const inFlags = (message: string) =>
  message
    .replace("Invalid arguments for pushEnvironment: ", "")
    .replace("type: sensitive", "--sensitive")
    .replace("gitBranch:", "--git-branch")
    .replace("customEnvironment:", "--environment")
    .replace('visibility: "secret"', "--secret")
    .replaceAll("or skipEmpty", "or --skip-empty")
    .replace(/(?<=[Pp]ass )verbatim/g, "--verbatim");

type Report = Partial<Pick<PushResult, "spared" | "skipped">> &
  Pick<VercelGuardError, "variables" | "pruned">;

function printOutcomes(
  { variables = [], pruned = [], spared = [], skipped = [] }: Report,
  dryRun = false,
): void {
  const word = ({ action, outcome }: PushedVariable) =>
    dryRun ? WORDS[action].planned : outcome === "applied" ? WORDS[action].done : UNDONE[outcome];
  print(
    table([
      ...variables.map((variable) => [word(variable), variable.key]),
      ...skipped.map((key) => ["skipped", `${key} (blank)`]),
      ...pruned.map(({ key, outcome }) => [dryRun ? "would delete" : DELETION[outcome], key]),
      ...spared.map(({ key, reason }) => ["spared", `${key} (${SPARED[reason]})`]),
    ]),
  );
}

function show(event: PushProgress, progress: Progress): void {
  if (event.type === "waiting")
    progress.update(`Waiting ${Math.ceil(event.waitMs / 1000)} s for Vercel's rate limit`);
  else progress.update(`${event.written} of ${event.total} written`, { minor: event.written % 50 !== 0 });
}

async function readVariables(file: string): Promise<Record<string, string>> {
  const all = await readEnvFile(file === "-" ? "/dev/stdin" : file);
  const leftOut = Object.keys(all).filter(isSystemKey);
  if (leftOut.length > 0) note(`Left out ${leftOut.join(", ")}, which Vercel sets itself.`, "yellow");
  return Object.fromEntries(Object.entries(all).filter(([key]) => !isSystemKey(key)));
}

/** Shows what pruning would delete, and asks. The client that it gives can prune nothing else. */
async function withConsent(vercel: Client, args: PushArguments, signal: AbortSignal): Promise<Client> {
  const { pruned } = await pushEnvironment(vercel, { ...args, dryRun: true }, { signal });
  if (pruned.length > 0) {
    note(table(pruned.map(({ key }) => ["would delete", key])), "yellow");
    if (!canAsk()) throw usageError("Nothing was changed. Pass --yes to delete these variables.");
    if (!(await confirm("Delete these after the push?")))
      throw new VercelGuardError("vercel_aborted", "Nothing was changed.");
  }
  return {
    ...vercel,
    async deleteEnvironmentVariable(...call) {
      if (pruned.some(({ id }) => id === call[0].environmentVariableId))
        return vercel.deleteEnvironmentVariable(...call);
      throw new VercelGuardError("vercel_conflict", "It was not among the deletions that were shown.");
    },
  };
}

async function push(file: string, flags: Flags): Promise<void> {
  const { target = [], environment, gitBranch, verbatim, dryRun, prune, skipEmpty } = flags;
  if (findTarget(file))
    throw usageError(`Join targets with a comma. For a file of that name, write ./${file}.`);
  if (target.length === 0 && environment === undefined)
    throw usageError("Say where to push, with --target, --environment or both.");
  const variables = await readVariables(file);
  const count = Object.values(variables).filter((value) => !skipEmpty || value.trim()).length;
  if (count === 0) throw usageError(`${file === "-" ? "stdin" : file} holds no variables to push.`);
  const projectId = await chooseProject(flags.project);
  const vercel = await connect({ project: flags.project });
  const signal = interruptSignal();
  const project = await vercel
    .getProject({ projectId }, { signal })
    .catch((error: unknown) => explainProject(error, projectId));
  if (environment !== undefined && !project.customEnvironments?.includes(environment)) {
    const known = project.customEnvironments?.join(", ") || "none";
    throw usageError(
      oneLine(`${project.name} has no custom environment "${environment}". It has: ${known}.`),
    );
  }

  const args: PushArguments = {
    projectId: project.id,
    variables,
    ...(environment ? { target: flags.target, customEnvironment: environment } : { target }),
    type: flags.sensitive ? "sensitive" : undefined,
    visibility: flags.secret ? "secret" : undefined,
    gitBranch,
    verbatim,
    dryRun,
    prune,
    skipEmpty,
  };
  const places = [...target, environment, gitBranch && `branch ${gitBranch}`].filter(Boolean).join(", ");
  const what = oneLine(`${count} ${count === 1 ? "variable" : "variables"} to ${project.name} (${places})`);
  let result: PushResult;
  try {
    const client = prune && !dryRun && !flags.yes ? await withConsent(vercel, args, signal) : vercel;
    result = await withProgress((progress) => {
      if (!dryRun) progress.update(`Pushing ${what}`);
      return pushEnvironment(client, args, { signal, onProgress: (event) => show(event, progress) });
    });
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    if (!error.variables) throw amend(error, { message: inFlags(error.message) });
    if (!flags.json) printOutcomes(error);
    note("What was written stays. Pushing the same file again is safe.", "yellow");
    throw error;
  }

  if (!dryRun) ifResultIsLost(EXIT.inspect);
  if (flags.json) printJson(result);
  else printOutcomes(result, dryRun);
  for (const warning of result.warnings) note(warning, "yellow");
  if (dryRun) note(`Dry run: would push ${what}.`);
  else note(`Pushed ${what}. Only later deployments see the change.`, "green");
}

export function register(program: Command): void {
  program
    .command("env")
    .description("push a .env file to a project")
    .addHelpText("after", EXAMPLES)
    .command("push")
    .description("create or replace a project's variables from a .env file")
    .argument("[file]", "the file, or - for stdin", ".env")
    .addOption(
      new RepeatableOption(
        "--target <targets>",
        `one of ${TARGETS.join(", ")}, or several with commas`,
      ).argParser(addTargets),
    )
    .option("--environment <slug>", "a custom environment, beside --target or without it")
    .addOption(projectOption())
    .option("--sensitive", "make the values write-only (not for development)")
    .option("--secret", "make them write-only in Vercel's newer model, which may allow development")
    .option("--git-branch <branch>", "for previews of this branch only")
    .option("--verbatim", "allow empty values, and white space at a value's ends")
    .option("--skip-empty", "leave out keys whose value is blank")
    .option("--prune", "then delete the keys that the file lacks, from these targets")
    .option("--yes", "delete without asking")
    .option("--dry-run", "say which keys would be created, replaced or deleted")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(push);
}
