import { expect, test } from "vitest";
import { setUpApp } from "../apps/setup.ts";
import { ASK } from "../gateway/setup.ts";
import { filledIn, serve, startService } from "./setup.ts";

async function start(policy) {
  const world = await startService(policy);
  const boss = await world.signIn();
  const path = `/agents/policy?connectionId=${world.connectionId}&actor=agent-1`;
  const open = () => boss.get(path);
  const save = async (changes, page) =>
    boss.post(path, { ...filledIn(page ?? (await open()), { do: "policy" }), ...changes });
  return { ...world, boss, open, save, stored: () => world.admin.getPolicy(world.connectionId, "agent-1") };
}

test("two admins' changes both hold, since the refused form comes back on top of the other's", async () => {
  const { open, save, stored, admin, connectionId } = await start(ASK);
  const page = await open();
  await save({ write: "deny" }, page);
  const refusal = await save({ buildLogs: "yes" }, page);
  expect([refusal.status, await stored()]).toMatchObject([409, { write: "deny", buildLogs: false }]);
  await save({}, refusal);
  expect(await stored()).toMatchObject({ write: "deny", buildLogs: true });

  const last = await open();
  await admin.removePolicy(connectionId, "agent-1");
  expect([(await save({}, last)).status, await stored()]).toEqual([409, undefined]);
});

test("each tool shows the rule that it gets, and the card names the exceptions that hold", async () => {
  const tools = { vercel_get_project: "ask", vercel_delete_project: "ask", vercel_create_project: "deny" };
  const { open, boss } = await start({ read: "allow", write: "allow", destructive: "deny", tools });
  const { text } = await open();
  const resultOf = (tool) => new RegExp(`vercel_${tool} Result: (.*?) As `).exec(text)[1];
  expect(
    ["list_projects", "get_project", "delete_project", "update_project", "create_deployment"].map(resultOf),
  ).toEqual(["Allow", "Ask", "Deny", "Ask", "Allow, or Ask in production"]);
  const card = (await boss.get("/agents")).text;
  expect(card).toMatch(/asking Get a project Always denied Create a project/);
  expect(card).not.toContain("Delete a project");
});

test("a rule that would do nothing is refused, but an old one does not block a stricter risk", async () => {
  const { save, stored } = await start({ ...ASK, tools: { vercel_delete_project: "ask" } });
  expect((await save({ destructive: "deny" })).status).toBe(200);
  const before = await stored();
  for (const rule of ["ask", "allow"])
    expect((await save({ "tool:vercel_delete_deployment": rule })).status).toBe(400);
  expect(await stored()).toEqual(before);
});

test("All lifts a limit, but not one that was just typed", async () => {
  const { save, stored } = await start({ ...ASK, projects: ["web"] });
  expect((await save({ reach: "all", projects: "web api" })).status).toBe(400);
  expect((await stored()).projects).toEqual(["web"]);
  await save({ reach: "all" });
  expect(await stored()).not.toHaveProperty("projects");
});

test("a name or pattern that matches no project is saved and pointed out, as is a check that failed", async () => {
  const { save, stored, fake, api } = await start(ASK);
  fake.addProject({ name: "cust-1" });
  const limit = (...projects) => save({ reach: "listed", projects: projects.join("\r\n") });
  expect((await limit("web", api.id, "cust-*")).path).toBe("/agents?done=policy");
  const { html } = await limit("api", "webb", "cust-*", "shop-*");
  expect([...html.matchAll(/<code><bdi>(.*?)</g)].map(([, name]) => name)).toEqual(["webb", "web", "shop-*"]);
  fake.injectFault({ method: "GET", status: 403 });
  expect((await limit("web")).html).toContain("notice warning");
  expect((await stored()).projects).toEqual(["web"]);
});

test("an app's mistyped argument is refused, and so is a risk that was set meanwhile", async () => {
  const { signIn, admin } = await serve(await setUpApp());
  const boss = await signIn();
  const path = "/agents/policy?connectionId=issues&actor=agent-1";
  const page = await boss.post(path, { ...filledIn(await boss.get(path)), values: "save_issue teamId ENG" });
  expect([page.status, page.text]).toEqual([
    400,
    expect.stringMatching(/"teamId".*"team".*save_issue teamId ENG/),
  ]);

  const save = async (typed) => boss.post(path, { ...filledIn(await boss.get(path)), ...typed });
  expect((await save({ values: "save_issue team" })).status).toBe(400);
  const limits = { save_issue: { team: [], title: ["(nothing)"] } };
  await admin.setPolicy("issues", { actor: "agent-1", arguments: limits });
  await save({ read: "ask" });
  expect(await admin.getPolicy("issues", "agent-1")).toMatchObject({ read: "ask", arguments: limits });

  const tools = "/connections/tools?connectionId=issues";
  const form = filledIn(await boss.get(tools), { do: "set-risk", name: "save_issue" });
  await admin.setAppToolRisk("issues", "save_issue", "destructive");
  const stale = await boss.post(tools, { ...form, risk: "read" });
  expect([stale.status, filledIn(stale, { name: "save_issue" }).risk]).toEqual([409, "read"]);
  expect((await admin.getApp("issues")).tools).toContainEqual(
    expect.objectContaining({ name: "save_issue", risk: "destructive" }),
  );
});
