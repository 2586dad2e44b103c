import { expect, test } from "vitest";
import { ASK, refused, setUp, variable } from "../gateway/setup.ts";
import { runCommand } from "../support/command.ts";
import { sqlite } from "../support/stores.ts";

async function setUpAudit() {
  const location = await sqlite.location();
  const { session, admin, web, who } = await setUp(ASK, { location });
  await session.listProjects();
  const { planId } = await refused(session.upsertEnvironmentVariable(variable), "approval_required");
  return {
    planId,
    web,
    who,
    admin,
    audit: (...args) => runCommand(["audit", "--store", location, "--tenant", "acme", ...args]),
  };
}

test("it lists the newest first, and says how to go on", async () => {
  const { audit, planId, web } = await setUpAudit();
  const first = await audit("--limit", "3");
  expect(first.stdout.split("\n")[1].split(/ {2,}/).slice(1)).toEqual([
    ...["call.refused", "agent-1", "-", "vercel_upsert_environment_variable", web.id, "API_KEY"],
    ...[planId, "not_sent", "vercel_approval_required", "-"],
  ]);
  const second = await audit(...first.stderr.match(/--cursor \d+/)[0].split(" "));
  expect(second).toMatchObject({ code: 0, stderr: "" });
  expect(second.stdout).toMatch(/^TIME.*\n.*policy\.set.*\n.*connection\.added.*\n$/);
});

test("it names the person who approved or stopped a plan", async () => {
  const { audit, admin, planId } = await setUpAudit();
  await admin.approvePlan(planId, { approver: "dana" });
  await admin.stopPlan(planId, { by: "sam" });
  expect((await audit()).stdout).toMatch(/DECIDED BY\n.*plan\.stopped.* sam\n.*plan\.approved.* dana\n/);
});

test("one command says who changed a variable, and who approved", async () => {
  const { audit, admin, who, web } = await setUpAudit();
  const session = admin.session({ ...who, userId: "kim" });
  const { planId } = await session.upsertEnvironmentVariable(variable).catch((error) => error);
  await admin.approvePlan(planId, { approver: "dana" });
  await session.withPlan(planId).upsertEnvironmentVariable(variable);
  const filters = ["--resource", "API_KEY", "--outcome", "applied", "--project", web.id, "--user", "kim"];
  expect((await audit(...filters)).stdout).toMatch(/^TIME.*\n.* agent-1 +kim .* API_KEY .* dana\n$/);
  expect((await audit("--project", "web")).stderr).toContain("not its name");
});

test("it filters, and its JSON holds redacted arguments", async () => {
  const { audit, planId } = await setUpAudit();
  const entries = async (...args) => JSON.parse((await audit("--json", ...args)).stdout).entries;
  expect(await entries("--plan", planId, "--event", "call.refused")).toMatchObject([
    { detail: { arguments: { key: "API_KEY", secretValue: "[redacted]" } } },
  ]);
  expect(await entries("--tool", "list_projects", "--since", "2020-01-01")).toMatchObject([
    { event: "call.read" },
  ]);
  expect(await entries("--until", "2020-01-01T00:00:00+02:00")).toEqual([]);
});

test.each([
  ["--since", "01/02/2026"],
  ["--since", "2026-02-30"],
  ["--until", "2026-01-31T09:30:00"],
  ["--limit", "many"],
])("%s %s is a wrong call", async (flag, value) => {
  const { audit } = await setUpAudit();
  expect(await audit(flag, value)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(flag.slice(2)),
  });
});
