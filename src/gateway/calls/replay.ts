import { VercelGuardError } from "../../core/error.ts";
import { hasTimeToWait, POLL_MS } from "../runs/order.ts";
import { type FoundClaim, findClaim, resultOf } from "./claim.ts";
import { mayBeRunning, settleIfVisible } from "./unsettled.ts";
import type { Invocation } from "./upstream.ts";

/** A run's step may be on its way in any process. Whoever repeats it did not send it, and waits for its end. */
export async function waitForStep(
  { context, attempt: { deadline } }: Invocation,
  earlier: FoundClaim,
): Promise<FoundClaim> {
  let found = earlier;
  while (
    found.claim.ending === null &&
    mayBeRunning(context, found.claim.claimedAt) &&
    hasTimeToWait(deadline)
  ) {
    // A wait that fails says "not_sent", which must not be taken for the step's outcome.
    const now = await deadline
      .sleep(POLL_MS)
      .then(() => deadline.race(findClaim(context.ledger, earlier.key)))
      .catch(() => null);
    if (now === null) break;
    if (!now) {
      const message =
        "The step was turned away for now, and the plan's run tries it again. Wait for the plan.";
      throw new VercelGuardError("vercel_rate_limited", message);
    }
    found = now;
  }
  return found;
}

/** The first call's result. Its failure is thrown, with its outcome. If that is unknown, Vercel is read first. */
export async function replay(
  { context, attempt: { deadline } }: Invocation,
  earlier: FoundClaim,
): Promise<unknown> {
  const { callId, claimedAt, ending: sealedResult } = earlier.claim;
  let ended = resultOf(context.keyring, earlier);
  const isOver = sealedResult !== null || !mayBeRunning(context, claimedAt);
  if (isOver && "error" in ended && ended.error.outcome === "unknown") {
    // A read that fails says "not_sent", which must not be taken for the first call's outcome.
    const now = await settleIfVisible(context, callId, deadline)
      .then(() => deadline.race(findClaim(context.ledger, earlier.key)))
      .catch(() => undefined);
    if (now?.claim.callId === callId) ended = resultOf(context.keyring, now);
  }
  if ("error" in ended) throw ended.error;
  return ended.result;
}
