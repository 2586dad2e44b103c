import { getEventListeners } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { Deadline } from "../../src/core/deadline.ts";
import { childEnv, startFake } from "../support/command.ts";
import { run } from "../support/installed.ts";
import { failure, quickWorld } from "../support/world.ts";

const never = () => new Promise(() => {});

afterEach(() => vi.useRealTimers());

test("one deadline of 30 s covers all the requests of a call", async () => {
  vi.useFakeTimers();
  const { vercel, fake, mutations } = quickWorld();
  fake.injectFault({ delayMs: 20_000, times: 2 });
  const ended = vi.fn((error) => error);
  const ending = failure(vercel.deleteProject({ projectId: "web" })).then(ended);
  await vi.advanceTimersByTimeAsync(29_999);
  expect(ended).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(await ending).toMatchObject({ code: "vercel_deadline_exceeded", outcome: "unknown" });
  expect(mutations()).toHaveLength(1);
});

test.each([
  ["a fetch that ignores the signal", { fetch: never }],
  [
    "a body that ignores the signal",
    { fetch: async () => new Response(new ReadableStream({ pull: never })) },
  ],
  ["a token function", { token: never }],
  ["an authorize hook", { authorize: never }],
])("it ends the wait for %s", async (_name, options) => {
  const { vercel } = quickWorld({ timeoutMs: 20, ...options });
  expect(await failure(vercel.deleteProject({ projectId: "web" }))).toMatchObject({
    code: "vercel_deadline_exceeded",
    outcome: "not_sent",
  });
});

test.each(["headers", "body"])(
  "it frees a socket with stalled %s after garbage collection, so that the process ends",
  async (stall) => {
    const { fake, env } = await startFake();
    fake.injectFault({ stall });
    const script = `
    import { createClient } from "vercel-guard";
    const { VERCEL_TOKEN: token, VERCEL_TEAM_ID: teamId, VERCEL_GUARD_API_URL: baseUrl } = process.env;
    setInterval(gc, 20).unref();
    await createClient({ token, teamId, baseUrl, timeoutMs: 1500 }).listProjects().catch((error) => console.log(error.code));`;
    const { stdout } = await run(process.execPath, ["--expose-gc", "--input-type=module", "-e", script], {
      env: childEnv(env),
    });
    expect(stdout).toBe("vercel_deadline_exceeded\n");
  },
);

test("an abort during an ownership read never leads to a late mutation", async () => {
  const { connect, fake, mutations } = quickWorld();
  const controller = new AbortController();
  let lateAnswer: Promise<Response> | undefined;
  const fetch = (url, init) => {
    controller.abort(new Error("canary"));
    lateAnswer = fake.fetch(url, { ...init, signal: undefined });
    return lateAnswer;
  };
  const error = await failure(
    connect({ fetch }).deleteProject({ projectId: "web" }, { signal: controller.signal }),
  );
  expect(error).toMatchObject({ code: "vercel_aborted", outcome: "not_sent" });
  expect((await lateAnswer).status).toBe(200);
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(mutations()).toEqual([]);
});

test("a signal that has aborted makes no request", async () => {
  const { vercel, fake } = quickWorld();
  expect((await failure(vercel.listProjects({}, { signal: AbortSignal.abort() }))).code).toBe(
    "vercel_aborted",
  );
  expect(fake.requests).toEqual([]);
});

test("calls share one listener on a signal, and leave neither it nor a timer", async () => {
  vi.useFakeTimers();
  const { vercel } = quickWorld();
  const { signal } = new AbortController();
  const calls = Array.from({ length: 30 }, (_, i) =>
    vercel.getProject({ projectId: i % 2 ? "web" : "absent" }, { signal }),
  );
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  await Promise.allSettled(calls);
  expect([getEventListeners(signal, "abort").length, vi.getTimerCount()]).toEqual([0, 0]);
});

test("a mutation is not sent after a hook has blocked the event loop past the deadline", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const { vercel, mutations } = quickWorld({ authorize: () => Boolean(vi.advanceTimersByTime(30_000)) });
  expect(await failure(vercel.deleteProject({ projectId: "web" }))).toMatchObject({
    code: "vercel_deadline_exceeded",
    outcome: "not_sent",
  });
  expect(mutations()).toEqual([]);
});

test("work that was between two waits when the call ended is cut off at its next one", async () => {
  const deadline = new Deadline(30_000);
  deadline.end();
  expect((await failure(deadline.race(never()))).code).toBe("vercel_aborted");
  expect(deadline.signal.aborted).toBe(true);
});

test("a deadline that ends with its work's result aborts nothing", async () => {
  const deadline = new Deadline(30_000);
  await deadline.race(Promise.resolve());
  deadline.end();
  expect(deadline.signal.aborted).toBe(false);
});
