import { expect, test } from "vitest";
import { describePlan } from "../../src/gateway/index.ts";
import { ALLOW, DEPLOY_TASK, deploy, refused, setUp } from "./setup.ts";

const projectSettings = { buildCommand: "node other.js" };

test("a task that names deployments rebuilds with other settings only if it may update the project", async () => {
  const { approved, propose, approve, session, live, mutations } = await setUp();
  const task = { ...DEPLOY_TASK, deployments: [live.id], production: true };
  const rebuild = { projectId: "web", deploymentId: live.id, target: "production", projectSettings };
  await refused((await approved(task)).createDeployment(rebuild), "scope_missing");
  const scopes = ["read-write:deployment", "read-write:project"];
  await refused((await approved({ ...task, scopes })).createDeployment(rebuild), "resource_not_in_plan");
  expect(mutations()).toEqual([]);
  expect(describePlan(await propose(task))).not.toContain("Settings:");

  await (await approved({ ...task, tools: [...task.tools, "vercel_update_project"] })).createDeployment(
    rebuild,
  );
  const { planId } = await refused(session.createDeployment(rebuild), "approval_required");
  await approve(planId);
  await session.withPlan(planId).createDeployment(rebuild);
});

test("the approver sees when a task can change build settings", async () => {
  const { propose } = await setUp();
  expect(describePlan(await propose({ ...DEPLOY_TASK, production: true }))).toContain("Settings:");
  expect(describePlan(await propose(DEPLOY_TASK))).not.toContain("Settings:");
});

test.each([
  ["deny", "policy_denied"],
  ["ask", "approval_required"],
])("a rule to %s updating a project also holds for a deployment's projectSettings", async (rule, code) => {
  const { session, mutations } = await setUp({ ...ALLOW, tools: { vercel_update_project: rule } });
  await refused(session.createDeployment({ ...deploy, projectSettings, saveSettings: true }), code);
  expect(mutations()).toEqual([]);
  await session.createDeployment(deploy);
});
