// A process that dies with a step on its way records nothing, and the step would read as being sent for ever.
import { textAt, UNSETTLED } from "../../store/store.ts";
import { unsettledKey } from "../calls/claim.ts";
import { runsUntil } from "../calls/running.ts";
import type { TenantContext } from "../context.ts";
import { readPage } from "../paging.ts";
import { type Ending, isUnrecorded, saveOutcome, withOutcome } from "../plans/outcome.ts";
import { PLAN } from "../plans/record.ts";
import { findValidPlan } from "../plans/schema.ts";

export const ABANDONED: Ending = {
  outcome: "unknown",
  code: "vercel_request_failed",
  reason: "The process that was sending it recorded no answer. It is not sent again.",
};

/** Gives each such step its outcome. A run that goes on is left to look for the change first. */
export async function saveAbandonedSteps(context: TenantContext, limit: number): Promise<void> {
  const { ledger, tenant } = context;
  const { items } = await readPage(
    { limit },
    (page) => ledger.list(tenant, UNSETTLED, page),
    ({ id: callId, value }) => {
      const planId = textAt(value, "planId");
      return planId !== undefined && Date.now() >= runsUntil(context, value) ? { callId, planId } : undefined;
    },
  );
  for (const { callId, planId } of items)
    await ledger.transact(async (transaction) => {
      const taskId = textAt(await transaction.get(unsettledKey(tenant, callId)), "detail", "taskId");
      const plan = findValidPlan(await transaction.get({ tenant, kind: PLAN, id: planId }));
      const task = plan?.tasks.find(({ id }) => id === taskId);
      if (!plan || !task || !isUnrecorded(task) || (plan.run && plan.status === "active")) return;
      saveOutcome(transaction, tenant, plan, withOutcome(plan, task.id, ABANDONED));
    });
}
