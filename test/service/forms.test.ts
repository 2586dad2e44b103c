import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createService } from "../../src/service/index.ts";
import { ASK, refused, startGateway } from "../gateway/setup.ts";
import { formOf, linkOf, startService, visitor } from "./setup.ts";

const keyIn = ({ text }) => /vgk_\S+/.exec(text)?.[0];
const KINDS = ["form_receipt", "connection", "policy", "person", "agent_key"];
const stored = async ({ store, admin, logged }) =>
  JSON.stringify([
    await Promise.all(KINDS.map((kind) => store.list("acme", kind, { limit: 100 }))),
    await admin.audit(),
    logged,
  ]);

/** The same person's browser, when the load balancer sends it to another instance. */
async function atSecondInstance({ fake, store, url }, person = { cookies: [] }) {
  const { gateway } = await startGateway(fake, { store });
  const service = createService({ gateway, publicUrl: url, log: () => {} });
  onTestFinished(service.close);
  const there = visitor(url, service.fetch);
  for (const cookie of person.cookies) there.cookies.set(...cookie);
  return there;
}

function later(ms) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });
  onTestFinished(() => void vi.useRealTimers());
}

describe("a form acts once", () => {
  test("both clicks on Sign in get the one sign-in, and the link's next holder gets none", async () => {
    const world = await startService();
    const { url } = await world.invite("kim");
    const clicks = [visitor(world.url), await atSecondInstance(world)];
    const [form, others] = [formOf(await clicks[0].get(url)), formOf(await clicks[0].get(url))];
    const pages = await Promise.all(clicks.map((click) => click.post("/sign-in", form)));
    expect(pages.map(({ path }) => path)).toEqual(["/", "/"]);
    expect((await world.admin.audit({ event: "person.signed_in" })).entries).toHaveLength(1);
    expect((await visitor(world.url).post("/sign-in", others)).status).toBe(403);
    const kept = await stored(world);
    for (const secret of [linkOf(url), ...clicks[0].cookies.values()]) expect(kept).not.toContain(secret);
    later(61_000);
    const late = visitor(world.url);
    expect([(await late.post("/sign-in", form)).status, late.cookies.size]).toEqual([409, 0]);
  });

  test("one key is issued, shown again only at once and only to that sign-in, and never stored", async () => {
    const world = await startService();
    const [boss, other] = [await world.signIn(), await world.signIn("other")];
    const form = { ...formOf(await boss.get("/agents"), { do: "issue" }), lifetime: "1 day" };
    const there = await atSecondInstance(world, boss);
    const [first, second] = await Promise.all([boss.post("/agents", form), there.post("/agents", form)]);
    expect(keyIn(first)).toBeDefined();
    expect([keyIn(second), keyIn(await boss.post("/agents", form))]).toEqual([keyIn(first), keyIn(first)]);
    expect(await stored(world)).not.toContain(keyIn(first));
    const repeats = [await other.post("/agents", form)];
    later(61_000);
    repeats.push(await boss.post("/agents", form));
    later(8 * 24 * 3_600_000);
    await boss.submit("/connections", { do: "reconnect" }, { token: world.fake.token });
    expect(await world.store.list("acme", "form_receipt", { limit: 9 })).toHaveLength(1);
    repeats.push(await boss.post("/agents", form));
    for (const page of repeats) expect([page.status, keyIn(page)]).toEqual([409, undefined]);
    expect((await world.admin.listAgentKeys()).keys).toHaveLength(1);
  });

  test("Connect makes one connection, and a refused form can be corrected and sent again", async () => {
    const { signIn, admin, fake } = await startService();
    const boss = await signIn();
    const form = { ...formOf(await boss.get("/connections"), { do: "connect" }), teamId: fake.teamId };
    const send = (token) => boss.post("/connections", { ...form, token });
    const statuses = async (token) => (await Promise.all([send(token), send(token)])).map((it) => it.status);
    expect([await statuses("wrong-token"), await statuses(fake.token)]).toEqual([
      [400, 400],
      [200, 200],
    ]);
    expect((await admin.listConnections()).connections).toHaveLength(2);
  });
});

test("a change that lands just before a form's commit is not undone", async () => {
  const { signIn, store, admin, connectionId, setPolicy } = await startService();
  const boss = await signIn();
  const commit = store.commit.bind(store);
  const spy = vi.spyOn(store, "commit").mockImplementation(async (change) => {
    if (change.write.some(({ key }) => key.kind === "policy")) {
      spy.mockRestore();
      await setPolicy({ ...ASK, write: "deny" });
    }
    return commit(change);
  });
  const typed = { ...ASK, production: "ask", reach: "all", buildLogs: "yes" };
  const page = await boss.submit(`/agents/policy?connectionId=${connectionId}&actor=agent-1`, {}, typed);
  expect([page.status, page.html]).toEqual([
    409,
    expect.stringContaining('name="buildLogs" value="yes" checked'),
  ]);
  expect(await admin.getPolicy(connectionId, "agent-1")).toMatchObject({ write: "deny" });
});

test("a credential that is given as a name is refused, and kept nowhere", async () => {
  const world = await startService();
  const { admin, fake, setPolicy } = world;
  const boss = await world.signIn();
  const { teamId, token } = fake;
  const pasted = [`vcp_${"a1B2".repeat(8)}`, "Bearer q7RtZk2LmXw9PbVc4HnYs8Jd", (await world.issue()).key];
  for (const id of [token, ...pasted]) {
    const page = await boss.submit("/connections", { do: "connect" }, { id, teamId, token });
    expect([page.status, page.html.includes(id)]).toEqual([400, false]);
    await refused(admin.addConnection({ id, teamId, token: id }), "config_invalid");
  }
  for (const actor of pasted) await refused(setPolicy(ASK, actor), "config_invalid");
  const kept = await stored(world);
  for (const secret of [token, ...pasted]) expect(kept).not.toContain(secret);
  for (const actor of ["ProductionDeployBot2026", "NightlyPreviewCleanupBot", "507f1f77bcf86cd799439011"])
    await setPolicy(ASK, actor);
});
