import { describe, expect, test, vi } from "vitest";
import { KEY_LIMITS } from "../../src/service/key-limits.ts";
import { ALLOW, ASK, variable } from "../gateway/setup.ts";
import { APPROVE, ENVELOPE, ERAS, embed, eventually, request, toolCall } from "../mcp/host.ts";
import { connectAgent, postMcp, setNode, startService } from "./setup.ts";

const PING = request(1, "ping");
const statusWith = async (url, key) => (await postMcp(url, key, PING)).status;

describe.each(ERAS)("a %s client", (era) => {
  test("gets the tools and instructions of the stdio server", async () => {
    const { agent } = await startService({ ...ASK, buildLogs: true });
    const remote = await agent({ era });
    const local = await embed(
      { allow: { maxRisk: "destructive", production: true }, buildLogs: true },
      { era },
    );
    expect(remote.names).toHaveLength(20);
    expect(remote.tools).toEqual(local.tools);
    expect(remote.client.getInstructions()).toEqual(local.client.getInstructions());
  });

  test("reads, is sent to a person for a change, and makes it once that is approved", async () => {
    const { agent, signIn, url, mutations, admin } = await startService();
    const { ok, fails } = await agent({ era }, { userId: "on-call" });
    expect(await ok("vercel_get_project", { projectId: "web" })).toMatchObject({ name: "web" });

    const { code, planId, approvalUrl } = await fails("vercel_update_project", setNode);
    expect([code, approvalUrl]).toEqual(["vercel_approval_required", `${url}/plans/${planId}`]);
    expect(await ok("get_plan", { planId })).toMatchObject({ status: "awaiting_approval", approvalUrl });
    expect(mutations()).toEqual([]);

    const waiting = ok("get_plan", { planId, waitSeconds: 25 });
    await (await signIn("reviewer", {})).post(approvalUrl, { do: "approve", planId });
    expect(await waiting).toMatchObject({ run: true, approvedBy: "reviewer" });
    expect(await ok("vercel_update_project", { ...setNode, planId })).toMatchObject({ nodeVersion: "22.x" });
    expect(mutations()).toHaveLength(1);
    expect((await admin.audit({ event: "call.settled" })).entries).toMatchObject([
      { actor: "agent-1", userId: "on-call", planId, outcome: "applied" },
    ]);
  });

  test("is never asked to approve, though it would", async () => {
    const { agent, mutations } = await startService();
    const { ok, fails, prompts } = await agent({ era, answer: APPROVE });
    expect(await fails("vercel_update_project", setNode)).toMatchObject({ code: "vercel_approval_required" });
    const call = { tool: "vercel_update_project", arguments: setNode };
    const plan = await ok("propose_plan", { intent: "Upgrade", tasks: [{ description: "Set it", call }] });
    expect(plan).toMatchObject({
      status: "awaiting_approval",
      approvalUrl: expect.stringContaining(plan.id),
    });
    expect([prompts, mutations()]).toEqual([[], []]);
  });
});

test("an answer that the client sends unasked approves nothing", async () => {
  const { agent, issue, url, admin, mutations } = await startService();
  const { planId } = await (await agent()).fails("vercel_update_project", setNode);
  const name = "vercel_update_project";
  const answered = { _meta: ENVELOPE, requestState: planId, inputResponses: { approval: APPROVE } };
  const response = await postMcp(url, (await issue()).key, toolCall(1, name, setNode, answered), {
    headers: { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": name },
  });
  expect(await response.text()).toContain("it grants nothing");
  expect(await admin.getPlan(planId)).toMatchObject({ status: "awaiting_approval" });
  expect(mutations()).toEqual([]);
});

test("the tool list follows the policy from one request to the next", async () => {
  const { agent, setPolicy, mutations } = await startService(ALLOW);
  const { client, names, call } = await agent();
  expect(names).toContain("vercel_delete_project");
  await setPolicy({ ...ALLOW, destructive: "deny", tools: { vercel_update_project: "deny" } });
  const now = (await client.listTools()).tools.map(({ name }) => name);
  expect(now).toContain("vercel_create_deployment");
  expect(now).not.toContain("vercel_delete_project");
  await expect(call("vercel_update_project", setNode)).rejects.toThrow(/no such tool/);
  expect(mutations()).toEqual([]);
});

describe("an agent key", () => {
  test("is needed, and only as the bearer", async () => {
    const { url, issue } = await startService();
    const { key } = await issue();
    const altered = key.slice(0, -2) + (key.endsWith("AA") ? "BA" : "AA");
    for (const wrong of [undefined, "nonsense", altered, key.replace("vgk", "vgs"), `${key} x`]) {
      const response = await postMcp(url, wrong, PING);
      expect([response.status, response.headers.get("www-authenticate")]).toEqual([
        401,
        expect.stringMatching(/^Bearer realm="vercel-guard"/),
      ]);
    }
    expect(await statusWith(url, key)).toBe(200);
  });

  test("stops at once when it is revoked, has expired or has lost its connection", async () => {
    const { url, issue, admin, connectionId } = await startService();
    const [revoked, expiring, orphaned] = [
      await issue(),
      await issue({ expiresInMs: 60_000 }),
      await issue(),
    ];
    const statuses = () => Promise.all([revoked, expiring, orphaned].map(({ key }) => statusWith(url, key)));
    expect(await statuses()).toEqual([200, 200, 200]);
    await admin.revokeAgentKey(revoked.id);
    expect(await statuses()).toEqual([401, 200, 200]);
    const later = vi.spyOn(Date, "now").mockReturnValue(expiring.expiresAt);
    expect(await statuses()).toEqual([401, 401, 200]);
    expect((await admin.listAgentKeys()).keys.map(({ status }) => status).sort()).toEqual([
      "active",
      "expired",
      "revoked",
    ]);
    later.mockRestore();
    await admin.removeConnection(connectionId);
    expect(await statuses()).toEqual([401, 401, 401]);
  });

  test("that is revoked during a call's reads sends no change", async () => {
    const { url, issue, admin, fake, mutations } = await startService(ALLOW);
    const { id, key } = await issue();
    const { fails } = await connectAgent(url, key);
    fake.injectFault({ delayMs: 500 });
    const call = fails("vercel_update_project", setNode);
    await eventually(() => expect(fake.requests).not.toEqual([]));
    await admin.revokeAgentKey(id);
    expect(await call).toMatchObject({ code: "vercel_policy_denied", outcome: "not_sent" });
    expect(mutations()).toEqual([]);
  });

  test("sees no plan of another actor or user, and works in no other tenant", async () => {
    const { agent, issue, url, setPolicy } = await startService();
    const { planId } = await (await agent({}, { userId: "one" })).fails("vercel_update_project", setNode);
    await setPolicy(ASK, "agent-2");
    for (const other of [{ userId: "two" }, { userId: "one", actor: "agent-2" }])
      expect((await (await agent({}, other)).fails("get_plan", { planId })).code).toBe("vercel_plan_invalid");
    const moved = (await issue()).key.replace(/_[^.]+\./, `_${Buffer.from("other").toString("base64url")}.`);
    expect(await statusWith(url, moved)).toBe(401);
  });
});

describe("limits", () => {
  test("a key has so many requests a minute, which leaves other keys alone", async () => {
    const { service, url, issue } = await startService();
    const { key } = await issue();
    const open = () =>
      service.fetch(new Request(`${url}/mcp`, { headers: { authorization: `Bearer ${key}` } }));
    const clock = vi.spyOn(performance, "now").mockReturnValue(1000);
    for (let count = 0; count < KEY_LIMITS.callsPerMinute; count++) expect((await open()).status).toBe(405);
    const refused = await open();
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "60"]);
    expect(await refused.text()).toContain("600 calls a minute");
    expect(await statusWith(url, (await issue()).key)).toBe(200);
    clock.mockReturnValue(61_000);
    expect(await statusWith(url, key)).toBe(200);
    clock.mockRestore();
  });

  test("a key has so many requests at once", async () => {
    const { url, issue, agent, approve } = await startService();
    const { planId } = await (await agent()).fails("vercel_update_project", setNode);
    const { key } = await issue();
    const wait = () => postMcp(url, key, toolCall(1, "get_plan", { planId, waitSeconds: 25 }));
    const calls = Array.from({ length: KEY_LIMITS.callsAtOnce + 1 }, wait);
    expect((await Promise.race(calls)).status).toBe(429);
    await approve(planId);
    expect((await Promise.all(calls)).filter(({ ok }) => ok)).toHaveLength(KEY_LIMITS.callsAtOnce);
    expect(await statusWith(url, key)).toBe(200);
  });

  test("a key has so many waiting plans, until one is decided", async () => {
    const { agent, admin } = await startService();
    const { fails } = await agent();
    const askFor = (index) =>
      fails("vercel_update_project", { ...setNode, settings: { buildCommand: `${index}` } });
    const waiting = [];
    for (let index = 0; index < KEY_LIMITS.waitingPlans; index++) waiting.push((await askFor(index)).planId);
    expect(await askFor("more")).toMatchObject({ code: "vercel_rate_limited", outcome: "not_sent" });
    expect(await askFor(0)).toMatchObject({ planId: waiting[0] });
    await admin.stopPlan(waiting[0], { by: "ops" });
    expect(await askFor("more")).toMatchObject({ code: "vercel_approval_required" });
  });

  test("a body that is too large, or is no JSON, is refused", async () => {
    const { service, url, issue } = await startService();
    const { key } = await issue();
    expect((await postMcp(url, key, "{")).status).toBe(400);
    const endless = new ReadableStream({
      pull: (stream) => stream.enqueue(new Uint8Array(2 ** 20).fill(32)),
    });
    const headers = {
      authorization: `Bearer ${key}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    };
    const init = { method: "POST", headers, body: endless, duplex: "half" };
    expect((await service.fetch(new Request(`${url}/mcp`, init))).status).toBe(413);
  });
});

test("closing refuses new requests, and lets a running change finish and be recorded", async () => {
  const { agent, service, url, fake, admin, mutations } = await startService(ALLOW);
  const { ok } = await agent();
  fake.injectFault({ method: "PATCH", delayMs: 500 });
  const call = ok("vercel_update_project", setNode);
  await eventually(() => expect(mutations()).toHaveLength(1));
  const closed = service.close();
  expect((await fetch(`${url}/healthz`)).status).toBe(503);
  await closed;
  expect((await admin.audit({ event: "call.settled" })).entries).toMatchObject([{ outcome: "applied" }]);
  expect(await call).toMatchObject({ nodeVersion: "22.x" });
});

test("a change whose client hangs up finishes, and is recorded", async () => {
  const { issue, url, fake, admin, mutations } = await startService(ALLOW);
  fake.injectFault({ method: "PATCH", delayMs: 500 });
  const hangUp = new AbortController();
  const message = toolCall(1, "vercel_update_project", setNode);
  const call = postMcp(url, (await issue()).key, message, { signal: hangUp.signal });
  await eventually(() => expect(mutations()).toHaveLength(1));
  hangUp.abort();
  await expect(call).rejects.toThrow();
  await eventually(async () =>
    expect((await admin.audit({ event: "call.settled" })).entries).toMatchObject([{ outcome: "applied" }]),
  );
  expect((await admin.listUnsettled()).calls).toEqual([]);
});

test("the log is one line of JSON an event, without a token, a key or a value", async () => {
  const { url, issue, logged, events, fake } = await startService(ALLOW);
  const { key } = await issue();
  await (await connectAgent(url, key)).ok("vercel_upsert_environment_variable", variable);
  await fetch(`${url}/${key}?token=${fake.token}`);
  expect(events("call.settled")).toMatchObject([{ tenant: "acme", actor: "agent-1", outcome: "applied" }]);
  expect(events("request").at(-1)).toMatchObject({ status: 404 });
  for (const secret of [key, fake.token, variable.secretValue, "\n"])
    expect(logged.join()).not.toContain(secret);
});
