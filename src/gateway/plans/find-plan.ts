// A call that names no plan finds the one that was made for it, and otherwise asks for a plan of its own.
import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";
import type { VerifiedCall } from "../calls/upstream.ts";
import { checkStored, type SessionContext } from "../context.ts";
import { assertAsShown } from "./changes.ts";
import { exactTask, tasksMadeFor } from "./exact-call.ts";
import { draftPlan } from "./new-plan.ts";
import { PLAN, savePlan, savePlanAsReplaced } from "./record.ts";
import { isOpen, type PlanRecord, parsePlan, type TaskRecord } from "./schema.ts";
import type { Plan, PlanChange } from "./types.ts";

/** For this long after a person has stopped its plan, the same call gets their reason and asks nobody. */
const STAYS_DECLINED_MS = 600_000;
const EARLIER_PLANS_KEPT = 4;

/** Points from a call to the newest plan that has a task for it. */
const question = z.optional(
  z.object({ planId: z.string(), earlierPlanIds: z._default(z.array(z.string()), []) }),
);

/** The id is part of the stored format. `about` is null for a task of a plan that the agent proposed. */
function questionKey(context: SessionContext, fingerprint: string, about: unknown): RecordKey {
  const { tenant, keyring, userId } = context;
  return {
    tenant,
    kind: "question",
    id: keyring.fingerprint([fingerprint, about, ...(userId ? [userId] : [])]),
  };
}

async function planIdsAt(reader: Reader, key: RecordKey): Promise<string[]> {
  const asked = checkStored(question, await reader.get(key), "question");
  return asked ? [asked.planId, ...asked.earlierPlanIds] : [];
}

/** Lets each exact call of a proposed plan find it. */
export async function indexExactTasks(transaction: Transaction, context: SessionContext, plan: PlanRecord) {
  for (const fingerprint of new Set(plan.tasks.flatMap((task) => task.fingerprint ?? []))) {
    const key = questionKey(context, fingerprint, null);
    const earlierPlanIds = (await planIdsAt(transaction, key)).slice(0, EARLIER_PLANS_KEPT);
    transaction.put(key, { planId: plan.id, earlierPlanIds });
  }
}

interface Candidate {
  readonly plan: PlanRecord;
  /** The first of its tasks for this call that is still to be completed, if there is one. */
  readonly task: TaskRecord | undefined;
}

/** The plans that were made for exactly this call, from the newest to the oldest. */
async function candidatesFor(
  reader: Reader,
  context: SessionContext,
  call: VerifiedCall<unknown>,
): Promise<Candidate[]> {
  const { tenant, keyring } = context;
  const { about } = call.oneCallDraft();
  const keys = call.spellings
    .map((identity) => keyring.fingerprint(identity))
    .flatMap((fingerprint) => [null, about].map((it) => questionKey(context, fingerprint, it)));
  const ids = new Set((await Promise.all(keys.map((key) => planIdsAt(reader, key)))).flat());
  const stored = await Promise.all([...ids].map((id) => reader.get({ tenant, kind: PLAN, id })));
  // An earlier plan may have been pruned.
  const plans = stored.filter((value) => value !== undefined).map(parsePlan);
  return plans
    .sort((a, b) => b.createdAt - a.createdAt)
    .map((plan) => {
      const madeFor = tasksMadeFor(context, plan, call.tool, call.spellings);
      return {
        plan,
        task: plan.tasks.find(({ id, status }) => madeFor.includes(id) && status !== "completed"),
      };
    });
}

/** Whether the task would let the call through as things are now, once it is approved. */
function fits(
  plan: PlanRecord,
  task: TaskRecord,
  call: VerifiedCall<unknown>,
  changes: PlanChange[],
): boolean {
  try {
    call.checkPlan?.(plan);
    call.coveringTasks(plan, [task]);
    assertAsShown(plan, task, call.call, changes);
    return true;
  } catch (error) {
    if (error instanceof VercelGuardError) return false;
    throw error;
  }
}

type ReadChanges = () => Promise<PlanChange[]>;

async function openPlanAmong(candidates: Candidate[], call: VerifiedCall<unknown>, readChanges: ReadChanges) {
  const approved = candidates.filter(({ plan }) => plan.status === "active" && plan.approvedBy !== null);
  const waiting = candidates.filter(({ plan }) => plan.status === "awaiting_approval");
  for (const { plan, task } of [...approved, ...waiting]) {
    if (!task || task.outcome === "unknown") continue;
    // A run or a twin of this call is changing what was shown, and the call is a repeat of theirs.
    if (plan.run || task.calls > 0 || fits(plan, task, call, await readChanges())) return plan;
  }
  return undefined;
}

/** The open plan that has a task for exactly this call. One that is approved comes before one that waits. */
export const findPlanFor = async (
  reader: Reader,
  context: SessionContext,
  call: VerifiedCall<unknown>,
  readChanges: ReadChanges,
): Promise<PlanRecord | undefined> =>
  openPlanAmong(await candidatesFor(reader, context, call), call, readChanges);

function assertNotDeclined({ plan, task }: Candidate): void {
  const { id: planId, status, endedAt, stopReason } = plan;
  if (!task || status !== "stopped" || Date.now() >= Number(endedAt) + STAYS_DECLINED_MS) return;
  const reason =
    stopReason === undefined ? "No reason was given." : `The reason given: ${JSON.stringify(stopReason)}`;
  throw new VercelGuardError(
    "vercel_plan_not_active",
    `A person has just declined this call, so nobody is asked again. If they now want it, propose a plan with this call. ${reason}`,
    { planId },
  );
}

/** Until the plan is used, ends or goes stale, asking again gives the same plan, not another prompt. */
export async function askOnce(
  transaction: Transaction,
  context: SessionContext,
  call: VerifiedCall<unknown>,
  reason: string | undefined,
): Promise<Plan> {
  const { tenant, actor } = context;
  const candidates = await candidatesFor(transaction, context, call);
  const open = await openPlanAmong(candidates, call, async () => call.changes);
  if (open) return open;
  if (candidates[0]) assertNotDeclined(candidates[0]);

  const oneCall = call.oneCallDraft();
  const { tool, description, about, teamId, app, toolHashes } = oneCall;
  const task = exactTask(context, description, oneCall);
  const intent = reason ?? `One call of ${tool}`;
  const plan = draftPlan(transaction, context, {
    teamId,
    app,
    toolHashes,
    intent,
    tasks: [task],
  });
  transaction.put(questionKey(context, task.fingerprint, about), { planId: plan.id });
  const stale = candidates
    .map((it) => it.plan)
    .filter((it) => it.isOneCall && isOpen(it) && it.tasks[0]?.calls === 0);
  for (const old of stale) savePlanAsReplaced(transaction, tenant, old, actor, plan.id);
  const replaces = stale[0]?.id ?? null;
  return savePlan(transaction, tenant, { ...plan, isOneCall: true, replaces }, "plan.proposed");
}
