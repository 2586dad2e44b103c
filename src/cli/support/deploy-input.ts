import { resolve } from "node:path";
import type { Project } from "../../../generated/tools.ts";
import type { Client } from "../../client/types.ts";
import { plainDirectory } from "../../operations/deployments/paths.ts";
import {
  type DeployFolderArguments,
  type DeployProgress,
  readFolder,
} from "../../workflows/node/deploy-folder.ts";
import type { FolderKind, SkippedFile } from "../../workflows/node/folder/skip-rules.ts";
import { readEnvFile } from "../../workflows/node/read-env-file.ts";
import { usageError } from "./exit.ts";
import { readGitMetadata } from "./git.ts";
import { connect, explainProject, lookUpProject, requireProject } from "./settings.ts";
import { note, oneLine } from "./terminal.ts";

/** The flags of `deploy` that decide what is sent, and where. */
export interface InputFlags {
  project?: string;
  prod?: boolean;
  environment?: string;
  static?: boolean;
  prebuilt?: boolean;
  config?: string | false;
  envFile?: string;
  expand?: boolean;
  label?: Record<string, string>;
  git?: boolean;
  force?: boolean;
  logs?: boolean;
}

function kindOf(flags: InputFlags): FolderKind {
  if (flags.static) return "static";
  if (flags.prebuilt) return "prebuilt";
  if (flags.config === undefined) return "source";
  throw usageError(
    "--config and --no-config need --static or --prebuilt: a build reads the source's own vercel.json.",
  );
}

async function readVariables({ envFile, expand }: InputFlags) {
  if (envFile !== undefined) return readEnvFile(envFile, { expand });
  if (expand) throw usageError("--expand needs --variables.");
  return undefined;
}

function noteLeftOut(skipped: readonly SkippedFile[]): void {
  const names = (files: readonly SkippedFile[]) => oneLine(files.map(({ file }) => file).join(", "));
  const envFiles = names(skipped.filter(({ reason }) => reason === "env"));
  const credentials = names(skipped.filter(({ reason }) => reason === "credential"));
  if (envFiles)
    note(`Left out ${envFiles}. Set variables with \`vercel-guard env push\` or --variables.`, "yellow");
  if (credentials)
    note(`Left out as credentials: ${credentials}. To deploy one, add !name to .vercelignore.`, "yellow");
}

function noteProgress(event: DeployProgress, kind: FolderKind): void {
  if (event.step === "config") note(oneLine(`Using ${event.path}`));
  if (event.step !== "hint") return;
  const flag = kind === "source" && event.message.endsWith("as static.") ? " Add --static for that." : "";
  note(oneLine(event.message + flag), "yellow");
}

/** A link that is out of date must not get the whole repository built, and perhaps served. */
function checkDirectory({ rootDirectory }: Project, directory: string): void {
  if (plainDirectory(rootDirectory) === directory) return;
  const actual = rootDirectory ? `is ${rootDirectory}` : "is not set";
  throw usageError(
    oneLine(
      `.vercel/repo.json has the project in ${directory}, but its rootDirectory ${actual}. Run \`vercel link\` again, or name the project with --project to send this folder alone.`,
    ),
  );
}

/** Finds out which folder is sent, and reads it. With `isOffline`, Vercel is not asked about the project. */
export async function readDeployInput(dir: string, flags: InputFlags, isOffline = false) {
  const kind = kindOf(flags);
  const lookup = { folders: [dir], project: flags.project };
  const choice = await lookUpProject(flags.project, lookup);
  const { root, directory } = (kind !== "static" && choice.inRepository) || {};
  if (root && kind === "source")
    note(oneLine(`Sending the whole repository, ${root}, since .vercel/repo.json links ${directory} in it.`));
  const args: Omit<DeployFolderArguments, "projectId"> = {
    dir: root ?? (dir === "." ? process.cwd() : dir),
    kind,
    config: flags.config,
    target: flags.prod ? "production" : "preview",
    customEnvironment: flags.environment,
    labels: flags.label,
    variables: await readVariables(flags),
    force: flags.force,
  };
  if (flags.git) args.gitMetadata = await readGitMetadata(args.dir);

  let client: Promise<Client> | undefined;
  const connectOnce = () => (client ??= connect(lookup, { buildLogs: flags.logs }));
  async function readProject(): Promise<Project | undefined> {
    if (isOffline) return undefined;
    const projectId = requireProject(choice);
    const vercel = await connectOnce();
    const project = await vercel.getProject({ projectId }).catch((error) => explainProject(error, projectId));
    if (directory) checkDirectory(project, directory);
    return project;
  }

  const envPath = flags.envFile && resolve(flags.envFile);
  const skipped: SkippedFile[] = [];
  const content = await readFolder({ ...args, directory, envFile: flags.envFile }, readProject, {
    onSkip: (file) => skipped.push(file),
    onProgress: (event) => noteProgress(event, kind),
    // Also after a failure, since this may be why nothing is left to deploy.
  }).finally(() => noteLeftOut(skipped.filter(({ file }) => resolve(args.dir, file) !== envPath)));
  return { lookup, choice, args, content, skipped, connect: connectOnce };
}

export type DeployInput = Awaited<ReturnType<typeof readDeployInput>>;
