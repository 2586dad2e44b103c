import { type Command, Option } from "commander";
import type { Deployment } from "../../../generated/tools.ts";
import type { Client } from "../../client/types.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { formatBytes } from "../../core/text.ts";
import { summarizeFiles } from "../../operations/deployments/files.ts";
import { CONFIG_CARRIER } from "../../operations/deployments/vercel-json.ts";
import {
  finishDeployment,
  hidingVariables,
  startDeployment,
  throwApplied,
} from "../../workflows/node/deploy-folder.ts";
import { throwIfFailed } from "../../workflows/wait-for-deployment.ts";
import { noteBuildLog, noteReady, showState, stagedOption } from "../support/build-notes.ts";
import { type DeployInput, type InputFlags, readDeployInput } from "../support/deploy-input.ts";
import { EXIT, ifResultIsLost, interruptSignal, usageError } from "../support/exit.ts";
import { addLabel, parseSeconds } from "../support/flags.ts";
import { countFiles, withProgress } from "../support/progress.ts";
import { RepeatableOption } from "../support/repeats.ts";
import { dryRunCall, explainProject, projectOption, requireProject, setting } from "../support/settings.ts";
import { note, oneLine, print, printJson, table } from "../support/terminal.ts";

const EXAMPLES = `
The URL alone goes to stdout. .env files, .git and the link in .vercel are never sent.
Nor is a credential file, unless .vercelignore has !name for it.

A static folder's vercel.json is its own, or else the nearest above it in the same project. Its rules
apply, and it is never published.

Each run builds anew, and succeeds once the deployment serves. A failed build exits 1. One that is
STAGED exits 3. So does Ctrl-C or a time-out, after which the build goes on at Vercel.

The link is looked for in the folder and then in the current one: .vercel/project.json with ids, else
the nearest .vercel/repo.json. If the project comes from repo.json, the folder is exactly its directory
and Vercel is to build it, the whole repository is sent, and stderr says so.

--git reads the variables of GitHub Actions, GitLab CI, Bitbucket Pipelines and CircleCI.

Examples:
  vercel-guard deploy dist --static --project web
  vercel-guard deploy --prod --git --logs
  vercel-guard deploy --prebuilt --label pr=7
  vercel-guard deploy --variables preview.env
  vercel-guard deploy --dry-run
  url=$(vercel-guard deploy --no-wait)`;

interface Flags extends InputFlags {
  staged?: boolean;
  wait: boolean;
  timeout: number;
  dryRun?: boolean;
  json?: boolean;
}

const targetOf = ({ prod, environment }: Flags) => environment ?? (prod ? "production" : "preview");

const sentFiles = ({ content }: DeployInput) =>
  summarizeFiles(content.files).filter(({ file }) => file !== CONFIG_CARRIER);

function describeFiles(input: DeployInput): string {
  const files = sentFiles(input);
  return `${countFiles(files.length)} (${formatBytes(files.reduce((sum, { bytes }) => sum + bytes, 0))})`;
}

function start(vercel: Client, input: DeployInput, signal?: AbortSignal) {
  const projectId = requireProject(input.choice);
  return withProgress((progress) => {
    progress.update(`Checking ${describeFiles(input)}`, { minor: true });
    return startDeployment(vercel, { ...input.args, projectId }, input.content, {
      signal,
      onProgress(event) {
        if (event.step === "upload") progress.upload(event);
        if (event.step === "settle") progress.update("Vercel's answer was lost. Looking for the deployment");
      },
    });
  });
}

/** Puts a failure before the build in the command's terms. */
function explainStart(error: unknown, projectId: string): never {
  if (!(error instanceof VercelGuardError)) throw error;
  const list = `vercel-guard call list_deployments '${JSON.stringify({ projectId })}'`;
  if (error.outcome === "unknown")
    throw amend(error, { message: `${error.message} A build may be running at Vercel. See: ${list}` });
  if (error.code === "vercel_preview_requires_existing_deployment")
    throw amend(error, { message: `${error.message} Add --prod for that.` });
  // Once the project is proved, what is not found is something else, such as a custom environment.
  if (error.tool === "vercel_create_deployment" && error.status === undefined) throw error;
  explainProject(error, projectId);
}

async function checkedProjectName(input: DeployInput): Promise<string> {
  const projectId = requireProject(input.choice);
  const proved = await dryRunCall(
    (vercel) => start(vercel, input),
    input.lookup,
    (error) => explainStart(error, projectId),
  );
  return proved?.project?.name ?? projectId;
}

async function dryRun(dir: string, flags: Flags): Promise<void> {
  const isOffline = !setting("VERCEL_TOKEN");
  const input = await readDeployInput(dir, flags, isOffline);
  const project = isOffline ? null : await checkedProjectName(input);
  const target = targetOf(flags);
  const files = sentFiles(input);
  const config = input.content.configFile?.path ?? null;
  const variables = Object.keys(input.args.variables ?? {});
  const rows = files.map(({ file, bytes, link }) => [
    formatBytes(bytes).padStart(10),
    link ? `${file} -> ${link}` : file,
  ]);
  if (flags.json) printJson({ project, target, config, variables, files, skipped: input.skipped });
  else print(table(rows));
  if (variables.length > 0) note(oneLine(`For this deployment alone: ${variables.join(", ")}`));
  if (isOffline) note("VERCEL_TOKEN is not set, so the project was not checked.", "yellow");
  note(oneLine(`Dry run: would deploy ${describeFiles(input)} to ${project ?? "the project"} (${target}).`));
}

const HAS_ENDED = ["vercel_deployment_failed", "vercel_deployment_not_serving"];

async function follow(
  vercel: Pick<Client, "getDeployment">,
  started: Deployment,
  flags: Flags,
  signal: AbortSignal,
) {
  const showLog = async () =>
    flags.logs && !signal.aborted ? noteBuildLog(vercel, started.id, signal) : undefined;
  try {
    const ready = await withProgress((progress) =>
      finishDeployment(vercel, started, {
        signal,
        staged: flags.staged,
        timeoutMs: flags.timeout * 1000,
        onProgress: (event) => event.step === "build" && showState(progress, event.deployment),
      }),
    );
    const buildLog = (await showLog()) ?? null;
    noteReady(ready);
    return { ...ready, buildLog };
  } catch (error) {
    await showLog();
    if (!(error instanceof VercelGuardError) || HAS_ENDED.includes(error.code)) throw error;
    const ids = JSON.stringify({ projectId: started.projectId, deploymentId: started.id });
    note(
      oneLine(`The ${targetOf(flags)} deployment ${started.id} may still be running at Vercel.`),
      "yellow",
    );
    note(`  look:    vercel-guard call get_deployment '${ids}'`);
    note(`  cancel:  vercel-guard call cancel_deployment '${ids}'`);
    throw signal.aborted ? amend(error, { message: "Stopped waiting." }) : error;
  }
}

function leaveRunning(started: Deployment): Deployment {
  try {
    throwIfFailed(started);
  } catch (error) {
    throwApplied(error, started);
  }
  note(oneLine(`${started.readyState ?? "Started"}. Not waiting for the build.`));
  return started;
}

async function deploy(dir: string, flags: Flags): Promise<void> {
  if (flags.logs && !flags.wait) throw usageError("--logs needs the build to end, so leave out --no-wait.");
  const input = await readDeployInput(dir, flags);
  const projectId = requireProject(input.choice);
  const vercel = await input.connect();
  const signal = interruptSignal();

  const started = await start(vercel, input, signal).catch((error: unknown) =>
    explainStart(error, projectId),
  );
  ifResultIsLost(EXIT.inspect);
  note(oneLine(`Deploying ${describeFiles(input)} to ${started.name ?? projectId} (${targetOf(flags)})`));
  note(oneLine(`Inspect: ${started.inspectorUrl ?? started.id}`), "dim");

  const reader = hidingVariables(vercel, input.args.variables);
  const deployment = flags.wait ? await follow(reader, started, flags, signal) : leaveRunning(started);
  if (flags.json) printJson(deployment);
  else if (deployment.url) print(oneLine(`https://${deployment.url}`));
  else
    throw new VercelGuardError("vercel_invalid_response", "Vercel made the deployment, but gave no URL.", {
      outcome: "applied",
      deploymentId: deployment.id,
    });
}

/** Node reads a file that follows `--env-file` by itself, and obeys its NODE_OPTIONS. So we teach the other spelling. */
function variablesOption(): Option {
  const option = new Option(
    "--variables, --env-file <file>",
    "a .env file for this deployment alone, at build and at run time",
  );
  option.flags = "--variables <file>";
  return option;
}

export function register(program: Command): void {
  program
    .command("deploy")
    .description("deploy a folder as a preview, wait, and print its URL")
    .argument("[dir]", "the folder", ".")
    .addOption(projectOption())
    .option("--prod", "deploy to production")
    .addOption(new Option("--environment <slug>", "deploy to a custom environment").conflicts("prod"))
    .option("--static", "serve a finished folder, without a build")
    .addOption(new Option("--prebuilt", "send what `vercel build` made in the folder").conflicts("static"))
    .option("--config <file>", "the vercel.json of a static or prebuilt folder")
    .option("--no-config", "use no vercel.json for a static or prebuilt folder")
    .addOption(variablesOption())
    .option("--expand", "fill in that file's references, such as $HOST, from the file itself")
    .addOption(
      new RepeatableOption("--label <key=value>", "a label to find it by; can be repeated").argParser(
        addLabel,
      ),
    )
    .option("--git", "send the commit, branch and message, from Git or the CI's variables")
    .option("--force", "build without the cache")
    .addOption(stagedOption())
    .option("--logs", "show the end of the build log, which can hold secrets")
    .option("--no-wait", "print the URL without waiting for the build")
    .option("--timeout <seconds>", "how long to wait for the build", parseSeconds, 600)
    .option("--dry-run", "list the files and check the project, but deploy nothing")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action((dir: string, flags: Flags) => (flags.dryRun ? dryRun(dir, flags) : deploy(dir, flags)));
}
