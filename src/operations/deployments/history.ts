import type { VercelReads } from "../operation.ts";
import { assertInProject } from "../ownership.ts";
import { LARGEST_PAGE, type Page } from "../paging.ts";
import type { ProjectAnswer } from "../projects/answer.ts";
import type { DeploymentAnswer } from "./answer.ts";
import { readDeployments } from "./list.ts";

// Failed and cancelled deployments count as history. Nothing says that one in any other state does.
export const HISTORY = new Set<unknown>(["QUEUED", "INITIALIZING", "BUILDING", "READY", "ERROR", "CANCELED"]);

function showsHistory({ rows }: Page<DeploymentAnswer>, project: ProjectAnswer): boolean {
  for (const row of rows) assertInProject(row.projectId, project, "deployment");
  return rows.some(({ readyState }) => HISTORY.has(readyState));
}

/** Whether the project has been deployed. The states are judged here, since not every server filters by several. */
export async function hasHistory(
  newest: Page<DeploymentAnswer>,
  askedFor: string,
  project: ProjectAnswer,
  vercel: VercelReads,
): Promise<boolean> {
  // Vercel's emulator finds no deployment by a project's name, so an empty list by name proves nothing.
  const mustAskById = newest.rows.length === 0 && askedFor !== project.id;
  const query = { projectId: project.id, limit: LARGEST_PAGE };
  let page = mustAskById ? await readDeployments(query, vercel) : newest;
  const cursors = new Set<string>();
  while (!showsHistory(page, project)) {
    const cursor = page.nextCursor;
    if (!cursor || cursors.has(cursor)) return false;
    cursors.add(cursor);
    page = await readDeployments({ ...query, cursor }, vercel);
  }
  return true;
}
