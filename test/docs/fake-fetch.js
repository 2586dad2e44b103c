// Loaded before each example: global fetch reaches a fake Vercel, a stand-in for Linear or loopback, and nothing else.
import "../support/loopback-only.js";
import { createFakeVercel } from "../../dist/testing.js";

export const fake = createFakeVercel({ token: process.env.VERCEL_TOKEN, teamId: process.env.VERCEL_TEAM_ID });
fake.addDeployment({ projectId: fake.addProject({ name: "web" }).id });
fake.connect.addConnector({ uid: "linear/acme" });

async function linear(url, init) {
  const { createMcpHandler, Server } = await import("@modelcontextprotocol/server");
  const server = new Server({ name: "stand-in", version: "1.0.0" }, { capabilities: { tools: {} } });
  const inputSchema = { type: "object", properties: { team: { type: "string" } } };
  server.setRequestHandler("tools/list", () => ({ tools: [{ name: "list_issues", inputSchema }] }));
  server.setRequestHandler("tools/call", () => ({ content: [{ type: "text", text: "No issues." }] }));
  return createMcpHandler(() => server).fetch(new Request(url, init));
}

export const origins = { "https://api.vercel.com": fake.fetch, "https://mcp.linear.app": linear };

const loopbackFetch = globalThis.fetch;
globalThis.fetch = (input, init) =>
  (origins[new URL(input.url ?? input).origin] ?? loopbackFetch)(input, init);
