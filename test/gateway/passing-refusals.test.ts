import { describe, expect, test } from "vitest";
import { checkedFake } from "../support/contract.ts";
import { describeDatabases } from "../support/stores.ts";
import { ALLOW, deploy, outsider, refused, setUp, startGateway, variable } from "./setup.ts";

const key = { idempotencyKey: "k" };
const BUSY = { method: "POST", status: 400, body: { error: { code: "envs_ongoing_update" } } };
const LIMITED = { method: "POST", status: 429, headers: { "retry-after": "30" } };
const SET = { tool: "vercel_upsert_environment_variable", arguments: variable };

describe.each([
  ["a 429", LIMITED, "rate_limited"],
  ["a project that stays busy", BUSY, "conflict"],
])("after %s", (_name, fault, code) => {
  async function refusedOnce(fake, call) {
    fake.injectFault({ ...fault, times: 1000 });
    const error = await call().catch((thrown) => thrown);
    fake.clearFaults();
    // A machine under load may run out of time between two tries.
    expect([`vercel_${code} rejected`, "vercel_deadline_exceeded not_sent"]).toContain(
      `${error.code} ${error.outcome}`,
    );
  }

  test("the key is free", async () => {
    const { fake, session, admin } = await setUp(ALLOW, { timeoutMs: 2000 });
    const set = () => session.upsertEnvironmentVariable(variable, key);
    await refusedOnce(fake, set);
    expect((await admin.listUnsettled()).calls).toEqual([]);
    expect(await set()).toEqual(await set());
    expect(fake.variables).toHaveLength(1);
  });

  test.for([{ call: SET }, { tools: [SET.tool], projects: ["web"], maxCalls: 1 }])(
    "the task %# still has its call",
    async (task) => {
      const { fake, approved } = await setUp(undefined, { timeoutMs: 2000 });
      const held = await approved(task);
      await refusedOnce(fake, () => held.upsertEnvironmentVariable(variable));
      expect(await held.getPlan(held.id)).toMatchObject({
        status: "active",
        tasks: [{ status: "pending", calls: 0 }],
      });
      await held.upsertEnvironmentVariable(variable);
      expect(fake.variables).toHaveLength(1);
    },
  );
});

test("a 429 is not sent again by itself, and the plan that was asked for stays approved", async () => {
  const { fake, session, approve, mutations, admin } = await setUp();
  await approve((await refused(session.createDeployment(deploy), "approval_required")).planId);
  fake.injectFault(LIMITED);
  const error = await refused(session.createDeployment(deploy), "rate_limited", "rejected");
  expect([error.retryAfterMs, mutations().length]).toEqual([30_000, 1]);
  await session.createDeployment(deploy);
  expect((await admin.listPlans()).plans).toMatchObject([{ status: "completed" }]);
});

/** Twenty agents, spread over the gateways, each set a variable at once. */
async function setTwenty({ connectionId, setPolicy }, admins, argumentsOf) {
  const actors = Array.from({ length: 20 }, (_, index) => `agent-${index}`);
  for (const actor of actors) await setPolicy(ALLOW, actor);
  await Promise.all(
    actors.map((actor, index) =>
      admins[index % admins.length]
        .session({ connectionId, actor })
        .upsertEnvironmentVariable(argumentsOf(index)),
    ),
  );
}
const ownKey = (index) => ({ ...variable, key: `KEY_${index}` });

test.for([undefined, { maxConcurrent: 1 }])(
  "twenty agents of one gateway take turns, and Vercel refuses none (throttle: %j)",
  async (throttle) => {
    const world = await setUp(ALLOW, { fake: checkedFake({ variableWriteMs: 10 }), throttle });
    await setTwenty(world, [world.admin], (index) => ({
      ...ownKey(index),
      projectId: index % 2 ? "web" : world.web.id,
    }));
    expect([world.fake.variables.length, world.mutations().length]).toEqual([20, 20]);
  },
);

test("a call that has waited reads again, so twenty agents can set one key", async () => {
  const world = await setUp(ALLOW, { fake: checkedFake({ variableWriteMs: 50 }) });
  await setTwenty(world, [world.admin], () => variable);
  expect(world.fake.variables).toHaveLength(1);
});

describeDatabases((kind) => {
  test("twenty agents of two gateways all succeed, and each change is recorded once", async () => {
    const [fake, location] = [checkedFake({ variableWriteMs: 30 }), await kind.location()];
    const world = await setUp(ALLOW, { fake, location });
    const second = await startGateway(fake, { location });
    await setTwenty(world, [world.admin, second.admin], ownKey);
    expect(fake.variables).toHaveLength(20);
    const { entries } = await world.admin.audit({ event: "call.settled", limit: 100 });
    expect(entries.map(({ outcome }) => outcome)).toEqual(Array(20).fill("applied"));
  });
});

/** A gateway whose first change finds the project busy, and in which `meanwhile` runs before it hears so. */
async function busyOnce(meanwhile) {
  const fake = checkedFake();
  let isFirst = true;
  async function fetch(url, init) {
    if (init.method !== "POST" || !isFirst) return fake.fetch(url, init);
    isFirst = false;
    await meanwhile();
    return Response.json(BUSY.body, { status: 400 });
  }
  return setUp(undefined, { fake, fetch });
}

test("a plan that is stopped while the project is busy sends nothing more", async () => {
  const { fake, admin, approved } = await busyOnce(() => admin.stopPlan(held.id));
  const held = await approved({ call: SET });
  await refused(held.upsertEnvironmentVariable(variable), "plan_not_active");
  expect(fake.variables).toEqual([]);
});

test("a value that the other writer has just set is not overwritten on an approval to create one", async () => {
  const theirs = { ...variable, secretValue: "the colleague's value" };
  const { fake, approved } = await busyOnce(() => outsider(fake).upsertEnvironmentVariable(theirs));
  const held = await approved({ call: SET });
  await refused(held.upsertEnvironmentVariable(variable), "conflict", "rejected");
  await refused(held.upsertEnvironmentVariable(variable), "plan_stale");
  expect(fake.variables).toMatchObject([{ value: theirs.secretValue }]);
});

test("a call that leaves the queue lets nobody past the change in flight, and holds up no other project", async () => {
  const fake = checkedFake();
  let finish = () => {};
  const finished = new Promise((resolve) => {
    finish = () => resolve(undefined);
  });
  const posted = [];
  async function fetch(url, init) {
    if (init.method === "POST" && posted.push(JSON.parse(init.body).key) === 1) await finished;
    return fake.fetch(url, init);
  }
  const { session } = await setUp(ALLOW, { fake, fetch });
  const first = session.upsertEnvironmentVariable(ownKey(1));
  await expect.poll(() => posted).toHaveLength(1);
  const leaving = session.upsertEnvironmentVariable(ownKey(2), { signal: AbortSignal.timeout(200) });
  const third = session.upsertEnvironmentVariable(ownKey(3));
  await refused(leaving, "aborted");
  await session.upsertEnvironmentVariable({ ...ownKey(4), projectId: "api" });
  expect(posted).toEqual(["KEY_1", "KEY_4"]);
  finish();
  await Promise.all([first, third]);
  expect(posted).toEqual(["KEY_1", "KEY_4", "KEY_3"]);
});
