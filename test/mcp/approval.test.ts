import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { catalog } from "../../src/index.ts";
import { approveCommand } from "../../src/mcp/approve-command.ts";
import { runCommand, tempFolder } from "../support/command.ts";
import { describeDatabases } from "../support/stores.ts";
import { FILES, SECRET } from "../support/world.ts";
import {
  APPROVE,
  DEPLOY,
  ENVELOPE,
  ERAS,
  embed,
  errorOf,
  eventually,
  PREVIEW,
  resultOf,
  runHost,
  runRaw,
  startVercel,
  toolCall,
  WRITE,
} from "./host.ts";

const PLAN = {
  intent: "Ship two previews",
  tasks: [{ description: "Deploy", tools: [DEPLOY], projects: ["web"] }],
};
const withTask = (changes) => ({ ...PLAN, tasks: [{ ...PLAN.tasks[0], ...changes }] });

describe.for(ERAS)("in the %s era", (era) => {
  test("an approved plan deploys, and the person is asked once", async () => {
    const { env, mutations, web } = await startVercel();
    const { ok, fails, prompts } = await runHost(["--max-risk", "write"], env, { era, answer: APPROVE });

    const { id: planId, status } = await ok("propose_plan", PLAN);
    expect(status).toBe("active");
    expect(await ok(DEPLOY, { ...PREVIEW, planId })).toMatchObject({ projectId: web.id, target: "preview" });
    await ok(DEPLOY, { ...PREVIEW, planId });
    const outside = await fails(DEPLOY, { ...PREVIEW, target: "production", planId });
    expect(outside).toMatchObject({ code: "vercel_resource_not_in_plan", outcome: "not_sent" });
    expect((await ok("get_plan", { planId })).tasks[0].calls).toBe(2);
    expect((await ok("complete_plan", { planId })).status).toBe("completed");
    expect((await fails(DEPLOY, { ...PREVIEW, planId })).code).toBe("vercel_plan_not_active");

    expect(prompts).toEqual([expect.stringContaining(`web (${web.id})`)]);
    expect(mutations()).toHaveLength(2);
  });

  test("a declined plan sends nothing, and is not asked about again", async () => {
    const { env, mutations } = await startVercel();
    const host = { era, answer: { action: "decline" } };
    const { ok, fails, prompts } = await runHost(["--max-risk", "write"], env, host);

    const { planId, ...error } = await fails("propose_plan", PLAN);
    expect(error).toMatchObject({ code: "vercel_not_allowed", outcome: "not_sent" });
    expect((await ok("get_plan", { planId })).status).toBe("stopped");
    expect((await fails(DEPLOY, { ...PREVIEW, planId })).code).toBe("vercel_plan_not_active");
    expect(prompts).toHaveLength(1);
    expect(mutations()).toEqual([]);
  });

  test("a change without a plan asks for itself, shows no secret, and replays by its key", async () => {
    const { ok, calls, prompts, mutations } = await embed(WRITE, { era, answer: APPROVE });
    const name = "vercel_upsert_environment_variable";
    const args = { ...calls[name], idempotencyKey: "one" };

    expect(await ok(name, args)).toEqual(await ok(name, args));
    expect(prompts).toEqual([expect.stringContaining("API_KEY")]);
    expect(prompts[0]).not.toContain(SECRET);
    expect(mutations()).toHaveLength(1);
  });

  test.for([
    { action: "cancel" },
    { action: "decline", content: { approve: true } },
    { action: "accept" },
    { action: "accept", content: { approve: false } },
    { action: "accept", content: { approve: "true" } },
  ])("the answer %j is no approval", async (answer) => {
    const { fails, mutations } = await embed(WRITE, { era, answer });
    expect((await fails(DEPLOY, PREVIEW)).code).toBe("vercel_not_allowed");
    expect(mutations()).toEqual([]);
  });

  describeDatabases((kind) => {
    test("a call that was approved in a terminal runs once when it is repeated as it was", async () => {
      const { env, mutations } = await startVercel();
      const store = await kind.location();
      const { ok, fails } = await runHost(["--max-risk", "write", "--store", store], env, { era });
      const { planId } = await fails(DEPLOY, PREVIEW);
      expect((await runCommand(["plans", "approve", planId, "--store", store, "--yes"])).code).toBe(0);

      expect((await fails(DEPLOY, { ...PREVIEW, target: "production" })).code).toBe(
        "vercel_approval_required",
      );
      const made = await ok(DEPLOY, PREVIEW);
      expect(await ok(DEPLOY, { ...PREVIEW, planId })).toEqual(made);
      const next = await fails(DEPLOY, PREVIEW);
      expect(next.code).toBe("vercel_approval_required");
      expect(next.planId).not.toBe(planId);
      expect(mutations()).toHaveLength(1);
    });
  });

  test("without a store, a client that cannot ask is told that --store is needed", async () => {
    const { fails, mutations } = await embed(WRITE, { era });
    for (const error of [await fails(DEPLOY, PREVIEW), await fails("propose_plan", PLAN)]) {
      expect(error).toMatchObject({
        code: "vercel_approval_required",
        message: expect.stringContaining("--store"),
      });
      expect(error.approveCommand).toBeUndefined();
    }
    expect(mutations()).toEqual([]);
  });
});

test("calls that wait for the same plan share one prompt", async () => {
  const people = [];
  const answer = () => new Promise((resolve) => people.push(resolve));
  const { call, ok, prompts, mutations } = await embed(WRITE, { answer });
  const first = call(DEPLOY, PREVIEW);
  await eventually(() => expect(prompts).toHaveLength(1));
  const [planId] = prompts[0].match(/plan_\w+/);
  const second = call(DEPLOY, { ...PREVIEW, planId });
  // A later call that makes a request ends after the second has reached its question.
  await ok("vercel_get_project", { projectId: "web" });
  await ok("get_plan", { planId });
  for (const reply of people) reply(APPROVE);

  await Promise.all([first, second]);
  expect(prompts).toHaveLength(1);
  expect(mutations()).toHaveLength(1);
});

test("when the call that asks is cancelled, one that waited with it asks", async () => {
  const answers = [new Promise(() => {}), APPROVE];
  const { call, ok, prompts, mutations } = await embed(WRITE, { answer: () => answers.shift() });
  const controller = new AbortController();
  call(DEPLOY, PREVIEW, { signal: controller.signal }).catch(() => {});
  await eventually(() => expect(prompts).toHaveLength(1));
  const [planId] = prompts[0].match(/plan_\w+/);
  const second = call(DEPLOY, { ...PREVIEW, planId });
  await ok("vercel_get_project", { projectId: "web" });
  await ok("get_plan", { planId });
  controller.abort();

  expect(resultOf(await second).target).toBe("preview");
  expect([prompts.length, mutations().length]).toEqual([2, 1]);
});

test("in 2026-07-28, calls that run together ask once, and a dropped question blocks nothing", async () => {
  const { env, mutations } = await startVercel();
  const { send, reply, ask } = runRaw(["--max-risk", "write"], env);
  const deploy = (id, more = {}) => toolCall(id, DEPLOY, PREVIEW, { _meta: ENVELOPE, ...more });
  send(deploy(1), deploy(2), deploy(3));
  const results = (await Promise.all([1, 2, 3].map(reply))).map(({ result }) => result);
  const [asking, ...others] = results.toSorted((a, b) => Number(!a.requestState) - Number(!b.requestState));
  expect(asking.resultType).toBe("input_required");
  for (const result of others) {
    expect(errorOf(result)).toMatchObject({
      code: "vercel_approval_required",
      message: expect.stringContaining("Another call is asking"),
    });
  }

  const later = (await ask(deploy(4))).result;
  const answer = async (id, { requestState }, approval) =>
    errorOf((await ask(deploy(id, { requestState, inputResponses: { approval } }))).result).code;
  expect(await answer(5, later, { action: "decline" })).toBe("vercel_not_allowed");
  expect(await answer(6, asking, APPROVE)).toBe("vercel_plan_not_active");
  expect(mutations()).toEqual([]);
});

test.for(catalog.filter(({ risk }) => risk !== "read"))(
  "a plan for $name without production is refused at once, unless such a call can run",
  async ({ name }) => {
    const allow = { maxRisk: "destructive" };
    const { call, calls, prompts } = await embed({ allow }, { answer: APPROVE });
    const newProjects = name === "vercel_create_project" ? [calls[name].name] : null;
    const proposed = await call("propose_plan", withTask({ tools: [name], newProjects }));
    if (!proposed.isError) {
      resultOf(await call(name, { ...calls[name], planId: resultOf(proposed).id }));
      return;
    }
    expect([errorOf(proposed).fields, prompts]).toEqual([["tasks.0.production"], []]);
    await call(name, calls[name]);
    expect(prompts).toEqual([expect.stringContaining("CAN CHANGE PRODUCTION")]);
  },
);

test("scopes without production bring no tool that always needs it", async () => {
  const { ok, fails } = await embed(WRITE, { answer: APPROVE });
  const task = { tools: null, scopes: ["read-write:project"] };
  expect((await fails("propose_plan", withTask(task))).fields).toEqual(["tasks.0.production"]);
  const toolsOf = async (more) => (await ok("propose_plan", withTask({ ...task, ...more }))).tasks[0].tools;
  expect(await toolsOf({ newProjects: ["shop"] })).not.toContain("vercel_update_project");
  expect(await toolsOf({ production: true })).toContain("vercel_update_project");
});

test("a host whose prompt fails counts as one that cannot ask", async () => {
  const { fails } = await embed(WRITE, { answer: () => Promise.reject(new Error("No window")) });
  expect(await fails(DEPLOY, PREVIEW)).toMatchObject({
    code: "vercel_approval_required",
    outcome: "not_sent",
  });
});

test("an acceptance that was not asked for, is made up, is for another plan or is replayed grants nothing", async () => {
  const { env, mutations } = await startVercel();
  const { ask } = runRaw(["--max-risk", "write"], env);
  let id = 0;
  const deploy = async (args, more = {}) =>
    (await ask(toolCall(id++, DEPLOY, args, { _meta: ENVELOPE, ...more }))).result;
  const accept = (args, requestState) =>
    deploy(args, { inputResponses: { approval: APPROVE }, requestState });
  const refused = async (result) => expect(errorOf(await result).code).toBe("vercel_not_allowed");

  expect((await accept(PREVIEW, undefined)).resultType).toBe("input_required");
  await refused(accept(PREVIEW, "made-up"));
  const production = { ...PREVIEW, target: "production" };
  await deploy(production);
  await refused(accept(production, (await deploy(PREVIEW)).requestState));
  expect(mutations()).toEqual([]);

  const { requestState } = await deploy(PREVIEW);
  const reordered = { files: FILES, projectId: "web" };
  expect(resultOf(await accept(reordered, requestState)).target).toBe("preview");
  await refused(accept(PREVIEW, requestState));
  expect(mutations()).toHaveLength(1);
});

test("without asking, only a write that leaves production alone goes ahead", async () => {
  const { env, mutations, production } = await startVercel();
  const host = { answer: { action: "decline" } };
  const { ok, fails, prompts } = await runHost(["--max-risk", "destructive", "--no-ask"], env, host);

  const { id } = await ok(DEPLOY, PREVIEW);
  expect(prompts).toEqual([]);
  await fails(DEPLOY, { projectId: "web", deploymentId: production.id, target: "production" });
  await fails("vercel_delete_deployment", { projectId: "web", deploymentId: id });
  expect(prompts).toEqual([expect.stringContaining("PRODUCTION"), expect.stringContaining("DESTRUCTIVE")]);
  expect(mutations()).toHaveLength(1);
});

test("nobody is asked to approve what the flags forbid", async () => {
  const { env, fake, mutations } = await startVercel();
  for (const name of ["docs", "shop"]) fake.addDeployment({ projectId: fake.addProject({ name }).id });
  const flags = "--max-risk write --project web --project docs --no-production".split(" ");
  const { ok, fails, prompts } = await runHost(flags, env, { answer: APPROVE });

  const { projects } = await ok("vercel_list_projects");
  expect(projects.map(({ name }) => name).sort()).toEqual(["docs", "web"]);
  for (const change of [{ target: "production" }, { projectId: "shop" }])
    expect((await fails(DEPLOY, { ...PREVIEW, ...change })).code).toBe("vercel_policy_denied");
  expect((await fails("propose_plan", withTask({ projects: ["shop"] }))).code).toBe("vercel_policy_denied");
  const external = [{ provider: "github", action: "merge", resource: "web" }];
  for (const task of [{ production: true }, { tools: [DEPLOY, "vercel_delete_project"] }, { external }])
    expect((await fails("propose_plan", withTask(task))).fields).toEqual([`tasks.0.${Object.keys(task)}`]);
  expect(prompts).toEqual([]);
  expect(mutations()).toEqual([]);
});

test("a plan by scopes grants only the tools that the server offers", async () => {
  const { ok } = await embed({ allow: { maxRisk: "write", tools: [DEPLOY] } }, { answer: APPROVE });
  const plan = await ok("propose_plan", withTask({ tools: null, scopes: ["read-write:deployment"] }));
  expect(plan.tasks[0].tools).toEqual([DEPLOY]);
});

test("a server that does not ask cannot loosen another on the same store", async () => {
  const shared = { ...WRITE, store: join(tempFolder(), "guard.db"), secret: "s".repeat(32) };
  const strict = await embed(shared);
  await strict.fails(DEPLOY, PREVIEW);
  await (await embed({ ...shared, ask: false }, {}, strict)).ok(DEPLOY, PREVIEW);

  expect((await strict.fails(DEPLOY, PREVIEW)).code).toBe("vercel_approval_required");
  expect(strict.mutations()).toHaveLength(1);
});

test.for([
  ["postgres://dana:p@ss:w0rd@db.example.com:5432/guard", "postgres://dana@db.example.com:5432/guard"],
  ["postgres://dana:w0rd@/guard?host=/run/postgresql", '"$VERCEL_GUARD_STORE"'],
  ["postgres://db.example.com:5432/guard", "postgres://db.example.com:5432/guard"],
  [
    "postgres://db.example.com/g?password=w0rd&sslmode=require",
    "'postgres://db.example.com/g?sslmode=require'",
  ],
  ["postgres://db.example.com:5432/g?password=w@rd", "postgres://db.example.com:5432/g"],
])("the command for %s holds no password", ([store, shown]) => {
  expect(approveCommand("plan_1", store)).toBe(`vercel-guard plans approve plan_1 --store ${shown}`);
});
