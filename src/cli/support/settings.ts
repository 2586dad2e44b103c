import { Option } from "commander";
import { createClient } from "../../client/create-client.ts";
import { listTeams } from "../../client/probe.ts";
import type { Call, Client, ClientOptions } from "../../client/types.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { setting } from "../../mcp/credentials.ts";
import { isVercelsNotFound } from "../../operations/ownership.ts";
import { cleanToken } from "../../transport/token.ts";
import { createTransport } from "../../transport/transport.ts";
import { usageError } from "./exit.ts";
import { asTeamId, type Link, readLink } from "./link.ts";
import { oneLine } from "./terminal.ts";

export { setting };

const unset = (message: string) => new VercelGuardError("vercel_config_invalid", message);

function readToken(): string {
  const token = setting("VERCEL_TOKEN");
  if (!token) throw unset("Set VERCEL_TOKEN to a token from https://vercel.com/account/tokens.");
  return cleanToken(token);
}

export const readBaseUrl = () => setting("VERCEL_GUARD_API_URL");

export interface Lookup {
  /** Folders to look in for a link, before the current one. */
  folders?: readonly string[];
  /** The project that the user named. In a linked repository, its entry says which team it is in. */
  project?: string | undefined;
  signal?: AbortSignal;
}

async function findOnlyTeam(signal: AbortSignal | undefined): Promise<string> {
  const setup = { token: readToken(), transport: createTransport({ baseUrl: readBaseUrl() }) };
  const { teams, more } = await listTeams(setup, { signal }).catch((error: unknown) => {
    // A token that is scoped to a project may not list teams.
    if (error instanceof VercelGuardError && error.code === "vercel_forbidden")
      return { teams: [], more: false };
    throw error;
  });
  const [first, second] = teams;
  if (!first) throw unset("Set VERCEL_TEAM_ID to the team's id (team_…): the token shows no team.");
  if (!second && !more) return first.id;
  const choices = teams.map(({ id, slug }) => `\n  ${oneLine(`${id}  ${slug ?? ""}`)}`).join("");
  throw unset(
    `The token sees several teams. Set VERCEL_TEAM_ID to one of them:${choices}${more ? "\n  …" : ""}`,
  );
}

export async function findTeam({ folders, project, signal }: Lookup = {}): Promise<string> {
  const teamId = setting("VERCEL_TEAM_ID");
  if (teamId) return teamId;
  const orgId = setting("VERCEL_ORG_ID");
  if (orgId) return asTeamId(orgId, "VERCEL_ORG_ID");
  const link = await readLink(folders, project ?? setting("VERCEL_PROJECT_ID"));
  return link?.orgId ? asTeamId(link.orgId, `The orgId in ${link.path}`) : findOnlyTeam(signal);
}

type ProjectChoice = Omit<Link, "path" | "orgId">;

export async function lookUpProject(flag: string | undefined, { folders }: Lookup): Promise<ProjectChoice> {
  // An empty flag is an unset shell variable, and must not fall back to another project.
  const projectId = flag ?? setting("VERCEL_PROJECT_ID");
  return projectId === undefined ? ((await readLink(folders)) ?? {}) : { projectId };
}

export async function findProject(lookup: Lookup = {}): Promise<string | undefined> {
  const { projectId, doubt } = await lookUpProject(undefined, lookup);
  if (doubt) throw usageError(doubt);
  return projectId;
}

/** A client from the user's settings. */
export async function connect(
  lookup: Lookup = {},
  options: Pick<ClientOptions, "authorize" | "buildLogs"> = {},
): Promise<Client> {
  return createClient({
    token: readToken(),
    teamId: await findTeam(lookup),
    baseUrl: readBaseUrl(),
    ...options,
  });
}

export const projectOption = () =>
  new Option("--project <project>", "its id or name (default: VERCEL_PROJECT_ID, else the link in .vercel)");

export function requireProject({ projectId, doubt }: ProjectChoice): string {
  if (projectId) return projectId;
  throw usageError(
    doubt ?? "Name the project with --project, set VERCEL_PROJECT_ID, or link the folder with `vercel link`.",
  );
}

export const chooseProject = async (flag: string | undefined, lookup: Lookup = {}): Promise<string> =>
  requireProject(await lookUpProject(flag, lookup));

/** Throws the failure of a call that names only a project. If that was not found, it says which. */
export function explainProject(error: unknown, projectId: string): never {
  if (!isVercelsNotFound(error)) throw error;
  throw amend(error, {
    message: `The team has no project ${projectId}. Check the id or name, and the team.`,
  });
}

/** Takes a real call up to the point where it would send, and gives what it would touch. */
export async function dryRunCall(
  start: (vercel: Client) => Promise<unknown>,
  lookup: Lookup = {},
  explain = (error: unknown): unknown => Promise.reject(error),
): Promise<Call | undefined> {
  let proved: Call | undefined;
  const authorize = (call: Call) => {
    if (call.risk === "read") return true;
    proved = call;
    return false;
  };
  await start(await connect(lookup, { authorize })).catch((error: unknown) => proved ?? explain(error));
  return proved;
}

/** Whom the audit names, unless a flag says otherwise. */
export const currentUser = () => setting("USER") ?? setting("USERNAME") ?? "operator";
