import * as z from "zod/mini";
import { label } from "../../core/check.ts";
import { type PageQuery, textAt } from "../../store/store.ts";
import { checkInput, type TenantContext } from "../context.ts";
import { pageFields, readPage } from "../paging.ts";
import { PLAN } from "./record.ts";
import { findValidPlan, OPEN, STATUSES } from "./schema.ts";
import type { PlanStatus } from "./types.ts";
import { toPlan, toSummary } from "./views.ts";

const planQuery = z.strictObject({
  status: z.optional(z.enum(STATUSES)),
  actor: z.optional(label),
  connectionId: z.optional(label),
  ...pageFields,
});

/** The stored plans that may have this status. Expiry needs no write, so an expired plan is mostly stored as open. */
async function readPlans({ ledger, tenant }: TenantContext, status: PlanStatus | undefined, page: PageQuery) {
  if (status === undefined) return ledger.list(tenant, PLAN, page);
  const states = status === "expired" ? [status, ...OPEN] : [status];
  const expiresAfter = OPEN.includes(status) ? Date.now() : undefined;
  const found = await Promise.all(
    states.map((state) => ledger.find(tenant, PLAN, { ...page, state, expiresAfter })),
  );
  const distinct = new Map(found.flat().map((row) => [row.sequence, row]));
  return [...distinct.values()].sort((a, b) => b.sequence - a.sequence).slice(0, page.limit);
}

function listRecords(context: TenantContext, input: unknown) {
  const query = checkInput(planQuery, input, "plan query");
  const mayMatch = (value: unknown) =>
    (["actor", "connectionId"] as const).every((field) =>
      [undefined, textAt(value, field)].includes(query[field]),
    );
  return readPage(
    query,
    (page) => readPlans(context, query.status, page),
    ({ value }) => {
      const plan = mayMatch(value) ? findValidPlan(value) : undefined;
      return plan && [undefined, plan.status].includes(query.status) ? plan : undefined;
    },
  );
}

export async function listPlans(context: TenantContext, input: unknown = {}) {
  const { items, nextCursor } = await listRecords(context, input);
  return { plans: await Promise.all(items.map((plan) => toPlan(context, plan))), nextCursor };
}

export async function listPlanSummaries(context: TenantContext, input: unknown = {}) {
  const { items, nextCursor } = await listRecords(context, input);
  return { plans: items.map(toSummary), nextCursor };
}
