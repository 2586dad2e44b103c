import * as z from "zod/mini";
import { notAmong } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { deleted, described, gitRef, identifier, MAX_ID_LENGTH, noted, projectId } from "../fields.ts";
import type { Ownership } from "../operation.ts";
import { defineMutation, defineRead } from "../operation.ts";
import {
  assertAskedFor,
  assertInProject,
  assertInTeam,
  assertOwnDeployment,
  hidingAbsence,
  readDeployment,
  verifyDeployment,
  verifyProject,
} from "../ownership.ts";
import { limit, nextCursor, timeCursor } from "../paging.ts";
import { getProjectRoute } from "../projects/routes.ts";
import { unlessGone } from "../settling.ts";
import {
  type DeploymentAnswer,
  deployment,
  LISTED_STATES,
  toDeployment,
  unlessUnusedPreview,
} from "./answer.ts";
import { readBuildLog } from "./build-log.ts";
import { commitSha, deploymentId, labels } from "./fields.ts";
import { readDeployments } from "./list.ts";
import {
  buildLogRoute,
  cancelDeploymentRoute,
  deleteDeploymentRoute,
  getDeploymentRoute,
  listDeploymentsRoute,
  target,
} from "./routes.ts";

function projectIdOf({ projectId }: DeploymentAnswer): string {
  if (projectId) return projectId;
  throw new VercelGuardError(
    "vercel_project_mismatch",
    "Vercel's answer does not show the deployment's project.",
  );
}

const unknownState = (states: unknown) =>
  String(states)
    .split(",")
    .find((state) => !LISTED_STATES.includes(state));

/** An unknown state would match nothing, and an empty list reads as "there are none". */
export const stateFilter = z.lazy(() =>
  noted(
    z.string().check(
      z.maxLength(MAX_ID_LENGTH, { abort: true }),
      z.refine((states) => unknownState(states) === undefined, {
        abort: true,
        // By its letters, FAILED is nearer to CANCELED.
        error: ({ input }) => notAmong(unknownState(input)?.replace(/fail.*/i, "ERROR"), LISTED_STATES),
      }),
      z.regex(/^[A-Z_]+(,[A-Z_]+)*$/),
    ),
    { examples: LISTED_STATES, "x-type": "StateFilter" },
  ),
);

/** Vercel cannot filter by labels, so each page is filtered after it has arrived. */
export const listDeployments = defineRead({
  name: "vercel_list_deployments",
  title: "List deployments",
  description: "Lists one page of deployments, newest first, of one project or of the whole team.",
  scopes: ["read:deployment"],
  input: () =>
    z.strictObject({
      projectId: described(
        z.optional(identifier),
        "The project's id or name. Required if projects are limited.",
      ),
      state: described(z.optional(stateFilter), "One state, or several with commas."),
      target: z.optional(target),
      branch: z.optional(gitRef),
      sha: described(z.optional(commitSha), "A commit's full hash."),
      since: described(z.optional(z.int().check(z.gte(0))), "Milliseconds since the epoch."),
      until: z.optional(z.int().check(z.gte(0))),
      labels: described(
        z.optional(labels),
        "Only those with all these labels. A page can then be empty and have a nextCursor.",
      ),
      limit,
      cursor: timeCursor,
    }),
  roles: {
    projectId: "project",
    state: "option",
    target: "option",
    branch: "option",
    sha: "option",
    since: "option",
    until: "option",
    labels: "option",
    limit: "option",
    cursor: "option",
  },
  touches: "deployment",
  output: () => z.object({ deployments: z.array(deployment), nextCursor }),
  routes: [getProjectRoute, listDeploymentsRoute],
  verifyOwnership: async ({ projectId }, vercel): Promise<Ownership> =>
    projectId === undefined ? {} : verifyProject({ projectId }, vercel),
  async prefetch({ labels: _labels, ...query }, vercel) {
    if (query.projectId === undefined && vercel.refusal)
      throw vercel.refusal("Give a projectId: only some projects are allowed");
    return readDeployments(query, vercel);
  },
  result: ({ args: { labels = {} }, project, prefetched }) => ({
    deployments: prefetched.rows
      .map((row) => {
        if (project) assertInProject(row.projectId, project, "deployment");
        return toDeployment(row, projectIdOf(row));
      })
      .filter((it) => Object.entries(labels).every(([key, value]) => it.labels?.[key] === value)),
    nextCursor: prefetched.nextCursor,
  }),
});

/**
 * `buildLog` is oldest first, with at most 1,000 characters a line, and without colours, control characters or the
 * client's token. A client with `allow.projects` takes a second round trip if the call has no `projectId`, unless
 * the project is listed by id.
 */
export const getDeployment = defineRead({
  name: "vercel_get_deployment",
  title: "Get a deployment",
  description: "Reads one deployment. Only the readyState READY means that it serves.",
  scopes: ["read:deployment"],
  input: () =>
    z.strictObject({
      deploymentId,
      projectId: described(z.optional(identifier), "The id or name of the project that it must belong to."),
      logLines: described(
        z.optional(z.int().check(z.gte(1), z.lte(1000))),
        "Gives the end of the build log as buildLog, if the host allows it.",
      ),
    }),
  roles: { logLines: "buildLog", projectId: "project", deploymentId: "deployment" },
  touches: "deployment",
  output: () => deployment,
  routes: [getProjectRoute, getDeploymentRoute, buildLogRoute],
  async verifyOwnership({ deploymentId, projectId }, vercel) {
    if (projectId !== undefined) return verifyDeployment({ projectId, deploymentId }, vercel);
    const deployment = await readDeployment(deploymentId, vercel)
      .then((found) => {
        assertInTeam(found.ownerId, vercel.teamId, "deployment");
        return found;
      })
      .catch(hidingAbsence(vercel));
    const project = { id: projectIdOf(deployment), name: null };
    if (vercel.admits(project)) return { deployment, project };
    // Its project may still be allowed by name, and only the project itself has its current one.
    return { deployment, ...(await verifyProject({ projectId: project.id }, vercel)) };
  },
  result: async ({ args: { logLines }, deployment, project, vercel }) => ({
    ...toDeployment(deployment, project.id),
    buildLog: logLines ? await readBuildLog(deployment.id, logLines, vercel) : null,
  }),
});

const ending = ({ url, target }: DeploymentAnswer, aliases?: string[] | null) => [
  { field: "deployment", before: { url, target, aliases }, after: null },
];

export const cancelDeployment = defineMutation({
  name: "vercel_cancel_deployment",
  title: "Cancel a deployment",
  description: "Stops a deployment that is queued or building. Vercel refuses one that has finished.",
  risk: "destructive",
  scopes: ["read-write:deployment"],
  input: () => z.strictObject({ projectId, deploymentId }),
  roles: { projectId: "project", deploymentId: "deployment" },
  touches: "deployment",
  describeAim: () => [],
  output: () => deployment,
  routes: [getProjectRoute, getDeploymentRoute, cancelDeploymentRoute],
  hints: { vercel_request_failed: "The deployment may have finished already." },
  verifyOwnership: verifyDeployment,
  change: ({ deployment }) => ({
    production: unlessUnusedPreview(deployment),
    changes: ending(deployment),
    request: cancelDeploymentRoute.with({ path: { id: deployment.id } }),
  }),
  result(answer, { project, deployment, vercel }) {
    assertOwnDeployment(answer, project, vercel.teamId);
    assertAskedFor(answer.id === deployment.id, "deployment");
    return toDeployment(answer, project.id);
  },
  settle: {
    isRepeatable: true,
    async find({ projectId, deploymentId }, vercel) {
      const found = await vercel.getDeployment({ projectId, deploymentId });
      if (found.readyState === "READY" || found.readyState === "ERROR")
        return { cannotTell: "The build has finished." };
      return found.readyState === "CANCELED" ? { result: found } : undefined;
    },
  },
});

export const deleteDeployment = defineMutation({
  name: "vercel_delete_deployment",
  title: "Delete a deployment",
  description: "Deletes a deployment for good. Every URL that points at it stops working.",
  risk: "destructive",
  scopes: ["read-write:deployment"],
  input: () =>
    z.strictObject({
      projectId,
      deploymentId,
      onlyUnusedPreview: described(
        z.optional(z.boolean()),
        "Refuse unless it is a preview without a domain.",
      ),
    }),
  roles: { projectId: "project", deploymentId: "deployment", onlyUnusedPreview: "option" },
  touches: "deployment",
  describeAim: () => [],
  output: () => z.object({ deleted, deploymentId: z.string() }),
  routes: [getProjectRoute, getDeploymentRoute, deleteDeploymentRoute],
  verifyOwnership: verifyDeployment,
  change({ args, deployment }) {
    const production = unlessUnusedPreview(deployment);
    if (production && args.onlyUnusedPreview)
      throw new VercelGuardError("vercel_conflict", `onlyUnusedPreview is set, and ${production}.`);
    return {
      production,
      changes: ending(deployment, deployment.customAliases),
      request: deleteDeploymentRoute.with({ path: { id: deployment.id } }),
    };
  },
  result(answer, { deployment }) {
    assertAskedFor(answer.uid === deployment.id, "deployment");
    return { deleted: true as const, deploymentId: deployment.id };
  },
  settle: {
    isRepeatable: true,
    async find({ projectId, deploymentId }, vercel) {
      const found = await vercel.getDeployment({ projectId, deploymentId }).catch(unlessGone);
      return found ? undefined : { result: { deleted: true, deploymentId } };
    },
  },
});
