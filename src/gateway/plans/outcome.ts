// What a change's end makes of its task and its plan.
import type { VercelGuardError } from "../../core/error.ts";
import type { Transaction } from "../../store/ledger.ts";
import { ended, saveChangedPlan } from "./record.ts";
import type { PlanRecord, TaskRecord } from "./schema.ts";
import { isExact, withTask } from "./tasks.ts";
import type { OutcomeDetail, PlanTask, TaskOutcome } from "./types.ts";

/** Marks a plan that has a build whose end is not known yet, so that any process can find and follow it. */
export const BUILDING = "plan_building";

const MAX_REASON_LENGTH = 1000;

export interface Ending extends Omit<OutcomeDetail, "at"> {
  readonly outcome: TaskOutcome;
}

export const failureOf = ({ code, message }: VercelGuardError) => ({
  code,
  reason: message.slice(0, MAX_REASON_LENGTH).toWellFormed(),
});

export const isBuilding = ({ outcome }: Pick<PlanTask, "outcome">): boolean => outcome === "building";

/** Whether an exact task's call was let through, and its end is not stored yet. */
export const isUnrecorded = (task: PlanTask): boolean =>
  isExact(task) && task.calls > 0 && task.outcome === null && task.status !== "completed";

const wasMade = ({ outcome }: PlanTask) => outcome === "applied" || outcome === "building";

/** A refusal that changed nothing gives the call back, so only one that has used its task up is for good. */
const failedForGood = (task: PlanTask) =>
  isExact(task) && task.calls > 0 && (task.outcome === "rejected" || task.outcome === "failed");

/** The plan with the status that its tasks' outcomes give it. One that a person or the clock ended keeps that. */
function concluded(plan: PlanRecord): PlanRecord {
  const { status, tasks, run } = plan;
  if ((status === "active" || status === "completed") && tasks.some(failedForGood))
    return ended(plan, "failed", null);
  const isDone = (task: PlanTask) => (run ? task.outcome === "applied" : task.status === "completed");
  // A run that gave up on a lost answer is completed after all if that turns out to have been its last step's success.
  const mayComplete = status === "active" || (status === "failed" && run);
  return mayComplete && tasks.every(isDone) ? ended(plan, "completed", run ? null : plan.actor) : plan;
}

export function withOutcome(plan: PlanRecord, taskId: string, { outcome, ...detail }: Ending): PlanRecord {
  const at = Date.now();
  const next = withTask(plan, taskId, (task): TaskRecord => {
    const noted = { ...task, outcome, outcomeDetail: { at, ...detail } };
    // An exact task ends with its call, but not while the call's outcome is unknown or the call was given back.
    const isOver = isExact(task) && task.status !== "completed" && (wasMade(noted) || failedForGood(noted));
    return isOver ? { ...noted, status: "completed", completedAt: at } : noted;
  });
  return concluded(next);
}

/** Stores the plan after an outcome, and keeps the mark of its builds in step. */
export function saveOutcome(transaction: Transaction, tenant: string, before: PlanRecord, after: PlanRecord) {
  const mark = { tenant, kind: BUILDING, id: after.id };
  if (after.tasks.some(isBuilding)) transaction.put(mark, {});
  else if (before.tasks.some(isBuilding)) transaction.remove(mark);
  saveChangedPlan(transaction, tenant, before, after);
}
