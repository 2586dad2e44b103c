// Several gateways that share a database carry out one plan.
import { expect, test, vi } from "vitest";
import { describeDatabases } from "../support/stores.ts";
import {
  DEPLOY,
  eventsOf,
  held,
  instant,
  outcomesOf,
  RUN,
  START,
  sent,
  setKey,
  step,
  until,
} from "./run-setup.ts";
import { ASK, deploy, refused, SECRET, setUp, startGateway, variable } from "./setup.ts";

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
