// Work on the whole store, across tenants. It goes in small transactions, so that calls go on beside it.
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { VercelGuardError } from "../core/error.ts";
import type { Transaction } from "../store/ledger.ts";
import { type RecordKey, textAt, UNSETTLED, valueAt } from "../store/store.ts";
import { CLAIM, findClaim, resealedClaim } from "./calls/claim.ts";
import { CONNECTION, parseConnection, resealed } from "./connections/record.ts";
import { checkInput, type GatewayContext, type TenantContext } from "./context.ts";
import type { Keyring } from "./keyring.ts";
import { saveExpiries } from "./plans/expiry.ts";
import { BUILDING, isBuilding } from "./plans/outcome.ts";
import { PLAN } from "./plans/record.ts";
import { findValidPlan } from "./plans/schema.ts";
import { longCallKey, resealedCall, SEALED_CALL, sealedCallKey } from "./plans/stored-calls.ts";
import type { PrunedRecords, ResealResult } from "./types.ts";

const RECORDS_AT_ONCE = 100;
const ENTRIES_AT_ONCE = 500;

/** Long enough for another process to get SQLite's lock. */
const pause = () => sleep(5);

export async function* pagesOf({ ledger, tenant }: TenantContext, kind: string) {
  for (let before: number | undefined; ; await pause()) {
    const rows = await ledger.list(tenant, kind, { limit: RECORDS_AT_ONCE, before });
    yield rows;
    if (rows.length < RECORDS_AT_ONCE) return;
    before = rows.at(-1)?.sequence;
  }
}

/** Runs `change` on each record that `mayChange` picks, and counts those for which it says true. */
async function changeEach(
  context: TenantContext,
  kind: string,
  mayChange: (value: unknown) => boolean,
  change: (transaction: Transaction, key: RecordKey) => Promise<boolean>,
): Promise<number> {
  let count = 0;
  for await (const rows of pagesOf(context, kind)) {
    const keys = rows
      .filter(({ value }) => mayChange(value))
      .map(({ id }) => ({ tenant: context.tenant, kind, id }));
    count += await context.ledger.transact(async (transaction) => {
      let changed = 0;
      for (const key of keys) if (await change(transaction, key)) changed++;
      return changed;
    });
  }
  return count;
}

/** Removes the records of a kind whose `expiresAt` has passed. */
export async function removeExpired(context: TenantContext, kind: string): Promise<void> {
  const hasExpired = (value: unknown) => Number(valueAt(value, "expiresAt")) < Date.now();
  await changeEach(context, kind, hasExpired, async (transaction, key) => {
    const goes = hasExpired(await transaction.get(key));
    if (goes) transaction.remove(key);
    return goes;
  });
}

/** When a stored plan ended, or will at the latest. */
const endOf = (plan: unknown) => Number(valueAt(plan, "endedAt") ?? valueAt(plan, "expiresAt"));

/** With all that is stored apart from it. */
function removePlan(transaction: Transaction, key: RecordKey, value: unknown): void {
  const { tenant, id: planId } = key;
  const tasks = findValidPlan(value)?.tasks ?? [];
  transaction.remove(key);
  if (tasks.some(isBuilding)) transaction.remove({ ...key, kind: BUILDING });
  for (const { id: taskId, isSealed, isLong } of tasks) {
    if (isSealed) transaction.remove(sealedCallKey({ tenant, planId, taskId }));
    if (isLong) transaction.remove(longCallKey({ tenant, planId, taskId }));
  }
}

async function pruneTenant(context: TenantContext, until: number): Promise<PrunedRecords> {
  const { ledger, tenant } = context;
  let auditEntries = 0;
  for (let count = ENTRIES_AT_ONCE; count === ENTRIES_AT_ONCE; await pause()) {
    count = await ledger.pruneAudit(tenant, { until, limit: ENTRIES_AT_ONCE });
    auditEntries += count;
  }

  const needed = new Set<string | undefined>();
  for await (const rows of pagesOf(context, UNSETTLED))
    for (const { value } of rows) needed.add(textAt(value, "planId"));
  const isOld = (plan: unknown) => endOf(plan) < until && !needed.has(textAt(plan, "id"));

  // A question points to its one-call plan, so it goes first.
  await changeEach(context, "question", Boolean, async (transaction, key) => {
    const id = textAt(await transaction.get(key), "planId");
    const goes = id !== undefined && isOld(await transaction.get({ tenant, kind: PLAN, id }));
    if (goes) transaction.remove(key);
    return goes;
  });
  const plans = await changeEach(context, PLAN, isOld, async (transaction, key) => {
    const plan = await transaction.get(key);
    const goes = isOld(plan);
    if (goes) removePlan(transaction, key, plan);
    return goes;
  });
  await saveExpiries(context);
  if (plans + auditEntries > 0) {
    const detail = { until, plans, auditEntries };
    await ledger.transact((transaction) => transaction.audit({ tenant, event: "store.pruned", detail }));
  }
  return { plans, auditEntries };
}

const pruneOptions = z.strictObject({ olderThanMs: z.int().check(z.gte(0)) });

export async function prune(context: GatewayContext, options: unknown): Promise<PrunedRecords> {
  const until = Date.now() - checkInput(pruneOptions, options, "options").olderThanMs;
  const total = { plans: 0, auditEntries: 0 };
  for (const tenant of await context.ledger.tenants()) {
    const { plans, auditEntries } = await pruneTenant({ ...context, tenant }, until);
    total.plans += plans;
    total.auditEntries += auditEntries;
  }
  return total;
}

/** Whether anything in a record was made with another secret than the newest, wherever the record keeps it. */
function needsOldSecret(keyring: Keyring, value: unknown): boolean {
  if (typeof value === "string") return (keyring.madeWith(value) ?? "newest") !== "newest";
  return (
    typeof value === "object" &&
    value !== null &&
    Object.values(value).some((it) => needsOldSecret(keyring, it))
  );
}

async function countOld(context: TenantContext, kind: string, counts = (_value: unknown) => true) {
  let count = 0;
  for await (const rows of pagesOf(context, kind)) {
    count += rows.filter(({ value }) => counts(value) && needsOldSecret(context.keyring, value)).length;
  }
  return count;
}

/** A record that does not open stays as it is, and is reported. It must not hold up the others. */
function putIfItOpens(transaction: Transaction, key: RecordKey, make: () => object | undefined): boolean {
  try {
    const value = make();
    if (value) transaction.put(key, value);
    return value !== undefined;
  } catch (error) {
    if (error instanceof VercelGuardError) return false;
    throw error;
  }
}

async function resealTenant(
  context: TenantContext,
  { resealed: done, remaining }: ResealResult,
): Promise<void> {
  const { keyring, ledger, tenant } = context;
  const isEarlier =
    (...path: string[]) =>
    (value: unknown) =>
      keyring.madeWith(textAt(value, ...path) ?? "") === "earlier";

  const tokens = await changeEach(
    context,
    CONNECTION,
    isEarlier("credential", "sealed"),
    async (transaction, key) => {
      const value = await transaction.get(key);
      return putIfItOpens(transaction, key, () => {
        const record = parseConnection(value);
        return record && { ...record, credential: resealed(context, record) };
      });
    },
  );
  const results = await changeEach(context, CLAIM, isEarlier("ending"), async (transaction, key) => {
    const found = await findClaim(transaction, key);
    return putIfItOpens(transaction, key, () => found && resealedClaim(keyring, found));
  });
  await saveExpiries(context);
  const calls = await changeEach(context, SEALED_CALL, isEarlier("sealed"), async (transaction, key) => {
    const value = await transaction.get(key);
    return putIfItOpens(transaction, key, () => resealedCall(keyring, key, value));
  });
  if (tokens + results + calls > 0) {
    const detail = { tokens, results, calls };
    await ledger.transact((transaction) => transaction.audit({ tenant, event: "store.resealed", detail }));
  }
  done.tokens += tokens;
  done.results += results;
  done.calls += calls;
  remaining.tokens += await countOld(context, CONNECTION);
  remaining.idempotencyKeys += await countOld(context, CLAIM);
  remaining.openPlans += await countOld(
    context,
    PLAN,
    (plan) => valueAt(plan, "endedAt") === null && endOf(plan) > Date.now(),
  );
}

export async function reseal(context: GatewayContext): Promise<ResealResult> {
  const total = {
    resealed: { tokens: 0, results: 0, calls: 0 },
    remaining: { tokens: 0, idempotencyKeys: 0, openPlans: 0 },
  };
  for (const tenant of await context.ledger.tenants()) await resealTenant({ ...context, tenant }, total);
  return total;
}
