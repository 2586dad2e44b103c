import { expect, test } from "vitest";
import { describePlan } from "../../src/gateway/index.ts";
import { describeForHost, describeForTerminal } from "../../src/gateway/plans/describe.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { ALLOW, ASK, refused, setUp, variable } from "./setup.ts";

const TASK = { tools: ["vercel_upsert_environment_variable"], projects: ["cust-*"] };

async function fleet(count, policy = ASK) {
  const it = await setUp(policy, { fake: createFakeVercel() });
  const customers = Array.from({ length: count }, (_, index) =>
    it.fake.addProject({ name: `cust-${index}` }),
  );
  it.fake.addProject({ name: "my-cust-1" });
  return { ...it, customers };
}

const setIn = (session, projectId) => session.upsertEnvironmentVariable({ ...variable, projectId });

test("a policy's pattern holds for calls, lists and new projects", async () => {
  const { session, propose } = await fleet(2, { ...ALLOW, projects: ["cust-*"] });
  await setIn(session, "cust-1");
  await session.createProject({ name: "cust-2" });
  expect((await session.listProjects()).projects.map(({ name }) => name)).toEqual([
    "cust-0",
    "cust-1",
    "cust-2",
  ]);
  await refused(setIn(session, "my-cust-1"), "policy_denied");
  await refused(propose({ tools: ["vercel_create_project"], newProjects: ["other"] }), "policy_denied");
});

test("one plan covers 200 projects in a few requests, and its approver sees how many and which", async () => {
  const { propose, admin, fake, customers } = await fleet(200);
  const { id } = await propose({ ...TASK, projects: ["cust-*", "web"], variables: ["API_KEY"] });
  expect(fake.requests.length).toBeLessThanOrEqual(5);
  const plan = await admin.getPlan(id);
  for (const describe of [describePlan, describeForHost, describeForTerminal]) {
    const text = describe(plan);
    expect(text).toContain("200 projects named cust-*, and also web");
    expect(text).toContain(customers.map(({ name, id }) => `${name} (${id})`).join(", "));
    expect(text).not.toContain("my-cust-1");
  }
});

test("the plan holds to the ids that it was proposed with", async () => {
  const { approved, fake, customers } = await fleet(2);
  const plan = await approved(TASK);
  fake.addProject({ name: "cust-later" });
  await refused(setIn(plan, "cust-later"), "resource_not_in_plan");
  fake.injectFault({ operation: "getProject", rewrite: (body) => ({ ...body, name: "former" }) });
  await setIn(plan, customers[0].id);
  expect(fake.variables).toMatchObject([{ projectId: customers[0].id }]);
});

test("it matches only what the policy allows, and hidden projects look like none", async () => {
  const { propose } = await fleet(3, { ...ASK, projects: ["cust-1"] });
  expect((await propose(TASK)).tasks[0].projects).toMatchObject([{ name: "cust-1" }]);
  const ending = async (pattern) =>
    (await refused(propose({ ...TASK, projects: [pattern] }), "plan_invalid")).toJSON();
  expect(await ending("my-*")).toEqual(await ending("none-*"));
});

test("an agent that may not list projects cannot list them by a pattern", async () => {
  const { propose, fake } = await fleet(1, { ...ASK, tools: { vercel_list_projects: "ask" } });
  await refused(propose(TASK), "policy_denied");
  expect(fake.requests).toEqual([]);
});

test("a task covers 1,000 projects at most", async () => {
  const { propose, fake } = await fleet(1000);
  expect((await propose(TASK)).tasks[0].projects).toHaveLength(1000);
  fake.addProject({ name: "cust-more" });
  await refused(propose(TASK), "plan_invalid");
});

test("under a pattern, a variable's id grants no row", async () => {
  const { approved, fake } = await fleet(1);
  const row = fake.addVariable({ projectId: "cust-0", key: "OLD", target: ["preview"] });
  const task = { ...TASK, tools: ["vercel_delete_environment_variable"] };
  const remove = (plan) =>
    plan.deleteEnvironmentVariable({ projectId: "cust-0", environmentVariableId: row.id });
  await refused(remove(await approved({ ...task, variables: [row.id] })), "resource_not_in_plan");
  await remove(await approved({ ...task, variables: ["OLD"] }));
  expect(fake.variables).toEqual([]);
});
