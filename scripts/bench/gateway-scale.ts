// The operator's queries on a large store, and calls a second from several processes. With PostgreSQL too:
//   scripts/with-postgres.sh npm run bench:scale [-- rows]
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { type AuditFilter, createGateway, openStore, type TenantAdmin } from "../../src/gateway/index.ts";
import type { Database, Statement } from "../../src/store/database.ts";
import { openPostgres } from "../../src/store/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createFakeVercel } from "../../src/testing/index.ts";

const LIMIT_MS = 50;
const ROUNDS = 9;
/** A count, since four processes that share the cores would each get less of a time. */
const WARM_UP_CALLS = 2000;
const LOAD_MS = 5000;
const CALLS_AT_ONCE = 8;
const DAY_MS = 86_400_000;
const YEAR_AGO = Date.now() - 365 * DAY_MS;

const fake = createFakeVercel({ logRequests: false });
const change = { projectId: fake.addProject({ name: "web" }).id, settings: { buildCommand: "make" } };

async function start(location: string, write: "ask" | "allow") {
  const gateway = createGateway({
    store: await openStore(location),
    secret: randomUUID(),
    fetch: fake.fetch,
  });
  const admin = gateway.tenant("acme");
  const { id: connectionId } = await admin.addConnection({ token: fake.token, teamId: fake.teamId });
  await admin.setPolicy(connectionId, { actor: "agent", read: "allow", write, production: "allow" });
  return {
    admin,
    connectionId,
    session: admin.session({ connectionId, actor: "agent" }),
    close: gateway.close,
  };
}

/** `select` makes one row for each `n` below `count`. */
const insert = (count: number, into: string, select: string): Statement => [
  `WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ${count})
   INSERT INTO ${into} ${select}`,
];

/** A year of use, on top of the real rows. Of each ten rows, one is an expired plan, three are claims and six are entries. */
function fill(database: Database, rows: number): Promise<boolean> {
  const records = (count: number, kind: string, state: string, value: string) =>
    insert(
      count,
      "vercel_guard_records (address, tenant, kind, id, revision, indexed, state, expires_at, value)",
      `SELECT '${kind}' || n, 'acme', '${kind}', 'id' || n, 'r', 'r', ${state}, ${value}
       FROM numbers, (SELECT * FROM vercel_guard_records WHERE kind = '${kind}' LIMIT 1) AS model`,
    );
  const expired = `${YEAR_AGO}, REPLACE(model.value, CAST(model.expires_at AS TEXT), '${YEAR_AGO}')`;
  const entries = rows * 0.6;
  const at = `(${YEAR_AGO} + n * ${Math.floor((365 * DAY_MS) / entries)})`;
  // The oldest entry alone has the value 0 in each field: a scan would have to pass all the others.
  const fields = [
    ["actor", "actor", "agent-", 20],
    ["userId", "user_id", "user-", 100],
    ["connectionId", "connection_id", "conn_", 3],
    ["planId", "plan_id", "plan_", 100_000],
    ["tool", "tool", "tool_", 17],
    ["projectId", "project_id", "prj_", 50],
    ["resource", "resource", "KEY_", 1000],
  ] as const;
  const columns = [
    ...fields.map(([field, column, prefix, kinds]) => ({
      field,
      column,
      sql: `'${prefix}' || CASE n WHEN 0 THEN 0 ELSE 1 + n % ${kinds} END`,
    })),
    { field: "event", column: "event", sql: "CASE n WHEN 0 THEN 'call.read' ELSE 'call.claimed' END" },
    { field: "outcome", column: "outcome", sql: "CASE n WHEN 0 THEN 'rejected' ELSE 'applied' END" },
  ];
  const json = columns.map(({ field, sql }) => `',"${field}":"' || ${sql} || '"'`).join(" || ");
  return database.batch({
    locks: [],
    conflicts: [],
    isSlow: true,
    writes: [
      // They are of today, and would stand before a year of older ones.
      ["DELETE FROM vercel_guard_audit"],
      records(rows * 0.1, "plan", "model.state", expired),
      records(rows * 0.3, "claim", "'call_' || n", "NULL, model.value"),
      insert(
        entries,
        `vercel_guard_audit (tenant, at, day, ${columns.map(({ column }) => column).join(", ")}, entry)`,
        `SELECT 'acme', ${at}, ${at} / ${DAY_MS}, ${columns.map(({ sql }) => sql).join(", ")},
           '{"tenant":"acme","at":' || ${at} || ${json} || '}' FROM numbers`,
      ),
    ],
  });
}

const midYear = { since: YEAR_AGO + 180 * DAY_MS, until: YEAR_AGO + 187 * DAY_MS };
const FILTERS: Record<string, AuditFilter[]> = {
  event: [{ event: "call.read" }, { event: "call.claimed" }],
  actor: [{ actor: "agent-0" }, { actor: "agent-1" }],
  userId: [{ userId: "user-0" }, { userId: "user-1" }],
  connectionId: [{ connectionId: "conn_0" }, { connectionId: "conn_1" }],
  planId: [{ planId: "plan_0" }, { planId: "plan_1" }],
  tool: [{ tool: "tool_0" }, { tool: "tool_1" }],
  projectId: [{ projectId: "prj_0" }, { projectId: "prj_1" }],
  resource: [{ resource: "KEY_0" }, { resource: "KEY_1" }],
  outcome: [{ outcome: "rejected" }, { outcome: "applied" }],
  since: [{ since: Date.now() - DAY_MS / 2 }, { since: YEAR_AGO }],
  until: [{ until: YEAR_AGO + 1 }, { until: Date.now() }],
  "resource, outcome and a week": [
    { resource: "KEY_0", until: midYear.until },
    { ...midYear, resource: "KEY_1", outcome: "applied" },
  ],
};

type Query = (admin: TenantAdmin) => Promise<unknown[]>;
const QUERIES: [string, Query[]][] = [
  ["waiting plans", [async (admin) => (await admin.listPlans({ status: "awaiting_approval" })).plans]],
  ["unsettled calls", [async (admin) => (await admin.listUnsettled()).calls]],
  ...Object.entries(FILTERS).map(([name, filters]): [string, Query[]] => [
    `audit by ${name}`,
    filters.map((filter) => async (admin) => (await admin.audit(filter)).entries),
  ]),
];

/** For each query, the median of its slowest variant. */
async function measureQueries(location: string, open: (location: string) => Promise<Database>, rows: number) {
  const { admin, connectionId, session, close } = await start(location, "ask");
  for (let waiting = 0; waiting < 5; waiting++) {
    await session.updateProject({ ...change, settings: { buildCommand: `make ${waiting}` } }).catch(() => {});
  }
  await admin.setPolicy(connectionId, { actor: "agent", write: "allow", production: "allow" });
  fake.injectFault({ method: "PATCH", drop: true, when: "after" });
  await session.updateProject(change, { idempotencyKey: "lost" }).catch(() => {});

  const database = await open(location);
  await fill(database, rows);
  // PostgreSQL does this by itself as a table grows. SQLite never does.
  if (open === openPostgres)
    await database.batch({ locks: [], conflicts: [], writes: [["ANALYZE"]], isSlow: true });
  await database.close();

  const medians: number[] = [];
  for (const [name, variants] of QUERIES) {
    let slowest = 0;
    for (const [index, query] of variants.entries()) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        const startedAt = performance.now();
        const found = await query(admin);
        times.push(performance.now() - startedAt);
        if (found.length === 0 && index === 0) throw new Error(`Nothing was found for: ${name}`);
      }
      slowest = Math.max(slowest, times.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN);
    }
    medians.push(slowest);
  }
  await close();
  if (!medians.every((ms) => ms < LIMIT_MS)) process.exitCode = 1;
  return medians;
}

/** One of several processes: it makes keyed mutations for a while once it is warm, and says how many. */
async function work(location: string): Promise<void> {
  const { session, close } = await start(location, "allow");
  async function callWhile(goesOn: (calls: number) => boolean): Promise<number> {
    let calls = 0;
    async function repeat() {
      for (; goesOn(calls); calls++) await session.updateProject(change, { idempotencyKey: randomUUID() });
    }
    await Promise.all(Array.from({ length: CALLS_AT_ONCE }, repeat));
    return calls;
  }
  // Each process has its own connections to open, statements to prepare and code to compile.
  await callWhile((calls) => calls < WARM_UP_CALLS);
  process.send?.("ready");
  await once(process, "message");
  const endAt = performance.now() + LOAD_MS;
  const calls = await callWhile(() => performance.now() < endAt);
  await close();
  process.send?.(calls, () => process.disconnect());
}

async function callsPerSecond(location: string, processes: number): Promise<number> {
  const env = { ...process.env, BENCH_STORE: location };
  const workers = Array.from({ length: processes }, () => fork(new URL(import.meta.url), { env }));
  const answers = () => Promise.all(workers.map(async (worker) => (await once(worker, "message"))[0]));
  await answers();
  for (const worker of workers) worker.send("go");
  return Math.round((await answers()).reduce((sum, calls) => sum + calls, 0) / (LOAD_MS / 1000));
}

async function measurePostgres(server: string, rows: number) {
  const schema = `bench_${randomUUID().slice(0, 8)}`;
  const url = new URL(server);
  url.searchParams.set("options", `-c search_path=${schema}`);
  const owner = new pg.Client(server);
  await owner.connect();
  try {
    await owner.query(`CREATE SCHEMA ${schema}`);
    const medians = await measureQueries(url.href, openPostgres, rows);
    return { medians, one: await callsPerSecond(url.href, 1), four: await callsPerSecond(url.href, 4) };
  } finally {
    await owner.query(`DROP SCHEMA IF EXISTS ${schema} CASCADE`);
    await owner.end();
  }
}

async function main(rows: number): Promise<void> {
  if (!(rows > 0 && rows % 10 === 0)) throw new Error("The number of rows must be a multiple of 10.");
  const folder = mkdtempSync(join(tmpdir(), "vercel-guard-bench-"));
  const sqlite = await measureQueries(join(folder, "guard.db"), openSqlite, rows).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  const server = process.env.TEST_POSTGRES_URL;
  const postgres = server ? await measurePostgres(server, rows) : undefined;
  console.log(`Milliseconds at ${rows} rows.\n\n| Query | SQLite | PostgreSQL |\n|---|---|---|`);
  for (const [index, [name]] of QUERIES.entries()) {
    console.log(
      `| ${name} | ${sqlite[index]?.toFixed(1)} | ${postgres?.medians[index]?.toFixed(1) ?? "-"} |`,
    );
  }
  console.log(
    postgres
      ? `\nKeyed mutations a second on PostgreSQL: ${postgres.one} from 1 process, ${postgres.four} from 4.`
      : "\nPostgreSQL was skipped. To measure it, run this through scripts/with-postgres.sh.",
  );
}

await (process.env.BENCH_STORE ? work(process.env.BENCH_STORE) : main(Number(process.argv[2] ?? 1_000_000)));
