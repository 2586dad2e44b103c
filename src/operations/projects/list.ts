import { VercelGuardError } from "../../core/error.ts";
import { isPattern, looksLikeProjectId } from "../fields.ts";
import type { VercelReads } from "../operation.ts";
import { assertInTeam, isWithheld } from "../ownership.ts";
import { LARGEST_PAGE, NOT_A_CURSOR, type Page, readPage } from "../paging.ts";
import type { ProjectAnswer } from "./answer.ts";
import { getProjectRoute, listProjectsRoute } from "./routes.ts";

interface Query {
  search?: string | undefined;
  limit: number;
  cursor?: string | undefined;
}

const AFTER = "after:";
/** A page of the team's list is read for each so many allowed projects, and so many are read singly at once. */
const BATCH = 10;

const readTeamPage = (query: Query, vercel: VercelReads) =>
  readPage<ProjectAnswer>(
    {
      async read(limit, from) {
        const { projects, pagination } = await vercel.read(
          listProjectsRoute.with({ query: { limit: String(limit), from, search: query.search } }),
        );
        return { rows: projects, next: pagination?.next };
      },
      keyOf: ({ id }) => id,
      timeOf: ({ updatedAt }) => updatedAt,
    },
    query,
  );

/**
 * Puts the allowed projects of the team's first pages into `listed`, by id and by name. Says whether that was the
 * whole list.
 */
async function readInto(
  listed: Map<string, ProjectAnswer>,
  search: string | undefined,
  pages: number,
  vercel: VercelReads,
): Promise<boolean> {
  let cursor: string | undefined;
  let count = 0;
  do {
    const page = await readTeamPage({ search, limit: LARGEST_PAGE, cursor }, vercel);
    for (const row of page.rows.filter(vercel.admits)) {
      listed.set(row.id, row);
      // A project can be named like another's id.
      if (!looksLikeProjectId(row.name)) listed.set(row.name, row);
    }
    cursor = page.nextCursor ?? undefined;
  } while (++count < pages && cursor);
  // A project that was updated meanwhile has moved to the first page.
  if (!cursor && count > 1) await readInto(listed, search, 1, vercel);
  return !cursor;
}

/**
 * Pages through the limit's own entries and the names that its patterns match, in sorted order, and not through the
 * team. So the cursor is the id or name of the last project given, which no hidden project can affect.
 */
async function readAllowedPage(
  allowed: readonly string[],
  { search, limit, cursor = AFTER }: Query,
  vercel: VercelReads,
): Promise<Page<ProjectAnswer>> {
  if (!cursor.startsWith(AFTER)) {
    throw new VercelGuardError(
      "vercel_arguments_invalid",
      `cursor: ${NOT_A_CURSOR}. Start again without it.`,
      {
        issues: [{ path: "cursor", message: NOT_A_CURSOR }],
      },
    );
  }
  const listed = new Map<string, ProjectAnswer>();
  for (const pattern of allowed.filter(isPattern))
    await readInto(listed, pattern.slice(0, -1), Number.POSITIVE_INFINITY, vercel);
  const entries = [...new Set([...allowed, ...listed.keys()])]
    .filter((entry) => !isPattern(entry) && entry > cursor.slice(AFTER.length))
    .sort();
  const missing = entries.filter((entry) => !listed.has(entry)).length;
  const isComplete = !missing || (await readInto(listed, search, missing / BATCH, vercel));

  async function find(idOrName: string): Promise<ProjectAnswer | undefined> {
    if (isComplete || listed.has(idOrName)) return listed.get(idOrName);
    return vercel.read(getProjectRoute.with({ path: { idOrName } })).catch((error: unknown) => {
      // The list would leave out both a project that is gone and one that the token may not see.
      if (!isWithheld(error)) throw error;
      return undefined;
    });
  }
  const isShownAt = (entry: string, project: ProjectAnswer) =>
    // A project that is allowed by both its id and its name comes once, at its id.
    entry === (allowed.includes(project.id) ? project.id : project.name) &&
    vercel.admits(project) &&
    project.name.includes(search?.toLowerCase() ?? "");

  const found: { entry: string; project: ProjectAnswer }[] = [];
  // One more than the page holds shows whether there is a next page.
  while (entries.length > 0 && found.length <= limit) {
    const batch = entries.splice(0, BATCH).map(async (entry) => {
      const project = await find(entry);
      return project && isShownAt(entry, project) ? [{ entry, project }] : [];
    });
    found.push(...(await Promise.all(batch)).flat());
  }
  const shown = found.slice(0, limit);
  return {
    rows: shown.map(({ project }) => project),
    nextCursor: found.length > limit ? AFTER + shown.at(-1)?.entry : null,
  };
}

/** One page of the projects that the caller may see. Each row is its own proof of ownership. */
export async function readProjects(query: Query, vercel: VercelReads): Promise<Page<ProjectAnswer>> {
  const { allowedProjects } = vercel;
  const page = await (allowedProjects
    ? readAllowedPage(allowedProjects, query, vercel)
    : readTeamPage(query, vercel));
  for (const row of page.rows) assertInTeam(row.accountId, vercel.teamId, "project");
  return page;
}
