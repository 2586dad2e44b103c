import * as z from "zod/mini";
import { label } from "../../transport/check.ts";
import { pageFields, readPage } from "../audit.ts";
import { checkInput, type TenantContext } from "../context.ts";
import { PLAN, parsePlan, STATUSES, toPlan } from "./record.ts";
import type { Plan } from "./types.ts";

const planQuery = z.strictObject({
  status: z.optional(z.enum(STATUSES)),
  actor: z.optional(label),
  connectionId: z.optional(label),
  ...pageFields,
});

/** One plan that fails its check must not hide the others. It grants nothing, and `getPlan` says why. */
function validPlan(value: unknown): Plan | undefined {
  try {
    return toPlan(parsePlan(value));
  } catch {
    return undefined;
  }
}

export async function listPlans({ ledger, tenant }: TenantContext, input: unknown = {}) {
  const query = checkInput(planQuery, input, "plan query");
  const matches = (plan: Plan) =>
    (["status", "actor", "connectionId"] as const).every((field) =>
      [undefined, plan[field]].includes(query[field]),
    );
  const { items, nextCursor } = await readPage(
    query,
    (page) => ledger.list(tenant, PLAN, page),
    ({ value }) => {
      const plan = validPlan(value);
      return plan && matches(plan) ? plan : undefined;
    },
  );
  return { plans: items, nextCursor };
}
