import { VercelGuardError } from "../../core/error.ts";
import { hasTimeToWait, POLL_MS } from "../runs/order.ts";
import { type FoundClaim, findClaim, resultOf } from "./claim.ts";
import { mayBeRunning } from "./running.ts";
import { settleIfVisible } from "./unsettled.ts";
import type { Invocation } from "./upstream.ts";

/** A read that fails says "not_sent", which must not be taken for the first call's outcome. */
const isRunning = ({ context, attempt: { deadline } }: Invocation, earlier: FoundClaim) =>
  deadline.race(mayBeRunning(context, earlier)).catch(() => true);

/** A run's step may be on its way in any process. Whoever repeats it did not send it, and waits for its end. */
export async function waitForStep(invocation: Invocation, earlier: FoundClaim): Promise<FoundClaim> {
  const {
    context,
    attempt: { deadline },
  } = invocation;
  let found = earlier;
  while (hasTimeToWait(deadline) && (await isRunning(invocation, found))) {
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
export async function replay(invocation: Invocation, earlier: FoundClaim): Promise<unknown> {
  const {
    context,
    attempt: { deadline },
  } = invocation;
  const { callId } = earlier.claim;
  let ended = resultOf(context.keyring, earlier);
  if ("error" in ended && ended.error.outcome === "unknown" && !(await isRunning(invocation, earlier))) {
    // If this look fails, the outcome stays unknown.
    const now = await settleIfVisible(context, callId, deadline)
      .then(() => deadline.race(findClaim(context.ledger, earlier.key)))
      .catch(() => undefined);
    if (now?.claim.callId === callId) ended = resultOf(context.keyring, now);
  }
  if ("error" in ended) throw ended.error;
  return ended.result;
}
