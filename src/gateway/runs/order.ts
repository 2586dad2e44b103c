// The order of a plan that the gateway carries out. It binds the agent's own calls too.
import type { Deadline } from "../../core/deadline.ts";
import { VercelGuardError } from "../../core/error.ts";
import type { PlanRecord, TaskRecord } from "../plans/schema.ts";

/** The first step that has not succeeded. */
export const currentStep = ({ tasks }: PlanRecord): TaskRecord | undefined =>
  tasks.find(({ outcome }) => outcome !== "applied");

/** Of the tasks that were made for a call, the one that it stands for: the last that the run has reached. */
export function stepFor(plan: PlanRecord, exactTaskIds: string[]): TaskRecord | undefined {
  const current = currentStep(plan);
  const reached = current ? plan.tasks.slice(0, plan.tasks.indexOf(current) + 1) : plan.tasks;
  return reached.findLast(({ id }) => exactTaskIds.includes(id));
}

/** Whether the call is a step that the run has yet to reach. */
export const isEarly = (plan: PlanRecord, exactTaskIds: string[]): boolean =>
  plan.run && exactTaskIds.length > 0 && !stepFor(plan, exactTaskIds);

export const POLL_MS = 100;
/** What a wait leaves of a call's deadline, so that the call can still say why it waited. */
const RESERVE_MS = 1000;

export const hasTimeToWait = (deadline: Deadline): boolean => deadline.remainingMs > RESERVE_MS;

/** Gives the run a moment to get on, or throws if the call has no time for that. */
export async function waitForRun({ id: planId }: PlanRecord, deadline: Deadline): Promise<void> {
  if (hasTimeToWait(deadline)) return deadline.sleep(POLL_MS);
  throw new VercelGuardError(
    "vercel_conflict",
    "The plan is being carried out, and an earlier step has not ended yet. This one follows by itself: " +
      "wait for the plan, and then repeat the call to get its result.",
    { planId },
  );
}
