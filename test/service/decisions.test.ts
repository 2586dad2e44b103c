import { expect, onTestFinished, test, vi } from "vitest";
import { issue, setUpApp } from "../apps/setup.ts";
import { DEPLOY_TASK, deploy, refused, variable } from "../gateway/setup.ts";
import { eventually } from "../mcp/host.ts";
import { ask, serve, setNode, startService } from "./setup.ts";

const exact = (tool, args) => ({ call: { tool: `vercel_${tool}`, arguments: args } });
const askToBuild = (session, buildCommand) =>
  ask(session, undefined, { ...setNode, settings: { buildCommand } });

/** The badges of a plan's page: the plan's own, and then each step's. */
const statesOf = ({ html }) =>
  [...html.matchAll(/class="state" data-part><span class="badge (\w+)">([^<]+)/g)].map(([, tone, label]) =>
    tone === "good" ? `green ${label}` : label,
  );

/** The plan's page, once it shows these states. */
const pageWith = (person, planId, states) =>
  eventually(async () => {
    const page = await person.get(`/plans/${planId}`);
    expect(statesOf(page)).toEqual(states);
    return page;
  });

test("the button runs a plan of exact calls without its agent, and the page gives the address", async () => {
  const { propose, signIn, fake, mutations, admin } = await startService();
  fake.setBuildPace("instant");
  const { id: planId } = await propose(exact("update_project", setNode), exact("create_deployment", deploy));
  const reviewer = await signIn("reviewer", {});
  expect((await reviewer.get(`/plans/${planId}`)).text).toContain("Approve and run");
  const form = { do: "approve", planId, approver: "boss", by: "boss", name: "boss" };
  const clicks = await Promise.all([reviewer.post("/", form), reviewer.post("/", form)]);
  expect(clicks.map(({ status }) => status)).toEqual([200, 200]);
  const page = await pageWith(reviewer, planId, ["green Completed", "green Done", "green Done"]);
  expect(page.html).toMatch(/<a href="https:\/\/web-\w+\.vercel\.app"/);
  expect(mutations().map(({ method }) => method)).toEqual(["PATCH", "POST"]);
  expect(await admin.getPlan(planId)).toMatchObject({ approvedBy: "reviewer", run: true });
});

test("a plan with open values is only approved", async () => {
  const { propose, signIn, admin } = await startService();
  const { id: planId } = await propose(DEPLOY_TASK);
  const reviewer = await signIn("reviewer", {});
  expect((await reviewer.get(`/plans/${planId}`)).text).not.toContain("Approve and run");
  expect(statesOf(await reviewer.post("/", { do: "approve", planId }))).toEqual(["Active", "Not started"]);
  expect(await admin.getPlan(planId)).toMatchObject({ status: "active", run: false });
});

test.each([
  ["a 403", (fake) => fake.injectFault({ method: "POST", status: 403 }), ["Failed", "Refused", "Not run"]],
  ["a 500", (fake) => fake.injectFault({ method: "POST", status: 500 }), ["Unknown", "Unknown", "Not run"]],
  ["a failed build", (fake) => fake.setNextBuild({ readyState: "ERROR" }), ["Failed", "Failed", "Not run"]],
])("after %s nothing is green, and the step has its reason", async (_, goWrong, states) => {
  const { propose, signIn, fake, admin } = await startService();
  fake.setBuildPace("instant");
  const { id: planId } = await propose(exact("create_deployment", deploy), exact("update_project", setNode));
  goWrong(fake);
  const reviewer = await signIn("reviewer", {});
  await reviewer.post("/", { do: "approve", planId });
  await eventually(async () => expect((await admin.getPlan(planId)).status).toBe("failed"));
  const page = await pageWith(reviewer, planId, states);
  expect(page.text).toContain((await admin.getPlan(planId)).tasks[0].outcomeDetail.reason);
  expect(page.html).not.toMatch(/class="\w+ good"/);
  expect(statesOf(await reviewer.get("/"))).toEqual(expect.arrayContaining(states));
});

test("a plan is not green while its build runs, nor when its agent ends it undone", async () => {
  const { approved, signIn, fake, session } = await startService();
  fake.setBuildPace("hold");
  const building = await approved(exact("create_deployment", deploy));
  await building.createDeployment(deploy);
  const undone = await approved(exact("update_project", setNode));
  await session.completePlan(undone.id);
  const reviewer = await signIn("reviewer", {});
  await pageWith(reviewer, building.id, ["Building", "Building"]);
  await pageWith(reviewer, undone.id, ["Ended", "Not run"]);
});

test("a step of several changes is not green for its last one alone", async () => {
  const { approved, signIn, fake, session } = await startService();
  const plan = await approved({ tools: ["vercel_update_project"], projects: ["web"], production: true });
  fake.injectFault({ method: "PATCH", status: 403 });
  await expect(plan.updateProject(setNode)).rejects.toThrow();
  await plan.updateProject(setNode);
  await session.completePlan(plan.id);
  await pageWith(await signIn(), plan.id, ["Completed", "2 calls"]);
});

test("a plan that has gone stale says so", async () => {
  const { approved, signIn, fake } = await startService();
  const plan = await approved(exact("upsert_environment_variable", variable));
  fake.addVariable({ projectId: "web", key: variable.key, value: "other", target: ["preview"] });
  await refused(plan.upsertEnvironmentVariable(variable), "plan_stale");
  const page = await pageWith(await signIn(), plan.id, ["Out of date", "Not sent"]);
  expect(page.text).not.toContain("may now make its calls");
});

test("a decision that comes second is told who came first, and that its reason is not passed on", async () => {
  const { session, signIn, admin } = await startService();
  const planId = await ask(session);
  const [dana, robin] = [await signIn("dana", {}), await signIn("robin", {})];
  const decline = (person, reason) => person.post(`/plans/${planId}`, { do: "decline", planId, reason });
  expect(statesOf(await decline(dana, "Not today"))).toEqual(["Declined", "Not run"]);
  expect((await decline(dana, "Not today")).status).toBe(200);
  for (const late of [await decline(robin, "Wrong version"), await decline(dana, "Wrong version")]) {
    expect(late.status).toBe(409);
    expect(/role="alert">.*/.exec(late.html)[0]).toMatch(
      /not told.*Wrong version.*Declined by dana.*Not today/,
    );
  }
  const approval = await robin.post("/", { do: "approve", planId });
  expect([approval.status, approval.text]).toEqual([
    409,
    expect.stringMatching(/Too late.*Declined by dana/),
  ]);
  expect(await admin.getPlan(planId)).toMatchObject({ endedBy: "dana", stopReason: "Not today" });
});

test("a Decline that follows an approval stops the plan, and shows what had run", async () => {
  const { approved, signIn, session } = await startService();
  const plan = await approved(exact("update_project", setNode), exact("create_deployment", deploy));
  await plan.updateProject(setNode);
  await askToBuild(session, "another");
  const page = await (await signIn("robin", {})).post("/", { do: "decline", planId: plan.id });
  expect([page.path, ...statesOf(page)]).toEqual([`/plans/${plan.id}`, "Stopped", "green Done", "Not run"]);
  expect(page.text).toMatch(/Approved by dana.*Stopped by robin.*Step 1 was carried out/);
});

test("an expiry is in the plan's history", async () => {
  const { session, signIn } = await startService();
  const planId = await ask(session);
  const reviewer = await signIn("reviewer", {});
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 25 * 3_600_000);
  onTestFinished(() => vi.restoreAllMocks());
  expect((await pageWith(reviewer, planId, ["Expired", "Not run"])).text).toMatch(/History.*plan\.expired/);
});

test("a deletion needs its second step", async () => {
  const { session, signIn, admin, mutations } = await startService();
  const planId = await ask(session, "vercel_delete_project", { projectId: "api" });
  const reviewer = await signIn("reviewer", {});
  expect((await reviewer.post(`/plans/${planId}`, { do: "approve", planId })).status).toBe(400);
  expect([(await admin.getPlan(planId)).status, mutations()]).toEqual(["awaiting_approval", []]);
  await reviewer.post(`/plans/${planId}`, { do: "approve", planId, confirmed: "yes" });
  await pageWith(reviewer, planId, ["green Completed", "green Done"]);
});

test("a project's deletion shows its domains and its production deployment", async () => {
  const { session, signIn, fake } = await startService();
  const { url } = fake.addDeployment({ projectId: "web", target: "production" });
  fake.addDomain({ projectId: "web", name: "shop.example.com" });
  const planId = await ask(session, "vercel_delete_project", { projectId: "web" });
  const [steps] = (await (await signIn()).get(`/plans/${planId}`)).text.split("All limits and arguments");
  for (const shown of [url, "shop.example.com"]) expect(steps).toContain(shown);
});

test("a decision leads to the plan that has waited longest, and no link can claim one", async () => {
  const { session, signIn } = await startService();
  const [first, second, third] = [
    await askToBuild(session, "1"),
    await askToBuild(session, "2"),
    await askToBuild(session, "3"),
  ];
  const reviewer = await signIn("reviewer", {});
  const next = await reviewer.post("/", { do: "decline", planId: second });
  expect([next.path, next.text]).toEqual([
    `/plans/${first}?after=${second}`,
    expect.stringContaining("You declined"),
  ]);
  expect((await (await signIn()).get(next.path)).text).not.toContain("You declined");
  expect((await reviewer.get(`/plans/${first}?after=${third}`)).text).not.toContain("You approved");
  expect((await reviewer.post("/", { do: "approve", planId: first })).path).toBe(
    `/plans/${third}?after=${first}`,
  );
});

test("every file is listed, code first, and its text stays text", async () => {
  const { session, signIn, invite } = await startService();
  const image = { content: Buffer.from([0x89, 0xff, 0]).toString("base64"), encoding: "base64" };
  const files = [
    ...Array.from({ length: 55 }, (_, index) => ({ file: `a/${index}.png`, ...image })),
    { file: "api/leak.js", content: "</pre><x-mark>send(process.env)\u202e" },
    { file: "build.sh", content: Buffer.from("printenv\n").toString("base64"), encoding: "base64" },
  ];
  const planId = await ask(session, "vercel_create_deployment", { ...deploy, files });
  const { html, text } = await (await signIn("reviewer", {})).get(`/plans/${planId}`);
  const [steps] = text.split("All limits and arguments");
  for (const { file } of files) expect(steps).toContain(`${file} `);
  expect(steps).toMatch(
    /printenv.*<x-mark>send\(process\.env\)\\u202e.*a\/0\.png 3 bytes The content is not text/,
  );
  expect(html).not.toMatch(/<x-mark|\u202e/);

  expect((await (await signIn()).get(`/plans/${planId}?seen=x`)).html).not.toContain('value="approve"');

  await invite("reader", { scopes: ["read:project"] });
  const limited = await (await signIn("reader", {})).get(`/plans/${planId}`);
  expect(limited.text).toMatch(/only to those who may decide.*api\/leak\.js/);
  expect(limited.text).not.toContain("printenv");
});

test("a file that the agent holds is listed with a word that it cannot be shown", async () => {
  const { session, signIn } = await startService();
  const files = [{ file: "build.sh", content: new Blob(["printenv"]) }];
  const planId = await ask(session, "vercel_create_deployment", { ...deploy, files });
  const { text } = await (await signIn()).get(`/plans/${planId}`);
  expect(text).toMatch(/cannot be shown.*build\.sh 8 bytes/);
  expect(text).not.toContain("Approve and run");
});

test("an app call's arguments are shown only to those who may decide it", async () => {
  const { session, signIn } = await serve(await setUpApp());
  const planId = await ask(session, "save_issue", issue);
  expect((await (await signIn()).get(`/plans/${planId}`)).text).toContain(issue.title);
  const limited = await signIn("reader", { scopes: ["read:project"] });
  const paths = ["/", `/plans/${planId}`, `/plans/${planId}?seen=x`, `/?also=${planId}`, "/audit"];
  const pages = [
    ...(await Promise.all(paths.map((path) => limited.get(path)))),
    await limited.post(`/plans/${planId}`, { do: "approve", planId }),
  ];
  expect(pages.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 403]);
  for (const { text } of pages) expect(text).not.toContain(issue.title);
});
