import type { PreparedCall } from "../../client/call.ts";
import { assertProjectAllowed } from "../../client/project-limit.ts";
import { assertArgumentsReviewed } from "../../client/tools.ts";
import type { Call } from "../../client/types.ts";
import { VercelGuardError } from "../../core/error.ts";
import { grants, type Scope } from "../../operations/scopes.ts";
import type { Transaction } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";
import { loadConnection } from "../connections/record.ts";
import type { SessionContext } from "../context.ts";
import { assertAsShown, noteWrites } from "../plans/changes.ts";
import { coveringTask, isCounted, missingScope, tasksFitting, wrongResource } from "../plans/coverage.ts";
import { askForCall, checkPolicy, scopesToRead, tasksMadeFor } from "../plans/exact-call.ts";
import { effectsOf, toolsRuling } from "../plans/grant.ts";
import {
  assertStatus,
  countCall,
  finishTask,
  isExact,
  loadOwnPlan,
  type PlanRecord,
  savePlan,
  toolUnder,
} from "../plans/record.ts";
import type { Plan, PlanChange, PlanTask } from "../plans/types.ts";
import { loadPolicy, needsApproval, policyDenied, projectLimitOf } from "../policy.ts";
import {
  claimKey,
  type FoundClaim,
  findClaim,
  type GatewayCall,
  identityOf,
  recordAdmission,
} from "./claim.ts";

const PROPOSE_AGAIN = "A plan keeps the revision that it was made for. Propose a new one.";

function inPlansRevision(prepared: PreparedCall, plan: PlanRecord): PreparedCall {
  const { name } = prepared.tool.entry;
  const tool = toolUnder(plan, prepared.tool.entry);
  if (!tool) {
    const message = `This release does not know the plan's revision of ${name}. ${PROPOSE_AGAIN}`;
    throw new VercelGuardError("vercel_tool_quarantined", message, { planId: plan.id });
  }
  assertArgumentsReviewed(tool, prepared.args, PROPOSE_AGAIN);
  return { ...prepared, tool };
}

/** Where the call's claim is kept. A read has none, and nor has a mutation without a key or a one-call plan. */
export function keyOf(
  context: SessionContext,
  risk: Call["risk"],
  plan?: PlanRecord,
  idempotencyKey?: string,
) {
  if (risk === "read") return undefined;
  if (idempotencyKey !== undefined) return claimKey(context, "caller", idempotencyKey);
  return plan?.fingerprint ? claimKey(context, "plan", plan.id) : undefined;
}

/** The scopes that the call may need and the plan can give, so that the host never hands out more. */
function scopesWithin(plan: PlanRecord, { tool, scopes }: PreparedCall, exact: string[]): Scope[] {
  assertStatus(plan, "active");
  const held = tasksFitting(plan, tool.entry.name, exact).flatMap((task) => task.scopes);
  const within = scopes.filter((scope) => grants(held, scope));
  if (within.length === 0) throw missingScope(plan, `this call needs ${scopes.join(" and ")}`);
  return within;
}

/** Refuses what needs no request to refuse, and finds an earlier call with the same key. It grants nothing. */
export async function checkPolicyAndPlan(
  context: SessionContext,
  asked: PreparedCall,
  planId: string | undefined,
  idempotencyKey: string | undefined,
) {
  const { ledger } = context;
  const policy = await loadPolicy(ledger, context);
  const mustAsk = checkPolicy(policy, asked);

  const plan = planId === undefined ? undefined : await loadOwnPlan(ledger, context, planId);
  const exact = plan ? tasksMadeFor(context, plan, asked) : [];
  if (plan?.call && exact.length === 0) {
    throw wrongResource(plan, "this plan fits one call with exactly the arguments that it was made for");
  }
  const prepared = plan ? inPlansRevision(asked, plan) : asked;

  // The plan was read first: if a racing call has used it up, that call's claim is there by now.
  const key = keyOf(context, prepared.tool.entry.risk, plan, idempotencyKey);
  const earlier = key && (await findClaim(ledger, key));
  const withoutPlan = mustAsk ? scopesToRead(prepared) : [...prepared.scopes];
  const scopes = plan && !earlier ? scopesWithin(plan, prepared, exact) : withoutPlan;
  /** Whether a person is to see what the call changes, or has seen it. */
  const isShown = ({ tool, production }: Call) =>
    plan ? exact.length > 0 : needsApproval(policy, toolsRuling(tool, prepared.args), production);
  return { prepared, policy, key, earlier, scopes, exact, isShown };
}

/** A call that may go ahead, with what it has taken: a call of its task, and its key. */
export interface Admitted {
  readonly call: GatewayCall;
  readonly taskId: string | undefined;
  readonly claimed: FoundClaim | undefined;
}

export type Admission = { admitted: Admitted } | { earlier: FoundClaim } | { askedFor: Plan };

interface AdmissionRequest {
  readonly callId: string;
  readonly planId: string | undefined;
  readonly prepared: PreparedCall;
  readonly call: Call;
  readonly key: RecordKey | undefined;
  readonly changes: PlanChange[];
  /** The ids of the plan's tasks that were made for exactly this call. */
  readonly exact: string[];
  readonly reason: string | undefined;
}

/** Stores the plan with one more call of this task. */
export function saveUse(
  transaction: Transaction,
  tenant: string,
  plan: PlanRecord,
  task: PlanTask,
  risk: Call["risk"],
): void {
  const counted = countCall(plan, task.id, 1);
  // A read has no later step at which its exact task could end.
  const next = isExact(task) && risk === "read" ? finishTask(counted, task.id) : counted;
  savePlan(transaction, tenant, next, next.status === plan.status ? undefined : "plan.completed");
}

function useTask(
  transaction: Transaction,
  tenant: string,
  plan: PlanRecord,
  request: AdmissionRequest,
): string {
  const { call, changes, exact } = request;
  const task = coveringTask(plan, call, exact);
  assertAsShown(plan, task, call, changes);
  if (isCounted(task, call))
    saveUse(transaction, tenant, noteWrites(plan, task.id, call, changes), task, call.risk);
  return task.id;
}

/** Throws unless the plan is active, and was approved by a person if the call needs that. */
export function assertPlanHolds(plan: PlanRecord, risk: Call["risk"], mustAsk: boolean): void {
  assertStatus(plan, "active");
  if (plan.approvedBy === null && (mustAsk || risk !== "read"))
    throw policyDenied("this call needs approval, and nobody approved this plan. Propose it again");
}

/**
 * The decision, on the connection, policy, plan and key as they are now. It commits only if none of them has
 * changed meanwhile, so no call is admitted after a stop, a removal or a stricter policy.
 */
export function admit(
  context: SessionContext,
  request: AdmissionRequest,
  signal: AbortSignal,
): Promise<Admission> {
  const { callId, planId, prepared, call, key, changes, reason } = request;
  const identity = identityOf(context, prepared);

  async function decide(transaction: Transaction): Promise<Admission> {
    const { teamId } = await loadConnection(transaction, context);
    const policy = await loadPolicy(transaction, context);
    const mustAsk = needsApproval(policy, toolsRuling(call.tool, prepared.args), call.production);
    assertProjectAllowed(projectLimitOf(policy), call.project, effectsOf(call).newProject);

    const plan = planId === undefined ? undefined : await loadOwnPlan(transaction, context, planId);
    const earlier = key && (await findClaim(transaction, key));
    if (earlier) return { earlier };
    if (mustAsk && !plan) {
      const question = {
        call,
        changes,
        reason,
        teamId,
        fingerprint: context.keyring.fingerprint(identity),
        hash: prepared.tool.entry.hash,
      };
      return { askedFor: await askForCall(transaction, context, question) };
    }
    if (plan) assertPlanHolds(plan, call.risk, mustAsk);

    const taskId = plan && useTask(transaction, context.tenant, plan, request);
    const claimed = recordAdmission(transaction, context, { callId, planId, taskId, identity, call, key });
    return { admitted: { call, taskId, claimed } };
  }
  // A claim may be stored after the call has given up. Someone must hear of that, to give it back.
  return context.unboundedLedger.transact(decide, signal);
}

/** Uploads can take minutes. Throws if the plan has ended meanwhile, or the connection or the policy no longer allows the call. */
export async function assertStillAdmitted(
  context: SessionContext,
  planId: string | undefined,
  call: Call,
): Promise<void> {
  await context.ledger.transact(async (transaction) => {
    await loadConnection(transaction, context);
    const policy = await loadPolicy(transaction, context);
    const mustAsk = needsApproval(policy, toolsRuling(call.tool, call.arguments), call.production);
    assertProjectAllowed(projectLimitOf(policy), call.project);
    if (planId !== undefined) assertStatus(await loadOwnPlan(transaction, context, planId), "active");
    else if (mustAsk) throw policyDenied("this call has come to need approval. Repeat it");
  });
}
