// A plan expires by the clock. Storing that erases its sealed calls, and puts the expiry into its history.
import { valueAt } from "../../store/store.ts";
import type { TenantContext } from "../context.ts";
import { readPage } from "../paging.ts";
import { finishBeforeClose } from "../recording.ts";
import { loadPlan, PLAN, savePlan } from "./record.ts";
import { findValidPlan, OPEN, type PlanRecord } from "./schema.ts";

/** The plan as it is now. If it has expired since it was last stored, that is stored first. */
export async function loadCurrentPlan(
  { ledger, tenant }: TenantContext,
  planId: string,
): Promise<PlanRecord> {
  const plan = await loadPlan(ledger, tenant, planId);
  if (!plan.isExpiryUnsaved) return plan;
  return ledger.transact(async (transaction) => {
    const current = await loadPlan(transaction, tenant, planId);
    return current.isExpiryUnsaved ? savePlan(transaction, tenant, current) : current;
  });
}

/** Stores the expiry of up to `limit` waiting and `limit` active plans, the newest first. */
export async function saveExpiries(context: TenantContext, limit = Number.POSITIVE_INFINITY): Promise<void> {
  const { ledger, tenant } = context;
  for (const state of OPEN) {
    const { items } = await readPage(
      { limit },
      (page) => ledger.find(tenant, PLAN, { ...page, state }),
      ({ id, value }) =>
        Number(valueAt(value, "expiresAt")) <= Date.now() && findValidPlan(value)?.isExpiryUnsaved
          ? id
          : undefined,
    );
    for (const planId of items) await loadCurrentPlan(context, planId);
  }
}

const SWEEP_EVERY_MS = 60_000;
const SWEPT_AT_ONCE = 20;

/** Lets a gateway that is never resumed or pruned erase expired calls too. It gives what to call for each new plan. */
export function createExpirySweep(): (context: TenantContext) => void {
  const sweptAt = new Map<string, number>();
  return (context) => {
    if (Date.now() < (sweptAt.get(context.tenant) ?? 0) + SWEEP_EVERY_MS) return;
    sweptAt.set(context.tenant, Date.now());
    void finishBeforeClose(context, saveExpiries(context, SWEPT_AT_ONCE));
  };
}
