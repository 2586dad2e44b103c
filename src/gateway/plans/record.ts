// Loading a plan, and storing it with its audit event.

import * as z from "zod/mini";
import { check } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import type { AuditEventName } from "../../store/audit-events.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import { assertConnected } from "../connections/record.ts";
import type { Principal } from "../context.ts";
import { isOpen, type PlanRecord, parsePlan } from "./schema.ts";
import { sealedCallKey } from "./stored-calls.ts";
import type { Plan, PlanStatus } from "./types.ts";

export const PLAN = "plan";
export const planId = z
  .string()
  .check(z.regex(/^plan_\w{1,64}$/, "must be a plan's id, which starts with plan_"));

export const checkPlanId = (id: unknown): string =>
  check(planId, id, "vercel_plan_invalid", "There is no such plan");

const noSuchPlan = (id: string) =>
  new VercelGuardError("vercel_plan_invalid", "There is no such plan. Check its id and its tenant.", {
    planId: id,
  });

export async function loadPlan(reader: Reader, tenant: string, id: string): Promise<PlanRecord> {
  const value = await reader.get({ tenant, kind: PLAN, id: checkPlanId(id) });
  if (value === undefined) throw noSuchPlan(id);
  return parsePlan(value);
}

/** For a session, only the plans of its own actor and user exist, and only while its connection does. */
export async function loadOwnPlan(reader: Reader, principal: Principal, id: string): Promise<PlanRecord> {
  await assertConnected(reader, principal);
  const record = await loadPlan(reader, principal.tenant, id);
  const isOwn = (["connectionId", "actor", "userId"] as const).every((it) => record[it] === principal[it]);
  if (!isOwn) throw noSuchPlan(id);
  return record;
}

/** Stores the plan, with an audit event if one is named. A plan that has ended loses its sealed calls. */
export function savePlan(
  transaction: Transaction,
  tenant: string,
  { isExpiryUnsaved, ...record }: PlanRecord,
  event?: AuditEventName,
  detail?: Record<string, unknown>,
): PlanRecord {
  const { id: planId, actor, connectionId, expiresAt } = record;
  const about = { tenant, actor, connectionId, planId };
  transaction.put({ tenant, kind: PLAN, id: planId }, record);
  if (isExpiryUnsaved) transaction.audit({ ...about, event: "plan.expired", detail: { expiresAt } });
  if (event) transaction.audit({ ...about, event, detail });
  const erased = isOpen(record) ? [] : record.tasks.filter(({ isSealed }) => isSealed);
  for (const { id: taskId } of erased) transaction.remove(sealedCallKey({ tenant, planId, taskId }));
  return record;
}

/** Stores what a call has made of the plan, if anything, and audits it if that ended the plan. */
export function saveChangedPlan(
  transaction: Transaction,
  tenant: string,
  before: PlanRecord,
  after: PlanRecord,
): void {
  if (after === before) return;
  const { status } = after;
  const hasEnded = status !== before.status && status !== "active" && status !== "awaiting_approval";
  savePlan(transaction, tenant, after, hasEnded ? `plan.${status}` : undefined);
}

export const ended = (record: PlanRecord, status: PlanStatus, endedBy: string | null): PlanRecord => ({
  ...record,
  status,
  endedBy,
  endedAt: Date.now(),
});

export function savePlanAsReplaced(
  transaction: Transaction,
  tenant: string,
  old: PlanRecord,
  actor: string,
  replacedBy: string,
): void {
  savePlan(transaction, tenant, { ...ended(old, "replaced", actor), replacedBy }, "plan.replaced", {
    replacedBy,
  });
}

const WHY_NOT: Record<PlanStatus, string> = {
  awaiting_approval: "is waiting for a person's approval. Try again once it is active",
  active: "is active already",
  completed: "is completed. Propose a new one",
  failed: "has failed, and its tasks say why. More work needs a new plan",
  stopped: "was stopped. More work needs a new plan",
  replaced: "was replaced. Use the plan that its replacedBy names",
  expired: "has expired. Propose a new one",
};

export function assertStatus({ id, status, stopReason, declined }: Plan, ...wanted: PlanStatus[]): void {
  if (wanted.includes(status)) return;
  const reason = stopReason === undefined ? "" : ` The reason given: ${JSON.stringify(stopReason)}`;
  const why = declined ? "was declined. Do not ask for the same again" : WHY_NOT[status];
  throw new VercelGuardError("vercel_plan_not_active", `The plan ${why}.${reason}`, {
    planId: id,
  });
}
