import * as z from "zod/mini";
import { Attempt } from "../../client/attempt.ts";
import { type PreparedCall, prepare, send, verify } from "../../client/call.ts";
import { callOptionFields, readOptions } from "../../client/options.ts";
import { inTodaysShape } from "../../client/stored-result.ts";
import { isTool } from "../../client/tools.ts";
import { label } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { REDACTED } from "../../core/redact.ts";
import { blobsOf } from "../../operations/operation.ts";
import { hashFiles } from "../../transport/upload.ts";
import { loadConnection, openCredential } from "../connections/record.ts";
import type { SessionContext } from "../context.ts";
import { changesOf, readChanges } from "../plans/changes.ts";
import { REVIEW_AGAIN } from "../plans/exact-call.ts";
import { prose } from "../plans/proposal.ts";
import type { Plan } from "../plans/types.ts";
import { limitsOf } from "../policy.ts";
import { admit, assertStillAdmitted, checkPolicyAndPlan } from "./admission.ts";
import { type FoundClaim, findClaim, identityOf } from "./claim.ts";
import { type Progress, runAndRecord } from "./ending.ts";
import { replay } from "./unsettled.ts";

export const callOptions = z.strictObject({
  ...callOptionFields(),
  idempotencyKey: z.optional(label),
  reason: z.optional(prose),
});

/** The reason is stored and shown, so it must not repeat a variable's value. A very short one is in many a word. */
const withoutValues = (reason: string, values: readonly string[] = []) =>
  values
    .filter(({ length }) => length >= 4)
    .reduce((rest, value) => rest.replaceAll(value, REDACTED), reason);

/** All that happens to a session's call: the client's three steps, with the gateway's own between them. */
export async function invokeTool(
  context: SessionContext,
  planId: string | undefined,
  name: string,
  args: unknown,
  options: unknown,
): Promise<unknown> {
  const { valid, invalid } = readOptions(callOptions, options);
  const { signal, idempotencyKey, onProgress } = valid ?? {};
  const tool = isTool(name) ? name : undefined;
  const attempt = new Attempt(tool ?? "unknown", context.timeoutMs, signal);
  const { deadline } = attempt;
  const progress: Progress = { context, attempt, signal, tool, planId, callId: attempt.callId };

  async function steps(): Promise<unknown> {
    const connection = await deadline.race(loadConnection(context.ledger, context));
    if (invalid) throw invalid;
    const credential = openCredential(context, connection);
    attempt.hideToken(credential.token);

    const parsed = prepare(attempt, name, args, connection, REVIEW_AGAIN);
    // A key or an approval is for these very bytes, so Blobs are hashed before either is looked at.
    const { digests } = await hashFiles(blobsOf(parsed.tool.operation, parsed.args), deadline);
    const asked = { ...parsed, digests };
    const { prepared, policy, key, earlier, scopes, exact, isShown } = await deadline.race(
      checkPolicyAndPlan(context, asked, planId, idempotencyKey),
    );
    if (earlier) return replayEarlier(earlier, prepared);

    const account = credential.accountFor({ scopes, planId });
    const verified = await verify(attempt, prepared, account, limitsOf(policy)).catch(
      async (error: unknown) => {
        // A call with the same key may have gone ahead, and deleted what this one's ownership reads look for.
        const twin = key && (await deadline.race(findClaim(context.ledger, key)).catch(() => undefined));
        if (!twin) throw error;
        return { twin };
      },
    );
    if ("twin" in verified) return replayEarlier(verified.twin, prepared);

    const { call } = verified;
    const changes = isShown(call) ? await readChanges(verified) : changesOf(verified);
    const reason = valid?.reason && attempt.redact(withoutValues(valid.reason, attempt.secretValues));

    // The turn comes before the decision, so that a plan which is stopped while its call queues sends nothing.
    if ("change" in verified) await verified.api.takeTurn();
    deadline.throwIfOver();
    progress.admission = admit(
      context,
      { ...progress, prepared, call, key, changes, exact, reason },
      deadline.signal,
    );
    const admission = await deadline.race(progress.admission);
    if ("earlier" in admission) return replayEarlier(admission.earlier, prepared);
    if ("askedFor" in admission) throw approvalRequired(admission.askedFor);

    if ("result" in verified) return verified.result;
    return send(verified, onProgress, () =>
      deadline.race(assertStillAdmitted(context, planId, verified.call)),
    );
  }

  const replayEarlier = async (earlier: FoundClaim, prepared: PreparedCall) =>
    inTodaysShape(
      prepared.tool.entry.outputSchema,
      await replay(progress, earlier, identityOf(context, prepared)),
    );

  return runAndRecord(progress, steps);
}

export const approvalRequired = ({ id: planId, status }: Plan) =>
  new VercelGuardError(
    "vercel_approval_required",
    status === "active"
      ? `A person has approved this call. Repeat it under the plan ${planId}, with the same arguments.`
      : `A person must approve this call. Once ${planId} is approved, repeat the call under that plan with the same arguments.`,
    { planId },
  );
