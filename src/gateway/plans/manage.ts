import * as z from "zod/mini";
import { signalOption } from "../../client/options.ts";
import { check } from "../../core/check.ts";
import { MAX_TIMEOUT_MS, withDeadline } from "../../core/deadline.ts";
import { VercelGuardError } from "../../core/error.ts";
import { checkInput, principalOf, type SessionContext, withSignal } from "../context.ts";
import { loadPolicy } from "../policy.ts";
import { auditingRefusal } from "../recording.ts";
import { firstUsable, missingScope, wrongResource } from "./coverage.ts";
import { externalAction } from "./proposal.ts";
import { assertStatus, checkPlanId, ended, loadOwnPlan, savePlan } from "./record.ts";
import type { PlanRecord } from "./schema.ts";
import { countCall, finishTask } from "./tasks.ts";
import type { ExternalAction, Plan, PlanTask } from "./types.ts";

const POLL_MS = 250;
const waitOptions = z.strictObject({ timeoutMs: z.optional(z.int().check(z.gte(0))), signal: signalOption });

/** Reads the store again and again, since the decision may come from any process. */
export async function waitForPlan(
  given: SessionContext,
  planId: string,
  options: unknown = {},
): Promise<PlanRecord> {
  const { timeoutMs = Number.POSITIVE_INFINITY, signal } = checkInput(waitOptions, options, "options");
  const context = withSignal(given, { signal });
  const endsAt = performance.now() + timeoutMs;
  for (;;) {
    const plan = await loadOwnPlan(context.ledger, context, planId);
    const leftMs = endsAt - performance.now();
    const isPending = plan.status === "awaiting_approval" || (plan.run && plan.status === "active");
    if (!isPending || leftMs <= 0) return plan;
    await withDeadline(MAX_TIMEOUT_MS, signal, (deadline) => deadline.sleep(Math.min(POLL_MS, leftMs)));
  }
}

/** The agent cannot call a plan done that the gateway has yet to carry out. */
function assertNoneLeftToRun({ id: planId, run }: Plan, tasks: PlanTask[]): void {
  if (!run || tasks.every(({ status }) => status === "completed")) return;
  const message = "The plan was approved to run, and ends by itself once it has. Wait for that.";
  throw new VercelGuardError("vercel_conflict", message, { planId });
}

export function completeTask(context: SessionContext, planId: string, taskId: string): Promise<PlanRecord> {
  return context.ledger.transact(async (transaction) => {
    const plan = await loadOwnPlan(transaction, context, planId);
    const task = plan.tasks.find(({ id }) => id === taskId);
    if (!task) {
      const ids = plan.tasks.map(({ id }) => id).join(", ");
      throw new VercelGuardError("vercel_plan_invalid", `The plan has no such task. It has ${ids}.`, {
        planId,
      });
    }
    if (task.status === "completed") return plan;
    assertStatus(plan, "active");
    assertNoneLeftToRun(plan, [task]);
    const next = finishTask(plan, taskId);
    const saved = savePlan(transaction, context.tenant, next, "task.completed", { taskId });
    return next.status === "active" ? saved : savePlan(transaction, context.tenant, next, "plan.completed");
  });
}

/** Its tasks keep their status, so the plan still shows what was left undone. */
export function completePlan(context: SessionContext, planId: string): Promise<PlanRecord> {
  return context.ledger.transact(async (transaction) => {
    const plan = await loadOwnPlan(transaction, context, planId);
    if (plan.status === "completed") return plan;
    assertStatus(plan, "active");
    assertNoneLeftToRun(plan, plan.tasks);
    return savePlan(transaction, context.tenant, ended(plan, "completed", context.actor), "plan.completed");
  });
}

function taskFor(plan: Plan, wanted: ExternalAction): PlanTask {
  const matching = (...fields: (keyof ExternalAction)[]) =>
    plan.tasks.filter(({ external }) =>
      external?.some((it) => fields.every((field) => it[field] === wanted[field])),
    );
  if (matching("provider", "action").length === 0)
    throw missingScope(plan, "no task grants this external action");
  const covering = matching("provider", "action", "resource");
  if (covering.length === 0)
    throw wrongResource(plan, "the task grants this external action on another resource");
  return firstUsable(plan, covering, () => true);
}

/** Each answer of yes counts as one of the task's calls. */
export async function authorizeExternal(context: SessionContext, planId: string, input: unknown) {
  const detail = check(externalAction, input, "vercel_arguments_invalid", "Invalid external action");
  const event = { ...principalOf(context), planId: checkPlanId(planId), detail };
  return auditingRefusal(context, { ...event, event: "external.refused" }, () =>
    context.ledger.transact(async (transaction) => {
      const plan = await loadOwnPlan(transaction, context, planId);
      await loadPolicy(transaction, context);
      assertStatus(plan, "active");
      const { id: taskId } = taskFor(plan, detail);
      savePlan(transaction, context.tenant, countCall(plan, taskId, 1));
      transaction.audit({ ...event, event: "external.authorized", detail: { ...detail, taskId } });
      return { planId, taskId };
    }),
  );
}
