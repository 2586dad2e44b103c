import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { openLocation } from "../../src/store/open.ts";
import { describeDatabases, POSTGRES_URL, postgres, sqlite, temporaryFolder } from "../support/stores.ts";

const key = { tenant: "acme", kind: "thing", id: "a" };
const write = [{ key, value: { n: 1 } }];

describeDatabases((kind) => {
  test("a new store can be opened many times at once, and keeps its records", async () => {
    const location = await kind.location();
    const stores = await Promise.all(Array.from({ length: 6 }, () => openLocation(location)));
    await stores[0].commit({ expect: [], write, audit: [] });
    await Promise.all(stores.map((store) => store.close()));
    const again = await openLocation(location);
    expect((await again.get(key)).value).toEqual({ n: 1 });
    await again.close();
  });

  test("a newer format is refused untouched", async () => {
    const location = await kind.location();
    await kind.sql(location, "CREATE TABLE vercel_guard_format (version INTEGER PRIMARY KEY)");
    await kind.sql(location, "INSERT INTO vercel_guard_format VALUES (3)");
    await kind.sql(location, "SELECT * FROM vercel_guard_format");
    const before = await kind.bytes(location);
    await expect(openLocation(location)).rejects.toThrow(/format 3.*up to format 2.*Upgrade/);
    expect((await kind.bytes(location)).equals(before)).toBe(true);
  });

  test("a commit that fails half way stores nothing, and the store goes on", async () => {
    const location = await kind.location();
    const store = await openLocation(location);
    await kind.sql(location, "DROP TABLE vercel_guard_audit");
    const audit = [{ tenant: "acme", at: 1, event: "thing.made" }];
    await expect(store.commit({ expect: [], write, audit })).rejects.toThrow(/vercel_guard_audit/);
    expect(await store.get(key)).toBeUndefined();
    expect(await store.commit({ expect: [], write, audit: [] })).toBe(true);
    await store.close();
  });
});

test("a new file and its folder are made, for the owner alone", async () => {
  const path = join(temporaryFolder(), "new folder", "guard.db");
  await (await openLocation(path)).close();
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test.each([
  [0o600, undefined],
  [0o640, "read"],
  [0o604, "read"],
  [0o620, "write"],
  [0o666, "read and write"],
])("a file that other users can reach opens, with one process warning (%#)", async (mode, access) => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const path = await sqlite.location();
  await (await openLocation(path)).close();
  chmodSync(path, mode);
  for (const _ of [1, 2]) await (await openLocation(path)).close();
  const warning = [
    expect.stringContaining(`can ${access} the store ${path}`),
    { code: "VERCEL_GUARD_STORE_SHARED" },
  ];
  expect(warn.mock.calls).toEqual(access ? [warning] : []);
  expect(statSync(path).mode & 0o777).toBe(mode);
});

test("a file that is no database is refused untouched", async () => {
  const path = join(temporaryFolder(), "notes.txt");
  writeFileSync(path, "my notes\n".repeat(100));
  await expect(openLocation(path)).rejects.toThrow(/notes\.txt.*not a database/);
  expect(readFileSync(path, "utf8")).toBe("my notes\n".repeat(100));
});

test("a file in WAL mode is refused", async () => {
  const path = await sqlite.location();
  await sqlite.sql(path, "PRAGMA journal_mode = WAL");
  await expect(openLocation(path)).rejects.toThrow(/WAL mode.*journal_mode = DELETE/);
});

test.skipIf(!POSTGRES_URL)("a store goes on after the server drops its connections", async () => {
  const name = crypto.randomUUID();
  const store = await openLocation(`${await postgres.location()}&application_name=${name}`);
  const drop = `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = '${name}'`;
  expect(await postgres.sql(POSTGRES_URL, drop)).not.toEqual([]);
  await vi.waitFor(async () => expect(await store.commit({ expect: [], write, audit: [] })).toBe(true));
  await store.close();
});

test.each([
  "",
  undefined,
  null,
  "file:guard.db",
  "mysql://me:hunter2@127.0.0.1/db",
  " postgres://me:hunter2@127.0.0.1/db",
  "host=127.0.0.1 password=hunter2",
  "postgres://me:hunter2#@127.0.0.1/db",
  "postgres://me:hunter2@127.0.0.1:1/db",
])("the location %j fails without showing a password", async (location) => {
  const error = await openLocation(location).catch((thrown) => thrown);
  expect(error.name).toBe("StoreError");
  expect(inspect(error, { showHidden: true })).not.toContain("hunter2");
});

test.skipIf(!POSTGRES_URL)("a wrong PostgreSQL password is named as the cause, and not shown", async () => {
  const url = Object.assign(new URL(POSTGRES_URL), { password: "hunter2" });
  const error = await openLocation(url.href).catch((thrown) => thrown);
  expect(error.message).toMatch(/password authentication failed/);
  expect(inspect(error)).not.toContain("hunter2");
});
