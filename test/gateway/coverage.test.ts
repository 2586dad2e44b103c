import { expect, test } from "vitest";
import { waitForDeployment } from "../../src/index.ts";
import { ALLOW, DEPLOY_TASK, deploy, files, refused, setUp, variable } from "./setup.ts";

const projects = ["web"];
const projectId = "web";

test("a refusal says which it is, even where the policy alone would allow the call", async () => {
  const { approved, mutations } = await setUp({ ...ALLOW, destructive: "deny" });
  const held = await approved(DEPLOY_TASK);
  for (const [call, code, words] of [
    [() => held.upsertEnvironmentVariable(variable), "scope_missing", /^Missing scope/],
    [() => held.listProjects(), "scope_missing", /^Missing scope/],
    [
      () => held.createDeployment({ ...deploy, projectSettings: { buildCommand: "x" }, saveSettings: true }),
      "scope_missing",
      /read-write:project/,
    ],
    [
      () => held.createDeployment({ ...deploy, projectId: "api" }),
      "resource_not_in_plan",
      /^Wrong resource.*project/,
    ],
    [() => held.createDeployment({ ...deploy, target: "production" }), "resource_not_in_plan", /production/],
    [() => held.deleteProject({ projectId }), "policy_denied", /^Blocked by policy/],
  ]) {
    expect((await refused(call(), code)).message).toMatch(words);
  }
  expect(mutations()).toEqual([]);
});

test("one task must cover the whole call", async () => {
  const { approved } = await setUp();
  const variables = (scope) => ({
    scopes: [`read-write:project-env-vars-${scope}`],
    projects,
    production: true,
  });
  const held = await approved(
    DEPLOY_TASK,
    { ...DEPLOY_TASK, projects: ["api"], production: true },
    variables("production"),
    variables("non-production"),
  );
  await refused(held.createDeployment({ ...deploy, target: "production" }), "resource_not_in_plan");
  await refused(
    held.upsertEnvironmentVariable({ ...variable, target: ["preview", "production"] }),
    "scope_missing",
  );
  await held.createDeployment({ projectId: "api", files, target: "production" });
  await held.upsertEnvironmentVariable({ ...variable, target: ["production"] });
  expect((await held.getPlan(held.id)).tasks.map(({ calls }) => calls)).toEqual([0, 1, 1, 0]);
});

test("scopes grant neither a destructive tool nor production", async () => {
  const { approved, preview, live, mutations } = await setUp();
  const held = await approved({ scopes: ["read-write:deployment", "read-write:project-env-vars"], projects });
  await refused(held.deleteDeployment({ projectId, deploymentId: preview.id }), "scope_missing");
  await refused(
    held.upsertEnvironmentVariable({ ...variable, target: ["production"] }),
    "resource_not_in_plan",
  );
  await refused(held.createDeployment({ projectId, deploymentId: live.id }), "resource_not_in_plan");
  expect(mutations()).toEqual([]);
});

test("a plan is bound to ids, and newProjects to what its own create returns", async () => {
  const { fake, approved, session } = await setUp(ALLOW);
  const first = { projectId: "shop", files, target: "production" };
  const held = await approved(
    { tools: ["vercel_create_project"], newProjects: ["shop", "blog"] },
    { ...DEPLOY_TASK, newProjects: ["shop", "blog"], production: true },
  );
  await refused(held.createProject({ name: "other" }), "resource_not_in_plan");
  const shop = await held.createProject({ name: "shop" });
  expect((await held.createDeployment(first)).projectId).toBe(shop.id);
  expect((await held.getPlan(held.id)).tasks[1].newProjects[0]).toEqual({ name: "shop", id: shop.id });

  await session.deleteProject({ projectId: "shop" });
  await session.deleteProject({ projectId: "web" });
  await refused(held.createProject({ name: "shop" }), "resource_not_in_plan");
  for (const name of ["shop", "web", "blog"]) {
    fake.addProject({ name });
    await refused(held.createDeployment({ ...first, projectId: name }), "resource_not_in_plan");
  }
});

test("deployments narrows a task to building those again, and it may watch what it made", async () => {
  const { fake, approved, preview } = await setUp();
  fake.setBuildPace("instant");
  const other = fake.addDeployment({ projectId });
  const held = await approved({
    scopes: ["read-write:deployment"],
    projects,
    deployments: [preview.id],
    maxCalls: 1,
  });
  await refused(held.createDeployment(deploy), "resource_not_in_plan");
  await refused(held.createDeployment({ projectId, deploymentId: other.id }), "resource_not_in_plan");
  await refused(held.getDeployment({ deploymentId: other.id }), "resource_not_in_plan");
  await held.getDeployment({ deploymentId: preview.id });
  const made = await held.createDeployment({ projectId, deploymentId: preview.url });
  expect((await waitForDeployment(held, { projectId, deploymentId: made.id })).readyState).toBe("READY");
  await refused(held.createDeployment({ projectId, deploymentId: preview.id }), "plan_not_active");
});

test("variables and domains narrow a task, and an empty list means none", async () => {
  const { fake, approved } = await setUp();
  const tools = [
    "vercel_upsert_environment_variable",
    "vercel_delete_environment_variable",
    "vercel_add_domain",
  ];
  const task = { tools, projects, production: true };
  const held = await approved({ ...task, variables: ["API_KEY"], domains: ["Shop.example.com"] });
  const remove = (environmentVariableId) =>
    held.deleteEnvironmentVariable({ projectId, environmentVariableId });
  await refused(held.upsertEnvironmentVariable({ ...variable, key: "OTHER" }), "resource_not_in_plan");
  await refused(remove(fake.addVariable({ projectId, key: "OTHER" }).id), "resource_not_in_plan");
  await refused(remove("unlisted"), "resource_not_in_plan");
  await refused(held.addDomain({ projectId, domain: "*.example.com" }), "resource_not_in_plan");
  await refused(
    held.addDomain({ projectId, domain: "shop.example.com", redirect: "www.example.com" }),
    "resource_not_in_plan",
  );
  await remove((await held.upsertEnvironmentVariable(variable)).id);
  await held.addDomain({ projectId, domain: "shop.EXAMPLE.com." });

  const none = await approved({ ...task, variables: [], domains: [] });
  await refused(none.upsertEnvironmentVariable(variable), "resource_not_in_plan");
  await refused(none.addDomain({ projectId, domain: "example.com" }), "resource_not_in_plan");
});

test("a read-only task is held to its projects, and its maxCalls counts reads", async () => {
  const { session, propose } = await setUp();
  const held = session.withPlan((await propose({ scopes: ["read:deployment"], projects, maxCalls: 3 })).id);
  await refused(held.listDeployments(), "resource_not_in_plan");
  await refused(held.listDeployments({ projectId: "api" }), "resource_not_in_plan");
  const reads = await Promise.allSettled(
    Array.from({ length: 8 }, () => held.listDeployments({ projectId })),
  );
  expect(reads.filter(({ status }) => status === "fulfilled")).toHaveLength(3);
});

test("an external action is authorized for its one resource, while the plan is active", async () => {
  const { admin, session, propose, approve } = await setUp();
  const action = { provider: "github", action: "open_pull_request", resource: "acme/web" };
  const { id } = await propose(DEPLOY_TASK, { external: [action], maxCalls: 1 });
  await refused(session.authorizeExternal(id, action), "plan_not_active");
  await approve(id);
  await refused(session.authorizeExternal(id, { ...action, action: "merge" }), "scope_missing");
  await refused(session.authorizeExternal(id, { ...action, resource: "acme/api" }), "resource_not_in_plan");
  expect(await session.authorizeExternal(id, action)).toEqual({ planId: id, taskId: "task_2" });
  await refused(session.authorizeExternal(id, action), "plan_not_active");
  expect((await admin.audit({ event: "external.authorized" })).entries).toMatchObject([
    { planId: id, detail: action },
  ]);
  expect((await admin.audit({ event: "external.refused" })).entries).toHaveLength(4);
});

test("maxCalls counts the reads of a task that has a write scope but only tools that read", async () => {
  const { approved } = await setUp();
  const held = await approved({
    scopes: ["read-write:project"],
    tools: ["vercel_get_project"],
    projects,
    maxCalls: 1,
  });
  await held.getProject({ projectId });
  await refused(held.getProject({ projectId }), "plan_not_active");
});

test.each(["deployments", "variables", "domains"])(
  "a task that deletes a project cannot claim to leave its %s alone",
  async (field) => {
    const { propose } = await setUp();
    const task = { tools: ["vercel_delete_project"], projects, production: true, [field]: [] };
    expect((await refused(propose(task), "plan_invalid")).issues).toMatchObject([
      { path: `tasks.0.${field}` },
    ]);
  },
);

test("newProjects that no task creates are refused before a person is asked", async () => {
  const { propose } = await setUp();
  const error = await refused(propose({ ...DEPLOY_TASK, newProjects: ["api"] }), "plan_invalid");
  expect(error.message).toContain("vercel_create_project");
});

test("where a shared row makes a preview count as production, the refusal names all that the next plan needs", async () => {
  const { fake, approved } = await setUp();
  const { id } = fake.addVariable({ projectId, key: "SHARED", target: ["production", "preview"] });
  const scopes = ["read-write:project-env-vars-non-production"];
  const held = await approved({ tools: ["vercel_delete_environment_variable"], scopes, projects });
  const call = held.deleteEnvironmentVariable({ projectId, environmentVariableId: id, target: ["preview"] });
  const { message } = await refused(call, "scope_missing");
  expect(message).toMatch(/env-vars-production .* production: true/);
});
