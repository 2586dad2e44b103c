// One server for `service.ts`, in a process of its own: the service on a fake Vercel, or an empty one on the same SDK.
import { serve } from "@hono/node-server";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { createService } from "../../src/service/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { liveBytes } from "./memory.ts";

const [kind, agents, location] = process.argv.slice(2);

type Handler = (request: Request) => Promise<Response>;

function emptyServer(): { handler: Handler; keys: string[] } {
  const { fetch: handler } = createMcpHandler(() => {
    const server = new McpServer({ name: "empty", version: "1.0.0" });
    for (const name of ["vercel_get_project", "vercel_update_project"])
      server.registerTool(name, {}, () => ({ content: [] }));
    return server;
  });
  return { handler, keys: Array.from({ length: Number(agents) }, () => "none") };
}

async function guardedServer(publicUrl: string): Promise<{ handler: Handler; keys: string[] }> {
  const fake = createFakeVercel({ logRequests: false });
  fake.addProject({ name: "web" });
  const gateway = createGateway({
    store: await openStore(location ?? ":memory:"),
    secret: crypto.randomUUID(),
    fetch: fake.fetch,
  });
  const admin = gateway.tenant("bench");
  const { id: connectionId } = await admin.addConnection({ token: fake.token, teamId: fake.teamId });
  const keys: string[] = [];
  while (keys.length < Number(agents)) {
    const actor = `agent-${keys.length}`;
    await admin.setPolicy(connectionId, { actor, read: "allow", write: "allow", production: "allow" });
    keys.push((await admin.issueAgentKey({ connectionId, actor })).key);
  }
  return { handler: createService({ gateway, publicUrl, log: () => {} }).fetch, keys };
}

export interface Usage {
  liveBytes: number;
  /** Since the last report. */
  cpuMs: number;
}

let cpuBefore = process.cpuUsage();
async function report(): Promise<void> {
  const { user, system } = process.cpuUsage(cpuBefore);
  const usage: Usage = { cpuMs: (user + system) / 1000, liveBytes: await liveBytes() };
  cpuBefore = process.cpuUsage();
  process.send?.(usage);
}

let answer: Handler;
serve(
  { fetch: (request) => answer(request), hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false },
  async ({ port }) => {
    const url = `http://127.0.0.1:${port}`;
    const { handler, keys } = kind === "empty" ? emptyServer() : await guardedServer(url);
    answer = handler;
    process.on("message", report);
    process.on("disconnect", () => process.exit());
    process.send?.({ url, keys });
  },
);
