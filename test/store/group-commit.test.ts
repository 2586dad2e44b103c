import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { openLocation } from "../../src/store/open.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { sqlite } from "../support/stores.ts";

const key = (id) => ({ tenant: "acme", kind: "thing", id });

async function open() {
  const location = await sqlite.location();
  const store = await openLocation(location);
  onTestFinished(() => store.close());
  const create = (id, signal) =>
    store.commit(
      {
        expect: [{ key: key(id), revision: undefined }],
        write: [{ key: key(id), value: {} }],
        audit: [{ tenant: "acme", at: 1, event: "made", resource: id }],
      },
      signal,
    );
  const column = async (sql) => (await sqlite.sql(location, sql)).flatMap(Object.values);
  return {
    location,
    store,
    create,
    /** SQLite counts its transactions in the file's header. */
    transactions: () => readFileSync(location).readUInt32BE(24),
    /** What another connection finds. */
    stored: async () => ({
      records: await column("SELECT id FROM vercel_guard_records ORDER BY sequence"),
      entries: await column("SELECT resource FROM vercel_guard_audit ORDER BY sequence"),
    }),
  };
}

test("commits that wait together share one transaction, and none resolves before it has ended", async () => {
  const { create, transactions, stored } = await open();
  const before = transactions();
  const ids = Array.from({ length: 50 }, (_, index) => `id${index}`);
  const seen = await Promise.all(ids.map((id) => create(id).then(transactions)));
  expect(new Set(seen)).toEqual(new Set([before + 1]));
  expect(await stored()).toEqual({ records: ids, entries: ids });
});

test("a commit meets what an earlier one of its group wrote, and one that was withdrawn stores nothing", async () => {
  const { create, stored } = await open();
  const controller = new AbortController();
  const group = Promise.allSettled([create("a"), create("a"), create("b", controller.signal), create("c")]);
  controller.abort();
  expect((await group).map(({ value }) => value)).toEqual([true, false, undefined, true]);
  expect(await stored()).toEqual({ records: ["a", "c"], entries: ["a", "c"] });
});

test.each(["ABORT", "ROLLBACK"])(
  "a commit that fails halfway with %s fails alone, and whole",
  async (how) => {
    const { location, create, stored } = await open();
    await sqlite.sql(
      location,
      `CREATE TRIGGER refuse BEFORE INSERT ON vercel_guard_audit WHEN NEW.resource = 'bad'
     BEGIN SELECT RAISE(${how}, 'refused'); END`,
    );
    const group = await Promise.allSettled([create("a"), create("bad"), create("c")]);
    expect(group.map(({ value, reason }) => value ?? reason.name)).toEqual([true, "StoreError", true]);
    expect(await stored()).toEqual({ records: ["a", "c"], entries: ["a", "c"] });
  },
);

test("reads that wait together each get their own rows, and one that fails does so alone", async () => {
  const database = await openSqlite(await sqlite.location());
  onTestFinished(database.close);
  const statements = [["SELECT 1 AS n"], ["SELECT n FROM nowhere"], ["SELECT 3 AS n"]];
  const group = await Promise.allSettled(statements.map(database.query));
  expect(group.map(({ value, reason }) => value ?? reason.name)).toEqual([
    [{ n: 1 }],
    "StoreError",
    [{ n: 3 }],
  ]);
});

test("closing writes what waits, and refuses what comes later", async () => {
  const { store, create, stored } = await open();
  const waiting = create("a");
  await store.close();
  expect(await waiting).toBe(true);
  await expect(create("b")).rejects.toMatchObject({ name: "StoreError" });
  expect((await stored()).records).toEqual(["a"]);
});
