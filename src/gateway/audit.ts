import * as z from "zod/mini";
import { label, notAmong } from "../core/check.ts";
import { VercelGuardError } from "../core/error.ts";
import { AUDIT_EVENTS, type AuditEventName } from "../store/audit-events.ts";
import { type AuditEvent, type AuditQuery, type RecordKey, textAt } from "../store/store.ts";
import { withAppArguments } from "./apps/audit.ts";
import { checkInput, type TenantContext, toolName } from "./context.ts";
import { pageFields, readPage } from "./paging.ts";
import { approverFields } from "./plans/approver.ts";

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
