import { expect, test } from "vitest";
import { CSV_HEADER, toCsvLine } from "../../src/gateway/audit-csv.ts";
import { setUpApp, setUpConnect } from "../apps/setup.ts";
import { ALLOW, variable } from "../gateway/setup.ts";
import { ask, fieldOf, serve, setNode, startService, visitor } from "./setup.ts";

const rowsOf = ({ html }) => html.match(/<td data-label="Time">/g)?.length ?? 0;
const olderOf = ({ html }) => /href="([^"]*)" rel="next"/.exec(html)?.[1].replaceAll("&amp;", "&");

test("the audit is filtered and paged, and links to plans", async () => {
  const { session, signIn } = await startService();
  const planId = await ask(session);
  for (let count = 0; count < 52; count++) await session.getProject({ projectId: "web" });
  const reviewer = await signIn("reviewer", {});
  const today = new Date().toISOString().slice(0, 10);
  const first = await reviewer.get(`/audit?tool=+vercel_get_project+&actor=&from=${today}`);
  const next = /href="([^"]*)" rel="next"/.exec(first.html)[1].replaceAll("&amp;", "&");
  expect([rowsOf(first), rowsOf(await reviewer.get(next))]).toEqual([50, 2]);
  expect((await reviewer.get("/audit?event=plan.proposed")).html).toContain(`href="/plans/${planId}"`);
  expect((await reviewer.get("/audit?to=2020-01-01")).text).toContain("Nothing matches.");
});

test("a name finds each project that had it, page by page, and no other", async () => {
  const { session, signIn, fake } = await startService(ALLOW);
  const read = async (projectId, times) => {
    for (let count = 0; count < times; count++) await session.getProject({ projectId });
  };
  await read("web", 30);
  await session.deleteProject({ projectId: "web" });
  fake.addProject({ name: "web" });
  await read("web", 30);
  await read("api", 3);
  const reviewer = await signIn("reviewer", {});
  const first = await reviewer.get("/audit?projectId=Web");
  const second = await reviewer.get(olderOf(first));
  expect([rowsOf(first), rowsOf(second), olderOf(second)]).toEqual([50, 12, undefined]);
  expect(first.text).toMatch(/vercel_delete_project agent-1 web/);
  expect(rowsOf(await reviewer.get("/audit?projectId=we"))).toBe(0);
});

test("a key is found in any letter case", async () => {
  const { session, signIn } = await startService(ALLOW);
  for (const key of ["STRIPE_KEY", "Stripe_Key", "OTHER"])
    await session.upsertEnvironmentVariable({ ...variable, key });
  const page = await (await signIn()).get("/audit?resource=stripe_KEY&event=call.settled&projectId=web");
  expect(rowsOf(page)).toBe(2);
  expect(page.text).toMatch(/Stripe_Key.*STRIPE_KEY/);
});

test("a plan is found by the short id that the audit shows", async () => {
  const { session, signIn } = await startService();
  const planId = await ask(session);
  await ask(session, undefined, { ...setNode, projectId: "api" });
  const reviewer = await signIn("reviewer", {});
  const whole = await reviewer.get(`/audit?planId=${planId}`);
  const [, shown] = /(Plan \w{6}) /.exec(whole.text.split("Decision")[1]);
  for (const typed of [shown, shown.slice(5), shown.toUpperCase()])
    expect(rowsOf(await reviewer.get(`/audit?planId=${typed}`))).toBe(rowsOf(whole));
  expect(rowsOf(await reviewer.get("/audit?planId=zzzzzz"))).toBe(0);
});

test("an approver finds their decisions, and the calls under their approvals", async () => {
  const { session, signIn, admin } = await startService();
  const askFor = (buildCommand) => ask(session, undefined, { ...setNode, settings: { buildCommand } });
  await admin.stopPlan(await askFor("one"), { by: "dana" });
  await admin.approvePlan(await askFor("two"), { approver: "robin" });
  const planId = await ask(session);
  await admin.approvePlan(planId, { approver: "dana" });
  await session.withPlan(planId).updateProject(setNode);
  const { entries } = await admin.audit({ approver: "Dana" });
  expect(entries.map(({ event }) => event)).toEqual([
    "call.settled",
    "call.claimed",
    "plan.approved",
    "plan.stopped",
  ]);
  const first = await admin.audit({ approver: "dana", limit: 3 });
  expect((await admin.audit({ approver: "dana", cursor: first.nextCursor })).entries).toEqual(
    entries.slice(3),
  );
  expect(rowsOf(await (await signIn()).get("/audit?approver=robin"))).toBe(1);
});

test.each([
  ["from=2026-02-30", "“From”"],
  ["to=yesterday", "“To”"],
  ["from=2026-02-02&to=2026-02-01", "“From”"],
  ["cursor=nonsense", "older entries"],
  ["outcome=maybe", "“Outcome”"],
  [`userId=${"x".repeat(300)}`, "“Acting for”"],
])("a wrong filter keeps the form, and is named by its label: %.30s", async (query, label) => {
  const { signIn } = await startService();
  const page = await (await signIn()).get(`/audit?actor=bot&${query}`);
  expect([page.status, fieldOf(page, "actor")]).toEqual([400, "bot"]);
  expect(/role="alert">.*/.exec(page.html)[0]).toContain(label);
});

test("the download has every page that matches, as the command's CSV", async () => {
  const { session, signIn, admin, url } = await startService();
  for (let count = 0; count < 52; count++) await session.getProject({ projectId: "web" });
  await session.getProject({ projectId: "api" });
  const reviewer = await signIn("reviewer", {});
  const link = /href="([^"]*format=csv)"/.exec((await reviewer.get("/audit?projectId=web")).html)[1];
  const file = await reviewer.get(link.replaceAll("&amp;", "&"));
  const { entries } = await admin.audit({ event: "call.read", limit: 100 });
  // Reading a response as text drops the byte order mark.
  expect(`\uFEFF${file.html}`).toBe([CSV_HEADER, ...entries.slice(1).map(toCsvLine), ""].join("\n"));
  expect(file.headers.get("content-disposition")).toContain("attachment");
  expect((await reviewer.get("/audit?format=csv&from=soon")).status).toBe(400);
  expect((await visitor(url).get("/audit?format=csv")).html).not.toContain("call.read");
});

test("a download that the store fails is broken off", async () => {
  const { store, signIn } = await serve(await setUpConnect());
  const reads = Array.from({ length: 200 }, () => ({ tenant: "acme", at: 1, event: "call.read" }));
  await store.commit({ expect: [], write: [], audit: reads });
  const reviewer = await signIn("reviewer", {});
  const { audit } = store;
  store.audit = (tenant, query) => (query.before ? Promise.reject(new Error("Down")) : audit(tenant, query));
  await expect(reviewer.get("/audit?format=csv")).rejects.toThrow();
});

test("the download keeps an app's arguments from an approver who is limited to scopes", async () => {
  const { session, signIn } = await serve(await setUpApp(ALLOW));
  await session.invoke("list_issues", { team: "SKUNKWORKS" });
  const download = async (name, limits) => (await (await signIn(name, limits)).get("/audit?format=csv")).html;
  expect(await download("reviewer", {})).toContain("SKUNKWORKS");
  const limited = await download("limited", { scopes: ["read:project"] });
  expect(limited).toContain("list_issues");
  expect(limited).not.toContain("SKUNKWORKS");
});
