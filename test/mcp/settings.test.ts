import { afterEach, expect, test, vi } from "vitest";
import { Deadline } from "../../src/core/deadline.ts";
import { createSharedTransport } from "../../src/mcp/shared-transport.ts";
import { tempFolder } from "../support/command.ts";
import { FILES, quickWorld } from "../support/world.ts";
import {
  embed,
  eventually,
  INITIALIZE,
  INITIALIZED,
  request,
  runHost,
  spawnRaw,
  startVercel,
  toolCall,
  WRITE,
} from "./host.ts";

const WEB = { projectId: "web" };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

test("the token and the team are read at each call, for reads and changes", async () => {
  vi.stubEnv("VERCEL_MCP_MIN_INTERVAL_MS", "0");
  const { ok, fails, fake } = await embed({ ...WRITE, ask: false }, { fromEnvironment: true });
  expect((await fails("vercel_list_projects")).message).toContain("Set VERCEL_TOKEN");
  vi.stubEnv("VERCEL_TOKEN", ` ${fake.token}\n`);
  expect((await fails("vercel_list_projects")).message).toContain("Set VERCEL_TEAM_ID");
  vi.stubEnv("VERCEL_TEAM_ID", "acme");
  expect((await fails("vercel_list_projects")).message).toContain("not its slug");
  expect(fake.requests).toEqual([]);

  const other = fake.addTeam().id;
  const accounts = [
    { token: fake.token, teamId: fake.teamId },
    { token: fake.addToken(), teamId: fake.teamId },
    { token: fake.addToken({ teamIds: [other] }), teamId: other },
  ];
  for (const [index, { token, teamId }] of accounts.entries()) {
    vi.stubEnv("VERCEL_TOKEN", token);
    vi.stubEnv("VERCEL_TEAM_ID", teamId);
    fake.clearRequests();
    const { id } = await ok("vercel_create_project", { name: `site-${index}` });
    expect((await ok("vercel_get_project", { projectId: id })).accountId).toBe(teamId);
    expect(new Set(fake.requests.map((it) => it.token))).toEqual(new Set([token]));
  }
});

test("without a team, the token's only one is looked up once", async () => {
  const { env, fake } = await startVercel();
  const { ok } = await runHost([], { ...env, VERCEL_TEAM_ID: "" });
  await ok("vercel_get_project", WEB);
  await ok("vercel_get_project", WEB);
  expect(fake.requests.map(({ operation }) => operation)).toEqual(["getTeams", "getProject", "getProject"]);
});

test("without a team, a linked folder gives it", async () => {
  const { env, fake } = await startVercel();
  const folder = tempFolder({ ".vercel/project.json": JSON.stringify({ orgId: fake.teamId }) });
  await (await runHost([], { ...env, VERCEL_TEAM_ID: "" }, {}, folder)).ok("vercel_get_project", WEB);
  expect(fake.requests).toHaveLength(1);
});

test("with several teams, a call says what to set and shows no id", async () => {
  const { env, fake } = await startVercel();
  const teamIds = [fake.teamId, fake.addTeam({ slug: "side-project" }).id];
  const { fails } = await runHost([], {
    ...env,
    VERCEL_TEAM_ID: "",
    VERCEL_TOKEN: fake.addToken({ teamIds }),
  });
  const { message } = await fails("vercel_list_projects");
  expect(message).toMatch(/vercel-guard probe.*VERCEL_TEAM_ID.*side-project/);
  for (const id of teamIds) expect(message).not.toContain(id);
});

/** When each of ten requests that never end was started, on a clock that the test moves. */
async function startTimes() {
  vi.useFakeTimers({ now: 1_000_000 });
  const { throttle } = createSharedTransport({}, () => {});
  vi.stubEnv("VERCEL_MCP_MIN_INTERVAL_MS", "7");
  const times = [];
  for (let count = 0; count < 10; count++)
    throttle(new Deadline(1e9)).then(() => times.push(Date.now() - 1_000_000));
  await vi.advanceTimersByTimeAsync(600_000);
  return times;
}

test.for([
  [undefined, undefined, [0, 250, 500, 750]],
  ["", " ", [0, 250, 500, 750]],
  ["fast", "0", [0, 250, 500, 750]],
  ["-1", "2.5", [0, 250, 500, 750]],
  ["Infinity", "-3", [0, 250, 500, 750]],
  ["0", "2", [0, 0]],
  [" 1000 ", "3", [0, 1000, 2000]],
  ["60001", "2", [0, 60_000]],
])("the interval %j and the concurrency %j start requests at %j", async ([interval, concurrent, times]) => {
  vi.stubEnv("VERCEL_MCP_MIN_INTERVAL_MS", interval);
  vi.stubEnv("VERCEL_MCP_MAX_CONCURRENT", concurrent);
  expect(await startTimes()).toEqual(times);
});

test("reads and changes share one throttle", async () => {
  const world = quickWorld();
  const flight = { now: 0, most: 0 };
  async function fetch(url, init) {
    flight.most = Math.max(flight.most, ++flight.now);
    await new Promise((resolve) => setTimeout(resolve, 5));
    return world.fake.fetch(url, init).finally(() => flight.now--);
  }
  const throttle = { minIntervalMs: 0, maxConcurrent: 1 };
  const { ok } = await embed({ ...WRITE, ask: false, fetch, throttle }, {}, world);
  const both = () => [
    ok("vercel_get_project", WEB),
    ok("vercel_create_deployment", { ...WEB, files: FILES }),
  ];
  for (const _round of ["opening the gateway", "open"]) await Promise.all([...both(), ...both()]);
  expect(flight.most).toBe(1);
});

test.for([
  ["60000", []],
  ["60001", [expect.stringContaining("lowered to 60000")]],
])(
  "with an interval of %s, stderr gets %j, and a queued call does not hold the process",
  async ([ms, lines]) => {
    const { env, fake } = await startVercel();
    const settings = { ...env, VERCEL_MCP_MIN_INTERVAL_MS: ms };
    const idle = spawnRaw([], settings);
    idle.send(INITIALIZE, INITIALIZED, request(1, "tools/list"));
    expect((await idle.finish()).reports).toEqual([]);

    const { send, finish } = spawnRaw([], settings);
    send(INITIALIZE, INITIALIZED, toolCall(1, "vercel_list_projects"), toolCall(2, "vercel_list_projects"));
    await eventually(() => expect(fake.requests).toHaveLength(1));
    expect(await finish()).toEqual({ code: 0, reports: lines });
    expect(fake.requests).toHaveLength(1);
  },
);

test("a cold server looks up its team and probes once for a whole burst", async () => {
  const world = quickWorld();
  vi.stubEnv("VERCEL_TOKEN", world.fake.token);
  const findTeam = vi.fn(async () => world.fake.teamId);
  const options = { ...WRITE, ask: false, findTeam, throttle: { minIntervalMs: 1 } };
  const { ok, fake } = await embed(options, { fromEnvironment: true }, world);
  await Promise.all(
    Array.from({ length: 20 }, (_, index) => ok("vercel_create_project", { name: `site-${index}` })),
  );
  expect(findTeam).toHaveBeenCalledOnce();
  expect(fake.requests.filter(({ operation }) => operation === "getTeam")).toHaveLength(1);
});

test("one deadline covers a call's set-up and its own requests", async () => {
  const { fails, fake, mutations } = await embed({ ...WRITE, ask: false, timeoutMs: 1500 });
  fake.injectFault({ delayMs: 1000, times: 2 });
  const error = await fails("vercel_create_deployment", { ...WEB, files: FILES, target: "preview" });
  expect(error).toMatchObject({ code: "vercel_deadline_exceeded", outcome: "not_sent" });
  expect(mutations()).toEqual([]);
});
