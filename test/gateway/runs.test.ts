import { describe, expect, onTestFinished, test, vi } from "vitest";
import { catalog } from "../../src/index.ts";
import { checkedFake } from "../support/contract.ts";
import { describeDatabases } from "../support/stores.ts";
import { quickWorld } from "../support/world.ts";
import {
  ASK,
  DEPLOY_TASK,
  deploy,
  outsider,
  refused,
  SECRET,
  setUp,
  startGateway,
  variable,
} from "./setup.ts";

const RUN = { approver: "dana", run: true };
const START = { ...RUN, wait: false };
const step = (tool, args) => ({ call: { tool: `vercel_${tool}`, arguments: args } });
const setKey = (key) => step("upsert_environment_variable", { ...variable, key });
const DEPLOY = step("create_deployment", deploy);

const instant = () => ({ fake: checkedFake({ buildPace: "instant" }) });
const held = () => ({ fake: checkedFake({ buildPace: "hold" }) });
const outcomesOf = ({ tasks }) => tasks.map(({ outcome }) => outcome);
const sent = (mutations) => mutations().map(({ operation }) => operation);
const eventsOf = async (admin, planId) =>
  (await admin.audit({ planId, limit: 100 })).entries.map(({ event }) => event).reverse();
const sealedCalls = (store) => store.list("acme", "plan_call", { limit: 100 });
const until = (admin, id, shape) =>
  vi.waitFor(
    async () => {
      const plan = await admin.getPlanSummary(id);
      expect(plan).toMatchObject(shape);
      return plan;
    },
    { timeout: 20_000 },
  );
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

  test("a step after a deployment waits for its build, even if the agent calls it", async () => {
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
  });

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
    await refused(admin.approvePlan(id, RUN), "plan_not_active", ofPlan);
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

  test("Stop ends the run, and the build that had begun still gets its outcome", async () => {
    const { admin, propose, mutations, fake } = await setUp(ASK, held());
    const { id } = await propose(DEPLOY, setKey("A"));
    const running = refused(admin.approvePlan(id, RUN), "plan_not_active", "applied");
    const building = await until(admin, id, BUILDING);
    expect(await admin.stopPlan(id, { by: "lee" })).toMatchObject({ status: "stopped", declined: false });
    await running;
    fake.setDeploymentState(building.tasks[0].outcomeDetail.deploymentId, "READY");
    await until(admin, id, { status: "stopped", tasks: [{ outcome: "applied" }, { outcome: null }] });
    expect(mutations()).toHaveLength(1);
  });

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

describeDatabases((kind) => {
  test("a run goes on after a restart under a new secret, in two processes at once", async () => {
    const location = await kind.location();
    const { admin, gateway, propose, mutations, fake } = await setUp(ASK, { ...held(), location });
    const { id } = await propose(DEPLOY, setKey("A"), setKey("B"));
    await admin.approvePlan(id, START);
    const building = await until(admin, id, { tasks: [{ outcome: "building" }, {}, {}] });
    await gateway.close();

    fake.setDeploymentState(building.tasks[0].outcomeDetail.deploymentId, "READY");
    const options = { location, secret: ["a newer secret that is long enough", SECRET] };
    const [first, second] = [await startGateway(fake, options), await startGateway(fake, options)];
    expect((await first.gateway.reseal()).resealed).toMatchObject({ calls: 3 });
    expect((await first.gateway.reseal()).resealed).toMatchObject({ calls: 0 });
    await Promise.all([first.gateway.resumePlans(), second.gateway.resumePlans()]);
    expect(await second.admin.getPlan(id)).toMatchObject({ status: "completed" });
    expect(sent(mutations)).toEqual(["createDeployment", "createProjectEnv", "createProjectEnv"]);
    expect(await first.gateway.resumePlans()).toEqual({ plans: 0 });
  });

  test.each([0, 5, 20, 60])("two runs and the agent, %i ms later, make each step once", async (lagMs) => {
    const location = await kind.location();
    const { admin, propose, mutations, fake, who } = await setUp(ASK, { ...instant(), location });
    const [second, third] = [await startGateway(fake, { location }), await startGateway(fake, { location })];
    const { id } = await propose(setKey("A"), DEPLOY, setKey("B"));
    fake.injectFault({ operation: "createDeployment", delayMs: 80 });
    await admin.approvePlan(id, START);
    const agent = third.admin.session(who).withPlan(id);
    const later = (call) => new Promise((wake) => setTimeout(wake, lagMs)).then(call);
    const [plan, a, made, again, b] = await Promise.all([
      second.admin.approvePlan(id, RUN),
      later(() => agent.upsertEnvironmentVariable({ ...variable, key: "A" })),
      later(() => agent.createDeployment(deploy, { idempotencyKey: "mine" })),
      later(() => agent.createDeployment(deploy)),
      later(() => agent.upsertEnvironmentVariable({ ...variable, key: "B" })),
    ]);
    expect(outcomesOf(plan)).toEqual(["applied", "applied", "applied"]);
    expect([a.key, made.id, again.id, b.key]).toEqual(["A", fake.deployments.at(-1).id, made.id, "B"]);
    expect(sent(mutations)).toEqual(["createProjectEnv", "createDeployment", "createProjectEnv"]);
    expect((await eventsOf(admin, id)).filter((event) => event === "plan.completed")).toHaveLength(1);
  });

  test("a call whose uploads outlast the time limit cannot be settled as not sent", async () => {
    const { admin, approved, fake } = await setUp(ASK, { location: await kind.location(), timeoutMs: 1000 });
    const args = { ...deploy, files: [{ file: "a.txt", content: new Blob(["a"]) }] };
    const plan = await approved(step("create_deployment", args));
    fake.injectFault({ operation: "uploadFile", status: 429, headers: { "retry-after": "3" } });
    const deploying = plan.createDeployment(args);
    await until(admin, plan.id, { tasks: [{ calls: 1 }] });
    await new Promise((wake) => setTimeout(wake, 1500));
    const [{ callId }] = (await admin.listUnsettled()).calls;
    await refused(admin.settleCall(callId, { outcome: "not_sent", by: "lee" }), "conflict");
    await deploying;
  });

  test("a second run with a shorter time limit waits for the first one's call", async () => {
    const location = await kind.location();
    const { admin, propose, fake } = await setUp(ASK, { location });
    const hasty = await startGateway(fake, { location, timeoutMs: 800 });
    const { id } = await propose(setKey("A"), setKey("B"));
    fake.injectFault({ operation: "createProjectEnv", delayMs: 3500 });
    await admin.approvePlan(id, START);
    await until(admin, id, { tasks: [{ calls: 1 }, {}] });
    await Promise.all([
      hasty.gateway.resumePlans(),
      until(admin, id, { tasks: [{ outcome: "applied" }, {}] }),
    ]);
    expect(await eventsOf(admin, id)).not.toContain("plan.failed");
    expect(outcomesOf(await until(admin, id, { status: "completed" }))).toEqual(["applied", "applied"]);
  });

  test("a second run's own error does not end a plan whose step is on its way", async () => {
    const location = await kind.location();
    const { admin, propose, fake, setPolicy } = await setUp(ASK, { location });
    const second = await startGateway(fake, { location });
    const { id } = await propose(setKey("A"));
    fake.injectFault({ operation: "createProjectEnv", delayMs: 600 });
    await admin.approvePlan(id, START);
    await until(admin, id, { tasks: [{ calls: 1 }] });
    await setPolicy({ read: "allow" });
    await second.gateway.resumePlans();
    expect(await admin.getPlan(id)).toMatchObject({ status: "completed" });
    expect(await eventsOf(admin, id)).not.toContain("plan.failed");
  });

  test.each(["stopped", "run", "left to its agent"])(
    "a step whose process dies is unknown in a plan that is %s",
    async (how) => {
      const options = { location: await kind.location(), timeoutMs: 1000 };
      const { admin, gateway, propose, approve, mutations, fake, store, who } = await setUp(ASK, options);
      const { id } = await propose(setKey("A"), setKey("B"));
      const commit = (...args) => (mutations().length > 0 ? Promise.resolve(true) : store.commit(...args));
      const dying = await startGateway(fake, {
        timeoutMs: 1000,
        store: { ...store, commit, close: async () => {} },
      });
      if (how === "left to its agent") {
        await approve(id);
        await dying.admin
          .session(who)
          .withPlan(id)
          .upsertEnvironmentVariable({ ...variable, key: "A" });
      } else await dying.admin.approvePlan(id, START);
      await vi.waitFor(() => expect(mutations()).toHaveLength(1));
      await dying.gateway.close();
      if (how === "stopped") await admin.stopPlan(id);

      await vi.waitFor(
        async () => {
          await gateway.resumePlans();
          expect(outcomesOf(await admin.getPlan(id))).toEqual(["unknown", null]);
        },
        { timeout: 20_000 },
      );
      await admin.settleCall((await admin.listUnsettled()).calls[0].callId, {
        outcome: "applied",
        by: "lee",
      });
      expect(outcomesOf(await admin.getPlan(id))).toEqual(["applied", null]);
      expect(mutations()).toHaveLength(1);
    },
  );

  test("a process that dies with a deployment on its way leaves it to be found, not made again", async () => {
    const location = await kind.location();
    const { propose, mutations, fake, store } = await setUp(ASK, { ...instant(), location });
    const { id } = await propose(DEPLOY, setKey("A"));
    // From the moment at which its change leaves, nothing of this process reaches the store.
    const commit = (...args) => (mutations().length > 0 ? Promise.resolve(true) : store.commit(...args));
    const dying = await startGateway(fake, {
      timeoutMs: 2000,
      store: { ...store, commit, close: async () => {} },
    });
    await dying.admin.approvePlan(id, START);
    await vi.waitFor(() => expect(mutations()).toHaveLength(1));
    await dying.gateway.close();

    const { gateway, admin } = await startGateway(fake, { location, timeoutMs: 2000 });
    await gateway.resumePlans();
    expect(outcomesOf(await admin.getPlan(id))).toEqual(["applied", "applied"]);
    expect(sent(mutations)).toEqual(["createDeployment", "createProjectEnv"]);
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
