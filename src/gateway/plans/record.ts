import * as z from "zod/mini";
import { check, checkJson } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { isPlainObject } from "../../core/json.ts";
import type { Arguments } from "../../operations/operation.ts";
import { RISKS, SCOPES } from "../../operations/scopes.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import { valueAt } from "../../store/store.ts";
import { assertConnected } from "../connections/record.ts";
import { type Principal, toolName } from "../context.ts";
import { canChange } from "./grant.ts";
import { callOf, sealedCallKey } from "./stored-calls.ts";
import type { AppTask, Plan, PlanStatus, PlanTask, VercelTask } from "./types.ts";

export const PLAN = "plan";
export const STATUSES = [
  "awaiting_approval",
  "active",
  "completed",
  "failed",
  "stopped",
  "replaced",
  "expired",
] as const;

export const OPEN: readonly PlanStatus[] = ["awaiting_approval", "active"];

const text = z.string();
const maybeText = z.optional(text);
const flag = z._default(z.boolean(), false);
const textOrNull = z.nullable(text);
const timeOrNull = z.nullable(z.number());

const call = z.object({ tool: toolName, arguments: z.record(text, z.unknown()) });
const maybe = z.optional(z.unknown());

const taskState = {
  id: text,
  description: text,
  fingerprint: maybeText,
  isSealed: z.optional(z.boolean()),
  isLong: z.optional(z.boolean()),
  maxCalls: z.nullable(z.int()),
  status: z.enum(["pending", "in_progress", "completed"]),
  outcome: z._default(
    z.nullable(z.enum(["applied", "building", "failed", "rejected", "not_sent", "unknown"])),
    null,
  ),
  outcomeDetail: z._default(
    z.nullable(
      z.object({
        at: z.number(),
        code: maybeText,
        reason: maybeText,
        deploymentId: maybeText,
        url: maybeText,
        settledBy: maybeText,
      }),
    ),
    null,
  ),
  calls: z.int().check(z.gte(0)),
  completedAt: timeOrNull,
};

const appTask = z.object({
  ...taskState,
  app: z.object({
    tools: z.array(z.object({ name: text, risk: z.enum(RISKS) })),
    call: z.optional(z.extend(call, { tool: text })),
  }),
});

const vercelTask = z
  .object({
    ...taskState,
    app: z.optional(z.undefined()),
    call: z.optional(call),
    changes: z.optional(z.array(z.object({ field: text, before: maybe, after: maybe }))),
    scopes: z.array(z.enum(SCOPES)),
    tools: z.array(toolName),
    projects: z.nullable(z.array(z.object({ id: text, name: textOrNull }))),
    newProjects: z.array(z.object({ name: text, id: textOrNull })),
    deployments: z.nullable(z.array(z.object({ id: text, url: textOrNull, target: textOrNull }))),
    variables: z.nullable(z.array(text)),
    variablesById: z._default(z.array(z.object({ id: text, key: textOrNull, target: z.array(text) })), []),
    domains: z.nullable(z.array(text)),
    production: z.boolean(),
    external: z.array(z.object({ provider: text, action: text, resource: text })),
    createdDeployments: z.array(text),
  })
  .check(z.refine((it) => it.projects !== null || !canChange(it), "names no projects"));

const planFields = {
  id: text,
  connectionId: text,
  actor: text,
  actorLabel: z.optional(text),
  userId: z.optional(text),
  intent: text,
  status: z.enum(STATUSES),
  canRun: flag,
  run: flag,
  declined: flag,
  isOneCall: z.boolean(),
  isSelfActivated: z.optional(z.boolean()),
  lastsMs: z.optional(z.number()),
  toolHashes: z.record(text, text),
  written: z.optional(z.array(z.object({ taskId: text, subject: text, value: maybe }))),
  createdAt: z.number(),
  expiresAt: z.number(),
  approvedBy: textOrNull,
  approvedAt: timeOrNull,
  endedBy: textOrNull,
  endedAt: timeOrNull,
  stopReason: z.optional(text),
  replaces: textOrNull,
  replacedBy: textOrNull,
};

const vercelPlan = z.object({ ...planFields, teamId: text, tasks: z.array(vercelTask) });
const appPlan = z.object({
  ...planFields,
  app: z.object({ service: text, resource: text }),
  tasks: z.array(appTask),
});

export type TaskRecord = PlanTask & {
  /** In a task for one exact call, the keyed hash of that call's identity. */
  fingerprint?: string | undefined;
  /** Whether that call's whole arguments were stored, sealed. */
  isSealed?: boolean | undefined;
  /** Whether `call` lacks its list of files, which is stored apart. */
  isLong?: boolean | undefined;
};

export interface PlanRecord extends Plan {
  tasks: TaskRecord[];
  /** Whether the gateway made it for a call that needed approval. Its id is then that call's idempotency key. */
  isOneCall: boolean;
  /** Whether it granted nothing new, so that nobody was asked. */
  isSelfActivated?: boolean | undefined;
  /** How long it lasts once it is active, unless its proposal stated an expiry. */
  lastsMs?: number | undefined;
  /** Set if the clock has ended it, and the store does not say so yet. */
  isExpiryUnsaved?: true;
  /** By tool, the hash of all that the approval of that tool rests on. */
  toolHashes: Record<string, string>;
  /** What its own calls have written, which does not make its other tasks stale. */
  written?: { taskId: string; subject: string; value?: unknown }[] | undefined;
}

/**
 * Up to 0.2.0 a one-call plan had a `call` and a `fingerprint` of its own, which in 0.1.0 its task lacked, and
 * `toolHashes` was `revisions`. The schemas drop the empty Vercel fields that an app's plan had.
 */
function inTodaysForm(stored: unknown): unknown {
  if (!isPlainObject(stored) || "isOneCall" in stored || !Array.isArray(stored.tasks)) return stored;
  const { call, fingerprint, revisions = {} } = stored;
  const tasks = call ? stored.tasks.map((task) => ({ ...task, call, fingerprint })) : stored.tasks;
  return { ...stored, tasks, isOneCall: fingerprint !== null, toolHashes: revisions };
}

export const planId = z
  .string()
  .check(z.regex(/^plan_\w{1,64}$/, "must be a plan's id, which starts with plan_"));

export const checkPlanId = (id: unknown): string =>
  check(planId, id, "vercel_plan_invalid", "There is no such plan");

export const isOpen = ({ status }: Pick<Plan, "status">): boolean => OPEN.includes(status);

/** Checks a stored plan against today's scopes and tools. Expiry needs no write: it follows from the clock. */
export function parsePlan(value: unknown): PlanRecord {
  const record: PlanRecord = checkJson(
    valueAt(value, "app") === undefined ? vercelPlan : appPlan,
    inTodaysForm(value),
    "vercel_plan_invalid",
    "The stored plan is not valid, so it grants nothing",
  );
  const expired = isOpen(record) && Date.now() >= record.expiresAt;
  return expired
    ? { ...record, status: "expired", endedAt: record.expiresAt, isExpiryUnsaved: true }
    : record;
}

/** One plan that fails its check must not hide the others. It grants nothing, and `getPlan` says why. */
export function findValidPlan(value: unknown): PlanRecord | undefined {
  try {
    return parsePlan(value);
  } catch {
    return undefined;
  }
}

const noSuchPlan = (id: string) =>
  new VercelGuardError("vercel_plan_invalid", "There is no such plan. Check its id and its tenant.", {
    planId: id,
  });

export async function loadPlan(reader: Reader, tenant: string, id: string): Promise<PlanRecord> {
  const value = await reader.get({ tenant, kind: PLAN, id: checkPlanId(id) });
  if (value === undefined) throw noSuchPlan(id);
  return parsePlan(value);
}

/** For a session, only the plans of its own actor and user exist, and only while its connection does. */
export async function loadOwnPlan(reader: Reader, principal: Principal, id: string): Promise<PlanRecord> {
  await assertConnected(reader, principal);
  const record = await loadPlan(reader, principal.tenant, id);
  const isOwn = (["connectionId", "actor", "userId"] as const).every((it) => record[it] === principal[it]);
  if (!isOwn) throw noSuchPlan(id);
  return record;
}

/** Stores the plan, with an audit event if one is named. A plan that has ended loses its sealed calls. */
export function savePlan(
  transaction: Transaction,
  tenant: string,
  { isExpiryUnsaved, ...record }: PlanRecord,
  event?: string,
  detail?: Record<string, unknown>,
): PlanRecord {
  const { id: planId, actor, connectionId, expiresAt } = record;
  const about = { tenant, actor, connectionId, planId };
  transaction.put({ tenant, kind: PLAN, id: planId }, record);
  if (isExpiryUnsaved) transaction.audit({ ...about, event: "plan.expired", detail: { expiresAt } });
  if (event) transaction.audit({ ...about, event, detail });
  const erased = isOpen(record) ? [] : record.tasks.filter(({ isSealed }) => isSealed);
  for (const { id: taskId } of erased) transaction.remove(sealedCallKey({ tenant, planId, taskId }));
  return record;
}

/** Stores what a call has made of the plan, if anything, and audits it if that ended the plan. */
export function saveChangedPlan(
  transaction: Transaction,
  tenant: string,
  before: PlanRecord,
  after: PlanRecord,
): void {
  if (after === before) return;
  savePlan(transaction, tenant, after, after.status === before.status ? undefined : `plan.${after.status}`);
}

export const ended = (record: PlanRecord, status: PlanStatus, endedBy: string | null): PlanRecord => ({
  ...record,
  status,
  endedBy,
  endedAt: Date.now(),
});

export function savePlanAsReplaced(
  transaction: Transaction,
  tenant: string,
  old: PlanRecord,
  actor: string,
  replacedBy: string,
): void {
  savePlan(transaction, tenant, { ...ended(old, "replaced", actor), replacedBy }, "plan.replaced", {
    replacedBy,
  });
}

const WHY_NOT: Record<PlanStatus, string> = {
  awaiting_approval: "is waiting for a person's approval. Try again once it is active",
  active: "is active already",
  completed: "is completed. Propose a new one",
  failed: "has failed, and its tasks say why. More work needs a new plan",
  stopped: "was stopped. More work needs a new plan",
  replaced: "was replaced. Use the plan that its replacedBy names",
  expired: "has expired. Propose a new one",
};

export function assertStatus({ id, status, stopReason, declined }: Plan, ...wanted: PlanStatus[]): void {
  if (wanted.includes(status)) return;
  const reason = stopReason === undefined ? "" : ` The reason given: ${JSON.stringify(stopReason)}`;
  const why = declined ? "was declined. Do not ask for the same again" : WHY_NOT[status];
  throw new VercelGuardError("vercel_plan_not_active", `The plan ${why}.${reason}`, {
    planId: id,
  });
}

type Unstarted<Task> = Omit<Task, "id" | "status" | "outcome" | "outcomeDetail" | "calls" | "completedAt"> &
  Pick<TaskRecord, "fingerprint"> & {
    /** An exact call's whole arguments, which are stored only sealed. */
    secretArguments?: Arguments;
  };
export type VercelTaskDraft = Unstarted<VercelTask>;
export type AppTaskDraft = Unstarted<AppTask>;
export type TaskDraft = VercelTaskDraft | AppTaskDraft;

export type Draft = Pick<PlanRecord, "teamId" | "app" | "intent" | "toolHashes"> & {
  tasks: TaskDraft[];
  expiresInMs?: number | undefined;
};

export const withTask = (
  plan: PlanRecord,
  taskId: string,
  change: (task: TaskRecord) => TaskRecord,
): PlanRecord => ({
  ...plan,
  tasks: plan.tasks.map((task) => (task.id === taskId ? change(task) : task)),
});

/** Whether the task fits one exact call, and so ends with it. */
export const isExact = (task: PlanTask): boolean => callOf(task) !== undefined;

/** Counts a call, or with -1 gives one back. */
export const countCall = (plan: PlanRecord, taskId: string, step: 1 | -1): PlanRecord =>
  withTask(plan, taskId, (task) => {
    const calls = task.calls + step;
    if (task.status === "completed") return { ...task, calls };
    // An exact task has one call, so an earlier try's refusal must not pass for this one's outcome.
    const cleared = step === 1 && isExact(task) && { outcome: null, outcomeDetail: null };
    return { ...task, ...cleared, calls, status: calls > 0 ? "in_progress" : "pending" };
  });

/** An active plan ends with its last task. */
export function finishTask(plan: PlanRecord, taskId: string): PlanRecord {
  const next = withTask(plan, taskId, (task) => ({ ...task, status: "completed", completedAt: Date.now() }));
  const done = next.status === "active" && next.tasks.every(({ status }) => status === "completed");
  return done ? ended(next, "completed", plan.actor) : next;
}

/** Every task that awaits a project of this name is now bound to this one, and to no later namesake. */
export function bindProject(plan: PlanRecord, name: string, id: string): PlanRecord {
  const tasks = plan.tasks.map((task) => {
    if (task.app) return task;
    const newProjects = task.newProjects.map((it) =>
      it.name === name && it.id === null ? { name, id } : it,
    );
    return { ...task, newProjects };
  });
  return { ...plan, tasks };
}

/** The plan's reads may now watch this deployment. */
export const bindDeployment = (plan: PlanRecord, taskId: string, id: string): PlanRecord =>
  withTask(plan, taskId, (task) =>
    task.app ? task : { ...task, createdDeployments: [...task.createdDeployments, id] },
  );
