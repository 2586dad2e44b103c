import { type Command, Option } from "commander";
import type { BlobFile, Deployment } from "../../../generated/tools.ts";
import type { Client } from "../../client/types.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { formatBytes } from "../../core/text.ts";
import { summarizeFiles } from "../../operations/deployments/files.ts";
import {
  type DeployFolderArguments,
  finishDeployment,
  openFiles,
  startDeployment,
  throwApplied,
} from "../../workflows/node/deploy-folder.ts";
import { plainDirectory } from "../../workflows/node/folder-kinds.ts";
import type { SkippedFile } from "../../workflows/node/walk-folder.ts";
import { throwIfFailed } from "../../workflows/wait-for-deployment.ts";
import { noteBuildLog, noteReady, showState } from "../support/build-notes.ts";
import { EXIT, ifResultIsLost, interruptSignal, usageError } from "../support/exit.ts";
import { addLabel, parseSeconds } from "../support/flags.ts";
import { readGitMetadata } from "../support/git.ts";
import { countFiles, withProgress } from "../support/progress.ts";
import {
  connect,
  dryRunCall,
  explainProject,
  lookUpProject,
  projectOption,
  requireProject,
  setting,
} from "../support/settings.ts";
import { note, oneLine, print, printJson, table } from "../support/terminal.ts";

const EXAMPLES = `
The URL alone goes to stdout. .env files, .git and the link in .vercel are never sent.
Nor is a credential file, unless .vercelignore has !name for it.

A failed build exits 1. After Ctrl-C or a time-out the build goes on at Vercel, and the command exits 3.

The link is looked for in the folder and then in the current one: .vercel/project.json with ids, else
the nearest .vercel/repo.json. If the project comes from repo.json, the folder is exactly its directory
and Vercel is to build it, the whole repository is sent, and stderr says so.

--git reads the variables of GitHub Actions, GitLab CI, Bitbucket Pipelines and CircleCI.

Examples:
  vercel-guard deploy dist --static --project web
  vercel-guard deploy --prod --git --logs
  vercel-guard deploy --prebuilt --label pr=7
  vercel-guard deploy --dry-run
  url=$(vercel-guard deploy --no-wait)`;

interface Flags {
  project?: string;
  prod?: boolean;
  environment?: string;
  static?: boolean;
  prebuilt?: boolean;
  label?: Record<string, string>;
  git?: boolean;
  force?: boolean;
  logs?: boolean;
  wait: boolean;
  timeout: number;
  dryRun?: boolean;
  json?: boolean;
}

const targetOf = ({ prod, environment }: Flags) => environment ?? (prod ? "production" : "preview");

function describeFiles(files: readonly BlobFile[]): string {
  const bytes = files.reduce((sum, { content }) => sum + content.size, 0);
  return `${countFiles(files.length)} (${formatBytes(bytes)})`;
}

function noteLeftOut(skipped: readonly SkippedFile[]): void {
  const names = (files: readonly SkippedFile[]) => oneLine(files.map(({ file }) => file).join(", "));
  const envFiles = names(skipped.filter(({ reason }) => reason === "env"));
  const credentials = names(skipped.filter(({ credential }) => credential));
  if (envFiles) note(`Left out ${envFiles}. Set variables with \`vercel-guard env push\`.`, "yellow");
  if (credentials)
    note(`Left out as credentials: ${credentials}. To deploy one, add !name to .vercelignore.`, "yellow");
}

/** All that is found out on this machine: which folder is sent, its files, and its commit. */
async function prepare(dir: string, flags: Flags) {
  const lookup = { folders: [dir], project: flags.project };
  const choice = await lookUpProject(flags.project, lookup);
  const kind = flags.static ? "static" : flags.prebuilt ? "prebuilt" : "source";
  const inRepository = kind === "source" ? choice.inRepository : undefined;
  if (inRepository) {
    const { root, directory } = inRepository;
    note(oneLine(`Sending the whole repository, ${root}, since .vercel/repo.json links ${directory} in it.`));
  }
  const folder: Omit<DeployFolderArguments, "projectId"> = {
    dir: inRepository?.root ?? (dir === "." ? process.cwd() : dir),
    kind,
    target: flags.prod ? "production" : "preview",
    customEnvironment: flags.environment,
    labels: flags.label,
    force: flags.force,
  };
  const skipped: SkippedFile[] = [];
  // Also after a failure, since this may be why nothing is left to deploy.
  const files = await openFiles(folder, { onSkip: (file) => skipped.push(file) }).finally(() =>
    noteLeftOut(skipped),
  );
  const needed = kind === "prebuilt" && skipped.find((it) => it.reason === "ignored" && !it.credential);
  if (needed)
    note(oneLine(`Left out ${needed.file}, though the build may need it. See --dry-run --json.`), "yellow");
  if (flags.git) folder.gitMetadata = await readGitMetadata(folder.dir);
  return { lookup, choice, directory: inRepository?.directory, folder, files, skipped };
}

type Prepared = Awaited<ReturnType<typeof prepare>>;

/** A link that is out of date must not get the whole repository built, and perhaps served. */
async function checkDirectory(vercel: Client, projectId: string, directory: string, signal?: AbortSignal) {
  const { rootDirectory } = await vercel.getProject({ projectId }, { signal });
  if (plainDirectory(rootDirectory) === directory) return;
  const actual = rootDirectory ? `is ${rootDirectory}` : "is not set";
  throw usageError(
    oneLine(
      `.vercel/repo.json has the project in ${directory}, but its rootDirectory ${actual}. Run \`vercel link\` again, or name the project with --project to send this folder alone.`,
    ),
  );
}

async function start(vercel: Client, { choice, directory, folder, files }: Prepared, signal?: AbortSignal) {
  const projectId = requireProject(choice);
  if (directory) await checkDirectory(vercel, projectId, directory, signal);
  return withProgress((progress) => {
    progress.update(`Checking ${describeFiles(files)}`, { minor: true });
    return startDeployment(vercel, { ...folder, projectId }, files, {
      signal,
      onProgress(event) {
        if (event.step === "upload") progress.upload(event);
        if (event.step === "settle") progress.update("Vercel's answer was lost. Looking for the deployment");
        if (event.step === "hint")
          progress.note(
            oneLine(event.message + (folder.kind === "source" ? " Add --static for that." : "")),
            "yellow",
          );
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

async function checkedProjectName(prepared: Prepared): Promise<string> {
  const projectId = requireProject(prepared.choice);
  const proved = await dryRunCall(
    (vercel) => start(vercel, prepared),
    prepared.lookup,
    (error) => explainStart(error, projectId),
  );
  return proved?.project?.name ?? projectId;
}

async function dryRun(dir: string, flags: Flags): Promise<void> {
  const prepared = await prepare(dir, flags);
  const { files, skipped } = prepared;
  const target = targetOf(flags);
  const project = setting("VERCEL_TOKEN") ? await checkedProjectName(prepared) : null;
  const sizes = summarizeFiles(files);
  if (flags.json) printJson({ project, target, files: sizes, skipped });
  else print(table(sizes.map(({ file, bytes }) => [formatBytes(bytes).padStart(10), file])));
  if (project === null) note("VERCEL_TOKEN is not set, so the project was not checked.", "yellow");
  note(oneLine(`Dry run: would deploy ${describeFiles(files)} to ${project ?? "the project"} (${target}).`));
}

async function follow(vercel: Client, started: Deployment, flags: Flags, signal: AbortSignal) {
  const showLog = async () =>
    flags.logs && !signal.aborted ? noteBuildLog(vercel, started.id, signal) : undefined;
  try {
    const ready = await withProgress((progress) =>
      finishDeployment(vercel, started, {
        signal,
        timeoutMs: flags.timeout * 1000,
        onProgress: (event) => event.step === "build" && showState(progress, event.deployment),
      }),
    );
    const buildLog = await showLog();
    noteReady(ready);
    return { ...ready, buildLog };
  } catch (error) {
    await showLog();
    if (!(error instanceof VercelGuardError) || error.code === "vercel_deployment_failed") throw error;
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
  const prepared = await prepare(dir, flags);
  const projectId = requireProject(prepared.choice);
  const vercel = await connect(prepared.lookup, { buildLogs: flags.logs });
  const signal = interruptSignal();

  const started = await start(vercel, prepared, signal).catch((error: unknown) =>
    explainStart(error, projectId),
  );
  ifResultIsLost(EXIT.inspect);
  note(
    oneLine(
      `Deploying ${describeFiles(prepared.files)} to ${started.name ?? projectId} (${targetOf(flags)})`,
    ),
  );
  if (started.reused)
    note(
      "Vercel answered with an earlier deployment of the same files, which keeps its own labels, commit and variables. Add --force to build anew.",
      "yellow",
    );
  note(oneLine(`Inspect: ${started.inspectorUrl ?? started.id}`), "dim");

  const deployment = flags.wait ? await follow(vercel, started, flags, signal) : leaveRunning(started);
  if (flags.json) printJson(deployment);
  else if (deployment.url) print(oneLine(`https://${deployment.url}`));
  else
    throw new VercelGuardError("vercel_invalid_response", "Vercel made the deployment, but gave no URL.", {
      outcome: "applied",
      deploymentId: deployment.id,
    });
}

export function register(program: Command): void {
  program
    .command("deploy")
    .description("deploy a folder as a preview, wait, and print its URL")
    .argument("[dir]", "the folder", ".")
    .addOption(projectOption())
    .option("--prod", "deploy to production")
    .addOption(new Option("--environment <slug>", "deploy to a custom environment").conflicts("prod"))
    .option("--static", "serve a finished folder as it is, without a build")
    .addOption(new Option("--prebuilt", "send what `vercel build` made in the folder").conflicts("static"))
    .option("--label <key=value>", "a label to find it by; can be repeated", addLabel)
    .option("--git", "send the commit, branch and message, from Git or the CI's variables")
    .option("--force", "build even if Vercel has a deployment of the same files")
    .option("--logs", "show the end of the build log, which can hold secrets")
    .option("--no-wait", "print the URL without waiting for the build")
    .option("--timeout <seconds>", "how long to wait for the build", parseSeconds, 600)
    .option("--dry-run", "list the files and check the project, but deploy nothing")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action((dir: string, flags: Flags) => (flags.dryRun ? dryRun(dir, flags) : deploy(dir, flags)));
}
