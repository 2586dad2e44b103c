import { HOUR_MS } from "../../core/durations.ts";
import { secretValues } from "../../operations/operation.ts";
import type { Transaction } from "../../store/ledger.ts";
import { shortened } from "../audit-size.ts";
import { newId, type SessionContext } from "../context.ts";
import type { Draft, TaskDraft } from "./draft.ts";
import { folderOf } from "./folder.ts";
import { operationOf, risksOf } from "./grant.ts";
import { withoutSecrets } from "./prose.ts";
import type { PlanRecord, TaskRecord } from "./schema.ts";
import { MAX_INLINE_LENGTH, namesOnly, sealCall, storeLongCall } from "./stored-calls.ts";

const WAITS_MS = 24 * HOUR_MS;
const LASTS_MS = HOUR_MS;

function draftTask(
  transaction: Transaction,
  { tenant, keyring }: SessionContext,
  planId: string,
  { secretArguments: args, ...draft }: TaskDraft,
  index: number,
): TaskRecord {
  const id = `task_${index + 1}`;
  const task: TaskRecord = {
    id,
    ...draft,
    status: "pending",
    outcome: null,
    outcomeDetail: null,
    calls: 0,
    completedAt: null,
  };
  if (!args) return task;
  const ref = { tenant, planId, taskId: id };
  task.isSealed = sealCall(transaction, keyring, ref, args);
  if (task.app?.call)
    task.app = {
      ...task.app,
      call: { ...task.app.call, arguments: shortened(namesOnly(args), MAX_INLINE_LENGTH) },
    };
  if (task.app) return task;
  const folder = task.call && folderOf(task.call.tool, args);
  if (folder) task.folder = folder;
  const short = task.call && storeLongCall(transaction, ref, task.call);
  return short ? { ...task, call: short, isLong: true } : task;
}

const secretsOf = ({ call, secretArguments }: TaskDraft): string[] =>
  (call && secretArguments && secretValues(operationOf(call.tool), secretArguments)) ?? [];

/** A plan that nobody has approved or used. Its exact calls go into the transaction, and the caller saves the plan. */
export function draftPlan(transaction: Transaction, context: SessionContext, draft: Draft): PlanRecord {
  const { connectionId, actor, actorLabel, userId } = context;
  const { teamId, app, intent, toolHashes, expiresInMs } = draft;
  const id = newId("plan");
  const createdAt = Date.now();
  const tasks = draft.tasks.map((task, index) => draftTask(transaction, context, id, task, index));
  const plan: PlanRecord = {
    id,
    connectionId,
    ...(app ? { app } : { teamId }),
    actor,
    ...(actorLabel && { actorLabel }),
    ...(userId && { userId }),
    intent,
    status: "awaiting_approval",
    tasks,
    // A read is made for its result, which only the agent can use.
    canRun: tasks.every((task) => task.isSealed && !risksOf(task).includes("read")),
    run: false,
    declined: false,
    isOneCall: false,
    toolHashes,
    createdAt,
    expiresAt: createdAt + (expiresInMs ?? WAITS_MS),
    ...(expiresInMs === undefined && { lastsMs: LASTS_MS }),
    approvedBy: null,
    approvedAt: null,
    endedBy: null,
    endedAt: null,
    replaces: null,
    replacedBy: null,
  };
  return withoutSecrets(plan, draft.tasks.flatMap(secretsOf));
}

/** Unless its proposal stated an expiry, a plan's time starts now. */
export const activated = (plan: PlanRecord): PlanRecord => ({
  ...plan,
  status: "active",
  expiresAt: plan.lastsMs === undefined ? plan.expiresAt : Date.now() + plan.lastsMs,
});
