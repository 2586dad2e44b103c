// The rules by which a call is let through, for Vercel and apps alike.
import { VercelGuardError } from "../../core/error.ts";
import { isUnwritten } from "../../store/database.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";
import type { SessionContext } from "../context.ts";
import { assertAsShown, noteWrites } from "../plans/changes.ts";
import { firstUsable, isCounted, tasksFitting, wrongResource } from "../plans/coverage.ts";
import { tasksMadeFor } from "../plans/exact-call.ts";
import { askOnce } from "../plans/find-plan.ts";
import { failureOf, withOutcome } from "../plans/outcome.ts";
import { withoutSecrets } from "../plans/prose.ts";
import { assertStatus, loadOwnPlan, saveChangedPlan } from "../plans/record.ts";
import type { PlanRecord, TaskRecord } from "../plans/schema.ts";
import { countCall, finishTask, isExact } from "../plans/tasks.ts";
import type { Plan } from "../plans/types.ts";
import { loadPolicy } from "../policy.ts";
import { policyDenied } from "../policy-rules.ts";
import { stepFor } from "../runs/order.ts";
import {
  type AdmittedCall,
  claimKey,
  type FoundClaim,
  findClaim,
  mismatchOf,
  recordAdmission,
  stepKey,
} from "./claim.ts";
import type { Authority, CheckableCall, Invocation, PreparedCall, VerifiedCall } from "./upstream.ts";

export type Decision<Result = unknown> =
  /** The call may go ahead. It has taken its key, and a call of its task. */
  | { readonly kind: "admitted"; readonly verified: VerifiedCall<Result>; readonly admitted: AdmittedCall }
  /** The same call had the key before, and is not sent again. */
  | {
      readonly kind: "repeat";
      readonly prepared: PreparedCall<Result>;
      readonly earlier: FoundClaim;
      readonly isStep: boolean;
    }
  /** A refusal that rests on a stored record: a plan that waits, or another call's claim. Others are thrown. */
  | { readonly kind: "refused"; readonly error: unknown; readonly earlier?: FoundClaim };

/** Where the call's claim is kept. A read has none, and nor has a mutation without a key or a one-call plan. */
function keyOf(
  { context, options }: Invocation,
  { risk }: Pick<CheckableCall, "risk">,
  plan: PlanRecord | undefined,
  exactTaskIds: string[],
): RecordKey | undefined {
  if (risk === "read") return undefined;
  if (plan?.run) {
    const step = stepFor(plan, exactTaskIds);
    return step && stepKey(context, plan.id, step.id);
  }
  if (options.idempotencyKey !== undefined) return claimKey(context, "caller", options.idempotencyKey);
  return plan?.isOneCall ? claimKey(context, "plan", plan.id) : undefined;
}

/** Holds the call against the policy, and finds its plan and an earlier call with its key. It grants nothing. */
export async function readAuthority(
  reader: Reader,
  invocation: Invocation,
  call: Omit<CheckableCall, "coveringTasks">,
  findWithoutKey?: () => Promise<FoundClaim | undefined>,
): Promise<Authority & { key: RecordKey | undefined; earlier: FoundClaim | undefined }> {
  const { context, planId } = invocation;
  const policy = await loadPolicy(reader, context);
  const mustAsk = call.checkPolicy(policy);

  const plan = planId === undefined ? undefined : await loadOwnPlan(reader, context, planId);
  const exactTaskIds = plan ? tasksMadeFor(context, plan, call.tool, call.spellingsIn(plan)) : [];
  if (plan?.isOneCall && exactTaskIds.length === 0)
    throw wrongResource(plan, "this plan fits one call with exactly the arguments that it was made for");
  if (plan) call.checkPlan?.(plan);

  // The plan was read first: if a racing call has used it up, that call's claim is there by now.
  const key = keyOf(invocation, call, plan, exactTaskIds);
  const earlier = (await findClaim(reader, key)) ?? (await findWithoutKey?.());
  if (plan && !earlier) assertStatus(plan, "active");
  return { policy, mustAsk, plan, exactTaskIds, key, earlier };
}

/** A key that is in use replays the call that took it, and refuses any other. */
export function repeatOf<Result>(
  { keyring }: SessionContext,
  prepared: PreparedCall<Result>,
  earlier: FoundClaim,
  plan: PlanRecord | undefined,
): Decision<Result> {
  const error = mismatchOf(keyring, earlier, prepared.spellingsIn(plan));
  return error
    ? { kind: "refused", error, earlier }
    : { kind: "repeat", prepared, earlier, isStep: plan?.run ?? false };
}

/** The one task of the plan that covers the whole call and can still be used. Tasks never add up. */
export function chooseTask(
  plan: PlanRecord,
  { mustAsk, exactTaskIds }: Authority,
  call: CheckableCall,
): TaskRecord {
  if (plan.approvedBy === null && (mustAsk || call.risk !== "read"))
    throw policyDenied("this call needs approval, and nobody approved this plan. Propose it again");
  const covering = call.coveringTasks(plan, tasksFitting(plan, call.tool, exactTaskIds));
  return firstUsable(plan, covering, (task) => isCounted(task, call));
}

/** The plan once this task has been used for the call. */
function afterUse(plan: PlanRecord, task: TaskRecord, { call, changes }: VerifiedCall<unknown>): PlanRecord {
  if (!isCounted(task, call)) return plan;
  const counted = countCall(noteWrites(plan, task.id, call, changes), task.id, 1);
  // A mutation's exact task ends when its outcome is recorded. A read has no such later step.
  return isExact(task) && call.risk === "read" ? finishTask(counted, task.id) : counted;
}

/** A step that has gone stale is noted, so that nobody takes its plan for one that can go on. */
function refuseIfStale(
  transaction: Transaction,
  { tenant }: SessionContext,
  plan: PlanRecord,
  task: TaskRecord,
  { call, changes }: VerifiedCall<unknown>,
): VercelGuardError | undefined {
  try {
    assertAsShown(plan, task, call, changes);
    return undefined;
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    saveChangedPlan(
      transaction,
      tenant,
      plan,
      withOutcome(plan, task.id, { outcome: "not_sent", ...failureOf(error) }),
    );
    return error;
  }
}

const approvalRequired = ({ id: planId, status }: Plan) =>
  new VercelGuardError(
    "vercel_approval_required",
    status === "active"
      ? `A person has just approved this call, in ${planId}. Repeat it with the same arguments.`
      : `A person must approve this call. Once ${planId} is approved, repeat the call under that plan with the same arguments.`,
    { planId },
  );

/**
 * The decision, on the connection, policy, plan and key as they are now. It commits only if none of them has
 * changed meanwhile, so no call is admitted after a stop, a removal or a stricter policy.
 */
export function admit<Result>(
  invocation: Invocation,
  prepared: PreparedCall<Result>,
  verified: VerifiedCall<Result>,
): Promise<Decision<Result>> {
  const { context, attempt, planId } = invocation;
  const { call } = verified;

  // The ledger has no time limit, so that a commit which lands after the deadline is still seen and recorded.
  const deciding = context.unboundedLedger.transact(
    async (transaction: Transaction): Promise<Decision<Result>> => {
      await verified.checkConnection(transaction);
      const authority = await readAuthority(transaction, invocation, verified);
      const { mustAsk, plan, key, earlier } = authority;
      if (earlier) return repeatOf(context, prepared, earlier, plan);
      if (mustAsk && !plan) {
        const asked = await askOnce(
          transaction,
          context,
          verified,
          attempt.redact(invocation.options.reason),
        );
        return { kind: "refused", error: approvalRequired(asked) };
      }

      let taskId: string | undefined;
      if (plan) {
        const task = chooseTask(plan, authority, verified);
        const stale = refuseIfStale(transaction, context, plan, task, verified);
        if (stale) return { kind: "refused", error: stale };
        const used = withoutSecrets(afterUse(plan, task, verified), attempt.secretValues);
        saveChangedPlan(transaction, context.tenant, plan, used);
        taskId = task.id;
      }
      const admitted = { callId: attempt.callId, planId, taskId, call, key };
      recordAdmission(transaction, context, admitted, verified, invocation.isUnattended);
      invocation.admission = admitted;
      return { kind: "admitted", verified, admitted };
    },
    attempt.deadline.signal,
  );
  return deciding.catch((error: unknown) => {
    // With no claim to give back, the refusal need not wait for the store to work again.
    if (isUnwritten(error)) invocation.admission = undefined;
    throw error;
  });
}

/** Throws if the plan has ended since the admission, or the connection or the policy no longer allows the call. */
export function assertStillAdmitted(
  { context, attempt, planId }: Invocation,
  verified: VerifiedCall<unknown>,
): Promise<void> {
  const checking = context.ledger.transact(async (transaction) => {
    await verified.checkConnection(transaction);
    const mustAsk = verified.checkPolicy(await loadPolicy(transaction, context));
    if (planId !== undefined) assertStatus(await loadOwnPlan(transaction, context, planId), "active");
    else if (mustAsk) throw policyDenied("this call has come to need approval. Repeat it");
  });
  return attempt.deadline.race(checking);
}
