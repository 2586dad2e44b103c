import * as z from "zod/mini";
import type { CreateDeploymentArguments, Deployment, Project } from "../../../generated/tools.ts";
import { listenerOption, notify, waitingOptions } from "../../client/options.ts";
import type { Client } from "../../client/types.ts";
import { check } from "../../core/check.ts";
import { DEFAULT_TIMEOUT_MS } from "../../core/deadline.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { gitMetadata, labels } from "../../operations/deployments/fields.ts";
import { target } from "../../operations/deployments/routes.ts";
import { type Variables, variables, withoutVariables } from "../../operations/deployments/variables.ts";
import { identifier, projectId, rule } from "../../operations/fields.ts";
import type { UploadProgress } from "../../transport/upload.ts";
import { FOLDER_KINDS } from "../folder-kinds.ts";
import { settleOutcome } from "../settle-outcome.ts";
import { type ReadyDeployment, waitForDeployment } from "../wait-for-deployment.ts";
import type { Folder, FolderContent } from "./folder/folder.ts";
import { readPrebuiltFolder } from "./folder/prebuilt-folder.ts";
import type { ReadFilesOptions } from "./folder/read-deployment-files.ts";
import type { FolderKind, SkippedFile } from "./folder/skip-rules.ts";
import { readSourceFolder } from "./folder/source-folder.ts";
import { readStaticFolder } from "./folder/static-folder.ts";

export interface DeployFolderArguments
  extends Pick<
    CreateDeploymentArguments,
    "projectId" | "target" | "customEnvironment" | "labels" | "gitMetadata" | "variables" | "force"
  > {
  dir: string;
  /**
   * "source", the default, has Vercel run the project's build. "static" serves a finished folder, with the rules of
   * its `vercel.json`. "prebuilt" sends the `.vercel/output` that `vercel build` made, and the files that its
   * functions name.
   */
  kind?: FolderKind | undefined;
  /** The path of a static or prebuilt folder's `vercel.json`, or false for none. By default it is looked for. */
  config?: string | false | undefined;
  /** Accepts a production build that is STAGED: ready, but not serving until somebody promotes it. */
  staged?: boolean | undefined;
}

/**
 * `config` names the `vercel.json` that applies. `hint` says that something in the folder will not be as it may
 * seem. `settle` says that the answer to the create was lost, and that the deployment is being looked for. `build`
 * comes after each look at the deployment.
 */
export type DeployProgress =
  | { readonly step: "config"; readonly path: string }
  | { readonly step: "hint"; readonly message: string }
  | ({ readonly step: "upload" } & UploadProgress)
  | { readonly step: "settle" }
  | { readonly step: "created" | "build"; readonly deployment: Deployment };

export interface DeployFolderOptions extends ReadFilesOptions {
  /** How long to wait for the build. Default 600,000: ten minutes. Uploads go on while bytes flow. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Told of each step. Its errors are ignored. */
  onProgress?: ((progress: DeployProgress) => unknown) | undefined;
}

type Deployer = Pick<Client, "createDeployment"> & Parameters<typeof settleOutcome>[0];

const folderArguments = () =>
  z
    .strictObject({
      projectId,
      dir: z.string().check(z.minLength(1)),
      kind: z.optional(z.enum(FOLDER_KINDS)),
      config: z.optional(
        z.union([z.string().check(z.minLength(1)), z.literal(false)], "must be a path or false"),
      ),
      target: z.optional(target),
      customEnvironment: z.optional(identifier),
      labels: z.optional(labels),
      gitMetadata: z.optional(gitMetadata),
      variables: z.optional(variables),
      force: z.optional(z.boolean()),
      staged: z.optional(z.boolean()),
    })
    .check(
      rule<DeployFolderArguments>(
        "config",
        "is for a static or prebuilt folder, since Vercel's build reads the source's own",
        ({ config, kind = "source" }) => config === undefined || kind !== "source",
      ),
    );

const READERS = { source: readSourceFolder, static: readStaticFolder, prebuilt: readPrebuiltFolder };

/** Reads a folder by the rules of its kind, and tells what the user should know of it. */
export async function readFolder(
  args: Omit<DeployFolderArguments, "projectId"> & Pick<Folder, "directory" | "envFile" | "root">,
  readProject: () => Promise<Project | undefined>,
  { onSkip, onProgress }: DeployFolderOptions,
): Promise<FolderContent> {
  const {
    dir,
    directory,
    envFile,
    root,
    config,
    kind = "source",
    target = "preview",
    customEnvironment,
  } = args;
  let project: ReturnType<typeof readProject> | undefined;
  const content = await READERS[kind]({
    dir,
    directory,
    envFile,
    root,
    config,
    environment: customEnvironment ?? target,
    readProject: () => (project ??= readProject()),
    onSkip,
  });
  const { path, overruled = [] } = content.configFile ?? {};
  if (path) notify(onProgress, { step: "config", path });
  if (overruled.length > 0) {
    const message = `${path} has ${overruled.join(", ")}. No file decides where a deployment goes or who may see it, so that is left out.`;
    notify(onProgress, { step: "hint", message });
  }
  for (const message of content.hints) notify(onProgress, { step: "hint", message });
  return content;
}

/** Looks for the deployment of a create whose answer was lost. Nothing is sent again. */
async function findLost(vercel: Deployer, lost: VercelGuardError, options: DeployFolderOptions) {
  notify(options.onProgress, { step: "settle" });
  const timeoutMs = Math.min(options.timeoutMs ?? DEFAULT_TIMEOUT_MS, DEFAULT_TIMEOUT_MS);
  const settled = await settleOutcome(vercel, lost, { timeoutMs, signal: options.signal }).catch(
    (failure: unknown) => {
      // Unless the search found something, the first error says more, and it can be settled later.
      throw failure instanceof VercelGuardError && failure.outcome !== "applied" ? lost : failure;
    },
  );
  if (settled.outcome === "unknown") throw amend(lost, { message: `${lost.message} ${settled.message}` });
  if ("readyState" in settled.result) return settled.result;
  throw lost;
}

/** Uploads the files, and gives the deployment as soon as there is one. */
export async function startDeployment(
  vercel: Deployer,
  args: DeployFolderArguments,
  { files }: FolderContent,
  options: DeployFolderOptions,
): Promise<Deployment> {
  const {
    projectId,
    kind = "source",
    target,
    customEnvironment,
    labels,
    gitMetadata,
    variables,
    force,
  } = args;
  const { signal, onProgress } = options;
  const prebuilt = kind === "source" ? undefined : true;
  const deployment = await vercel
    .createDeployment(
      { projectId, target, customEnvironment, labels, gitMetadata, variables, force, files, prebuilt },
      { signal, onProgress: (progress) => onProgress?.({ step: "upload", ...progress }) },
    )
    .catch(async (error: unknown) => {
      if (!(error instanceof VercelGuardError) || error.outcome !== "unknown" || signal?.aborted) throw error;
      return withoutVariables(await findLost(vercel, error, options), variables);
    });
  notify(onProgress, { step: "created", deployment: { ...deployment } });
  return deployment;
}

/** A wait only reads, so its errors say `not_sent`. After a create, that would invite a second deployment. */
export function throwApplied(error: unknown, { id, projectId }: Deployment): never {
  if (!(error instanceof VercelGuardError)) throw error;
  throw amend(error, { outcome: "applied", projectId, deploymentId: id });
}

type DeploymentReader = Pick<Client, "getDeployment">;

/** Reads deployments without the values of the variables that one was given, which its build may print. */
export const hidingVariables = (
  vercel: DeploymentReader,
  given: Variables | undefined,
): DeploymentReader => ({
  getDeployment: async (...call) => withoutVariables(await vercel.getDeployment(...call), given),
});

export function finishDeployment(
  vercel: DeploymentReader,
  started: Deployment,
  { timeoutMs, signal, onProgress, staged }: DeployFolderOptions & Pick<DeployFolderArguments, "staged">,
): Promise<ReadyDeployment> {
  return waitForDeployment(
    vercel,
    { projectId: started.projectId, deploymentId: started.id },
    { timeoutMs, signal, staged, onProgress: (deployment) => onProgress?.({ step: "build", deployment }) },
  ).catch((error: unknown) => throwApplied(error, started));
}

/**
 * Builds a folder anew, and returns the deployment once it serves, as `waitForDeployment` judges that. It makes at
 * most one, and looks for it if Vercel's answer is lost. Once it exists, every error has the outcome `applied` and
 * its `deploymentId`. Files stay behind by the rules of `readDeploymentFiles`, with these differences.
 *
 * - **Source** is refused if it lacks the project's `rootDirectory`.
 * - **A static folder** keeps subfolders such as `node_modules`, and its links are followed. It is refused if it has a
 *   `package.json` at its top, or a function's source in `api`. Its `vercel.json` is its own, or else the nearest above
 *   it, up to the first folder that has a `package.json`, a `.git` or a link in `.vercel`. That file is never published.
 *   Its routing rules and `images` apply. What needs a build is refused, such as `functions`, `crons`, a `vercel.ts`, a
 *   rule that leads to the project's `api` folder, or `builds` that make more than this site.
 * - **Prebuilt output** is refused if its build failed or was made for another target. All of a function's own files
 *   go but for `.env` files, and one that holds credentials must be named after `!` in `.vercelignore`. What a
 *   function's `filePathMap` names goes too, as do `microfrontends.json` and the files of `bulkRedirectsPath`. An
 *   entry for a file that stays behind is taken out of the map. With `.vercel/repo.json`, give the
 *   repository's root.
 */
export async function deployFolder(
  vercel: Deployer,
  args: DeployFolderArguments,
  options: DeployFolderOptions = {},
): Promise<ReadyDeployment> {
  const folder = check(
    folderArguments(),
    args,
    "vercel_arguments_invalid",
    "Invalid arguments for deployFolder",
  );
  const given = check(
    z.extend(waitingOptions<DeployProgress>(), { onSkip: listenerOption<SkippedFile>() }),
    options,
    "vercel_arguments_invalid",
    "Invalid options for deployFolder",
  );
  const readProject = () => vercel.getProject({ projectId: folder.projectId }, { signal: given.signal });
  const content = await readFolder(folder, readProject, given);
  const started = await startDeployment(vercel, folder, content, given);
  return finishDeployment(hidingVariables(vercel, folder.variables), started, {
    ...given,
    staged: folder.staged,
  });
}
