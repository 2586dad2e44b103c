import * as z from "zod/mini";
import { Attempt } from "../../client/attempt.ts";
import { readOptions } from "../../client/options.ts";
import { codeOf } from "../../connect/error.ts";
import type { GrantRecord } from "../../connect/record.ts";
import { STATE_AFTER } from "../../connect/states.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import { type Admission, assertPlanHolds, keyOf, saveUse } from "../calls/admission.ts";
import { type AppCall, type FoundClaim, findClaim, recordAdmission } from "../calls/claim.ts";
import { type Progress, runAndRecord } from "../calls/ending.ts";
import { approvalRequired, callOptions } from "../calls/invoke.ts";
import { replay } from "../calls/unsettled.ts";
import type { SessionContext } from "../context.ts";
import { isCounted } from "../plans/coverage.ts";
import { loadOwnPlan } from "../plans/record.ts";
import { assertArgumentsAllowed, loadPolicy, needsApproval } from "../policy.ts";
import { checkArguments } from "./arguments.ts";
import { assertAuthorized, authorizationRequired } from "./grants.ts";
import { loadOffer, type Offer, withheld } from "./offer.ts";
import { askForAppCall, type CheckedCall, coveringAppTask, identityOf } from "./plans.ts";
import { appResult, withProvider } from "./provider.ts";
import type { AppRecord, Listing } from "./record.ts";
import { discover, saveListing, TOOL_NAME } from "./review.ts";
import type { AppResult } from "./types.ts";

interface Request extends CheckedCall {
  readonly planId: string | undefined;
  readonly idempotencyKey: string | undefined;
}

/** Holds the call against the review, the policy, the plan and the grant, as the store has them. It changes nothing. */
async function decide(reader: Reader, context: SessionContext, offer: Offer, request: Request) {
  const { tool, args, planId, idempotencyKey } = request;
  const { app, grant, listing, find } = offer;
  const { hash, risk } = find(tool.name);
  if (hash !== tool.hash || risk !== tool.risk) throw withheld(tool.name);
  const policy = await loadPolicy(reader, context);
  const mustAsk = needsApproval(policy, [tool], false);
  assertArgumentsAllowed(policy, tool.name, args);

  const plan = planId === undefined ? undefined : await loadOwnPlan(reader, context, planId);
  const key = keyOf(context, risk, plan, idempotencyKey);
  const earlier = key && (await findClaim(reader, key));
  if (earlier) return { earlier };
  if (plan) assertPlanHolds(plan, risk, mustAsk);
  const task = plan && coveringAppTask(context, plan, app, request);
  // Nobody is asked to approve a call that has no grant to run under.
  assertAuthorized(context, app, grant);
  return { app, grant, listing, key, plan, task, asks: mustAsk && !plan };
}

/** Decides again, and commits only if nothing that the decision read has changed. `ready` is the grant that is in use. */
async function admit(
  transaction: Transaction,
  { context, callId }: Progress,
  request: Request & { call: AppCall; reason: string | undefined },
  ready: GrantRecord | undefined,
): Promise<Admission> {
  const decision = await decide(transaction, context, await loadOffer(transaction, context), request);
  if (decision.earlier) return { earlier: decision.earlier };
  const { app, grant, key, plan, task } = decision;
  if (decision.asks)
    return { askedFor: await askForAppCall(transaction, context, app, request, request.reason) };
  if (grant.grantId !== ready?.grantId)
    throw new VercelGuardError(
      "vercel_conflict",
      "The policy or the grant changed during the call. Repeat it.",
    );
  const { call, planId } = request;
  if (plan && task && isCounted(task, call)) saveUse(transaction, context.tenant, plan, task, call.risk);
  const identity = identityOf(context, request);
  const claimed = recordAdmission(transaction, context, {
    callId,
    planId,
    taskId: task?.id,
    identity,
    call,
    key,
  });
  return { admitted: { call, taskId: task?.id, claimed } };
}

function isFresh({ maxListingAgeMs }: AppRecord, listing: Listing | undefined): boolean {
  const ageMs = listing ? Date.now() - listing.at : Number.POSITIVE_INFINITY;
  // Another machine's clock may be ahead of ours.
  return ageMs >= 0 && ageMs < maxListingAgeMs;
}

/** All that happens to a call of an app's tool. No token is asked for until the arguments, policy and plan have passed. */
export function invokeAppTool(
  context: SessionContext,
  planId: string | undefined,
  name: unknown,
  given: unknown,
  options: unknown,
): Promise<AppResult> {
  const { valid, invalid } = readOptions(callOptions, options);
  const { signal, idempotencyKey, reason } = valid ?? {};
  const named = typeof name === "string" && TOOL_NAME.test(name) ? name : undefined;
  const attempt = new Attempt(named ?? "unknown", context.timeoutMs, signal);
  const { deadline, callId } = attempt;
  const progress: Progress = { context, attempt, signal, tool: named, planId, callId };

  return runAndRecord(progress, async () => {
    const offer = await deadline.race(loadOffer(context.ledger, context));
    if (invalid) throw invalid;
    const tool = offer.find(name);
    const args = await checkArguments(tool, given);
    const call = { app: offer.app.definition.service, tool: tool.name, risk: tool.risk, arguments: args };
    progress.appCall = call;
    const request = { tool, args, call, planId, idempotencyKey, reason };

    const replayEarlier = async (earlier: FoundClaim) =>
      z.parse(appResult, await replay(progress, earlier, identityOf(context, request)));

    /** The earlier result, if the call turns out to be a repeat. */
    async function commit(ready?: GrantRecord): Promise<AppResult | undefined> {
      deadline.throwIfOver();
      // A claim may be stored after the call has given up. Someone must hear of that, to give it back.
      progress.admission = context.unboundedLedger.transact(
        (it) => admit(it, progress, request, ready),
        deadline.signal,
      );
      const admission = await deadline.race(progress.admission);
      if ("askedFor" in admission) throw approvalRequired(admission.askedFor);
      return "earlier" in admission ? replayEarlier(admission.earlier) : undefined;
    }

    const decision = await deadline.race(decide(context.ledger, context, offer, request));
    if (decision.earlier) return replayEarlier(decision.earlier);
    const repeated = decision.asks && (await commit());
    if (repeated) return repeated;

    const { app, grant, listing } = decision;
    return withProvider(context, { app, grant, deadline }, async (provider) => {
      if (!isFresh(app, listing)) {
        const found = await discover(provider, grant);
        await deadline.race(context.ledger.transact((transaction) => saveListing(transaction, found)));
      }
      return (await commit(grant)) ?? provider.callTool(tool, args);
    }).catch((error: unknown) => {
      // Connect has marked the grant. Its own advice is for a host, not for an agent.
      if (!(error instanceof VercelGuardError) || STATE_AFTER[codeOf(error)] !== "needs_reauthorization")
        throw error;
      const told = authorizationRequired(context, app, { ...grant, errorCode: codeOf(error) });
      throw amend(told, { outcome: error.outcome });
    });
  });
}
