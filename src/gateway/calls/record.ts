// Recording how a call ended: in the audit, in its claim and in its plan.
import { idOf } from "../../client/attempt.ts";
import { findTool } from "../../client/tools.ts";
import { amend, type Outcome, VercelGuardError } from "../../core/error.ts";
import type { Transaction } from "../../store/ledger.ts";
import { awaitRecording } from "../audit.ts";
import { isTokenRefusal, refusalKey } from "../connections/record.ts";
import { principalOf, type SessionContext } from "../context.ts";
import { effectsOf } from "../plans/grant.ts";
import {
  bindDeployment,
  bindProject,
  countCall,
  finishTask,
  isExact,
  loadPlan,
  type PlanRecord,
  saveChangedPlan,
} from "../plans/record.ts";
import type { Decision } from "./admission.ts";
import {
  type AdmittedCall,
  type CallResult,
  findClaim,
  type GatewayCall,
  subjectOf,
  unsettledKey,
  withResult,
} from "./claim.ts";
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
): Promise<void> {
  const { context, attempt, options } = invocation;
  const recording = decision
    .catch(() => undefined)
    .then((decided) => store(upstream, invocation, decided, ended));
  try {
    await awaitRecording(context, recording, attempt.deadline.remainingMs, options.signal);
  } catch (error) {
    if ("error" in ended) return;
    throw attempt.explain(error instanceof VercelGuardError ? unrecorded(error, invocation, ended) : error);
  }
}

async function store(
  upstream: Upstream<unknown>,
  invocation: Invocation,
  decision: Decision | undefined,
  ended: CallResult,
): Promise<void> {
  const { context, attempt, tool, planId } = invocation;
  const admitted = decision?.kind === "admitted" ? decision.admitted : undefined;
  const earlier = decision?.kind === "admitted" ? undefined : decision?.earlier;
  const error = errorOf(ended);
  // A read that succeeded was audited when it was admitted.
  if (admitted?.call.risk === "read" && !error) return;

  await context.unboundedLedger.transact(async (transaction) => {
    // A replayed refusal says nothing about the token that the connection has now.
    if (!earlier && isTokenRefusal(error)) transaction.put(refusalKey(context), { at: Date.now() });
    if (admitted && admitted.call.risk !== "read") return writeOutcome(transaction, context, admitted, ended);

    const facts = upstream.auditFacts(invocation);
    transaction.audit({
      ...principalOf(context),
      ...facts,
      planId: error?.planId ?? planId,
      tool,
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
  });
}

/** How an outcome was learned after its call had ended, and who asked. */
export interface Finding {
  readonly foundBy: "reading" | "person";
  readonly by?: string | undefined;
}

/** Records what became of a mutation. One that was never sent gives back its key and its task's call. */
export async function writeOutcome(
  transaction: Transaction,
  context: SessionContext,
  { callId, planId, taskId, call, key }: AdmittedCall,
  ended: CallResult,
  finding?: Finding,
): Promise<void> {
  const { tenant, keyring } = context;
  const error = errorOf(ended);
  const outcome = error?.outcome ?? "applied";
  const resultId = resultIdOf(ended);

  // `settleCall` may have settled this call while it ran. It then adds what it knows, and gives nothing back twice.
  const isUnsettled = (await transaction.get(unsettledKey(tenant, callId))) !== undefined;
  const found = await findClaim(transaction, key);
  if (found?.claim.callId === callId && (isUnsettled || outcome !== "unknown")) {
    if (outcome === "not_sent") transaction.remove(found.key);
    else transaction.put(found.key, withResult(keyring, found, ended));
  }
  if (outcome !== "unknown") transaction.remove(unsettledKey(tenant, callId));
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
  saveChangedPlan(transaction, tenant, plan, afterOutcome(bound, taskId, outcome));
}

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

function afterOutcome(plan: PlanRecord, taskId: string, outcome: Outcome): PlanRecord {
  if (outcome === "not_sent") return countCall(plan, taskId, -1);
  return plan.tasks.some((task) => task.id === taskId && isExact(task)) ? finishTask(plan, taskId) : plan;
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
