import { copyFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { openPostgres } from "../../src/store/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { refused, startGateway } from "../gateway/setup.ts";
import { spawnCommand, startCommand } from "../support/command.ts";
import { checkedFake } from "../support/contract.ts";
import { describeDatabases, sqlite } from "../support/stores.ts";

const secret = "the secret of the format 1 fixture";
const TABLES = ["vercel_guard_format", "vercel_guard_records", "vercel_guard_audit"];

describeDatabases((kind) => {
  async function write(location, writes) {
    const database = await (kind === sqlite ? openSqlite : openPostgres)(location);
    await database.batch({ locks: [], conflicts: [], writes }).finally(database.close);
  }

  /** The fixture's tables and rows, in this kind of database. */
  async function formatOne() {
    const file = await sqlite.location();
    copyFileSync(new URL("fixtures/format-1.db", import.meta.url), file);
    if (kind === sqlite) return file;
    const schema = await sqlite.sql(
      file,
      "SELECT sql FROM sqlite_master WHERE name LIKE 'vercel%' ORDER BY rowid",
    );
    const writes = schema.map(({ sql }) => [
      sql.replace("INTEGER PRIMARY KEY AUTOINCREMENT", "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY"),
    ]);
    for (const table of TABLES) {
      for (const { sequence: _, ...row } of await sqlite.sql(file, `SELECT * FROM ${table} ORDER BY 1`)) {
        const names = Object.keys(row);
        writes.push([`INSERT INTO ${table} (${names}) VALUES (${names.map(() => "?")})`, Object.values(row)]);
      }
    }
    const location = await kind.location();
    await write(location, writes);
    return location;
  }

  /** An entry as format 1 appends it. */
  function oldEntry(event, callId, more = {}, facts = {}) {
    const entry = {
      tenant: "acme",
      at: 1000,
      event,
      actor: "a",
      connectionId: "sealed",
      tool: "vercel_upsert_environment_variable",
      ...more,
      detail: { callId, ...facts },
    };
    return [
      "INSERT INTO vercel_guard_audit (tenant, at, event, entry) VALUES ('acme', 1000, ?, ?)",
      [event, JSON.stringify(entry)],
    ];
  }
  const claimed = (callId, key) =>
    oldEntry(
      "call.claimed",
      callId,
      {},
      {
        scopes: [],
        production: true,
        arguments: { note: "\0\ud800" },
        project: { id: "prj_x", name: "x" },
        variable: { id: null, key },
      },
    );
  const settled = (callId, outcome = "applied") => oldEntry("call.settled", callId, { outcome });

  function open(location) {
    const fake = checkedFake({ token: "token-of-format-1", teamId: "team_format1" });
    return startGateway(fake, { location, secret });
  }

  test("every entry keeps what it held, and is found by the new filters", async () => {
    const location = await formatOne();
    const before = await kind.sql(location, "SELECT entry FROM vercel_guard_audit ORDER BY sequence DESC");
    const { admin, gateway } = await open(location);
    expect(await gateway.health()).toEqual({ ok: true, format: 2 });
    expect((await admin.audit({ limit: 100, since: 0 })).entries).toMatchObject(
      before.map(({ entry }) => JSON.parse(entry)),
    );
    const entries = async (filter) => (await admin.audit(filter)).entries;
    expect(await entries({ projectId: "prj_old" })).toMatchObject([
      { outcome: "applied" },
      { event: "call.claimed" },
    ]);
    expect(await entries({ resource: "API_KEY" })).toMatchObject([{ event: "call.refused" }]);
    expect(await entries({ resource: "dpl_preview", outcome: "rejected" })).toMatchObject([
      { approver: "dana" },
    ]);
    expect((await admin.listPlans({ status: "stopped" })).plans).toHaveLength(1);
  });

  test("a dead process's claim is listed, and settling it reaches its key", async () => {
    const { admin } = await open(await formatOne());
    const { calls } = await admin.listUnsettled();
    expect(calls).toMatchObject([{ tool: "vercel_create_deployment", actor: "agent-1" }]);
    await admin.settleCall(calls[0].callId, { by: "sam", outcome: "applied" });
    const session = admin.session({ connectionId: "sealed", actor: "agent-1" });
    const again = session.createDeployment(
      { projectId: "web", deploymentId: "dpl_preview" },
      { idempotencyKey: "unsettled" },
    );
    await refused(again, "request_failed", "applied");
  });

  test("what an older process writes afterwards is taken in at the next opening, a damaged row too", async () => {
    const location = await formatOne();
    await (await open(location)).gateway.close();
    await write(location, [
      ["INSERT INTO vercel_guard_audit (tenant, at, event, entry) VALUES ('other', 1, 'x', '{')"],
      claimed("call_late", "LATE"),
      settled("call_late", "unknown"),
      [
        "UPDATE vercel_guard_records SET revision = 'new', value = REPLACE(value, '\"replaced\"', '\"stopped\"')",
      ],
    ]);
    const { admin } = await open(location);
    expect((await admin.listUnsettled()).calls[0]).toMatchObject({ callId: "call_late", resource: "LATE" });
    expect((await admin.listPlans({ status: "stopped" })).plans).toHaveLength(2);
  });

  test("it survives kill -9, and two processes that then open it at once", async () => {
    const location = await formatOne();
    // Each call is settled far from its claim, so the two fall into different batches.
    const ids = Array.from({ length: 4000 }, (_, index) => `call_${index}`);
    await write(location, [...ids.map((id) => claimed(id, id)), ...ids.slice(1).map((id) => settled(id))]);
    const args = ["audit", "--store", location, "--tenant", "acme", "--resource", "call_3999", "--json"];
    const env = { VERCEL_GUARD_SECRET: secret };
    const count = async (where) =>
      Number((await kind.sql(location, `SELECT COUNT(*) AS n FROM vercel_guard_audit WHERE ${where}`))[0].n);

    const { child, done } = startCommand(args, { env });
    const database = await (kind === sqlite ? openSqlite : openPostgres)(location);
    const begun = ["SELECT 1 FROM vercel_guard_audit WHERE day IS NOT NULL LIMIT 1"];
    await vi.waitFor(async () => expect(await database.query(begun)).toHaveLength(1), {
      interval: 2,
      timeout: 30_000,
    });
    child.kill("SIGKILL");
    await done;
    await database.close();

    for (const { stdout } of await Promise.all([spawnCommand(args, { env }), spawnCommand(args, { env })])) {
      expect(JSON.parse(stdout).entries).toMatchObject([{ outcome: "applied" }, { event: "call.claimed" }]);
    }
    expect(await count("day IS NULL")).toBe(0);
    expect(await count("project_id = 'prj_x'")).toBe(7999);
    const { calls } = await (await open(location)).admin.listUnsettled();
    expect(calls.map(({ callId }) => callId)).toEqual(["call_0", expect.any(String)]);
  }, 90_000);
});
