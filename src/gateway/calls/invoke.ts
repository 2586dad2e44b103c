import * as z from "zod/mini";
import { Attempt } from "../../client/attempt.ts";
import { callOptionFields, readOptions } from "../../client/options.ts";
import { sharedReadsIn } from "../../client/shared-reads.ts";
import { label } from "../../core/check.ts";
import type { SessionContext } from "../context.ts";
import { prose } from "../plans/proposal.ts";
import { admit, assertStillAdmitted, type Decision, readAuthority, repeatOf } from "./admission.ts";
import { type CallResult, findClaim } from "./claim.ts";
import { recordCall } from "./record.ts";
import { replay } from "./replay.ts";
import type { Invocation, Upstream, VerifiedCall } from "./upstream.ts";

const callOptions = z.strictObject({
  ...callOptionFields(),
  idempotencyKey: z.optional(label),
  reason: z.optional(prose),
});

/** A call as a session's caller gave it, unchecked but for the plan's id. */
interface CallRequest {
  readonly planId: string | undefined;
  readonly name: unknown;
  readonly args: unknown;
  readonly options: unknown;
}

/** All that happens to a session's call, on Vercel or on an app: it is decided, carried out and recorded. */
export async function invoke<Result>(
  upstream: Upstream<Result>,
  context: SessionContext,
  request: CallRequest,
): Promise<Result> {
  const { valid: options = {}, invalid } = readOptions(callOptions, request.options);
  const tool = upstream.isToolName(request.name) ? request.name : undefined;
  const attempt = new Attempt(tool ?? "unknown", context.timeoutMs, options.signal);
  if (!invalid) attempt.sharedReads = sharedReadsIn(request.options);
  const releases: (() => void)[] = [];
  const invocation: Invocation = {
    context,
    attempt,
    tool,
    planId: request.planId,
    options,
    onEnd: (release) => releases.push(release),
  };

  // The caller stops waiting at the deadline, but the record does not: a store may commit an admission late, and
  // the record must then give back the key and the task's call.
  const decision = invalid ? Promise.reject(invalid) : decide(upstream, invocation, request);
  const ended: CallResult<Result> = await attempt
    .run(async () => carryOut(invocation, await attempt.deadline.race(decision)))
    .then(
      (result) => ({ result }),
      (error) => ({ error }),
    );
  for (const release of releases) release();

  await recordCall(upstream, invocation, decision, ended);
  if ("error" in ended) throw ended.error;
  return ended.result;
}

/** Takes the call up to its admission. Nothing is changed upstream, whatever the decision. */
async function decide<Result>(
  upstream: Upstream<Result>,
  invocation: Invocation,
  { name, args }: CallRequest,
): Promise<Decision<Result>> {
  const { context, attempt } = invocation;
  const { deadline } = attempt;
  const prepared = await upstream.prepare(invocation, name, args);

  // This first reading only spares requests and tokens. `admit` reads again, in the transaction that decides.
  const authority = await deadline.race(readAuthority(context.ledger, invocation, prepared));
  if (authority.earlier) return repeatOf(context, prepared, authority.earlier);

  let verified: VerifiedCall<Result>;
  try {
    verified = await prepared.verify(authority);
  } catch (error) {
    // A call with the same key may have gone ahead meanwhile, and deleted what this one's reads look for.
    const earlier = await deadline.race(findClaim(context.ledger, authority.key)).catch(() => undefined);
    if (!earlier) throw error;
    return repeatOf(context, prepared, earlier);
  }

  deadline.throwIfOver();
  return admit(invocation, prepared, verified);
}

async function carryOut<Result>(invocation: Invocation, decision: Decision<Result>): Promise<Result> {
  if (decision.kind === "refused") throw decision.error;
  if (decision.kind === "repeat")
    return decision.prepared.restore(await replay(invocation, decision.earlier));
  const { verified } = decision;
  return verified.send(() => assertStillAdmitted(invocation, verified), invocation.options.onProgress);
}
