import { describe, expect, test } from "vitest";
import { ALLOW, ASK } from "../gateway/setup.ts";
import { startService } from "../service/setup.ts";
import { APPROVE, embed, runHost, startVercel, WRITE } from "./host.ts";

const SETTINGS = { framework: "vite", buildCommand: "make", rootDirectory: "apps/web" };
const UPDATE = "vercel_update_project";
const blanks = (blank) => ({ framework: blank, buildCommand: blank, rootDirectory: blank });
const planOf = (args) => ({
  intent: "Change settings",
  tasks: [{ description: "Change them", call: { tool: UPDATE, arguments: args } }],
});

const HOSTS = {
  async stdio() {
    const world = await startVercel();
    return { ...world, ...(await runHost(["--max-risk", "write"], world.env, { answer: APPROVE })) };
  },
  async HTTP() {
    const world = await startService(ALLOW);
    return { ...world, ...(await world.agent({ era: "modern" })) };
  },
};

describe.each(Object.keys(HOSTS))("over %s", (wire) => {
  test("blanks leave settings alone, and reset clears one", async () => {
    const { ok, fails, web, mutations } = await HOSTS[wire]();
    Object.assign(web, SETTINGS);
    await ok(UPDATE, { projectId: "web", settings: { ...blanks(null), nodeVersion: "20.x" }, reset: null });
    await ok(UPDATE, { projectId: "web", settings: { ...blanks(""), nodeVersion: "22.x" }, reset: [] });
    const nothing = await fails(UPDATE, { projectId: "web", settings: blanks(null) });
    expect(nothing).toMatchObject({
      code: "vercel_arguments_invalid",
      message: expect.stringContaining("reset"),
    });
    await ok(UPDATE, { projectId: "web", reset: ["buildCommand"] });

    const bodies = mutations().map(({ body }) => body);
    expect(bodies).toEqual([{ nodeVersion: "20.x" }, { nodeVersion: "22.x" }, { buildCommand: null }]);
    expect(web).toMatchObject({ ...SETTINGS, buildCommand: null });
  });
});

test("a plan's exact call is read by the same rule, and can be copied from the plan", async () => {
  const { ok, mutations, prompts } = await embed(WRITE, { answer: APPROVE });
  const args = {
    projectId: "web",
    settings: { ...blanks(null), nodeVersion: "22.x" },
    reset: ["buildCommand"],
  };
  const { id, tasks } = await ok("propose_plan", planOf(args));
  expect(prompts).toEqual([expect.not.stringMatching(/framework|rootDirectory/)]);

  await ok(UPDATE, { ...tasks[0].call.arguments, planId: id });
  expect(mutations().map(({ body }) => body)).toEqual([{ nodeVersion: "22.x", buildCommand: null }]);
  expect(prompts).toHaveLength(1);
});

test("a wrong reset in an exact call is a fault of the plan, and nobody is asked", async () => {
  const { fails, prompts } = await embed(WRITE, { answer: APPROVE });
  const error = await fails("propose_plan", planOf({ projectId: "web", reset: ["name"] }));
  expect([error.code, error.fields, prompts]).toEqual(["vercel_plan_invalid", ["tasks.0.call"], []]);
});

test("a model's reset and a typed null are one call, to a waiting plan and to an idempotency key", async () => {
  const { agent, session, approve, mutations } = await startService(ASK);
  const { ok, fails } = await agent({ era: "modern" });
  const typed = { projectId: "web", settings: { framework: null } };
  const model = { projectId: "web", settings: blanks(""), reset: ["framework"], idempotencyKey: "once" };

  const { planId } = await session.updateProject(typed, { idempotencyKey: "once" }).catch((error) => error);
  expect(await fails(UPDATE, model)).toMatchObject({ code: "vercel_approval_required", planId });
  await approve(planId);
  const first = await session.withPlan(planId).updateProject(typed, { idempotencyKey: "once" });
  expect(await ok(UPDATE, { ...model, planId })).toEqual(first);
  expect(mutations()).toHaveLength(1);
});
