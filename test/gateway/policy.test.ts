import { expect, test } from "vitest";
import { ALLOW, ASK, DEPLOY_TASK, deploy, refused, setUp, variable } from "./setup.ts";

const RULES = ["allow", "ask", "deny"];
const production = { ...deploy, target: "production" };

test("the strictest of the risk's, the tool's and production's rules wins", async () => {
  const { session, setPolicy, mutations } = await setUp();
  const ruleOf = (call) =>
    call.then(
      () => "allow",
      ({ code }) => ({ vercel_approval_required: "ask", vercel_policy_denied: "deny" })[code],
    );
  for (const [w, write] of RULES.entries()) {
    for (const [t, tool] of RULES.entries()) {
      for (const [p, rule] of RULES.entries()) {
        await setPolicy({ write, production: rule, tools: { vercel_create_deployment: tool } });
        expect(await ruleOf(session.createDeployment(deploy))).toBe(RULES[Math.max(w, t)]);
        expect(await ruleOf(session.createDeployment(production))).toBe(RULES[Math.max(w, t, p)]);
      }
    }
  }
  expect(mutations()).toHaveLength(4);
});

test("no policy means deny, as does a risk that is left out, and production asks", async () => {
  const { fake, admin, session, who, setPolicy, propose } = await setUp(null);
  expect(await session.listTools()).toEqual([]);
  await refused(session.listProjects(), "policy_denied");
  await refused(propose(DEPLOY_TASK), "policy_denied");
  await setPolicy({ write: "allow", tools: { vercel_add_domain: "deny" } });
  await refused(session.listProjects(), "policy_denied");
  await refused(admin.session({ ...who, actor: "agent-2" }).createDeployment(deploy), "policy_denied");
  expect(fake.requests).toEqual([]);
  expect((await session.listTools()).map(({ risk }) => risk)).toEqual(Array(5).fill("write"));
  await refused(session.createDeployment(production), "approval_required");
});

test.each([
  { write: "yes" },
  { projects: undefined },
  { tools: undefined },
  { tools: { vercel_typo: "deny" } },
  { tools: { vercel_add_domain: undefined } },
  { project: ["web"] },
  { actor: "" },
])("the policy %o is refused, and the old one stays", async (rules) => {
  const { admin, connectionId, setPolicy } = await setUp();
  await refused(setPolicy({ ...ALLOW, ...rules }), "config_invalid");
  expect(await admin.getPolicy(connectionId, "agent-1")).toEqual({
    actor: "agent-1",
    ...ASK,
    production: "ask",
  });
});

test("the project filter holds for reads, lists, changes and proposals", async () => {
  const { session, api, propose, setPolicy, mutations } = await setUp({ ...ALLOW, projects: ["web"] });
  expect((await session.listProjects()).projects.map(({ name }) => name)).toEqual(["web"]);
  await refused(session.getProject({ projectId: api.id }), "policy_denied");
  await refused(session.listDeployments(), "policy_denied");
  await refused(session.createDeployment({ ...deploy, projectId: "api" }), "policy_denied");
  await refused(session.createProject({ name: "shop" }), "policy_denied");
  await refused(propose({ ...DEPLOY_TASK, projects: ["api"] }), "policy_denied");
  await refused(propose({ tools: ["vercel_create_project"], newProjects: ["shop"] }), "policy_denied");
  await setPolicy({ ...ALLOW, projects: [] });
  await refused(session.createDeployment(deploy), "policy_denied");
  expect(mutations()).toEqual([]);
});

test.each([
  { write: "deny" },
  { production: "deny" },
  { tools: { vercel_create_deployment: "deny" } },
  { projects: ["api"] },
])("no plan overrides %j", async (rules) => {
  const { approved, setPolicy, mutations } = await setUp();
  const held = await approved({ ...DEPLOY_TASK, production: true });
  await setPolicy({ ...ASK, ...rules });
  await refused(held.createDeployment(production), "policy_denied");
  expect(mutations()).toEqual([]);
});

test("a one-call plan fits only its exact arguments, secret included, once", async () => {
  const { session, approve, mutations, web } = await setUp();
  const ask = async (args) =>
    (await refused(session.upsertEnvironmentVariable(args), "approval_required")).planId;
  const planId = await ask(variable);
  expect(await ask({ target: ["preview"], ...variable })).toBe(planId);
  expect(await ask({ ...variable, secretValue: "another" })).not.toBe(planId);
  expect(await session.getPlan(planId)).toMatchObject({
    tasks: [
      {
        call: {
          tool: "vercel_upsert_environment_variable",
          arguments: { ...variable, secretValue: "[redacted]" },
        },
        projects: [{ id: web.id, name: "web" }],
        variables: ["API_KEY"],
        production: false,
        maxCalls: 1,
      },
    ],
  });

  const held = session.withPlan(planId);
  await refused(held.upsertEnvironmentVariable(variable), "plan_not_active");
  await approve(planId);
  await refused(
    held.upsertEnvironmentVariable({ ...variable, secretValue: "another" }),
    "resource_not_in_plan",
  );
  await refused(held.createDeployment(deploy), "resource_not_in_plan");
  const result = await held.upsertEnvironmentVariable(variable);
  expect(await held.upsertEnvironmentVariable(variable)).toEqual(result);
  await refused(held.upsertEnvironmentVariable(variable, { idempotencyKey: "new" }), "plan_not_active");
  expect(mutations()).toHaveLength(1);
  expect((await session.getPlan(planId)).status).toBe("completed");
  expect(await ask(variable)).not.toBe(planId);
});

test("a one-call plan does not follow its project's name to another project", async () => {
  const { fake, admin, who, session, approve, setPolicy } = await setUp();
  const { planId } = await refused(session.deleteProject({ projectId: "web" }), "approval_required");
  await approve(planId);
  await setPolicy(ALLOW, "owner");
  await admin.session({ ...who, actor: "owner" }).deleteProject({ projectId: "web" });
  fake.addProject({ name: "web" });
  await refused(session.withPlan(planId).deleteProject({ projectId: "web" }), "resource_not_in_plan");
});

test("every tool can be asked for, approved and then run once", async () => {
  const { fake, session, approve, preview } = await setUp({ ...ASK, read: "ask" });
  const projectId = "web";
  const domain = { projectId, domain: "example.com" };
  const building = fake.addDeployment({ projectId, readyState: "BUILDING" });
  const calls = Object.entries({
    list_projects: {},
    get_project: { projectId },
    create_project: { name: "shop" },
    update_project: { projectId, settings: { buildCommand: "make" } },
    list_deployments: {},
    get_deployment: { deploymentId: preview.url },
    create_deployment: deploy,
    cancel_deployment: { projectId, deploymentId: building.id },
    delete_deployment: { projectId, deploymentId: preview.id },
    list_environment_variables: { projectId },
    upsert_environment_variable: variable,
    delete_environment_variable: {
      projectId,
      environmentVariableId: fake.addVariable({ projectId, key: "A" }).id,
    },
    list_domains: { projectId },
    add_domain: domain,
    verify_domain: domain,
    remove_domain: domain,
    delete_project: { projectId },
  });
  expect(calls).toHaveLength(17);
  for (const [name, args] of calls) {
    const { planId } = await refused(session.invoke(`vercel_${name}`, args), "approval_required");
    await approve(planId);
    const held = session.withPlan(planId);
    await held.invoke(`vercel_${name}`, args);
    await refused(held.invoke(`vercel_${name}`, args, { idempotencyKey: "again" }), "plan_not_active");
  }
});

test("a session tells its limits, and has none to tell without a policy", async () => {
  const { admin, session, who } = await setUp({
    read: "allow",
    write: "allow",
    production: "deny",
    projects: ["web"],
    tools: { vercel_add_domain: "ask" },
  });
  expect(await session.getLimits()).toEqual({
    projects: ["web"],
    production: "deny",
    askedTools: ["vercel_add_domain"],
  });
  await refused(admin.session({ ...who, actor: "nobody" }).getLimits(), "policy_denied");
});
