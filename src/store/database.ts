/** SQL with `?` for each parameter. Only one that runs often, and whose best plan suits any values, is `prepared`. */
export type Statement = readonly [sql: string, parameters?: (string | number | null)[], use?: "prepared"];

export type Row = Record<string, unknown>;

export const SLOW_TIMEOUT_MS = 3_600_000;

export interface Batch {
  /** Batches that name the same lock run one after the other, unless both only share it. */
  locks: { name: string; shared: boolean }[];
  /** Queries that look for a conflict. If one finds a row, nothing is written. */
  conflicts: Statement[];
  writes: Statement[];
  /** A change of format, which may take as long as a large table needs, or wait for another process's. */
  isSlow?: boolean;
}

/** All that differs between SQLite and PostgreSQL. Its methods throw only `StoreError`. */
export interface Database {
  dialect: {
    /** A primary key that rises by itself and is never used again. */
    sequence: string;
    /** Finds a row if the table named by its one parameter exists. */
    findTable: string;
    /** Follows a table's name, for a planner that has no statistics to choose an index by. */
    using(index: string): string;
  };
  query(statement: Statement): Promise<Row[]>;
  /** All or nothing, and durable once it resolves. False means a conflict. It is not committed once `signal` has aborted. */
  batch(batch: Batch, signal?: AbortSignal): Promise<boolean>;
  /** Resolves once every transaction that is now inserting into the table has ended. */
  awaitWriters(table: string): Promise<void>;
  close(): Promise<void>;
}

/** A store's failure, in words that are safe to show. It keeps no cause: a driver's error can hold the URL. */
export class StoreError extends Error {
  override readonly name = "StoreError";
  /** The message without the store's path or address, which only its operator may know. */
  readonly withoutLocation: string;

  constructor(message: string, withoutLocation = message) {
    super(message);
    this.withoutLocation = withoutLocation;
  }
}

const unwritten = new WeakSet<Error>();

/** Marks the failure of a commit that is known to have stored nothing. After any other, it may have been stored. */
export function markUnwritten<Failure extends Error>(error: Failure): Failure {
  unwritten.add(error);
  return error;
}

export const isUnwritten = (error: unknown): boolean => error instanceof Error && unwritten.has(error);

export const closedStore = (): StoreError => new StoreError("The store is closed.");

/** What the operator is told of any failure. A store that the host wrote can throw anything, so its text is left out. */
export const describeFailure = (error: unknown): string =>
  error instanceof StoreError ? error.message : "The store failed.";

/** What anybody may be told of it, an agent too. */
export const describeWithoutLocation = (error: unknown): string =>
  error instanceof StoreError ? error.withoutLocation : "The store failed.";

export const codeOf = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";

/** Turns a driver's error into ours, without the given secrets. */
export function driverFailure(where: string, error: unknown, secrets: string[] = []): StoreError {
  if (error instanceof StoreError) return error;
  // Node reports a host that refused at each of its addresses as an error with no message.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  let reason = cause instanceof Error ? cause.message : "no reason given";
  for (const secret of secrets.filter(Boolean)) reason = reason.replaceAll(secret, "[redacted]");
  // Node's errors, such as ECONNREFUSED, name an address or a path in plain text. A database puts names in quotes.
  const isFromNode = codeOf(cause).startsWith("E");
  const cleared = isFromNode ? codeOf(cause) : reason.replace(/".*"/s, "[redacted]");
  return new StoreError(
    `${where} failed: ${reason.slice(0, 200)}`,
    `The store failed: ${cleared.slice(0, 200)}`,
  );
}

function missingPeer(name: string): never {
  throw new StoreError(
    `This store needs the package "${name}", which did not load. Install it beside vercel-guard: npm install ${name}`,
  );
}

export const loadSqlite = () => import("libsql").catch(() => missingPeer("libsql"));
export const loadPostgres = () => import("pg").catch(() => missingPeer("pg"));
