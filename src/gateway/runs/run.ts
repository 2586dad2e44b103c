// Carries out an approved plan. It holds no lock: each step has one claim, so any number of processes may do this at once.
import { MAX_TIMEOUT_MS, withDeadline } from "../../core/deadline.ts";
import { isPassing, VercelGuardError } from "../../core/error.ts";
import { apps } from "../apps/upstream.ts";
import { findClaim, isRefusedForNow, stepKey } from "../calls/claim.ts";
import { invoke } from "../calls/invoke.ts";
import { mayBeRunning } from "../calls/running.ts";
import type { Upstream } from "../calls/upstream.ts";
import type { TenantContext } from "../context.ts";
import { loadCurrentPlan } from "../plans/expiry.ts";
import { type Ending, failureOf, isBuilding, saveOutcome, withOutcome } from "../plans/outcome.ts";
import { ended, loadPlan } from "../plans/record.ts";
import type { PlanRecord, TaskRecord } from "../plans/schema.ts";
import { callOf, openCall } from "../plans/stored-calls.ts";
import { vercel } from "../vercel/upstream.ts";
import { ABANDONED } from "./abandoned.ts";
import { actorOf, isOwnFault } from "./actor.ts";
import { followBuilds } from "./builds.ts";
import { currentStep } from "./order.ts";

/** The pauses before a step is tried again, after a failure that changed nothing and may pass. */
const RETRY_MS = [250, 1000, 4000, 15_000, 30_000, 60_000, 60_000];
/** The pauses before Vercel is read again for a change whose answer was lost. It is never sent again. */
const LOST_MS = [0, 500, 2000];
/** The pause while a step's outcome has yet to be stored. */
const UNRECORDED_MS = 250;

export const pause = (ms: number, signal: AbortSignal) =>
  withDeadline(MAX_TIMEOUT_MS, signal, (deadline) => deadline.sleep(ms));

/** Makes the step's call, or replays it. Gives its failure. */
async function callStep(context: TenantContext, plan: PlanRecord, step: TaskRecord, signal: AbortSignal) {
  const upstream: Upstream<unknown> = plan.app ? apps : vercel;
  const args = await openCall(context, { tenant: context.tenant, planId: plan.id, taskId: step.id });
  if (!args) return new VercelGuardError("vercel_plan_invalid", "The step's arguments are no longer stored.");
  const request = {
    planId: plan.id,
    name: callOf(step)?.tool,
    args,
    options: { signal },
    isUnattended: true,
  };
  try {
    await invoke(upstream, actorOf(context, plan), request);
    return undefined;
  } catch (error) {
    if (!(error instanceof VercelGuardError) || isOwnFault(error)) throw error;
    return error;
  }
}

/** How long to wait before the next try. Undefined if there is none. */
function pauseAfter(error: VercelGuardError, failures: VercelGuardError[]): number | undefined {
  const lost = failures.filter(({ outcome }) => outcome === "unknown").length;
  if (error.outcome === "unknown") return LOST_MS[lost];
  const mayPass = isRefusedForNow(error) || (error.outcome === "not_sent" && isPassing(error));
  const pauseMs = mayPass ? RETRY_MS[failures.length - lost] : undefined;
  return pauseMs && Math.max(pauseMs, error.retryAfterMs ?? 0);
}

/** Whether another process, or the agent, has the step's call on its way. Its end is then theirs to record. */
async function isOnItsWay(context: TenantContext, plan: PlanRecord, step: TaskRecord): Promise<boolean> {
  const found = await findClaim(context.ledger, stepKey(actorOf(context, plan), plan.id, step.id));
  return found !== undefined && mayBeRunning(context, found);
}

/** Ends the plan at the step that was tried, unless the plan has moved on or the step was called meanwhile. */
function giveUp(
  { ledger, tenant }: TenantContext,
  planId: string,
  tried: TaskRecord,
  error: VercelGuardError,
) {
  return ledger.transact(async (transaction) => {
    const plan = await loadPlan(transaction, tenant, planId);
    const step = currentStep(plan);
    if (plan.status !== "active" || step?.id !== tried.id || step.calls > tried.calls || isBuilding(step))
      return;
    // A call that was let through and has no record may have been made, whatever this process was told.
    const ending: Ending = step.calls > 0 ? ABANDONED : { outcome: "not_sent", ...failureOf(error) };
    const hasRecord = step.calls > 0 ? step.outcome !== null : step.outcomeDetail?.code === error.code;
    const noted = hasRecord ? plan : withOutcome(plan, step.id, ending);
    saveOutcome(transaction, tenant, plan, ended(noted, "failed", null));
  });
}

async function carryOut(context: TenantContext, planId: string, signal: AbortSignal): Promise<void> {
  let tried: { stepId: string; failures: VercelGuardError[]; nextAt: number } | undefined;
  for (;;) {
    const plan = await loadCurrentPlan(context, planId);
    if (plan.tasks.some(isBuilding)) {
      await followBuilds(context, plan, signal);
      continue;
    }
    const step = currentStep(plan);
    if (!step || !plan.run || plan.status !== "active") return;
    if (tried?.stepId !== step.id) tried = { stepId: step.id, failures: [], nextAt: 0 };
    // A long pause is taken in parts, so that the run ends soon after its plan does.
    const leftMs = (await isOnItsWay(context, plan, step)) ? UNRECORDED_MS : tried.nextAt - performance.now();
    if (leftMs > 0) {
      await pause(Math.min(leftMs, 1000), signal);
      continue;
    }

    const error = await callStep(context, plan, step, signal);
    const pauseMs = error ? pauseAfter(error, tried.failures) : UNRECORDED_MS;
    if (error) tried.failures.push(error);
    if (pauseMs !== undefined) tried.nextAt = performance.now() + pauseMs;
    else if (error) await giveUp(context, planId, step, error);
  }
}

/** Makes the calls that are left of a plan that was approved to run, and follows any plan's builds to their end. */
export const continuePlan = (context: TenantContext, planId: string): Promise<void> =>
  context.runs.start(context.tenant, planId, (signal) => carryOut(context, planId, signal));
