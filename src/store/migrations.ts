import { backfill } from "./backfill.ts";
import type { Database } from "./database.ts";
import { StoreError } from "./database.ts";
import { readFormat } from "./sql.ts";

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
  // The rows that are there already get their new columns from `backfill`.
  () => [
    ...["state TEXT", "expires_at BIGINT", "indexed TEXT"].map(
      (column) => `ALTER TABLE vercel_guard_records ADD COLUMN ${column}`,
    ),
    ...["day BIGINT", "call_id TEXT", "user_id TEXT", "project_id TEXT", "resource TEXT", "outcome TEXT"].map(
      (column) => `ALTER TABLE vercel_guard_audit ADD COLUMN ${column}`,
    ),
    ...[
      "state ON vercel_guard_records (tenant, kind, state, sequence) WHERE state IS NOT NULL",
      "expiry ON vercel_guard_records (tenant, kind, state, expires_at) WHERE expires_at IS NOT NULL",
      "backfill ON vercel_guard_records (sequence) WHERE COALESCE(indexed, '') <> revision",
    ].map((index) => `CREATE INDEX vercel_guard_records_${index}`),
    ...[
      "event ON vercel_guard_audit (tenant, event, sequence)",
      "tool ON vercel_guard_audit (tenant, tool, sequence) WHERE tool IS NOT NULL",
      "user ON vercel_guard_audit (tenant, user_id, sequence) WHERE user_id IS NOT NULL",
      "project ON vercel_guard_audit (tenant, project_id, sequence) WHERE project_id IS NOT NULL",
      "resource ON vercel_guard_audit (tenant, resource, sequence) WHERE resource IS NOT NULL",
      "outcome ON vercel_guard_audit (tenant, outcome, sequence) WHERE outcome IS NOT NULL",
      "day ON vercel_guard_audit (tenant, day, sequence) WHERE day IS NOT NULL",
      "backfill ON vercel_guard_audit (sequence) WHERE day IS NULL",
    ].map((index) => `CREATE INDEX vercel_guard_audit_${index}`),
  ],
];

const locks = [{ name: "format", shared: false }];

async function storedFormat(database: Database): Promise<number> {
  const tables = await database.query([database.dialect.findTable, ["vercel_guard_format"]]);
  if (tables.length === 0) {
    const create = "CREATE TABLE IF NOT EXISTS vercel_guard_format (version INTEGER PRIMARY KEY)";
    await database.batch({ locks, conflicts: [], writes: [[create]] });
  }
  return readFormat(database);
}

/** Brings a database to the current format. Any number of processes may do so at once. */
export async function migrate(database: Database): Promise<void> {
  for (;;) {
    const format = await storedFormat(database);
    if (format === MIGRATIONS.length) return backfill(database);
    const migration = MIGRATIONS[format];
    if (!migration) {
      throw new StoreError(
        `The store has format ${format}, and this release reads up to format ${MIGRATIONS.length}. ` +
          "It was left untouched. Upgrade vercel-guard.",
      );
    }
    await database.batch({
      locks,
      isSlow: true,
      conflicts: [["SELECT 1 FROM vercel_guard_format WHERE version > ?", [format]]],
      writes: [
        ...migration(database.dialect).map((sql) => [sql] as const),
        ["INSERT INTO vercel_guard_format (version) VALUES (?)", [format + 1]],
      ],
    });
  }
}
