import { VercelGuardError } from "../../core/error.ts";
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

/** Finds a project by id or name: in the first pages of the team's list, and else by a read of its own. */
async function projectFinder(search: string | undefined, pages: number, vercel: VercelReads) {
  const listed = new Map<string, ProjectAnswer>();
  let cursor: string | undefined;
  do {
    const page = await readTeamPage({ search, limit: LARGEST_PAGE, cursor }, vercel);
    for (const row of page.rows.filter(vercel.admits)) {
      listed.set(row.id, row);
      // A project can be named like another's id.
      if (!listed.has(row.name)) listed.set(row.name, row);
    }
    cursor = page.nextCursor ?? undefined;
  } while (cursor && --pages > 0);

  return async (idOrName: string): Promise<ProjectAnswer | undefined> => {
    if (!cursor || listed.has(idOrName)) return listed.get(idOrName);
    return vercel.read(getProjectRoute.with({ path: { idOrName } })).catch((error: unknown) => {
      // The list would leave out both a project that is gone and one that the token may not see.
      if (!isWithheld(error)) throw error;
      return undefined;
    });
  };
}

/**
 * Pages through the limit's own entries, in sorted order, and not through the team. So the work is bounded by the
 * limit, and the cursor is the id or name of the last project given, which no hidden project can affect.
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
  const entries = [...new Set(allowed)].filter((entry) => entry > cursor.slice(AFTER.length)).sort();
  const find = await projectFinder(search, Math.ceil(entries.length / BATCH), vercel);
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
