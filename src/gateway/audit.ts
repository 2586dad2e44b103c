import { setTimeout as sleep, setImmediate as yieldTurn } from "node:timers/promises";
import * as z from "zod/mini";
import { label, notAmong } from "../core/check.ts";
import { withDeadline } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";
import { pageSize } from "../operations/paging.ts";
import { AUDIT_EVENTS, type AuditEventName } from "../store/audit-events.ts";
import {
  type AuditEvent,
  type AuditQuery,
  type PageQuery,
  type RecordKey,
  type Sequenced,
  textAt,
} from "../store/store.ts";
import { withAppArguments } from "./apps/audit.ts";
import { checkInput, type TenantContext, toolName } from "./context.ts";
import { approverFields } from "./plans/approver.ts";

const SCAN_SIZE = 101;

export const pageFields = {
  limit: z._default(pageSize, 20),
  cursor: z.optional(z.string().check(z.regex(/^\d{1,15}$/, "must be the nextCursor of the page before"))),
};

/** One page of the rows that `pick` keeps. The cursor is null only if no such row is left. */
export async function readPage<Row extends Sequenced, Item>(
  { limit, cursor }: { limit: number; cursor?: string | undefined },
  read: (page: PageQuery) => Promise<Row[]>,
  pick: (row: Row) => Item | undefined,
): Promise<{ items: Item[]; nextCursor: string | null }> {
  const items: Item[] = [];
  let before = cursor === undefined ? undefined : Number(cursor);
  for (;;) {
    const rows = await read({ limit: SCAN_SIZE, before });
    for (const row of rows) {
      const item = pick(row);
      if (item !== undefined && items.length === limit) return { items, nextCursor: String(before) };
      if (item !== undefined) items.push(item);
      before = row.sequence;
    }
    if (rows.length < SCAN_SIZE) return { items, nextCursor: null };
    // SQLite answers without leaving the event loop, which a long scan would hold up.
    await yieldTurn();
  }
}

const text = z.optional(label);
const time = z.optional(z.int());
// An app's tool can have any other name.
const toolFilter = label.check(
  z.refine((name) => !name.startsWith("vercel_") || toolName.safeParse(name).success, {
    error: ({ input }) => notAmong(input, toolName.options),
  }),
);
const auditQuery = z.strictObject({
  event: z.optional(z.enum(AUDIT_EVENTS)),
  actor: text,
  connectionId: text,
  planId: text,
  tool: z.optional(toolFilter),
  userId: text,
  approver: text,
  projectId: text,
  resource: z.optional(z.string().check(z.minLength(1), z.maxLength(256))),
  outcome: z.optional(z.enum(["not_sent", "rejected", "applied", "unknown"])),
  since: time,
  until: time,
  after: z.optional(z.int().check(z.gte(0))),
  approverScopes: approverFields.shape.approverScopes,
  ...pageFields,
});

/** Whether the person approved, declined or stopped the entry's plan, or settled its call. */
function isDecidedBy({ approver, event, detail }: AuditEvent, person: string): boolean {
  const by = /^(plan|call)\./.test(event) ? textAt(detail, "by") : undefined;
  return [approver, textAt(detail, "approver"), by].some((it) => it?.toLowerCase() === person.toLowerCase());
}

/** A restored backup gives out its sequences again, and a collector that is ahead of it would pass over them. */
async function assertReached({ ledger, tenant }: TenantContext, after: number): Promise<void> {
  // Pruning adds an entry of its own, so the newest one never goes back.
  const [newest] = await ledger.audit(tenant, { limit: 1 });
  const last = newest?.sequence ?? 0;
  if (after <= last) return;
  throw new VercelGuardError(
    "vercel_config_invalid",
    `The audit ends at sequence ${last}, so ${after} is from another store or tenant, or from before a restore. ` +
      `After a restore, go on from the last entry that the backup held.`,
  );
}

/** A host's own store that ignored `after` would give the newest entries, and a collector would pass over the rest. */
async function readOldestFirst({ ledger, tenant }: TenantContext, query: AuditQuery & { after: number }) {
  const rows = await ledger.audit(tenant, query);
  if (rows.every(({ sequence }, index) => sequence > (rows[index - 1]?.sequence ?? query.after))) return rows;
  const message = "The store's audit method must give the entries that follow `after`, oldest first.";
  throw new VercelGuardError("vercel_config_invalid", message);
}

export async function readAudit(context: TenantContext, query: unknown = {}) {
  const { ledger, tenant } = context;
  const { limit, cursor, after, approver, approverScopes, ...filter } = checkInput(
    auditQuery,
    query,
    "audit query",
  );
  const { items, nextCursor } = await readPage(
    { limit, cursor },
    // `before` is the last entry that was read, whichever way the pages run.
    ({ before, ...page }) =>
      after === undefined
        ? ledger.audit(tenant, { ...filter, ...page, before })
        : readOldestFirst(context, { ...filter, ...page, after: Math.max(after, before ?? 0) }),
    (entry) => (approver === undefined || isDecidedBy(entry, approver) ? entry : undefined),
  );
  if (after && items.length === 0) await assertReached(context, after);
  return { entries: items.map((entry) => withAppArguments(context, entry, !approverScopes)), nextCursor };
}

const UNDER_APPROVAL: AuditEventName[] = ["call.read", "call.claimed", "call.settled", "external.authorized"];

/** Copies the people from an event's plan, so that the entry still names them once the plan is pruned. */
export function withPeople(event: AuditEvent, cached: (key: RecordKey) => unknown): AuditEvent {
  if (event.planId === undefined) return event;
  const plan = cached({ tenant: event.tenant, kind: "plan", id: event.planId });
  const userId = /^(plan|task)\./.test(event.event) ? textAt(plan, "userId") : undefined;
  const approver = UNDER_APPROVAL.includes(event.event) ? textAt(plan, "approvedBy") : undefined;
  return { ...event, ...(userId && { userId }), ...(approver && { approver }) };
}

/** For showing an entry. The actor of an approval or a stop is the plan's agent, not the one who decided. */
export function peopleOf({ actor, approver, detail }: AuditEvent) {
  return {
    actor: textAt(detail, "actorLabel") ?? actor,
    decidedBy: textAt(detail, "approver") ?? textAt(detail, "by") ?? approver,
  };
}

/** How long a call that is over still waits for its record. A store that works needs far less. */
const GRACE_MS = 250;

/** Makes closing the gateway wait for `work`. What it gives settles when `work` does, and never rejects. */
export function finishBeforeClose({ recordings }: TenantContext, work: Promise<unknown>): Promise<unknown> {
  const ended: Promise<unknown> = work.catch(() => {}).then(() => recordings.delete(ended));
  recordings.add(ended);
  return ended;
}

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 2000;

/** Writes a record, and tries again for as long as the store is unavailable and the gateway is open. */
export async function keepTrying({ closed }: TenantContext, write: (isRetry: boolean) => Promise<void>) {
  for (let tries = 0; ; tries++) {
    try {
      return await write(tries > 0);
    } catch (error) {
      if (!(error instanceof VercelGuardError) || error.code !== "vercel_store_unavailable") throw error;
      // Records that failed together come back apart. The timer keeps no process alive, but `close` does.
      const pauseMs = Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      await sleep(pauseMs, undefined, { ref: false });
      if (closed.signal.aborted) throw error;
    }
  }
}

/** Waits for a record until `waitMs` or `signal` ends the wait, and a moment more. The recording itself goes on. */
export async function awaitRecording(
  context: TenantContext,
  recording: Promise<unknown>,
  waitMs: number,
  signal?: AbortSignal,
): Promise<void> {
  const ended = finishBeforeClose(context, recording);
  await withDeadline(Math.max(waitMs, 0), signal, () => ended)
    .catch(() => withDeadline(GRACE_MS, undefined, () => ended))
    .catch(() => {
      throw new VercelGuardError("vercel_store_unavailable", "The store did not answer in time.");
    });
  await recording;
}

/** Runs `work`, and records the code if it is refused. The caller gets the refusal even if that record fails. */
export async function auditingRefusal<T>(
  context: TenantContext,
  event: Omit<AuditEvent, "at">,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    const { code } = error;
    const recording = context.unboundedLedger.transact((transaction) =>
      transaction.audit({ ...event, code }),
    );
    const hasGivenUp = code === "vercel_aborted" || code === "vercel_deadline_exceeded";
    await awaitRecording(context, recording, hasGivenUp ? 0 : context.timeoutMs).catch(() => {});
    throw error;
  }
}
