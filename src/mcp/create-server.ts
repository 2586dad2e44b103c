import type { Transport } from "@modelcontextprotocol/server";
import { serveStdio as serveBothEras } from "@modelcontextprotocol/server/stdio";
import { VercelGuardError } from "../transport/error.ts";
import { Account } from "./account.ts";
import { Backend } from "./backend.ts";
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
  const account = new Account(options);
  const report = createReporter(options.log ?? console.error, account);
  const transport = createSharedTransport(options, report);
  const backend = new Backend(options, { entries: offer.entries, account, transport });
  const onerror = protocolErrorsTo(report);
  const service = { offer, backend, account, onerror };
  const connections: { close(): Promise<void> }[] = [];
  let closing: Promise<void> | undefined;

  async function connect(wire: Transport): Promise<void> {
    if (closing) throw new VercelGuardError("vercel_config_invalid", "This MCP server is closed.");
    connections.push(serveBothEras(({ era }) => new Endpoint(service, era), { transport: wire, onerror }));
  }

  function close(): Promise<void> {
    closing ??= Promise.all(connections.map((connection) => connection.close())).then(() => backend.close());
    return closing;
  }

  async function serveStdio(streams?: ConstructorParameters<typeof StdioTransport>[0]): Promise<void> {
    const wire = new StdioTransport(streams ?? process, account);
    await connect(wire);
    await wire.closed;
    await close();
  }

  return { serveStdio, connect, close };
}
