import * as z from "zod/mini";
import { Attempt } from "../../client/attempt.ts";
import { callOptionFields, readOptions } from "../../client/options.ts";
import { sharedReadsIn } from "../../client/shared-reads.ts";
import { label } from "../../core/check.ts";
import type { SessionContext } from "../context.ts";
import { prose } from "../plans/proposal.ts";
import { readingOnce } from "../read-once.ts";
import { awaitRecording, finishBeforeClose } from "../recording.ts";
import { assertStillAdmitted, type Decision } from "./admission.ts";
import type { CallResult } from "./claim.ts";
import { decide } from "./decide.ts";
import { HangUp } from "./hang-up.ts";
import { markAsLost } from "./lost.ts";
import { recordCall } from "./record.ts";
import { replay, waitForStep } from "./replay.ts";
import { keepNotedAsRunning } from "./running.ts";
import type { Invocation, Upstream } from "./upstream.ts";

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
  /** Set when the gateway carries out an approved step. Its result is then kept for the agent's repeat. */
  readonly isUnattended?: boolean;
}

/** All that happens to a session's call, on Vercel or on an app: it is decided, carried out and recorded. */
export async function invoke<Result>(
  upstream: Upstream<Result>,
  session: SessionContext,
  request: CallRequest,
): Promise<Result> {
  const context = readingOnce(session);
  const { valid: options = {}, invalid } = readOptions(callOptions, request.options);
  const tool = upstream.isToolName(request.name) ? request.name : undefined;
  const hangUp = new HangUp(options.signal);
  const attempt = new Attempt(tool ?? "unknown", context.timeoutMs, hangUp.signal);
  if (!invalid) attempt.sharedReads = sharedReadsIn(request.options);
  const releases: (() => void)[] = [];
  let isOver = false;
  const invocation: Invocation = {
    context,
    attempt,
    tool,
    planId: request.planId,
    isUnattended: request.isUnattended ?? false,
    options,
    // A step that was overtaken by the deadline may still take something.
    onEnd: (release) => (isOver ? release() : void releases.push(release)),
  };

  // The caller stops waiting at the deadline, but the record does not: a store may commit an admission late, and
  // the record must then give back the key and the task's call.
  const decision = invalid
    ? Promise.reject(invalid)
    : upstream.prepare(invocation, request.name, request.args).then((it) => decide(invocation, it));

  async function runToEnd(): Promise<Result> {
    const ended: CallResult<Result> = await attempt
      .run(async () => carryOut(invocation, await attempt.deadline.race(decision), hangUp))
      .then(
        (result) => ({ result }),
        (error) => ({ error }),
      );
    isOver = true;
    hangUp.end();
    for (const release of releases) release();

    await recordCall(upstream, invocation, decision, ended, hangUp.isCallerGone);
    if ("error" in ended) throw ended.error;
    return ended.result;
  }

  const running = runToEnd();
  const letGo = hangUp.whenLetGo.then(async (error): Promise<never> => {
    const ended = finishBeforeClose(context, running);
    context.onCallerGone?.(ended);
    const explained = attempt.explain(error);
    await awaitRecording(context, markAsLost(invocation), 0).catch(() => {});
    throw explained;
  });
  // A caller that has gone counts as not having heard, so it must not get a result that comes meanwhile.
  return Promise.race([letGo, running.finally(() => hangUp.isCallerGone && letGo)]);
}

async function carryOut<Result>(
  invocation: Invocation,
  decision: Decision<Result>,
  hangUp: HangUp,
): Promise<Result> {
  if (decision.kind === "refused") throw decision.error;
  if (decision.kind === "repeat") {
    const earlier = decision.isStep ? await waitForStep(invocation, decision.earlier) : decision.earlier;
    return decision.prepared.restore(await replay(invocation, earlier));
  }
  const { verified } = decision;
  if (verified.risk !== "read") keepNotedAsRunning(invocation);
  hangUp.hasChangeLeft = verified.hasLeft;
  // Each of these runs only when the change has come back undone, and then a caller that has gone ends the call.
  function confirm(): Promise<void> {
    hangUp.check();
    return assertStillAdmitted(invocation, verified);
  }
  return verified.send(confirm, (progress) => {
    hangUp.check();
    return invocation.options.onProgress?.(progress);
  });
}
