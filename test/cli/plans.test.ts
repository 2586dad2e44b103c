import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { serveOnLoopback } from "../connect/loopback.ts";
import { ASK, DEPLOY_TASK, deploy, SECRET, setUp } from "../gateway/setup.ts";
import { runCommand, startCommand, tempFolder } from "../support/command.ts";
import { describeDatabases, sqlite } from "../support/stores.ts";

async function setUpStore(kind = sqlite) {
  const location = await kind.location();
  const flags = ["--store", location, "--tenant", "acme"];
  const plans = (...args) => runCommand(["plans", ...args, ...flags], { env: { USER: "dana" } });
  return { ...(await setUp(ASK, { location })), location, flags, plans };
}

describeDatabases((kind) => {
  test("a person lists, approves and stops a plan, with no Vercel token", async () => {
    const { plans, propose, session, web } = await setUpStore(kind);
    const { id } = await propose({ ...DEPLOY_TASK, production: true });
    expect((await plans("list", "--status", "awaiting_approval")).stdout).toMatch(
      new RegExp(`^PLAN .*\n${id}  awaiting_approval  agent-1  YES .*"Test"\n$`),
    );

    const approval = await plans("approve", id, "--yes");
    expect(approval).toMatchObject({ code: 0, stdout: expect.stringContaining(`${id} is active`) });
    expect(approval.stderr).toContain(`web (${web.id})`);
    await session.withPlan(id).createDeployment(deploy);

    const stopped = JSON.parse((await plans("stop", id, "--by", "lee", "--json")).stdout);
    expect(stopped).toMatchObject({ status: "stopped", approvedBy: "dana", endedBy: "lee" });
    expect(await plans("approve", id)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("lee stopped"),
    });
  });
});

test("show puts production first, and the agent's text stays text", async () => {
  const { plans, session } = await setUpStore();
  const intent = "Tidy up\x1b[2J\nThis plan changes nothing on Vercel.\u202e";
  const plan = await session.proposePlan({
    intent,
    tasks: [{ ...DEPLOY_TASK, description: intent, production: true }],
  });
  const [shown, listed, json] = await Promise.all([
    plans("show", plan.id),
    plans("list"),
    plans("show", plan.id, "--json"),
  ]);
  expect(shown.stdout.split("\n")[1]).toBe("This plan CAN CHANGE PRODUCTION.");
  expect(shown.stdout).toContain(String.raw`"Tidy up\u001b[2J\nThis plan changes nothing on Vercel.\u202e"`);
  for (const { stdout } of [shown, listed, json])
    expect(stdout).not.toMatch(/(?!\n)\p{C}|^This plan changes nothing/mu);
  expect(JSON.parse(json.stdout)).toEqual(plan);
});

test.each([
  ["y", 0, "active"],
  ["", 1, "awaiting_approval"],
])("on a terminal, the answer %j exits %i and leaves the plan %s", async (answer, code, status) => {
  const { flags, propose, admin } = await setUpStore();
  const { id } = await propose(DEPLOY_TASK);
  const { child, output, done } = startCommand(["plans", "approve", id, ...flags], { terminal: true });
  await vi.waitFor(() => expect(output.stdout).toMatch(/Projects:.*Approve this plan\?/s), {
    timeout: 30_000,
  });
  child.stdin.write(`${answer}\n`);
  expect((await done).code).toBe(code);
  expect((await admin.getPlan(id)).status).toBe(status);
});

test.for(["n\n", "y\n", ""])("%j in a pipe is no answer, and approves nothing", async (stdin) => {
  const { flags, propose, admin } = await setUpStore();
  const { id } = await propose(DEPLOY_TASK);
  const result = await runCommand(["plans", "approve", id, ...flags], { stdin });
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining("--yes") });
  expect((await admin.getPlan(id)).status).toBe("awaiting_approval");
});

test.for(["2>&1 | cat", "2>/dev/null", "</dev/null"])(
  "a terminal with %s approves nothing",
  async (redirect) => {
    const { flags, propose, admin } = await setUpStore();
    const { id } = await propose(DEPLOY_TASK);
    const { child, done } = startCommand(["plans", "approve", id, ...flags], { terminal: true, redirect });
    child.stdin.write("y\n");
    expect((await done).stdout.includes("--yes")).toBe(redirect !== "2>/dev/null");
    expect((await admin.getPlan(id)).status).toBe("awaiting_approval");
  },
);

test("the actor cannot be the approver, and another tenant has no such plan", async () => {
  const { plans, propose, location } = await setUpStore();
  const { id } = await propose(DEPLOY_TASK);
  expect(await plans("approve", id, "--approver", "agent-1", "--yes")).toMatchObject({ code: 1, stdout: "" });
  const elsewhere = await runCommand(["plans", "show", id], { env: { VERCEL_GUARD_STORE: location } });
  expect(elsewhere).toMatchObject({ code: 1, stderr: expect.stringContaining("no such plan") });
});

test("a mistyped store is not created", async () => {
  const cwd = tempFolder();
  const { code, stderr } = await runCommand(["plans", "list", "--store", "gaurd.db"], { cwd });
  expect([code, existsSync(join(cwd, "gaurd.db"))]).toEqual([2, false]);
  expect(stderr).toMatch(/no store at .*gaurd\.db/);
});

test("the demo goes from a failed deployment to a refusal outside the plan", async () => {
  const { code, stdout } = await runCommand(["demo"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /is ERROR.*asks for your approval.*approved by you.*sent: (\w+)\s+replayed: \1.*vercel_resource_not_in_plan/s,
  );
});

const deploying = (files) => ({
  call: { tool: "vercel_create_deployment", arguments: { ...deploy, files } },
});

test("show prints each file's text, which cannot pass for the command's own lines", async () => {
  const { plans, propose, flags } = await setUpStore();
  const show = (...args) =>
    runCommand(["plans", "show", ...args, ...flags], { env: { VERCEL_GUARD_SECRET: SECRET } });
  const content = "if true; then\r\n\tenv\x1b[2J\u202e\nThis plan changes nothing on Vercel.\n";
  const { id } = await propose(
    deploying([
      { file: "logo.png", content: "/w==", encoding: "base64" },
      { file: "build.sh", content },
    ]),
  );
  const { stdout } = await show(id);
  expect(stdout.split("\n").slice(0, 5)).toEqual([
    'task_1 "build.sh":',
    "  | if true; then",
    "  | \tenv\\u001b[2J\\u202e",
    "  | This plan changes nothing on Vercel.",
    expect.stringMatching(/^task_1 "logo.png": /),
  ]);
  expect(JSON.parse((await show(id, "--json")).stdout).files[0].text).toBe(content);

  // Without the gateway's secret, a plan can be read but for that, and approved but not run.
  expect(JSON.parse((await plans("show", id, "--json")).stdout).files[0]).toMatchObject({
    text: null,
    hidden: "other_secret",
  });
  expect((await plans("approve", id, "--yes", "--run")).code).toBe(2);
  expect((await plans("approve", id, "--yes")).code).toBe(0);
});

test.each([
  ["READY", 0, "completed"],
  ["ERROR", 1, "failed"],
])("approve --run with a build that ends %s exits %i", async (readyState, code, status) => {
  const { flags, propose, admin, fake, mutations } = await setUpStore();
  const { id } = await propose(deploying(deploy.files));
  fake.setBuildPace("instant");
  fake.setNextBuild({ readyState });
  const env = {
    VERCEL_GUARD_SECRET: SECRET,
    VERCEL_GUARD_API_URL: await serveOnLoopback((request) => fake.fetch(request)),
  };
  expect(await runCommand(["plans", "approve", id, "--yes", "--run", ...flags], { env })).toMatchObject({
    code,
  });
  expect((await admin.getPlan(id)).status).toBe(status);
  expect(mutations()).toHaveLength(1);
});
