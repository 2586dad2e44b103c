import { expect, onTestFinished, test, vi } from "vitest";
import { ASK, DEPLOY_TASK, deploy, refused, variable } from "../gateway/setup.ts";
import { ask, formOf, setNode, signInAt, startService } from "./setup.ts";

test("a plan shows the change, its marks, who asks for whom and the time left, without a call to Vercel", async () => {
  const { admin, who, signIn, fake } = await startService();
  fake.addProject({ name: "shop", nodeVersion: "20.x" });
  const session = admin.session({ ...who, userId: "on-call" });
  const planId = await ask(session, undefined, { ...setNode, projectId: "shop" }, { reason: "It needs 22" });
  const reviewer = await signIn("reviewer", {});
  fake.clearRequests();
  for (const path of ["/", `/plans/${planId}`]) {
    const { text } = await reviewer.get(path);
    expect(text).toMatch(
      /Waiting Changes production It needs 22 Asked by agent-1 For on-call .* 2[34] hours/,
    );
    expect(text).toContain("1. Update a project: the project shop");
    expect(text).not.toContain("Deletes");
  }
  expect((await reviewer.get(`/plans/${planId}`)).text).toContain('Node.js version "20.x" "22.x"');
  const boss = await signIn();
  for (const path of ["/connections", "/agents", "/audit", "/people"])
    expect((await boss.get(path)).status).toBe(200);
  expect(fake.requests).toEqual([]);
});

test("a deletion is marked, and a preview is not", async () => {
  const { session, signIn, preview } = await startService();
  const reviewer = await signIn();
  const textFor = async (...call) => (await reviewer.get(`/plans/${await ask(session, ...call)}`)).text;
  expect(await textFor("vercel_delete_deployment", { projectId: "web", deploymentId: preview.id })).toMatch(
    /Waiting Deletes or cancels /,
  );
  expect(await textFor("vercel_create_deployment", deploy)).not.toMatch(/Changes production|Deletes or/);
});

test("the agent learns why its plan was declined", async () => {
  const { agent, signIn, mutations } = await startService();
  const { ok, fails } = await agent();
  const { planId } = await fails("vercel_update_project", setNode);
  await (await signIn()).post("/", { do: "decline", planId, reason: " Not on a Friday " });
  expect(await ok("get_plan", { planId })).toMatchObject({
    status: "stopped",
    stopReason: "Not on a Friday",
  });
  expect((await fails("vercel_update_project", { ...setNode, planId })).message).toContain("Not on a Friday");
  expect(mutations()).toEqual([]);
});

test("an active plan shows its progress, and can be stopped", async () => {
  const { approved, signIn } = await startService();
  const plan = await approved({ ...DEPLOY_TASK, maxCalls: 3 });
  await plan.createDeployment(deploy);
  const reviewer = await signIn("reviewer", {});
  expect((await reviewer.get("/")).text).toMatch(/Nothing waits.*Active.*Building.*Stop/);
  expect((await reviewer.get(`/plans/${plan.id}`)).text).toContain("Calls made: 1 of 3");
  await reviewer.post("/", { do: "stop", planId: plan.id });
  await refused(plan.createDeployment(deploy), "plan_not_active");
});

test("a person's scopes bound what they approve, from the moment that they are set", async () => {
  const { session, signIn, invite, admin } = await startService();
  const reviewer = await signIn("reviewer", {});
  await invite("reviewer", { scopes: ["read:project", "read-write:deployment"] });
  await invite("reviewer");
  const [setting, deployment] = [await ask(session), await ask(session, "vercel_create_deployment", deploy)];
  expect((await reviewer.get(`/plans/${setting}`)).html).not.toContain('value="approve"');
  const refusal = await reviewer.post("/", { do: "approve", planId: setting });
  expect([refusal.status, refusal.text]).toEqual([403, expect.stringContaining("read-write:project")]);
  expect(await admin.getPlan(setting)).toMatchObject({ status: "awaiting_approval" });
  const next = await reviewer.post("/", { do: "approve", planId: deployment });
  expect(await admin.getPlan(deployment)).toMatchObject({ approvedBy: "reviewer" });
  expect(next.path).toBe(`/plans/${deployment}`);
});

test("a lost call shows its project and its change, and a finding is recorded only when confirmed", async () => {
  const { approved, signIn, admin, fake } = await startService();
  const plan = await approved({ call: { tool: "vercel_update_project", arguments: setNode } });
  fake.injectFault({ method: "PATCH", status: 500 });
  await expect(plan.updateProject(setNode)).rejects.toMatchObject({ outcome: "unknown" });
  const [{ callId }] = (await admin.listUnsettled()).calls;
  const settle = { do: "settle", callId, outcome: "not_sent", confirmed: "yes" };
  const reviewer = await signIn("reviewer", {});
  expect((await reviewer.get("/")).text).toMatch(/Unsettled calls.*Update a project: the project web.*22\.x/);
  expect((await reviewer.post("/", settle)).status).toBe(403);
  const boss = await signIn();
  expect((await boss.post("/", settle)).status).toBe(409);
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 600_000);
  onTestFinished(() => vi.restoreAllMocks());
  for (const wrong of [{ confirmed: "" }, { outcome: "" }, { outcome: "maybe" }])
    expect((await boss.post("/", { ...settle, ...wrong })).status).toBe(400);
  expect((await admin.listUnsettled()).calls).toHaveLength(1);

  expect((await boss.post("/", { ...settle, outcome: "applied" })).status).toBe(200);
  expect((await boss.post("/", settle)).status).toBe(404);
  expect((await boss.get(`/?also=${callId}`)).text).toMatch(/outcome of every change is known.* Settled/);
  expect((await boss.get(`/plans/${plan.id}`)).text).toMatch(/as ops found.*Approved by dana Settled by ops/);
});

test("the list and its polls read no plan's arguments, and follow a plan that has left the page", async () => {
  const { session, signIn, admin, store } = await startService();
  const files = Array.from({ length: 500 }, (_, index) => ({
    file: `${"long/".repeat(20)}${index}.js`,
    content: "1",
  }));
  const planId = await ask(session, "vercel_create_deployment", { ...deploy, files });
  const reviewer = await signIn("reviewer", {});
  const reads = ["get", "list", "find", "audit"].map((method) => vi.spyOn(store, method));
  const list = await reviewer.get(`/?also=${planId}`);
  const read = await Promise.all(reads.flatMap(({ mock }) => mock.results.map(({ value }) => value)));
  expect(JSON.stringify(read)).toContain(planId);
  expect(JSON.stringify(read).length).toBeLessThan(20_000);
  expect(list.html).not.toContain('value="approve"');

  const [, version] = /data-version="(.+?)"/.exec((await reviewer.get(`/plans/${planId}`)).html);
  expect((await reviewer.get(`/plans/${planId}?seen=${version}`)).status).toBe(204);
  await admin.stopPlan(planId, { by: "dana" });
  expect((await reviewer.get(`/plans/${planId}?seen=${version}`)).text).toContain("Declined by dana");
});

test("no page shows a variable's value", async () => {
  const { session, signIn } = await startService();
  const planId = await ask(session, "vercel_upsert_environment_variable", variable);
  const boss = await signIn();
  const pages = [await boss.get(`/plans/${planId}`), await boss.post("/", { do: "approve", planId })];
  await session.withPlan(planId).upsertEnvironmentVariable(variable);
  pages.push(await boss.get(`/plans/${planId}`), await boss.get("/audit"));
  for (const { html } of pages) {
    expect(html).toContain(variable.key);
    expect(html).not.toContain(variable.secretValue);
  }
});

test("the words of an agent, of Vercel and of a link stay text on every page", async () => {
  const { admin, connectionId, setPolicy, signIn, issue, fake } = await startService();
  const markup = `"'><x-mark onclick=1>`;
  fake.addProject({ name: "shop", buildCommand: markup });
  await setPolicy(ASK, markup);
  await issue({ actor: markup, userId: markup });
  const session = admin.session({ connectionId, actor: markup, userId: markup });
  const call = { projectId: "shop", settings: { buildCommand: `</pre>\u202e${markup}` } };
  const planId = await ask(session, undefined, call, { reason: markup });
  const boss = await signIn(markup, { role: "admin" });
  const query = (name) => new URLSearchParams({ connectionId, [name]: markup });
  const pages = [
    ...(await Promise.all(
      [
        "/",
        `/plans/${planId}`,
        "/agents",
        `/agents/policy?${query("actor")}`,
        `/audit?${query("actor")}`,
        `/people?${query("done")}`,
      ].map((path) => boss.get(path)),
    )),
    await boss.post("/", { do: "decline", planId, reason: markup }),
    await boss.post("/connections", { do: "connect", id: markup, teamId: `team_${markup}`, token: "x" }),
  ];
  for (const { html, text } of pages) {
    expect(text).toContain(markup);
    expect(html).not.toMatch(/<x-mark|\u202e/);
  }
});

test("a tenant sees and changes nothing of another", async () => {
  const { session, service, admin, issue, connectionId, invite, signIn } = await startService();
  const [planId, { id: keyId }] = [await ask(session), await issue()];
  await invite("reviewer");
  const boss = await signIn();
  const ownForms = await Promise.all(
    Object.entries({
      issue: "/agents",
      retire: `/agents/retire?connectionId=${connectionId}&actor=agent-1`,
      remove: "/people/remove?name=reviewer",
    }).map(async ([action, path]) => [path, formOf(await boss.get(path), { do: action })] as const),
  );
  const stranger = await signInAt(
    (await service.invite({ tenant: "other", name: "ops", role: "admin" })).url,
  );
  const before = await admin.audit();
  for (const path of ["/", "/connections", "/agents", "/audit", "/audit?tenant=acme", "/people"])
    expect((await stranger.get(path)).html).not.toMatch(
      new RegExp(`${planId}|${connectionId}|agent-1|reviewer`),
    );
  expect((await stranger.get(`/plans/${planId}`)).status).toBe(404);
  const fields = {
    tenant: "acme",
    planId,
    keyId,
    connectionId,
    actor: "agent-1",
    name: "reviewer",
    lifetime: "Never",
  };
  for (const [path, action] of [
    ["/", "approve"],
    ["/", "decline"],
    ["/connections", "disconnect"],
    ["/agents", "revoke"],
  ])
    expect((await stranger.post(path, { ...fields, do: action })).status, action).toBe(404);
  for (const [path, form] of ownForms)
    expect((await stranger.post(path, { ...fields, ...form })).status, path).toBeOneOf([404, 409]);
  expect(await admin.audit()).toEqual(before);
});
