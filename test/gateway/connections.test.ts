import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { catalog } from "../../src/index.ts";
import { checkedFake } from "../support/contract.ts";
import { ALLOW, ASK, DEPLOY_TASK, deploy, refused, setUp, startGateway, tamper } from "./setup.ts";

test("adding probes first, and a failed probe stores no connection", async () => {
  const fake = checkedFake();
  const { admin } = await startGateway(fake);
  await refused(admin.addConnection({ token: "not-a-token", teamId: fake.teamId }), "token_invalid");
  await refused(admin.addConnection({ token: fake.token, teamId: fake.addTeam().id }), "forbidden");
  expect((await admin.listConnections()).connections).toEqual([]);
  expect((await admin.audit()).entries.map(({ code }) => code)).toEqual([
    "vercel_forbidden",
    "vercel_token_invalid",
  ]);

  const added = await admin.addConnection({ token: `${fake.token}\n`, teamId: fake.teamId });
  expect(added).toMatchObject({ teamId: fake.teamId, scope: "team", credential: "sealed", quarantined: [] });
  expect(await admin.listConnections()).toEqual({ connections: [added], nextCursor: null });
});

test.each([
  {},
  { token: "a", tokenRef: "b" },
  { token: "" },
  { tokenRef: "needs a resolver" },
  { token: "a", team: 1 },
])("the credential %j is refused before any request", async (credential) => {
  const fake = checkedFake();
  const { admin } = await startGateway(fake);
  await refused(admin.addConnection({ ...credential, teamId: fake.teamId }), "config_invalid");
  expect(fake.requests).toEqual([]);
});

test("resolveToken is told the scopes and the plan, and its token and errors stay hidden", async () => {
  const fake = checkedFake();
  const resolveToken = vi.fn(() => fake.token);
  const { session, approved, connectionId, admin } = await setUp(ASK, {
    fake,
    resolveToken,
    connection: { tokenRef: "vault/acme" },
  });
  const asked = { tenant: "acme", connectionId, tokenRef: "vault/acme", actor: "agent-1" };
  await session.listDeployments();
  expect(resolveToken).toHaveBeenLastCalledWith({ ...asked, scopes: ["read:deployment"], planId: undefined });

  const held = await approved({ tools: ["vercel_delete_environment_variable"], projects: ["web"] });
  const environmentVariableId = fake.addVariable({ projectId: "web", key: "OLD" }).id;
  await held.deleteEnvironmentVariable({ projectId: "web", environmentVariableId });
  const scopes = ["read-write:project-env-vars-non-production"];
  expect(resolveToken).toHaveBeenLastCalledWith({ ...asked, scopes, planId: held.id });

  await refused(
    session.updateProject({ projectId: "gone", settings: { buildCommand: fake.token } }),
    "not_found",
  );
  resolveToken.mockRejectedValue(new Error(`vault/acme said ${fake.token}`));
  const error = await refused(session.listProjects(), "config_invalid");
  const seen = inspect([error, session, await session.getPlan(held.id), await admin.audit()], {
    depth: null,
    showHidden: true,
  });
  expect(seen).not.toContain(fake.token);
  expect(seen).not.toContain("vault/acme");

  resolveToken.mockClear();
  await admin.stopPlan(held.id);
  await refused(
    held.deleteEnvironmentVariable({ projectId: "web", environmentVariableId }),
    "plan_not_active",
  );
  expect(resolveToken).not.toHaveBeenCalled();
});

test("reconnecting changes the token, and keeps the id, team and policies", async () => {
  const { fake, admin, session, connectionId } = await setUp();
  const foreign = fake.addToken({ teamIds: [fake.addTeam().id] });
  await refused(admin.reconnect(connectionId, { token: foreign }), "forbidden");
  await session.listProjects();

  const token = fake.addToken();
  await refused(admin.reconnect(connectionId, { token, teamId: "team_other" }), "config_invalid");
  fake.revokeToken(fake.token);
  await refused(session.listProjects(), "token_invalid");
  expect(await admin.reconnect(connectionId, { token })).toMatchObject({
    id: connectionId,
    teamId: fake.teamId,
  });
  expect((await session.listProjects()).projects).toHaveLength(2);
  await refused(session.createDeployment(deploy), "approval_required");
});

test("after removal nothing works, the id is never reused, and the audit stays", async () => {
  const { fake, admin, session, approved, propose, approve, store } = await setUp(ALLOW, {
    connection: { id: "main" },
  });
  const add = () => admin.addConnection({ id: "main", token: fake.token, teamId: fake.teamId });
  await refused(add(), "conflict");
  const held = await approved(DEPLOY_TASK);
  const waiting = await propose(DEPLOY_TASK);
  await session.createDeployment(deploy, { idempotencyKey: "k" });
  await admin.removeConnection("main");
  await refused(add(), "conflict");
  fake.clearRequests();

  expect(await session.listTools()).toEqual([]);
  for (const call of [
    () => session.listProjects(),
    () => session.createDeployment(deploy, { idempotencyKey: "k" }),
    () => held.createDeployment(deploy),
    () => session.getPlan(held.id),
    () => propose(DEPLOY_TASK),
    () => approve(waiting.id),
    () => admin.refresh("main"),
    () => admin.reconnect("main", { token: fake.token }),
  ]) {
    await refused(call(), "connection_not_found");
  }
  expect(fake.requests).toEqual([]);
  expect((await store.get({ tenant: "acme", kind: "connection", id: "main" })).value).toEqual({
    removedAt: expect.any(Number),
  });
  const events = (await admin.audit({ connectionId: "main", limit: 100 })).entries.map(({ event }) => event);
  expect(events).toEqual(expect.arrayContaining(["connection.added", "call.settled", "connection.removed"]));
});

test("another tenant's connection, plan and audit do not exist", async () => {
  const { gateway, connectionId, who, propose } = await setUp();
  const plan = await propose(DEPLOY_TASK);
  const other = gateway.tenant("other");
  expect((await other.audit()).entries).toEqual([]);
  expect((await other.listPlans()).plans).toEqual([]);
  await refused(other.session(who).listProjects(), "connection_not_found");
  await refused(other.setPolicy(connectionId, { actor: "x" }), "connection_not_found");
  await refused(other.removeConnection(connectionId), "connection_not_found");
  await refused(other.approvePlan(plan.id, { approver: "dana" }), "plan_invalid");
  await refused(other.stopPlan(plan.id), "plan_invalid");
  const [theirs, nobodys] = [plan.id, "plan_0"].map((id) => refused(other.getPlan(id), "plan_invalid"));
  expect((await theirs).message).toBe((await nobodys).message);
});

test("a changed or new tool is quarantined until refresh, which loosens no policy", async () => {
  const reviewed = catalog
    .filter(({ name }) => name !== "vercel_delete_project")
    .map((tool) => (tool.name === "vercel_get_project" ? { ...tool, hash: "older" } : tool));
  const { fake, admin, session, connectionId } = await setUp({ read: "allow" }, { connection: { reviewed } });
  const policy = await admin.getPolicy(connectionId, "agent-1");
  const { quarantined } = await admin.reconnect(connectionId, { token: fake.token });
  expect(quarantined).toEqual(["vercel_get_project", "vercel_delete_project"]);
  await refused(session.getProject({ projectId: "web" }), "tool_quarantined");
  expect(await session.listTools()).toHaveLength(5);

  expect((await admin.refresh(connectionId)).quarantined).toEqual([]);
  expect((await session.getProject({ projectId: "web" })).name).toBe("web");
  await refused(session.deleteProject({ projectId: "web" }), "policy_denied");
  expect(await admin.getPolicy(connectionId, "agent-1")).toEqual(policy);
  expect((await admin.audit({ event: "connection.refreshed" })).entries[0].detail.accepted).toEqual(
    quarantined,
  );
});

test("a sealed token opens only in its own row", async () => {
  const { fake, gateway, store, session } = await setUp(ALLOW, { connection: { id: "main" } });
  const key = { tenant: "acme", kind: "connection", id: "main" };
  const { credential } = (await store.get(key)).value;
  for (const [tenant, id] of [
    ["other", "main"],
    ["acme", "second"],
  ]) {
    await gateway.tenant(tenant).addConnection({ id, token: fake.addToken(), teamId: fake.teamId });
    await tamper(store, { ...key, tenant, id }, (row) => ({ ...row, credential }));
    await refused(gateway.tenant(tenant).refresh(id), "store_unavailable");
  }
  await tamper(store, key, (row) => ({ ...row, teamId: "team_other" }));
  expect((await refused(session.listProjects(), "store_unavailable")).message).toMatch(/altered, or copied/);
});

test("sessions on one team share one throttle, and timeoutMs holds", async () => {
  const fake = checkedFake();
  let [open, most] = [0, 0];
  async function fetch(url, init) {
    most = Math.max(most, ++open);
    await new Promise((resolve) => setTimeout(resolve, 5));
    return fake.fetch(url, init).finally(() => open--);
  }
  const { admin, who, store } = await setUp(ASK, { fake, fetch, throttle: { maxConcurrent: 1 } });
  await Promise.all([1, 2, 3, 4].map(() => admin.session(who).listProjects()));
  expect(most).toBe(1);

  fake.injectFault({ stall: "headers" });
  const hasty = await startGateway(fake, { store, timeoutMs: 20 });
  await refused(hasty.admin.session(who).listProjects(), "deadline_exceeded");
});

test("a quarantined tool's refusal says how to accept it", async () => {
  const { session } = await setUp(undefined, { connection: { reviewed: [] } });
  expect((await refused(session.listProjects(), "tool_quarantined")).message).toContain("refresh");
});
