import type { RouteFacts } from "../transport/route.ts";
import { createDeployment } from "./deployments/create.ts";
import {
  cancelDeployment,
  deleteDeployment,
  getDeployment,
  listDeployments,
} from "./deployments/operations.ts";
import { addDomain, listDomains, removeDomain, verifyDomain } from "./domains/operations.ts";
import { deleteVariable } from "./environment/delete.ts";
import { listVariables } from "./environment/list.ts";
import { upsertVariable } from "./environment/upsert.ts";
import type { Operation } from "./operation.ts";
import {
  createProject,
  deleteProject,
  getProject,
  listProjects,
  updateProject,
} from "./projects/operations.ts";
import { getTeamRoute, listTeamsRoute } from "./setup-routes.ts";

/** The allowlist. */
export const operations: readonly Operation[] = [
  listProjects,
  getProject,
  createProject,
  updateProject,
  deleteProject,
  listDeployments,
  getDeployment,
  createDeployment,
  cancelDeployment,
  deleteDeployment,
  listVariables,
  upsertVariable,
  deleteVariable,
  listDomains,
  addDomain,
  verifyDomain,
  removeDomain,
];

/** Every route that this library can call on behalf of a team. */
export const allRoutes = (): RouteFacts[] => [
  ...new Set([...operations.flatMap(({ routes }) => routes), getTeamRoute, listTeamsRoute]),
];
