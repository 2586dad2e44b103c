import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/gateway/index.ts";
import { readSecret } from "../../src/mcp/key-file.ts";
import { embed } from "../mcp/host.ts";
import { runCommand, tempFolder } from "../support/command.ts";

const KEY = "0123456789abcdef".repeat(2);

async function emptyStore() {
  const path = join(tempFolder(), "guard.db");
  await (await openStore(path)).close();
  const list = (env = {}) => runCommand(["plans", "list", "--store", path], { env });
  return { path, keyFile: `${path}.key`, list, files: () => readdirSync(dirname(path)).sort() };
}

test("the key file is made once, with mode 600", async () => {
  const { keyFile, list, files } = await emptyStore();
  expect((await list()).code).toBe(0);
  const key = readFileSync(keyFile, "utf8");
  expect(key).toMatch(/^[\w-]{43}\n$/);
  expect(statSync(keyFile).mode & 0o777).toBe(0o600);
  await list();
  expect(readFileSync(keyFile, "utf8")).toBe(key);
  expect(files()).toEqual(["guard.db", "guard.db.key"]);
});

test("those who start together agree on one key", async () => {
  const keyFile = join(tempFolder(), "new", "guard.db.key");
  expect(new Set(await Promise.all(Array.from({ length: 8 }, () => readSecret(keyFile)))).size).toBe(1);
});

test("VERCEL_GUARD_SECRET comes first, and must be long enough", async () => {
  const { list, files } = await emptyStore();
  expect((await list({ VERCEL_GUARD_SECRET: KEY })).code).toBe(0);
  const { code, stderr } = await list({ VERCEL_GUARD_SECRET: "hunter2" });
  expect([code, files()]).toEqual([2, ["guard.db"]]);
  expect(stderr).toMatch(/VERCEL_GUARD_SECRET must be at least 32/);
  expect(stderr).not.toContain("hunter2");
});

test.each([KEY, `${KEY}\r\n`, `\ufeff${KEY}\n`, `\n ${KEY} \n\n`])(
  "the key file %j gives the same key",
  async (text) => {
    const keyFile = join(tempFolder(), "key");
    writeFileSync(keyFile, text, { mode: 0o600 });
    expect(await readSecret(keyFile)).toBe(KEY);
  },
);

test.each([
  ["", 0o600, /one line of at least 32/],
  [`# my key\n${KEY}`, 0o600, /one line/],
  [Buffer.from(`\ufeff${KEY}`, "utf16le"), 0o600, /UTF-8/],
  [KEY, 0o644, /chmod 600/],
])("bad key file %# is refused, and left as it is", async (content, mode, message) => {
  const keyFile = join(tempFolder(), "key");
  writeFileSync(keyFile, content);
  chmodSync(keyFile, mode);
  await expect(readSecret(keyFile)).rejects.toThrow(message);
  expect(readFileSync(keyFile)).toEqual(Buffer.from(content));
});

test.each(["plans list", "audit", "mcp"])(
  "%s warns once of each file that other users can reach",
  async (command) => {
    const { path, keyFile } = await emptyStore();
    writeFileSync(keyFile, KEY, { mode: 0o600 });
    async function warnings() {
      const env = { VERCEL_GUARD_SECRET: KEY };
      const { code, stdout, stderr } = await runCommand([...command.split(" "), "--store", path], { env });
      expect([code, stdout]).toEqual([0, ""]);
      return (stderr.match(/Other users .*(?=\. Set)/g) ?? []).sort();
    }
    expect(await warnings()).toEqual([]);
    chmodSync(path, 0o666);
    chmodSync(keyFile, 0o640);
    expect(await warnings()).toEqual([
      `Other users can read and write the store ${path}`,
      `Other users can read the key file ${keyFile}`,
    ]);
  },
);

test("an MCP server in a program warns through its log alone", async () => {
  const { path } = await emptyStore();
  chmodSync(path, 0o644);
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  const { ok, logged } = await embed({ store: path, secret: KEY });
  await ok("vercel_list_projects");
  expect(logged).toEqual([expect.stringContaining("Other users can read the store")]);
  expect(warn).not.toHaveBeenCalled();
});
