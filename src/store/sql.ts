import type { Database, Row, Statement } from "./database.ts";
import { StoreError } from "./database.ts";
import type { AuditEvent, AuditFilter, Commit, PageQuery, Store } from "./store.ts";
import { AUDIT_COLUMNS, keyText, stateOf, textAt, UNSETTLED } from "./store.ts";

type Condition = readonly [sql: string, parameter: string | number | undefined];

/** Drivers cut or mend a NUL and half a surrogate pair, which would make two names one. JSON's escapes do not. */
const column = (text: string) => JSON.stringify(text).slice(1, -1);
export const optionalColumn = (text: string | undefined) => (text === undefined ? undefined : column(text));

// Asked for by tenant, kind and id, PostgreSQL may walk a tenant's whole list until it has statistics.
const AT_KEY = "vercel_guard_records WHERE address = ?";

/** An entry's day is indexed, so that a span of time gives a span of the sequence even where clocks disagree. */
export const dayOf = (time: number): number => Math.floor(time / 86_400_000);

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

function selectPage(
  table: string,
  conditions: Condition[],
  { before, limit }: PageQuery,
  order = "sequence",
  direction: "ASC" | "DESC" = "DESC",
): Statement {
  const given = [...conditions, [`${order} < ?`, before] as const].flatMap(([sql, parameter]) =>
    parameter === undefined ? [] : [{ sql, parameter }],
  );
  return [
    `SELECT * FROM ${table} WHERE ${given.map(({ sql }) => sql).join(" AND ")} ORDER BY ${order} ${direction} LIMIT ?`,
    [...given.map(({ parameter }) => parameter), limit],
  ];
}

/** Each number of records is a statement of its own to prepare, so the number is kept small. */
const CHECKED_AT_ONCE = 16;

function findConflicts(expect: Commit["expect"]): Statement[] {
  const statements: Statement[] = [];
  for (let start = 0; start < expect.length; start += CHECKED_AT_ONCE) {
    const some = expect.slice(start, start + CHECKED_AT_ONCE);
    statements.push([
      `SELECT 1 FROM (VALUES ${some.map(() => "(?, ?)").join(", ")}) AS expected
       WHERE expected.column2 IS DISTINCT FROM (SELECT revision FROM vercel_guard_records WHERE address = expected.column1)`,
      some.flatMap(({ key, revision }) => [keyText(key), revision ?? null]),
      "prepared",
    ]);
  }
  return statements;
}

export function writeRecord({ key, value }: Commit["write"][number]): Statement {
  if (value === undefined) return [`DELETE FROM ${AT_KEY}`, [keyText(key)], "prepared"];
  const { state, expiresAt } = stateOf(key.kind, value);
  const revision = crypto.randomUUID();
  return [
    `INSERT INTO vercel_guard_records (address, tenant, kind, id, revision, indexed, value, state, expires_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT (address) DO UPDATE SET revision = excluded.revision, indexed = excluded.indexed,
       value = excluded.value, state = excluded.state, expires_at = excluded.expires_at`,
    [
      keyText(key),
      ...[key.tenant, key.kind, key.id].map(column),
      revision,
      revision,
      JSON.stringify(value),
      optionalColumn(state) ?? null,
      expiresAt ?? null,
    ],
    "prepared",
  ];
}

const APPEND = `INSERT INTO vercel_guard_audit (tenant, at, day, entry, call_id, ${AUDIT_COLUMNS.map(([, name]) => name).join(", ")})
  VALUES (?, ?, ?, ?, ?${", ?".repeat(AUDIT_COLUMNS.length)})`;

function appendEvent(event: AuditEvent): Statement {
  const texts = [textAt(event.detail, "callId"), ...AUDIT_COLUMNS.map(([field]) => event[field])];
  const columns = texts.map((text) => optionalColumn(text) ?? null);
  return [
    APPEND,
    [column(event.tenant), event.at, dayOf(event.at), JSON.stringify(event), ...columns],
    "prepared",
  ];
}

const ofTenant = (what: string, rest: string) =>
  `(SELECT a.${what} FROM vercel_guard_audit a WHERE a.tenant = ? AND ${rest} LIMIT 1)`;

// It hops from each day that has entries to the next, and takes the first and the last entry of each.
const SPAN = `WITH RECURSIVE days (day) AS (
    SELECT ${ofTenant("day", "a.day >= ? ORDER BY a.day")}
    UNION ALL SELECT ${ofTenant("day", "a.day > days.day ORDER BY a.day")} FROM days WHERE days.day < ?)
  SELECT MIN(${ofTenant("sequence", "a.day >= days.day ORDER BY a.day, a.sequence")}) AS low,
    MAX(${ofTenant("sequence", "a.day <= days.day ORDER BY a.day DESC, a.sequence DESC")}) AS high
  FROM days WHERE days.day <= ?`;

/** Bounds on the sequence that hold every entry of the filter's span of time. */
async function spanOf(
  database: Database,
  tenant: string,
  { since, until }: AuditFilter,
): Promise<Condition[]> {
  if (since === undefined && until === undefined) return [];
  const [first, last] = [dayOf(since ?? Number.MIN_SAFE_INTEGER), dayOf(until ?? Number.MAX_SAFE_INTEGER)];
  const [row] = await database.query([SPAN, [tenant, first, tenant, last, tenant, tenant, last]]);
  return [
    ["sequence >= ?", Number(row?.low ?? 0)],
    ["sequence <= ?", Number(row?.high ?? 0)],
  ];
}

/** The sequences after this one among which no entry can still appear. */
async function settledAfter(database: Database, after: number | undefined): Promise<Condition[]> {
  if (after === undefined) return [];
  const [row] = await database.query(["SELECT MAX(sequence) AS last FROM vercel_guard_audit"]);
  // Whoever holds a lower sequence and has not committed it is one of these writers.
  await database.awaitWriters("vercel_guard_audit");
  return [
    ["sequence > ?", after],
    ["sequence <= ?", Number(row?.last ?? 0)],
  ];
}

async function tenantsIn(database: Database, table: string): Promise<string[]> {
  const tenants: string[] = [];
  for (;;) {
    const last = tenants.at(-1);
    const [row] = await database.query([
      `SELECT tenant FROM ${table} WHERE tenant ${last === undefined ? ">=" : ">"} ? ORDER BY tenant LIMIT 1`,
      [last ?? ""],
    ]);
    if (!row) return tenants.map((tenant) => parse(`"${tenant}"`));
    tenants.push(String(row.tenant));
  }
}

export async function readFormat(database: Database): Promise<number> {
  const [row] = await database.query(["SELECT MAX(version) AS version FROM vercel_guard_format"]);
  return Number(row?.version ?? 0);
}

/** The store, in SQL that SQLite and PostgreSQL both accept. */
export function createSqlStore(database: Database): Store {
  const { using } = database.dialect;
  const ofKind = (tenant: string, kind: string): Condition[] => [
    ["tenant = ?", column(tenant)],
    ["kind = ?", column(kind)],
  ];
  const readRecords = async (statement: Statement) =>
    (await database.query(statement)).map((row) => ({ ...toRecord(row), sequence: Number(row.sequence) }));

  return {
    async get(key) {
      const [row] = await database.query([
        `SELECT id, revision, value FROM ${AT_KEY}`,
        [keyText(key)],
        "prepared",
      ]);
      return row && toRecord(row);
    },

    list: (tenant, kind, page) => readRecords(selectPage("vercel_guard_records", ofKind(tenant, kind), page)),

    find(tenant, kind, query) {
      const conditions: Condition[] = [
        ...ofKind(tenant, kind),
        ["state = ?", column(query.state)],
        ["expires_at > ?", query.expiresAfter],
      ];
      // Few have yet to expire, so they are sorted. The sum keeps the planner from walking all the others in order.
      const [index, order] =
        query.expiresAfter === undefined ? ["state", "sequence"] : ["expiry", "sequence + 0"];
      const table = `vercel_guard_records ${using(`vercel_guard_records_${index}`)}`;
      return readRecords(selectPage(table, conditions, query, order));
    },

    async commit({ expect, write, audit }, signal) {
      const written = new Set(write.map(({ key }) => keyText(key)));
      const touched = new Set([...expect.map(({ key }) => keyText(key)), ...written]);
      return database.batch(
        {
          // One order for everybody, so that no two commits wait for each other.
          locks: [...touched].sort().map((name) => ({ name, shared: !written.has(name) })),
          conflicts: findConflicts(expect),
          writes: [...write.map(writeRecord), ...audit.map(appendEvent)],
        },
        signal,
      );
    },

    async audit(tenant, query) {
      const conditions: Condition[] = [
        ["tenant = ?", column(tenant)],
        ...(await settledAfter(database, query.after)),
        ...(await spanOf(database, column(tenant), query)),
        ["at >= ?", query.since],
        ["at < ?", query.until],
        ...AUDIT_COLUMNS.map(([field, name]): Condition => [`${name} = ?`, optionalColumn(query[field])]),
      ];
      const index = AUDIT_COLUMNS.find(([field]) => query[field] !== undefined)?.[2] ?? "order";
      const table = `vercel_guard_audit ${using(`vercel_guard_audit_${index}`)}`;
      const direction = query.after === undefined ? "DESC" : "ASC";
      const rows = await database.query(selectPage(table, conditions, query, "sequence", direction));
      return rows.map((row) => ({ ...parse(row.entry), sequence: Number(row.sequence) }));
    },

    async tenants() {
      const withRecords = await tenantsIn(database, "vercel_guard_records");
      return [...new Set([...withRecords, ...(await tenantsIn(database, "vercel_guard_audit"))])];
    },

    async pruneAudit(tenant, { until, limit }) {
      const rows = await database.query([
        `SELECT sequence FROM vercel_guard_audit a ${using("vercel_guard_audit_day")}
         WHERE tenant = ? AND day <= ? AND at < ? AND NOT EXISTS (SELECT 1 FROM vercel_guard_records
           WHERE address = '["' || a.tenant || '","${UNSETTLED}","' || a.call_id || '"]')
         ORDER BY day, sequence LIMIT ?`,
        [column(tenant), dayOf(until), until, limit],
      ]);
      if (rows.length === 0) return 0;
      const remove: Statement = [
        `DELETE FROM vercel_guard_audit WHERE sequence IN (${rows.map(() => "?").join(", ")})`,
        rows.map(({ sequence }) => Number(sequence)),
      ];
      await database.batch({ locks: [{ name: "prune", shared: false }], conflicts: [], writes: [remove] });
      return rows.length;
    },

    format: () => readFormat(database),
    close: () => database.close(),
  };
}
