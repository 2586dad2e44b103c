import { describe, expect, test, vi } from "vitest";
import { contextOf } from "../../src/gateway/create-gateway.ts";
import { inviteFirstAdmin } from "../../src/service/invitations.ts";
import { setUpApp } from "../apps/setup.ts";
import { ALLOW, ASK, refused, tamper } from "../gateway/setup.ts";
import { ask, filledIn, formOf, postMcp, serve, signInAt, startService, visitor } from "./setup.ts";

const linkIn = ({ text }) => /http\S+/.exec(text)[0];
const works = async (link) => (await visitor(link).get(link)).status === 200;
const opens = async (url, { key }) => (await postMcp(url, key, {})).status !== 401;
const count = ({ html }, part) => html.split(part).length - 1;
const hrefOf = ({ html }, label) =>
  new RegExp(`href="([^"#]*)[^>]*>${label}<`).exec(html)?.[1].replaceAll("&amp;", "&");
const remove = (boss, name, ticked = {}) =>
  boss.submit(`/people/remove?name=${name}`, { do: "remove" }, ticked);
const edit = (boss, name, rights) => boss.submit(`/people/edit?name=${name}`, { do: "rights" }, rights);

describe("removing a person", () => {
  test("shows what will end, and ends what acts for them and what was ticked", async () => {
    const { url, admin, who, signIn, session } = await startService();
    const [boss, kim] = [await signIn(), await signIn("kim")];
    const issue = (userId, by) => admin.issueAgentKey({ ...who, userId }, { by });
    const keys = [
      await issue("kim"),
      await issue("KIM"),
      await issue("lee", "kim"),
      await issue(undefined, "kim"),
    ];
    const unrelated = await issue("lee", "ops");
    const planIds = [await ask(admin.session({ ...who, userId: "Kim" })), await ask(session)];
    planIds.push(await ask(session, "vercel_delete_project", { projectId: "api" }));
    for (const id of planIds.slice(1)) await admin.approvePlan(id, { approver: "kim" });
    const madeByKim = linkIn(await kim.submit("/people", { do: "link", name: "ops" }));

    const { html } = await boss.get("/people/remove?name=kim");
    for (const id of [...keys.map(({ id }) => id), ...planIds]) expect(html).toContain(id);
    expect(html).not.toContain(unrelated.id);
    expect([await opens(url, keys[0]), await works(madeByKim)]).toEqual([true, true]);

    expect((await remove(boss, "kim", { revoke: keys[2].id, stop: planIds[1] })).status).toBe(200);
    const open = await Promise.all([...keys, unrelated].map((key) => opens(url, key)));
    expect(open).toEqual([false, false, false, true, true]);
    const plans = await Promise.all(planIds.map((id) => admin.getPlan(id)));
    expect(plans.map(({ status }) => status)).toEqual(["stopped", "stopped", "active"]);
    expect([(await kim.get("/")).path, await works(madeByKim)]).toEqual(["/sign-in", false]);
  });

  test("ends their grant, and their name does not fall to the shared account", async () => {
    const { signIn, invite, authorize, admin, who } = await serve(await setUpApp(ALLOW));
    const boss = await signIn();
    await invite("kim");
    await authorize("kim");
    expect((await boss.get("/people/remove?name=kim")).html).toContain("<li><bdi>issues");
    await remove(boss, "kim");
    expect((await admin.getApp("issues")).grants).toMatchObject([{ subject: { kind: "organization" } }]);
    const read = () => admin.appSession({ ...who, userId: "kim" }).invoke("list_issues");
    await refused(read(), "connect_authorization_required");
    await (await signIn("kim", {})).submit("/accounts", { do: "use-shared" });
    await expect(read()).resolves.toBeDefined();
  });

  test("keeps them listed until their grant has ended, and says when Vercel keeps the consent", async () => {
    const { signIn, invite, authorize, store, fake } = await serve(await setUpApp(ALLOW));
    const boss = await signIn();
    await invite("kim");
    await authorize("kim");
    const { commit } = store;
    const outage = vi.spyOn(store, "commit").mockImplementation(async (change, signal) => {
      if (change.write.some(({ key }) => key.kind === "app_grant_ended")) throw new Error("Down");
      return commit(change, signal);
    });
    expect((await remove(boss, "kim")).status).toBe(503);
    outage.mockRestore();
    fake.injectFault({ operation: "revokeConnectTokens", status: 503, times: 9 });
    expect((await remove(boss, "kim")).text).toContain("did not revoke their consent for issues");
    expect((await boss.get("/people")).text).not.toContain("kim");
  });

  test("waits until the admin has seen what they gave to others, but not for what acts for them", async () => {
    const { url, admin, who, signIn, session, issue } = await startService();
    const [boss, kim] = [await signIn(), await signIn("kim")];
    const path = "/people/remove?name=kim";
    const send = (page, ticked) => boss.post(path, { ...formOf(page, { do: "remove" }), ...ticked });
    const opened = await boss.get(path);
    const given = await admin.issueAgentKey(who, { by: "kim" });
    const withKey = await send(opened);
    expect([withKey.status, withKey.html]).toEqual([409, expect.stringContaining(given.id)]);
    const { id: planId } = await admin.approvePlan(await ask(session), { approver: "kim" });
    const withPlan = await send(withKey);
    expect([withPlan.status, withPlan.html]).toEqual([409, expect.stringContaining(planId)]);
    expect((await kim.get("/")).path).toBe("/");

    const own = await issue({ userId: "kim" });
    expect((await send(withPlan, { revoke: given.id, stop: planId })).status).toBe(200);
    expect([await opens(url, given), await opens(url, own)]).toEqual([false, false]);
  });

  test("leaves an admin when two remove each other at once", async () => {
    const { signIn, store } = await startService();
    const [one, two] = [await signIn("one"), await signIn("two")];
    await Promise.all([remove(one, "two"), remove(two, "one")]);
    expect(await store.list("acme", "person", { limit: 9 })).toHaveLength(1);
  });
});

describe("a person's link", () => {
  test("is voided by a new link and by a change of role", async () => {
    const { signIn, invite } = await startService();
    const boss = await signIn();
    const first = (await invite("kim")).url;
    const second = linkIn(await boss.submit("/people", { do: "link", name: "kim" }));
    expect([await works(first), await works(second)]).toEqual([false, true]);
    await edit(boss, "kim", { role: "admin" });
    expect(await works(second)).toBe(false);
  });

  test("from an earlier release works until they sign in", async () => {
    const { invite, store } = await startService();
    const key = { tenant: "acme", kind: "person", id: "kim" };
    const links = [];
    for (const _ of [1, 2]) {
      links.push((await invite("kim")).url);
      await tamper(store, key, ({ link: _link, ...earlier }) => earlier);
    }
    expect(await works(links[1])).toBe(true);
    await signInAt(links[0]);
    expect(await works(links[1])).toBe(false);
  });

  test("from the first start ends at the next start, and when a real admin signs in", async () => {
    const { gateway, url, signIn } = await startService();
    const start = async () =>
      (await inviteFirstAdmin({ ...contextOf(gateway), tenant: "acme" }, new URL(url)))?.url;
    const [first, second] = [await start(), await start()];
    await signIn("reviewer", {});
    expect([await works(first), await works(second)]).toEqual([false, true]);
    await signIn();
    expect([await works(second), await start()]).toEqual([false, undefined]);
  });

  test("is not made from a page that is out of date, and an invitation changes nobody", async () => {
    const { signIn, invite, store } = await startService();
    const [boss, other] = [await signIn(), await signIn("other")];
    await invite("kim", { scopes: ["read:project"] });
    const stale = formOf(await boss.get("/people"), { do: "link", name: "kim" });
    await remove(other, "kim");
    expect((await boss.post("/people", stale)).status).toBe(409);
    expect(await store.get({ tenant: "acme", kind: "person", id: "kim" })).toBeUndefined();
    const again = await boss.submit("/people", { do: "invite" }, { name: "OTHER", role: "approver" });
    expect([again.status, (await other.get("/people")).status]).toEqual([409, 200]);
  });
});

test("an admin edits another's rights as they were shown, and never their own", async () => {
  const { signIn, admin } = await startService();
  const boss = await signIn();
  const kim = await signInAt(
    linkIn(await boss.submit("/people", { do: "invite" }, { name: "Kim", role: "admin" })),
  );
  const stale = formOf(await boss.get("/people/edit?name=kim"), { do: "rights" });
  await edit(boss, "kim", { role: "approver", scopes: "read:project" });
  const refusal = await boss.post("/people/edit?name=kim", { ...stale, role: "admin" });
  expect([refusal.status, filledIn(refusal)]).toMatchObject([
    409,
    { role: "approver", scopes: "read:project" },
  ]);
  expect((await kim.get("/people")).status).toBe(403);
  expect((await admin.audit({ event: "person.changed" })).entries).toMatchObject([
    { detail: { person: "Kim", role: "approver", scopes: ["read:project"], by: "ops" } },
  ]);
  expect((await boss.post("/people/edit?name=OPS", { ...stale, name: "OPS", role: "approver" })).status).toBe(
    409,
  );
  const self = { do: "remove", name: "OPS", seen: stale.seen };
  expect((await boss.post("/people/remove?name=OPS", self)).text).toContain("yourself");
  expect((await boss.get("/people")).status).toBe(200);
});

test("a key acts for a listed person as they are spelt, and a refused form keeps its input", async () => {
  const { signIn, invite, admin } = await startService();
  const boss = await signIn();
  await invite("Kim");
  const issue = (userId) =>
    boss.submit("/agents", { do: "issue" }, { userId, label: "Laptop", lifetime: "1 day" });
  const { status, html } = await issue("nobody");
  expect(status).toBe(400);
  for (const kept of [
    'value="Laptop"',
    'value="nobody" selected',
    'value="1 day" selected',
    "<details open>",
  ])
    expect(html).toContain(kept);
  await issue("kIM");
  expect((await admin.listAgentKeys()).keys).toMatchObject([
    { userId: "Kim", label: "Laptop", issuedBy: "ops" },
  ]);
});

test("a person sees and revokes the keys that act for them, and no other", async () => {
  const { signIn, issue, url } = await startService();
  const kim = await signIn("kim", {});
  const [own, other] = [await issue({ userId: "kim" }), await issue({ userId: "lee" })];
  expect((await kim.get("/accounts")).html).not.toContain(other.id);
  expect((await kim.post("/accounts", { do: "revoke-own", keyId: other.id })).status).toBe(404);
  await kim.submit("/accounts", { do: "revoke-own", keyId: own.id });
  expect([await opens(url, own), await opens(url, other)]).toEqual([false, true]);
});

test("a person who ends their own grant is not told to delete the connector that others use", async () => {
  const { signIn, authorize } = await serve(await setUpApp());
  const kim = await signIn("kim", {});
  await authorize("kim");
  const { text } = await kim.submit("/accounts", { do: "end-own" });
  expect([text.includes("has revoked"), text.includes("connector")]).toEqual([true, false]);
});

test("an agent is retired after a look at what ends, and an old page issues it no key", async () => {
  const { signIn, issue, session, url, who, admin } = await startService();
  const boss = await signIn();
  const [key, planId, list] = [await issue(), await ask(session), await boss.get("/agents")];
  const path = hrefOf(list, "Retire");
  expect((await boss.get(path)).html).toMatch(new RegExp(`${key.id}.*${planId}`, "s"));
  const opened = formOf(await boss.get(path), { do: "retire" });
  const newer = await issue();
  expect([(await boss.post(path, opened)).status, await opens(url, newer)]).toEqual([409, true]);
  await boss.submit(path, { do: "retire" });
  expect([await opens(url, key), await admin.getPolicy(who.connectionId, who.actor)]).toEqual([
    false,
    undefined,
  ]);
  expect((await boss.post("/agents", { ...formOf(list, { do: "issue" }), lifetime: "Never" })).status).toBe(
    409,
  );
});

test("no key is issued under a policy that its page did not show", async () => {
  const { signIn, setPolicy, admin } = await startService();
  const boss = await signIn();
  const form = { ...filledIn(await boss.get("/agents"), { do: "issue" }), label: "Laptop" };
  await setPolicy(ALLOW);
  const refusal = await boss.post("/agents", form);
  expect([refusal.status, filledIn(refusal, { do: "issue" }).label]).toEqual([409, "Laptop"]);
  expect((await admin.listAgentKeys()).keys).toEqual([]);
});

test("long lists come in pages, and a search finds a row on any of them", async () => {
  const { signIn, invite, setPolicy, issue } = await startService();
  const boss = await signIn();
  await issue({ label: "Nightly job" });
  for (let n = 0; n < 101; n++) await invite(`person-${n}@example.test`);
  for (let n = 0; n < 25; n++) await setPolicy(ASK, `bot-${n}`);

  const agents = await boss.get("/agents");
  const olderAgents = await boss.get(hrefOf(agents, "Show older agents"));
  expect([agents, olderAgents].map((page) => count(page, "<article"))).toEqual([20, 6]);
  expect(agents.html).not.toContain("person-");
  expect(count(await boss.get("/agents?search=AGENT-1"), "<article")).toBe(1);
  const opened = await boss.submit("/agents?search=agent-1&done=policy", { do: "open-agent" });
  expect(opened.path).toBe("/agents?search=agent-1&done=open-agent");
  expect(count(await boss.get("/agents?search=job+nightly"), 'value="revoke"')).toBe(1);

  const people = await boss.get("/people?search=person-");
  const second = await boss.get(hrefOf(people, "Show older"));
  const third = await boss.get(hrefOf(second, "Show older"));
  expect([people, second, third].map((page) => count(page, 'value="link"'))).toEqual([50, 50, 1]);
  expect((await boss.get("/people?cursor=x")).status).toBe(400);
});
