import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { ASK, deploy, setUp, startGateway } from "../gateway/setup.ts";
import { eventually } from "../mcp/host.ts";
import { checkedFake } from "../support/contract.ts";
import { sqlite } from "../support/stores.ts";
import { ask, listen, serve, setNode, startService } from "./setup.ts";

const DEPLOY = { call: { tool: "vercel_create_deployment", arguments: deploy } };
const UPDATE = { call: { tool: "vercel_update_project", arguments: setNode } };
const RUN = { approver: "dana", run: true };

test("instances that start take up a run that another has left, and make each step once", async () => {
  const location = await sqlite.location();
  const { fake, gateway, admin, propose, mutations } = await setUp(ASK, {
    location,
    fake: checkedFake({ buildPace: "hold" }),
  });
  const { id } = await propose(DEPLOY, UPDATE);
  await admin.approvePlan(id, { ...RUN, wait: false });
  await eventually(async () => expect((await admin.getPlanSummary(id)).tasks[0].outcome).toBe("building"));
  await gateway.close();

  fake.setDeploymentState(fake.deployments.at(-1).id, "READY");
  const start = async () => serve(await startGateway(fake, { location }));
  const [first] = await Promise.all([start(), start()]);
  await eventually(async () => expect((await first.admin.getPlanSummary(id)).status).toBe("completed"));
  expect(mutations()).toHaveLength(2);
});

test("an instance that is up takes over a run that another leaves later", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const location = await sqlite.location();
  const { fake, gateway, admin, propose, mutations } = await setUp(ASK, {
    location,
    fake: checkedFake({ buildPace: "hold" }),
  });
  const other = await serve(await startGateway(fake, { location }));
  const { id } = await propose(DEPLOY, UPDATE);
  await admin.approvePlan(id, { ...RUN, wait: false });
  await eventually(async () => expect((await admin.getPlanSummary(id)).tasks[0].outcome).toBe("building"));
  await gateway.close();

  fake.setDeploymentState(fake.deployments.at(-1).id, "READY");
  await vi.advanceTimersByTimeAsync(15_000);
  await eventually(async () => expect((await other.admin.getPlanSummary(id)).status).toBe("completed"));
  expect(mutations()).toHaveLength(2);
});

test("over MCP, an agent waits for the run, reads each outcome, and gets the stored result", async () => {
  const { agent, admin, mutations } = await startService();
  const host = await agent();
  const { planId } = await host.fails("vercel_update_project", setNode);
  const waiting = host.ok("get_plan", { planId, waitSeconds: 20 });
  await admin.approvePlan(planId, { ...RUN, wait: false });
  expect(await waiting).toMatchObject({ status: "completed", run: true, tasks: [{ outcome: "applied" }] });
  expect(await host.ok("vercel_update_project", { ...setNode, planId })).toMatchObject({
    nodeVersion: "22.x",
  });
  expect(mutations()).toHaveLength(1);
});

const failedBuild = async ({ fake, approved }) => {
  fake.setNextBuild({ readyState: "ERROR", reason: "Vercel's own words" });
  await (await approved(DEPLOY)).createDeployment(deploy);
};

test.each([
  [
    "is run",
    async ({ admin, propose }) => admin.approvePlan((await propose(DEPLOY, UPDATE)).id, RUN),
    { status: "completed", outcomes: ["applied", "applied"] },
  ],
  [
    "is declined",
    async ({ admin, session }) => admin.stopPlan(await ask(session)),
    { status: "stopped", declined: true },
  ],
  ["ends in its agent's failed build", failedBuild, { status: "failed", outcomes: ["failed"] }],
])("the receiver hears once how a plan ended that %s", async (_, act, ending) => {
  const receiver = await listen();
  const posts = [];
  receiver.handle(async (request, response) => {
    posts.push(await json(request));
    response.end();
  });
  const world = await startService(
    ASK,
    { notifyUrl: receiver.url },
    { fake: checkedFake({ buildPace: "instant" }) },
  );
  await world.session.completePlan((await world.propose({ scopes: ["read:project"] })).id);
  await act(world);
  const endings = () => posts.filter(({ event }) => event === "plan.ended");
  await eventually(() => expect(endings()).not.toEqual([]));
  await world.service.close();
  expect(endings()).toMatchObject([ending]);
  expect(JSON.stringify(posts)).not.toContain("own words");
});

test.each([
  ["on its way", { outcome: null }, 1000],
  ["building", { outcome: "building" }, 0],
])("the receiver is told of a stopped plan's step that is still %s", async (words, task, delayMs) => {
  const receiver = await listen();
  const posts = [];
  receiver.handle(async (request, response) => {
    posts.push(await json(request));
    response.end();
  });
  const fake = checkedFake({ buildPace: "hold" });
  const { admin, propose } = await startService(ASK, { notifyUrl: receiver.url }, { fake });
  const { id } = await propose(DEPLOY, UPDATE);
  fake.injectFault({ operation: "createDeployment", delayMs });
  await admin.approvePlan(id, { ...RUN, wait: false });
  await eventually(async () =>
    expect((await admin.getPlanSummary(id)).tasks[0]).toMatchObject({ calls: 1, ...task }),
  );
  await admin.stopPlan(id);
  await eventually(() => expect(posts.at(-1).text).toContain(`Step 1 is still ${words}`));
});
