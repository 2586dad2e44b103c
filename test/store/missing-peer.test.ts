import { expect, test, vi } from "vitest";
import { openStore } from "../../src/gateway/index.ts";
import { embed, WRITE } from "../mcp/host.ts";
import { tempFolder } from "../support/command.ts";

vi.mock("libsql", () => Promise.reject(new Error("not installed")));
vi.mock("pg", () => Promise.reject(new Error("not installed")));

test.each([
  ["guard.db", "npm install libsql"],
  ["postgres://127.0.0.1/guard", "npm install pg"],
])("without its driver, %s gives the install command", async (location, command) => {
  await expect(openStore(location)).rejects.toMatchObject({
    code: "vercel_store_unavailable",
    message: expect.stringContaining(command),
  });
});

test("memory needs no driver", async () => {
  expect(await (await openStore(":memory:")).audit("acme", { limit: 1 })).toEqual([]);
});

test("an MCP server that offers changes says what to install as it starts, and to the agent", async () => {
  vi.stubEnv("XDG_STATE_HOME", tempFolder());
  const { logged, fails } = await embed({ ...WRITE, store: undefined });
  await vi.waitFor(() => expect(logged.join()).toContain("npm install libsql"));
  expect((await fails("vercel_create_project", { name: "docs" })).message).toContain("npm install libsql");
});
