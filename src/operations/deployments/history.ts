import type { VercelReads } from "../operation.ts";
import { assertInProject } from "../ownership.ts";
import type { ProjectAnswer } from "../projects/answer.ts";
import { listDeploymentsRoute } from "./routes.ts";

// Failed and cancelled deployments count as history. Nothing says that one in any other state does.
export const HISTORY = new Set<unknown>(["QUEUED", "INITIALIZING", "BUILDING", "READY", "ERROR", "CANCELED"]);

export const readHistory = (
  vercel: VercelReads,
  query: { projectId: string; limit: number; until?: number },
) => vercel.read(listDeploymentsRoute.with({ query }));

type HistoryPage = Awaited<ReturnType<typeof readHistory>>;

function showsHistory({ deployments }: HistoryPage, project: ProjectAnswer): boolean {
  for (const row of deployments) assertInProject(row.projectId, project, "deployment");
  return deployments.some(({ readyState }) => HISTORY.has(readyState));
}

/** Whether the project has been deployed. The states are judged here, since not every server filters by several. */
export async function hasHistory(
  newest: HistoryPage,
  askedFor: string,
  project: ProjectAnswer,
  vercel: VercelReads,
): Promise<boolean> {
  // Vercel's emulator finds no deployment by a project's name, so an empty list by name proves nothing.
  const mustAskById = newest.deployments.length === 0 && askedFor !== project.id;
  const query = { projectId: project.id, limit: 100 };
  let page = mustAskById ? await readHistory(vercel, query) : newest;
  let until = Number.POSITIVE_INFINITY;
  while (!showsHistory(page, project)) {
    const next = page.pagination?.next;
    if (!next || next >= until) return false;
    until = next;
    page = await readHistory(vercel, { ...query, until });
  }
  return true;
}
