// What a call makes of a plan's tasks. Nothing here is stored.

import { ended } from "./record.ts";
import type { PlanRecord, TaskRecord } from "./schema.ts";
import { callOf } from "./stored-calls.ts";
import type { PlanTask } from "./types.ts";

export const withTask = (
  plan: PlanRecord,
  taskId: string,
  change: (task: TaskRecord) => TaskRecord,
): PlanRecord => ({
  ...plan,
  tasks: plan.tasks.map((task) => (task.id === taskId ? change(task) : task)),
});

/** Whether the task fits one exact call, and so ends with it. */
export const isExact = (task: PlanTask): boolean => callOf(task) !== undefined;

/** Counts a call, or with -1 gives one back. */
export const countCall = (plan: PlanRecord, taskId: string, step: 1 | -1): PlanRecord =>
  withTask(plan, taskId, (task) => {
    const calls = task.calls + step;
    if (task.status === "completed") return { ...task, calls };
    // An exact task has one call, so an earlier try's refusal must not pass for this one's outcome.
    const cleared = step === 1 && isExact(task) && { outcome: null, outcomeDetail: null };
    return { ...task, ...cleared, calls, status: calls > 0 ? "in_progress" : "pending" };
  });

/** An active plan ends with its last task. */
export function finishTask(plan: PlanRecord, taskId: string): PlanRecord {
  const next = withTask(plan, taskId, (task) => ({ ...task, status: "completed", completedAt: Date.now() }));
  const done = next.status === "active" && next.tasks.every(({ status }) => status === "completed");
  return done ? ended(next, "completed", plan.actor) : next;
}

/** Every task that awaits a project of this name is now bound to this one, and to no later namesake. */
export function bindProject(plan: PlanRecord, name: string, id: string): PlanRecord {
  const tasks = plan.tasks.map((task) => {
    if (task.app) return task;
    const newProjects = task.newProjects.map((it) =>
      it.name === name && it.id === null ? { name, id } : it,
    );
    return { ...task, newProjects };
  });
  return { ...plan, tasks };
}

/** The plan's reads may now watch this deployment. */
export const bindDeployment = (plan: PlanRecord, taskId: string, id: string): PlanRecord =>
  withTask(plan, taskId, (task) =>
    task.app ? task : { ...task, createdDeployments: [...task.createdDeployments, id] },
  );
