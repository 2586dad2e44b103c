import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { toCsvLine } from "../../src/gateway/audit-csv.ts";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { describeStores, POSTGRES_URL, postgres } from "../support/stores.ts";
import { refused, SECRET } from "./setup.ts";

async function open(location, overrides = (_store) => ({})) {
  const store = await openStore(location);
  const gateway = createGateway({ store: { ...store, ...overrides(store) }, secret: SECRET });
  onTestFinished(() => gateway.close());
  const append = (...events) =>
    store.commit({
      expect: [],
      write: [],
      audit: events.map((event) => ({ tenant: "acme", at: Date.now(), event: "call.read", ...event })),
    });
  return { gateway, admin: gateway.tenant("acme"), append };
}

const actorsOf = ({ entries }) => entries.map(({ actor }) => actor);

describeStores((kind) => {
  test("after gives what follows, oldest first, with filters and in pages", async () => {
    const { admin, append } = await open(await kind.location());
    expect(await admin.audit({ after: 0 })).toEqual({ entries: [], nextCursor: null });
    await append({ actor: "a" }, { actor: "theirs", tenant: "other" }, { actor: "b", approver: "Dana" });
    await append(...Array(120).fill({ actor: "c", at: 5 }), { actor: "d", approver: "dana" });

    const first = await admin.audit({ after: 0, limit: 2 });
    expect(actorsOf(first)).toEqual(["a", "b"]);
    expect(actorsOf(await admin.audit({ after: 0, limit: 1, cursor: first.nextCursor }))).toEqual(["c"]);
    const after = first.entries[0].sequence;
    for (const filter of [{ approver: "dana" }, { since: 6 }])
      expect(actorsOf(await admin.audit({ after, ...filter }))).toEqual(["b", "d"]);
    expect(actorsOf(await admin.audit({ after, actor: "d" }))).toEqual(["d"]);
    for (const wrong of [-1, 1.5, "7", null]) await refused(admin.audit({ after: wrong }), "config_invalid");
  });

  test("a collector that is ahead of the audit is refused, but not one whose entries were pruned", async () => {
    const { gateway, admin, append } = await open(await kind.location());
    await append({ at: 5 }, { at: 5 });
    const [{ sequence: after }] = (await admin.audit()).entries;
    expect((await admin.audit({ after })).entries).toEqual([]);
    await refused(admin.audit({ after: after + 1 }), "config_invalid");
    await refused(gateway.tenant("other").audit({ after }), "config_invalid");
    expect(await gateway.prune({ olderThanMs: 86_400_000 })).toMatchObject({ auditEntries: 2 });
    expect((await admin.audit({ after, actor: "a" })).entries).toEqual([]);
  });
});

test("a host's store that ignores after is refused, not believed", async () => {
  const { admin, append } = await open(":memory:", (store) => ({
    audit: (tenant, { after: _, ...query }) => store.audit(tenant, query),
  }));
  await append({}, {});
  await refused(admin.audit({ after: 0 }), "config_invalid");
});

test.skipIf(!POSTGRES_URL).each([
  ["commits", "", ["slow", "fast"]],
  ["rolls back", "RAISE 'lost';", ["fast"]],
])("on PostgreSQL, after waits for a lower sequence that %s later", async (_, ending, actors) => {
  const location = await postgres.location();
  const { admin, append } = await open(location);
  // The trigger stops the slow writer after it has its sequence, for as long as this client holds the gate.
  const gate = new pg.Client(location);
  await gate.connect();
  onTestFinished(() => gate.end());
  await gate.query(`CREATE TABLE gate ();
    CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM FROM gate; ${ending} RETURN NULL; END $$;
    CREATE TRIGGER pause AFTER INSERT ON vercel_guard_audit FOR EACH ROW WHEN (NEW.actor = 'slow') EXECUTE FUNCTION pause()`);
  await gate.query("BEGIN; LOCK gate");
  const slow = append({ actor: "slow" }).catch(() => {});
  const waiting = "SELECT FROM pg_locks WHERE relation = 'gate'::regclass AND NOT granted";
  while ((await gate.query(waiting)).rowCount === 0) await sleep(5);
  await append({ actor: "fast" });
  expect(actorsOf(await admin.audit())).toEqual(["fast"]);

  const collected = admin.audit({ after: 0 });
  await Promise.race([collected, sleep(200)]);
  // A reader that waits holds up no writer.
  await append({ actor: "later", tenant: "other" });
  await gate.query("COMMIT");
  await slow;
  expect(actorsOf(await collected)).toEqual(actors);
});

test.each([
  ["=1+1", `"'=1+1"`],
  ["-2+3", `"'-2+3"`],
  ["@SUM(A1)", `"'@SUM(A1)"`],
  [" =1", `"' =1"`],
  ["＝1", `"'＝1"`],
  ["007", `"'007"`],
  ["12345678901234567890", `"'12345678901234567890"`],
  ["2026-01-31", `"'2026-01-31"`],
  ["MARCH1", `"'MARCH1"`],
  ["True", `"'True"`],
  ["Vero", `"'Vero"`],
  ["#N/A", `"'#N/A"`],
  ["'quoted", `"''quoted"`],
  ["a;=b", String.raw`"'a\u003b=b"`],
  ["a\r\n=b", String.raw`"'a\u000d\u000a=b"`],
  ['Zoë, "李"', `"Zoë, ""李"""`],
  ["S3_KEY", `"S3_KEY"`],
])("in CSV, %j is the cell %s", (actor, cell) => {
  expect(toCsvLine({ tenant: "acme", sequence: 7, at: 0, event: "call.read", actor })).toBe(
    `"'7","'1970-01-01T00:00:00.000Z","call.read",${cell},,,,,,,,,,,`,
  );
});

test("in CSV, no cell is longer than Excel can hold", () => {
  const detail = { text: "\u007f".repeat(16_000) };
  expect(toCsvLine({ tenant: "acme", sequence: 7, at: 0, event: "call.read", detail }).length).toBeLessThan(
    32_767,
  );
});
