import type { Database } from "./database.ts";
import { StoreError } from "./database.ts";

/** Entry n takes a store from format n to n + 1. A released entry is never edited: add one. */
const MIGRATIONS: ((dialect: Database["dialect"]) => string[])[] = [
  ({ sequence }) => [
    `CREATE TABLE vercel_guard_records (
      sequence ${sequence}, address TEXT NOT NULL UNIQUE, tenant TEXT NOT NULL, kind TEXT NOT NULL,
      id TEXT NOT NULL, revision TEXT NOT NULL, value TEXT NOT NULL)`,
    "CREATE INDEX vercel_guard_records_order ON vercel_guard_records (tenant, kind, sequence)",
    `CREATE TABLE vercel_guard_audit (
      sequence ${sequence}, tenant TEXT NOT NULL, at BIGINT NOT NULL, event TEXT NOT NULL,
      actor TEXT, connection_id TEXT, plan_id TEXT, tool TEXT, entry TEXT NOT NULL)`,
    "CREATE INDEX vercel_guard_audit_order ON vercel_guard_audit (tenant, sequence)",
    "CREATE INDEX vercel_guard_audit_actor ON vercel_guard_audit (tenant, actor, sequence)",
    "CREATE INDEX vercel_guard_audit_connection ON vercel_guard_audit (tenant, connection_id, sequence)",
    "CREATE INDEX vercel_guard_audit_plan ON vercel_guard_audit (tenant, plan_id, sequence)",
  ],
];

const locks = [{ name: "format", shared: false }];

async function storedFormat(database: Database): Promise<number> {
  const tables = await database.query([database.dialect.findTable, ["vercel_guard_format"]]);
  if (tables.length === 0) {
    const create = "CREATE TABLE IF NOT EXISTS vercel_guard_format (version INTEGER PRIMARY KEY)";
    await database.batch({ locks, conflicts: [], writes: [[create]] });
  }
  const [row] = await database.query(["SELECT MAX(version) AS version FROM vercel_guard_format"]);
  return Number(row?.version ?? 0);
}

/** Brings a database to the current format. Any number of processes may do so at once. */
export async function migrate(database: Database): Promise<void> {
  for (;;) {
    const format = await storedFormat(database);
    if (format === MIGRATIONS.length) return;
    const migration = MIGRATIONS[format];
    if (!migration) {
      throw new StoreError(
        `The store has format ${format}, and this release reads up to format ${MIGRATIONS.length}. ` +
          "It was left untouched. Upgrade vercel-guard.",
      );
    }
    await database.batch({
      locks,
      conflicts: [["SELECT 1 FROM vercel_guard_format WHERE version > ?", [format]]],
      writes: [
        ...migration(database.dialect).map((sql) => [sql] as const),
        ["INSERT INTO vercel_guard_format (version) VALUES (?)", [format + 1]],
      ],
    });
  }
}
