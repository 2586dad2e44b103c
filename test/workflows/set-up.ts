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

/** Runs `work` on a clock that jumps to the next timer whenever nothing else is left to do. */
export async function fastForward(work) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  try {
    let isDone = false;
    const result = work().finally(() => {
      isDone = true;
    });
    result.catch(() => {});
    for (;;) {
      for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
      if (isDone) return await result;
      vi.advanceTimersToNextTimer();
    }
  } finally {
    vi.useRealTimers();
  }
}
