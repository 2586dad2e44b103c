import * as z from "zod/mini";
import { VercelGuardError } from "../../transport/error.ts";
import { described, exactlyOneOf, projectId } from "../fields.ts";
import type { ProductionReason, VercelReads } from "../operation.ts";
import { defineMutation } from "../operation.ts";
import { assertInProject, assertOwnDeployment, proveDeployment, proveProject } from "../ownership.ts";
import type { LinkedProjectAnswer, ProjectAnswer } from "../projects/answer.ts";
import { type Settings, settings } from "../projects/fields.ts";
import { getProjectRoute } from "../projects/routes.ts";
import { type DeploymentAnswer, deployment, toDeployment, unlessPreview } from "./answer.ts";
import { deploymentId, gitSource, unlessOrdinaryBranch, unlessPreviewBranch } from "./fields.ts";
import { files, precheckFiles, textOf, toWireFiles } from "./files.ts";
import { createDeploymentRoute, getDeploymentRoute, listDeploymentsRoute, target } from "./routes.ts";

// Failed and cancelled deployments count as history. Nothing says that one in any other state does.
const HISTORY = new Set<unknown>(["QUEUED", "INITIALIZING", "BUILDING", "READY", "ERROR", "CANCELED"]);

const input = () =>
  exactlyOneOf(
    ["files", "gitSource", "deploymentId"],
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
    }),
  );

interface Proof {
  project: LinkedProjectAnswer;
  deployment?: DeploymentAnswer;
}

const readHistory = (vercel: VercelReads, query: { projectId: string; limit: number; until?: number }) =>
  vercel.read(listDeploymentsRoute.with({ query }));

type HistoryPage = Awaited<ReturnType<typeof readHistory>>;

function showsHistory({ deployments }: HistoryPage, project: ProjectAnswer): boolean {
  for (const row of deployments) assertInProject(row.projectId, project, "deployment");
  return deployments.some(({ readyState }) => HISTORY.has(readyState));
}

/**
 * Vercel makes a project's first deployment production, whatever was asked. The states are judged here,
 * since not every server that speaks this API filters by several.
 */
async function assertHasHistory(
  newest: HistoryPage,
  askedFor: string,
  project: ProjectAnswer,
  vercel: VercelReads,
) {
  // Vercel's emulator finds no deployment by a project's name, so an empty list by name proves nothing.
  const mustAskById = newest.deployments.length === 0 && askedFor !== project.id;
  const query = { projectId: project.id, limit: 100 };
  let page = mustAskById ? await readHistory(vercel, query) : newest;
  let until = Number.POSITIVE_INFINITY;
  while (!showsHistory(page, project)) {
    const next = page.pagination?.next;
    if (!next || next >= until) {
      throw new VercelGuardError(
        "vercel_preview_requires_existing_deployment",
        "The project has no deployment yet, and Vercel would make this first one production. Deploy to production once, then previews work.",
      );
    }
    until = next;
    page = await readHistory(vercel, { ...query, until });
  }
}

function productionReason(
  args: z.output<ReturnType<typeof input>>,
  { project, deployment }: Proof,
): ProductionReason {
  if (args.target !== "preview") return "its target is production";
  if (args.projectSettings) return "Vercel saves projectSettings for production builds too";
  if (args.gitSource) return unlessPreviewBranch(args.gitSource, project);
  if (!deployment) return false;
  // A rebuild keeps its branch, which may have been given an environment since.
  const ref = deployment.gitSource?.ref;
  return unlessPreview(deployment) || (ref ? unlessOrdinaryBranch(ref, project) : false);
}

/** A deployment is published, and its build can read all that it holds. */
function assertFreeOfToken(
  { files = [], projectSettings = {} }: z.output<ReturnType<typeof input>>,
  vercel: VercelReads,
): void {
  const [setting] =
    Object.entries(projectSettings).find(([, value]) => value && vercel.holdsToken(value)) ?? [];
  const file = files.find((it) => vercel.holdsToken(it.file) || vercel.holdsToken(textOf(it)));
  if (!setting && !file) return;
  throw new VercelGuardError(
    "vercel_not_allowed",
    `${file ? `The file ${JSON.stringify(file.file)}` : `The setting ${setting}`} holds the Vercel token that this call is made with. Take the token out, or leave the ${file ? "file" : "setting"} out.`,
  );
}

/** A first deployment must state its settings, and a redeploy would otherwise reuse the old build's. */
function withCurrentSettings(given: Settings = {}, project: ProjectAnswer): Settings {
  const pick = (key: Exclude<keyof Settings, "nodeVersion">) =>
    given[key] === undefined ? project[key] : given[key];
  return {
    framework: pick("framework"),
    buildCommand: pick("buildCommand"),
    installCommand: pick("installCommand"),
    devCommand: pick("devCommand"),
    outputDirectory: pick("outputDirectory"),
    rootDirectory: pick("rootDirectory"),
    nodeVersion: given.nodeVersion ?? project.nodeVersion ?? undefined,
  };
}

function assertTarget(
  { id, target }: DeploymentAnswer,
  requestedTarget: "preview" | "production",
  projectId: string,
) {
  if (target === requestedTarget) return;
  const made =
    target === "production" || target === "preview" ? `is ${target}` : "has a target that we do not know";
  throw new VercelGuardError(
    "vercel_deployment_target_mismatch",
    `A ${requestedTarget} deployment was asked for, but the one that Vercel made ${made}. It was left as it is.`,
    { deploymentId: id, receipt: { reconciliationRequired: true, id, projectId, requestedTarget, target } },
  );
}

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
    ...(args.projectSettings ? (["read-write:project"] as const) : []),
  ],
  input,
  roles: {
    projectId: "project",
    target: "option",
    projectSettings: "settings",
    files: "files",
    gitSource: "option",
    deploymentId: "deployment",
  },
  touches: "deployment",
  creates: "deployment",
  output: () => deployment,
  routes: [getProjectRoute, getDeploymentRoute, listDeploymentsRoute, createDeploymentRoute],
  precheck: precheckFiles,
  prove: ({ projectId, deploymentId }, vercel): Promise<Proof> =>
    deploymentId === undefined
      ? proveProject({ projectId }, vercel)
      : proveDeployment({ projectId, deploymentId }, vercel),
  look: async ({ projectId, target }, vercel) =>
    target === "preview" ? readHistory(vercel, { projectId, limit: 5 }) : undefined,
  async change({ args, project, deployment, seen, vercel }) {
    assertFreeOfToken(args, vercel);
    if (seen) await assertHasHistory(seen, args.projectId, project, vercel);
    // Vercel saves the settings that it is sent, so a plain preview sends none and gets the current ones.
    const statesSettings = args.target === "production" || args.projectSettings || deployment;
    return {
      production: productionReason(args, { project, deployment }),
      request: createDeploymentRoute.with({
        // Without forceNew, Vercel answers a redeploy with the old deployment.
        query: { forceNew: deployment && "1", skipAutoDetectionConfirmation: "1" },
        body: {
          name: project.name,
          project: project.id,
          target: args.target === "production" ? args.target : undefined,
          projectSettings: statesSettings && withCurrentSettings(args.projectSettings, project),
          files: args.files && toWireFiles(args.files),
          gitSource: args.gitSource,
          deploymentId: deployment?.id,
        },
      }),
    };
  },
  result(answer, { args, project, vercel }) {
    // Our own request made it, so unless the answer names another owner, the caller needs its id and its target most.
    assertOwnDeployment({ ...answer, projectId: answer.projectId ?? project.id }, project, vercel.teamId);
    assertTarget(answer, args.target, project.id);
    assertInProject(answer.projectId, project, "deployment", { deploymentId: answer.id });
    return toDeployment(answer, project.id);
  },
});
