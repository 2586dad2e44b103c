// The protocol, spoken by hand. test/peers/oauth.test.ts has the official clients and a browser.
import { getRequestListener } from "@hono/node-server";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { contextOf } from "../../src/gateway/create-gateway.ts";
import { SCOPES } from "../../src/operations/scopes.ts";
import { createService } from "../../src/service/index.ts";
import { ACCESS_TOKEN_MS, CODE_MS, REFRESH_GRACE_MS } from "../../src/service/oauth/grants.ts";
import { removePerson } from "../../src/service/remove-person.ts";
import { setUpApp } from "../apps/setup.ts";
import { ALLOW, ASK, startGateway } from "../gateway/setup.ts";
import { request } from "../mcp/host.ts";
import { answerOf, openAgent, REDIRECT, rawClient, register, startOAuth } from "./oauth-setup.ts";
import { connectAgent, formOf, listen, postMcp, serve, setNode, startService, visitor } from "./setup.ts";

const DAY_MS = 86_400_000;
const INVALID_GRANT = { status: 400, error: "invalid_grant" };

afterEach(() => vi.restoreAllMocks());

function wait(ms) {
  const later = Date.now() + ms;
  vi.spyOn(Date, "now").mockReturnValue(later);
}

const grantsIn = (store) => store.list("acme", "oauth_grant", { limit: 100 });

/** Another instance at the same public address, on the same store. */
async function secondInstance({ fake, store, url }, options = {}) {
  const { gateway } = await startGateway(fake, { store, ...options });
  const service = createService({ gateway, publicUrl: url, log: () => {} });
  onTestFinished(service.close);
  const own = await listen();
  function behindProxy(asked) {
    asked.headers.set("host", new URL(url).host);
    return service.fetch(asked);
  }
  own.handle(getRequestListener(behindProxy, { overrideGlobalObjects: false }));
  return own.url;
}

describe("finding the way in", () => {
  test("a 401 leads to both documents, which any origin may read", async () => {
    const { url, service } = await startService();
    const refused = await postMcp(url, "wrong", request(1, "ping"));
    const [, address] = /error="invalid_token", resource_metadata="(.*)"/.exec(
      refused.headers.get("www-authenticate"),
    );
    const read = async (at) => {
      const response = await fetch(at, { headers: { origin: "https://chat.example.test" } });
      expect(response.headers.get("access-control-allow-origin")).toBe("*");
      return response.json();
    };
    for (const at of [address, `${url}/.well-known/oauth-protected-resource`])
      expect(await read(at)).toMatchObject({ resource: `${url}/mcp`, authorization_servers: [url] });
    expect(await read(`${url}/.well-known/oauth-authorization-server`)).toMatchObject({
      issuer: url,
      code_challenge_methods_supported: ["S256"],
      authorization_response_iss_parameter_supported: true,
    });
    expect(await read(`${url}/.well-known/openid-configuration`)).toMatchObject({ error: "not_found" });

    const byName = (text) => text.replace("127.0.0.1", "localhost");
    const named = await service.fetch(new Request(byName(address)));
    expect(await named.json()).toMatchObject({ resource: byName(`${url}/mcp`) });
    const atRoot = await fetch(url, { method: "POST", headers: { "content-type": "application/json" } });
    expect((await atRoot.json()).error.message).toContain("/mcp");
  });

  test("hosts' redirects can be registered, and unsafe ones cannot", async () => {
    const { url } = await startService();
    const statusOf = async (uri) => (await register(url, { redirect_uris: [uri] })).status;
    for (const uri of [
      REDIRECT,
      "cursor://host.example/oauth/callback",
      "http://localhost:33418/",
      "http://[::1]/a",
    ])
      expect(await statusOf(uri), uri).toBe(201);
    for (const uri of [
      ...["http://chat.example.test/", "javascript:alert(1)", "JavaScript://%0Aalert(1)", "data:text/html,a"],
      ...[
        "/callback",
        `${REDIRECT}#a`,
        "https://ours@chat.example.test/",
        `${REDIRECT}\n`,
        REDIRECT + "a".repeat(600),
      ],
    ])
      expect(await statusOf(uri), uri).toBe(400);
    expect((await register(url, { client_name: "a".repeat(20_000) })).status).toBe(413);
    const broken = await fetch(`${url}/oauth/register`, { method: "POST", body: "{" });
    expect(await broken.json()).toMatchObject({ error: "invalid_client_metadata" });
  });

  test("nothing is stored until a person consents", async () => {
    const { url, store, dana } = await startOAuth();
    const commit = vi.spyOn(store, "commit");
    const client = await rawClient(url);
    expect((await visitor(url).get(client.address())).path).toMatch(/^\/sign-in/);
    expect((await dana.get(client.address())).status).toBe(200);
    const madeUp = (kind) => `vgo_YWNtZQ.${"a".repeat(43)}.${kind}_${"a".repeat(43)}`;
    expect(await client.exchange(madeUp("code"))).toMatchObject(INVALID_GRANT);
    expect(await client.refresh({ refresh_token: madeUp("refresh") })).toMatchObject(INVALID_GRANT);
    expect(await client.revoke(madeUp("refresh"))).toEqual({ status: 200 });
    expect(commit.mock.calls.filter(([{ write, audit }]) => write.length + audit.length > 0)).toEqual([]);
  });
});

describe("the consent", () => {
  test("is reached through a sign-in link, and its answer has the code, the exact state and the issuer", async () => {
    const { url, invite } = await startOAuth();
    const redirect_uri = `${REDIRECT}?from=a`;
    const client = await rawClient(url, { redirect_uris: [redirect_uri] });
    const state = ` a:b~${"c".repeat(1200)} `;
    const person = visitor(url);
    await person.get(client.address({ state, redirect_uri }).replace("%3A", ":"));
    const linked = await person.get((await invite("lee")).url);
    const page = await person.post("/sign-in", formOf(linked));
    expect(page.headers.has("cross-origin-opener-policy")).toBe(false);
    const answer = answerOf(await person.post(page.path, formOf(page, { do: "allow-host" })));
    expect(Object.fromEntries(answer.searchParams)).toEqual({
      from: "a",
      code: expect.any(String),
      state,
      iss: url,
    });
  });

  test("shows a client's name as text, and where access goes", async () => {
    const { url, dana, keys } = await startOAuth();
    const redirect_uri = "https://xn--pple-43d.example.test/";
    const client_name = `<img src=x>\u202E\n${"a".repeat(500)}`;
    const client = await rawClient(url, { client_name, redirect_uris: [redirect_uri] });
    const { html, text } = await dana.get(client.address({ redirect_uri }));
    expect(html).not.toMatch(/<img src=x|\u202E|a{61}/);
    expect(text).toContain("Access goes to xn--pple-43d.example.test");
    await client.exchange(await client.consent(dana, { redirect_uri }), { redirect_uri });
    expect((await keys())[0].label).toMatch(/^At xn--pple-43d\.example\.test: <img/);
  });

  test("can be declined", async () => {
    const { client, dana, store, url } = await startOAuth();
    const answer = answerOf(await dana.submit(client.address({ state: "s" }), { do: "decline-host" }));
    expect(Object.fromEntries(answer.searchParams)).toMatchObject({
      error: "access_denied",
      state: "s",
      iss: url,
    });
    expect(await grantsIn(store)).toEqual([]);
  });

  test("of a faulty request cannot be given, and sends nobody on by itself", async () => {
    const { client, dana, store } = await startOAuth();
    const allow = formOf(await dana.get(client.address()), { do: "allow-host" });
    for (const [address, error] of [
      [client.address({ client_id: "made-up" })],
      [client.address({ redirect_uri: `${REDIRECT}/other` })],
      [client.address({ code_challenge: undefined }), "invalid_request"],
      [client.address({ code_challenge: "short" }), "invalid_request"],
      [client.address({ code_challenge_method: "plain" }), "invalid_request"],
      [client.address({ response_type: "token" }), "unsupported_response_type"],
      [client.address({ resource: "https://other.example.test/mcp" }), "invalid_target"],
      [`${client.address({ state: "a" })}&state=b`, "invalid_request"],
    ]) {
      for (const { status, html } of [await dana.get(address), await dana.post(address, allow)]) {
        expect([status, html.includes("http-equiv")]).toEqual([400, false]);
        expect(/href="https:[^"]*error=(\w+)/.exec(html)?.[1]).toBe(error);
      }
    }
    expect(await grantsIn(store)).toEqual([]);
  });

  test("lets a loopback redirect have any port, and forgives how the resource is named", async () => {
    const { url, dana } = await startOAuth();
    const client = await rawClient(url, { redirect_uris: ["http://127.0.0.1:1000/back"] });
    for (const resource of [undefined, url, `${url}/mcp/`]) {
      const more = { redirect_uri: "http://127.0.0.1:2000/back", resource };
      expect(await client.exchange(await client.consent(dana, more), more)).toMatchObject({ status: 200 });
    }
  });

  test("offers only agents that are open and within the person's scopes, as the page showed them", async () => {
    const { client, dana, ops, signIn, setPolicy, store, connectionId } = await startOAuth();
    const projectsOnly = {
      read: "allow",
      tools: { vercel_list_environment_variables: "deny" },
    };
    await setPolicy(projectsOnly, "reader");
    await setPolicy(ALLOW, "closed");
    await openAgent(ops, "reader");
    const limited = await signIn("lee", { role: "admin", scopes: ["read:project", "read:deployment"] });
    const offered = async (person) =>
      [...(await person.get(client.address())).html.matchAll(/name="actor" value="(.*?)"/g)].map(
        ([, it]) => it,
      );
    expect([await offered(dana), await offered(limited)]).toEqual([["agent-1", "reader"], ["reader"]]);

    const allow = formOf(await dana.get(client.address()), { actor: "agent-1" });
    expect((await limited.post(client.address(), allow)).status).toBe(403);
    expect((await dana.post(client.address(), { ...allow, actor: "closed" })).status).toBe(403);
    expect((await dana.post("/agents", { do: "open-agent", connectionId, actor: "closed" })).status).toBe(
      403,
    );
    await setPolicy(ALLOW);
    expect((await dana.post(client.address(), allow)).status).toBe(409);
    await ops.submit("/agents", { do: "close-agent", actor: "agent-1" });
    expect(await offered(dana)).toEqual(["reader"]);
    expect(await grantsIn(store)).toEqual([]);
  });

  test("offers no agent that was retired, even if its name is used again", async () => {
    const { client, dana, admin, connectionId, setPolicy } = await startOAuth();
    const isOffered = async () => (await dana.get(client.address())).html.includes("allow-host");
    await setPolicy(ALLOW);
    expect(await isOffered()).toBe(true);
    await admin.removePolicy(connectionId, "agent-1");
    await setPolicy(ALLOW);
    expect(await isOffered()).toBe(false);
  });

  test("offers an app's agent only to a person without a limit", async () => {
    const world = await serve(await setUpApp(ASK));
    await openAgent(await world.signIn(), world.who.actor);
    const client = await rawClient(world.url);
    const limited = await world.signIn("lee", { scopes: SCOPES });
    expect((await limited.get(client.address())).html).not.toContain("allow-host");
    expect(await client.connect(await world.signIn("dana", {}), world.who.actor)).toMatchObject({
      status: 200,
    });
  });
});

describe("a code", () => {
  test("becomes an agent key that acts for the person, and only hashes are stored", async () => {
    const { client, dana, url, keys, store, logged, admin } = await startOAuth();
    const code = await client.consent(dana);
    expect(await keys()).toEqual([]);
    const tokens = await client.exchange(code);
    expect(tokens).toMatchObject({ status: 200, token_type: "Bearer", expires_in: expect.closeTo(3600, -1) });
    expect(await keys()).toMatchObject([
      { actor: "agent-1", userId: "dana", issuedBy: "dana", status: "active" },
    ]);

    const { planId } = await (await connectAgent(url, tokens.access_token)).fails(
      "vercel_update_project",
      setNode,
    );
    expect(await admin.getPlan(planId)).toMatchObject({ userId: "dana", status: "awaiting_approval" });
    const thief = visitor(url);
    for (const name of dana.cookies.keys()) thief.cookies.set(name, tokens.access_token);
    const headers = { authorization: `Bearer ${tokens.access_token}` };
    expect((await thief.post(`/plans/${planId}`, { do: "approve", planId }, headers)).status).toBe(401);
    expect((await thief.get("/audit", { headers })).path).toMatch(/^\/sign-in/);

    const kept = JSON.stringify([await grantsIn(store), await admin.audit(), logged]);
    for (const part of [code, tokens.access_token, tokens.refresh_token].flatMap((it) =>
      it.split(".").slice(1),
    ))
      expect(kept).not.toContain(part.slice(-43));
  });

  test("needs its verifier, client, redirect and resource, and is no token", async () => {
    const { client, dana, url, works } = await startOAuth();
    const code = await client.consent(dana);
    expect(await (await rawClient(url)).exchange(code)).toMatchObject(INVALID_GRANT);
    for (const [wrong, status, error] of [
      [{ code_verifier: "a".repeat(43) }, 400, "invalid_grant"],
      [{ code_verifier: undefined }, 400, "invalid_grant"],
      [{ code: `${code.slice(0, -43)}${"a".repeat(43)}` }, 400, "invalid_grant"],
      [{ redirect_uri: `${REDIRECT}/other` }, 400, "invalid_request"],
      [{ resource: "https://other.example.test/mcp" }, 400, "invalid_target"],
      [{ grant_type: "client_credentials" }, 401, "invalid_client"],
      [{ client_id: "made-up" }, 401, "invalid_client"],
    ])
      expect(await client.exchange(code, wrong), JSON.stringify(wrong)).toMatchObject({ status, error });
    expect(await works({ access_token: code })).toBe(false);
    const { refresh_token } = await client.exchange(code);
    expect(await works({ access_token: refresh_token })).toBe(false);
  });

  test("works once across instances, and a second use ends what the first got", async () => {
    const world = await startOAuth();
    const { client, dana, url, keys, works } = world;
    const instances = [url, await secondInstance(world)];
    const code = await client.consent(dana);
    const answers = await Promise.all(
      [...instances, ...instances].map((at) => client.exchange(code, {}, at)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
    expect(await keys()).toMatchObject([{ status: "revoked" }]);
    expect(await works(answers.find(({ status }) => status === 200))).toBe(false);
  });

  test("is refused once it is old, or its agent has been closed", async () => {
    const { client, dana, ops, keys } = await startOAuth();
    const old = await client.consent(dana);
    wait(CODE_MS);
    expect(await client.exchange(old)).toMatchObject(INVALID_GRANT);
    const code = await client.consent(dana);
    await ops.submit("/agents", { do: "close-agent" });
    expect(await client.exchange(code)).toMatchObject(INVALID_GRANT);
    expect(await keys()).toEqual([]);
  });
});

describe("tokens", () => {
  test("are short, and rotate with a grace, after which an old one ends the key", async () => {
    const { client, dana, works, keys, admin } = await startOAuth();
    const first = await client.connect(dana);
    wait(ACCESS_TOKEN_MS);
    expect(await works(first)).toBe(false);
    const atOnce = await Promise.all([1, 2, 3].map(() => client.refresh(first, { scope: "offline_access" })));
    expect(new Set(atOnce.map((it) => it.refresh_token)).size).toBe(3);
    expect(await Promise.all(atOnce.map((it) => works(it)))).toEqual([true, true, true]);

    wait(DAY_MS);
    const last = await client.refresh(atOnce[1]);
    wait(REFRESH_GRACE_MS);
    expect(await works(last)).toBe(true);
    expect(await client.refresh(atOnce[0])).toMatchObject(INVALID_GRANT);
    expect([await works(last), await keys()]).toMatchObject([false, [{ status: "revoked" }]]);
    expect(await client.refresh(last)).toMatchObject(INVALID_GRANT);
    expect((await admin.audit({ event: "key.token_reused" })).entries).toMatchObject([{ userId: "dana" }]);
  });

  test("are for this service and this client alone, and outlast a change of the secret", async () => {
    const world = await startOAuth();
    const { client, dana, url, works } = world;
    const tokens = await client.connect(dana);
    const elsewhere = (await serve(world)).url;
    expect(await works(tokens, elsewhere)).toBe(false);
    expect(await client.refresh(tokens, {}, elsewhere)).toMatchObject(INVALID_GRANT);
    const other = await rawClient(url);
    expect(await other.refresh(tokens)).toMatchObject(INVALID_GRANT);
    expect(await other.revoke(tokens.refresh_token)).toMatchObject({ status: 400 });
    const rekeyed = await secondInstance(world, { secret: "another secret that is long enough!" });
    expect(await client.refresh(tokens, {}, rekeyed)).toMatchObject({ status: 200 });
  });

  test.for([
    ["its host revokes an access token", ({ client }, tokens) => client.revoke(tokens.access_token)],
    ["its host revokes a refresh token", ({ client }, tokens) => client.revoke(tokens.refresh_token)],
    ["its key is revoked", async ({ admin, keys }) => admin.revokeAgentKey((await keys())[0].id)],
    ["its person is limited to less", ({ invite }) => invite("dana", { scopes: ["read:project"] })],
    ["its connection is removed", ({ admin, connectionId }) => admin.removeConnection(connectionId)],
    ["its agent is retired", ({ admin, connectionId }) => admin.removePolicy(connectionId, "agent-1")],
    [
      "its person is removed",
      ({ gateway }) =>
        removePerson({ ...contextOf(gateway), tenant: "acme" }, "dana", {
          by: "ops",
          endsIssued: () => false,
          endsApproved: () => false,
        }),
    ],
    ["30 days have passed", () => wait(30 * DAY_MS)],
  ])("end when %s", async ([, end]) => {
    const world = await startOAuth(ASK);
    const { client, dana, works, keys } = world;
    const tokens = await client.connect(dana);
    expect(await works(tokens)).toBe(true);
    await end(world, tokens);
    expect(await works(tokens)).toBe(false);
    expect(await client.refresh(tokens)).toMatchObject(INVALID_GRANT);
    expect((await keys())[0].status).not.toBe("active");
  });

  test("do not pile up, and nor do codes", async () => {
    const { client, dana, store, signIn } = await startOAuth();
    await client.consent(dana);
    let tokens = await client.connect(dana);
    for (let hour = 0; hour < 6; hour++) {
      wait(ACCESS_TOKEN_MS);
      tokens = await client.refresh(tokens);
    }
    const [{ value }] = await grantsIn(store);
    expect([value.access.length, value.refresh.length]).toEqual([1, 2]);
    wait(30 * DAY_MS);
    await client.consent(await signIn("lee", {}));
    expect(await grantsIn(store)).toMatchObject([{ value: { person: "lee" } }]);
  });

  test("are not refused for good while the store is down", async () => {
    const { client, dana, store } = await startOAuth();
    const tokens = await client.connect(dana);
    const commit = vi.spyOn(store, "commit").mockRejectedValue(new Error("down"));
    expect(await client.refresh(tokens)).toMatchObject({ status: 503, error: "temporarily_unavailable" });
    commit.mockRestore();
    expect(await client.refresh(tokens)).toMatchObject({ status: 200 });
  });
});
