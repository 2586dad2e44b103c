import * as z from "zod/mini";
import type { BlobFile, CreateDeploymentArguments, Deployment } from "../../../generated/tools.ts";
import { listenerOption, notify, waitingOptions } from "../../client/options.ts";
import type { Client } from "../../client/types.ts";
import { check } from "../../core/check.ts";
import { DEFAULT_TIMEOUT_MS } from "../../core/deadline.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { gitMetadata, labels } from "../../operations/deployments/fields.ts";
import { target } from "../../operations/deployments/routes.ts";
import { identifier, projectId } from "../../operations/fields.ts";
import type { UploadProgress } from "../../transport/upload.ts";
import { settleOutcome } from "../settle-outcome.ts";
import { waitForDeployment } from "../wait-for-deployment.ts";
import { checkSource, checkStatic, type FolderKind, openFolder } from "./folder-kinds.ts";
import type { ReadFilesOptions } from "./read-deployment-files.ts";
import type { SkippedFile } from "./walk-folder.ts";

export interface DeployFolderArguments
  extends Pick<
    CreateDeploymentArguments,
    "projectId" | "target" | "customEnvironment" | "labels" | "gitMetadata" | "force"
  > {
  dir: string;
  /**
   * "source", the default, has Vercel run the project's build. "static" serves a finished folder as it is, with
   * `404.html` for a wrong address; no setting changes, and a `vercel.json` has no effect. "prebuilt" sends the
   * `.vercel/output` that `vercel build` made, and the files that its functions name.
   */
  kind?: FolderKind | undefined;
}

/**
 * `settle` says that the answer to the create was lost, and that the deployment is being looked for. `hint` says
 * that the folder does not look like its kind. `build` comes after each look at the deployment.
 */
export type DeployProgress =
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
  z.strictObject({
    projectId,
    dir: z.string().check(z.minLength(1)),
    kind: z.optional(z.enum(["source", "static", "prebuilt"])),
    target: z.optional(target),
    customEnvironment: z.optional(identifier),
    labels: z.optional(labels),
    gitMetadata: z.optional(gitMetadata),
    force: z.optional(z.boolean()),
  });

export function openFiles(
  { dir, kind = "source", target = "preview", customEnvironment }: Omit<DeployFolderArguments, "projectId">,
  { onSkip }: ReadFilesOptions,
): Promise<BlobFile[]> {
  return openFolder({ dir, kind, environment: customEnvironment ?? target }, { onSkip });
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
  if ("readyState" in settled.result) return { ...settled.result, reused: false };
  throw lost;
}

/** Checks the files against the project, uploads them, and gives the deployment as soon as there is one. */
export async function startDeployment(
  vercel: Deployer,
  { dir, kind = "source", ...args }: DeployFolderArguments,
  files: readonly BlobFile[],
  options: DeployFolderOptions,
): Promise<Deployment> {
  const { signal, onProgress } = options;
  let message = kind === "static" ? checkStatic(dir, files) : undefined;
  if (kind === "source")
    message = checkSource(dir, files, await vercel.getProject({ projectId: args.projectId }, { signal }));
  if (message) notify(onProgress, { step: "hint", message });

  const deployment = await vercel
    .createDeployment(
      { ...args, files, prebuilt: kind === "source" ? undefined : true },
      { signal, onProgress: (progress) => onProgress?.({ step: "upload", ...progress }) },
    )
    .catch((error: unknown) => {
      if (!(error instanceof VercelGuardError) || error.outcome !== "unknown" || signal?.aborted) throw error;
      return findLost(vercel, error, options);
    });
  notify(onProgress, { step: "created", deployment: { ...deployment } });
  return deployment;
}

/** A wait only reads, so its errors say `not_sent`. After a create, that would invite a second deployment. */
export function throwApplied(error: unknown, { id, projectId }: Deployment): never {
  if (!(error instanceof VercelGuardError)) throw error;
  throw amend(error, { outcome: "applied", projectId, deploymentId: id });
}

export async function finishDeployment(
  vercel: Deployer,
  started: Deployment,
  { timeoutMs, signal, onProgress }: DeployFolderOptions,
): Promise<Deployment> {
  const ready = await waitForDeployment(
    vercel,
    { projectId: started.projectId, deploymentId: started.id },
    { timeoutMs, signal, onProgress: (deployment) => onProgress?.({ step: "build", deployment }) },
  ).catch((error: unknown) => throwApplied(error, started));
  return { ...ready, reused: started.reused };
}

/**
 * Takes a folder to READY, and returns that deployment. It makes at most one, and looks for it if Vercel's answer is
 * lost. Once it exists, every error has the outcome `applied` and its `deploymentId`.
 *
 * Before anything is uploaded, it refuses source that lacks the project's `rootDirectory`, and prebuilt output from
 * a build that failed or was made for another target. It also refuses a prebuilt function that needs a file outside
 * the folder, or a link to a folder, as with pnpm or in a monorepo. Links cannot be sent, so build with
 * `vercel build --standalone`.
 */
export async function deployFolder(
  vercel: Deployer,
  args: DeployFolderArguments,
  options: DeployFolderOptions = {},
): Promise<Deployment> {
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
  const files = await openFiles(folder, given);
  const started = await startDeployment(vercel, folder, files, given);
  return finishDeployment(vercel, started, given);
}
