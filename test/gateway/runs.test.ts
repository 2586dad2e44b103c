import { describe, expect, onTestFinished, test, vi } from "vitest";
import { catalog } from "../../src/index.ts";
import { checkedFake } from "../support/contract.ts";
import { quickWorld } from "../support/world.ts";
import { fastForward } from "../workflows/set-up.ts";
import {
  DEPLOY,
  eventsOf,
  held,
  instant,
  outcomesOf,
  RUN,
  START,
  sealedCalls,
  sent,
  setKey,
  step,
  until,
} from "./run-setup.ts";
import { ASK, DEPLOY_TASK, deploy, outsider, refused, setUp, startGateway, variable } from "./setup.ts";

const BUILDING = { tasks: [{ outcome: "building" }, { outcome: null }] };

describe("approve and run", () => {
  test("makes the calls in order, as the actor and for its user, and erases their arguments", async () => {
    const { admin, who, mutations, store, fake } = await setUp(ASK, instant());
    const session = admin.session({ ...who, userId: "sam" });
    const tasks = [setKey("A"), DEPLOY, setKey("B")].map((it) => ({ description: "A step", ...it }));
    const { id, canRun } = await session.proposePlan({ intent: "Ship", tasks });
    expect(canRun).toBe(true);
    expect(await sealedCalls(store)).toHaveLength(3);
    expect(JSON.stringify(await sealedCalls(store))).not.toContain(variable.secretValue);

    const plan = await admin.approvePlan(id, RUN);
    expect(plan).toMatchObject({ status: "completed", run: true });
    expect(outcomesOf(plan)).toEqual(["applied", "applied", "applied"]);
    const made = fake.deployments.at(-1);
    expect(plan.tasks[1].outcomeDetail).toMatchObject({ deploymentId: made.id, url: `https://${made.url}` });
    expect(sent(mutations)).toEqual(["createProjectEnv", "createDeployment", "createProjectEnv"]);
    expect(mutations()[2].body).toMatchObject({ key: "B", value: variable.secretValue });
    const { entries } = await admin.audit({ event: "call.claimed" });
    expect(entries).toMatchObject(Array(3).fill({ actor: "agent-1", userId: "sam", approver: "dana" }));
    expect(await sealedCalls(store)).toEqual([]);
  });

  const changes = catalog.filter(({ risk }) => risk !== "read").map(({ name }) => name);
  test.each(changes)("can make a call of %s from what was stored", async (tool) => {
    const { fake, calls, mutations } = quickWorld();
    const { admin } = await startGateway(fake);
    const { id: connectionId } = await admin.addConnection({ token: fake.token, teamId: fake.teamId });
    await admin.setPolicy(connectionId, { actor: "agent-1", ...ASK });
    const session = admin.session({ connectionId, actor: "agent-1" });
    const { planId } = await refused(session.invoke(tool, calls[tool]), "approval_required");
    if (tool === "vercel_create_deployment") fake.setBuildPace("instant");
    expect(await admin.approvePlan(planId, RUN)).toMatchObject({ status: "completed" });
    await session.withPlan(planId).invoke(tool, calls[tool]);
    expect(mutations()).toHaveLength(1);
  });

  test("the agent's repeat gets the stored result, with or without a key, as often as it asks", async () => {
    const { admin, session, propose, mutations, fake } = await setUp(ASK, instant());
    const { id } = await propose(setKey("A"), DEPLOY);
    await admin.approvePlan(id, RUN);
    for (const options of [{}, { idempotencyKey: "mine" }, {}]) {
      const again = await session.withPlan(id).createDeployment(deploy, options);
      expect(again.id).toBe(fake.deployments.at(-1).id);
    }
    expect(mutations()).toHaveLength(2);
  });

  test("two steps with the same arguments are two calls", async () => {
    const { admin, propose, mutations } = await setUp(ASK, instant());
    await admin.approvePlan((await propose(DEPLOY, DEPLOY)).id, RUN);
    expect(mutations()).toHaveLength(2);
  });

  test("a step is not made stale by those before it", async () => {
    const { admin, propose, fake } = await setUp();
    const { id: environmentVariableId } = fake.addVariable({
      projectId: "web",
      key: "A",
      target: ["preview"],
    });
    const setTo = (secretValue) =>
      step("upsert_environment_variable", { ...variable, key: "A", secretValue });
    const removal = step("delete_environment_variable", { projectId: "web", environmentVariableId });
    const { id } = await propose(setTo("first-value"), setTo("second-value"), removal);
    expect(outcomesOf(await admin.approvePlan(id, RUN))).toEqual(["applied", "applied", "applied"]);
    expect(fake.variables).toEqual([]);
  });

  test("a step after a deployment waits for its build, even if the agent calls it", () =>
    fastForward(async () => {
      const { admin, session, propose, mutations, fake } = await setUp(ASK, { ...held(), timeoutMs: 2000 });
      const { id } = await propose(DEPLOY, setKey("A"));
      await admin.approvePlan(id, START);
      const building = await until(admin, id, BUILDING);
      await refused(session.withPlan(id).upsertEnvironmentVariable({ ...variable, key: "A" }), "conflict");
      await refused(session.completePlan(id), "conflict");
      expect(mutations()).toHaveLength(1);

      fake.setDeploymentState(building.tasks[0].outcomeDetail.deploymentId, "READY");
      expect(await session.waitForPlan(id)).toMatchObject({ status: "completed" });
      expect(mutations()).toHaveLength(2);
    }));

  test("a failed build is its step's outcome, and ends the run", async () => {
    const { admin, propose, mutations, fake } = await setUp(ASK, instant());
    const { id } = await propose(DEPLOY, setKey("A"));
    fake.setNextBuild({ readyState: "ERROR", reason: "Command exited with 1" });
    await refused(admin.approvePlan(id, RUN), "deployment_failed", "applied");
    const plan = await admin.getPlan(id);
    expect([plan.status, ...outcomesOf(plan)]).toEqual(["failed", "failed", null]);
    expect(plan.tasks[0].outcomeDetail.reason).toContain("Command exited with 1");
    expect(mutations()).toHaveLength(1);
  });

  test.each([
    ["a refusal", { status: 403 }, "rejected", "applied"],
    ["a 500", { status: 500 }, "unknown", "unknown"],
  ])("%s ends the run, and the call is not sent again", async (_, fault, outcome, ofPlan) => {
    const { admin, propose, mutations, fake, store } = await setUp(ASK, instant());
    const { id } = await propose(setKey("A"), DEPLOY, setKey("B"));
    fake.injectFault({ operation: "createDeployment", ...fault });
    await fastForward(() => refused(admin.approvePlan(id, RUN), "plan_not_active", ofPlan));
    const plan = await admin.getPlan(id);
    expect([plan.status, ...outcomesOf(plan)]).toEqual(["failed", "applied", outcome, null]);
    expect(mutations()).toHaveLength(2);
    expect(await sealedCalls(store)).toEqual([]);
  });

  test("a lost answer is looked for, and the run goes on if the change is there", async () => {
    const { admin, propose, mutations, fake } = await setUp(ASK, instant());
    const { id } = await propose(DEPLOY, setKey("A"));
    fake.injectFault({ operation: "createDeployment", when: "after", drop: true });
    expect(outcomesOf(await admin.approvePlan(id, RUN))).toEqual(["applied", "applied"]);
    expect(mutations()).toHaveLength(2);
  });

  test("a passing refusal is waited out", async () => {
    const { admin, propose, fake } = await setUp();
    const { id } = await propose(step("create_project", { name: "docs" }));
    fake.injectFault({ operation: "createProject", status: 429, headers: { "retry-after": "0" } });
    expect(outcomesOf(await admin.approvePlan(id, RUN))).toEqual(["applied"]);
    expect(fake.projects.filter(({ name }) => name === "docs")).toHaveLength(1);
  });

  test.each([
    [
      "has gone stale",
      "vercel_plan_stale",
      ({ fake }) => outsider(fake).upsertEnvironmentVariable({ ...variable, key: "A" }),
    ],
    ["the policy now denies", "vercel_policy_denied", ({ setPolicy }) => setPolicy({ read: "allow" })],
  ])("a step that %s is not sent", async (_, code, change) => {
    const world = await setUp();
    const { id } = await world.propose(setKey("A"), setKey("B"));
    await change(world);
    world.fake.clearRequests();
    await refused(world.admin.approvePlan(id, RUN), "plan_not_active");
    expect(await world.admin.getPlan(id)).toMatchObject({
      status: "failed",
      tasks: [{ outcome: "not_sent", outcomeDetail: { code } }, { outcome: null }],
    });
    expect(world.mutations()).toEqual([]);
  });

  test("Stop ends the run, and the build that had begun still gets its outcome", () =>
    fastForward(async () => {
      const { admin, propose, mutations, fake } = await setUp(ASK, held());
      const { id } = await propose(DEPLOY, setKey("A"));
      const running = refused(admin.approvePlan(id, RUN), "plan_not_active", "applied");
      const building = await until(admin, id, BUILDING);
      expect(await admin.stopPlan(id, { by: "lee" })).toMatchObject({ status: "stopped", declined: false });
      await running;
      fake.setDeploymentState(building.tasks[0].outcomeDetail.deploymentId, "READY");
      await until(admin, id, { status: "stopped", tasks: [{ outcome: "applied" }, { outcome: null }] });
      expect(mutations()).toHaveLength(1);
    }));

  test.each([
    [
      "a Blob",
      step("create_deployment", { ...deploy, files: [{ file: "a.txt", content: new Blob(["a"]) }] }),
    ],
    ["limits for a call", DEPLOY_TASK],
    ["a read", step("get_project", { projectId: "web" })],
  ])("a plan with %s is not approved to run", async (_, task) => {
    const { admin, propose, store } = await setUp();
    const { id, canRun } = await propose(setKey("A"), task);
    expect(canRun).toBe(false);
    await refused(admin.approvePlan(id, RUN), "plan_invalid");
    expect((await admin.getPlan(id)).status).toBe("awaiting_approval");
    expect(await sealedCalls(store)).toHaveLength(task.call?.tool === "vercel_get_project" ? 2 : 1);
  });

  test("a gateway that has no token approves nothing to run", async () => {
    let isOpen = true;
    const fake = checkedFake();
    const resolveToken = () => (isOpen ? fake.token : "");
    const { admin, propose } = await setUp(ASK, { fake, connection: { tokenRef: "vault" }, resolveToken });
    const { id } = await propose(setKey("A"));
    isOpen = false;
    await refused(admin.approvePlan(id, RUN), "config_invalid");
    expect((await admin.getPlan(id)).status).toBe("awaiting_approval");
  });
});

describe("a plan that its agent carries out", () => {
  test("fails when an exact call is refused, and grants nothing more", async () => {
    const { approved, admin, fake } = await setUp();
    const plan = await approved(setKey("A"), setKey("B"));
    fake.injectFault({ operation: "createProjectEnv", status: 403 });
    const { code } = await plan.upsertEnvironmentVariable({ ...variable, key: "A" }).catch((error) => error);
    expect(await plan.getPlan(plan.id)).toMatchObject({
      status: "failed",
      tasks: [{ outcome: "rejected", outcomeDetail: { code } }, { outcome: null }],
    });
    await refused(plan.upsertEnvironmentVariable({ ...variable, key: "B" }), "plan_not_active");
    expect(await eventsOf(admin, plan.id)).toContain("plan.failed");
  });

  test("goes on after a refusal in a task with limits", async () => {
    const { approved, fake } = await setUp();
    const plan = await approved(DEPLOY_TASK);
    fake.injectFault({ operation: "createDeployment", status: 403 });
    await expect(plan.createDeployment(deploy)).rejects.toMatchObject({ outcome: "rejected" });
    expect(await plan.getPlan(plan.id)).toMatchObject({ status: "active", tasks: [{ outcome: "rejected" }] });
  });

  test("is not completed by a lost answer, until a person has settled it", async () => {
    const { approved, admin, fake } = await setUp();
    const plan = await approved(setKey("A"));
    fake.injectFault({ operation: "createProjectEnv", drop: true });
    await expect(plan.upsertEnvironmentVariable({ ...variable, key: "A" })).rejects.toMatchObject({
      outcome: "unknown",
    });
    expect(await admin.getPlan(plan.id)).toMatchObject({ status: "active", tasks: [{ outcome: "unknown" }] });
    await admin.settleCall((await admin.listUnsettled()).calls[0].callId, { outcome: "applied", by: "lee" });
    const settled = await admin.getPlan(plan.id);
    expect(settled).toMatchObject({
      status: "completed",
      approvedBy: "dana",
      tasks: [{ outcome: "applied" }],
    });
    expect(settled.tasks[0].outcomeDetail).toEqual({ at: expect.any(Number), settledBy: "lee" });
  });

  test("shows its build's end when it is read, and tells why only to an agent that may read builds", async () => {
    const { approved, admin, fake, setPolicy } = await setUp(ASK, held());
    const plan = await approved(DEPLOY);
    const { id } = await plan.createDeployment(deploy);
    expect(outcomesOf(await admin.getPlan(plan.id))).toEqual(["building"]);
    fake.setDeploymentState(id, "ERROR", { reason: "No such script" });
    expect(await plan.getPlan(plan.id)).toMatchObject({
      status: "failed",
      tasks: [{ outcome: "failed", outcomeDetail: { reason: expect.stringContaining("No such script") } }],
    });
    await setPolicy({ write: "ask" });
    expect(JSON.stringify(await plan.getPlan(plan.id))).not.toContain("No such script");
  });

  test("says that a step has gone stale", async () => {
    const { approved, admin, fake } = await setUp();
    const plan = await approved(setKey("A"));
    await outsider(fake).upsertEnvironmentVariable({ ...variable, key: "A" });
    await refused(plan.upsertEnvironmentVariable({ ...variable, key: "A" }), "plan_stale");
    expect((await admin.getPlan(plan.id)).tasks).toMatchObject([
      { outcome: "not_sent", outcomeDetail: { code: "vercel_plan_stale" } },
    ]);
  });
});

describe("decisions and time", () => {
  test("the same approval twice is one, and a later decision hears who came first", async () => {
    const { admin, propose, approve } = await setUp();
    const { id } = await propose(setKey("A"));
    const [first, second] = await Promise.all([approve(id), approve(id)]);
    expect(second).toEqual(first);
    expect((await eventsOf(admin, id)).filter((event) => event === "plan.approved")).toHaveLength(1);
    expect((await refused(admin.approvePlan(id, { approver: "lee" }), "plan_not_active")).message).toContain(
      "dana",
    );
    await refused(admin.approvePlan(id, RUN), "plan_not_active");

    const other = await propose(setKey("B"));
    await admin.stopPlan(other.id, { by: "lee", reason: "No" });
    const declined = { status: "stopped", declined: true, endedBy: "lee", stopReason: "No" };
    expect(await admin.stopPlan(other.id, { by: "dana", reason: "Never" })).toMatchObject(declined);
    expect((await refused(approve(other.id), "plan_not_active")).message).toContain("lee");
  });

  const HOUR = 3_600_000;
  function useClock() {
    let aheadMs = 0;
    const now = Date.now.bind(Date);
    vi.spyOn(Date, "now").mockImplementation(() => now() + aheadMs);
    onTestFinished(() => void vi.restoreAllMocks());
    return (ms) => {
      aheadMs += ms;
    };
  }

  test("a plan waits up to a day and then lasts an hour, unless it states its expiry", async () => {
    const { propose, approve, session, admin } = await setUp();
    const pass = useClock();
    const [plan, late] = [await propose(setKey("A")), await propose(setKey("B"))];
    const tasks = [{ description: "A task", ...setKey("C") }];
    const stated = await session.proposePlan({ intent: "Test", tasks, expiresInMs: 30 * HOUR });
    expect(plan.expiresAt - plan.createdAt).toBe(24 * HOUR);
    pass(23 * HOUR);
    const { expiresAt, approvedAt } = await approve(plan.id);
    expect(expiresAt - approvedAt).toBeCloseTo(HOUR, -2);
    expect((await approve(stated.id)).expiresAt).toBe(stated.expiresAt);
    pass(HOUR + 1);
    await refused(approve(late.id), "plan_not_active");
    expect((await admin.getPlan(plan.id)).status).toBe("expired");
  });

  test.each([
    ["it is read", ({ admin }, id) => admin.getPlan(id)],
    ["plans are resumed", ({ gateway }) => gateway.resumePlans()],
    ["the store is pruned", ({ gateway }) => gateway.prune({ olderThanMs: 1000 * HOUR })],
    ["another is proposed", ({ propose }) => propose(DEPLOY_TASK)],
  ])("an expired plan loses its arguments, and gets one entry in its history, when %s", async (_, act) => {
    const world = await setUp();
    const pass = useClock();
    const { id } = await world.propose(setKey("A"));
    pass(25 * HOUR);
    await Promise.all([act(world, id), act(world, id)]);
    await vi.waitFor(async () => expect(await sealedCalls(world.store)).toEqual([]));
    expect(await eventsOf(world.admin, id)).toEqual(["plan.proposed", "plan.expired"]);
  });
});
