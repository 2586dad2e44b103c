import * as z from "zod/mini";
import type { CatalogEntry } from "../../client/catalog.ts";
import { historyOf, type Tool } from "../../client/tools.ts";
import { check, checkJson } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { RISKS, SCOPES } from "../../operations/scopes.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import { assertConnected } from "../connections/record.ts";
import { newId, type Principal, toolName } from "../context.ts";
import { canChange } from "./grant.ts";
import type { Plan, PlanStatus, PlanTask } from "./types.ts";

export const PLAN = "plan";
export const STATUSES = [
  "awaiting_approval",
  "active",
  "completed",
  "stopped",
  "replaced",
  "expired",
] as const;

const text = z.string();
const textOrNull = z.nullable(text);
const timeOrNull = z.nullable(z.number());

const call = z.object({ tool: toolName, arguments: z.record(text, z.unknown()) });
const maybe = z.optional(z.unknown());

const task = z.object({
  id: text,
  description: text,
  call: z.optional(call),
  changes: z.optional(z.array(z.object({ field: text, before: maybe, after: maybe }))),
  /** With `call`, the keyed hash of its tool and arguments. */
  fingerprint: z.optional(text),
  app: z.optional(
    z.object({
      tools: z.array(z.object({ name: text, risk: z.enum(RISKS) })),
      call: z.optional(z.extend(call, { tool: text })),
    }),
  ),
  scopes: z.array(z.enum(SCOPES)),
  tools: z.array(toolName),
  projects: z.nullable(z.array(z.object({ id: text, name: textOrNull }))),
  newProjects: z.array(z.object({ name: text, id: textOrNull })),
  deployments: z.nullable(z.array(z.object({ id: text, url: textOrNull, target: textOrNull }))),
  variables: z.nullable(z.array(text)),
  variablesById: z._default(z.array(z.object({ id: text, key: textOrNull, target: z.array(text) })), []),
  domains: z.nullable(z.array(text)),
  production: z.boolean(),
  maxCalls: z.nullable(z.int()),
  external: z.array(z.object({ provider: text, action: text, resource: text })),
  status: z.enum(["pending", "in_progress", "completed"]),
  calls: z.int().check(z.gte(0)),
  createdDeployments: z.array(text),
  completedAt: timeOrNull,
});

const plan = z.object({
  id: text,
  connectionId: text,
  teamId: text,
  app: z.optional(z.object({ service: text, resource: text })),
  actor: text,
  actorLabel: z.optional(text),
  userId: z.optional(text),
  intent: text,
  status: z.enum(STATUSES),
  tasks: z.array(task.check(z.refine((it) => it.projects !== null || !canChange(it), "names no projects"))),
  call: z.nullable(call),
  /** For a one-call plan, the keyed hash of its tool and arguments. */
  fingerprint: textOrNull,
  /** By tool, the hash of the revision that the plan was made for. */
  revisions: z._default(z.record(text, text), {}),
  /** What its own calls have written, which does not make its other tasks stale. */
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
}) satisfies z.ZodMiniType<Plan>;

export type PlanRecord = z.output<typeof plan>;

export type TaskRecord = PlanRecord["tasks"][number];

export const planId = z
  .string()
  .check(z.regex(/^plan_\w{1,64}$/, "must be a plan's id, which starts with plan_"));

export const checkPlanId = (id: unknown): string =>
  check(planId, id, "vercel_plan_invalid", "There is no such plan");

export const isOpen = ({ status }: Plan): boolean => status === "awaiting_approval" || status === "active";

/** Checks a stored plan against today's scopes and tools. Expiry needs no write: it follows from the clock. */
export function parsePlan(value: unknown): PlanRecord {
  const stored = checkJson(
    plan,
    value,
    "vercel_plan_invalid",
    "The stored plan is not valid, so it grants nothing",
  );
  // A one-call plan is a plan of one exact task. The first release kept the call on the plan alone.
  const exact = stored.call && { call: stored.call, fingerprint: stored.fingerprint ?? "" };
  const record = exact ? { ...stored, tasks: stored.tasks.map((it) => ({ ...it, ...exact })) } : stored;
  const expired = isOpen(record) && Date.now() >= record.expiresAt;
  return expired ? { ...record, status: "expired", endedAt: record.expiresAt } : record;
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

/** The earlier of two revisions, the connection's and the plan's, so that `refresh` widens no plan. */
export function toolUnder(plan: PlanRecord, { name, hash }: CatalogEntry): Tool | undefined {
  const history = historyOf(name);
  const isGranted = plan.tasks.some(({ tools }) => tools.includes(name));
  // The first release recorded no revisions.
  const planned = isGranted ? (plan.revisions[name] ?? history[0]?.entry.hash) : hash;
  if (!history.some(({ entry }) => entry.hash === planned)) return undefined;
  return history.find(({ entry }) => entry.hash === planned || entry.hash === hash);
}

export function toPlan(record: PlanRecord): Plan {
  const { fingerprint: _fingerprint, revisions: _revisions, written: _written, ...shown } = record;
  return { ...shown, tasks: shown.tasks.map(({ fingerprint: _hash, ...task }) => task) };
}

/** Stores the plan, with an audit event if one is named. */
export function savePlan(
  transaction: Transaction,
  tenant: string,
  record: PlanRecord,
  event?: string,
  detail?: Record<string, unknown>,
): Plan {
  const { id, actor, connectionId } = record;
  transaction.put({ tenant, kind: PLAN, id }, record);
  if (event) transaction.audit({ tenant, event, actor, connectionId, planId: id, detail });
  return toPlan(record);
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
  stopped: "was stopped. More work needs a new plan",
  replaced: "was replaced. Use the plan that its replacedBy names",
  expired: "has expired. Propose a new one",
};

export function assertStatus({ id, status, stopReason }: Plan, ...wanted: PlanStatus[]): void {
  if (wanted.includes(status)) return;
  const reason = stopReason === undefined ? "" : ` The reason given: ${JSON.stringify(stopReason)}`;
  throw new VercelGuardError("vercel_plan_not_active", `The plan ${WHY_NOT[status]}.${reason}`, {
    planId: id,
  });
}

export type TaskDraft = Omit<TaskRecord, "id" | "status" | "calls" | "createdDeployments" | "completedAt">;

export type Draft = Pick<PlanRecord, "teamId" | "app" | "intent" | "revisions"> & {
  tasks: TaskDraft[];
  expiresInMs: number;
};

/** A plan that nobody has approved or used. */
export function draftPlan(
  { connectionId, actor, actorLabel, userId }: Principal & Pick<Plan, "actorLabel">,
  { teamId, app, intent, tasks, revisions, expiresInMs }: Draft,
): PlanRecord {
  const createdAt = Date.now();
  return {
    id: newId("plan"),
    connectionId,
    teamId,
    ...(app && { app }),
    actor,
    ...(actorLabel && { actorLabel }),
    ...(userId && { userId }),
    intent,
    status: "awaiting_approval",
    tasks: tasks.map((task, index) => ({
      id: `task_${index + 1}`,
      ...task,
      status: "pending",
      calls: 0,
      createdDeployments: [],
      completedAt: null,
    })),
    call: null,
    fingerprint: null,
    revisions,
    createdAt,
    expiresAt: createdAt + expiresInMs,
    approvedBy: null,
    approvedAt: null,
    endedBy: null,
    endedAt: null,
    replaces: null,
    replacedBy: null,
  };
}

export const withTask = (
  plan: PlanRecord,
  taskId: string,
  change: (task: TaskRecord) => TaskRecord,
): PlanRecord => ({
  ...plan,
  tasks: plan.tasks.map((task) => (task.id === taskId ? change(task) : task)),
});

/** Whether the task fits one exact call, and so ends with it. */
export const isExact = ({ call, app }: PlanTask): boolean => (call ?? app?.call) !== undefined;

/** Counts a call, or with -1 gives one back. */
export const countCall = (plan: PlanRecord, taskId: string, step: 1 | -1): PlanRecord =>
  withTask(plan, taskId, (task) => {
    const calls = task.calls + step;
    return {
      ...task,
      calls,
      status: task.status === "completed" ? task.status : calls > 0 ? "in_progress" : "pending",
    };
  });

/** An active plan ends with its last task. */
export function finishTask(plan: PlanRecord, taskId: string): PlanRecord {
  const next = withTask(plan, taskId, (task) => ({ ...task, status: "completed", completedAt: Date.now() }));
  const done = next.status === "active" && next.tasks.every(({ status }) => status === "completed");
  return done ? ended(next, "completed", plan.actor) : next;
}

/** Every task that awaits a project of this name is now bound to this one, and to no later namesake. */
export const bindProject = (plan: PlanRecord, name: string, id: string): PlanRecord => ({
  ...plan,
  tasks: plan.tasks.map((task) => ({
    ...task,
    newProjects: task.newProjects.map((it) => (it.name === name && it.id === null ? { name, id } : it)),
  })),
});
