// Open plans end with whatever they were for: a connection, an agent or a person.

import type { TenantContext } from "../context.ts";
import { readPage } from "../paging.ts";
import { stopPlan } from "./decide.ts";
import { PLAN } from "./record.ts";
import { findValidPlan, isOpen, OPEN, type PlanRecord } from "./schema.ts";
import type { StopOptions } from "./types.ts";

type PlanTest = (plan: PlanRecord) => boolean;

/** Every plan that waits or is active, and passes `test`. */
export async function openPlans({ ledger, tenant }: TenantContext, test: PlanTest): Promise<PlanRecord[]> {
  const found = new Map<string, PlanRecord>();
  // Waiting plans come first, so that one which is approved meanwhile is still found.
  for (const state of OPEN) {
    const { items } = await readPage(
      { limit: Number.POSITIVE_INFINITY },
      (page) => ledger.find(tenant, PLAN, { ...page, state, expiresAfter: Date.now() }),
      ({ value }) => {
        const plan = findValidPlan(value);
        return plan && isOpen(plan) && test(plan) ? plan : undefined;
      },
    );
    for (const plan of items) found.set(plan.id, plan);
  }
  return [...found.values()];
}

export async function stopPlans(context: TenantContext, test: PlanTest, options: StopOptions): Promise<void> {
  for (const { id } of await openPlans(context, test)) await stopPlan(context, id, options);
}

export const stopPlansOn = (context: TenantContext, connectionId: string, by: string | undefined) =>
  stopPlans(context, (plan) => plan.connectionId === connectionId, {
    by,
    reason: "Its connection was removed.",
  });
