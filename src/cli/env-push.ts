import { type Command, InvalidArgumentError } from "commander";
import { TARGETS } from "../operations/environment/answer.ts";
import { amend, type Outcome, type PushedVariable, VercelGuardError } from "../transport/error.ts";
import { readEnvFile } from "../workflows/node/read-env-file.ts";
import { isSystemKey } from "../workflows/plan-push.ts";
import { type PushProgress, pushEnvironment } from "../workflows/push-environment.ts";
import { EXIT, ifResultIsLost, interruptSignal, usageError } from "./exit.ts";
import { type Progress, withProgress } from "./progress.ts";
import { chooseProject, connect, explainProject, projectOption } from "./settings.ts";
import { note, oneLine, print, printJson, table } from "./terminal.ts";

const EXAMPLES = `
Every variable is checked before any is written. None is deleted, and no value is shown.

Examples:
  vercel-guard env push --target preview --project web
  vercel-guard env push .env.production --target production --sensitive
  vercel-guard env push --target preview,development --dry-run
  sops decrypt secrets.env | vercel-guard env push - --target preview`;

type Target = (typeof TARGETS)[number];

interface Flags {
  target: Target[];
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
    .replace(/(?<=[Pp]ass )verbatim/g, "--verbatim");

function printOutcomes(variables: readonly PushedVariable[], dryRun = false): void {
  const word = ({ action, outcome }: PushedVariable) =>
    dryRun ? WORDS[action].planned : outcome === "applied" ? WORDS[action].done : UNDONE[outcome];
  print(table(variables.map((variable) => [word(variable), variable.key])));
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

async function push(file: string, flags: Flags): Promise<void> {
  if (findTarget(file))
    throw usageError(`Join targets with a comma. For a file of that name, write ./${file}.`);
  const variables = await readVariables(file);
  const count = Object.keys(variables).length;
  if (count === 0) throw usageError(`${file === "-" ? "stdin" : file} holds no variables to push.`);
  const projectId = await chooseProject(flags.project);
  const vercel = await connect();
  const signal = interruptSignal();
  const project = await vercel
    .getProject({ projectId }, { signal })
    .catch((error: unknown) => explainProject(error, projectId));

  const { target, gitBranch, verbatim, dryRun } = flags;
  const type = flags.sensitive ? "sensitive" : undefined;
  const what = oneLine(
    `${count} ${count === 1 ? "variable" : "variables"} to ${project.name} (${target.join(", ")}${gitBranch ? `, branch ${gitBranch}` : ""})`,
  );
  const result = await withProgress((progress) => {
    if (!dryRun) progress.update(`Pushing ${what}`);
    return pushEnvironment(
      vercel,
      { projectId: project.id, variables, target, type, gitBranch, verbatim, dryRun },
      { signal, onProgress: (event) => show(event, progress) },
    );
  }).catch((error: unknown) => {
    if (!(error instanceof VercelGuardError)) throw error;
    if (!error.variables) throw amend(error, { message: inFlags(error.message) });
    if (!flags.json) printOutcomes(error.variables);
    note("What was written stays. Pushing the same file again is safe.", "yellow");
    throw error;
  });

  if (!dryRun) ifResultIsLost(EXIT.inspect);
  if (flags.json) printJson(result);
  else printOutcomes(result.variables, dryRun);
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
    .requiredOption("--target <targets>", `${TARGETS.join(", ")}, or several with commas`, addTargets)
    .addOption(projectOption())
    .option("--sensitive", "make the values write-only (not for development)")
    .option("--git-branch <branch>", "for previews of this branch only")
    .option("--verbatim", "allow empty values, and white space at a value's ends")
    .option("--dry-run", "say which keys would be created or replaced")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(push);
}
