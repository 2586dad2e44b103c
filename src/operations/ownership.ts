import { amend, type ErrorCode, type ErrorDetails, VercelGuardError } from "../core/error.ts";
import type { DeploymentAnswer } from "./deployments/answer.ts";
import { isHost } from "./deployments/fields.ts";
import { getDeploymentRoute } from "./deployments/routes.ts";
import { looksLikeProjectId } from "./fields.ts";
import type { ProjectRef, VercelReads } from "./operation.ts";
import type { ProjectAnswer } from "./projects/answer.ts";
import { getProjectRoute } from "./projects/routes.ts";
import { getTeamRoute } from "./setup-routes.ts";

// No message here quotes the answer: it may describe something of another team's.

export function assertInTeam(ownerId: string | null | undefined, teamId: string, thing: string): void {
  if (ownerId === teamId) return;
  throw new VercelGuardError(
    "vercel_team_mismatch",
    `Vercel's answer does not show that the ${thing} belongs to this team. Check the ${thing}, and that teamId is the team's id (team_…).`,
  );
}

export function assertInProject(
  projectId: string | null | undefined,
  project: { id: string },
  thing: string,
  details?: ErrorDetails,
): void {
  if (projectId === project.id) return;
  throw new VercelGuardError(
    "vercel_project_mismatch",
    `Vercel's answer does not show that the ${thing} belongs to this project. Check both ids.`,
    details,
  );
}

export function assertAskedFor(matches: boolean, thing: string): void {
  if (matches) return;
  throw new VercelGuardError(
    "vercel_project_mismatch",
    `Vercel answered with another ${thing} than the one asked for.`,
  );
}

function assertOwnProject(project: ProjectAnswer, idOrName: string, teamId: string): void {
  assertInTeam(project.accountId, teamId, "project");
  assertAskedFor(project.id === idOrName || project.name === idOrName, "project");
}

export function assertOwnDeployment(deployment: DeploymentAnswer, project: ProjectRef, teamId: string): void {
  assertInProject(deployment.projectId, project, "deployment");
  assertInTeam(deployment.ownerId ?? teamId, teamId, "deployment");
}

/** Whether Vercel itself said so. A proxy's page has the status too, but not the code in Vercel's error body. */
export const isVercelsNotFound = (error: unknown): error is VercelGuardError =>
  error instanceof VercelGuardError && error.code === "vercel_not_found" && error.providerCode !== undefined;

/** Whether Vercel itself said that the thing does not exist, or is not for this token to see. */
export const isWithheld = (error: unknown): boolean =>
  error instanceof VercelGuardError &&
  ["vercel_not_found", "vercel_forbidden"].includes(error.code) &&
  error.providerCode !== undefined;

const ABSENT: readonly ErrorCode[] = [
  "vercel_not_found",
  "vercel_forbidden",
  "vercel_team_mismatch",
  "vercel_project_mismatch",
];

const showsAbsence = (error: unknown) => error instanceof VercelGuardError && ABSENT.includes(error.code);

/**
 * For a failed read. Outside a caller's limit, what does not exist is refused just like what does,
 * or the difference would tell which hidden projects there are.
 */
export const hidingAbsence =
  ({ admits, refusal }: VercelReads, idOrName?: string) =>
  (error: unknown): never => {
    const isListed = idOrName !== undefined && admits({ id: idOrName, name: idOrName });
    throw refusal && !isListed && showsAbsence(error) ? refusal() : error;
  };

export async function verifyProject({ projectId }: { projectId: string }, vercel: VercelReads) {
  try {
    const project = await vercel.read(getProjectRoute.with({ path: { idOrName: projectId } }));
    assertOwnProject(project, projectId, vercel.teamId);
    // Here already, so that no other read's failure can show that this project exists.
    if (vercel.refusal && !vercel.admits(project)) throw vercel.refusal();
    return { project };
  } catch (error) {
    return hidingAbsence(vercel, projectId)(error);
  }
}

/**
 * For a failed read of a project. A token for one project is told that no other exists, and may not read the team,
 * so that read tells the two apart. A name that is free proves no deletion, and is not worth the request.
 */
export const provingProjectAbsent =
  (projectId: string, vercel: VercelReads) =>
  async (error: unknown): Promise<never> => {
    if (!isVercelsNotFound(error) || !looksLikeProjectId(projectId)) throw error;
    const { teamId } = vercel;
    const team = await vercel.read(getTeamRoute.with({ path: { teamId } })).catch(() => undefined);
    throw team?.id === teamId ? amend(error, { absentFrom: teamId }) : error;
  };

/** Reads a deployment, and proves nothing about its owner. A host may be any alias of it. */
export async function readDeployment(idOrUrl: string, vercel: VercelReads): Promise<DeploymentAnswer> {
  const deployment = await vercel.read(getDeploymentRoute.with({ path: { idOrUrl } }));
  assertAskedFor(isHost(idOrUrl) || deployment.id === idOrUrl, "deployment");
  return deployment;
}

export async function verifyDeployment(
  args: { projectId: string; deploymentId: string },
  vercel: VercelReads,
) {
  const verifying = verifyProject(args, vercel);
  const reading = readDeployment(args.deploymentId, vercel);
  reading.catch(() => {});
  const { project } = await verifying;
  try {
    const deployment = await reading;
    assertOwnDeployment(deployment, project, vercel.teamId);
    return { project, deployment };
  } catch (error) {
    if (vercel.refusal && mustPassForAbsent(error, args.deploymentId)) {
      throw new VercelGuardError(
        "vercel_not_found",
        "Vercel shows no such deployment in this project. Check both.",
        { absentFrom: project.id },
      );
    }
    throw isVercelsNotFound(error) ? amend(error, { absentFrom: project.id }) : error;
  }
}

/**
 * Under a project limit, another project's deployment must not differ from none, since a host gives away its
 * project's name. A proxy's answer tells of neither, and neither does a refusal for an id, which nobody can guess.
 */
function mustPassForAbsent(error: unknown, idOrUrl: string): boolean {
  if (!(error instanceof VercelGuardError) || !showsAbsence(error)) return false;
  if (error.status === undefined) return true;
  return error.code === "vercel_forbidden" ? isHost(idOrUrl) : isVercelsNotFound(error);
}
