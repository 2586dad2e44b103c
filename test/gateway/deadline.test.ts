import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { createConnect } from "../../src/connect/index.ts";
import { openStore } from "../../src/gateway/index.ts";
import { POSTGRES_URL, postgres, sqlite } from "../support/stores.ts";
import { ALLOW, DEPLOY_TASK, deploy, refused, setUp } from "./setup.ts";

// Each wait here lasts until the test ends it. So a call that returns has not waited for the store, however slow the machine.

const key = { idempotencyKey: "k" };
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });
const events = async (admin) =>
  (await admin.audit()).entries.map(({ event, code }) => [event, code].join(" ").trim());

/** Another process holds the file's lock. Only this process's event loop can tell it to let go. */
async function lock(location, mode) {
  const script = `const file = new (require("libsql"))(${JSON.stringify(location)});
    file.exec("PRAGMA busy_timeout = 9000; BEGIN ${mode}"); console.log("locked"); process.stdin.resume();`;
  const child = spawn(process.execPath, ["-e", script], { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  return () => once(child.stdin.end() && child, "exit");
}

test.for(["IMMEDIATE", "EXCLUSIVE"])(
  "under another process's %s lock on SQLite, the call ends unsent and its key is free",
  async (mode) => {
    const location = await sqlite.location();
    const { admin, approved, mutations } = await setUp(ALLOW, { location, timeoutMs: 2000 });
    const held = await approved({ ...DEPLOY_TASK, maxCalls: 1 });
    const unlock = await lock(location, mode);
    await refused(held.createDeployment(deploy, key), "deadline_exceeded");
    await unlock();

    await held.createDeployment(deploy, key);
    expect(mutations()).toHaveLength(1);
    await eventually(async () =>
      expect(await events(admin)).toContain("call.refused vercel_deadline_exceeded"),
    );
  },
);

test("a lock that is let go in time only delays the call", async () => {
  const location = await sqlite.location();
  const { session } = await setUp(ALLOW, { location });
  const unlock = await lock(location, "EXCLUSIVE");
  const [made] = await Promise.all([session.createDeployment(deploy, key), unlock()]);
  expect(await session.createDeployment(deploy, key)).toEqual(made);
});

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

test("no method outlasts timeoutMs when the store hangs", async () => {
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
});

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

test("a claim that is stored after the deadline sends nothing, and is given back", async () => {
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
});

test("an outcome that cannot be stored in time is reported as applied, and closing waits for its record", async () => {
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
});

test.skipIf(!POSTGRES_URL)("a PostgreSQL that stops answering holds no call", async () => {
  const url = new URL(await postgres.location());
  const [port, sockets] = [Number(url.port), []];
  let isHung = false;
  const proxy = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    client.pipe(server).pipe(client);
    for (const socket of [client, server]) sockets.push(socket.on("error", () => {}));
    if (isHung) client.pause();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  url.port = proxy.address().port;
  const { session, mutations } = await setUp(ALLOW, { location: url.href, timeoutMs: 2000 });

  isHung = true;
  for (const socket of sockets) socket.pause();
  await refused(session.createDeployment(deploy, { ...key, signal: AbortSignal.timeout(20) }), "aborted");
  await refused(session.createDeployment(deploy, key), "deadline_exceeded");
  isHung = false;
  for (const socket of sockets) socket.resume();
  await session.createDeployment(deploy, key);
  expect(mutations()).toHaveLength(1);
});

test("a write that is given up says that the store may still record it", async () => {
  const { store, hang, resume } = await hangingStore();
  const { approve, propose } = await setUp(ALLOW, { store, timeoutMs: 1000 });
  const { id } = await propose(DEPLOY_TASK);
  hang(recording("plan.approved"));
  expect((await refused(approve(id), "deadline_exceeded")).message).toContain("may still record the change");
  resume();
});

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
