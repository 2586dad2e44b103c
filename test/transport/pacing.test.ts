import { expect, test, vi } from "vitest";
import { createClient, pushEnvironment } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { failure, quickWorld } from "../support/world.ts";
import { fastForward } from "../workflows/set-up.ts";

const tooMany = (operation, seconds, more = {}) => ({
  operation,
  status: 429,
  headers: seconds === undefined ? {} : { "retry-after": String(seconds) },
  ...more,
});
const variable = (projectId) => ({ projectId, key: "KEY", secretValue: "value", target: ["preview"] });
const update = { projectId: "web", settings: { buildCommand: "make" } };
const operations = (fake) => fake.requests.map(({ operation }) => operation);

/** Makes one change in each of 200 projects at once, and gives the statuses of the requests that carried them. */
async function inAll(change, options) {
  const fake = createFakeVercel({ rateLimits: true });
  const { token, teamId, fetch } = fake;
  const vercel = createClient({ token, teamId, fetch, maxWaitMs: 180_000, ...options });
  const ids = Array.from({ length: 200 }, (_, index) => fake.addProject({ name: `p${index}` }).id);
  await fastForward(() => Promise.all(ids.map((id, index) => change(vercel, id, index))));
  const sent = fake.requests.filter(({ method }) => method === "POST");
  expect(
    sent
      .filter(({ applied }) => applied)
      .map(({ params }) => params.idOrName)
      .sort(),
  ).toEqual(ids.sort());
  return sent.filter(({ status }) => status === 429).length;
}

test("200 calls wait their turn in a slow queue, and none is sent twice", async () => {
  const set = (vercel, id) => vercel.upsertEnvironmentVariable(variable(id));
  expect(await inAll(set, { throttle: { minIntervalMs: 170 } })).toBe(0);
});

test("200 domains are added once each, and only those in flight meet the limit", async () => {
  const add = (vercel, projectId, index) => vercel.addDomain({ projectId, domain: `d${index}.example.com` });
  expect(await inAll(add, { throttle: { maxConcurrent: 4 } })).toBeLessThanOrEqual(4);
});

test("after a wait, ownership is read and authorize is asked again, and the call is one event", async () => {
  const authorize = vi.fn(() => true);
  const { vercel, fake, events } = quickWorld({ maxWaitMs: 60_000, timeoutMs: 1000, authorize });
  fake.injectFault(tooMany("updateProject", 60));
  await fastForward(async () => {
    await vercel.updateProject(update);
    expect(vi.getTimerCount()).toBe(0);
  });
  expect(operations(fake)).toEqual(["getProject", "updateProject", "getProject", "updateProject"]);
  expect(authorize).toHaveBeenCalledTimes(2);
  expect(events).toMatchObject([{ ok: true, outcome: "applied", requests: 4 }]);
});

test("a project that leaves the pattern during the wait is not changed", async () => {
  const { vercel, fake, web, mutations, tamper } = quickWorld({
    maxWaitMs: 60_000,
    allow: { projects: ["w*"] },
  });
  fake.injectFault(tooMany("updateProject", 30));
  const rename = () => tamper("getProject", (project) => Object.assign(project, { name: "other" }));
  const ending = await fastForward(() => {
    setTimeout(rename, 10_000);
    return failure(vercel.updateProject({ ...update, projectId: web.id }));
  });
  expect(ending).toMatchObject({ code: "vercel_not_allowed", outcome: "not_sent" });
  expect(mutations()).toHaveLength(1);
});

test("a 429 holds back that kind of request with that token, and no other", async () => {
  const { connect, fake, mutations } = quickWorld();
  let token = fake.token;
  const vercel = connect({ maxWaitMs: 5000, token: () => token });
  fake.injectFault(tooMany("updateProject", 60));
  const limited = { code: "vercel_rate_limited", retryAfterMs: expect.closeTo(60_000, -4.3) };
  expect(await failure(vercel.updateProject(update))).toMatchObject({ ...limited, outcome: "rejected" });
  expect(await failure(vercel.updateProject(update))).toMatchObject({ ...limited, outcome: "not_sent" });
  expect(mutations()).toHaveLength(1);
  await vercel.upsertEnvironmentVariable(variable("web"));
  token = fake.addToken();
  await vercel.updateProject(update);
});

test("without maxWaitMs, a change neither waits nor is held back", async () => {
  const { vercel, fake } = quickWorld();
  fake.injectFault(tooMany("updateProject", 1));
  expect((await failure(vercel.updateProject(update))).outcome).toBe("rejected");
  await vercel.updateProject(update);
});

test.for([0, undefined])(
  "a limit that never ends, with Retry-After %s, is given up in time",
  async (seconds) => {
    const { vercel, fake, mutations, events } = quickWorld({ maxWaitMs: 10_000 });
    fake.injectFault(tooMany("updateProject", seconds, { times: 99 }));
    expect((await fastForward(() => failure(vercel.updateProject(update)))).outcome).toBe("rejected");
    expect(events[0].durationMs).toBeLessThanOrEqual(10_000);
    expect(mutations()).toHaveLength(seconds === 0 ? 11 : 5);
  },
);

test.for([{ status: 500 }, { drop: true }, { stall: "headers" }])(
  "a change that ends in %j is never sent again, and waiting adds nothing to its time",
  async (fault) => {
    const { vercel, fake, mutations, events } = quickWorld({ maxWaitMs: 600_000, timeoutMs: 1000 });
    fake.injectFault(tooMany("updateProject", 5));
    fake.injectFault({ operation: "updateProject", ...fault });
    expect((await fastForward(() => failure(vercel.updateProject(update)))).outcome).toBe("unknown");
    expect(mutations()).toHaveLength(2);
    expect(events[0].durationMs).toBeLessThanOrEqual(6000);
  },
);

test("a signal ends the wait, with nothing changed", async () => {
  const { vercel, fake } = quickWorld({ maxWaitMs: 60_000 });
  fake.injectFault(tooMany("updateProject", 30));
  const controller = new AbortController();
  await fastForward(async () => {
    setTimeout(() => controller.abort(), 5000);
    const ending = await failure(vercel.updateProject(update, { signal: controller.signal }));
    expect(ending).toMatchObject({ code: "vercel_aborted", outcome: "not_sent" });
    expect(vi.getTimerCount()).toBe(0);
  });
});

test("a push still tells of its waits", async () => {
  const { vercel, fake } = quickWorld({ maxWaitMs: 60_000 });
  fake.injectFault(tooMany("createProjectEnv", 30));
  const told = [];
  const push = { projectId: "web", variables: { A: "1" }, target: ["preview"] };
  await fastForward(() => pushEnvironment(vercel, push, { onProgress: ({ type }) => told.push(type) }));
  expect(told).toEqual(["waiting", "written"]);
});
