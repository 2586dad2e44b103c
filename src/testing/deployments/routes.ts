import { environmentAnswer, knownProject, ownProject } from "../projects/store.ts";
import type { Call } from "../server/call.ts";
import { page } from "../server/fields.ts";
import { badRequest, Refusal } from "../server/refusal.ts";
import { type Handlers, ok } from "../server/route.ts";
import { type Deployment, secret } from "../state.ts";
import { createDeployment } from "./create.ts";
import {
  advanceBuild,
  aliasesOf,
  anyDeployment,
  automaticAliasesOf,
  isRunning,
  logOf,
  ownDeployment,
  ownsDeployment,
  setDeploymentState,
} from "./store.ts";

export const deploymentHandlers = {
  getDeployments(call) {
    const { projectId, state, target, branch, sha } = call.query;
    const project = projectId === undefined ? undefined : ownProject(call, projectId);
    const states = state?.split(",");
    const deployments = [...call.state.deployments.values()].filter(
      (deployment) =>
        (project ? deployment.projectId === project.id : ownsDeployment(call, deployment)) &&
        (!states || states.includes(deployment.readyState)) &&
        (!target || deployment.target === target) &&
        (!branch || commitField(deployment, "Ref") === branch) &&
        (!sha || commitField(deployment, "Sha") === sha),
    );
    const { rows, pagination } = page(deployments, (deployment) => deployment.createdAt, call.query);
    return ok({ deployments: rows.map((deployment) => listRow(call, deployment)), pagination });
  },

  getDeployment(call, idOrHost) {
    const deployment = anyDeployment(call.state, idOrHost);
    if (!ownsDeployment(call, deployment)) return ok(reducedAnswer(call, deployment));
    advanceBuild(call.state, deployment);
    return ok(ownerAnswer(call, deployment));
  },

  createDeployment: (call) => ok(ownerAnswer(call, createDeployment(call))),

  async uploadFile({ state, team, body, headers }) {
    if (!(body instanceof Uint8Array)) throw badRequest("the body should be application/octet-stream");
    if (headers["content-length"] !== String(body.length))
      throw badRequest("Content-Length should be the file's size");
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-1", body));
    const sha = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (sha !== (headers["x-vercel-digest"] ?? headers["x-now-digest"]))
      throw new Refusal(400, "invalid_digest", "The digest is not that of the body.");
    state.uploads.set(`${team.id}/${sha}`, body);
    return ok({});
  },

  getDeploymentEvents(call, idOrHost) {
    const deployment = ownDeployment(call, idOrHost);
    const { id: deploymentId, createdAt } = deployment;
    // Rows come in two shapes, and several can share a millisecond.
    const rows = logOf(deployment).map((text, index) => {
      const created = createdAt + Math.floor(index / 3);
      const row = {
        deploymentId,
        id: `${index}`,
        serial: `${index}`,
        date: created,
        text,
        info: { type: "build", name: "bld" },
      };
      return { type: "stdout", created, ...(index % 2 ? { payload: row } : row) };
    });
    if (call.query.direction === "backward") rows.reverse();
    return ok(rows.slice(0, Number(call.query.limit ?? 100)));
  },

  cancelDeployment(call, id) {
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
  },

  deleteDeployment(call, id) {
    const deployment = ownDeployment(call, call.query.url ?? id);
    call.state.deployments.delete(deployment.id);
    return ok({ uid: deployment.id, state: "DELETED" });
  },
} satisfies Partial<Handlers>;

const commitField = ({ meta, gitSource }: Deployment, field: "Ref" | "Sha") =>
  gitSource?.[field.toLowerCase()] ?? meta[`githubCommit${field}`] ?? meta[`gitCommit${field}`];

function commonFields({ state }: Call, deployment: Deployment) {
  const { url, readyState, createdAt, environment, details, gitSource } = deployment;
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
    aliasError: details?.aliasError,
    readySubstate: details?.readySubstate,
    checksConclusion: details?.checksConclusion,
    checksState: details?.checksState,
    checks: details?.aliasCheck && {
      "deployment-alias": { state: details.aliasCheck, startedAt: createdAt },
    },
    creator: { uid: secret("creator-id"), username: "deployer" },
    meta: {
      githubCommitAuthorEmail: secret("deployment-meta"),
      ...(gitSource && { githubCommitRef: gitSource.ref, githubCommitSha: gitSource.sha }),
      ...deployment.meta,
    },
  };
}

function inspectorUrl({ state, team }: Call, { id, projectId }: Deployment): string {
  return `https://vercel.com/${team.slug}/${knownProject(state, projectId).name}/${id.replace("dpl_", "")}`;
}

/** What anyone may read: nothing in it says whose deployment it is. */
function reducedAnswer(call: Call, deployment: Deployment) {
  return {
    id: deployment.id,
    ...commonFields(call, deployment),
    status: deployment.readyState,
    // A failed build says why in `errorMessage`, which lists lack. `readyStateReason` is for the other endings.
    ...(deployment.readyState === "ERROR"
      ? { errorMessage: deployment.reason, errorStep: deployment.errorStep }
      : { readyStateReason: deployment.reason }),
    aliasAssigned: deployment.aliasAssigned,
    alias: aliasesOf(call.state, deployment),
    automaticAliases: automaticAliasesOf(deployment),
    gitSource: deployment.gitSource,
    bootedAt: deployment.createdAt,
    buildSkipped: false,
    public: false,
    regions: deployment.regions,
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
    // The contract has no `rootDirectory` here.
    projectSettings: { ...deployment.settings, rootDirectory: undefined },
    build: { env: Object.keys(deployment.variables.build) },
    env: Object.keys(deployment.variables.runtime),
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
