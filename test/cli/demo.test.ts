import { expect, test, vi } from "vitest";
import { catalog } from "../../src/index.ts";
import { runCommand, startCommand, startFake } from "../support/command.ts";

test("the demo runs its whole story without touching the user's token", async () => {
  const { env, fake } = await startFake();
  const { code, stdout } = await runCommand(["demo"], { env });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /API_KEY[\s\S]*requires_existing_deployment[\s\S]*READY[\s\S]*READY[\s\S]*xn--[\s\S]*team_mismatch[\s\S]*deleted/,
  );
  expect(fake.requests).toEqual([]);
});

test("fake serves a project to the other commands until Ctrl-C", async () => {
  const { child, output, done } = startCommand(["fake", "--port", "0", "--json"]);
  await vi.waitUntil(() => output.stdout.endsWith("\n"), 30_000);
  const env = JSON.parse(output.stdout);
  expect((await runCommand(["probe"], { env })).stdout).toBe(
    `The token works for the team ${env.VERCEL_TEAM_ID}.\n`,
  );
  expect((await runCommand(["call", "list_projects"], { env })).stdout).toContain('"name": "web"');
  expect((await runCommand(["wait", "web.vercel.app"], { env })).code).toBe(0);
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 0, stderr: expect.stringContaining("200 GET /v10/projects") });
});

test("catalog needs no settings", async () => {
  expect(JSON.parse((await runCommand(["catalog", "--json"])).stdout)).toEqual(catalog);
  expect((await runCommand(["catalog"])).stdout).toMatch(/^vercel_delete_project +destructive +projectId$/m);
});
