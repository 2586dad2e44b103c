// A person's decisions: to approve a plan, and to decline or stop it.
import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { assertConnected } from "../connections/record.ts";
import { checkInput, type TenantContext } from "../context.ts";
import { nameFromHost, withoutCredentials } from "../names.ts";
import { auditingRefusal } from "../recording.ts";
import { approverFields, whyNotApprover } from "./approver.ts";
import { activated } from "./new-plan.ts";
import { prose } from "./proposal.ts";
import { shownName } from "./quoting.ts";
import { assertStatus, checkPlanId, ended, loadPlan, savePlan } from "./record.ts";
import { isOpen, type PlanRecord } from "./schema.ts";
import type { Approval, Plan } from "./types.ts";

const approvalInput = z
  .extend(approverFields, { run: z.optional(z.boolean()), wait: z.optional(z.boolean()) })
  .check(z.refine(({ run, wait }) => run !== undefined || wait === undefined, "wait needs run"));
// A token in the reason is masked and not refused, since nothing may stand in the way of a stop.
const stopInput = z.strictObject({
  by: z.optional(nameFromHost),
  reason: z.optional(prose.check(z.overwrite(withoutCredentials))),
});

export const checkApproval = (input: unknown): Approval => checkInput(approvalInput, input, "approval");

/** Throws unless the plan waits, and says who decided first. */
export function assertUndecided(plan: Plan): void {
  const { id: planId, status, approvedBy, endedBy, declined, tasks } = plan;
  if (status === "awaiting_approval") return;
  const made = tasks.filter(({ calls }) => calls > 0).length;
  const history = [
    ...(approvedBy === null ? [] : [`${shownName(approvedBy)} approved it`]),
    ...(status === "stopped" && endedBy !== null
      ? [`${shownName(endedBy)} ${declined ? "declined" : "stopped"} it`]
      : []),
  ];
  if (history.length === 0) assertStatus(plan, "awaiting_approval");
  const message = `The plan is decided already: ${history.join(", and ")}. It is ${status}, and ${made} of its ${tasks.length} tasks made a call.`;
  throw new VercelGuardError("vercel_plan_not_active", message, { planId });
}

/** The same person's same approval, as from a double click. */
const isRepeated = (plan: Plan, { approver, run = false }: Approval) =>
  plan.approvedBy === approver && plan.run === run && ["active", "completed", "failed"].includes(plan.status);

/** `precheck` sees the plan before anything is stored, and refuses the approval by throwing. */
export async function saveApproval(
  context: TenantContext,
  planId: string,
  approval: Approval,
  precheck?: (plan: PlanRecord) => Promise<void>,
): Promise<PlanRecord> {
  const { tenant, ledger } = context;
  const { approver, run = false } = approval;
  const refused = {
    tenant,
    event: "approval.refused",
    planId: checkPlanId(planId),
    detail: { approver },
  } as const;
  return auditingRefusal(context, refused, () =>
    ledger.transact(async (transaction) => {
      const plan = await loadPlan(transaction, tenant, planId);
      await assertConnected(transaction, { tenant, connectionId: plan.connectionId });
      const isRepeat = isRepeated(plan, approval);
      if (!isRepeat) assertUndecided(plan);
      const refusal = whyNotApprover(plan, approval);
      if (refusal) throw refusal;
      if (isRepeat) return plan;
      await precheck?.(plan);
      const approved = { ...activated(plan), run, approvedBy: approver, approvedAt: Date.now() };
      return savePlan(transaction, tenant, approved, "plan.approved", { approver, ...(run && { run }) });
    }),
  );
}

export async function stopPlan({ tenant, ledger }: TenantContext, planId: string, options: unknown = {}) {
  const { by = null, reason } = checkInput(stopInput, options, "options");
  return ledger.transact(async (transaction) => {
    const plan = await loadPlan(transaction, tenant, planId);
    // A plan that has expired by this clock may still be open by another machine's, so that is stored too.
    if (plan.isExpiryUnsaved) return savePlan(transaction, tenant, plan);
    if (!isOpen(plan)) return plan;
    const declined = plan.status === "awaiting_approval";
    const stopped = { ...ended(plan, "stopped", by), declined, ...(reason && { stopReason: reason }) };
    return savePlan(transaction, tenant, stopped, "plan.stopped", {
      by,
      reason,
      ...(declined && { declined }),
    });
  });
}
