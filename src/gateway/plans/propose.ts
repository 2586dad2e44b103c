import type { Transaction } from "../../store/ledger.ts";
import type { SessionContext } from "../context.ts";
import type { Draft } from "./draft.ts";
import { indexExactTasks } from "./find-plan.ts";
import { activated, draftPlan } from "./new-plan.ts";
import { assertStatus, loadOwnPlan, savePlan, savePlanAsReplaced } from "./record.ts";
import type { PlanRecord } from "./schema.ts";
import type { Plan } from "./types.ts";

/** Stores a new plan, and ends the one that it replaces. One that grants nothing new is active at once. */
export async function saveProposal(
  transaction: Transaction,
  context: SessionContext,
  { replaces, ...draft }: Draft & Pick<Plan, "replaces">,
  grantsNothingNew: boolean,
): Promise<PlanRecord> {
  const { tenant, actor } = context;
  const plan = { ...draftPlan(transaction, context, draft), replaces };
  if (replaces) {
    const old = await loadOwnPlan(transaction, context, replaces);
    assertStatus(old, "awaiting_approval", "active");
    savePlanAsReplaced(transaction, tenant, old, actor, plan.id);
  }
  await indexExactTasks(transaction, context, plan);
  const proposed = savePlan(transaction, tenant, plan, "plan.proposed");
  return grantsNothingNew
    ? savePlan(transaction, tenant, { ...activated(plan), isSelfActivated: true }, "plan.activated")
    : proposed;
}
