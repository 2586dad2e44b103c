import { createMcpHandler, type Transport as McpTransport } from "@modelcontextprotocol/server";
import { serveStdio as serveBothEras } from "@modelcontextprotocol/server/stdio";
import { VercelGuardError } from "../core/error.ts";
import { isPlainObject } from "../core/json.ts";
import { type AgentSource, Backend } from "./backend.ts";
import type { McpServerOptions, SessionMcpServer, SessionServerOptions, VercelMcpServer } from "./options.ts";
import { parseServerOptions, parseSessionOptions } from "./options.ts";
import type { CallReport } from "./protocol/call-report.ts";
import { Endpoint, type Wire } from "./protocol/endpoint.ts";
import { answerAsAccepted } from "./protocol/http.ts";
import { MAX_FRAME_BYTES, StdioTransport } from "./protocol/stdio.ts";
import { protocolErrorsTo } from "./results.ts";
import { sessionSource } from "./session-source.ts";
import { tokenSource } from "./token-source.ts";

/** What the service adds to a server, which it makes for one request. */
interface ServiceHooks {
  /** The request's body, which the service has read to count its calls. */
  readonly parsedBody?: unknown;
  readonly onCall?: (report: CallReport) => void;
}

export function serve(source: AgentSource, { parsedBody, onCall }: ServiceHooks = {}): SessionMcpServer {
  const { credentials } = source;
  const backend = new Backend(source);
  const onerror = protocolErrorsTo(source.report);
  const clients = new Set<{ close(): Promise<void> }>();
  let closing: Promise<void> | undefined;

  const endpointFor = async (wire: Wire) =>
    new Endpoint({ offer: await source.offer(), run: backend.run, credentials, onerror, onCall }, wire);

  function assertOpen(): void {
    if (closing) throw new VercelGuardError("vercel_config_invalid", "This MCP server is closed.");
  }

  async function connect(transport: McpTransport): Promise<void> {
    assertOpen();
    clients.add(serveBothEras(({ era }) => endpointFor({ era, isHttp: false }), { transport, onerror }));
  }

  async function fetch(request: Request): Promise<Response> {
    assertOpen();
    const handler = createMcpHandler(({ era }) => endpointFor({ era, isHttp: true }), {
      onerror,
      maxRequestBodySize: MAX_FRAME_BYTES,
    });
    clients.add(handler);
    try {
      const response = await answerAsAccepted(request, (it) => handler.fetch(it, { parsedBody }));
      // The SDK hands over a stream before the call has ended. A host that waits for this has waited for the call.
      return new Response(response.body && (await response.arrayBuffer()), response);
    } finally {
      clients.delete(handler);
    }
  }

  function close(): Promise<void> {
    closing ??= Promise.all([...clients].map((client) => client.close())).then(() => backend.close());
    return closing;
  }

  async function serveStdio(streams?: ConstructorParameters<typeof StdioTransport>[0]): Promise<void> {
    const wire = new StdioTransport(streams ?? process, credentials);
    await connect(wire);
    await wire.closed;
    await close();
  }

  return { serveStdio, connect, fetch, close };
}

/** An MCP server on a gateway's session. Its tools follow the session's policy, and its client can approve nothing. */
export function createMcpServer(options: SessionServerOptions): SessionMcpServer;
/** An MCP server, read-only unless `allow.maxRisk` says more. It needs no token until a tool is called. */
export function createMcpServer(given?: McpServerOptions): VercelMcpServer;
export function createMcpServer(given: McpServerOptions | SessionServerOptions = {}): VercelMcpServer {
  if (isPlainObject(given) && "session" in given) return serve(sessionSource(parseSessionOptions(given)));
  // A server that holds a token has no login, so it is not served over HTTP.
  const { fetch: _fetch, ...server } = serve(tokenSource(parseServerOptions(given)));
  return server;
}
