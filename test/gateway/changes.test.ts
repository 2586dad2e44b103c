import { expect, test } from "vitest";
import { describePlan } from "../../src/gateway/index.ts";
import { catalog } from "../../src/index.ts";
import { ALLOW, ASK, DEPLOY_TASK, deploy, files, refused, setUp, variable } from "./setup.ts";

const projectId = "web";
const exact = (tool, args) => ({ call: { tool: `vercel_${tool}`, arguments: args } });
const node = (nodeVersion) => ({ projectId, settings: { nodeVersion } });
const secret = { ...variable, target: ["production"] };

/** With `other`, who changes things behind the plan's back, and `ask`, which gives a call's plan and its prompt. */
async function scene(policy = ASK) {
  const world = await setUp(policy);
  const { admin, connectionId, setPolicy } = world;
  await setPolicy(ALLOW, "other");
  async function ask(call) {
    const { planId } = await refused(call, "approval_required");
    return { planId, text: describePlan(await admin.getPlan(planId)) };
  }
  return { ...world, ask, other: admin.session({ connectionId, actor: "other" }) };
}

test("the prompt leads with settings before and after, and has the reason and the person", async () => {
  const { admin, who, other, ask } = await scene();
  await other.updateProject(node("20.x"));
  const session = admin.session({ ...who, userId: "kim" });
  const { text, planId } = await ask(session.updateProject(node("22.x"), { reason: "Node 20 has ended" }));
  expect(text).toMatch(/^agent-1, acting for kim, asks/);
  expect(text).toMatch(
    /```\n1\. Update a project: the project web\n.*\n +Node.js version changes from "20.x" to "22.x"/,
  );
  expect(text).toMatch(/Intent: +"Node 20 has ended"/);
  expect(await session.getPlan(planId)).toMatchObject({
    userId: "kim",
    tasks: [{ changes: [{ field: "settings.nodeVersion", before: "20.x", after: "22.x" }] }],
  });
  const forAnother = await ask(admin.session({ ...who, userId: "lee" }).updateProject(node("22.x")));
  expect(forAnother.planId).not.toBe(planId);
});

test("a create that was approved does not overwrite a secret that appeared afterwards", async () => {
  const { fake, session, approve, ask, mutations } = await scene();
  const first = await ask(session.upsertEnvironmentVariable(secret, { reason: `Set ${secret.secretValue}` }));
  expect(first.text).toContain("Creates API_KEY for production (encrypted)");
  expect(first.text).not.toContain(secret.secretValue);
  await approve(first.planId);
  fake.addVariable({ projectId, key: secret.key, target: ["production"], type: "sensitive" });
  await refused(session.withPlan(first.planId).upsertEnvironmentVariable(secret), "plan_stale");
  expect(mutations()).toEqual([]);

  const second = await ask(session.upsertEnvironmentVariable(secret));
  expect(second.text).toContain("OVERWRITES API_KEY for production (sensitive)");
  expect((await session.getPlan(first.planId)).replacedBy).toBe(second.planId);
  await approve(second.planId);
  await session.withPlan(second.planId).upsertEnvironmentVariable(secret);
});

test("an approved create cannot overwrite a row that Vercel hides", async () => {
  const { fake, session, approve, ask } = await scene();
  fake.addVariable({ projectId, key: secret.key, value: "live", target: ["production"] });
  fake.hideProductionVariables();
  const { planId } = await ask(session.upsertEnvironmentVariable(secret));
  await approve(planId);
  await refused(session.withPlan(planId).upsertEnvironmentVariable(secret), "conflict", "rejected");
  expect(fake.variables).toMatchObject([{ value: "live" }]);
});

test("a narrowing says who keeps the value, and is stale once the row has other targets", async () => {
  const { fake, session, approve, ask } = await scene();
  const row = fake.addVariable({ projectId, key: "DB", target: ["production", "preview"] });
  const args = { projectId, environmentVariableId: row.id, target: ["preview"] };
  const { planId, text } = await ask(session.deleteEnvironmentVariable(args));
  expect(text).toContain("DELETES DB for preview (encrypted). Its value is kept for production.");
  expect(text).toContain("CAN CHANGE PRODUCTION");
  await approve(planId);
  row.target = ["production", "preview", "development"];
  await refused(session.withPlan(planId).deleteEnvironmentVariable(args), "plan_stale");
  row.target = ["production", "preview"];
  await session.withPlan(planId).deleteEnvironmentVariable(args);
  expect(row.target).toEqual(["production"]);
});

test("an approver is told that a variable is managed", async () => {
  const { fake, session, ask } = await scene();
  const { id } = fake.addVariable({ projectId, key: variable.key, storeId: "store_1" });
  await refused(session.upsertEnvironmentVariable(variable), "conflict");
  const overwrite = await ask(session.upsertEnvironmentVariable({ ...variable, overwriteManaged: true }));
  const removal = await ask(session.deleteEnvironmentVariable({ projectId, environmentVariableId: id }));
  for (const { text } of [overwrite, removal]) expect(text).toContain("OWNS this variable");
});

test("a deletion says whether the deployment serves production now", async () => {
  const { fake, session, other, approve, ask } = await scene();
  fake.addDomain({ projectId, name: "www.example.com", verified: true });
  const ship = async () => {
    const { id } = await other.createDeployment({ projectId, files, target: "production", force: true });
    await expect.poll(async () => (await other.getDeployment({ deploymentId: id })).aliasAssigned).toBe(true);
    return { projectId, deploymentId: id };
  };
  const old = await ship();
  const serving = await ask(session.deleteDeployment(old));
  expect(serving.text).toContain("It SERVES PRODUCTION now");
  await approve(serving.planId);
  expect((await ship()).deploymentId).not.toBe(old.deploymentId);
  await refused(session.withPlan(serving.planId).deleteDeployment(old), "plan_stale");
  expect((await ask(session.deleteDeployment(old))).text).toContain("No production address");
});

test("exact tasks pin their values, run once, and are not made stale by each other", async () => {
  const { admin, other, approved } = await scene();
  await other.updateProject(node("20.x"));
  const built = await other.createDeployment({ projectId, files, target: "production" });
  const rebuild = { projectId, deploymentId: built.id, target: "production" };
  const held = await approved(
    exact("update_project", node("22.x")),
    exact("create_deployment", rebuild),
    exact("upsert_environment_variable", variable),
    exact("upsert_environment_variable", { ...variable, secretValue: "second-value" }),
  );
  const plan = await admin.getPlan(held.id);
  expect(describePlan(plan)).toMatch(
    /again, which is less than an hour old.*Compared with that build:\n +Node.js version changes from "20.x" to "22.x".*Creates API_KEY.*OVERWRITES API_KEY/s,
  );
  expect(JSON.stringify(plan)).not.toMatch(/hunter2|second-value|fingerprint/);

  await refused(held.updateProject({ projectId, settings: { buildCommand: "x" } }), "resource_not_in_plan");
  await refused(held.upsertEnvironmentVariable({ ...variable, secretValue: "x" }), "resource_not_in_plan");
  await refused(held.createDeployment(rebuild), "plan_stale");
  await held.updateProject(node("22.x"));
  await refused(held.updateProject(node("22.x")), "plan_not_active");
  await held.createDeployment(rebuild);
  await held.upsertEnvironmentVariable(variable);
  await held.upsertEnvironmentVariable({ ...variable, secretValue: "second-value" });
});

test("a wider task's write does not make an exact one stale, but somebody else's does", async () => {
  const { other, approved } = await scene();
  const wide = { tools: ["vercel_update_project"], projects: [projectId], production: true };
  const held = await approved(wide, exact("update_project", node("24.x")));
  await held.updateProject(node("18.x"));
  await other.updateProject(node("16.x"));
  await refused(held.updateProject(node("24.x")), "plan_stale");
  await other.updateProject(node("18.x"));
  await held.updateProject(node("24.x"));
  expect((await held.getPlan(held.id)).tasks.map(({ calls }) => calls)).toEqual([1, 1]);
});

test("an exact task is checked when it is proposed, and sends nothing", async () => {
  const { propose, mutations } = await scene({ ...ASK, production: "deny" });
  await refused(propose({ ...exact("create_deployment", deploy), maxCalls: 2 }), "plan_invalid");
  await refused(propose(exact("create_deployment", { projectId })), "plan_invalid");
  await refused(propose(exact("create_deployment", { ...deploy, projectId: "gone" })), "plan_invalid");
  await refused(propose(exact("nothing", {})), "plan_invalid");
  await refused(propose(exact("update_project", node("22.x"))), "policy_denied");
  await refused(propose({ ...DEPLOY_TASK, call: undefined }), "plan_invalid");
  expect(mutations()).toEqual([]);
});

test("an agent that may not read learns nothing from its own plans", async () => {
  const { fake, admin, session, other, propose, approve, ask, live } = await scene({ ...ASK, read: "deny" });
  await other.updateProject({ projectId, settings: { buildCommand: "UNSEEN" } });
  const built = await other.createDeployment({ projectId, files, target: "production" });
  const { id } = fake.addVariable({ projectId, key: "UNSEEN_KEY", target: ["preview"] });
  const plans = [
    await propose({ tools: ["vercel_delete_environment_variable"], projects: [projectId], variables: [id] }),
    await propose(exact("update_project", { projectId, settings: { buildCommand: "x" } })),
    await propose({ ...DEPLOY_TASK, deployments: [live.id] }),
  ];
  for (const call of [
    () => session.deleteEnvironmentVariable({ projectId, environmentVariableId: id }),
    () =>
      session.createDeployment({ projectId, deploymentId: built.id, keepSettings: true, saveSettings: true }),
  ])
    plans.push(await session.getPlan((await ask(call())).planId));

  for (const plan of plans) {
    const read = /UNSEEN|vercel\.app/;
    expect(describePlan(await admin.getPlan(plan.id))).toMatch(read);
    await approve(plan.id);
    const later = [await session.waitForPlan(plan.id), await session.completeTask(plan.id, "task_1")];
    expect(JSON.stringify([plan, ...later, await session.completePlan(plan.id)])).not.toMatch(read);
  }
});

test("a task that only rebuilds asks for one scope", async () => {
  const { propose, live } = await scene();
  const plan = await propose({ ...DEPLOY_TASK, deployments: [live.id], production: true });
  expect(plan.tasks[0].scopes).toEqual(["read-write:deployment"]);
});

test("a quarantined tool is refused by name, and left out of a scope", async () => {
  const reviewed = catalog.filter(({ name }) => name !== "vercel_create_deployment");
  const { propose } = await setUp(ASK, { connection: { reviewed } });
  await refused(propose(DEPLOY_TASK), "tool_quarantined");
  await refused(propose(exact("create_deployment", deploy)), "tool_quarantined");
  const plan = await propose({ scopes: ["read-write:deployment"], projects: [projectId] });
  expect(plan.tasks[0].tools).not.toContain("vercel_create_deployment");
});

test("a wait ends with the decision, its time or its signal, and a stop's reason reaches the agent", async () => {
  const { admin, session, propose, other } = await scene();
  const { id } = await propose(DEPLOY_TASK);
  expect((await session.waitForPlan(id, { timeoutMs: 1 })).status).toBe("awaiting_approval");
  await refused(session.waitForPlan(id, { signal: AbortSignal.timeout(5) }), "aborted");
  await refused(other.waitForPlan(id), "plan_invalid");
  const waiting = session.waitForPlan(id);
  await admin.stopPlan(id, { by: "dana", reason: "Not on a Friday" });
  expect(await waiting).toMatchObject({ status: "stopped", stopReason: "Not on a Friday" });
  const error = await refused(session.withPlan(id).createDeployment(deploy), "plan_not_active");
  expect(error.message).toContain("Not on a Friday");
});

test("an exact task ends with its call, and the plan with its last", async () => {
  const { approved, admin } = await setUp();
  const held = await approved(exact("update_project", node("22.x")), exact("create_deployment", deploy));
  await held.updateProject(node("22.x"));
  expect((await admin.getPlan(held.id)).tasks.map(({ status }) => status)).toEqual(["completed", "pending"]);
  await held.createDeployment(deploy);
  expect((await admin.getPlan(held.id)).status).toBe("completed");
});

test("what was approved or done for one person is not another's, though the actor is the same", async () => {
  const { admin, who, approve, mutations } = await setUp();
  const [kim, lee, nobody] = ["kim", "lee", undefined].map((userId) => admin.session({ ...who, userId }));
  const tasks = [
    { description: "Set it", tools: ["vercel_update_project"], projects: ["web"], production: true },
  ];
  const planFor = async (session) =>
    (await approve((await session.proposePlan({ intent: "Set it", tasks })).id)).id;
  const planId = await planFor(kim);
  for (const other of [lee, nobody]) {
    await refused(other.getPlan(planId), "plan_invalid");
    await refused(other.withPlan(planId).updateProject(node("22.x")), "plan_invalid");
  }
  await kim.withPlan(planId).updateProject(node("22.x"), { idempotencyKey: "once" });
  const again = lee.withPlan(await planFor(lee)).updateProject(node("22.x"), { idempotencyKey: "once" });
  await refused(again, "idempotency_conflict");
  expect(mutations()).toHaveLength(1);
});
