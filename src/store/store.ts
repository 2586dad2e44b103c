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
  /** `subject.verb`, such as `plan.approved`. */
  event: string;
  actor?: string | undefined;
  connectionId?: string | undefined;
  planId?: string | undefined;
  tool?: string | undefined;
  /** The error's code, when something was refused or failed. */
  code?: string | undefined;
  /** What became of a mutation. */
  outcome?: string | undefined;
  /** JSON that is particular to the event. */
  detail?: Record<string, unknown> | undefined;
}

export interface AuditEntry extends AuditEvent, Sequenced {}

/** Every condition that is given must hold. */
export interface AuditFilter {
  event?: string | undefined;
  actor?: string | undefined;
  connectionId?: string | undefined;
  planId?: string | undefined;
  tool?: string | undefined;
  /** At or after this time, in milliseconds since the epoch. */
  since?: number | undefined;
  /** Before this time. */
  until?: number | undefined;
}

export interface Commit {
  /** The revision that each record must still have; `undefined` means that it must not exist. */
  expect: { key: RecordKey; revision: string | undefined }[];
  /** A value of `undefined` removes the record. */
  write: { key: RecordKey; value: unknown }[];
  audit: AuditEvent[];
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
  audit(tenant: string, query: AuditFilter & PageQuery): Promise<AuditEntry[]>;
  close(): Promise<void>;
}

/** One string for a key, which no other key shares. */
export const keyText = ({ tenant, kind, id }: RecordKey): string => JSON.stringify([tenant, kind, id]);

/** The audit's fields that can be matched exactly, and their columns. */
export const AUDIT_COLUMNS = [
  ["event", "event"],
  ["actor", "actor"],
  ["connectionId", "connection_id"],
  ["planId", "plan_id"],
  ["tool", "tool"],
] as const;
