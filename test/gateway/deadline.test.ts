import { expect, onTestFinished, test, vi } from "vitest";
import { createConnect } from "../../src/connect/index.ts";
import { openStore } from "../../src/gateway/index.ts";
import { fastForward } from "../workflows/set-up.ts";
import { ALLOW, DEPLOY_TASK, deploy, refused, setUp } from "./setup.ts";

// Each wait here lasts until the test ends it. So a call that returns has not waited for the store, however slow the machine.

const key = { idempotencyKey: "k" };
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
const events = async (admin) =>
  (await admin.audit()).entries.map(({ event, code }) => [event, code].join(" ").trim());

/** A store of the host's own, which knows no signal, and in which `hang` stops what `when` picks until `resume`. */
async function hangingStore() {
  const store = await openStore(":memory:");
  let [when, resume, resumed] = [() => false];
  const gated =
    (method) =>
    async (first, ...rest) => {
      if (when(method, first)) await resumed;
      return store[method](first, ...(method === "commit" ? [] : rest));
    };
  onTestFinished(() => resume?.());
  return {
    store: {
      ...store,
      get: gated("get"),
      list: gated("list"),
      audit: gated("audit"),
      commit: gated("commit"),
    },
    hang(picks = () => true) {
      when = picks;
      resumed = new Promise((resolve) => {
        resume = resolve;
      });
    },
    resume: () => resume(),
  };
}

const recording = (event) => (method, commit) =>
  method === "commit" && commit.audit.some((it) => it.event === event);

test("no method outlasts timeoutMs when the store hangs", () =>
  fastForward(async () => {
    const { store, hang, resume } = await hangingStore();
    const { admin, session, propose, connectionId } = await setUp(ALLOW, { store, timeoutMs: 1000 });
    const { id } = await propose(DEPLOY_TASK);
    hang();
    const calls = [
      session.listProjects(),
      session.createDeployment(deploy),
      session.listTools(),
      session.getPlan(id),
    ];
    calls.push(
      propose(DEPLOY_TASK),
      admin.approvePlan(id, { approver: "dana" }),
      admin.refresh(connectionId),
      admin.audit(),
    );
    await Promise.all(calls.map((call) => refused(call, "deadline_exceeded")));
    resume();
  }));

test("nor its signal", async () => {
  const { store, hang, resume } = await hangingStore();
  const { admin, session, connectionId } = await setUp(ALLOW, { store, timeoutMs: 3_600_000 });
  hang();
  const options = { signal: AbortSignal.timeout(20) };
  const proposal = { intent: "Test", tasks: [{ description: "A task", ...DEPLOY_TASK }] };
  const calls = [
    session.createDeployment(deploy, options),
    session.proposePlan(proposal, options),
    admin.refresh(connectionId, options),
  ];
  await Promise.all(calls.map((call) => refused(call, "aborted")));
  resume();
});

test("a claim that is stored after the deadline sends nothing, and is given back", () =>
  fastForward(async () => {
    const { store, hang, resume } = await hangingStore();
    const { admin, approved, mutations } = await setUp(ALLOW, { store, timeoutMs: 1000 });
    const held = await approved({ ...DEPLOY_TASK, maxCalls: 1 });
    hang(recording("call.claimed"));
    await refused(held.createDeployment(deploy, key), "deadline_exceeded");
    resume();
    await eventually(async () =>
      expect(await events(admin)).toContain("call.settled vercel_deadline_exceeded"),
    );
    expect(mutations()).toEqual([]);
    await held.createDeployment(deploy, key);
  }));

test("an outcome that cannot be stored in time is reported as applied, and closing waits for its record", () =>
  fastForward(async () => {
    const { store, hang, resume } = await hangingStore();
    const commit = vi.spyOn(store, "commit");
    const { fake, gateway, session } = await setUp(ALLOW, { store, timeoutMs: 1000 });
    hang(recording("call.settled"));
    const error = await refused(session.createDeployment(deploy, key), "store_unavailable", "applied");
    expect(error.deploymentId).toBe(fake.deployments.at(-1).id);
    const closing = gateway.close();
    setTimeout(resume, 1200);
    await closing;
    expect(await commit.mock.results.at(-1).value).toBe(true);
  }));

test("a write that is given up says that the store may still record it", () =>
  fastForward(async () => {
    const { store, hang, resume } = await hangingStore();
    const { approve, propose } = await setUp(ALLOW, { store, timeoutMs: 1000 });
    const { id } = await propose(DEPLOY_TASK);
    hang(recording("plan.approved"));
    expect((await refused(approve(id), "deadline_exceeded")).message).toContain(
      "may still record the change",
    );
    resume();
  }));

test("Connect does not outlast its timeoutMs either", async () => {
  const { store, hang } = await hangingStore();
  hang();
  await refused(
    createConnect({ instanceId: "host", store, timeoutMs: 20 }).list({ tenant: "acme" }),
    "connect_unavailable",
  );
});

test("mutations whose claims were held up still start an interval apart", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { store, hang, resume } = await hangingStore();
  const { fake, session } = await setUp(ALLOW, { store, throttle: { minIntervalMs: 250 } });
  hang(recording("call.claimed"));
  const calls = Promise.all(["a", "b", "c"].map((name) => session.createProject({ name })));
  await vi.advanceTimersByTimeAsync(5000);
  resume();
  const counts = [];
  for (let step = 0; step < 12; step++) {
    await vi.advanceTimersByTimeAsync(249);
    counts.push(fake.requests.filter(({ method }) => method === "POST").length);
  }
  await calls;
  expect([...new Set(counts)]).toEqual([1, 2, 3]);
});
