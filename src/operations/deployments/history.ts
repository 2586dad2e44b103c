import { VercelGuardError } from "../../core/error.ts";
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

/**
 * Vercel makes a project's first deployment production, whatever was asked. The states are judged here,
 * since not every server that speaks this API filters by several.
 */
export async function assertHasHistory(
  newest: HistoryPage,
  askedFor: string,
  project: ProjectAnswer,
  vercel: VercelReads,
) {
  // Vercel's emulator finds no deployment by a project's name, so an empty list by name proves nothing.
  const mustAskById = newest.deployments.length === 0 && askedFor !== project.id;
  const query = { projectId: project.id, limit: 100 };
  let page = mustAskById ? await readHistory(vercel, query) : newest;
  let until = Number.POSITIVE_INFINITY;
  while (!showsHistory(page, project)) {
    const next = page.pagination?.next;
    if (!next || next >= until) {
      throw new VercelGuardError(
        "vercel_preview_requires_existing_deployment",
        "The project has no deployment yet, and Vercel would make this first one production. Deploy to production once, then previews work.",
      );
    }
    until = next;
    page = await readHistory(vercel, { ...query, until });
  }
}
