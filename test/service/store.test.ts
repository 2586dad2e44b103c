// What a call costs the store, and what the service says when the store fails.
import { dirname } from "node:path";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ALLOW, ASK } from "../gateway/setup.ts";
import { POSTGRES_URL, postgres, sqlite } from "../support/stores.ts";
import { ask, postMcp, setNode, startService } from "./setup.ts";

const READ = ["vercel_get_project", { projectId: "web" }];
const CHANGE = ["vercel_update_project", setNode];

async function call(url, key, name, args) {
  const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } };
  const { result } = await (
    await postMcp(url, key, message, { headers: { accept: "application/json" } })
  ).json();
  return result?.isError ? JSON.parse(result.content[0].text).error : result?.structuredContent;
}

function spyOn(object, method) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** On a slow machine, a request would take long enough to read its records again. */
function stopClock() {
  let now = performance.now();
  spyOn(performance, "now").mockImplementation(() => now);
  return (ms) => {
    now += ms;
  };
}

/** A service whose key has been used, so that the next call is like any other. */
async function inUse(location = ":memory:") {
  const world = await startService(ALLOW, {}, { location });
  const { key, id: keyId } = await world.issue();
  await call(world.url, key, ...READ);
  return { ...world, keyId, advance: stopClock(), call: (...what) => call(world.url, key, ...what) };
}

const refuseInserts = (location, name, table, when) =>
  sqlite.sql(
    location,
    `CREATE TRIGGER ${name} BEFORE INSERT ON ${table} WHEN ${when} BEGIN SELECT RAISE(ABORT, 'full'); END`,
  );

describe("a call's reads", () => {
  test.each([READ, CHANGE])("%s reads its key, connection and policy once", async (...what) => {
    const { store, call } = await inUse();
    const get = spyOn(store, "get");
    expect(await call(...what)).toMatchObject({ name: "web" });
    const kinds = get.mock.calls
      .map(([{ kind }]) => kind)
      .filter((kind) => !/claim|unsettled|question/.test(kind));
    expect(kinds).toEqual(["agent_key", "connection", "policy"]);
  });

  test.skipIf(!POSTGRES_URL)(
    "a read takes at most 8 statements on PostgreSQL, most of them prepared",
    async () => {
      const { call } = await inUse(await postgres.location());
      const query = spyOn(pg.Client.prototype, "query");
      expect(await call(...READ)).toMatchObject({ name: "web" });
      const sent = query.mock.calls.map(([it]) => it);
      expect(sent.flatMap(({ text }) => text.split(";")).length).toBeLessThanOrEqual(8);
      expect(sent.filter(({ name }) => !name).map(({ text }) => text.split(" ")[0])).toEqual([
        "BEGIN",
        "COMMIT",
      ]);
    },
  );

  test.each([
    ["a revoked key", "vercel_policy_denied", ({ admin, keyId }) => admin.revokeAgentKey(keyId)],
    ["a stricter policy", "vercel_policy_denied", ({ setPolicy }) => setPolicy({ read: "allow" })],
    ["a policy that asks", "vercel_approval_required", ({ setPolicy }) => setPolicy(ASK)],
    [
      "a removal",
      "vercel_connection_not_found",
      ({ admin, connectionId }) => admin.removeConnection(connectionId),
    ],
  ])("%s stops a change up to the moment of its admission", async (_name, code, interfere) => {
    const world = await inUse();
    const { commit } = world.store;
    spyOn(world.store, "commit").mockImplementationOnce(async (...admission) => {
      await interfere(world);
      return commit(...admission);
    });
    expect(await world.call(...CHANGE)).toMatchObject({ code, outcome: "not_sent" });
    expect(world.mutations()).toEqual([]);
  });
});

describe("the log", () => {
  test("each call has a line with its outcome and code", async () => {
    const { call, events, fake, keyId, logged } = await inUse();
    await call(...CHANGE);
    fake.injectFault({ method: "PATCH", status: 500 });
    await call(...CHANGE);
    await call("vercel_get_project", { projectId: 7 });
    await call("a secret", {});
    expect(events("call")).toMatchObject([
      { tool: READ[0], ok: true, outcome: null, code: null, actor: "agent-1", keyId },
      { tool: CHANGE[0], ok: true, outcome: "applied", code: null },
      { tool: CHANGE[0], ok: false, outcome: "unknown", code: expect.stringMatching(/^vercel_/) },
      { tool: READ[0], ok: false, outcome: "not_sent", code: "vercel_arguments_invalid" },
      { tool: null, ok: false, outcome: "not_sent", code: "vercel_tool_not_found" },
    ]);
    expect(logged.join()).not.toContain("a secret");
  });

  test("a decision's line names the person", async () => {
    const { session, signIn, admin, events } = await startService(ASK);
    const planId = await ask(session);
    await (await signIn("dana")).post("/", { do: "approve", planId });
    const other = await ask(session, "vercel_delete_project", { projectId: "api" });
    await admin.stopPlan(other, { by: "lee" });
    expect(events("plan.approved")).toMatchObject([{ planId, actor: "agent-1", decidedBy: "dana" }]);
    expect(events("plan.stopped")).toMatchObject([{ planId: other, decidedBy: "lee" }]);
  });

  test("a line about a key or a person says which", async () => {
    const { issue, invite, admin, events } = await startService(ASK);
    const { id: keyId } = await issue();
    await admin.revokeAgentKey(keyId, { by: "lee" });
    await invite("dana");
    expect(events("key.revoked")).toMatchObject([{ keyId, decidedBy: "lee" }]);
    expect(events("person.invited")).toMatchObject([{ person: "dana" }]);
  });
});

test("a store that takes no writes fails the health check and is logged, and no agent learns its path", async () => {
  const location = await sqlite.location();
  const { url, issue, events, store, mutations } = await startService(ALLOW, {}, { location });
  const { key } = await issue();
  const advance = stopClock();
  const health = async () => (await fetch(`${url}/healthz`)).status;
  await call(url, key, ...READ);
  expect(await health()).toBe(200);

  // As on a disk that is nearly full, a small record still fits.
  await refuseInserts(location, "entries", "vercel_guard_audit", "true");
  await refuseInserts(location, "records", "vercel_guard_records", "length(NEW.value) > 1000");
  const error = await call(url, key, ...CHANGE);
  expect(error).toMatchObject({ code: "vercel_store_unavailable", outcome: "not_sent" });
  expect(JSON.stringify(error)).not.toContain(dirname(location));
  expect(mutations()).toEqual([]);
  expect(events("call").at(-1)).toMatchObject({ ok: false, code: "vercel_store_unavailable" });
  expect(events("store.write_failed")).toMatchObject(
    ["call.claimed", "call.refused"].map((event) => ({
      reason: expect.stringContaining(location),
      entries: [{ event, tool: CHANGE[0], actor: "agent-1" }],
    })),
  );
  expect(await health()).toBe(503);

  for (const name of ["entries", "records"]) await sqlite.sql(location, `DROP TRIGGER ${name}`);
  advance(1000);
  expect(await health()).toBe(200);
  expect(await store.tenants()).toEqual(["acme"]);
  const commit = spyOn(store, "commit");
  expect(await Promise.all([health(), health()])).toEqual([200, 200]);
  expect(commit.mock.calls.filter(([{ write }]) => write[0]?.key.kind === "health")).toEqual([]);
});

test.skipIf(!POSTGRES_URL)(
  "a change whose claim PostgreSQL refuses does not wait for the store",
  async () => {
    const location = await postgres.location();
    const { call, events } = await inUse(location);
    await postgres.sql(location, "ALTER TABLE vercel_guard_audit ADD CHECK (false) NOT VALID");
    expect(await call(...CHANGE)).toMatchObject({ code: "vercel_store_unavailable", outcome: "not_sent" });
    expect(events("store.write_failed")).toHaveLength(2);
  },
);

test("health fails while only the audit refuses, and its probe leaves nothing behind", async () => {
  const location = await sqlite.location();
  const { url, call, store, events, advance } = await inUse(location);
  async function health() {
    advance(1000);
    return (await fetch(`${url}/healthz`)).status;
  }
  await refuseInserts(location, "entries", "vercel_guard_audit", "true");
  await call(...READ);
  expect([await health(), await health()]).toEqual([503, 503]);
  await sqlite.sql(location, "DROP TRIGGER entries");
  expect(await health()).toBe(200);
  expect(await store.tenants()).toEqual(["acme"]);
  expect(events("store.probed")).toEqual([]);
});

test("an agent whose key cannot be read is told, in JSON-RPC, that nothing was sent", async () => {
  const { url, issue, store } = await startService(ALLOW);
  const { key } = await issue();
  spyOn(store, "get").mockRejectedValue(new Error("/var/lib/guard.db"));
  const response = await postMcp(url, key, { jsonrpc: "2.0", id: 1, method: "ping" });
  expect([response.status, (await response.json()).error.message]).toEqual([
    503,
    "Nothing was sent (vercel_store_unavailable, not_sent). The store failed.",
  ]);
});
