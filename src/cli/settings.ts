import { existsSync } from "node:fs";
import { join } from "node:path";
import { Option } from "commander";
import * as z from "zod/mini";
import { createClient } from "../client/create-client.ts";
import { listTeams } from "../client/probe.ts";
import type { Call, Client, ClientOptions } from "../client/types.ts";
import { setting } from "../mcp/credentials.ts";
import { checkJson } from "../transport/check.ts";
import { amend, VercelGuardError } from "../transport/error.ts";
import { cleanToken } from "../transport/token.ts";
import { createTransport } from "../transport/transport.ts";
import { readJson } from "../workflows/node/read-text.ts";
import { usageError } from "./exit.ts";
import { oneLine } from "./terminal.ts";

const id = z.optional(z.string().check(z.trim(), z.minLength(1)));
const linkFile = z.object({ orgId: id, projectId: id });

/** What `vercel link` saved in the first of these folders that is linked, else in the current one. */
async function readLink(folders: readonly string[] = []): Promise<z.output<typeof linkFile>> {
  const path = [...folders, "."].map((folder) => join(folder, ".vercel", "project.json")).find(existsSync);
  if (!path) return {};
  return checkJson(linkFile, await readJson(path), "vercel_config_invalid", `${path} is not a project link`);
}

export { setting };

const unset = (message: string) => new VercelGuardError("vercel_config_invalid", message);

function readToken(): string {
  const token = setting("VERCEL_TOKEN");
  if (!token) throw unset("Set VERCEL_TOKEN to a token from https://vercel.com/account/tokens.");
  return cleanToken(token);
}

export const readBaseUrl = () => setting("VERCEL_GUARD_API_URL");

export interface Lookup {
  /** Folders to look in for `.vercel/project.json`, before the current one. */
  folders?: readonly string[];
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

export async function findTeam({ folders, signal }: Lookup = {}): Promise<string> {
  return (
    setting("VERCEL_TEAM_ID") ??
    setting("VERCEL_ORG_ID") ??
    (await readLink(folders)).orgId ??
    findOnlyTeam(signal)
  );
}

export async function findProject({ folders }: Lookup = {}): Promise<string | undefined> {
  return setting("VERCEL_PROJECT_ID") ?? (await readLink(folders)).projectId;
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
  new Option("--project <project>", "its id or name (default: VERCEL_PROJECT_ID, else .vercel/project.json)");

export async function chooseProject(flag: string | undefined, lookup: Lookup = {}): Promise<string> {
  // An empty flag is an unset shell variable, and must not fall back to another project.
  const project = flag ?? (await findProject(lookup));
  if (project) return project;
  throw usageError(
    "Name the project with --project, set VERCEL_PROJECT_ID, or link the folder with `vercel link`.",
  );
}

/** Throws the failure of a call that names only a project. If that was not found, it says which. */
export function explainProject(error: unknown, projectId: string): never {
  if (!(error instanceof VercelGuardError) || error.code !== "vercel_not_found") throw error;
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
    proved = call;
    return false;
  };
  await start(await connect(lookup, { authorize })).catch((error: unknown) => proved ?? explain(error));
  return proved;
}
