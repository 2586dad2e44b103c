import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/gateway/index.ts";
import { describeStores } from "../support/stores.ts";
import { ALLOW, ASK, DEPLOY_TASK, deploy, refused, SECRET, setUp, startGateway, variable } from "./setup.ts";

const DAY = 86_400_000;
const NEW_SECRET = "another secret that is long enough!";
const key = { idempotencyKey: "one" };
const loseAnswer = (fake, when = "after") => fake.injectFault({ method: "POST", drop: true, when });

function passTime(ms) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });
  onTestFinished(() => void vi.useRealTimers());
}

describeStores((kind) => {
  const start = async (policy, options) => setUp(policy, { location: await kind.location(), ...options });

  test("the audit says who changed a variable, for whom, and who approved", async () => {
    const { admin, who, approve, web } = await start(ASK);
    const session = admin.session({ ...who, userId: "kim" });
    const { planId } = await refused(session.upsertEnvironmentVariable(variable), "approval_required");
    await approve(planId);
    await session.withPlan(planId).upsertEnvironmentVariable(variable);
    await session.getProject({ projectId: "api" });
    const entries = async (filter) => (await admin.audit(filter)).entries;
    expect(await entries({ resource: "API_KEY", outcome: "applied", since: Date.now() - DAY })).toMatchObject(
      [{ event: "call.settled", actor: "agent-1", userId: "kim", approver: "dana", projectId: web.id }],
    );
    expect((await entries({ projectId: web.id, userId: "kim" })).map(({ event }) => event)).toEqual([
      "call.settled",
      "call.claimed",
      "call.refused",
    ]);
    expect(await entries({ userId: "sam" })).toEqual([]);
  });

  test("a span of time finds its entries though clocks disagree", async () => {
    const { admin, store } = await start(ASK);
    const days = [5, 1, 9, 5, 2, 7, 1, 5];
    await store.commit({
      expect: [],
      write: [],
      audit: days.map((day) => ({ tenant: "acme", event: "x", at: day * DAY + 1 })),
    });
    for (const [since, until] of [
      [0, 10],
      [5, 6],
      [2, 8],
      [3, 5],
      [9, 10],
      [6, 2],
    ]) {
      const { entries } = await admin.audit({ since: since * DAY, until: until * DAY });
      expect(entries.map(({ at }) => (at - 1) / DAY)).toEqual(
        days.filter((day) => day >= since && day < until).reverse(),
      );
    }
  });

  test("plans are listed by status, page by page, as they expire", async () => {
    const { admin, propose, approve } = await start(ASK);
    const ids = [];
    for (let count = 0; count < 4; count++) ids.unshift((await propose(DEPLOY_TASK)).id);
    await approve(ids[1]);
    await admin.stopPlan(ids[2]);
    const listed = async (query) => (await admin.listPlans(query)).plans.map(({ id }) => id);
    const { nextCursor: cursor } = await admin.listPlans({ status: "awaiting_approval", limit: 1 });
    expect(await listed({ status: "awaiting_approval", cursor })).toEqual([ids[3]]);
    expect(await listed({ status: "active" })).toEqual([ids[1]]);
    expect(await listed({ status: "expired" })).toEqual([]);
    passTime(60 * DAY);
    await admin.stopPlan(ids[0]);
    expect(await listed({ status: "awaiting_approval" })).toEqual([]);
    expect(await listed({ status: "expired" })).toEqual([ids[0], ids[1], ids[3]]);
  });

  test("settleCall finds a lost deployment, and its key then replays it", async () => {
    const { fake, admin, approved, mutations, connectionId } = await start(ASK);
    const held = await approved(DEPLOY_TASK);
    loseAnswer(fake);
    await refused(held.createDeployment(deploy, key), "network_error", "unknown");
    const { calls } = await admin.listUnsettled();
    expect(calls).toMatchObject([
      { tool: "vercel_create_deployment", actor: "agent-1", connectionId, planId: held.id },
    ]);
    const { callId } = calls[0];
    expect(await admin.settleCall(callId, { by: "sam" })).toEqual({ callId, outcome: "applied" });
    const { id } = await held.createDeployment(deploy, key);
    expect((await admin.audit({ resource: id })).entries).toMatchObject([
      { outcome: "applied", approver: "dana", detail: { by: "sam", foundBy: "reading" } },
    ]);
    expect((await admin.listUnsettled()).calls).toEqual([]);
    await refused(admin.settleCall(callId), "not_found");
    expect(mutations()).toHaveLength(1);
  });

  test("prune keeps keys, open plans and all that is unsettled, in every tenant", async () => {
    const { fake, gateway, admin, store, session, approve, approved, propose, mutations } = await start(ASK);
    const { planId } = await refused(session.upsertEnvironmentVariable(variable), "approval_required");
    await approve(planId);
    const written = await session.withPlan(planId).upsertEnvironmentVariable(variable, key);
    const lost = await approved(DEPLOY_TASK);
    loseAnswer(fake);
    await refused(lost.createDeployment(deploy), "network_error", "unknown");
    const audit = Array.from({ length: 501 }, () => ({ tenant: 'o"ther', event: "x", at: 1 }));
    await store.commit({ expect: [], write: [], audit });
    passTime(60 * DAY);
    const open = await propose(DEPLOY_TASK);

    const [removed] = await Promise.all([gateway.prune({ olderThanMs: DAY }), session.listProjects()]);
    expect(removed.plans).toBe(1);
    expect(removed.auditEntries).toBeGreaterThan(501);
    expect((await gateway.tenant('o"ther').audit()).entries).toMatchObject([{ event: "store.pruned" }]);
    expect((await admin.listPlans()).plans.map(({ id }) => id)).toEqual([open.id, lost.id]);
    expect((await admin.audit({ until: Date.now() - DAY })).entries).toMatchObject([
      { outcome: "unknown" },
      { event: "call.claimed" },
    ]);
    expect(await session.upsertEnvironmentVariable(variable, key)).toEqual(written);
    await refused(session.upsertEnvironmentVariable(variable), "approval_required");
    expect(mutations()).toHaveLength(2);

    await admin.settleCall((await admin.listUnsettled()).calls[0].callId);
    expect(await gateway.prune({ olderThanMs: DAY })).toEqual({ plans: 1, auditEntries: 2 });
  });

  test("reseal moves tokens to the newest secret, accepts no tool, and says what is left", async () => {
    const { fake, store, session, who, admin, setPolicy } = await start(ALLOW);
    await admin.addConnection({ id: "unreviewed", token: fake.token, teamId: fake.teamId, reviewed: [] });
    const made = await session.createDeployment(deploy, key);
    await setPolicy(ASK);
    await refused(session.upsertEnvironmentVariable(variable), "approval_required");
    const under = (secret) => startGateway(fake, { store, secret });
    const [both, newest] = [await under([NEW_SECRET, SECRET]), await under(NEW_SECRET)];
    const remaining = { tokens: 0, idempotencyKeys: 1, openPlans: 1 };
    const nothing = { tokens: 0, results: 0, calls: 0 };

    expect(await newest.gateway.reseal()).toEqual({
      resealed: nothing,
      remaining: { ...remaining, tokens: 2 },
    });
    fake.clearRequests();
    expect(await both.gateway.reseal()).toEqual({ resealed: { tokens: 2, results: 1, calls: 1 }, remaining });
    expect(await both.gateway.reseal()).toEqual({ resealed: nothing, remaining });
    expect(await both.admin.session(who).createDeployment(deploy, key)).toEqual(made);
    expect(fake.requests).toEqual([]);
    expect((await newest.admin.session(who).getProject({ projectId: "web" })).name).toBe("web");
    expect((await newest.admin.getConnection("unreviewed")).quarantined).toHaveLength(17);
  });

  test("health gives the format, and does not throw when the store is gone", async () => {
    const { gateway, store } = await start(ASK);
    expect(await gateway.health()).toEqual({ ok: true, format: 2 });
    await store.close();
    expect(await gateway.health()).toEqual({ ok: false, format: null });
  });
});

test("a replay reads Vercel by itself, with read scopes, and stays unknown if that fails", async () => {
  const asked = [];
  const resolveToken = (request) => asked.push(request) && fake.token;
  const fake = (await setUp()).fake;
  const { admin } = await startGateway(fake, { resolveToken });
  await admin.addConnection({ id: "main", tokenRef: "ref", teamId: fake.teamId });
  await admin.setPolicy("main", { actor: "agent-1", ...ALLOW });
  const session = admin.session({ connectionId: "main", actor: "agent-1", userId: "kim" });
  loseAnswer(fake);
  await refused(session.createDeployment(deploy, key), "network_error", "unknown");
  fake.injectFault({ status: 403 });
  await refused(session.createDeployment(deploy, key), "network_error", "unknown");
  const made = await session.createDeployment(deploy, key);
  expect(fake.deployments.map(({ id }) => id)).toContain(made.id);
  expect(asked.at(-1)).toMatchObject({ actor: "agent-1", userId: "kim" });
  expect(asked.at(-1).scopes.filter((scope) => !scope.startsWith("read:"))).toEqual([]);
  expect(fake.requests.filter(({ method }) => method !== "GET")).toHaveLength(1);
});

test("absence proves nothing: only a person frees a key and gives the plan its call back", async () => {
  const { fake, admin, approved } = await setUp(ASK);
  const held = await approved({ ...DEPLOY_TASK, maxCalls: 1 });
  loseAnswer(fake, "before");
  await refused(held.createDeployment(deploy, key), "network_error", "unknown");
  await refused(held.createDeployment(deploy, key), "network_error", "unknown");
  const [{ callId }] = (await admin.listUnsettled()).calls;
  expect(await admin.settleCall(callId, { timeoutMs: 100 })).toMatchObject({ outcome: "unknown" });
  await refused(admin.settleCall(callId, { outcome: "not_sent" }), "config_invalid");
  await refused(admin.settleCall(callId, { by: "sam", outcome: "not_sent" }), "conflict");
  passTime(60_000);
  await admin.settleCall(callId, { by: "sam", outcome: "not_sent" });
  expect((await held.createDeployment(deploy, key)).id).toMatch(/^dpl_/);
});

test("a call is settled neither by another tenant nor under another secret", async () => {
  const { fake, store, gateway, admin, session } = await setUp(ALLOW);
  loseAnswer(fake);
  await refused(session.createDeployment(deploy, key), "network_error", "unknown");
  const [{ callId }] = (await admin.listUnsettled()).calls;
  const found = { by: "sam", outcome: "applied" };
  await refused(gateway.tenant("other").settleCall(callId, found), "not_found");
  const stranger = await startGateway(fake, { store, secret: NEW_SECRET });
  await refused(stranger.admin.settleCall(callId, found), "config_invalid");
  await admin.settleCall(callId, found);
  await refused(session.createDeployment(deploy, key), "request_failed", "applied");
});

test("a project that was found by its name is not bound to the plan", async () => {
  const { fake, admin, approved } = await setUp(ASK);
  const held = await approved({ tools: ["vercel_create_project"], newProjects: ["shop"], production: true });
  loseAnswer(fake);
  await refused(held.createProject({ name: "shop" }, key), "network_error", "unknown");
  expect((await held.createProject({ name: "shop" }, key)).name).toBe("shop");
  expect((await admin.getPlan(held.id)).tasks[0].newProjects).toEqual([{ name: "shop", id: null }]);
});

test("changes of connections and policies record who made them, and policies are listed", async () => {
  const { fake, admin } = await setUp(ASK);
  const by = { by: "sam" };
  await admin.addConnection({ id: "b", token: fake.token, teamId: fake.teamId }, by);
  for (const actor of ["one", "two"]) await admin.setPolicy("b", { actor, read: "allow" }, by);
  expect((await admin.listPolicies("b")).policies.map(({ actor }) => actor)).toEqual(["two", "one"]);
  await admin.reconnect("b", { token: fake.token }, by);
  await admin.refresh("b", by);
  await refused(admin.removeConnection("b", { by: "" }), "config_invalid");
  await admin.removeConnection("b", by);
  const { entries } = await admin.audit({ connectionId: "b" });
  expect(entries.map(({ detail }) => detail.by)).toEqual(Array(6).fill("sam"));
});

test("a connection shows when its token was last refused, until it is mended", async () => {
  const { fake, admin, session, connectionId } = await setUp(ALLOW);
  const ways = [
    [{}, () => session.listProjects()],
    [{ method: "POST" }, () => session.createDeployment(deploy)],
    [{}, () => admin.refresh(connectionId)],
  ];
  for (const [when, call] of ways) {
    expect(await admin.getConnection(connectionId)).not.toHaveProperty("tokenRefusedAt");
    fake.injectFault({ ...when, status: 401 });
    await expect(call()).rejects.toMatchObject({ code: "vercel_token_invalid" });
    expect((await admin.listConnections()).connections[0].tokenRefusedAt).toBeGreaterThan(0);
    await admin.reconnect(connectionId, { token: fake.token });
  }
});

test("onEvent hears each stored entry once, and its failure changes nothing", async () => {
  const heard = [];
  const onEvent = async (event) => {
    heard.unshift(event);
    throw new Error("The exporter is down.");
  };
  const { admin, approved } = await setUp(ASK, { onEvent });
  const held = await approved(DEPLOY_TASK);
  await Promise.all([1, 2, 3].map(() => held.createDeployment(deploy)));
  expect(heard).toEqual((await admin.audit()).entries.map(({ sequence: _, ...event }) => event));
});

test.for(["find", "tenants", "pruneAudit", "format"])("a store without %s is refused", async (method) => {
  const store = { ...(await openStore(":memory:")), [method]: undefined };
  await refused(setUp(ALLOW, { store }), "config_invalid");
});

test.for([undefined, {}, { olderThanMs: -1 }, { olderThanMs: "1d" }])("prune refuses %j", async (options) => {
  await refused((await setUp()).gateway.prune(options), "config_invalid");
});
