import { expect, test } from "vitest";
import { describePlan, openStore } from "../../src/gateway/index.ts";
import { ALLOW, ASK, DEPLOY_TASK, deploy, refused, setUp } from "./setup.ts";

const SET = "vercel_upsert_environment_variable";
const variables = { API_URL: "first-hidden-value", FLAG: "second-hidden-value" };

test.each([
  ["deny", "policy_denied"],
  ["ask", "approval_required"],
])("a rule to %s setting a variable also holds for a deployment's own", async (rule, code) => {
  const { session, mutations } = await setUp({ ...ALLOW, tools: { [SET]: rule } });
  await refused(session.createDeployment({ ...deploy, variables }), code);
  expect(mutations()).toEqual([]);
  await session.createDeployment(deploy);
});

test("a task that names deployments gives one variables only if it may set them", async () => {
  const { approved, propose, live, mutations } = await setUp();
  const task = { ...DEPLOY_TASK, deployments: [live.id], production: true };
  const rebuild = { projectId: "web", deploymentId: live.id, target: "production", variables };
  await refused((await approved(task)).createDeployment(rebuild), "resource_not_in_plan");
  expect(mutations()).toEqual([]);
  expect(describePlan(await propose(task))).not.toContain("variables of its own");

  const wider = { ...task, tools: [...task.tools, SET] };
  expect(describePlan(await propose(wider))).toContain("any variables of its own");
  await (await approved(wider)).createDeployment(rebuild);
});

test("a task that lists variables must list each of a deployment's own", async () => {
  const { approved, propose, mutations } = await setUp();
  const under = async (keys) =>
    (await approved({ ...DEPLOY_TASK, variables: keys })).createDeployment({ ...deploy, variables });
  await refused(under([]), "resource_not_in_plan");
  await refused(under(["API_URL"]), "resource_not_in_plan");
  expect(mutations()).toEqual([]);
  expect(describePlan(await propose({ ...DEPLOY_TASK, variables: [] }))).not.toContain(
    "variables of its own",
  );
  await under(["API_URL", "FLAG"]);
});

test("the approver sees the keys, the approval is for these values, and no value is stored", async () => {
  const real = await openStore(":memory:");
  const written = [];
  const store = { ...real, commit: (commit) => written.push(commit) && real.commit(commit) };
  const { session, admin, approve, propose } = await setUp(ASK, { store });
  const args = { ...deploy, variables };
  await propose({ call: { tool: "vercel_create_deployment", arguments: args } });
  const reason = `To use ${variables.FLAG}`;
  const { planId } = await refused(session.createDeployment(args, { reason }), "approval_required");
  expect(describePlan(await admin.getPlan(planId))).toContain("With variables of its own: API_URL, FLAG.");

  await approve(planId);
  const held = session.withPlan(planId);
  await refused(
    held.createDeployment({ ...deploy, variables: { ...variables, FLAG: "other" } }),
    "resource_not_in_plan",
  );
  await held.createDeployment(args);
  expect(JSON.stringify(written)).toContain("call.settled");
  expect(JSON.stringify(written)).not.toContain("hidden-value");
});
