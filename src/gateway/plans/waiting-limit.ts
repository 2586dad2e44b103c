import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import type { Ledger, Transaction } from "../../store/ledger.ts";
import { type RecordKey, textAt, valueAt } from "../../store/store.ts";
import { checkStored, type SessionContext } from "../context.ts";
import { PLAN } from "./record.ts";

const planIds = z.optional(z.object({ planIds: z.array(z.string()) }));

const isWaiting = (plan: unknown) =>
  textAt(plan, "status") === "awaiting_approval" && Number(valueAt(plan, "expiresAt")) > Date.now();

/** Adds the new plans to those that `list` names, and drops the ones that wait no longer. */
async function countWaiting(transaction: Transaction, list: RecordKey, added: string[], most: number) {
  const earlier = checkStored(planIds, await transaction.get(list), "list of waiting plans")?.planIds ?? [];
  const ids = [...new Set([...earlier, ...added])];
  const plans = await Promise.all(ids.map((id) => transaction.get({ tenant: list.tenant, kind: PLAN, id })));
  const waiting = ids.filter((_, index) => isWaiting(plans[index]));
  if (waiting.length > most) {
    const message = `${most} plans of this agent key wait for a person already. Ask again once one is decided.`;
    throw new VercelGuardError("vercel_rate_limited", message);
  }
  transaction.put(list, { planIds: waiting });
}

/**
 * The same session, in which no more than `most` plans wait at a time. They are counted in the transaction that
 * stores a plan, so the limit holds across processes and for every way of asking.
 */
export function withWaitingLimit(context: SessionContext, keyId: string, most: number): SessionContext {
  const list = { tenant: context.tenant, kind: "waiting_plans", id: keyId };
  const counting = (ledger: Ledger): Ledger => ({
    ...ledger,
    transact: (work, signal) =>
      ledger.transact(async (transaction) => {
        const added: string[] = [];
        function put(key: RecordKey, value: object): void {
          if (key.kind === PLAN && isWaiting(value)) added.push(key.id);
          transaction.put(key, value);
        }
        const result = await work({ ...transaction, put });
        if (added.length > 0) await countWaiting(transaction, list, added, most);
        return result;
      }, signal),
  });
  return { ...context, ledger: counting(context.ledger), unboundedLedger: counting(context.unboundedLedger) };
}
