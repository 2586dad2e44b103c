import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { described, exactlyOneOf, identifier, projectId, rule } from "../fields.ts";
import type { ProductionReason, VercelReads } from "../operation.ts";
import { defineMutation } from "../operation.ts";
import { assertInProject, assertOwnDeployment, proveDeployment, proveProject } from "../ownership.ts";
import type { ProjectAnswer } from "../projects/answer.ts";
import { findCustomEnvironment } from "../projects/answer.ts";
import { type Settings, settingChanges, settings, settingsOver } from "../projects/fields.ts";
import { getProjectRoute } from "../projects/routes.ts";
import {
  commitOf,
  type DeploymentAnswer,
  deployment,
  settingsOf,
  toDeployment,
  unlessPreview,
} from "./answer.ts";
import {
  deploymentId,
  gitMetadata,
  gitSource,
  LABEL_PREFIX,
  labels,
  unlessOrdinaryBranch,
  unlessPreviewBranch,
} from "./fields.ts";
import { blobsAmong, files, precheckFiles, textOf, toWireFiles } from "./files.ts";
import { assertHasHistory, readHistory } from "./history.ts";
import {
  createDeploymentRoute,
  getDeploymentRoute,
  listDeploymentsRoute,
  target,
  uploadFileRoute,
} from "./routes.ts";

const fields = () =>
  z.strictObject({
    projectId,
    target: z._default(target, "preview"),
    projectSettings: described(
      z.optional(settings),
      "Vercel saves these for all later builds, production too.",
    ),
    files: z.optional(files),
    gitSource: z.optional(gitSource),
    deploymentId: described(z.optional(deploymentId), "A deployment of this project to build again."),
    keepSettings: described(
      z.optional(z.boolean()),
      "With deploymentId: use its build settings, not today's. It counts as giving projectSettings.",
    ),
    customEnvironment: described(
      z.optional(identifier),
      "A slug, instead of target. It counts as production.",
    ),
    labels: described(z.optional(labels), 'Strings to find it by, such as {"pr":"7"}.'),
    gitMetadata: described(z.optional(gitMetadata), "The commit that the files are from."),
    force: described(z.optional(z.boolean()), "Build even if Vercel has a like deployment."),
    prebuilt: described(z.optional(z.boolean()), "The files hold .vercel/output, and need no build."),
  });

type Args = z.output<ReturnType<typeof fields>>;

const input = () =>
  exactlyOneOf(["files", "gitSource", "deploymentId"], fields()).check(
    rule<Args>("keepSettings", "needs deploymentId", (it) => !it.keepSettings || !!it.deploymentId),
    rule<Args>(
      "customEnvironment",
      "does not go with the target production",
      (it) => !it.customEnvironment || it.target === "preview",
    ),
    rule<Args>("gitMetadata", "needs files", (it) => !it.gitMetadata || !!it.files),
    rule<Args>(
      "prebuilt",
      "needs .vercel/output/config.json among the files",
      (it) => !it.prebuilt || !!it.files?.some(({ file }) => file === ".vercel/output/config.json"),
    ),
  );

interface Proof {
  project: ProjectAnswer;
  deployment?: DeploymentAnswer;
}

function productionReason(args: Args, { project, deployment }: Proof): ProductionReason {
  if (args.target !== "preview") return "its target is production";
  if (args.customEnvironment) return "it is for a custom environment";
  if (args.projectSettings || args.keepSettings)
    return "Vercel saves projectSettings for production builds too";
  if (args.gitSource) return unlessPreviewBranch(args.gitSource, project);
  // A rebuild keeps its branch, which may have been given an environment since.
  const ref = deployment ? commitOf(deployment)?.ref : args.gitMetadata?.commitRef;
  return (deployment && unlessPreview(deployment)) || (ref ? unlessOrdinaryBranch(ref, project) : false);
}

const tokenRefusal = (place: string) =>
  new VercelGuardError(
    "vercel_not_allowed",
    `${place} holds the Vercel token that this call is made with. Take the token out.`,
  );

/** Hashes the Blobs. A deployment is published, and its build can read all that it holds, so none of it may hold the token. */
async function readContent({ files = [], projectSettings, labels, gitMetadata }: Args, vercel: VercelReads) {
  const holdsToken = (text: unknown) => typeof text === "string" && vercel.withoutToken(text) !== text;
  for (const [kind, values] of Object.entries({
    setting: projectSettings,
    label: labels,
    field: gitMetadata,
  })) {
    const [name] = Object.entries(values ?? {}).find((entry) => entry.some(holdsToken)) ?? [];
    if (name) throw tokenRefusal(`The ${kind} ${name}`);
  }
  const inline = files.find((it) => holdsToken(it.file) || holdsToken(textOf(it)))?.file;
  const { uploads, holdsToken: file } = inline
    ? { uploads: [], holdsToken: inline }
    : await vercel.hash(blobsAmong(files));
  if (file) throw tokenRefusal(`The file ${JSON.stringify(file)}`);
  return uploads;
}

function keptSettings(deployment: DeploymentAnswer): Settings {
  const kept = settingsOf(deployment);
  if (kept && Object.keys(kept).length > 0) return kept;
  throw new VercelGuardError(
    "vercel_invalid_response",
    "Vercel does not show the deployment's settings. Give projectSettings instead of keepSettings.",
  );
}

function rebuilding(deployment: DeploymentAnswer, sent: Settings) {
  const { url, target, createdAt } = deployment;
  const source = { url, target, createdAt, commit: commitOf(deployment) };
  return [
    { field: "source", before: source, after: source },
    ...settingChanges("rebuild", settingsOf(deployment), sent),
  ];
}

function metaFor({ labels = {} }: Args, guardCallId: string): Record<string, string> {
  const prefixed = Object.entries(labels).map(([key, value]) => [LABEL_PREFIX + key, value]);
  return { ...Object.fromEntries(prefixed), guardCallId };
}

function assertTarget({ id, target, customEnvironment }: DeploymentAnswer, args: Args, projectId: string) {
  const requestedTarget = args.target;
  // Vercel may name a custom environment beside any target but production.
  const isAsAsked = args.customEnvironment
    ? target !== "production" && (customEnvironment?.slug ?? target) === args.customEnvironment
    : target === requestedTarget;
  if (isAsAsked) return;
  const made =
    target === "production" || target === "preview" ? `is ${target}` : "has a target that we do not know";
  throw new VercelGuardError(
    "vercel_deployment_target_mismatch",
    `A ${args.customEnvironment ?? requestedTarget} deployment was asked for, but the one that Vercel made ${made}. It was left as it is.`,
    { deploymentId: id, receipt: { reconciliationRequired: true, id, projectId, requestedTarget, target } },
  );
}

/**
 * - Vercel saves the settings that a deployment states. A plain preview states none and gets the project's. A
 *   production deployment, a rebuild and a call with `projectSettings` state the project's current ones, under those
 *   given.
 * - `keepSettings` cannot keep `rootDirectory`, since Vercel does not show a deployment's. That one stays the
 *   project's.
 * - A rebuild always builds anew. For files, Vercel may answer with an earlier deployment of the same content. The
 *   result then has `reused: true`, and that deployment's labels, commit, variables and `callId`.
 * - `labels` are up to 20 strings. They travel in Vercel's `meta` under the prefix `guard_`, so that no caller sets
 *   a key that Vercel acts on, and a rebuild inherits them. Labels and `callId` prove nothing, since whoever may
 *   deploy can write them.
 * - A `gitSource.ref` that looks like a commit, a version's tag or a pull request counts as production. For a branch
 *   with such a name, write `refs/heads/` before it. Any other tag cannot be told from a branch.
 * - A file's `content` travels inside the request if it is a string. A program can give a `Blob` instead, which JSON
 *   cannot. Blobs go by digest: if Vercel answers that it lacks some, they are uploaded, 16 at a time, and the
 *   create goes once more. A failure during the uploads is `not_sent`.
 * - An upload is tried up to six times, and a 429 pauses all of them for up to two minutes. A file that changes
 *   between its hashing and its upload fails the call. Outside Node, a file is held whole while it is hashed.
 */
export const createDeployment = defineMutation({
  name: "vercel_create_deployment",
  title: "Create a deployment",
  description:
    "Starts a deployment from exactly one of files, gitSource or deploymentId. It is a preview unless target is production; " +
    "a project's first deployment must be production. QUEUED is not success: poll vercel_get_deployment until READY.",
  risk: "write",
  scopes: ["read-write:deployment", "read-write:project"],
  sufficientScopes: ["read-write:deployment"],
  scopesFor: (args) => [
    "read-write:deployment",
    ...(args.projectSettings || args.keepSettings ? (["read-write:project"] as const) : []),
  ],
  input,
  roles: {
    projectId: "project",
    target: "option",
    projectSettings: "settings",
    files: "files",
    gitSource: "option",
    keepSettings: "settings",
    customEnvironment: "option",
    labels: "option",
    gitMetadata: "option",
    force: "option",
    prebuilt: "option",
    deploymentId: "deployment",
  },
  touches: "deployment",
  creates: "deployment",
  output: () => deployment,
  routes: [getProjectRoute, getDeploymentRoute, listDeploymentsRoute, createDeploymentRoute, uploadFileRoute],
  precheck: precheckFiles,
  prove: ({ projectId, deploymentId }, vercel): Promise<Proof> =>
    deploymentId === undefined
      ? proveProject({ projectId }, vercel)
      : proveDeployment({ projectId, deploymentId }, vercel),
  look: async ({ projectId, target }, vercel) =>
    target === "preview" ? readHistory(vercel, { projectId, limit: 5 }) : undefined,
  async change({ args, project, deployment, seen, vercel }) {
    if (seen) await assertHasHistory(seen, args.projectId, project, vercel);
    const environment = args.customEnvironment && findCustomEnvironment(project, args.customEnvironment);
    const kept =
      args.keepSettings && deployment
        ? settingsOver(args.projectSettings, keptSettings(deployment))
        : undefined;
    const projectSettings = kept ?? args.projectSettings;
    // Vercel saves the settings that it is sent, so a plain preview sends none and gets the current ones.
    // A first deployment must state them, and a redeploy would otherwise reuse the old build's.
    const statesSettings = args.target === "production" || projectSettings || deployment;
    const uploads = await readContent(args, vercel);
    return {
      production: productionReason(args, { project, deployment }),
      resolved: kept && { projectSettings: kept },
      changes: [
        ...settingChanges("settings", settingsOver({}, project), projectSettings),
        ...(deployment ? rebuilding(deployment, settingsOver(projectSettings, project)) : []),
      ],
      uploads,
      request: createDeploymentRoute.with({
        query: {
          // Without forceNew, Vercel answers a redeploy with the old deployment.
          forceNew: deployment || args.force ? "1" : undefined,
          prebuilt: args.prebuilt ? "1" : undefined,
          skipAutoDetectionConfirmation: "1",
        },
        body: {
          name: project.name,
          project: project.id,
          target: args.target === "production" ? args.target : undefined,
          customEnvironmentSlugOrId: environment ? environment.id : undefined,
          projectSettings: statesSettings && settingsOver(projectSettings, project),
          files: args.files && toWireFiles(args.files, uploads),
          gitSource: args.gitSource,
          gitMetadata: args.gitMetadata,
          deploymentId: deployment?.id,
          meta: metaFor(args, vercel.callId),
        },
      }),
    };
  },
  result(answer, { args, project, vercel }) {
    // Our own request made it, so unless the answer names another owner, the caller needs its id and its target most.
    assertOwnDeployment({ ...answer, projectId: answer.projectId ?? project.id }, project, vercel.teamId);
    assertTarget(answer, args, project.id);
    assertInProject(answer.projectId, project, "deployment", { deploymentId: answer.id });
    const made = toDeployment(answer, project.id);
    // Only an answer that shows its meta can tell.
    return { ...made, reused: made.labels !== null && made.callId !== vercel.callId };
  },
});
