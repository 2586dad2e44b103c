import type { Database, Row, Statement } from "./database.ts";
import { StoreError } from "./database.ts";
import type { AuditEvent, Commit, PageQuery, Store } from "./store.ts";
import { AUDIT_COLUMNS, keyText } from "./store.ts";

type Condition = readonly [sql: string, parameter: string | number | undefined];

/** Drivers cut or mend a NUL and half a surrogate pair, which would make two names one. JSON's escapes do not. */
const column = (text: string) => JSON.stringify(text).slice(1, -1);
const optionalColumn = (text: string | undefined) => (text === undefined ? undefined : column(text));

// Asked for by tenant, kind and id, PostgreSQL may walk a tenant's whole list until it has statistics.
const AT_KEY = "vercel_guard_records WHERE address = ?";

function parse(json: unknown) {
  try {
    return JSON.parse(String(json));
  } catch {
    throw new StoreError("A row in the store is damaged: it is not JSON.");
  }
}

const toRecord = (row: Row) => ({
  id: parse(`"${row.id}"`),
  revision: String(row.revision),
  value: parse(row.value),
});

function selectPage(table: string, conditions: Condition[], { before, limit }: PageQuery): Statement {
  const given = [...conditions, ["sequence < ?", before] as const].flatMap(([sql, parameter]) =>
    parameter === undefined ? [] : [{ sql, parameter }],
  );
  return [
    `SELECT * FROM ${table} WHERE ${given.map(({ sql }) => sql).join(" AND ")} ORDER BY sequence DESC LIMIT ?`,
    [...given.map(({ parameter }) => parameter), limit],
  ];
}

function findConflict({ key, revision }: Commit["expect"][number]): Statement {
  return revision === undefined
    ? [`SELECT 1 FROM ${AT_KEY}`, [keyText(key)]]
    : [`SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM ${AT_KEY} AND revision = ?)`, [keyText(key), revision]];
}

function writeRecord({ key, value }: Commit["write"][number]): Statement {
  if (value === undefined) return [`DELETE FROM ${AT_KEY}`, [keyText(key)]];
  return [
    `INSERT INTO vercel_guard_records (address, tenant, kind, id, revision, value) VALUES (?, ?, ?, ?, ?, ?)
     ON CONFLICT (address) DO UPDATE SET revision = excluded.revision, value = excluded.value`,
    [keyText(key), ...[key.tenant, key.kind, key.id].map(column), crypto.randomUUID(), JSON.stringify(value)],
  ];
}

const APPEND = `INSERT INTO vercel_guard_audit (tenant, at, entry, ${AUDIT_COLUMNS.map(([, name]) => name).join(", ")})
  VALUES (?, ?, ?${", ?".repeat(AUDIT_COLUMNS.length)})`;

function appendEvent(event: AuditEvent): Statement {
  const columns = AUDIT_COLUMNS.map(([field]) => optionalColumn(event[field]) ?? null);
  return [APPEND, [column(event.tenant), event.at, JSON.stringify(event), ...columns]];
}

/** The store, in SQL that SQLite and PostgreSQL both accept. */
export function createSqlStore(database: Database): Store {
  return {
    async get(key) {
      const [row] = await database.query([`SELECT id, revision, value FROM ${AT_KEY}`, [keyText(key)]]);
      return row && toRecord(row);
    },

    async list(tenant, kind, page) {
      const conditions: Condition[] = [
        ["tenant = ?", column(tenant)],
        ["kind = ?", column(kind)],
      ];
      const rows = await database.query(selectPage("vercel_guard_records", conditions, page));
      return rows.map((row) => ({ ...toRecord(row), sequence: Number(row.sequence) }));
    },

    async commit({ expect, write, audit }, signal) {
      const written = new Set(write.map(({ key }) => keyText(key)));
      const touched = new Set([...expect.map(({ key }) => keyText(key)), ...written]);
      return database.batch(
        {
          // One order for everybody, so that no two commits wait for each other.
          locks: [...touched].sort().map((name) => ({ name, shared: !written.has(name) })),
          conflicts: expect.map(findConflict),
          writes: [...write.map(writeRecord), ...audit.map(appendEvent)],
        },
        signal,
      );
    },

    async audit(tenant, query) {
      const conditions: Condition[] = [
        ["tenant = ?", column(tenant)],
        ["at >= ?", query.since],
        ["at < ?", query.until],
        ...AUDIT_COLUMNS.map(([field, name]): Condition => [`${name} = ?`, optionalColumn(query[field])]),
      ];
      const rows = await database.query(selectPage("vercel_guard_audit", conditions, query));
      return rows.map((row) => ({ ...parse(row.entry), sequence: Number(row.sequence) }));
    },

    close: () => database.close(),
  };
}
