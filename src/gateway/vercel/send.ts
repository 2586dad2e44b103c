import type { Attempt } from "../../client/attempt.ts";
import { send, type VerifiedCall } from "../../client/call.ts";
import type { CallOptions } from "../../client/types.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { isBusy } from "../calls/claim.ts";
import { timeToWait } from "../calls/turns.ts";

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 1000;

interface Sending {
  readonly attempt: Attempt;
  readonly timeoutMs: number;
  readonly confirm: () => Promise<void>;
  readonly onProgress: CallOptions["onProgress"];
  /** Makes the call's reads again. Undefined if it is no longer the call that was admitted. */
  verifyAgain(): Promise<VerifiedCall | undefined>;
}

/**
 * A gateway's queue knows nothing of another process, or of a person in the dashboard. When Vercel says that it did
 * nothing because of such a change or of a rate limit, the call pauses and starts again from its ownership reads.
 */
export async function sendWhenFree(first: VerifiedCall, sending: Sending): Promise<unknown> {
  const { attempt, timeoutMs, confirm, onProgress, verifyAgain } = sending;
  const { deadline } = attempt;
  let verified = first;
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    if ("result" in verified) return verified.result;
    try {
      return await send(verified, onProgress, confirm);
    } catch (failure) {
      if (!(failure instanceof VercelGuardError)) throw failure;
      const refusal = isBusy(failure) ? amend(failure, { outcome: "rejected" }) : failure;
      if (isBusy(failure)) {
        // Processes that were refused together must not come back together.
        const waitMs = pauseMs * (0.5 + Math.random());
        if (waitMs >= timeToWait(deadline, timeoutMs)) throw refusal;
        // Whatever ends the call before it goes again, it has changed nothing.
        verified.api.outcome = "not_sent";
        await deadline.sleep(waitMs);
      } else {
        await attempt.waitOut(failure);
      }
      const again = await attempt.paced(verifyAgain);
      if (!again || "result" in again) throw refusal;
      await again.api.takeTurn();
      await confirm();
      verified = again;
    }
  }
}
