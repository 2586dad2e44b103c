import { findTool } from "../../client/tools.ts";
import { VercelGuardError } from "../../core/error.ts";
import { isPlainObject, sortedJson } from "../../core/json.ts";
import { valuesWith } from "../../operations/operation.ts";
import type { VercelTaskDraft } from "./draft.ts";
import type { PlanRecord } from "./schema.ts";
import type { PlanChange, PlanTask } from "./types.ts";

interface PlannedCall {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, unknown>>;
  readonly project?: { readonly id: string };
}

export const fieldsOf = (value: unknown): Record<string, unknown> => (isPlainObject(value) ? value : {});

const isSame = (a: unknown, b: unknown) => sortedJson(a) === sortedJson(b);

/** A rebuild takes a setting from its project, unless the call gives it. */
function takesFromProject({ field }: PlanChange, call: PlannedCall): boolean {
  const [kind, name = ""] = field.split(".");
  if (kind !== "rebuild") return false;
  const given = valuesWith(findTool(call.tool).operation, "settings", call.arguments);
  return given.every((settings) => fieldsOf(settings)[name] === undefined);
}

/** Names the setting or the variable's row that a change is about, whichever call makes it. */
function subjectOf(projectId: string | undefined, { field, before, after }: PlanChange): string {
  const { key, target, gitBranch } = fieldsOf(after ?? before);
  return JSON.stringify([projectId, field.replace(/^rebuild\./, "settings."), key, target, gitBranch]);
}

const isWrite = ({ field }: PlanChange) => field === "variable" || field.startsWith("settings.");

/** Shows each step as it will be once the steps before it have run. */
export function inSequence(tasks: VercelTaskDraft[]): VercelTaskDraft[] {
  const written = new Map<string, unknown>();
  return tasks.map((task) => {
    const { call, changes, projects } = task;
    if (!call || !changes) return task;
    const subject = (change: PlanChange) => subjectOf(projects?.[0]?.id, change);
    const shown = changes.map((change) => {
      if (!written.has(subject(change))) return change;
      const value = written.get(subject(change));
      // What Vercel does not show now, it will not show after a write either.
      if (isWrite(change) && change.before !== undefined) return { ...change, before: value };
      return takesFromProject(change, call) ? { ...change, after: value } : change;
    });
    for (const change of changes.filter(isWrite)) written.set(subject(change), change.after);
    return { ...task, changes: shown };
  });
}

/** Keeps what a task has written, where another task was shown that very thing. */
export function noteWrites(
  plan: PlanRecord,
  taskId: string,
  call: PlannedCall,
  changes: PlanChange[],
): PlanRecord {
  const watched = plan.tasks
    .filter(({ id }) => id !== taskId)
    .flatMap(({ changes = [], projects }) => changes.map((it) => subjectOf(projects?.[0]?.id, it)));
  const writes = changes
    .filter(isWrite)
    .map((change) => ({ taskId, subject: subjectOf(call.project?.id, change), value: change.after }))
    .filter(({ subject }) => watched.includes(subject));
  if (writes.length === 0) return plan;
  const kept = (plan.written ?? []).filter((old) => !writes.some(({ subject }) => subject === old.subject));
  return { ...plan, written: [...kept, ...writes] };
}

const rowSubject = (id: unknown) => JSON.stringify(["row", id]);

/** Keeps the time that a task's own change gave a variable's row, since that makes no other task stale. */
export function noteRow(plan: PlanRecord, taskId: string, result: unknown): PlanRecord {
  const isWatched = plan.tasks.some(
    ({ id, changes }) => id !== taskId && changes?.some(({ field }) => field === "row"),
  );
  const { id, updatedAt } = fieldsOf(result);
  if (!isWatched || updatedAt === undefined) return plan;
  const subject = rowSubject(id);
  const others = (plan.written ?? []).filter((it) => it.subject !== subject);
  return { ...plan, written: [...others, { taskId, subject, value: updatedAt }] };
}

/** Whether the row is the one that was shown, or as the plan left it. Whether there is one is the variable's change. */
function isSameRow(plan: PlanRecord, then: unknown, now: unknown): boolean {
  if (now === null || isSame(then, now)) return true;
  const { id, updatedAt } = fieldsOf(now);
  return (
    plan.written?.some(({ subject, value }) => subject === rowSubject(id) && value === updatedAt) ?? false
  );
}

/** Whether deleting the project now loses nothing that was not shown. Earlier tasks may have removed some of it. */
function losesNoMore(then: unknown, now: unknown): boolean {
  const [shown, found] = [fieldsOf(then), fieldsOf(now)];
  const shownDomains = [shown.domains].flat();
  const [shownBuild, build] = [fieldsOf(shown.production), fieldsOf(found.production)];
  const isOlder = typeof build.createdAt === "number" && build.createdAt < Number(shownBuild.createdAt);
  return (
    [found.domains].flat().every((domain) => shownDomains.includes(domain)) &&
    (found.production === null || build.id === shownBuild.id || isOlder)
  );
}

/** A plan of 0.2.0 showed neither, and holds for what it did show. */
const SHOWN_SINCE_0_3 = ["row", "project"];

/** Throws unless each change is as it was shown, or as another task of the plan has left it. */
export function assertAsShown(
  plan: PlanRecord,
  task: PlanTask,
  call: PlannedCall,
  changes: PlanChange[],
): void {
  const shown = task.changes;
  // Only an exact call of Vercel shows its changes, and in a plan of 0.1.0 not even that.
  if (!shown) return;
  const isOwn = (change: PlanChange, value: unknown) =>
    plan.written?.some(
      (it) =>
        it.taskId !== task.id &&
        plan.tasks.some(({ id, calls }) => id === it.taskId && calls > 0) &&
        it.subject === subjectOf(call.project?.id, change) &&
        isSame(it.value, value),
    );
  function isAsShown(now: PlanChange): boolean {
    const then = shown?.find(({ field }) => field === now.field);
    if (!then) return SHOWN_SINCE_0_3.includes(now.field);
    if (now.field === "row") return isSameRow(plan, then.before, now.before);
    if (now.field === "project") return losesNoMore(then.before, now.before);
    return (
      (isSame(then.before, now.before) || Boolean(isWrite(now) && isOwn(now, now.before))) &&
      (isSame(then.after, now.after) || Boolean(takesFromProject(now, call) && isOwn(now, now.after)))
    );
  }
  const isStillThere = ({ field }: PlanChange) => changes.some((now) => now.field === field);
  if (shown.every(isStillThere) && changes.every(isAsShown)) return;
  // It names no value, since the agent may not be allowed to read one.
  throw new VercelGuardError(
    "vercel_plan_stale",
    "What the approver was shown is no longer so, or an earlier task has not run yet. " +
      "Run that task, or ask again: propose a new plan, or repeat the call without this one.",
    { planId: plan.id },
  );
}
