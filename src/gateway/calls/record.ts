// Recording how a call ended: in the audit, in its claim and in its plan.
import { idOf } from "../../client/attempt.ts";
import { findTool } from "../../client/tools.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import type { Transaction } from "../../store/ledger.ts";
import { textAt } from "../../store/store.ts";
import { isTokenRefusal, refusalKey } from "../connections/record.ts";
import { principalOf, type SessionContext } from "../context.ts";
import { readPage } from "../paging.ts";
import { noteRow } from "../plans/changes.ts";
import { effectsOf } from "../plans/grant.ts";
import { type Ending, failureOf, saveOutcome, withOutcome } from "../plans/outcome.ts";
import { loadPlan } from "../plans/record.ts";
import type { PlanRecord } from "../plans/schema.ts";
import { bindDeployment, bindProject, countCall } from "../plans/tasks.ts";
import { awaitRecording, keepTrying } from "../recording.ts";
import type { Decision } from "./admission.ts";
import {
  type AdmittedCall,
  type CallResult,
  changedNothing,
  findClaim,
  type GatewayCall,
  subjectOf,
  unsettledKey,
  withResult,
} from "./claim.ts";
import { keepUnheard, markAsHeard } from "./unheard.ts";
import type { Invocation, Upstream } from "./upstream.ts";

const errorOf = (ended: CallResult) => ("error" in ended ? ended.error : undefined);

/** The id of what the mutation made or changed, where its result or its error names one. */
const resultIdOf = (ended: CallResult) => ("error" in ended ? ended.error.receipt?.id : idOf(ended.result));

/** It throws only if recording fails after a success: a first failure matters more. */
export async function recordCall(
  upstream: Upstream<unknown>,
  invocation: Invocation,
  decision: Promise<Decision>,
  ended: CallResult,
  isCallerGone: boolean,
): Promise<void> {
  const { context, attempt, options } = invocation;
  let isHeard = !isCallerGone && !invocation.isUnattended;
  const recording = decision
    .catch(() => undefined)
    .then((decided) => store(upstream, invocation, decided, ended, () => isHeard));
  try {
    await awaitRecording(context, recording, attempt.deadline.remainingMs, options.signal);
  } catch (error) {
    if ("error" in ended) return;
    isHeard = false;
    throw attempt.explain(error instanceof VercelGuardError ? unrecorded(error, invocation, ended) : error);
  }
}

async function store(
  upstream: Upstream<unknown>,
  invocation: Invocation,
  decision: Decision | undefined,
  ended: CallResult,
  isHeard: () => boolean,
): Promise<void> {
  const { context, attempt, admission } = invocation;
  const error = errorOf(ended);
  const isAdmitted = decision?.kind === "admitted";
  // A read that succeeded was audited when it was admitted.
  if (isAdmitted && admission?.call.risk === "read" && !error) return;
  const earlier = isAdmitted ? undefined : decision?.earlier;
  const mutation = admission?.call.risk === "read" || earlier ? undefined : admission;
  const endedAt = Date.now();

  async function write(transaction: Transaction, isRetry: boolean): Promise<void> {
    // A commit that failed may have been stored all the same, be it the admission or an earlier try of this record.
    const isOpen = async () =>
      (await transaction.get(unsettledKey(context.tenant, attempt.callId))) !== undefined;
    if (isRetry && (await isRecorded(invocation, endedAt))) return;
    // A replayed refusal says nothing about the token that the connection has now.
    if (!earlier && isTokenRefusal(error)) transaction.put(refusalKey(context), { at: Date.now() });
    if (mutation && (isAdmitted || (await isOpen())))
      return writeOutcome(transaction, context, mutation, ended, { isHeard: isHeard() });
    if (decision?.kind === "repeat" && decision.prepared.risk !== "read" && error?.outcome !== "not_sent")
      await markAsHeard(transaction, invocation, decision.prepared.identity, decision.earlier);

    const facts = upstream.auditFacts(invocation);
    transaction.audit({
      ...principalOf(context),
      ...facts,
      planId: error?.planId ?? invocation.planId ?? earlier?.claim.unheard?.planId,
      tool: invocation.tool,
      event: decision?.kind === "repeat" ? "call.replayed" : "call.refused",
      code: error?.code,
      outcome: error?.outcome ?? "applied",
      detail: {
        callId: attempt.callId,
        earlierCallId: earlier?.claim.callId,
        status: error?.status,
        ...facts.detail,
      },
    });
  }
  const { transact } = context.unboundedLedger;
  // Only admitted changes wait for the store. Refusals would pile up for as long as it is down.
  if (!mutation) return transact((transaction) => write(transaction, false));
  return keepTrying(context, (isRetry) => transact((transaction) => write(transaction, isRetry)));
}

/** Whether the audit has the entry in which the call itself says how it ended. */
async function isRecorded({ context, attempt, tool }: Invocation, since: number): Promise<boolean> {
  const { unboundedLedger, tenant, actor } = context;
  const { items } = await readPage(
    { limit: 1 },
    (page) => unboundedLedger.audit(tenant, { actor, tool, since, ...page }),
    ({ event, detail }) =>
      (event !== "call.claimed" && detail?.callId === attempt.callId && !detail.foundBy) || undefined,
  );
  return items.length > 0;
}

/** How an outcome was learned after its call had ended, and who asked. */
export interface Finding {
  readonly foundBy: "reading" | "person";
  readonly by?: string | undefined;
}

/** Records what became of a mutation. One that changed nothing and may go again gives back its key and its task's call. */
export async function writeOutcome(
  transaction: Transaction,
  context: SessionContext,
  { callId, planId, taskId, call, key }: AdmittedCall,
  ended: CallResult,
  { isHeard = false, finding }: { isHeard?: boolean; finding?: Finding },
): Promise<void> {
  const { tenant, keyring } = context;
  const error = errorOf(ended);
  const outcome = error?.outcome ?? "applied";
  const resultId = resultIdOf(ended);

  // `settleCall` may have settled this call while it ran. It then adds what it knows, and gives nothing back twice.
  const open = await transaction.get(unsettledKey(tenant, callId));
  const isUnsettled = open !== undefined;
  const found = await findClaim(transaction, key);
  if (found?.claim.callId === callId && (isUnsettled || outcome !== "unknown")) {
    if (changedNothing(ended)) transaction.remove(found.key);
    else transaction.put(found.key, withResult(keyring, found, ended));
  }
  if (outcome !== "unknown") transaction.remove(unsettledKey(tenant, callId));
  else if (open) transaction.put(unsettledKey(tenant, callId), { ...open, isLost: true });
  if (open && !isHeard) await keepUnheard(transaction, context, { callId, open }, ended);
  transaction.audit({
    ...principalOf(context),
    ...subjectOf(call, resultId),
    planId,
    tool: call.tool,
    event: "call.settled",
    code: error?.code,
    outcome,
    detail: { callId, taskId, resultId, status: error?.status, ...finding },
  });

  if (!isUnsettled || planId === undefined || taskId === undefined) return;
  const plan = await loadPlan(transaction, tenant, planId);
  const bound = resultId === undefined ? plan : bindCreated(plan, taskId, call, resultId, finding);
  const noted = "result" in ended && isOnVariable(call) ? noteRow(bound, taskId, ended.result) : bound;
  const counted = changedNothing(ended) ? countCall(noted, taskId, -1) : noted;
  saveOutcome(transaction, tenant, plan, withOutcome(counted, taskId, endingOf(call, ended, finding)));
}

const isOnVariable = (call: GatewayCall) => !("app" in call) && call.variable !== undefined;

/** Lets the plan's later calls reach the project or the deployment that this one made. */
function bindCreated(
  plan: PlanRecord,
  taskId: string,
  call: GatewayCall,
  id: string,
  finding?: Finding,
): PlanRecord {
  if ("app" in call) return plan;
  const { newProject, createsDeployment } = effectsOf(call);
  if (createsDeployment) return bindDeployment(plan, taskId, id);
  // A project that was found by its name may be somebody else's, so the plan gains no hold on it.
  return newProject === undefined || finding ? plan : bindProject(plan, newProject, id);
}

/** How a call's end reads in its task. */
function endingOf(call: GatewayCall, ended: CallResult, finding: Finding | undefined): Ending {
  const deploymentId = !("app" in call) && effectsOf(call).createsDeployment ? resultIdOf(ended) : undefined;
  if ("error" in ended) {
    const { outcome } = ended.error;
    if (finding?.foundBy === "person") return { outcome, settledBy: finding.by };
    return { outcome: outcome === "applied" ? "failed" : outcome, deploymentId, ...failureOf(ended.error) };
  }
  if (deploymentId === undefined) return { outcome: "applied" };
  const host = textAt(ended.result, "url");
  return { outcome: "building", deploymentId, url: host && `https://${host}` };
}

/** The mutation happened, so the caller needs to know what it made even though its result is withheld. */
function unrecorded(error: VercelGuardError, { attempt }: Invocation, ended: CallResult): VercelGuardError {
  const { tool } = attempt.known;
  const creates = tool === undefined ? undefined : findTool(tool).operation.creates;
  const id = resultIdOf(ended);
  return amend(error, {
    message: `The call's outcome could not be recorded. ${error.message}`,
    outcome: "applied",
    projectId: creates === "project" ? id : undefined,
    deploymentId: creates === "deployment" ? id : undefined,
  });
}
