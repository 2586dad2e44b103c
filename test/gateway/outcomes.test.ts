import { once } from "node:events";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/gateway/index.ts";
import { checkedFake } from "../support/contract.ts";
import { describeStores, POSTGRES_URL, postgres } from "../support/stores.ts";
import { ALLOW, DEPLOY_TASK, deploy, refused, setUp, startGateway, variable } from "./setup.ts";

const key = { idempotencyKey: "k" };
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
const unsettled = async (admin) => (await admin.listUnsettled({ limit: 100 })).calls;
const outcomes = async (admin) =>
  (await admin.audit({ event: "call.settled", limit: 100 })).entries.map(({ outcome }) => outcome);

/** A fake whose answers to changes wait until `release`. */
function holdingAnswers() {
  const fake = checkedFake();
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  onTestFinished(release);
  async function fetch(url, init) {
    const response = await fake.fetch(url, init);
    if (init.method !== "GET") await released;
    return response;
  }
  return { fake, fetch, release };
}

/** A store whose commits of this event fail while `failures.left`, before or after they are stored. */
async function failingStore(event, when, left = 3) {
  const store = await openStore(":memory:");
  const failures = { left };
  async function commit(change) {
    const fails = change.audit.some((entry) => entry.event === event) && failures.left-- > 0;
    const isStored = (!fails || when === "after") && (await store.commit(change));
    if (fails) throw new Error("The connection was lost");
    return isStored;
  }
  return { store: { ...store, commit }, failures };
}

describe("while the store is down", () => {
  test.for(["before", "after"])(
    "an outcome whose commit fails %s it is stored is recorded once",
    async (when) => {
      const { store } = await failingStore("call.settled", when);
      const { admin, approved } = await setUp(ALLOW, { store });
      const held = await approved(DEPLOY_TASK);
      const made = await held.createDeployment(deploy, key);
      expect(await held.createDeployment(deploy, key)).toEqual(made);
      expect([await unsettled(admin), await outcomes(admin)]).toEqual([[], ["applied"]]);
      expect((await admin.getPlan(held.id)).tasks).toMatchObject([
        { calls: 1, createdDeployments: [made.id] },
      ]);
    },
  );

  test.for([key, undefined])(
    "past the deadline, the caller learns what was made, and so does its repeat",
    async (options) => {
      const { store, failures } = await failingStore("call.settled", "before", Number.POSITIVE_INFINITY);
      const { fake, admin, session, mutations } = await setUp(ALLOW, { store, timeoutMs: 1500 });
      const error = await refused(session.createDeployment(deploy, options), "store_unavailable", "applied");
      expect(error.deploymentId).toBe(fake.deployments.at(-1).id);
      failures.left = 0;
      await eventually(async () => expect(await unsettled(admin)).toEqual([]));
      expect((await session.createDeployment(deploy, options)).id).toBe(error.deploymentId);
      expect(mutations()).toHaveLength(1);
    },
  );

  test("an admission that was stored though its commit failed is given back", async () => {
    const { store } = await failingStore("call.claimed", "after", 1);
    const { admin, approved, mutations } = await setUp(ALLOW, { store });
    const held = await approved({ ...DEPLOY_TASK, maxCalls: 1 });
    await refused(held.createDeployment(deploy, key), "store_unavailable");
    expect([await unsettled(admin), mutations()]).toEqual([[], []]);
    await held.createDeployment(deploy, key);
  });

  test.skipIf(!POSTGRES_URL)("100 answers that come while PostgreSQL is away are all recorded", async () => {
    const url = new URL(await postgres.location());
    const [port, sockets] = [Number(url.port), []];
    const proxy = createServer((client) => {
      const server = connect(port, "127.0.0.1");
      client.pipe(server).pipe(client);
      for (const socket of [client, server]) sockets.push(socket.on("error", () => {}));
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    url.port = proxy.address().port;
    const { fake, fetch, release } = holdingAnswers();
    const { admin, session, mutations } = await setUp(ALLOW, {
      fake,
      fetch,
      location: url.href,
      timeoutMs: 60_000,
    });
    const calls = Array.from({ length: 100 }, (_, index) => session.createProject({ name: `site-${index}` }));
    await eventually(() => expect(mutations()).toHaveLength(100));

    proxy.close();
    for (const socket of sockets) socket.destroy();
    release();
    await new Promise((resolve) => setTimeout(resolve, 1200));
    await refused(admin.listUnsettled(), "store_unavailable");
    proxy.listen(Number(url.port), "127.0.0.1");
    await Promise.all(calls);
    expect([await unsettled(admin), await outcomes(admin)]).toEqual([[], Array(100).fill("applied")]);
  });
});

describe("a caller that hangs up", () => {
  async function hangUpDuring(call, { mutations }) {
    const stop = new AbortController();
    const ending = refused(call({ signal: stop.signal }), "aborted", "unknown");
    await eventually(() => expect(mutations()).toHaveLength(1));
    stop.abort();
    return ending;
  }

  test("is let go at once, while its change finishes and closing waits for the record", async () => {
    const { release, ...vercel } = holdingAnswers();
    const events = [];
    const world = await setUp(ALLOW, { ...vercel, onEvent: (event) => events.push(event) });
    const error = await hangUpDuring(
      (options) => world.session.upsertEnvironmentVariable(variable, options),
      world,
    );
    expect(error).toMatchObject({ projectId: world.web.id, attempt: { callId: expect.any(String) } });
    const closing = world.gateway.close();
    release();
    await closing;
    expect(events.at(-1)).toMatchObject({ event: "call.settled", outcome: "applied" });
  });

  test.for(["before", "after"])(
    "gets its deployment from a repeat %s the answer has come, and only once",
    async (when) => {
      const { release, ...vercel } = holdingAnswers();
      const world = await setUp(ALLOW, vercel);
      const { admin, session, fake, mutations } = world;
      await hangUpDuring((options) => session.createDeployment(deploy, options), world);
      const { id } = fake.deployments.at(-1);
      const answered = async () => {
        release();
        await eventually(async () => expect(await outcomes(admin)).toHaveLength(when === "before" ? 2 : 1));
      };
      if (when === "after") await answered();
      expect((await session.createDeployment(deploy)).id).toBe(id);
      expect(mutations()).toHaveLength(1);
      if (when === "before") await answered();
      expect((await session.createDeployment(deploy)).id).not.toBe(id);
    },
  );

  test("gets no old result once it has changed the project again", async () => {
    const { release, ...vercel } = holdingAnswers();
    const world = await setUp(ALLOW, vercel);
    const { admin, session, mutations } = world;
    await hangUpDuring((options) => session.createDeployment(deploy, options), world);
    release();
    await eventually(async () => expect(await unsettled(admin)).toEqual([]));
    await session.upsertEnvironmentVariable(variable);
    await session.createDeployment(deploy);
    expect(mutations()).toHaveLength(3);
  });

  test("has nothing uploaded or deployed when Vercel only asks for the files", async () => {
    const { release, ...vercel } = holdingAnswers();
    const world = await setUp(ALLOW, vercel);
    const files = [{ file: "index.html", content: new Blob(["<h1>Hello</h1>"]) }];
    await hangUpDuring((options) => world.session.createDeployment({ ...deploy, files }, options), world);
    release();
    await eventually(async () => expect(await outcomes(world.admin)).toEqual(["not_sent"]));
    expect(world.mutations()).toHaveLength(1);
  });
});

describeStores((kind) => {
  async function loseDeployment(when, options = undefined) {
    const world = await setUp(ALLOW, { location: await kind.location() });
    world.fake.injectFault({ method: "POST", drop: true, when });
    await refused(world.session.createDeployment(deploy, options), "network_error", "unknown");
    return world;
  }

  test.for([undefined, key])(
    "a lost deployment (%j) that is repeated without a key is found",
    async (options) => {
      const { fake, admin, session, web, mutations } = await loseDeployment("after", options);
      const { id } = fake.deployments.at(-1);
      expect((await session.createDeployment({ ...deploy, projectId: web.id })).id).toBe(id);
      expect([mutations().length, await unsettled(admin)]).toEqual([1, []]);
      expect((await session.createDeployment(deploy)).id).not.toBe(id);
    },
  );

  test("one that does not show is refused until it is settled, and holds up nothing else", async () => {
    const { admin, session, mutations } = await loseDeployment("before");
    const [{ callId }] = await unsettled(admin);
    expect((await refused(session.createDeployment(deploy), "request_failed", "unknown")).message).toContain(
      callId,
    );
    expect(mutations()).toHaveLength(1);
    await session.createDeployment({ ...deploy, projectId: "api" });
    await session.createDeployment(deploy, key);

    vi.setSystemTime(Date.now() + 60_000);
    onTestFinished(() => void vi.useRealTimers());
    await admin.settleCall(callId, { by: "dana", outcome: "not_sent" });
    await session.createDeployment(deploy);
    expect(mutations()).toHaveLength(4);
  });
});

test("the deployment of a process that died is found by another", async () => {
  const { release: _never, ...vercel } = holdingAnswers();
  const { store, session, who, fake, mutations } = await setUp(ALLOW, vercel);
  session.createDeployment(deploy).catch(() => {});
  await eventually(() => expect(mutations()).toHaveLength(1));
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
  const { admin } = await startGateway(fake, { store });
  expect((await admin.session(who).createDeployment(deploy)).id).toBe(fake.deployments.at(-1).id);
  expect(mutations()).toHaveLength(1);
});

test("nobody is asked again about an approved deployment that was lost", async () => {
  const { fake, admin, session, approve } = await setUp();
  await approve((await refused(session.createDeployment(deploy), "approval_required")).planId);
  fake.injectFault({ method: "POST", drop: true, when: "after" });
  await refused(session.createDeployment(deploy), "network_error", "unknown");
  expect((await session.createDeployment(deploy)).id).toBe(fake.deployments.at(-1).id);
  expect((await admin.listPlans()).plans).toHaveLength(1);
});

test("equal deployments of callers that all wait are each made, and a lost change that is safe to repeat goes again", async () => {
  const { fake, session, mutations } = await setUp(ALLOW);
  await Promise.all([1, 2, 3].map(() => session.createDeployment(deploy)));
  fake.injectFault({ method: "POST", drop: true, when: "before" });
  await refused(session.upsertEnvironmentVariable(variable), "network_error", "unknown");
  await session.upsertEnvironmentVariable(variable);
  expect(mutations()).toHaveLength(5);
});
