import { type ErrorCode, VercelGuardError } from "../../core/error.ts";
import type { Risk } from "../../operations/scopes.ts";
import { risksOf, toolsOf } from "./grant.ts";
import type { PlanRecord, TaskRecord } from "./schema.ts";
import { isExact } from "./tasks.ts";
import type { Plan, PlanTask } from "./types.ts";

export const missingScope = (plan: Plan, why: string) =>
  refusal(plan, "vercel_scope_missing", `Missing scope: ${why}`);
export const wrongResource = (plan: Plan, why: string) =>
  refusal(plan, "vercel_resource_not_in_plan", `Wrong resource: ${why}`);

function refusal({ id }: Plan, code: ErrorCode, message: string) {
  return new VercelGuardError(code, `${message}. Propose a plan that covers the call.`, { planId: id });
}

/** Reads beside a task's changes are free, or waiting for a deployment would use the task up. */
export const isCounted = (task: PlanTask, { risk }: { risk: Risk }): boolean =>
  risk !== "read" || (risksOf(task).every((it) => it === "read") && !task.external?.length);

/** Of the tasks that cover an action, the first that can still be used. */
export function firstUsable(plan: Plan, covering: PlanTask[], counts: (task: PlanTask) => boolean): PlanTask {
  const hasCallsLeft = (task: PlanTask) =>
    task.maxCalls === null || task.calls < task.maxCalls || !counts(task);
  const task = covering.find((it) => it.status !== "completed" && hasCallsLeft(it));
  if (task) return task;
  throw refusal(
    plan,
    "vercel_plan_not_active",
    "The task for this call is completed, or has used its maxCalls",
  );
}

/** The tasks that grant the tool, less those that were made for another exact call. */
export function tasksFitting(plan: PlanRecord, tool: string, exactTaskIds: string[]): TaskRecord[] {
  const tasks = plan.tasks.filter((task) => toolsOf(task).some(({ name }) => name === tool));
  if (tasks.length === 0) throw missingScope(plan, `no task of the plan grants ${tool}`);
  // An exact task comes first, so that the call does not use up a wider one.
  const fitting = [
    ...tasks.filter(({ id }) => exactTaskIds.includes(id)),
    ...tasks.filter((task) => !isExact(task)),
  ];
  if (fitting.length > 0) return fitting;
  throw wrongResource(plan, "the task fits one call with exactly the arguments that it was made for");
}
