import { type Command, InvalidArgumentError } from "commander";
import type { CreateDeploymentArguments, Deployment, DeploymentFile } from "../../generated/tools.ts";
import type { Client } from "../client/types.ts";
import { summarizeFiles } from "../operations/deployments/files.ts";
import { amend, VercelGuardError } from "../transport/error.ts";
import { formatBytes } from "../transport/text.ts";
import { readDeploymentFiles } from "../workflows/node/read-deployment-files.ts";
import type { SkippedFile } from "../workflows/node/walk-folder.ts";
import { throwIfFailed, waitForDeployment } from "../workflows/wait-for-deployment.ts";
import { EXIT, ifResultIsLost, interruptSignal } from "./exit.ts";
import { withProgress } from "./progress.ts";
import { chooseProject, connect, dryRunCall, explainProject, projectOption, setting } from "./settings.ts";
import { note, oneLine, print, printJson, table } from "./terminal.ts";

const EXAMPLES = `
The URL alone goes to stdout. .env files, .git and .vercel are never sent.
Nor is a credential file, unless .vercelignore has !name for it.

Examples:
  vercel-guard deploy dist --project web
  vercel-guard deploy --prod
  vercel-guard deploy --dry-run
  url=$(vercel-guard deploy dist --no-wait)`;

interface Flags {
  project?: string;
  prod?: boolean;
  wait: boolean;
  timeout: number;
  dryRun?: boolean;
  json?: boolean;
}

const targetOf = ({ prod }: Flags) => (prod ? "production" : "preview");

function parseSeconds(typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give a whole number of seconds.");
}

function describeFiles(files: readonly DeploymentFile[]): string {
  const bytes = summarizeFiles(files).reduce((sum, file) => sum + file.bytes, 0);
  return `${files.length} ${files.length === 1 ? "file" : "files"} (${formatBytes(bytes)})`;
}

function noteLeftOut(skipped: readonly SkippedFile[]): void {
  const names = (files: readonly SkippedFile[]) => oneLine(files.map(({ file }) => file).join(", "));
  const envFiles = names(skipped.filter(({ reason }) => reason === "env"));
  const credentials = names(skipped.filter(({ credential }) => credential));
  if (envFiles) note(`Left out ${envFiles}. Set variables with \`vercel-guard env push\`.`, "yellow");
  if (credentials)
    note(`Left out as credentials: ${credentials}. To deploy one, add !name to .vercelignore.`, "yellow");
}

async function readFolder(dir: string): Promise<{ files: DeploymentFile[]; skipped: SkippedFile[] }> {
  const skipped: SkippedFile[] = [];
  // Also after a failure, since this may be why nothing is left to deploy.
  const files = await readDeploymentFiles(dir === "." ? process.cwd() : dir, {
    onSkip: (file) => skipped.push(file),
  }).finally(() => noteLeftOut(skipped));
  return { files, skipped };
}

/** Puts a failure of `createDeployment` in the command's terms. */
function explainCreate(error: unknown, projectId: string): never {
  if (!(error instanceof VercelGuardError)) throw error;
  const list = `vercel-guard call list_deployments '${JSON.stringify({ projectId })}'`;
  if (error.outcome === "unknown")
    throw amend(error, { message: `${error.message} A build may be running at Vercel. See: ${list}` });
  if (error.code === "vercel_preview_requires_existing_deployment")
    throw amend(error, { message: `${error.message} Add --prod for that.` });
  explainProject(error, projectId);
}

async function checkedProjectName(dir: string, args: CreateDeploymentArguments): Promise<string> {
  const proved = await dryRunCall(
    (vercel) => vercel.createDeployment(args),
    { folders: [dir] },
    (error) => explainCreate(error, args.projectId),
  );
  return proved?.project?.name ?? args.projectId;
}

async function dryRun(dir: string, flags: Flags): Promise<void> {
  const { files, skipped } = await readFolder(dir);
  const target = targetOf(flags);
  const project = setting("VERCEL_TOKEN")
    ? await checkedProjectName(dir, {
        projectId: await chooseProject(flags.project, { folders: [dir] }),
        target,
        files,
      })
    : null;
  const sizes = summarizeFiles(files);
  if (flags.json) printJson({ project, target, files: sizes, skipped });
  else print(table(sizes.map(({ file, bytes }) => [formatBytes(bytes).padStart(10), file])));
  if (project === null) note("VERCEL_TOKEN is not set, so the project was not checked.", "yellow");
  note(`Dry run: would deploy ${describeFiles(files)} to ${oneLine(project ?? "the project")} (${target}).`);
}

async function follow(
  vercel: Client,
  started: Deployment,
  flags: Flags,
  signal: AbortSignal,
): Promise<Deployment> {
  const ids = { projectId: started.projectId, deploymentId: started.id };
  try {
    return await withProgress((progress) =>
      waitForDeployment(vercel, ids, {
        signal,
        timeoutMs: flags.timeout * 1000,
        onProgress({ readyState, aliasAssigned }) {
          if (readyState !== "READY") progress.update(readyState ?? "Waiting");
          else if (!aliasAssigned) progress.update("READY, assigning aliases");
        },
      }),
    );
  } catch (error) {
    if (!(error instanceof VercelGuardError) || error.code === "vercel_deployment_failed") throw error;
    note(
      `The ${targetOf(flags)} deployment ${oneLine(started.id)} may still be running at Vercel.`,
      "yellow",
    );
    note(`  look:    vercel-guard call get_deployment '${JSON.stringify(ids)}'`);
    note(`  cancel:  vercel-guard call cancel_deployment '${JSON.stringify(ids)}'`);
    // The wait only read, but this command has made a deployment.
    throw amend(error, { outcome: "applied", ...(signal.aborted && { message: "Stopped waiting." }) });
  }
}

async function deploy(dir: string, flags: Flags): Promise<void> {
  const { files } = await readFolder(dir);
  const projectId = await chooseProject(flags.project, { folders: [dir] });
  const vercel = await connect({ folders: [dir] });
  const signal = interruptSignal();
  const target = targetOf(flags);

  const what = describeFiles(files);
  const started = await withProgress((progress) => {
    progress.update(`Uploading ${what}`);
    return vercel.createDeployment({ projectId, target, files }, { signal });
  }).catch((error: unknown) => explainCreate(error, projectId));
  ifResultIsLost(EXIT.inspect);
  note(oneLine(`Deploying ${what} to ${started.name ?? projectId} (${target})`));
  note(oneLine(`Inspect: ${started.inspectorUrl ?? started.id}`), "dim");

  if (!flags.wait) throwIfFailed(started);
  const deployment = flags.wait ? await follow(vercel, started, flags, signal) : started;
  if (!flags.wait) note(oneLine(`${started.readyState ?? "Started"}. Not waiting for the build.`));
  else if (deployment.aliasAssigned) note("READY", "green");
  else
    note("READY, but its aliases are not assigned yet: your domains may still serve the old one.", "yellow");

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
    .option("--no-wait", "print the URL without waiting for the build")
    .option("--timeout <seconds>", "how long to wait for the build", parseSeconds, 600)
    .option("--dry-run", "list the files and check the project, but deploy nothing")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action((dir: string, flags: Flags) => (flags.dryRun ? dryRun(dir, flags) : deploy(dir, flags)));
}
