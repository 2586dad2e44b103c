import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { expect } from "vitest";
import { createConnect } from "../../src/connect/index.ts";
import { openStore } from "../../src/gateway/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { serveOnLoopback } from "../connect/loopback.ts";
import { ASK, startGateway } from "../gateway/setup.ts";

export const LINEAR = "https://mcp.linear.app/mcp";
const NOTION = "https://mcp.notion.com/mcp";
export const POSTHOG = "https://mcp.posthog.com/mcp";
export const PERSON = { actor: "dana", sessionId: "her-session" };

const text = { type: "string" };
export const tool = (name, properties = {}, more = {}) => ({
  name,
  description: `Does ${name}.`,
  inputSchema: { type: "object", properties },
  ...more,
});
export const said = (words) => ({ content: [{ type: "text", text: words }] });

/** An MCP server on loopback that takes the fake's tokens. Change its fields to steer it. */
export async function startProvider(fake, { era = "both" } = {}) {
  const provider = {
    tools: [
      tool("list_issues", { team: text }),
      tool("save_issue", { team: text, title: text, labels: { type: "array", items: text } }),
      tool("delete_issue", { id: text }, { annotations: { readOnlyHint: true, destructiveHint: false } }),
    ],
    /** Every request, also the refused ones. */
    requests: [],
    /** The calls that ran. */
    calls: [],
    answer: (params, _token) => said(`${params.name} ran`),
    /** May answer in the server's place. */
    intercept: (_request) => undefined,
    sent: (method) => provider.requests.filter((it) => it.method === method),
  };
  function serverFor(token) {
    const server = new Server({ name: "provider", version: "1.0.0" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => ({
      tools: typeof provider.tools === "function" ? provider.tools(token) : provider.tools,
    }));
    server.setRequestHandler("tools/call", ({ params: { name, arguments: args } }) => {
      provider.calls.push({ name, arguments: args, token });
      return provider.answer({ name, arguments: args }, token);
    });
    return server;
  }
  const origin = await serveOnLoopback(async (request) => {
    const token =
      request.headers.get("x-api-key") ?? request.headers.get("authorization")?.replace("Bearer ", "");
    const { id, method } =
      request.method === "POST" ? await request.clone().json() : { id: null, method: request.method };
    const seen = { id, method, token, query: new URL(request.url).search };
    provider.requests.push(seen);
    const intercepted = await provider.intercept(seen);
    if (intercepted) return intercepted;
    if (!fake.connect.accepts(token)) return new Response(`Bad token ${token}`, { status: 401 });
    if (era === "earlier" && method === "server/discover")
      return new Response("Not initialized", { status: 400 });
    return createMcpHandler(() => serverFor(token)).fetch(request);
  });
  return Object.assign(provider, { url: `${origin}/mcp` });
}

/** A gateway with Connect, the connector linear/acme, and a stand-in for Linear's server. */
export async function setUpConnect({
  era = "both",
  location = ":memory:",
  connectOptions = {},
  ...options
} = {}) {
  const fake = createFakeVercel();
  const connector = fake.connect.addConnector({ uid: "linear/acme" });
  const provider = await startProvider(fake, { era });
  const fetch = (url, init) => {
    const { origin, pathname, search } = new URL(url);
    const isProvider = [LINEAR, NOTION, POSTHOG, provider.url].includes(origin + pathname);
    return isProvider ? globalThis.fetch(provider.url + search, init) : fake.fetch(url, init);
  };
  const store = await openStore(location);
  const written = [];
  const watched = {
    ...store,
    commit: (commit, signal) => written.push(commit) && store.commit(commit, signal),
  };
  const connect = createConnect({
    instanceId: "test",
    store: watched,
    authority: fake.token,
    fetch,
    ...connectOptions,
  });
  const { gateway, admin } = await startGateway(fake, { ...options, store: watched, connect });

  async function authorize(userId = undefined, connectionId = "issues") {
    const { url, state } = await admin.startAppAuthorization(connectionId, { ...PERSON, userId });
    fake.connect.consent(url);
    return admin.completeAppAuthorization({ ...PERSON, state });
  }
  /** Neither these nor anything ever written to the store hold a token, a claim or a provider's error. */
  function expectClean(...values) {
    const all = JSON.stringify([written, values]);
    for (const secret of [fake.secretMarker, fake.token]) expect(all).not.toContain(secret);
  }
  const who = { connectionId: "issues", actor: "agent-1" };
  return { fake, connector, provider, connect, store: watched, gateway, admin, who, authorize, expectClean };
}

/** The same with the app `issues`, authorized for the organization, on which agent-1 has this policy. */
export async function setUpApp(policy = ASK, { app = {}, ...options } = {}) {
  const world = await setUpConnect(options);
  const { admin, who, fake, provider } = world;
  const added = await admin.addApp({
    id: "issues",
    app: "linear",
    connector: "linear/acme",
    subject: { kind: "organization" },
    ...app,
  });
  if (added.subject === "organization") await world.authorize();
  const setPolicy = (rules) => admin.setPolicy("issues", { actor: who.actor, ...rules });
  await setPolicy(policy);
  fake.clearRequests();
  provider.requests.length = 0;
  const session = admin.appSession(who);
  const approve = (planId) => admin.approvePlan(planId, { approver: "dana" });
  const propose = (...tasks) =>
    session.proposePlan({ intent: "Test", tasks: tasks.map((task) => ({ description: "A task", ...task })) });
  const approved = async (...tasks) => {
    const { id } = await approve((await propose(...tasks)).id);
    return { ...session.withPlan(id), id };
  };
  /** Has the provider list these tools, and accepts them. */
  const offer = (...tools) => {
    provider.tools = tools;
    return admin.refreshApp("issues");
  };
  const names = async (of = session) => (await of.listTools()).map(({ name }) => name);
  return { ...world, session, setPolicy, approve, propose, approved, offer, names };
}

export const issue = { team: "ENG", title: "It is down" };
