// A plan as it is stored, and how one that any release stored is read.
import * as z from "zod/mini";
import { checkJson } from "../../core/check.ts";
import { isPlainObject } from "../../core/json.ts";
import { RISKS, SCOPES } from "../../operations/scopes.ts";
import { valueAt } from "../../store/store.ts";
import { toolName } from "../context.ts";
import { storedFolder } from "./folder.ts";
import { canChange } from "./grant.ts";
import type { Plan, PlanStatus, PlanTask } from "./types.ts";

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
    folder: z.optional(storedFolder),
    scopes: z.array(z.enum(SCOPES)),
    tools: z.array(toolName),
    projects: z.nullable(z.array(z.object({ id: text, name: textOrNull }))),
    patterns: z.optional(z.array(text)),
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
