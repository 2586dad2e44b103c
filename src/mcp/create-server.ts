import type { Transport as McpTransport } from "@modelcontextprotocol/server";
import { serveStdio as serveBothEras } from "@modelcontextprotocol/server/stdio";
import { warnIfShared } from "../store/permissions.ts";
import { VercelGuardError } from "../transport/error.ts";
import { Backend } from "./backend.ts";
import { Credentials } from "./credentials.ts";
import type { McpServerOptions, VercelMcpServer } from "./options.ts";
import { parseServerOptions } from "./options.ts";
import { Endpoint } from "./protocol/endpoint.ts";
import { StdioTransport } from "./protocol/stdio.ts";
import { createReporter, protocolErrorsTo } from "./results.ts";
import { createSharedTransport } from "./shared-transport.ts";
import { offerFor } from "./tools/offer.ts";

/** An MCP server, read-only unless `allow.maxRisk` says more. It needs no token until a tool is called. */
export function createMcpServer(given: McpServerOptions = {}): VercelMcpServer {
  const options = parseServerOptions(given);
  const offer = offerFor(options);
  const credentials = new Credentials(options);
  const report = createReporter(options.log ?? console.error, credentials);
  if (options.store !== undefined) warnIfShared("store", options.store, report);
  const transport = createSharedTransport(options, report);
  const backend = new Backend(options, { entries: offer.entries, credentials, transport });
  const onerror = protocolErrorsTo(report);
  const service = { offer, backend, credentials, onerror };
  const clients: { close(): Promise<void> }[] = [];
  let closing: Promise<void> | undefined;

  async function connect(wire: McpTransport): Promise<void> {
    if (closing) throw new VercelGuardError("vercel_config_invalid", "This MCP server is closed.");
    clients.push(serveBothEras(({ era }) => new Endpoint(service, era), { transport: wire, onerror }));
  }

  function close(): Promise<void> {
    closing ??= Promise.all(clients.map((client) => client.close())).then(() => backend.close());
    return closing;
  }

  async function serveStdio(streams?: ConstructorParameters<typeof StdioTransport>[0]): Promise<void> {
    const wire = new StdioTransport(streams ?? process, credentials);
    await connect(wire);
    await wire.closed;
    await close();
  }

  return { serveStdio, connect, close };
}
