import { environmentAnswer, knownProject, ownProject, settingsOf } from "../projects/store.ts";
import { page } from "../server/fields.ts";
import { Refusal } from "../server/refusal.ts";
import { type Call, contractRoute, ok } from "../server/route.ts";
import { type Deployment, secret } from "../state.ts";
import { createDeployment } from "./create.ts";
import {
  advanceBuild,
  anyDeployment,
  isRunning,
  ownDeployment,
  ownsDeployment,
  setDeploymentState,
} from "./store.ts";

export const deploymentRoutes = [
  contractRoute("getDeployments", (call) => {
    const { projectId, state, target } = call.query;
    const project = projectId === undefined ? undefined : ownProject(call, projectId);
    const states = state?.split(",");
    const deployments = [...call.state.deployments.values()].filter(
      (deployment) =>
        (project ? deployment.projectId === project.id : ownsDeployment(call, deployment)) &&
        (!states || states.includes(deployment.readyState)) &&
        (!target || deployment.target === target),
    );
    const { rows, pagination } = page(deployments, (deployment) => deployment.createdAt, call.query);
    return ok({ deployments: rows.map((deployment) => listRow(call, deployment)), pagination });
  }),

  contractRoute("getDeployment", (call, idOrHost) => {
    const deployment = anyDeployment(call.state, idOrHost);
    if (!ownsDeployment(call, deployment)) return ok(reducedAnswer(call, deployment));
    advanceBuild(call.state, deployment);
    return ok(ownerAnswer(call, deployment));
  }),

  contractRoute("createDeployment", (call) => ok(ownerAnswer(call, createDeployment(call)))),

  contractRoute("cancelDeployment", (call, id) => {
    const deployment = ownDeployment(call, id);
    if (!isRunning(deployment)) {
      throw new Refusal(
        400,
        "deployment_not_canceled",
        `The deployment is already ${deployment.readyState}.`,
      );
    }
    setDeploymentState(call.state, deployment.id, "CANCELED", {});
    return ok(ownerAnswer(call, deployment));
  }),

  contractRoute("deleteDeployment", (call, id) => {
    const deployment = ownDeployment(call, call.query.url ?? id);
    call.state.deployments.delete(deployment.id);
    return ok({ uid: deployment.id, state: "DELETED" });
  }),
];

function commonFields({ state }: Call, deployment: Deployment) {
  const { url, readyState, createdAt, environment } = deployment;
  const project = knownProject(state, deployment.projectId);
  return {
    name: project.name,
    customEnvironment: environment && environmentAnswer(project, environment),
    url,
    readyState,
    target: deployment.target === "preview" ? null : deployment.target,
    type: "LAMBDAS",
    createdAt,
    buildingAt: createdAt,
    ready: deployment.readyAt,
    errorCode: deployment.errorCode,
    creator: { uid: secret("creator-id"), username: secret("creator-name") },
    meta: { githubCommitMessage: secret("deployment-meta") },
  };
}

function inspectorUrl({ state, team }: Call, { id, projectId }: Deployment): string {
  return `https://vercel.com/${team.slug}/${knownProject(state, projectId).name}/${id.replace("dpl_", "")}`;
}

/** What anyone may read: nothing in it says whose deployment it is. */
function reducedAnswer(call: Call, deployment: Deployment) {
  const automaticAliases = deployment.aliasAssigned ? [`alias-${deployment.url}`] : [];
  return {
    id: deployment.id,
    ...commonFields(call, deployment),
    status: deployment.readyState,
    // A failed build says why in `errorMessage`, which lists lack. `readyStateReason` is for the other endings.
    ...(deployment.readyState === "ERROR"
      ? { errorMessage: deployment.reason, errorStep: deployment.errorStep }
      : { readyStateReason: deployment.reason }),
    aliasAssigned: deployment.aliasAssigned,
    alias: [...automaticAliases, ...(deployment.customAliases ?? [])],
    automaticAliases,
    gitSource: deployment.gitSource,
    bootedAt: deployment.createdAt,
    buildSkipped: false,
    public: false,
    regions: ["iad1"],
    version: 2,
  };
}

function ownerAnswer(call: Call, deployment: Deployment) {
  const { team } = call;
  const project = knownProject(call.state, deployment.projectId);
  return {
    ...reducedAnswer(call, deployment),
    projectId: project.id,
    ownerId: team.id,
    inspectorUrl: inspectorUrl(call, deployment),
    projectSettings: settingsOf(project),
    build: { env: [] },
    env: [],
    routes: null,
    plan: "pro",
    createdIn: "iad1",
    isInConcurrentBuildsQueue: false,
    isInSystemBuildsQueue: false,
    oidcTokenClaims: {
      iss: `https://oidc.vercel.com/${team.slug}`,
      aud: `https://vercel.com/${team.slug}`,
      sub: secret("oidc-subject"),
      scope: secret("oidc-scope"),
      owner: team.slug,
      owner_id: team.id,
      project: project.name,
      project_id: project.id,
      environment: deployment.target,
    },
  };
}

function listRow(call: Call, deployment: Deployment) {
  return {
    uid: deployment.id,
    ...commonFields(call, deployment),
    projectId: deployment.projectId,
    state: deployment.readyState,
    created: deployment.createdAt,
    inspectorUrl: inspectorUrl(call, deployment),
    aliasAssigned: deployment.aliasAssigned ? (deployment.readyAt ?? deployment.createdAt) : null,
  };
}
