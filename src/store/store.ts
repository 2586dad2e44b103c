import type { Outcome } from "../core/error.ts";
import type { AuditEventName } from "./audit-events.ts";

/** Where a record lives. No read or write reaches past its tenant and kind. */
export interface RecordKey {
  tenant: string;
  kind: string;
  id: string;
}

interface StoredRecord {
  id: string;
  /** Changes with every write and never repeats, even after a removal. */
  revision: string;
  /** JSON. Whoever reads it checks its shape. */
  value: unknown;
}

/** Pages run from the newest to the oldest. */
export interface PageQuery {
  limit: number;
  /** The `sequence` of the last row of the page before. */
  before?: number | undefined;
}

/** A position in the order of creation. It rises, with gaps. */
export interface Sequenced {
  sequence: number;
}

/** One decision, outcome or change of state. It never holds a credential or a provider's text. */
export interface AuditEvent {
  tenant: string;
  /** Milliseconds since the epoch. */
  at: number;
  /**
   * A read is `call.read`, and a call that fails before its claim is `call.refused`. A mutation is `call.claimed` and
   * then `call.settled`, which `detail.callId` pairs, and a repeat is `call.replayed`.
   */
  event: AuditEventName;
  actor?: string | undefined;
  /** The person for whom the actor acted. */
  userId?: string | undefined;
  /** Who approved the plan that a call ran under. */
  approver?: string | undefined;
  projectId?: string | undefined;
  /** The variable's key, the domain or the deployment's id that a call was about. */
  resource?: string | undefined;
  connectionId?: string | undefined;
  planId?: string | undefined;
  tool?: string | undefined;
  /** The error's code, when something was refused or failed. */
  code?: string | undefined;
  /** What became of a mutation. */
  outcome?: Outcome | undefined;
  /**
   * JSON that is particular to the event. Arguments are redacted. Of Vercel's answers, only ids, targets, project
   * names, variable keys and the HTTP status are kept.
   * Past 16 KiB, arguments are cut and `isCut` is set. A call that is settled later gets a second `call.settled`, with
   * `foundBy`. `plan.expired` is written when the expiry is noticed, and `expiresAt` has its time.
   */
  detail?: Record<string, unknown> | undefined;
}

export interface AuditEntry extends AuditEvent, Sequenced {}

/** Every condition that is given must hold. */
export interface AuditFilter {
  event?: AuditEventName | undefined;
  actor?: string | undefined;
  connectionId?: string | undefined;
  planId?: string | undefined;
  tool?: string | undefined;
  userId?: string | undefined;
  /** A project's id, not its name. */
  projectId?: string | undefined;
  /** A variable's key, a domain or a deployment's id. */
  resource?: string | undefined;
  outcome?: Outcome | undefined;
  /** At or after this time, in milliseconds since the epoch. */
  since?: number | undefined;
  /** Before this time. */
  until?: number | undefined;
}

export interface AuditQuery extends AuditFilter, PageQuery {
  /** Only entries with a higher `sequence`, oldest first. None with a lower one than the page's last may appear later. */
  after?: number | undefined;
}

export interface Commit {
  /** The revision that each record must still have; `undefined` means that it must not exist. */
  expect: { key: RecordKey; revision: string | undefined }[];
  /** A value of `undefined` removes the record. */
  write: { key: RecordKey; value: unknown }[];
  audit: AuditEvent[];
}

/** A plan's state is its stored `status`, a claim's is its `callId`, and an unsettled call's is its `fingerprint`. */
export interface StateQuery extends PageQuery {
  state: string;
  /** Only records whose `expiresAt` is later than this. */
  expiresAfter?: number | undefined;
}

/** Durable state for the gateway and for Connect. `openStore` makes one. */
export interface Store {
  get(key: RecordKey): Promise<StoredRecord | undefined>;
  list(tenant: string, kind: string, page: PageQuery): Promise<(StoredRecord & Sequenced)[]>;
  /**
   * All or nothing, and serialisable across processes. False means that an expectation failed.
   * Once `signal` has aborted, a commit that is still waiting should throw and store nothing.
   */
  commit(commit: Commit, signal?: AbortSignal): Promise<boolean>;
  audit(tenant: string, query: AuditQuery): Promise<AuditEntry[]>;
  /** A faster `list`, which may leave out the records that do not match. */
  find(tenant: string, kind: string, query: StateQuery): Promise<(StoredRecord & Sequenced)[]>;
  /** Every tenant that has a record or an audit entry. */
  tenants(): Promise<string[]>;
  /**
   * Removes up to `limit` entries from before `until`, and counts them. It keeps each entry whose
   * `detail.callId` is the id of one of the tenant's `unsettled` records.
   */
  pruneAudit(tenant: string, query: { until: number; limit: number }): Promise<number>;
  /** The format that the database has now. */
  format(): Promise<number>;
  close(): Promise<void>;
}

export const STORE_METHODS = [
  "get",
  "list",
  "find",
  "commit",
  "audit",
  "tenants",
  "pruneAudit",
  "format",
  "close",
] as const satisfies readonly (keyof Store)[];

export const isStore = (value: unknown): boolean =>
  STORE_METHODS.every((method) => typeof valueAt(value, method) === "function");

/** One string for a key, which no other key shares. */
export const keyText = ({ tenant, kind, id }: RecordKey): string => JSON.stringify([tenant, kind, id]);

export const FORMAT = 2;

/** The kind of record that stands for a mutation until its outcome is known. Its id is the call's. */
export const UNSETTLED = "unsettled";

/** The audit's fields that can be matched exactly, their columns and their indexes. The most telling come first. */
export const AUDIT_COLUMNS = [
  ["planId", "plan_id", "plan"],
  ["resource", "resource", "resource"],
  ["userId", "user_id", "user"],
  ["projectId", "project_id", "project"],
  ["actor", "actor", "actor"],
  ["tool", "tool", "tool"],
  ["outcome", "outcome", "outcome"],
  ["event", "event", "event"],
  ["connectionId", "connection_id", "connection"],
] as const;

export const matchesFilter = (entry: AuditEvent, filter: AuditFilter): boolean =>
  AUDIT_COLUMNS.every(([field]) => filter[field] === undefined || filter[field] === entry[field]) &&
  (filter.since === undefined || entry.at >= filter.since) &&
  (filter.until === undefined || entry.at < filter.until);

/** What lies at this path in unchecked JSON. */
export const valueAt = (json: unknown, ...path: string[]): unknown =>
  path.reduce(
    (value, name) => (typeof value === "object" && value ? Reflect.get(value, name) : undefined),
    json,
  );

export function textAt(json: unknown, ...path: string[]): string | undefined {
  const value = valueAt(json, ...path);
  return typeof value === "string" ? value : undefined;
}

const STATE_FIELDS = new Map([
  ["plan", "status"],
  ["claim", "callId"],
  [UNSETTLED, "fingerprint"],
]);

/** What `find` knows a record by. */
export function stateOf(kind: string, value: unknown) {
  const expiresAt = valueAt(value, "expiresAt");
  const field = STATE_FIELDS.get(kind);
  return {
    state: field === undefined ? undefined : textAt(value, field),
    expiresAt: Number.isSafeInteger(expiresAt) ? Number(expiresAt) : undefined,
  };
}
