import { risksOf } from "../gateway/plans/grant.ts";
import type { Plan, PlanSummary } from "../gateway/plans/types.ts";

/** What nobody may overlook, on a page or in a chat. */
export function warningsOf({ tasks, app }: Plan | PlanSummary): string[] {
  const deletes = tasks
    .flatMap((task) => ("risk" in task ? task.risk : risksOf(task)))
    .includes("destructive");
  return [
    ...(tasks.some(({ production }) => production) ? ["Changes production"] : []),
    ...(deletes ? [app ? "Counts as destructive" : "Deletes or cancels"] : []),
  ];
}
