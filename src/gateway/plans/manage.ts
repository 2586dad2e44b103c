import * as z from "zod/mini";
import { limiting, signalOption } from "../../client/options.ts";
import { check, label } from "../../core/check.ts";
import { MAX_TIMEOUT_MS, withDeadline } from "../../core/deadline.ts";
import { VercelGuardError } from "../../core/error.ts";
import { isScope } from "../../operations/scopes.ts";
import { auditingRefusal } from "../audit.ts";
import { assertConnected } from "../connections/record.ts";
import { checkInput, principalOf, type SessionContext, type TenantContext, withSignal } from "../context.ts";
import { loadPolicy } from "../policy.ts";
import { firstUsable, missingScope, wrongResource } from "./coverage.ts";
import { missingScopes } from "./grant.ts";
import { externalAction, prose } from "./proposal.ts";
import {
  assertStatus,
  checkPlanId,
  countCall,
  ended,
  finishTask,
  isOpen,
  loadOwnPlan,
  loadPlan,
  savePlan,
  toPlan,
} from "./record.ts";
import type { Approval, ExternalAction, Plan, PlanTask } from "./types.ts";

export const getPlan = async ({ ledger, tenant }: TenantContext, planId: string): Promise<Plan> =>
  toPlan(await loadPlan(ledger, tenant, planId));

const approvalInput = z.strictObject({
  approver: label,
  approverScopes: limiting(z.array(z.string().check(z.trim(), z.toLowerCase()))),
});
const stopInput = z.strictObject({ by: z.optional(label), reason: z.optional(prose) });

const folded = (name: string) => name.normalize("NFKC").toLowerCase();

function assertMayApprove(
  { id: planId, actor, tasks, app }: Plan,
  { approver, approverScopes }: Approval,
): void {
  if (folded(approver) === folded(actor)) {
    throw new VercelGuardError("vercel_policy_denied", "The approver must not be the plan's own actor.", {
      planId,
    });
  }
  if (!approverScopes) return;
  if (app) {
    const message =
      "Missing scope: the approver is limited to scopes of Vercel, and none of those covers an app.";
    throw new VercelGuardError("vercel_scope_missing", message, { planId });
  }
  // The host's list may hold scopes that no tool here uses.
  const missing = missingScopes(approverScopes.filter(isScope), [
    ...new Set(tasks.flatMap(({ scopes }) => scopes ?? [])),
  ]);
  if (missing.length === 0) return;
  const message = `Missing scope: the approver does not hold ${missing.join(", ")}, and so cannot grant this plan.`;
  throw new VercelGuardError("vercel_scope_missing", message, { planId });
}

export async function approvePlan(context: TenantContext, planId: string, input: unknown): Promise<Plan> {
  const { tenant, ledger } = context;
  const approval = checkInput(approvalInput, input, "approval");
  const { approver } = approval;
  const refused = { tenant, event: "approval.refused", planId: checkPlanId(planId), detail: { approver } };
  return auditingRefusal(context, refused, () =>
    ledger.transact(async (transaction) => {
      const plan = await loadPlan(transaction, tenant, planId);
      await assertConnected(transaction, { tenant, connectionId: plan.connectionId });
      assertStatus(plan, "awaiting_approval");
      assertMayApprove(plan, approval);
      const approved = { ...plan, status: "active" as const, approvedBy: approver, approvedAt: Date.now() };
      return savePlan(transaction, tenant, approved, "plan.approved", { approver });
    }),
  );
}

export async function stopPlan({ tenant, ledger }: TenantContext, planId: string, options: unknown = {}) {
  const { by = null, reason } = checkInput(stopInput, options, "options");
  return ledger.transact(async (transaction) => {
    const plan = await loadPlan(transaction, tenant, planId);
    // A plan that has expired by this clock may still be open by another machine's, so that is stored too.
    if (plan.status === "expired") return savePlan(transaction, tenant, plan);
    if (!isOpen(plan)) return toPlan(plan);
    const stopped = { ...ended(plan, "stopped", by), ...(reason && { stopReason: reason }) };
    return savePlan(transaction, tenant, stopped, "plan.stopped", { by, reason });
  });
}

const POLL_MS = 250;
const waitOptions = z.strictObject({ timeoutMs: z.optional(z.int().check(z.gte(0))), signal: signalOption });

/** Reads the store again and again, since the decision may come from any process. */
export async function waitForPlan(
  given: SessionContext,
  planId: string,
  options: unknown = {},
): Promise<Plan> {
  const { timeoutMs = Number.POSITIVE_INFINITY, signal } = checkInput(waitOptions, options, "options");
  const context = withSignal(given, { signal });
  const endsAt = performance.now() + timeoutMs;
  for (;;) {
    const plan = await loadOwnPlan(context.ledger, context, planId);
    const leftMs = endsAt - performance.now();
    if (plan.status !== "awaiting_approval" || leftMs <= 0) return toPlan(plan);
    await withDeadline(MAX_TIMEOUT_MS, signal, (deadline) => deadline.sleep(Math.min(POLL_MS, leftMs)));
  }
}

export function completeTask(context: SessionContext, planId: string, taskId: string): Promise<Plan> {
  return context.ledger.transact(async (transaction) => {
    const plan = await loadOwnPlan(transaction, context, planId);
    const task = plan.tasks.find(({ id }) => id === taskId);
    if (!task) {
      const ids = plan.tasks.map(({ id }) => id).join(", ");
      throw new VercelGuardError("vercel_plan_invalid", `The plan has no such task. It has ${ids}.`, {
        planId,
      });
    }
    if (task.status === "completed") return toPlan(plan);
    assertStatus(plan, "active");
    const next = finishTask(plan, taskId);
    const saved = savePlan(transaction, context.tenant, next, "task.completed", { taskId });
    return next.status === "active" ? saved : savePlan(transaction, context.tenant, next, "plan.completed");
  });
}

/** Its tasks keep their status, so the plan still shows what was left undone. */
export function completePlan(context: SessionContext, planId: string): Promise<Plan> {
  return context.ledger.transact(async (transaction) => {
    const plan = await loadOwnPlan(transaction, context, planId);
    if (plan.status === "completed") return toPlan(plan);
    assertStatus(plan, "active");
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
