import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import { vi } from "vitest";
import { createClient } from "../../src/index.ts";
import { mountFake } from "../support/contract.ts";

/** A client, and a fake whose project "web" has a production deployment. */
export function setUp(fakeOptions = {}, clientOptions = {}) {
  const fake = mountFake(fakeOptions);
  const project = fake.addProject({ name: "web" });
  fake.addDeployment({ projectId: "web" });
  const vercel = createClient({
    token: fake.token,
    teamId: fake.teamId,
    fetch: fake.fetch,
    ...clientOptions,
  });
  return { fake, project, vercel };
}

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("It did not fail.")),
    (error) => error,
  );

/** Notes what waits for a thread or for the real clock, which a loaded machine makes slow. */
function watchRealWork() {
  const pending = new Set();
  function watch(owner, name, counts = (_args) => true) {
    const original = owner[name].bind(owner);
    return vi.spyOn(owner, name).mockImplementation((...args) => {
      const work = original(...args);
      const forget = () => pending.delete(work);
      if (counts(args)) pending.add(work);
      work.then(forget, forget);
      return work;
    });
  }
  const spies = [
    watch(crypto.subtle, "digest"),
    watch(timers, "setTimeout", ([, , options]) => options?.ref !== false),
  ];
  syncBuiltinESMExports();
  function stop() {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
  return { pending, stop };
}

/** Runs `work` on a clock that jumps to the next timer whenever nothing else is left to do. */
export async function fastForward(work) {
  // The fake monotonic clock starts at 0. Were it left there, a time that was noted earlier would lie in the future.
  const uptime = Math.ceil(performance.now());
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "Date", "performance"],
    now: Date.now() - uptime,
  });
  vi.advanceTimersByTime(uptime);
  const { pending, stop } = watchRealWork();
  try {
    let isDone = false;
    const result = work().finally(() => {
      isDone = true;
    });
    result.catch(() => {});
    for (;;) {
      for (let turn = 0; turn < 20; turn++) {
        await new Promise(setImmediate);
        if (pending.size === 0) continue;
        await Promise.allSettled(pending);
        turn = 0;
      }
      if (isDone) return await result;
      vi.advanceTimersToNextTimer();
    }
  } finally {
    stop();
    vi.useRealTimers();
  }
}
