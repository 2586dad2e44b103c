import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { expect, onTestFinished, vi } from "vitest";
import { createMcpServer } from "../../src/mcp/index.ts";
import { COMMAND, childEnv, startCommand, startFake, tempFolder } from "../support/command.ts";
import { serveInProcess } from "../support/in-process.ts";
import { FILES, quickWorld } from "../support/world.ts";

export const DEPLOY = "vercel_create_deployment";
export const PREVIEW = { projectId: "web", files: FILES };

export const ERAS = ["legacy", "modern"];
export const APPROVE = { action: "accept", content: { approve: true } };
export const WRITE = { allow: { maxRisk: "write" } };

/** The official client. With `answer` it can ask, and `prompts` holds what the person was shown. */
export async function attach(transport, { era = "legacy", answer = undefined }) {
  const client = new Client(
    { name: "test-host", version: "1.0.0" },
    {
      capabilities: answer ? { elicitation: {} } : {},
      versionNegotiation: { mode: era === "modern" ? { pin: "2026-07-28" } : "legacy" },
    },
  );
  const prompts = [];
  if (answer) {
    client.setRequestHandler("elicitation/create", ({ params }) => {
      prompts.push(params.message);
      return typeof answer === "function" ? answer() : answer;
    });
  }
  await client.connect(transport);
  onTestFinished(() => client.close());
  // Once it has the list, the client holds each result to its output schema.
  const { tools } = await client.listTools();
  const call = (name, args = {}, options = undefined) => client.callTool({ name, arguments: args }, options);
  return {
    client,
    prompts,
    tools,
    call,
    names: tools.map(({ name }) => name),
    ok: async (name, args = {}) => resultOf(await call(name, args)),
    fails: async (name, args = {}) => errorOf(await call(name, args)),
  };
}

export function resultOf({ isError, content, structuredContent }) {
  expect(isError, content[0].text).toBeFalsy();
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  return structuredContent;
}

export function errorOf({ isError, content }) {
  expect(isError, content[0].text).toBe(true);
  return JSON.parse(content[0].text).error;
}

/** A fake over HTTP with a project `web` that has been deployed, and settings without a wait between requests. */
export async function startVercel() {
  const { fake, env } = await startFake({ buildPace: "instant" });
  const web = fake.addProject({ name: "web" });
  const production = fake.addDeployment({ projectId: web.id });
  const mutations = () => fake.requests.filter(({ method }) => method !== "GET");
  return { fake, web, production, mutations, env: { ...env, VERCEL_MCP_MIN_INTERVAL_MS: "0" } };
}

/** The built command as a child process of the official client. */
export function spawnHost(flags, env, host = {}, cwd = tempFolder()) {
  const args = [COMMAND, "mcp", ...flags];
  return attach(new StdioClientTransport({ command: process.execPath, args, env: childEnv(env), cwd }), host);
}

/** The command's program in this process. It serves until the test ends, and must then end well. */
function runServer(flags, env, cwd = tempFolder()) {
  const { stdin, stdout, done } = serveInProcess(["mcp", ...flags], { env: childEnv(env), cwd });
  onTestFinished(async () => {
    stdin.end();
    stdout.resume();
    expect(await done).toMatchObject({ code: 0 });
  });
  return { stdin, stdout };
}

/** As `spawnHost`, for a test that needs no process. */
export function runHost(flags, env, host = {}, cwd = tempFolder()) {
  const { stdin, stdout } = runServer(flags, env, cwd);
  // This transport only frames messages on two streams, so it serves a client as well.
  return attach(new StdioServerTransport(stdout, stdin), host);
}

/** `createMcpServer` in this process, on a furnished fake. */
export async function embed(options = {}, host = {}, world = quickWorld()) {
  const logged = [];
  const { fake } = world;
  const server = createMcpServer({
    ...(!host.fromEnvironment && { token: fake.token, teamId: fake.teamId, throttle: { minIntervalMs: 0 } }),
    fetch: fake.fetch,
    store: ":memory:",
    log: (line) => logged.push(line),
    ...options,
  });
  onTestFinished(server.close);
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(theirs);
  return { ...world, ...(await attach(ours, host)), server, logged };
}

export const request = (id, method, params = undefined) => ({ jsonrpc: "2.0", id, method, params });
export const toolCall = (id, name, args = {}, more = {}) =>
  request(id, "tools/call", { name, arguments: args, ...more });
export const INITIALIZE = request("init", "initialize", {
  protocolVersion: "2025-06-18",
  capabilities: {},
  clientInfo: { name: "raw", version: "1.0.0" },
});
export const INITIALIZED = { jsonrpc: "2.0", method: "notifications/initialized" };
export const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
  "io.modelcontextprotocol/clientInfo": { name: "raw", version: "1.0.0" },
};

export const eventually = (check) => vi.waitFor(check, { timeout: 45_000, interval: 10 });

/** Speaks to a server in raw frames. Reading a reply fails if its output holds anything but JSON lines. */
function speakRaw(stdin, output) {
  const frames = () =>
    output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  /** All in one write. */
  const send = (...messages) =>
    stdin.write(messages.map((it) => `${typeof it === "string" ? it : JSON.stringify(it)}\n`).join(""));
  const reply = (id) =>
    eventually(() => frames().find((frame) => frame.id === id) ?? expect.unreachable(`No reply to ${id}`));
  return {
    frames,
    send,
    reply,
    ask(message) {
      send(message);
      return reply(message.id);
    },
  };
}

/** As `spawnRaw`, for a test that needs no process. */
export function runRaw(flags, env) {
  const { stdin, stdout } = runServer(flags, env);
  const output = { stdout: "" };
  stdout.setEncoding("utf8").on("data", (text) => {
    output.stdout += text;
  });
  return speakRaw(stdin, output);
}

/** The built command, spoken to in raw frames. */
export function spawnRaw(flags, env) {
  const { child, output, done } = startCommand(["mcp", ...flags], { env });
  return {
    ...speakRaw(child.stdin, output),
    child,
    async finish() {
      child.stdin.end();
      const { code, stderr } = await done;
      return { code, reports: stderr.split("\n").slice(0, -1) };
    },
  };
}
