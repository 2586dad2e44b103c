import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { createMcpServer } from "../../src/mcp/index.ts";
import { SECRET } from "../gateway/setup.ts";
import { runCommand, tempFolder } from "../support/command.ts";
import { APPROVE, ERAS, embed, runHost, spawnHost, startVercel, WRITE } from "./host.ts";

const update = { projectId: "web", settings: { buildCommand: "make" } };
const newStore = () => join(tempFolder(), "guard.db");

test.for(ERAS)("with --approve terminal the host is never asked, and get_plan waits (%s)", async (era) => {
  const { env, mutations } = await startVercel();
  const store = newStore();
  const flags = ["--max-risk", "write", "--store", store, "--approve", "terminal", "--actor", "Robin"];
  const { ok, fails, prompts } = await spawnHost(flags, env, { era, answer: APPROVE });
  const { planId } = await fails("vercel_update_project", { ...update, reason: "The build moved" });
  expect([prompts, mutations()]).toEqual([[], []]);

  const waiting = ok("get_plan", { planId, waitSeconds: 25 });
  const { stderr } = await runCommand(["plans", "approve", planId, "--store", store, "--yes"], { env });
  expect(stderr).toMatch(/^Robin asks.*Build command changes from not set to "make".*The build moved/s);
  expect((await waiting).status).toBe("active");
  await ok("vercel_update_project", { ...update, planId });
});

test("approving in a terminal needs a store", () => {
  expect(() => createMcpServer({ ...WRITE, approve: "terminal", store: ":memory:" })).toThrow(/--store/);
});

test("reads show as a plan's progress, and tasks end one by one", async () => {
  const { ok, fails } = await embed(WRITE, { answer: APPROVE });
  const { id: planId } = await ok("propose_plan", {
    intent: "Look, then fix",
    tasks: [
      { description: "Look", scopes: ["read:project"], projects: ["web"] },
      { description: "Fix", call: { tool: "vercel_update_project", arguments: update } },
    ],
  });
  await ok("vercel_get_project", { projectId: "web", planId });
  const plan = await ok("complete_plan", { planId, taskId: "task_1" });
  expect(plan).toMatchObject({ status: "active", tasks: [{ status: "completed", calls: 1 }, { calls: 0 }] });
  expect((await fails("vercel_get_project", { projectId: "web", planId })).code).toBe(
    "vercel_plan_not_active",
  );
  expect((await ok("vercel_update_project", { ...update, planId })).buildCommand).toBe("make");
});

test("the person sees the setting that the agent's tools cannot read", async () => {
  const allow = { maxRisk: "write", tools: ["vercel_update_project"] };
  const { ok, prompts } = await embed({ allow }, { answer: APPROVE });
  await ok("vercel_update_project", { projectId: "web", settings: { buildCommand: "UNSEEN" } });
  const tasks = [{ description: "Fix", call: { tool: "vercel_update_project", arguments: update } }];
  expect(JSON.stringify(await ok("propose_plan", { intent: "Fix", tasks }))).not.toContain("UNSEEN");
  expect(prompts[1]).toContain('from "UNSEEN" to "make"');
});

test("a key outlives a new label and a new secret, and the audit has the label", async () => {
  const store = newStore();
  const call = { ...update, idempotencyKey: "once" };
  const first = await embed({ ...WRITE, store, secret: SECRET, actor: "Robin" }, { answer: APPROVE });
  const result = await first.ok("vercel_update_project", call);
  await first.server.close();

  vi.stubEnv("VERCEL_GUARD_EARLIER_SECRET", SECRET);
  onTestFinished(() => void vi.unstubAllEnvs());
  const secret = `${SECRET} and newer`;
  const second = await embed({ ...WRITE, store, secret, actor: "Sam" }, {}, first);
  expect(await second.ok("vercel_update_project", call)).toEqual(result);

  const gateway = createGateway({ store: await openStore(store), secret });
  onTestFinished(gateway.close);
  const { entries } = await gateway.tenant("default").audit();
  const labelOf = (name) => entries.find(({ event }) => event === name).detail.actorLabel;
  expect([labelOf("call.claimed"), labelOf("call.replayed")]).toEqual(["Robin", "Sam"]);
});

test("a host that answers without showing the prompt is told of --approve terminal", async () => {
  const { env } = await startVercel();
  const { call } = await runHost(["--max-risk", "write"], env, { answer: { action: "decline" } });
  const result = await call("vercel_update_project", { projectId: "web", settings: { nodeVersion: "22.x" } });
  expect(result.content[0].text).toContain("--approve terminal");
});
