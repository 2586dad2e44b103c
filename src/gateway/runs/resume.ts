import type { GatewayContext, TenantContext } from "../context.ts";
import { readPage } from "../paging.ts";
import { saveExpiries } from "../plans/expiry.ts";
import { BUILDING } from "../plans/outcome.ts";
import { PLAN } from "../plans/record.ts";
import { findValidPlan } from "../plans/schema.ts";
import { saveAbandonedSteps } from "./abandoned.ts";
import { continuePlan } from "./run.ts";

const ALL = { limit: Number.POSITIVE_INFINITY };
/** The rest wait for the next round, so that an old store's expired plans hold up no run. */
const EXPIRIES_AT_ONCE = 500;
const NEWEST_UNSETTLED = 100;

async function findUnfinished({ ledger, tenant }: TenantContext): Promise<Set<string>> {
  const running = await readPage(
    ALL,
    (page) => ledger.find(tenant, PLAN, { ...page, state: "active", expiresAfter: Date.now() }),
    ({ id, value }) => (findValidPlan(value)?.run ? id : undefined),
  );
  const building = await readPage(
    ALL,
    (page) => ledger.list(tenant, BUILDING, page),
    ({ id }) => id,
  );
  return new Set([...running.items, ...building.items]);
}

/** In every tenant, takes up the runs and builds that have not ended, and stores expiries and abandoned steps. Gives each plan's work. */
export async function takeUpPlans(gateway: GatewayContext): Promise<Promise<void>[]> {
  const started: Promise<void>[] = [];
  for (const tenant of await gateway.ledger.tenants()) {
    const context = { ...gateway, tenant };
    for (const planId of await findUnfinished(context)) started.push(continuePlan(context, planId));
    await saveExpiries(context, EXPIRIES_AT_ONCE);
    await saveAbandonedSteps(context, NEWEST_UNSETTLED);
  }
  return started;
}

export async function resumePlans(context: GatewayContext): Promise<{ plans: number }> {
  const started = await takeUpPlans(context);
  // One plan's failure is told only once the others have ended.
  await Promise.allSettled(started);
  await Promise.all(started);
  return { plans: started.length };
}
