import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { failure, quickWorld } from "../support/world.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function startTimes(throttle, delayMs) {
  const { connect, fake } = quickWorld();
  const [began, times] = [Date.now(), []];
  fake.injectFault({ delayMs, times: 9 });
  const vercel = connect({
    throttle,
    fetch: (url, init) => times.push(Date.now() - began) && fake.fetch(url, init),
  });
  const calls = Promise.all([1, 2, 3, 4].map(() => vercel.listProjects()));
  await vi.advanceTimersByTimeAsync(5000);
  await calls;
  return times;
}

test("requests start at least minIntervalMs apart", async () => {
  expect(await startTimes({ minIntervalMs: 250 }, 10)).toEqual([0, 250, 500, 750]);
});

test("at most maxConcurrent are in flight", async () => {
  expect(await startTimes({ maxConcurrent: 2 }, 100)).toEqual([0, 0, 100, 100]);
});

test("a mutation whose deadline passes in the queue is never sent", async () => {
  const { vercel, mutations } = quickWorld({ throttle: { minIntervalMs: 1000 }, timeoutMs: 500 });
  const ending = failure(vercel.deleteProject({ projectId: "web" }));
  await vi.advanceTimersByTimeAsync(5000);
  expect(await ending).toMatchObject({ code: "vercel_deadline_exceeded", outcome: "not_sent" });
  expect([mutations().length, vi.getTimerCount()]).toEqual([0, 0]);
});

/** How calls of three requests end, when `count` of them start `gapMs` apart and 4 requests a second may go. */
async function underLoad(count, gapMs) {
  const { vercel, calls } = quickWorld({ throttle: { minIntervalMs: 250, maxConcurrent: 4 } });
  const endings = [];
  for (let index = 0; index < count; index++) {
    const call = vercel.upsertEnvironmentVariable({
      ...calls.vercel_upsert_environment_variable,
      key: `K${index}`,
    });
    endings.push(call.then(() => "applied").catch(({ outcome }) => outcome));
    if (gapMs) await vi.advanceTimersByTimeAsync(gapMs);
  }
  await vi.advanceTimersByTimeAsync(30_000);
  return Promise.all(endings);
}

test("in a burst, calls that have started go first, so all that fit in the time finish", async () => {
  const endings = await underLoad(65, 0);
  expect(endings).toEqual([...Array(40).fill("applied"), ...Array(25).fill("not_sent")]);
});

test("under a steady overload, calls go on finishing", async () => {
  const late = (await underLoad(400, 300)).slice(200, 300);
  // Two in five fit.
  expect(late.filter((ending) => ending === "applied").length).toBeGreaterThanOrEqual(38);
});

test.each([-3_600_000, 3_600_000])(
  "setting the clock by %i ms neither blocks nor hurries a client",
  async (shift) => {
    const { vercel, fake } = quickWorld({ throttle: { minIntervalMs: 250 } });
    await vercel.listProjects();
    vi.setSystemTime(Date.now() + shift);
    const second = vercel.listProjects();
    await vi.advanceTimersByTimeAsync(249);
    expect(fake.requests).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(1);
    expect((await second).projects).toHaveLength(1);
  },
);
