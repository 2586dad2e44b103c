import { expect, onTestFinished, test, vi } from "vitest";
import { createFakeVercel } from "../../src/testing/index.ts";
import { serveOnLoopback } from "../connect/loopback.ts";
import { mountFake } from "../support/contract.ts";
import { refused, sender } from "./send.ts";

test("the log holds each request, and can be cleared or switched off", async () => {
  const fake = mountFake();
  fake.addProject({ name: "web" });
  await sender(fake)("PATCH /v9/projects/w%65b", { framework: "vite" });
  expect(fake.requests).toEqual([
    {
      operation: "updateProject",
      method: "PATCH",
      path: "/v9/projects/w%65b",
      params: { idOrName: "web" },
      query: { teamId: fake.teamId },
      headers: { "content-type": "text/plain;charset=UTF-8" },
      body: { framework: "vite" },
      token: fake.token,
      teamId: fake.teamId,
      status: 200,
      applied: true,
      faulted: false,
    },
  ]);
  fake.clearRequests();
  expect(fake.requests).toEqual([]);

  const silent = createFakeVercel({ logRequests: false });
  expect((await sender(silent)("GET /v10/projects")).status).toBe(200);
  expect(silent.requests).toEqual([]);
});

test.each(["GET /v6/deployments", "PUT /v9/projects/web", "GET /v9/projects/", "GET /v9/projects/%zz"])(
  "%s is no route",
  async (line) => {
    const fake = createFakeVercel();
    expect(await sender(fake)(line)).toMatchObject(refused(404, "not_found"));
    expect(fake.requests[0].operation).toBeUndefined();
  },
);

test("it takes a Request for any origin, and does nothing for one that is aborted", async () => {
  const { fetch, token, requests } = createFakeVercel({ token: "my-token", teamId: "team_mine" });
  const request = (signal) =>
    new Request("http://127.0.0.1/v2/teams/team_mine", {
      headers: { authorization: `Bearer ${token}` },
      signal,
    });
  await expect(fetch(request(AbortSignal.abort()))).rejects.toMatchObject({ name: "AbortError" });
  expect(requests).toEqual([]);
  expect(await (await fetch(request())).json()).toMatchObject({ id: "team_mine" });
});

test("it takes a server's own kind of Request", async () => {
  const fake = createFakeVercel();
  const origin = await serveOnLoopback((request) => fake.fetch(request));
  const headers = { authorization: `Bearer ${fake.token}` };
  const send = (path, init) => fetch(`${origin}${path}?teamId=${fake.teamId}`, { headers, ...init });
  expect((await send("/v11/projects", { method: "POST", body: '{"name":"web"}' })).status).toBe(200);
  expect(await (await send("/v9/projects/web")).json()).toMatchObject({ name: "web" });
});

test("a rate limit answers as Vercel does, until its window ends", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 1_800_000_000_000 });
  onTestFinished(() => void vi.useRealTimers());
  const fake = mountFake({ rateLimits: { windowMs: 2000, deploymentReads: 1 } });
  const send = sender(fake);
  await send("GET /v7/deployments");
  const limited = await send("GET /v7/deployments");
  expect(limited).toMatchObject(refused(429, "rate_limited", { limit: { total: 1, reset: 1_800_000_002 } }));
  expect(Object.fromEntries(limited.headers)).toMatchObject({
    "retry-after": "2",
    "x-ratelimit-reset": "1800000002",
  });
  expect((await send("GET /v10/projects")).status).toBe(200);
  vi.advanceTimersByTime(2000);
  expect((await send("GET /v7/deployments")).status).toBe(200);

  fake.setRateLimits(true);
  fake.clearRequests();
  for (let count = 0; count < 61; count++) await send("DELETE /v9/projects/web/env/none");
  expect(fake.requests.findIndex(({ status }) => status === 429)).toBe(60);
});

test("secrets sit where Vercel's answers have them", async () => {
  const fake = mountFake();
  fake.addProject({ name: "web", link: { repoId: 1 } });
  fake.addVariable({ projectId: "web", key: "A" });
  const { id } = fake.addDeployment({ projectId: "web" });
  const read = async (path) => (await sender(fake, { teamId: null })(`GET ${path}`)).body;
  const project = await read("/v9/projects/web");
  const [variable] = (await read("/v10/projects/web/env")).envs;
  const deployment = await read(`/v13/deployments/${id}`);
  const places = [
    project.env[0].value,
    project.link.deployHooks[0].url,
    Object.keys(project.protectionBypass),
    variable.value,
    variable.vsmValue,
    variable.legacyValue,
    variable.internalContentHint,
    deployment.oidcTokenClaims,
    deployment.meta,
    deployment.creator,
    (await read(`/v2/teams/${fake.teamId}`)).inviteCode,
  ];
  for (const place of places) expect(JSON.stringify(place)).toContain(fake.secretMarker);
});
