import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type Libsql from "libsql";
import type { Database, Row, Statement } from "./database.ts";
import { closedStore, driverFailure, missingPeer, StoreError } from "./database.ts";

const BUSY_TIMEOUT_MS = 15_000;

const isRow = (row: unknown): row is Row => typeof row === "object" && row !== null;

/** Opens the file, which is made readable by its owner alone if it is new. */
export async function openSqlite(location: string): Promise<Database> {
  const { default: Driver } = await import("libsql").catch(() => missingPeer("libsql"));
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
    opened.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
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

  // libsql's WAL can lose a write between processes, and a lost claim is a mutation sent twice.
  if (attempt(() => run(["PRAGMA journal_mode"]))[0]?.journal_mode === "wal") {
    file.close();
    throw new StoreError(
      `${path} is in WAL mode. Use another file, or run on it: PRAGMA journal_mode = DELETE`,
    );
  }

  return {
    dialect: {
      sequence: "INTEGER PRIMARY KEY AUTOINCREMENT",
      findTable: "SELECT 1 FROM sqlite_master WHERE name = ?",
    },

    query: async (statement) => attempt(() => run(statement)),

    // The file's one write lock stands for every named lock. Nothing is awaited while it is held.
    batch: async ({ conflicts, writes }) =>
      attempt(() => {
        file.exec("BEGIN IMMEDIATE");
        try {
          if (conflicts.some((statement) => run(statement).length > 0)) return false;
          for (const statement of writes) run(statement);
          file.exec("COMMIT");
          return true;
        } finally {
          if (file.inTransaction) file.exec("ROLLBACK");
        }
      }),

    async close() {
      if (!closed) attempt(() => file.close());
      closed = true;
      prepared.clear();
    },
  };
}
