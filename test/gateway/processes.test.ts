import { fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "esbuild";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { childEnv, startFake } from "../support/command.ts";
import { describeDatabases } from "../support/stores.ts";
import { ALLOW, ASK, refused, SECRET, setUp } from "./setup.ts";

const who = { connectionId: "main", actor: "agent-1" };
const tool = "vercel_update_project";
const args = { projectId: "web", settings: { buildCommand: "make" } };
const TASK = { tools: [tool], projects: ["web"], production: true };

// Bundled once, so that each worker starts quickly. It stays in the project, where the drivers are found.
const WORKER = `.cache/gateway-worker-${process.pid}.mjs`;
beforeAll(async () => {
  await build({
    entryPoints: ["test/gateway/worker.js"],
    outfile: WORKER,
    external: ["libsql", "pg"],
    bundle: true,
    platform: "node",
    format: "esm",
  });
  return () => rmSync(WORKER);
});

function startWorker() {
  const child = fork(WORKER, { env: childEnv(), execArgv: [] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const died = once(child, "exit");
  return {
    run: (...steps) =>
      new Promise((resolve) => {
        child.once("message", resolve).send(steps);
        died.then(() => resolve("died"));
      }),
    kill: () => child.kill("SIGKILL") && died,
  };
}

describeDatabases((kind) => {
  /** The workers open the store first, and all at once, so they also race to create it. */
  async function start(count, policy) {
    const location = await kind.location();
    const { fake, baseUrl } = await startFake();
    const workers = Array.from({ length: count }, startWorker);
    const all = async (step) => (await Promise.all(workers.map(({ run }) => run(step)))).flat();
    expect(await all(["open", { location, secret: SECRET, baseUrl, who }])).toEqual(workers.map(() => ({})));
    return { workers, all, ...(await setUp(policy, { fake, location, connection: { id: "main" } })) };
  }

  test("a collector that follows 4 writing processes gets each entry once, in order", async () => {
    const { all, admin, store } = await start(4, ALLOW);
    let isWriting = true;
    const writing = (async () => {
      for (let round = 0; round < 15; round++) await all(["append", [6, 1, 3, 1]]);
      isWriting = false;
    })();
    const collected = [];
    for (let isLast = false; !isLast; await sleep(0)) {
      const wasWriting = isWriting;
      const { entries, nextCursor } = await admin.audit({ after: collected.at(-1) ?? 0, limit: 100 });
      collected.push(...entries.map(({ sequence }) => sequence));
      isLast = !wasWriting && nextCursor === null;
    }
    await writing;
    const stored = await store.audit("acme", { limit: 1000 });
    expect(stored.filter(({ event }) => event === "call.read")).toHaveLength(4 * 15 * 11);
    expect(collected).toEqual(stored.map(({ sequence }) => sequence).reverse());
  });

  test("8 processes that race on one key, or on maxCalls: 1, send one mutation", async () => {
    const { fake, all, approved, mutations } = await start(8, ALLOW);
    for (let round = 0; round < 10; round++) {
      const { id: projectId } = fake.addProject({ name: `old-${round}` });
      fake.clearRequests();
      const removal = [
        "call",
        { tool: "vercel_delete_project", args: { projectId }, idempotencyKey: projectId },
      ];
      const deleted = { result: { deleted: true, projectId } };
      for (const answer of await all(removal))
        if (answer.outcome !== "unknown") expect(answer).toEqual(deleted);
      expect(await all(removal)).toEqual(Array(8).fill(deleted));
      expect(mutations()).toHaveLength(1);

      const { id: planId } = await approved({ ...TASK, maxCalls: 1 });
      const codes = (await all(["call", { planId, tool, args }])).map(({ code = "sent" }) => code);
      expect(codes.sort()).toEqual(["sent", ...Array(7).fill("vercel_plan_not_active")]);
      expect(mutations()).toHaveLength(2);
    }
  }, 180_000);

  test("approve races stop 500 times, and no mutation is claimed after a stop", async () => {
    const { fake, workers, admin, propose, mutations } = await start(3, ASK);
    const [approver, stopper, agent] = workers;
    const seen = new Set();
    for (let round = 0; round < 500; round++) {
      const { id: planId } = await propose(TASK);
      fake.clearRequests();
      const call = ["call", { planId, tool, args }];
      const approving = () => approver.run(["sleep", round % 3], ["approve", planId], call);
      const stopping = () => stopper.run(["sleep", round % 16], ["stop", planId], call);
      // The first two rounds fix the order, so that both ends are met on any machine.
      const first = await [approving, stopping][round]?.();
      const [[, approval], [, stop, late]] = await Promise.all([
        round === 0 ? first : approving(),
        round === 1 ? first : stopping(),
        agent.run(["sleep", round % 7], call),
      ]);

      expect(late.code).toBe("vercel_plan_not_active");
      // The plan as the stop left it already counts every mutation that was ever sent under it.
      const [{ outcome: _outcome, outcomeDetail: _detail, ...task }] = stop.result.tasks;
      expect(await admin.getPlan(planId)).toMatchObject({ ...stop.result, status: "stopped", tasks: [task] });
      expect(mutations()).toHaveLength(stop.result.tasks[0].calls);
      expect(approval.code).toBe(stop.result.approvedBy ? undefined : "vercel_plan_not_active");
      const events = (await admin.audit({ planId })).entries.map(({ event }) => event);
      const afterStop = events.slice(0, events.indexOf("plan.stopped"));
      expect(afterStop.filter((event) => ["call.claimed", "plan.approved"].includes(event))).toEqual([]);
      seen.add(approval.code ? "stopped first" : mutations().length > 0 ? "sent first" : "between");
    }
    expect([...seen]).toEqual(expect.arrayContaining(["stopped first", "sent first"]));
  }, 300_000);

  test("kill -9 between claim and settle never resends", async () => {
    const { fake, workers, admin, session, approve, approved, mutations } = await start(4, ASK);
    const [survivor, ...victims] = workers;
    const oneCall = await refused(session.invoke(tool, args), "approval_required");
    await approve(oneCall.planId);
    const cases = [
      // First, since the others' writes would make it stale.
      [{ planId: oneCall.planId }, { outcome: "unknown" }],
      [{ planId: (await approved(TASK)).id, idempotencyKey: "k" }, { outcome: "unknown" }],
      [{ planId: (await approved({ ...TASK, maxCalls: 1 })).id }, { code: "vercel_plan_not_active" }],
    ];
    for (const [index, [options, repeated]] of cases.entries()) {
      const call = ["call", { ...options, tool, args }];
      fake.clearRequests();
      fake.injectFault({ method: "PATCH", stall: "headers", when: "after" });
      const running = victims[index].run(call);
      await vi.waitFor(() => expect(mutations()[0]?.applied).toBe(true), { timeout: 20_000 });
      await victims[index].kill();
      expect(await running).toBe("died");

      fake.clearRequests();
      expect(await survivor.run(call, call)).toMatchObject([repeated, repeated]);
      expect(mutations()).toEqual([]);
    }
    expect((await admin.audit({ event: "call.claimed" })).entries).toHaveLength(3);
    expect((await admin.audit({ event: "call.settled" })).entries).toEqual([]);
  }, 120_000);
});
