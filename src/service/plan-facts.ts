import { risksOf } from "../gateway/plans/grant.ts";
import type { Plan } from "../gateway/plans/types.ts";

/** What nobody may overlook, on a page or in a chat. */
export function warningsOf({ tasks, app }: Plan): string[] {
  const deletes = tasks.flatMap(risksOf).includes("destructive");
  return [
    ...(tasks.some(({ production }) => production) ? ["Changes production"] : []),
    ...(deletes ? [app ? "Counts as destructive" : "Deletes or cancels"] : []),
  ];
}
