import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { createClient } from "../../src/index.ts";
import { runHost } from "../mcp/host.ts";
import { runCommand, startFake, tempFolder } from "../support/command.ts";
import { failure, quickWorld } from "../support/world.ts";

const braced = (name) => `\${${name}}`;
const TOKEN = braced("VERCEL_TOKEN");

test.for([
  TOKEN,
  braced("env:VERCEL_TOKEN"),
  braced("user_config.vercel_token"),
  braced("{ secrets.VERCEL_TOKEN }"),
  "$VERCEL_TOKEN",
  "$(VERCEL_TOKEN)",
  "%VERCEL_TOKEN%",
  "{{vercel_token}}",
  "<your-token>",
])("the token %s is named, and not sent", async (token) => {
  const { fake, env } = await startFake();
  const { code, stderr } = await runCommand(["call", "list_projects"], {
    env: { ...env, VERCEL_TOKEN: token },
  });
  expect([code, stderr, fake.requests]).toEqual([2, expect.stringContaining(token), []]);
});

test("a real token between the brackets is not shown", async () => {
  const { fake, env } = await startFake();
  const real = "Zq8xK2mN4pR6tV0wY3bD5fH7";
  const { code, stderr } = await runCommand(["probe"], { env: { ...env, VERCEL_TOKEN: braced(real) } });
  expect([code, stderr.includes(real), fake.requests]).toEqual([2, false, []]);
});

test("a client refuses one too, also from a function", async () => {
  expect(() => createClient({ token: TOKEN, teamId: "team_a" })).toThrow(TOKEN);
  const { vercel, fake } = quickWorld({ token: () => TOKEN });
  expect((await failure(vercel.listProjects())).code).toBe("vercel_config_invalid");
  expect(fake.requests).toEqual([]);
});

test("the MCP server starts, and its calls name the placeholder", async () => {
  const { fake, env } = await startFake();
  const { fails } = await runHost([], { ...env, VERCEL_TOKEN: TOKEN });
  const { code, message } = await fails("vercel_list_projects", {});
  expect([code, message, fake.requests]).toEqual([
    "vercel_config_invalid",
    expect.stringContaining(TOKEN),
    [],
  ]);
});

test("a placeholder does not become the name of a store", async () => {
  const cwd = tempFolder();
  const env = { VERCEL_GUARD_STORE: braced("STORE") };
  const { code, stderr } = await runCommand(["mcp", "--max-risk", "write"], { cwd, env });
  expect([code, stderr, readdirSync(cwd)]).toEqual([2, expect.stringContaining("VERCEL_GUARD_STORE"), []]);
});
