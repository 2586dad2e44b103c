import { type FoundClaim, findClaim, resultOf } from "./claim.ts";
import { mayBeRunning, settleIfVisible } from "./unsettled.ts";
import type { Invocation } from "./upstream.ts";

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
