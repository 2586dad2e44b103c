import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type Libsql from "libsql";
import type { Database, Row, Statement } from "./database.ts";
import { closedStore, driverFailure, loadSqlite, SLOW_TIMEOUT_MS, StoreError } from "./database.ts";

const LOCK_TIMEOUT_MS = 15_000;
const MAX_PAUSE_MS = 30;

// Each takes its lock at once, so that no later statement can fail for want of one and be left half run.
const BEGIN_READ = "BEGIN; PRAGMA schema_version";
const BEGIN_WRITE = "BEGIN EXCLUSIVE";

const isBusy = (error: unknown) =>
  error instanceof Error && "code" in error && String(error.code).startsWith("SQLITE_BUSY");

const isRow = (row: unknown): row is Row => typeof row === "object" && row !== null;

/** Opens the file, which is made readable by its owner alone if it is new. */
export async function openSqlite(location: string): Promise<Database> {
  const { default: Driver } = await loadSqlite();
  const path = resolve(location);
  let closed = false;

  function attempt<T>(work: () => T): T {
    if (closed) throw closedStore();
    try {
      return work();
    } catch (error) {
      throw driverFailure(`The SQLite store at ${path}`, error);
    }
  }

  const file = attempt(() => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
    const opened = new Driver(path);
    // SQLite's own wait for a lock would block the event loop, and with it every deadline.
    opened.exec("PRAGMA busy_timeout = 0");
    return opened;
  });

  const prepared = new Map<string, Libsql.Statement>();
  function run([sql, parameters = []]: Statement): Row[] {
    const statement = prepared.get(sql) ?? file.prepare(sql);
    // A statement that failed may be left half run, so only one that worked is kept.
    prepared.delete(sql);
    const rows = statement.all(parameters).filter(isRow);
    prepared.set(sql, statement);
    return rows;
  }

  /** Runs `work` in a transaction, or gives undefined if another process holds the file's lock. */
  function tryTransaction<T>(begin: string, work: () => T): { result: T } | undefined {
    try {
      file.exec(begin);
      const result = work();
      file.exec("COMMIT");
      return { result };
    } catch (error) {
      if (isBusy(error)) return undefined;
      throw error;
    } finally {
      if (file.inTransaction) file.exec("ROLLBACK");
    }
  }

  async function transact<T>(
    begin: string,
    work: () => T,
    signal?: AbortSignal,
    waitMs = LOCK_TIMEOUT_MS,
  ): Promise<T> {
    const giveUpAt = performance.now() + waitMs;
    for (let pauseMs = 2; performance.now() < giveUpAt; pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS)) {
      signal?.throwIfAborted();
      const done = attempt(() => tryTransaction(begin, work));
      if (done) return done.result;
      await sleep(Math.random() * pauseMs);
    }
    throw new StoreError(`The SQLite store at ${path} failed: database is locked`);
  }

  const query = (statement: Statement) => transact(BEGIN_READ, () => run(statement));

  // libsql's WAL can lose a write between processes, and a lost claim is a mutation sent twice.
  if ((await query(["PRAGMA journal_mode"]))[0]?.journal_mode === "wal") {
    file.close();
    throw new StoreError(
      `${path} is in WAL mode. Use another file, or run on it: PRAGMA journal_mode = DELETE`,
    );
  }

  return {
    dialect: {
      sequence: "INTEGER PRIMARY KEY AUTOINCREMENT",
      findTable: "SELECT 1 FROM sqlite_master WHERE name = ?",
      using: (index) => `INDEXED BY ${index}`,
    },

    query,

    // The file's one write lock stands for every named lock. Nothing is awaited while it is held.
    batch({ conflicts, writes, isSlow }, signal) {
      function write(): boolean {
        if (conflicts.some((statement) => run(statement).length > 0)) return false;
        for (const statement of writes) run(statement);
        return true;
      }
      return transact(BEGIN_WRITE, write, signal, isSlow ? SLOW_TIMEOUT_MS : undefined);
    },

    async close() {
      if (!closed) attempt(() => file.close());
      closed = true;
      prepared.clear();
    },
  };
}
