import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkedFake } from "../support/contract.ts";
import { ALLOW, ASK, deploy, outsider, refused, setUp, variable } from "./setup.ts";

const exact = (args, tool = "vercel_create_deployment") => ({ call: { tool, arguments: args } });
const ask = async (call) => (await refused(call, "approval_required")).planId;
const planCount = async (admin) => (await admin.listPlans()).plans.length;

/** The two ways to a plan for one call. Each gives the plan's id. */
const WAYS = [
  ["asked for", ({ session }, args) => ask(session.createDeployment(args))],
  ["proposed", async ({ propose }, args) => (await propose(exact(args))).id],
];

describe.each(WAYS)("a call that was %s", (_way, open) => {
  test.for(["name, name", "name, id", "id, name"])("finds its plan by its project's %s", async (spelt) => {
    const world = await setUp();
    const { admin, session, approve, web, mutations } = world;
    const [first, again] = spelt.split(", ").map((field) => ({ ...deploy, projectId: web[field] }));
    const planId = await open(world, first);
    expect(await ask(session.createDeployment(again))).toBe(planId);

    await approve(planId);
    await session.createDeployment(again);
    expect(mutations()).toHaveLength(1);
    expect(await planCount(admin)).toBe(1);
    expect((await admin.audit({ event: "call.settled" })).entries).toMatchObject([
      { planId, approver: "dana" },
    ]);
    // The approval is spent.
    expect(await ask(session.createDeployment(again))).not.toBe(planId);
  });

  test("runs and replays under its plan with the project's id for its name", async () => {
    const world = await setUp();
    const held = world.session.withPlan((await world.approve(await open(world, deploy))).id);
    const made = await held.createDeployment({ ...deploy, projectId: world.web.id }, { idempotencyKey: "k" });
    expect(await held.createDeployment(deploy, { idempotencyKey: "k" })).toEqual(made);
    expect(world.mutations()).toHaveLength(1);
  });

  test("lends its approval to no other call, actor, user or project of the same name", async () => {
    const world = await setUp();
    const { admin, session, who, fake, mutations } = world;
    const { id } = await world.approve(await open(world, deploy));
    await world.setPolicy(ASK, "agent-2");
    const others = [
      await ask(session.createDeployment({ ...deploy, projectId: "api" })),
      await ask(session.createDeployment({ ...deploy, files: [{ file: "index.html", content: "Other" }] })),
      await ask(admin.session({ ...who, actor: "agent-2" }).createDeployment(deploy)),
      await ask(admin.session({ ...who, userId: "sam" }).createDeployment(deploy)),
    ];
    expect(mutations()).toEqual([]);
    await outsider(fake).deleteProject({ projectId: "web" });
    fake.addProject({ name: "web" });
    fake.addDeployment({ projectId: "web" });
    others.push(await ask(session.createDeployment(deploy)));
    expect(others).not.toContain(id);
  });

  test("and declined gets the reason, until it is proposed again or ten minutes have passed", async () => {
    const world = await setUp();
    const { admin, session, web } = world;
    const planId = await open(world, deploy);
    await admin.stopPlan(planId, { by: "dana", reason: "Not during the launch" });
    for (const projectId of ["web", web.id]) {
      const error = await refused(session.createDeployment({ ...deploy, projectId }), "plan_not_active");
      expect(error).toMatchObject({ planId, message: expect.stringContaining("Not during the launch") });
    }
    expect(await planCount(admin)).toBe(1);

    const second = await world.propose(exact(deploy));
    expect(await ask(session.createDeployment(deploy))).toBe(second.id);
    await admin.stopPlan(second.id);
    await refused(session.createDeployment(deploy), "plan_not_active");
    vi.setSystemTime(Date.now() + 600_000);
    onTestFinished(() => void vi.useRealTimers());
    await ask(session.createDeployment(deploy));
  });
});

test("the steps of a plan find it, though a later plan for one of them waits", async () => {
  const { admin, session, approved, propose } = await setUp();
  const setVariable = exact(variable, "vercel_upsert_environment_variable");
  const { id } = await approved(setVariable, exact(deploy));
  await propose(exact(deploy));
  await session.upsertEnvironmentVariable(variable);
  await session.createDeployment(deploy);
  expect((await admin.getPlan(id)).status).toBe("completed");
});

test("a step that needs no approval still counts as its plan's, so that it is not made twice", async () => {
  const { admin, session, approved } = await setUp(ALLOW);
  const { id } = await approved(exact(deploy));
  await session.createDeployment(deploy);
  expect((await admin.getPlan(id)).status).toBe("completed");
});

test("a call that can only ask gets by on a token that reads", async () => {
  const fake = checkedFake();
  const resolveToken = vi.fn(() => fake.token);
  const { session, approve } = await setUp(ASK, { fake, resolveToken, connection: { tokenRef: "vault" } });
  const { planId } = await refused(session.createDeployment(deploy), "approval_required");
  expect(resolveToken.mock.lastCall).toMatchObject([{ scopes: ["read:deployment"], planId: undefined }]);
  await approve(planId);
  await session.withPlan(planId).createDeployment(deploy);
  expect(resolveToken.mock.lastCall).toMatchObject([{ scopes: ["read-write:deployment"], planId }]);
});

describe("a step that the gateway carried out", () => {
  const RUN = { approver: "dana", run: true };
  const instant = () => ({ fake: checkedFake({ buildPace: "instant" }) });

  test("gives its result to a repeat without the plan, whose key then keeps it", async () => {
    const { admin, session, fake, web, mutations } = await setUp(ASK, instant());
    const key = { idempotencyKey: "k" };
    await admin.approvePlan(await ask(session.createDeployment(deploy, key)), RUN);
    const byId = { ...deploy, projectId: web.id };
    expect((await session.createDeployment(byId, key)).id).toBe(fake.deployments.at(-1).id);
    expect((await session.createDeployment(byId, key)).id).toBe(fake.deployments.at(-1).id);
    expect([mutations().length, await planCount(admin)]).toEqual([1, 1]);
    await ask(session.createDeployment(deploy));
  });

  test("does so though its project is gone", async () => {
    const { admin, session, api } = await setUp();
    await admin.approvePlan(await ask(session.deleteProject({ projectId: "api" })), RUN);
    expect(await session.deleteProject({ projectId: "api" })).toEqual({ deleted: true, projectId: api.id });
  });

  test("is made once if the agent repeats it without the plan at the same moment", async () => {
    const { admin, session, fake, mutations } = await setUp(ASK, instant());
    await admin.approvePlan(await ask(session.createDeployment(deploy)), { ...RUN, wait: false });
    expect((await session.createDeployment(deploy)).id).toBe(fake.deployments.at(-1).id);
    expect([mutations().length, await planCount(admin)]).toEqual([1, 1]);
  });

  test("is no answer once a later plan has set another value", async () => {
    const { admin, session } = await setUp();
    for (const secretValue of ["first-value", "second-value", "first-value"])
      await admin.approvePlan(
        await ask(session.upsertEnvironmentVariable({ ...variable, secretValue })),
        RUN,
      );
    expect(await planCount(admin)).toBe(3);
  });
});
