// A stored plan as those outside the gateway get it: whole, or as a summary.
import { RISKS } from "../../operations/scopes.ts";
import type { TenantContext } from "../context.ts";
import { mayDecide } from "./approver.ts";
import { risksOf } from "./grant.ts";
import { isOpen, type PlanRecord, type TaskRecord } from "./schema.ts";
import { loadLongCall, namesOnly, readCall } from "./stored-calls.ts";
import type { AppPlanCall, Approver, Plan, PlanSummary, PlanTask, TaskSummary } from "./types.ts";
import { describeTitle } from "./wording.ts";

function publicFields(record: PlanRecord): Omit<Plan, "tasks"> {
  const { isOneCall, isSelfActivated, toolHashes, written, lastsMs, isExpiryUnsaved, tasks, ...shown } =
    record;
  return shown;
}

export async function toPlan(context: TenantContext, record: PlanRecord, reader?: Approver): Promise<Plan> {
  const refTo = (taskId: string) => ({ tenant: context.tenant, planId: record.id, taskId });

  async function appCall({ id, isSealed }: TaskRecord, call: AppPlanCall): Promise<AppPlanCall> {
    const names = { tool: call.tool, arguments: namesOnly(call.arguments) };
    if (!mayDecide(record, reader)) return { ...names, hidden: "not_permitted" };
    // Up to 0.2.0 they stood in the plan itself.
    if (!isSealed) return call;
    const args = isOpen(record) ? await readCall(context, refTo(id)) : "erased";
    return typeof args === "string" ? { ...names, hidden: args } : { tool: call.tool, arguments: args };
  }

  async function toTask(stored: TaskRecord): Promise<PlanTask> {
    const { fingerprint, isSealed, isLong, ...task } = stored;
    if (task.app?.call) return { ...task, app: { ...task.app, call: await appCall(stored, task.app.call) } };
    if (!isLong || !task.call) return task;
    return { ...task, call: { ...task.call, arguments: await loadLongCall(context.ledger, refTo(task.id)) } };
  }

  return { ...publicFields(record), tasks: await Promise.all(record.tasks.map(toTask)) };
}

function toTaskSummary(task: PlanTask): TaskSummary {
  const { id, description, maxCalls, status, outcome, outcomeDetail, calls, completedAt } = task;
  const risks = risksOf(task);
  return {
    id,
    description,
    title: describeTitle(task),
    production: task.production ?? false,
    risk: RISKS.findLast((risk) => risks.includes(risk)) ?? "read",
    maxCalls,
    status,
    outcome,
    outcomeDetail,
    calls,
    completedAt,
  };
}

export const toSummary = (record: PlanRecord): PlanSummary => ({
  ...publicFields(record),
  tasks: record.tasks.map(toTaskSummary),
});
