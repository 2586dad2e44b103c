import { type Attempt, idOf } from "../../client/attempt.ts";
import { findTool, isTool } from "../../client/tools.ts";
import { amend, type Outcome, VercelGuardError } from "../../core/error.ts";
import type { Transaction } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";
import { awaitRecording } from "../audit.ts";
import { isTokenRefusal, refusalKey } from "../connections/record.ts";
import { principalOf, type SessionContext } from "../context.ts";
import { effectsOf } from "../plans/grant.ts";
import {
  bindProject,
  countCall,
  finishTask,
  isExact,
  loadPlan,
  type PlanRecord,
  savePlan,
  withTask,
} from "../plans/record.ts";
import type { Admission, Admitted } from "./admission.ts";
import {
  type AppCall,
  type Ending,
  findClaim,
  type GatewayCall,
  settled,
  subjectOf,
  unsettledKey,
} from "./claim.ts";

/** What the record of a call's ending needs to know. The steps fill in the optional parts, as far as they get. */
export interface Progress {
  readonly context: SessionContext;
  readonly attempt: Attempt;
  readonly signal: AbortSignal | undefined;
  readonly tool: string | undefined;
  readonly planId: string | undefined;
  /** Ties the call's audit entries together. */
  readonly callId: string;
  /** For an app's call, once its arguments have passed. */
  appCall?: AppCall;
  admission?: Promise<Admission>;
  /** The call that had this one's key first. */
  earlier?: { callId: string; isReplayed: boolean };
}

const errorOf = (ending: Ending) => ("error" in ending ? ending.error : undefined);

/** The id of what the mutation made or changed, where its result or its error names one. */
const resultIdOf = (ending: Ending) => ("error" in ending ? ending.error.receipt?.id : idOf(ending.result));

/** Runs a call's steps, records how it ended, and only then gives its result or throws its error. */
export async function runAndRecord<Result>(
  progress: Progress,
  steps: () => Promise<Result>,
): Promise<Result> {
  const ending = await progress.attempt.run(steps).then(
    (result) => ({ result }),
    (error: VercelGuardError) => ({ error }),
  );
  await recordEnding(progress, ending);
  if ("error" in ending) throw ending.error;
  return ending.result;
}

/** It throws only if recording fails after a success: a first failure matters more. */
async function recordEnding(progress: Progress, ending: Ending): Promise<void> {
  const { context, attempt, signal } = progress;
  try {
    await awaitRecording(context, store(progress, ending), attempt.deadline.remainingMs, signal);
  } catch (error) {
    if ("error" in ending) return;
    throw attempt.explain(error instanceof VercelGuardError ? unrecorded(error, progress, ending) : error);
  }
}

async function store(progress: Progress, ending: Ending): Promise<void> {
  const admission = await progress.admission?.catch(() => undefined);
  const admitted = admission && "admitted" in admission ? admission.admitted : undefined;
  if (admitted && admitted.call.risk !== "read") return settle(progress, admitted, ending);
  // A read that succeeded was audited when it was admitted.
  if (!admitted || "error" in ending) return auditUnclaimed(progress, ending);
}

function auditUnclaimed(
  { context, attempt, tool, planId, callId, earlier, appCall }: Progress,
  ending: Ending,
) {
  const error = errorOf(ending);
  const { tool: _tool, ...facts } = attempt.facts;
  const isVerified = facts.production !== undefined;
  return context.unboundedLedger.transact((transaction) => {
    if (!earlier && isTokenRefusal(error)) transaction.put(refusalKey(context), { at: Date.now() });
    transaction.audit({
      ...principalOf(context),
      ...(isTool(tool) && subjectOf({ ...facts, tool })),
      planId: error?.planId ?? planId,
      tool,
      event: earlier?.isReplayed ? "call.replayed" : "call.refused",
      code: error?.code,
      outcome: error?.outcome ?? "applied",
      detail: {
        callId,
        earlierCallId: earlier?.callId,
        status: error?.status,
        ...(isVerified ? facts : { arguments: (appCall ?? facts).arguments }),
      },
    });
  });
}

function settle({ context, callId, planId }: Progress, { call, taskId, claimed }: Admitted, ending: Ending) {
  return context.unboundedLedger.transact(async (transaction) => {
    if (isTokenRefusal(errorOf(ending))) transaction.put(refusalKey(context), { at: Date.now() });
    await writeEnding(transaction, context, { callId, planId, taskId, call, key: claimed?.key }, ending);
  });
}

/** A mutation that was let through, and where its claim is kept if it has one. */
export interface SentCall {
  readonly callId: string;
  readonly planId: string | undefined;
  readonly taskId: string | undefined;
  readonly call: GatewayCall;
  readonly key: RecordKey | undefined;
}

/** How an outcome was learned after its call had ended, and who asked. */
export interface Finding {
  readonly foundBy: "reading" | "person";
  readonly by?: string | undefined;
}

/** Records what became of a mutation. One that was never sent gives back its key and its call. */
export async function writeEnding(
  transaction: Transaction,
  context: SessionContext,
  { callId, planId, taskId, call, key }: SentCall,
  ending: Ending,
  finding?: Finding,
): Promise<void> {
  const { tenant, keyring } = context;
  const error = errorOf(ending);
  const outcome = error?.outcome ?? "applied";
  const resultId = resultIdOf(ending);

  // A call that outlasts its settling by somebody else adds what it knows, and gives nothing back twice.
  const isOpen = (await transaction.get(unsettledKey(tenant, callId))) !== undefined;
  const found = key && (await findClaim(transaction, key));
  if (found?.claim.callId === callId && (isOpen || outcome !== "unknown")) {
    if (outcome === "not_sent") transaction.remove(found.key);
    else transaction.put(found.key, settled(keyring, found, ending));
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
  if (!isOpen || planId === undefined || taskId === undefined) return;
  const plan = await loadPlan(transaction, tenant, planId);
  // A project that was found by its name may be somebody else's, so the plan gains no hold on it.
  const provenId = finding && madeBy(call).newProject !== undefined ? undefined : resultId;
  const next = progressed(plan, taskId, call, outcome, provenId);
  if (next !== plan)
    savePlan(transaction, tenant, next, next.status === plan.status ? undefined : "plan.completed");
}

const madeBy = (call: GatewayCall): Partial<ReturnType<typeof effectsOf>> =>
  "app" in call ? {} : effectsOf(call);

function progressed(
  plan: PlanRecord,
  taskId: string,
  call: GatewayCall,
  outcome: Outcome,
  id: string | undefined,
) {
  if (outcome === "not_sent") return countCall(plan, taskId, -1);
  const { newProject, createsDeployment } = madeBy(call);
  let next = plan;
  if (id !== undefined && newProject !== undefined) next = bindProject(next, newProject, id);
  if (id !== undefined && createsDeployment) {
    next = withTask(next, taskId, (task) => ({
      ...task,
      createdDeployments: [...task.createdDeployments, id],
    }));
  }
  return plan.tasks.some((task) => task.id === taskId && isExact(task)) ? finishTask(next, taskId) : next;
}

/** The mutation happened, so the caller needs to know what it made even though its result is withheld. */
function unrecorded(error: VercelGuardError, { attempt }: Progress, ending: Ending): VercelGuardError {
  const creates = attempt.known.tool && findTool(attempt.known.tool).operation.creates;
  const id = resultIdOf(ending);
  return amend(error, {
    message: `The call's outcome could not be recorded. ${error.message}`,
    outcome: "applied",
    projectId: creates === "project" ? id : undefined,
    deploymentId: creates === "deployment" ? id : undefined,
  });
}
