import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import * as z from "zod/mini";
import { checkJson } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { plainDirectory } from "../../operations/deployments/paths.ts";
import { readJson } from "../../workflows/node/read-text.ts";
import { oneLine } from "./terminal.ts";

// People write "_" or nothing for an id, so that `vercel build` runs without an account.
const id = z.pipe(
  z.nullish(z.string().check(z.trim())),
  z.transform((given) => (given && given !== "_" ? given : undefined)),
);
const projectFile = z.object({ orgId: id, projectId: id });
const repoFile = z.object({
  // Older files have one for all their projects.
  orgId: id,
  projects: z.array(
    z.object({
      id: z.string().check(z.trim(), z.minLength(1)),
      name: z.nullish(z.string()),
      directory: z.pipe(z.string(), z.transform<string, string>(plainDirectory)),
      orgId: id,
    }),
  ),
});

type RepoProject = z.output<typeof repoFile>["projects"][number];

/** What `vercel link` saved. */
export interface Link {
  /** The file that it is from. */
  path: string;
  orgId?: string | undefined;
  projectId?: string | undefined;
  /** Set if the project is from repo.json, and the first folder is exactly its directory, below the repository's root. */
  inRepository?: { root: string; directory: string } | undefined;
  /** Why repo.json gives no project. */
  doubt?: string;
}

const readLinkFile = async <Shape>(schema: z.ZodMiniType<Shape>, path: string) =>
  checkJson(schema, await readJson(path), "vercel_config_invalid", `${path} is not a project link`);

/** The nearest repo.json at or above a folder. One outside the folder's Git repository is not about it. */
async function readRepository(folder: string) {
  if (!existsSync(folder)) return undefined;
  const start = realpathSync.native(folder);
  for (let root = start; ; root = dirname(root)) {
    const path = join(root, ".vercel", "repo.json");
    const isTop = existsSync(join(root, ".git"));
    if ((isTop || root === start || root !== homedir()) && existsSync(path)) {
      const { orgId, projects } = await readLinkFile(repoFile, path);
      const place = plainDirectory(relative(root, start));
      return { path, root, place, projects: projects.map((it) => ({ ...it, orgId: it.orgId ?? orgId })) };
    }
    if (isTop || root === dirname(root)) return undefined;
  }
}

/** The projects with the deepest directory that holds `place`. */
function projectsAt(place: string, projects: readonly RepoProject[]): RepoProject[] {
  const holding = projects.filter(({ directory }) => !directory || `${place}/`.startsWith(`${directory}/`));
  const depth = Math.max(...holding.map(({ directory }) => directory.length));
  return holding.filter(({ directory }) => directory.length === depth);
}

async function readRepositoryLink(folders: readonly string[], named?: string): Promise<Link | undefined> {
  let unclear: Link | undefined;
  for (const [index, folder] of folders.entries()) {
    const repository = await readRepository(folder);
    if (!repository) continue;
    const { path, root, place, projects } = repository;
    const byName = projects.filter(({ id, name }) => named && (named === id || named === name));
    const fitting = byName.length > 0 ? byName : projectsAt(place, projects);
    const [only, second] = fitting;
    if (only && !second) {
      const isExact = index === 0 && place !== "" && place === only.directory;
      const inRepository = isExact ? { root, directory: place } : undefined;
      return { path, orgId: only.orgId, projectId: only.id, inRepository };
    }
    const choices = only ? fitting : projects;
    const [orgId, otherOrgId] = new Set(choices.map((it) => it.orgId));
    const lines = choices.map((it) => `\n  ${oneLine(`${it.name ?? it.id}  ${it.directory || "."}`)}`);
    const doubt = `${path} has ${only ? "several projects" : "no project"} for this folder. Name one, or use its folder:${lines.join("")}`;
    unclear ??= { path, orgId: otherOrgId ? undefined : orgId, doubt: lines.length > 0 ? doubt : undefined };
    // The current folder must not break a tie that is about another one.
    if (only) break;
  }
  return unclear;
}

/**
 * The link of the first of these folders that has one, else of the current folder. A project.json comes first,
 * unless it has no project, as after `vercel pull` in a linked repository. `named` is a project that the user chose.
 */
export async function readLink(given: readonly string[] = [], named?: string): Promise<Link | undefined> {
  const folders = [...given, "."];
  const path = folders.map((folder) => join(folder, ".vercel", "project.json")).find(existsSync);
  const own = path === undefined ? undefined : { path, ...(await readLinkFile(projectFile, path)) };
  if (own?.projectId || own?.orgId) return own;
  return readRepositoryLink(folders, named);
}

/** Vercel's tools take any account as `orgId`, but only a team can be proved to own a project. */
export function asTeamId(orgId: string, source: string): string {
  if (orgId.startsWith("team_")) return orgId;
  throw new VercelGuardError(
    "vercel_config_invalid",
    `${source} does not start with team_, so it looks like a personal account's id. Set VERCEL_TEAM_ID to the id of the team that has the project now (team_…, in the team's settings), or run \`vercel link\` again.`,
  );
}
