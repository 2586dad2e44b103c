import { expect, test } from "vitest";
import { CSV_HEADER, toCsvLine } from "../../src/gateway/audit-csv.ts";
import { ASK, refused, setUp, variable } from "../gateway/setup.ts";
import { runCommand } from "../support/command.ts";
import { sqlite } from "../support/stores.ts";

async function setUpAudit() {
  const location = await sqlite.location();
  const { session, admin, web, who, store } = await setUp(ASK, { location });
  await session.listProjects();
  const { planId } = await refused(session.upsertEnvironmentVariable(variable), "approval_required");
  return {
    planId,
    web,
    who,
    admin,
    store,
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

test("--tool finds an app's tool that is named like one of Vercel's", async () => {
  const { audit, store, who } = await setUpAudit();
  const read = { tenant: "acme", at: 1, event: "call.read", connectionId: "linear", tool: "list_projects" };
  await store.commit({ expect: [], write: [], audit: [read] });
  const ofApp = await audit("--json", "--tool", "list_projects");
  expect(JSON.parse(ofApp.stdout).entries).toMatchObject([read]);
  expect(ofApp.stderr).toContain("--tool vercel_list_projects");
  const ofVercel = await audit("--json", "--tool", "list_projects", "--connection", who.connectionId);
  expect(JSON.parse(ofVercel.stdout).entries).toMatchObject([{ tool: "vercel_list_projects" }]);
});

const linesOf = ({ stdout }) => stdout.split("\n").slice(0, -1);

test("--all gives every page, --after gives them oldest first, and one page says that there are more", async () => {
  const { audit, store } = await setUpAudit();
  const reads = Array.from({ length: 250 }, () => ({
    tenant: "acme",
    at: 1,
    event: "call.read",
    tool: "list_issues",
  }));
  await store.commit({ expect: [], write: [], audit: reads });
  const sequences = async (...args) =>
    linesOf(await audit("--format", "ndjson", ...args)).map((line) => JSON.parse(line).sequence);
  const all = await sequences("--all", "--after", "0");
  expect(all).toEqual((await store.audit("acme", { limit: 1000 })).map(({ sequence }) => sequence).reverse());
  expect(await sequences("--all")).toEqual(all.toReversed());
  expect(await sequences("--all", "--tool", "list_issues")).toHaveLength(250);
  expect(await sequences("--after", String(all.at(-1)))).toEqual([]);

  const first = await audit("--after", String(all[0]), "--limit", "2");
  const cursor = first.stderr.match(/--cursor \d+/)[0].split(" ");
  expect(await sequences("--after", String(all[0]), "--limit", "2", ...cursor)).toEqual(all.slice(3, 5));
  expect(JSON.parse((await audit("--all", "--json")).stdout).entries).toHaveLength(all.length);
  expect(linesOf(await audit("--all", "--format", "csv"))).toHaveLength(all.length + 1);
  for (const clash of [
    ["--all", "--limit", "5"],
    ["--json", "--format", "csv"],
  ])
    expect((await audit(...clash)).code).toBe(2);
});

test("--approver finds one person's decisions, and the CSV is that of the page", async () => {
  const { audit, admin, planId } = await setUpAudit();
  await admin.approvePlan(planId, { approver: "Zoë" });
  await admin.stopPlan(planId, { by: "sam" });
  const { entries } = await admin.audit({ event: "plan.approved" });
  expect(linesOf(await audit("--approver", "zoë", "--format", "csv"))).toEqual([
    CSV_HEADER,
    toCsvLine(entries[0]),
  ]);
});

test.each([
  ["--since", "01/02/2026"],
  ["--since", "2026-02-30"],
  ["--until", "2026-01-31T09:30:00"],
  ["--limit", "many"],
  ["--after", ""],
  ["--after", "null"],
  ["--format", "xlsx"],
])("%s %s is a wrong call", async (flag, value) => {
  const { audit } = await setUpAudit();
  expect(await audit(flag, value)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(flag.slice(2)),
  });
});
