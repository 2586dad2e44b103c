import { generateKeyPairSync, randomBytes } from "node:crypto";
import { openSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import Database from "libsql";
import { expect, test, vi } from "vitest";
import { openStore } from "../../src/gateway/create-gateway.ts";
import { readDeploymentFiles } from "../../src/workflows/node/index.ts";
import { tempFolder } from "../support/command.ts";

vi.mock("node:fs", async (original) => {
  const actual = await original();
  return { ...actual, openSync: vi.fn(actual.openSync) };
});

async function read(dir) {
  writeFileSync(join(dir, "index.html"), "Hello");
  const skipped = [];
  const files = await readDeploymentFiles(dir, { onSkip: (file) => skipped.push(file) });
  const sent = files.map(({ file }) => file).filter((file) => !/index\.html|vercelignore|\/$/.test(file));
  return { sent, skipped };
}
const leftOut = (...files) => ({
  sent: [],
  skipped: files.map((file) => ({ file, reason: "credential" })),
});

const { privateKey, publicKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const PRIVATE = privateKey.export({ type: "pkcs8", format: "pem" });
const PUBLIC = publicKey.export({ type: "spki", format: "pem" });
const CERTIFICATE = PUBLIC.replaceAll("PUBLIC KEY", "CERTIFICATE");
const NPM = "//registry.example.com/:_authToken=";
const host = (server) => JSON.stringify({ mcpServers: { vercel: { command: "npx", ...server } } }, null, 2);
const HOST = host({ env: { VERCEL_TOKEN: "hush" } });

test.for([
  ...["guard.db", "guard.db-journal", "guard.db.key", "a/b.db.key", "postgres.key", "id_rsa", "a/ID_ED25519"],
  ...[".netrc", "_netrc", ".git-credentials", ".aws/credentials", ".dev.vars", ".dev.vars.staging", "a.p12"],
  ...["terraform.tfstate", "terraform.tfstate.backup", "terraform.tfstate.1700000000.backup", "id_rsa.old"],
  ...[".netrc~", "#.netrc#", "id_rsa copy 2", "id_rsa (1)", "guard.db - Copy.key", "guard.db.key.2026-01-31"],
  ...[".aws/credentials.bak", "id_rsa.txt", "id_rsa2", ".netrc.20260131T093000Z"],
])("%s is left out by its name", async (name) => {
  expect(await read(tempFolder({ [name]: "x" }))).toEqual(leftOut(name));
});

test.for([
  "prod.env.1",
  "prod.env.local.2~",
  "prod.env-2026-01-31",
  "prod.env (1)",
  "prod.env copy",
  "a.env_old",
])("%s is a .env file, which nothing brings back", async (file) => {
  const { skipped } = await read(tempFolder({ [file]: "x", ".vercelignore": `!${file}` }));
  expect(skipped).toEqual([{ file, reason: "env" }]);
});

test.for([
  [".npmrc", `${NPM}hush`, `${NPM}\${NPM_TOKEN}\nalways-auth=true\nauth-type=legacy`],
  [".npmrc.bak", `; ${NPM}"hush"\r\n`, `${NPM}\r\nsave-exact=true`],
  [".npmrc", Buffer.from(`\ufeff${NPM}hush`, "utf16le"), "registry=https://example.com:8443/@a"],
  [".npmrc", "registry=https://me:hush@example.com", `registry=https://me:\${PASS}@example.com`],
  [".npmrc", "#".repeat(2 ** 20 + 1), ""],
  [".yarnrc.yml", "npmAuthToken: hush", `npmAuthToken: "\${NPM_TOKEN:-}"`],
  [".yarnrc", '"//example.com/:_authToken" "hush"', 'registry "https://example.com"'],
  [".cursor/mcp.json", HOST, host({ env: { VERCEL_TOKEN: `\${env:VERCEL_TOKEN}`, TEAM: "team_1" } })],
  [".vscode/mcp.json", HOST, '{ "inputs": [{ "description": "Vercel token", "password": true }] }'],
  [".mcp.json", host({ args: ["--token", "hush"] }), host({ args: ["-e", "VERCEL_TOKEN", "image"] })],
  [
    "mcp copy.json",
    host({ headers: { Authorization: "Bearer hush" } }),
    host({ headers: { Authorization: "Bearer $T" } }),
  ],
  ["claude_desktop_config.json", HOST, host({ env: { VERCEL_TOKEN: "<your token>" } })],
  ["mcp.json", host({ env: { VERCEL_TOKEN: " hush " } }), host({ env: { VERCEL_TOKEN: " " } })],
  [".gemini/settings.json", HOST, "{}"],
  [".codex/config.toml", 'env = { VERCEL_TOKEN = "hush" }', 'bearer_token_env_var = "VERCEL_TOKEN"'],
  ["server.pem", CERTIFICATE + PRIVATE, CERTIFICATE],
  ["server.key.1", PRIVATE, PUBLIC],
  [
    "server.der",
    privateKey.export({ type: "pkcs8", format: "der" }),
    publicKey.export({ type: "spki", format: "der" }),
  ],
  ["deploy_key", PRIVATE, PUBLIC],
  [".ssh/work", PRIVATE, "Host example.com"],
  ["state.key", `${randomBytes(32).toString("base64url")}\n`, "PK slides"],
  ["service-account.json", JSON.stringify({ private_key: PRIVATE }), "{}"],
  ["en/auth.json", '{"token":"a1b2c3d4e5f6g7h8i9j0k1l2"}', '{"password":"Password","token":"Invalid token"}'],
])("%s goes by its content (%#)", async ([name, secret, harmless]) => {
  expect(await read(tempFolder({ [name]: secret }))).toEqual(leftOut(name));
  expect(await read(tempFolder({ [name]: harmless }))).toEqual({ sent: [name], skipped: [] });
});

test.for(["state.sqlite", "state", "state.json"])(
  "a store named %s stays, and another database goes",
  async (name) => {
    const dir = tempFolder({ [`${name}-journal`]: "", [`${name}.key`]: "a phrase" });
    await (await openStore(join(dir, name))).close();
    new Database(join(dir, "shop.db")).exec("CREATE TABLE products (name)");
    writeFileSync(join(dir, `${name}-journal`), "pages");
    expect(await read(dir)).toEqual({
      ...leftOut(name, `${name}-journal`, `${name}.key`),
      sent: ["shop.db"],
    });
  },
);

test.for([
  ["!id_rsa", true],
  ["!/a/id_rsa", true],
  ["!**/id_rsa", true],
  ["!id_rsa\nid_rsa", false],
  ["a\n!id_rsa", false],
  ["/*\n!a\n!*.html", false],
  ["!a/**", false],
  ["!*", false],
])("with the rules %j, a key is deployed: %s", async ([rules, isSent]) => {
  const dir = tempFolder({ "a/id_rsa": "x", "a/.vercelignore": "!id_rsa", ".vercelignore": rules });
  expect((await read(dir)).sent).toEqual(isSent ? ["a/id_rsa"] : []);
});

test.skipIf(process.platform === "win32")("a link does not bring one in", async () => {
  const dir = tempFolder({ "b.pem": PRIVATE, notes: `${NPM}hush` });
  symlinkSync("b.pem", join(dir, "a.html"));
  symlinkSync("notes", join(dir, ".npmrc"));
  expect(await read(dir)).toEqual({ ...leftOut(".npmrc", "a.html", "b.pem"), sent: ["notes"] });
});

test("the walk opens only the files whose names leave a doubt", async () => {
  const plain = [
    "id_rsa.pub",
    "credentials.ts",
    "package.json",
    "LICENSE",
    "mcp.ts",
    "keyboard.js",
    "shop.db",
  ];
  const dir = tempFolder({
    ...Object.fromEntries([...plain, "id_rsa", ".npmrc"].map((name) => [name, "x"])),
    "photo.png": Buffer.alloc(8192),
  });
  vi.mocked(openSync).mockClear();
  expect(await readDeploymentFiles(dir)).toHaveLength(plain.length + 2);
  expect(vi.mocked(openSync).mock.calls.map(([path]) => basename(path))).toEqual([".npmrc"]);
});
