import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeStores, POSTGRES_URL, postgres, sqlite } from "../support/stores.ts";
import { ALLOW, ASK, DEPLOY_TASK, deploy, refused, setUp } from "./setup.ts";

const SLOW_MS = 300_000;
const key = { idempotencyKey: "k" };

describeStores((kind) => {
  test(
    "200 calls at once under one plan are all counted and settled, up to maxCalls",
    async () => {
      // They take turns on the plan, which may outlast the default time limit on a busy machine.
      const { approved, mutations } = await setUp(ASK, {
        location: await kind.location(),
        timeoutMs: SLOW_MS,
      });
      const held = await approved({ ...DEPLOY_TASK, maxCalls: 190 });
      const endings = await Promise.all(
        Array.from({ length: 200 }, () =>
          held.createDeployment(deploy).then(
            () => "sent",
            ({ code }) => code,
          ),
        ),
      );
      expect(endings.sort()).toEqual([
        ...Array(190).fill("sent"),
        ...Array(10).fill("vercel_plan_not_active"),
      ]);
      expect(mutations()).toHaveLength(190);
      expect((await held.getPlan(held.id)).tasks[0].createdDeployments).toHaveLength(190);
    },
    SLOW_MS,
  );
});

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
    await vi.waitFor(
      async () =>
        expect((await admin.audit({ event: "call.refused" })).entries).toMatchObject([
          { code: "vercel_deadline_exceeded" },
        ]),
      { timeout: 30_000 },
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
