import { expect, test } from "vitest";
import { createConnect } from "../../src/connect/index.ts";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { ALLOW, ASK, refused, SECRET, setUp } from "../gateway/setup.ts";
import { issue, PERSON, setUpApp, setUpConnect, tool } from "./setup.ts";

/** The subject that the provider's last call ran as. */
const lastSubject = ({ fake, provider }) =>
  fake.connect.tokens.find(({ token }) => token === provider.calls.at(-1).token).subjectId;

test("a session's user picks their own grant, else the shared one, and never falls back from their own", async () => {
  const world = await setUpApp(ALLOW);
  const { admin, who, authorize, fake, provider } = world;
  const subjectFor = async (userId) =>
    (await admin.appSession({ ...who, userId }).invoke("list_issues")) && lastSubject(world);
  await authorize("kim");
  const [shared, kim] = [await subjectFor(undefined), await subjectFor("kim")];
  expect(kim).not.toBe(shared);
  expect(await subjectFor("lee")).toBe(shared);
  await refused(subjectFor("Kim"), "connect_authorization_required");
  await refused(admin.allowSharedAppGrant("issues", "KIM"), "conflict");

  fake.connect.revoke("linear/acme", kim);
  const { message } = await refused(subjectFor("kim"), "connect_authorization_required");
  expect(message).toContain('"kim", must authorize it');
  expect(provider.calls).toHaveLength(3);
  expect((await admin.getApp("issues")).grants.map(({ state }) => state)).toEqual([
    "needs_reauthorization",
    "active",
  ]);
  expect((await admin.removeAppGrant("issues", "kim")).revocation).toBe("revoked");
  for (const name of ["kim", "Kim"]) await refused(subjectFor(name), "connect_authorization_required");
  expect(provider.calls).toHaveLength(3);
  await admin.allowSharedAppGrant("issues", "kim");
  expect(await subjectFor("kim")).toBe(shared);
});

test("an agent can name no subject, and gets no consent URL", async () => {
  const { admin, who, authorize, session, fake } = await setUpApp(ASK, {
    app: { subject: { kind: "user" } },
  });
  await refused(session.invoke("list_issues"), "connect_authorization_required");
  await authorize("kim");
  fake.clearRequests();
  const lee = admin.appSession({ ...who, userId: "lee" });
  await refused(lee.invoke("list_issues", {}, { userId: "kim" }), "arguments_invalid");
  await refused(lee.invoke("list_issues", { subject: { kind: "user", userId: "kim" } }), "arguments_invalid");
  const error = await refused(lee.invoke("save_issue", issue), "connect_authorization_required");
  expect(JSON.stringify(error)).not.toContain("http");
  expect((await admin.listPlans()).plans).toEqual([]);
  expect(fake.requests).toEqual([]);
  await refused(admin.startAppAuthorization("issues", PERSON), "config_invalid");
});

test("a tool that reads differently for each person is reviewed for each", async () => {
  const { admin, who, authorize, provider, fake, names } = await setUpApp(ALLOW);
  const subjectOf = (token) => fake.connect.tokens.find((it) => it.token === token).subjectId;
  provider.tools = (token) => [tool("list_issues", {}, { description: `For ${subjectOf(token)}` })];
  await admin.refreshApp("issues");
  await authorize("kim");
  const kim = admin.appSession({ ...who, userId: "kim" });
  expect([await names(), await names(kim)]).toEqual([["list_issues"], []]);
  await admin.refreshApp("issues");
  expect([await names(), await names(kim)]).toEqual([["list_issues"], ["list_issues"]]);
});

test("a host's own definition, as the connector's app, is listed when it is added", async () => {
  const { admin, fake, provider } = await setUpConnect();
  fake.connect.addConnector({ uid: "tracker/acme" });
  const app = {
    service: "tracker",
    resource: provider.url,
    scopes: ["issues"],
    header: { name: "x-api-key" },
    risks: { delete_issue: "write" },
  };
  const add = () => admin.addApp({ app, connector: "tracker/acme", subject: { kind: "app" } });
  provider.intercept = () => new Response(null, { status: 500 });
  await refused(add(), "connect_request_failed");
  expect((await admin.listApps()).apps).toEqual([]);
  provider.intercept = () => undefined;
  const added = await add();
  expect(added.tools.map(({ risk }) => risk)).toEqual(["destructive", "destructive", "write"]);
  expect((await admin.removeApp(added.id)).grants).toMatchObject([{ revocation: "not_attempted" }]);
});

test.each([
  ["linear", "mcp.linear.app", "https://mcp.linear.app/mcp"],
  ["notion", "notion", "https://mcp.notion.com/mcp"],
  ["posthog", "mcp.posthog.com", "https://mcp.posthog.com/mcp?mode=tools"],
])("the definition of %s takes a connector for %s alone", async (app, service, resource) => {
  const { admin, fake } = await setUpConnect();
  const add = (uid, of) =>
    admin.addApp({
      app,
      connector: fake.connect.addConnector({ uid, service: of }).uid,
      subject: { kind: "organization" },
    });
  await refused(add("slack/acme", "slack"), "connect_connector_not_found");
  expect(await add("oauth/acme", service)).toMatchObject({ app, service, resource });
});

test("apps and Vercel connections share their ids and nothing else", async () => {
  const { admin, fake, who, gateway } = await setUpApp(ALLOW);
  const vercel = { teamId: fake.teamId, token: fake.token };
  await refused(admin.addConnection({ ...vercel, id: "issues" }), "conflict");
  await admin.addConnection({ ...vercel, id: "team" });
  await refused(
    admin.addApp({ id: "team", app: "linear", connector: "linear/acme", subject: { kind: "app" } }),
    "conflict",
  );
  await admin.setPolicy("team", { actor: who.actor, ...ALLOW });
  await refused(admin.setPolicy("team", { actor: who.actor, arguments: {} }), "config_invalid");
  await refused(admin.session(who).listProjects(), "connection_not_found");
  await refused(
    admin.appSession({ ...who, connectionId: "team" }).invoke("list_issues"),
    "connection_not_found",
  );
  await refused(admin.removeApp("team"), "connection_not_found");
  await refused(gateway.tenant("other").getApp("issues"), "connection_not_found");
  expect([(await admin.listConnections()).connections, (await admin.listApps()).apps]).toMatchObject([
    [{ id: "team" }],
    [{ id: "issues" }],
  ]);
  expect((await gateway.reseal()).remaining.tokens).toBe(0);
});

test("removeConnection ends an app's grants too, also for a fetch that was handed out", async () => {
  const { admin, connect, authorize, fake } = await setUpApp();
  await authorize("kim");
  const grant = await connect.get({ tenant: "acme", connectionId: "issues" });
  await admin.removeConnection("issues");
  await refused(grant.fetch(grant.resource), "connect_unavailable");
  expect(fake.connect.tokens.filter(({ revoked }) => !revoked)).toEqual([]);
  expect(await connect.list({ tenant: "acme" })).toEqual([]);
});

test("apps need Connect, on the gateway's own store", async () => {
  const { admin, store } = await setUp();
  const adding = admin.addApp({ app: "linear", connector: "linear/acme", subject: { kind: "app" } });
  expect((await refused(adding, "config_invalid")).message).toContain("option connect");
  for (const connect of [
    {},
    "connect",
    createConnect({ instanceId: "test", store: await openStore(":memory:") }),
  ])
    expect(() => createGateway({ store, secret: SECRET, connect })).toThrow("must come from createConnect");
});

test("an access token finds another team's connector only with teamId", async () => {
  const { fake, store } = await setUpConnect();
  const { id: teamId } = fake.addTeam({});
  fake.connect.addConnector({ uid: "notion/other", teamId });
  const authority = fake.addToken({ teamIds: [fake.teamId, teamId] });
  const terms = {
    tenant: "acme",
    connectionId: "notes",
    connector: "notion/other",
    service: "notion",
    scopes: ["*"],
  };
  const attach = (more) =>
    createConnect({ instanceId: "test", store, authority, fetch: fake.fetch, ...more }).attach({
      ...terms,
      resource: "https://mcp.notion.com/mcp",
      subject: { kind: "organization" },
    });
  await refused(attach({}), "connect_connector_not_found");
  const grant = await attach({ teamId });
  fake.connect.consent((await grant.startAuthorization(PERSON)).url);
  expect((await grant.check()).state).toBe("active");
  expect((await grant.remove()).revocation).toBe("revoked");
});
