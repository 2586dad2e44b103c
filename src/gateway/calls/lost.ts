// A change that is not safe to make twice, such as a deployment, is not sent while the same one is lost.
import { VercelGuardError } from "../../core/error.ts";
import { textAt, UNSETTLED, valueAt } from "../../store/store.ts";
import type { SessionContext } from "../context.ts";
import { readPage } from "../paging.ts";
import { unsettledKey } from "./claim.ts";
import { runsUntil } from "./running.ts";
import { settleIfVisible } from "./unsettled.ts";
import type { Invocation, VerifiedCall } from "./upstream.ts";

const LOOKED_FOR_AT_ONCE = 5;

/** Notes that the caller of a running change has gone, so that its repeat is not taken for a second request. */
export function markAsLost({ context, attempt }: Invocation): Promise<void> {
  const key = unsettledKey(context.tenant, attempt.callId);
  return context.ledger.transact(async (transaction) => {
    const open = await transaction.get(key);
    if (open) transaction.put(key, { ...open, isLost: true });
  });
}

/** The ids of the lost calls with this identity. One that still runs for a waiting caller is not lost. */
async function lostCalls(context: SessionContext, identity: unknown): Promise<string[]> {
  const { ledger, tenant, keyring } = context;
  const fingerprint = keyring.fingerprint(identity);
  const { items } = await readPage(
    { limit: LOOKED_FOR_AT_ONCE },
    (page) => ledger.find(tenant, UNSETTLED, { ...page, state: fingerprint }),
    ({ id, value }) => {
      const isLost = valueAt(value, "isLost") || Date.now() >= runsUntil(context, value);
      return isLost && textAt(value, "fingerprint") === fingerprint ? id : undefined;
    },
  );
  return items;
}

/** Looks upstream for each lost call like this one, and says whether there was any. It throws while one stays unknown. */
export async function settleLostTwins(
  { context, attempt: { deadline } }: Invocation,
  { spellings: [identity] }: VerifiedCall<unknown>,
): Promise<boolean> {
  const lost = await deadline.race(lostCalls(context, identity));
  if (lost.length === 0) return false;
  // A read that fails leaves the call unknown.
  for (const callId of lost) await settleIfVisible(context, callId, deadline).catch(() => {});
  const [unknown] = await deadline.race(lostCalls(context, identity));
  if (unknown === undefined) return true;
  throw new VercelGuardError(
    "vercel_request_failed",
    `The same call was sent before, as ${unknown}, and its outcome is still unknown, so it is not sent again. ` +
      "Repeat it later, or have a person settle that call. To make a second change on purpose, give a new idempotencyKey.",
    { outcome: "unknown" },
  );
}
