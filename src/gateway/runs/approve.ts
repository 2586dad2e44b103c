import { VercelGuardError } from "../../core/error.ts";
import { resolveToken } from "../../transport/token.ts";
import { loadConnection, openCredential } from "../connections/record.ts";
import type { TenantContext } from "../context.ts";
import { checkApproval, saveApproval } from "../plans/decide.ts";
import { loadPlan } from "../plans/record.ts";
import type { PlanRecord } from "../plans/schema.ts";
import { openCall } from "../plans/stored-calls.ts";
import { describeOutcome } from "../plans/wording.ts";
import { actorOf } from "./actor.ts";
import { currentStep } from "./order.ts";
import { continuePlan } from "./run.ts";

const POLL_MS = 250;

export const cannotRun = (planId: string) =>
  new VercelGuardError(
    "vercel_plan_invalid",
    "A plan can be run only if all its steps are exact changes, and it holds their files itself, which it does not for a folder or Blobs. Approve this one without run, and its agent makes the calls.",
    { planId },
  );

/** Nothing is approved to run where it could not start. */
async function assertCanRun(context: TenantContext, plan: PlanRecord): Promise<void> {
  const { id: planId, tasks, app } = plan;
  if (!plan.canRun) throw cannotRun(planId);
  // This throws under another secret.
  await openCall(context, { tenant: context.tenant, planId, taskId: tasks[0]?.id ?? "" });
  if (app) {
    if (context.connect) return;
    const message = "This gateway has no connect, so it cannot call an app. Approve the plan without run.";
    throw new VercelGuardError("vercel_config_invalid", message, { planId });
  }
  const actor = actorOf(context, plan);
  const { accountFor } = openCredential(actor, await loadConnection(context.ledger, actor));
  await resolveToken(accountFor({ scopes: ["read:project"], planId }).token);
}

/** Returns at a Stop too, though the run may go on following a build. */
async function waitForEnd({ ledger, tenant }: TenantContext, planId: string, running: Promise<void>) {
  for (;;) {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const polling = new Promise((wake) => {
      timer = setTimeout(wake, POLL_MS);
    });
    const isOver = await Promise.race([running.then(() => true), polling]).finally(() => clearTimeout(timer));
    const plan = await loadPlan(ledger, tenant, planId);
    if (isOver || (plan.status !== "active" && plan.status !== "completed")) return plan;
  }
}

function notCompleted(plan: PlanRecord): VercelGuardError {
  const { id: planId, status, tasks } = plan;
  const done = tasks.filter(({ outcome }) => outcome === "applied").length;
  const step = currentStep(plan);
  const next = step?.outcome ? ` Step ${done + 1}: ${describeOutcome(step)}` : "";
  const message = `The plan's status is ${status}, with ${done} of ${tasks.length} steps done.${next}`;
  const code =
    step?.outcomeDetail?.deploymentId && step.outcome === "failed"
      ? "vercel_deployment_failed"
      : "vercel_plan_not_active";
  const isOpen = step && step.calls > 0 && (step.outcome === null || step.outcome === "unknown");
  let outcome: VercelGuardError["outcome"] = step?.outcome === "rejected" ? "rejected" : "not_sent";
  if (done > 0 || step?.outcomeDetail?.deploymentId || step?.outcome === "failed") outcome = "applied";
  return new VercelGuardError(code, message, { planId, outcome: isOpen ? "unknown" : outcome });
}

export async function approvePlan(
  context: TenantContext,
  planId: string,
  input: unknown,
): Promise<PlanRecord> {
  const approval = checkApproval(input);
  if (!approval.run) return saveApproval(context, planId, approval);
  const approved = await saveApproval(context, planId, approval, (plan) => assertCanRun(context, plan));
  const running = continuePlan(context, planId);
  if (approval.wait === false) return approved;

  const plan = await waitForEnd(context, planId, running).catch((error: unknown) => {
    if (!(error instanceof VercelGuardError)) throw error;
    const message = `The plan is approved, but its run broke off, and goes on when it is resumed. ${error.message}`;
    throw new VercelGuardError(error.code, message, { planId, outcome: "unknown" });
  });
  if (plan.status === "completed" && !currentStep(plan)) return plan;
  throw notCompleted(plan);
}
