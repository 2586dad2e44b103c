import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type Libsql from "libsql";
import type { Batch, Database, Row, Statement } from "./database.ts";
import {
  closedStore,
  codeOf,
  driverFailure,
  loadSqlite,
  markUnwritten,
  SLOW_TIMEOUT_MS,
  StoreError,
} from "./database.ts";
import { createGroupCommit, type GroupResult } from "./group-commit.ts";

const LOCK_TIMEOUT_MS = 15_000;

// Each takes its lock at once, so that no later statement can fail for want of one and be left half run.
const BEGIN_READ = "BEGIN; PRAGMA schema_version";
const BEGIN_WRITE = "BEGIN EXCLUSIVE";

const isBusy = (error: unknown) => codeOf(error).startsWith("SQLITE_BUSY");

/** A COMMIT that could not write its pages has stored nothing. After another failure, it may have. */
const NO_ROOM = ["SQLITE_FULL", "SQLITE_IOERR_WRITE"];

const isRow = (row: unknown): row is Row => typeof row === "object" && row !== null;

/** Opens the file, which is made readable by its owner alone if it is new. */
export async function openSqlite(location: string): Promise<Database> {
  const { default: Driver } = await loadSqlite();
  const path = resolve(location);
  const name = `The SQLite store at ${path}`;
  let closed = false;

  function attempt<T>(work: () => T): T {
    if (closed) throw closedStore();
    try {
      return work();
    } catch (error) {
      throw driverFailure(name, error);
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

  // The file's one write lock stands for every named lock. Nothing is awaited while it is held.
  function transact(begin: string, work: () => void): GroupResult {
    let isCommitting = false;
    try {
      try {
        file.exec(begin);
        work();
        isCommitting = true;
        file.exec("COMMIT");
      } finally {
        if (file.inTransaction) file.exec("ROLLBACK");
      }
      return { kind: "committed" };
    } catch (error) {
      if (isBusy(error)) return { kind: "locked" };
      const isRolledBack = !isCommitting || NO_ROOM.includes(codeOf(error));
      const failure = driverFailure(name, error);
      return { kind: "failed", error: isRolledBack ? markUnwritten(failure) : failure };
    }
  }
  const reads = createGroupCommit((work) => transact(BEGIN_READ, work));
  const commits = createGroupCommit((work) => transact(BEGIN_WRITE, work));

  /** Gives a check that throws once waiting for the file's lock has no more point. */
  function whileWanted(timeoutMs: number, signal?: AbortSignal): () => void {
    const giveUpAt = performance.now() + timeoutMs;
    return () => {
      signal?.throwIfAborted();
      if (closed) throw closedStore();
      if (performance.now() >= giveUpAt)
        throw markUnwritten(driverFailure(name, new Error("database is locked")));
    };
  }

  const query = (statement: Statement) => reads.add(() => run(statement), whileWanted(LOCK_TIMEOUT_MS));

  function runBatch({ conflicts, writes }: Batch): boolean {
    if (conflicts.some((statement) => run(statement).length > 0)) return false;
    for (const statement of writes) run(statement);
    return true;
  }

  // libsql's WAL can lose a write between processes, and a lost claim is a mutation sent twice.
  if ((await query(["PRAGMA journal_mode"]))[0]?.journal_mode === "wal") {
    file.close();
    const fault = "is in WAL mode. Use another file, or run on it: PRAGMA journal_mode = DELETE";
    throw new StoreError(`${path} ${fault}`, `The store ${fault}`);
  }

  return {
    dialect: {
      sequence: "INTEGER PRIMARY KEY AUTOINCREMENT",
      findTable: "SELECT 1 FROM sqlite_master WHERE name = ?",
      using: (index) => `INDEXED BY ${index}`,
    },

    query,

    batch: (batch, signal) =>
      commits.add(
        () => runBatch(batch),
        whileWanted(batch.isSlow ? SLOW_TIMEOUT_MS : LOCK_TIMEOUT_MS, signal),
      ),

    async close() {
      reads.flush();
      commits.flush();
      if (!closed) attempt(() => file.close());
      closed = true;
      prepared.clear();
    },

    // Writers take the whole file in turn, so they commit in the order of their sequences.
    awaitWriters: async () => {},
  };
}
