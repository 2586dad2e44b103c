import { randomUUID } from "node:crypto";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { CreateDeploymentArguments, Deployment } from "../../../../generated/tools.ts";
import type { CallOptions } from "../../../client/types.ts";
import {
  type DeployFolderArguments,
  readFolder,
  startDeployment,
} from "../../../workflows/node/deploy-folder.ts";
import { waitForDeployment } from "../../../workflows/wait-for-deployment.ts";
import { need, type Trial } from "./trial.ts";

export const SCRIPT = "make-site.sh";
export const LOG_LINES = ["1", "2", "3", "4", "5", "6", "7", "8"].map((number) => `line-${number}`);
export const LABELS = { demo: "live check" };

/** Each build leaves this file where Vercel's build cache keeps it. */
export const CACHED_FILE = "node_modules/built-before";

/** No operation reads a deployment's files. So each build runs a script that was sent with them, and fails if they are wrong. */
export const BUILD_SETTINGS = {
  buildCommand: [...LOG_LINES.map((line) => `echo ${line}`), `sh ${SCRIPT}`].join(" && "),
  outputDirectory: "public",
};

/** A site that Vercel has never seen, so that it has neither its digests nor a like deployment. */
export function newSite(...conditions: string[]) {
  const text = randomUUID();
  const steps = [
    ...conditions,
    `grep -q ${text} index.html`,
    "mkdir -p public node_modules",
    "cp index.html public",
    `touch ${CACHED_FILE}`,
  ];
  return [
    { file: "index.html", content: `<h1>${text}</h1>\n` },
    { file: SCRIPT, content: `${steps.join(" && ")}\n` },
  ];
}

export const asBlobs = (files: ReturnType<typeof newSite>) =>
  files.map(({ file, content }) => ({ file, content: new Blob([content]), executable: file === SCRIPT }));

const wait = ({ vercel, signal }: Trial, { projectId, id }: Deployment) =>
  waitForDeployment(vercel, { projectId, deploymentId: id }, { signal });

type WithoutProject<Arguments> = Arguments extends unknown ? Omit<Arguments, "projectId"> : never;

/** Checks that are not about previews deploy to production, so that a fault in previews cannot fail them. */
export async function deploy(
  trial: Trial,
  args: WithoutProject<CreateDeploymentArguments>,
  onProgress?: CallOptions["onProgress"],
): Promise<Deployment> {
  const { vercel, signal, made } = trial;
  const projectId = need(trial, "projectId");
  made.started = await vercel.createDeployment(
    { projectId, labels: LABELS, ...args },
    { signal, onProgress },
  );
  const ready = await wait(trial, made.started);
  if (args.target === "production") made.production = ready;
  return ready;
}

/** Deploys to production a temporary folder that holds `files`. */
export async function deployAsFolder(
  trial: Trial,
  args: Pick<DeployFolderArguments, "kind" | "variables">,
  files: Record<string, string>,
): Promise<Deployment> {
  const { vercel, signal } = trial;
  const projectId = need(trial, "projectId");
  const dir = await mkdtemp(join(tmpdir(), "vercel-guard-"));
  try {
    for (const [file, content] of Object.entries(files)) {
      await mkdir(dirname(join(dir, file)), { recursive: true });
      await writeFile(join(dir, file), content);
    }
    // A vercel.json above the temporary folder is somebody else's.
    const config = "vercel.json" in files && join(dir, "vercel.json");
    const folder = { ...args, projectId, dir, config, target: "production" } as const;
    // These are the steps of `deployFolder`, whose errors would make Ctrl-C during the wait exit 3.
    const content = await readFolder(folder, () => vercel.getProject({ projectId }, { signal }), {});
    return await wait(trial, await startDeployment(vercel, folder, content, { signal }));
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

/** An automatic alias may follow its author's latest deployment, so the project's own domain goes first. */
export const addressOf = ({ aliases, customAliases }: Deployment) => customAliases?.[0] ?? aliases?.[0];
