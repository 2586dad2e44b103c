import { expect, onTestFinished, test } from "vitest";
import { createService } from "../../src/service/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { ALLOW, deploy, setUp } from "../gateway/setup.ts";
import { fastForward } from "../workflows/set-up.ts";

const ORIGIN = "http://localhost:8787";

/** `newAgent` gives a function that calls a tool with a key of its own, and gives its error, if it has one. */
async function start(options) {
  const world = await setUp(ALLOW, { fake: createFakeVercel({ rateLimits: true }), ...options });
  const service = createService({ gateway: world.gateway, publicUrl: ORIGIN, log() {} });
  onTestFinished(service.close);
  async function newAgent() {
    const { key } = await world.admin.issueAgentKey(world.who);
    const headers = {
      authorization: `Bearer ${key}`,
      accept: "application/json",
      "content-type": "application/json",
    };
    return async (name, args) => {
      const body = JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name, arguments: args },
      });
      const answer = await service.fetch(new Request(`${ORIGIN}/mcp`, { method: "POST", headers, body }));
      const { result } = await answer.json();
      return result.isError ? JSON.parse(result.content[0].text).error : undefined;
    };
  }
  return { ...world, newAgent };
}

test("a poller is stopped at its share, and 19 other agents' previews succeed", async () => {
  const { fake, preview, newAgent } = await start();
  const poller = await newAgent();
  const read = { deploymentId: preview.id };
  const agents = await Promise.all(Array.from({ length: 19 }, newAgent));
  await fastForward(async () => {
    let refusal: unknown;
    while (!refusal) refusal = await poller("vercel_get_deployment", read);
    expect(refusal).toMatchObject({ code: "vercel_rate_limited", outcome: "not_sent" });
    expect(fake.requests).toHaveLength(250);
    for (const agent of agents) {
      expect(await agent("vercel_create_deployment", deploy)).toBeUndefined();
      expect(await agent("vercel_get_deployment", read)).toBeUndefined();
    }
    await new Promise((resolve) => setTimeout(resolve, 56_000));
    expect(await poller("vercel_get_deployment", read)).toBeUndefined();
  });
  expect(fake.requests.filter(({ status }) => status === 429)).toEqual([]);
});

test.for([
  [{}, undefined],
  [{ maxWaitMs: 0 }, "vercel_rate_limited"],
])("with the gateway's options %j, a short rate limit ends in %s", async ([options, code]) => {
  const { fake, newAgent } = await start(options);
  const agent = await newAgent();
  fake.injectFault({ operation: "createDeployment", status: 429, headers: { "retry-after": "3" } });
  expect((await fastForward(() => agent("vercel_create_deployment", deploy)))?.code).toBe(code);
});

/** A Vercel whose answers state a limit of `limit.total` requests, which resets in `limit.seconds`. */
function stating(limit) {
  const fake = createFakeVercel();
  async function fetch(url, init) {
    const answer = await fake.fetch(url, init);
    answer.headers.set("x-ratelimit-limit", String(limit.total));
    answer.headers.set("x-ratelimit-reset", String(Math.ceil(Date.now() / 1000) + limit.seconds));
    return answer;
  }
  return start({ fake, fetch });
}

/** How many of ten calls get through. */
async function poll(agent, tool, args) {
  let count = 0;
  while (count < 10 && !(await agent(tool, args))) count++;
  return count;
}

test.for([
  ["within a minute", 60, 4],
  ["in an hour", 3600, 10],
])("a limit of 8 reads that Vercel says resets %s", async ([, seconds, allowed]) => {
  const { preview, newAgent } = await stating({ total: 8, seconds });
  expect(await poll(await newAgent(), "vercel_get_deployment", { deploymentId: preview.id })).toBe(allowed);
});

test("a limit that only Vercel's answers tell of is shared too", async () => {
  const { newAgent } = await stating({ total: 8, seconds: 60 });
  const [poller, other] = [await newAgent(), await newAgent()];
  // The first request brings the limit, and is not counted.
  expect(await poll(poller, "vercel_get_project", { projectId: "web" })).toBe(5);
  expect(await other("vercel_create_deployment", deploy)).toBeUndefined();
});

test("a daily limit is forgotten once it has shown itself as one", async () => {
  const limit = { total: 8, seconds: 30 };
  const { preview, newAgent } = await stating(limit);
  const [agent, read] = [await newAgent(), { deploymentId: preview.id }];
  await agent("vercel_get_deployment", read);
  limit.seconds = 86_400;
  expect(await poll(agent, "vercel_get_deployment", read)).toBe(10);
});

test("several pollers together leave room for one more key", async () => {
  const { preview, newAgent } = await stating({ total: 16, seconds: 60 });
  const counts = [];
  for (let key = 0; key < 4; key++)
    counts.push(await poll(await newAgent(), "vercel_get_deployment", { deploymentId: preview.id }));
  expect(counts).toEqual([8, 4, 2, 1]);
});
