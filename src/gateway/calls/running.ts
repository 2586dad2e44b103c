// Whether a change may still be on its way. Only its sender knows, since uploads renew a call's time limit and each
// process has its own. So the sender notes it in the call's unsettled record, and a dead sender's note runs out.
import { valueAt } from "../../store/store.ts";
import type { TenantContext } from "../context.ts";
import { type FoundClaim, unsettledKey } from "./claim.ts";
import type { Invocation } from "./upstream.ts";

const LOOKS_PER_TIMEOUT = 4;

/** The time until which the call of this unsettled record may be running. Up to 0.2.0 none was noted. */
export const runsUntil = ({ timeoutMs }: TenantContext, open: unknown): number =>
  Number(valueAt(open, "runsUntil") ?? Number(valueAt(open, "at")) + timeoutMs);

/** Whether the call that holds the claim has not ended, as far as the store tells. */
export async function mayBeRunning(context: TenantContext, { claim }: FoundClaim): Promise<boolean> {
  if (claim.ending !== null) return false;
  const open = await context.ledger.get(unsettledKey(context.tenant, claim.callId));
  return Date.now() < runsUntil(context, open ?? { at: claim.claimedAt });
}

/** Moves the note on for as long as the admitted change lasts. One that ends in good time costs no write. */
export function keepNotedAsRunning({ context, attempt: { callId, deadline }, onEnd }: Invocation): void {
  const key = unsettledKey(context.tenant, callId);
  const everyMs = context.timeoutMs / LOOKS_PER_TIMEOUT;
  const timer = setInterval(() => {
    // The deadline may be renewed before the next look, so the note must outlast that look.
    const until = Math.ceil(Date.now() + Math.max(deadline.remainingMs, 2 * everyMs));
    const noting = context.ledger.transact(async (transaction) => {
      const open = await transaction.get(key);
      if (open && until > runsUntil(context, open)) transaction.put(key, { ...open, runsUntil: until });
    });
    // The next look tries again.
    noting.catch(() => {});
  }, everyMs);
  onEnd(() => clearInterval(timer));
}
