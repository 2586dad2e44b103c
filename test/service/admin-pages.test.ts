import { describe, expect, test } from "vitest";
import { catalog } from "../../src/index.ts";
import released from "../compatibility/fixtures/0.1.0/catalog.json" with { type: "json" };
import { ASK, tamper } from "../gateway/setup.ts";
import { connectAgent, fieldOf, startService } from "./setup.ts";

test("an approver can open and post none of the admin's pages", async () => {
  const { signIn, admin, connectionId, issue } = await startService();
  const { id: keyId } = await issue();
  const reviewer = await signIn("reviewer", {});
  const before = await admin.audit();
  const fields = { connectionId, keyId, actor: "agent-1", name: "friend", role: "admin", lifetime: "Never" };
  for (const [path, ...actions] of [
    ["/connections", "connect", "reconnect", "accept", "disconnect"],
    ["/agents", "issue", "revoke"],
    [`/agents/policy?connectionId=${connectionId}`, "policy"],
    ["/people", "invite", "link", "remove"],
  ]) {
    expect((await reviewer.get(path)).status).toBe(403);
    for (const action of actions)
      expect((await reviewer.post(path, { ...fields, do: action })).status).toBe(403);
  }
  expect(await admin.audit()).toEqual(before);
});

test("a form that is too large, or unknown, is refused", async () => {
  const boss = await (await startService()).signIn();
  expect((await boss.post("/people", { do: "invite", name: "x".repeat(70_000) })).status).toBe(413);
  for (const action of ["", "constructor", "issue"])
    expect((await boss.post("/", { do: action })).status).toBe(400);
});

describe("connections", () => {
  test("one is added as people paste it, reconnected and removed, and its token is never shown", async () => {
    const { signIn, fake, admin, logged } = await startService();
    const boss = await signIn();
    const post = (fields) => boss.post("/connections", { connectionId: "shop", ...fields });
    const pages = [
      await post({ do: "connect", id: "shop", teamId: ` ${fake.teamId}`, token: `${fake.token}\r\n` }),
      await post({ do: "reconnect", token: fake.token }),
      await post({ do: "disconnect" }),
    ];
    expect(pages.map(({ path }) => path.split("=")[1])).toEqual(["connect", "reconnect", "disconnect"]);
    const { entries } = await admin.audit({ connectionId: "shop" });
    expect(entries.map(({ detail }) => detail.by)).toEqual(["ops", "ops", "ops"]);
    expect(pages.map(({ html }) => html).join() + logged.join()).not.toContain(fake.token);
  });

  test("a failed probe is told plainly, and the form keeps all but the token", async () => {
    const { signIn, fake, admin, logged } = await startService();
    const boss = await signIn();
    const token = "aTokenThatVercelDoesNotKnow";
    const page = await boss.post("/connections", { do: "connect", id: "shop", teamId: fake.teamId, token });
    expect([page.status, page.html]).toEqual([400, expect.stringMatching(/role="alert">.*token/)]);
    expect([fieldOf(page, "id"), fieldOf(page, "teamId")]).toEqual(["shop", fake.teamId]);
    const swapped = await boss.post("/connections", { do: "connect", teamId: token, token: fake.teamId });
    const unfilled = await boss.post("/connections", {
      do: "connect",
      teamId: fake.teamId,
      token: "$VERCEL_TOKEN",
    });
    expect(unfilled.text).toContain("the placeholder $VERCEL_TOKEN");
    expect(page.html + swapped.html + logged.join()).not.toContain(token);
    expect((await admin.listConnections()).connections).toHaveLength(1);
  });

  test("what changed in a tool is shown before it is accepted", async () => {
    const { signIn, store, admin, connectionId } = await startService();
    const boss = await signIn();
    expect((await boss.get("/connections")).text).not.toContain("Tools have changed");
    await tamper(store, { tenant: "acme", kind: "connection", id: connectionId }, (record) => {
      const reviewOf = (tools, name) => tools.find((tool) => tool.name === name);
      reviewOf(record.reviewed, "vercel_get_project").hash = `v1:${"0".repeat(64)}`;
      reviewOf(record.reviewed, "vercel_get_deployment").hash = reviewOf(
        released,
        "vercel_get_deployment",
      ).hash;
    });
    const page = await boss.get("/connections");
    expect(page.text).toMatch(/Review 2 changed tools.*Get a project.*It is withheld.*logLines/);
    const accept = (seen) => boss.post("/connections", { do: "accept", connectionId, seen });
    expect((await accept("other tools")).status).toBe(409);
    expect((await admin.getConnection(connectionId)).quarantined).toEqual(["vercel_get_project"]);
    expect((await accept(fieldOf(page, "seen"))).text).not.toContain("Tools have changed");
  });
});

describe("agents", () => {
  const RULES = { do: "policy", actor: "bot", ...ASK, production: "deny", reach: "all" };

  test("a policy is saved as the form says, and its key's configuration works as it is copied", async () => {
    const { signIn, admin, connectionId } = await startService();
    const boss = await signIn();
    const path = `/agents/policy?connectionId=${connectionId}`;
    const limits = {
      reach: "listed",
      "tool:vercel_delete_project": "deny",
      projects: "web,\r\n api \r\n",
      buildLogs: "yes",
    };
    expect((await boss.submit(path, {}, { ...RULES, ...limits })).text).toMatch(
      /policy is saved.*bot.*web, api/,
    );
    expect(await admin.getPolicy(connectionId, "bot")).toMatchObject({
      ...ASK,
      production: "deny",
      tools: { vercel_delete_project: "deny" },
      projects: ["web", "api"],
      buildLogs: true,
    });
    expect((await boss.get(`${path}&actor=bot`)).html).toMatch(
      /tool:vercel_delete_project" value="deny" checked/,
    );

    await signIn("on-call", {});
    const typed = { userId: "on-call", lifetime: "1 hour" };
    const { text } = await boss.submit("/agents", { do: "issue", actor: "bot" }, typed);
    const { url, headers } = JSON.parse(/\{.*\}/.exec(text)[0]).mcpServers["vercel-guard"];
    const key = headers.Authorization.replace("Bearer ", "");
    expect((await connectAgent(url, key)).names).toHaveLength(catalog.length - 1 + 3);
    const [{ id: keyId, createdAt, ...listed }] = (await admin.listAgentKeys()).keys;
    expect(listed).toMatchObject({ userId: "on-call", expiresAt: createdAt + 3_600_000 });
    expect((await boss.get("/agents")).html).not.toContain(key);
    expect((await boss.post("/agents", { do: "revoke", keyId })).text).toContain("Revoked");
    await expect(connectAgent(url, key)).rejects.toThrow(/revoked|401/i);
  });

  test("a refused policy changes nothing, and the form keeps what was typed", async () => {
    const { signIn, admin, connectionId } = await startService();
    const boss = await signIn();
    const save = (fields) =>
      boss.submit(`/agents/policy?connectionId=${connectionId}`, {}, { ...RULES, ...fields });
    const before = await admin.listPolicies(connectionId);
    const taken = await save({ actor: "agent-1", projects: "api" });
    expect([taken.status, taken.html]).toEqual([409, expect.stringContaining(">api</textarea>")]);
    for (const fields of [
      { write: "sometimes" },
      { actor: " " },
      { reach: "listed", projects: "https://web" },
    ])
      expect((await save(fields)).status).toBe(400);
    expect(await admin.listPolicies(connectionId)).toEqual(before);
  });
});
