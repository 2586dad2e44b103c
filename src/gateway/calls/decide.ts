import { findPlanFor } from "../plans/find-plan.ts";
import { isEarly, waitForRun } from "../runs/order.ts";
import { admit, type Decision, readAuthority, repeatOf } from "./admission.ts";
import { findClaim } from "./claim.ts";
import { settleLostTwins } from "./lost.ts";
import { waitForTurn } from "./turns.ts";
import { findUnheard } from "./unheard.ts";
import type { Invocation, PreparedCall, VerifiedCall } from "./upstream.ts";

/**
 * Takes the call up to its admission. Nothing is changed upstream, whatever the decision. It starts again when it
 * has found its plan or has waited, since what it had read was for no plan or is out of date.
 */
export async function decide<Result>(
  invocation: Invocation,
  prepared: PreparedCall<Result>,
  hasTurn = false,
): Promise<Decision<Result>> {
  const { context, attempt } = invocation;
  const { deadline } = attempt;
  const unheard = () => deadline.race(findUnheard(invocation, prepared));

  // This first reading only spares requests and tokens. `admit` checks again, in the transaction that decides.
  const authority = await deadline.race(readAuthority(context.ledger, invocation, prepared, unheard));
  const { policy, plan, key } = authority;
  if (authority.earlier) return repeatOf(context, prepared, authority.earlier, plan);
  if (plan && isEarly(plan, authority.exactTaskIds)) {
    await waitForRun(plan, deadline);
    return decide(invocation, prepared, hasTurn);
  }

  let verified: VerifiedCall<Result>;
  try {
    verified = await prepared.verify(authority);
  } catch (error) {
    // A twin may have gone ahead meanwhile, and deleted what this one's reads look for.
    const earlier = await deadline
      .race(findClaim(context.ledger, key))
      .then((claim) => claim ?? unheard())
      .catch(() => undefined);
    if (earlier) return repeatOf(context, prepared, earlier, plan);
    await attempt.waitOut(error);
    return decide(invocation, prepared, hasTurn);
  }

  const onlyAsks = !plan && verified.checkPolicy(policy);
  if (!plan && (onlyAsks || verified.risk !== "read")) {
    const found = await deadline.race(findPlanFor(context.ledger, context, verified, verified.readChanges));
    if (found?.status === "active") {
      invocation.planId = found.id;
      return decide(invocation, prepared, hasTurn);
    }
  }

  // A key makes the call a request of its own.
  const hadLostTwin = !key && !verified.isRepeatable && (await settleLostTwins(invocation, verified));
  // Nobody is asked about a step that was carried out during this call's reads.
  const earlier = hadLostTwin || onlyAsks ? await unheard() : undefined;
  if (earlier) return repeatOf(context, prepared, earlier, plan);

  if (!onlyAsks && !hasTurn && verified.queue !== undefined) {
    const { turn, leave } = context.queues.join(verified.queue);
    invocation.onEnd(leave);
    if (turn) {
      await waitForTurn(turn, deadline, context.timeoutMs);
      return decide(invocation, prepared, true);
    }
  }
  // This comes before the admission, so that a plan which is stopped while its call waits sends nothing.
  await verified.waitForThrottle?.();

  deadline.throwIfOver();
  return admit(invocation, prepared, verified);
}
