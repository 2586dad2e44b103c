import { entryOf } from "../gateway/plans/grant.ts";
import type { Plan } from "../gateway/plans/types.ts";

export type ShownPlan = Plan;

/** What nobody may overlook, on a page or in a chat. */
export function warningsOf({ tasks }: ShownPlan): string[] {
  const deletes = tasks.some(({ tools }) => tools.some((tool) => entryOf(tool).risk === "destructive"));
  return [
    ...(tasks.some(({ production }) => production) ? ["Changes production"] : []),
    ...(deletes ? ["Deletes or cancels"] : []),
  ];
}
