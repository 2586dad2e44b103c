import { VercelGuardError } from "../../core/error.ts";
import { defineMutation, type ProductionReason } from "../operation.ts";
import { assertInProject, assertOwnDeployment, verifyDeployment, verifyProject } from "../ownership.ts";
import { findCustomEnvironment, type ProjectAnswer } from "../projects/answer.ts";
import { type Settings, settingChanges, settingsOver } from "../projects/fields.ts";
import { getProjectRoute } from "../projects/routes.ts";
import { describeNewDeployment } from "./aim.ts";
import {
  commitOf,
  type DeploymentAnswer,
  deployment,
  settingsOf,
  toDeployment,
  unlessPreview,
} from "./answer.ts";
import { readContent } from "./create-content.ts";
import { type CreateArgs, createInput } from "./create-input.ts";
import { buildRecordOf, metaFor } from "./create-meta.ts";
import { askedSettings, completeSettings, overridesOf, savesSettings } from "./create-settings.ts";
import { environmentTracking, unlessOrdinaryBranch, unlessPreviewBranch } from "./fields.ts";
import { precheckFiles, toWireFiles } from "./files.ts";
import { findCreated } from "./find-created.ts";
import { hasHistory } from "./history.ts";
import { readDeployments } from "./list.ts";
import { plainDirectory } from "./paths.ts";
import {
  createDeploymentRoute,
  getDeploymentRoute,
  listDeploymentsRoute,
  uploadFileRoute,
} from "./routes.ts";
import { toWireVariables, withoutVariables } from "./variables.ts";
import { toRequestKeys } from "./vercel-json.ts";

interface Proof {
  project: ProjectAnswer;
  deployment?: DeploymentAnswer;
}

/** A rebuild keeps its branch, which may have been given an environment since. */
const branchOf = ({ gitSource, gitMetadata }: CreateArgs, { deployment }: Proof) =>
  deployment ? commitOf(deployment)?.ref : (gitSource?.ref ?? gitMetadata?.commitRef);

function productionReason(args: CreateArgs, proof: Proof): ProductionReason {
  const { project, deployment } = proof;
  if (args.target !== "preview") return "its target is production";
  if (args.customEnvironment) return "it is for a custom environment";
  if (savesSettings(args)) return "Vercel saves projectSettings for production builds too";
  if (args.gitSource) return unlessPreviewBranch(args.gitSource, project);
  const branch = branchOf(args, proof);
  return (
    (deployment && unlessPreview(deployment)) || (branch ? unlessOrdinaryBranch(branch, project) : false)
  );
}

/** Refuses a preview that Vercel would send elsewhere. */
function assertStaysPreview(args: CreateArgs, proof: Proof, isFirst: boolean): void {
  if (isFirst)
    throw new VercelGuardError(
      "vercel_preview_requires_existing_deployment",
      "The project has no deployment yet, and Vercel would make this first one production. Deploy to production once, then previews work.",
    );
  const branch = branchOf(args, proof);
  const environment = branch && !args.customEnvironment && environmentTracking(branch, proof.project);
  if (environment)
    throw new VercelGuardError(
      "vercel_not_allowed",
      `The custom environment ${environment.slug} tracks the branch ${branch}, so Vercel would deploy there and make no preview. Name that environment, or deploy without the branch.`,
    );
}

/** Whether a rebuild inherits them is not known. Either way it would be wrong, so they must be given again. */
function assertVariablesRestated({ variables = {} }: CreateArgs, keys: readonly string[]): void {
  const missing = keys.filter((key) => !Object.hasOwn(variables, key));
  if (missing.length === 0) return;
  throw new VercelGuardError(
    "vercel_arguments_invalid",
    `That deployment had variables of its own. Give each again in variables: ${missing.join(", ")}.`,
  );
}

function rebuilding(deployment: DeploymentAnswer, sent: Settings | undefined) {
  const { url, target, createdAt } = deployment;
  const source = { url, target, createdAt, commit: commitOf(deployment) };
  return [
    { field: "source", before: source, after: source },
    ...settingChanges("rebuild", settingsOf(deployment), sent),
  ];
}

function assertTarget(
  { id, target, customEnvironment }: DeploymentAnswer,
  args: CreateArgs,
  projectId: string,
) {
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
 * - Every call builds anew, with the build cache unless `force` is set.
 * - Vercel saves the settings that a deployment states, so only those of `projectSettings` are sent. A first
 *   deployment and a rebuild also state the project's current ones, except those that `vercel.json` has.
 * - `keepSettings` cannot keep `rootDirectory`, since Vercel does not show a deployment's. That one stays the
 *   project's.
 * - The `vercel.json` among the files, in the project's `rootDirectory` or else at the top, goes into the request as
 *   it does from Vercel's CLI. Keys that say where a deployment goes or who may see it, such as `alias`, `name` and
 *   `public`, reach neither the request nor the uploaded copy. An unknown key is refused, and so is a `vercel.ts` or
 *   `vercel.toml`. A file `.vercel/vercel.json` takes its place, and is not uploaded.
 * - `.env` files, `.git`, `.vercel` and credential files are refused, by the rules of `readDeploymentFiles`.
 * - `variables` win over the project's and those of `vercel.json`. Hooks, plans and the audit get their keys alone. A
 *   rebuild of such a deployment must give them again.
 * - A preview of a branch that a custom environment tracks is refused, since Vercel would deploy it there.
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
  scopesFor: (args) =>
    savesSettings(args) ? ["read-write:deployment", "read-write:project"] : ["read-write:deployment"],
  input: createInput,
  roles: {
    projectId: "project",
    target: "option",
    projectSettings: "settings",
    saveSettings: "option",
    files: "files",
    variables: "secretsByKey",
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
  describeAim: describeNewDeployment,
  fillsIn: { keepSettings: "projectSettings" },
  creates: "deployment",
  settle: { isRepeatable: false, find: findCreated },
  output: () => deployment,
  routes: [getProjectRoute, getDeploymentRoute, listDeploymentsRoute, createDeploymentRoute, uploadFileRoute],
  precheck: precheckFiles,
  verifyOwnership: ({ projectId, deploymentId }, vercel): Promise<Proof> =>
    deploymentId === undefined
      ? verifyProject({ projectId }, vercel)
      : verifyDeployment({ projectId, deploymentId }, vercel),
  prefetch: ({ projectId }, vercel) => readDeployments({ projectId, limit: 5 }, vercel),
  async change({ args, project, deployment, prefetched, vercel }) {
    const earlier = deployment && buildRecordOf(deployment);
    const asked = askedSettings(args, deployment, earlier?.overrides ?? []);
    const isFirst = !(await hasHistory(prefetched, args.projectId, project, vercel));
    if (args.target === "preview") assertStaysPreview(args, { project, deployment }, isFirst);
    if (earlier) assertVariablesRestated(args, earlier.variables);
    const environment = args.customEnvironment && findCustomEnvironment(project, args.customEnvironment);

    const inEffect = settingsOver(asked, project);
    const { files, config, uploads } = await readContent(
      args,
      plainDirectory(inEffect.rootDirectory),
      vercel,
    );
    const overrides = earlier?.overrides ?? overridesOf(config, asked);
    const projectSettings = isFirst || deployment ? completeSettings(asked, project, overrides) : asked;
    return {
      production: productionReason(args, { project, deployment }),
      resolved: args.keepSettings ? { projectSettings: asked } : undefined,
      changes: [
        ...settingChanges("settings", settingsOver({}, project), asked),
        ...(deployment ? rebuilding(deployment, projectSettings) : []),
      ],
      uploads,
      request: createDeploymentRoute.with({
        query: {
          // Without forceNew, Vercel answers with an earlier deployment of the same source, and changes nothing.
          forceNew: "1",
          withCache: args.force ? undefined : "1",
          prebuilt: args.prebuilt ? "1" : undefined,
          skipAutoDetectionConfirmation: "1",
        },
        body: {
          ...toRequestKeys(config),
          ...toWireVariables(args.variables, config),
          name: project.name,
          project: project.id,
          target: args.target === "production" ? args.target : undefined,
          customEnvironmentSlugOrId: environment ? environment.id : undefined,
          projectSettings,
          files: files && toWireFiles(files, uploads),
          gitSource: args.gitSource,
          gitMetadata: args.gitMetadata,
          deploymentId: deployment?.id,
          meta: metaFor(args, vercel.callId, { variables: Object.keys(args.variables ?? {}), overrides }),
        },
      }),
    };
  },
  result(answer, { args, project, deployment, vercel }) {
    // Our own request made it, so unless the answer names another owner, the caller needs its id and its target most.
    assertOwnDeployment({ ...answer, projectId: answer.projectId ?? project.id }, project, vercel.teamId);
    assertTarget(answer, args, project.id);
    assertInProject(answer.projectId, project, "deployment", { deploymentId: answer.id });
    const made = toDeployment(answer, project.id);
    // A rebuild may show the callId that it inherited.
    const isEarlier = deployment ? made.id === deployment.id : made.callId && made.callId !== vercel.callId;
    if (isEarlier)
      throw new VercelGuardError(
        "vercel_invalid_response",
        `Vercel answered with the earlier deployment ${made.id}, though a new build was asked for.`,
        { outcome: "unknown" },
      );
    return withoutVariables(made, args.variables);
  },
});
