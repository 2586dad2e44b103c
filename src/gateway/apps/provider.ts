// The only code that talks to a provider's MCP server. Neither a token nor the words of a failure leave it.
import type { Tool } from "@modelcontextprotocol/client";
import * as z from "zod/mini";
import manifest from "../../../package.json" with { type: "json" };
import { requestFailed } from "../../connect/error.ts";
import { fetchWithGrant } from "../../connect/grant-fetch.ts";
import { HeldGrant } from "../../connect/held-grant.ts";
import type { GrantRecord } from "../../connect/record.ts";
import { type Deadline, MAX_TIMEOUT_MS, withDeadline } from "../../core/deadline.ts";
import { amend, fieldOf, type Outcome, VercelGuardError } from "../../core/error.ts";
import { REDACTED } from "../../core/redact.ts";
import { formatBytes } from "../../core/text.ts";
import { textAt } from "../../store/store.ts";
import type { TenantContext } from "../context.ts";
import { finishBeforeClose } from "../recording.ts";
import { APP_LIMITS, excessOf } from "./limits.ts";
import { type AppRecord, connectOf, type HashedTool } from "./record.ts";
import type { AppResult } from "./types.ts";

const GOODBYE_MS = 2000;
/** JSON-RPC's codes for a request that was not understood, and so not carried out. */
const NOT_UNDERSTOOD: unknown[] = [-32_700, -32_600, -32_601, -32_602];

const text = z.string();
const mimeType = z.exactOptional(text);

/** Whatever is not listed here, such as `_meta`, is dropped. */
export const appResult = z.object({
  content: z.array(
    z.union([
      z.object({ type: z.literal("text"), text }),
      z.object({ type: z.enum(["image", "audio"]), data: text, mimeType: text }),
      z.object({ type: z.literal("resource_link"), uri: text, name: text, mimeType }),
      z.object({
        type: z.literal("resource"),
        resource: z.union([
          z.object({ uri: text, mimeType, text }),
          z.object({ uri: text, mimeType, blob: text }),
        ]),
      }),
    ]),
  ),
  structuredContent: z.optional(z.unknown()),
}) satisfies z.ZodMiniType<AppResult>;

export const loadMcpClient = () =>
  import("@modelcontextprotocol/client").catch(() => {
    const message =
      "Apps need the package @modelcontextprotocol/client. Install it: npm install @modelcontextprotocol/client";
    throw new VercelGuardError("vercel_config_invalid", message);
  });

const LEFT_OUT = "Its own words are left out, since they may hold a secret.";

function statusFailure(status: number): VercelGuardError {
  const outcome = status < 500 && status !== 408 ? "rejected" : "unknown";
  const message = `The provider answered with status ${status}. ${LEFT_OUT}`;
  return new VercelGuardError(
    status === 429 ? "vercel_rate_limited" : "vercel_connect_request_failed",
    message,
    { status, outcome },
  );
}

/** The requests of one conversation: it counts their bytes, and notes the tokens that went out and the first failure. */
class Wire {
  readonly #held: HeldGrant;
  readonly #tokens = new Set<string>();
  #reject: (error: unknown) => void = () => {};
  readonly #failed = new Promise<never>((_resolve, reject) => {
    this.#reject = reject;
  });
  #bytesLeft = 0;
  #maxBytes = 0;
  /** Whether a `tools/call` may have reached the provider. */
  hasCalled = false;

  constructor(held: HeldGrant) {
    this.#held = held;
    this.#failed.catch(() => {});
  }

  /** The MCP client wraps some failures and only logs others, so ours are raced against it. */
  step<Result>(maxBytes: number, work: () => Promise<Result>): Promise<Result> {
    this.#maxBytes = maxBytes;
    this.#bytesLeft = maxBytes;
    return Promise.race([this.#failed, work()]);
  }

  #fail(error: unknown): never {
    this.#reject(error);
    throw error;
  }

  readonly fetch = async (url: string | URL, init: RequestInit = {}): Promise<Response> => {
    // Nothing that a server might push is of use. A GET that resumes an answer is.
    if (init.method === "GET" && !new Headers(init.headers).has("last-event-id"))
      return new Response(null, { status: 405 });
    const method = typeof init.body === "string" ? textAt(JSON.parse(init.body), "method") : undefined;
    const isCall = method === "tools/call";
    if (isCall && this.hasCalled)
      this.#fail(requestFailed("The provider asked for the call again, and a call is sent only once."));
    const onSend = (token: string) => {
      this.#tokens.add(token);
      this.hasCalled ||= isCall;
    };
    // The refusal of another request, such as one that resumes an answer, says nothing of the call.
    const fail = (error: unknown) =>
      this.#fail(
        isCall || !(error instanceof VercelGuardError) ? error : amend(error, { outcome: "unknown" }),
      );
    const response = await fetchWithGrant(this.#held, url, init, onSend).catch((error: unknown) => {
      // Vercel is asked again only after a 401. So if this request went out at all, the provider refused it.
      const wasRefused = error instanceof VercelGuardError && error.outcome === "not_sent";
      return fail(wasRefused ? amend(error, { outcome: "rejected" }) : error);
    });
    // A server of the earlier protocol refuses this request, and the client goes on with that protocol.
    if (!response.ok && method !== "server/discover") {
      void response.body?.cancel().catch(() => {});
      fail(statusFailure(response.status));
    }
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        this.#bytesLeft -= chunk.byteLength;
        if (this.#bytesLeft < 0)
          this.#fail(
            new VercelGuardError(
              "vercel_output_limit",
              `The provider's answer is larger than ${formatBytes(this.#maxBytes)}.`,
            ),
          );
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  };

  /** A provider may quote the token that it was sent. */
  withoutTokens<Json>(json: Json): Json {
    const written = [...this.#tokens].map((token) => JSON.stringify(token).slice(1, -1));
    return JSON.parse(
      written.reduce((rest, token) => rest.replaceAll(token, REDACTED), JSON.stringify(json)),
    );
  }
}

export interface Provider {
  /** A tool that is past a limit comes as its name and the reason. */
  listTools(): Promise<(Tool | { name: string; reason: string })[]>;
  /** Sends the call once. */
  callTool(tool: HashedTool & { risk: string }, args: Record<string, unknown>): Promise<AppResult>;
  /** Whether that call may have reached the provider. */
  hasCalled(): boolean;
  close(): void;
}

function explain(failure: unknown): VercelGuardError {
  if (failure instanceof VercelGuardError) return failure;
  if (NOT_UNDERSTOOD.includes(fieldOf(failure, "code")))
    return requestFailed(`The provider refused the request. ${LEFT_OUT}`, { outcome: "rejected" });
  return requestFailed(`The provider failed, or its answer is not valid MCP. ${LEFT_OUT}`);
}

/** Opens a conversation under this grant, which is the first thing to ask for a token. Always `close` it. */
export async function openProvider(
  context: TenantContext,
  { app, grant, deadline }: { app: AppRecord; grant: GrantRecord; deadline: Deadline },
): Promise<Provider> {
  const { Client, StreamableHTTPClientTransport } = await loadMcpClient();
  const wire = new Wire(new HeldGrant(connectOf(context), grant));
  const transport = new StreamableHTTPClientTransport(new URL(app.definition.resource), {
    fetch: wire.fetch,
  });
  const client = new Client(
    { name: manifest.name, version: manifest.version },
    { versionNegotiation: { mode: "auto" }, inputRequired: { autoFulfill: false }, logger: {} },
  );
  const limits = { timeout: MAX_TIMEOUT_MS };

  /** A failure says `not_sent` unless it is that of a change which went out. */
  async function step<Answer>(
    maxBytes: number,
    request: () => Promise<Answer>,
    isChange = false,
  ): Promise<Answer> {
    try {
      deadline.throwIfOver();
      return await deadline.race(wire.step(maxBytes, request));
    } catch (failure) {
      const error = explain(failure);
      const ifSent: Outcome = error.outcome === "not_sent" ? "unknown" : error.outcome;
      throw amend(error, { outcome: isChange && wire.hasCalled ? ifSent : "not_sent" });
    }
  }

  async function list(): ReturnType<Provider["listTools"]> {
    const { tools } = await client.listTools(undefined, limits);
    if (tools.length > APP_LIMITS.tools)
      throw new VercelGuardError(
        "vercel_output_limit",
        `The provider lists more than ${APP_LIMITS.tools} tools.`,
      );
    return tools.map((tool) => {
      const excess = excessOf(tool, APP_LIMITS.toolBytes);
      return wire.withoutTokens(excess ? { name: tool.name, reason: `Its definition ${excess}.` } : tool);
    });
  }

  async function call({ name, inputSchema }: HashedTool, args: Record<string, unknown>): Promise<AppResult> {
    // Without the output schema, which the client would run with no time limit.
    const toolDefinition = { name, inputSchema: { ...inputSchema, type: "object" as const } };
    const result = await client.callTool({ name, arguments: args }, { ...limits, toolDefinition });
    if (result.isError)
      throw requestFailed(`The provider says that the call failed. ${LEFT_OUT}`, { outcome: "rejected" });
    const excess = excessOf(result, APP_LIMITS.resultBytes);
    if (excess)
      throw new VercelGuardError("vercel_output_limit", `The provider's answer ${excess}.`, {
        outcome: "applied",
      });
    return z.parse(appResult, wire.withoutTokens(result));
  }

  function close(): void {
    // The caller does not wait for the provider to end its session, but closing the gateway does.
    const goodbye = withDeadline(GOODBYE_MS, undefined, () => transport.terminateSession()).finally(() =>
      Promise.all([client.close(), transport.close()]),
    );
    void finishBeforeClose(context, goodbye);
  }

  try {
    await step(APP_LIMITS.resultBytes, () => client.connect(transport, limits));
  } catch (error) {
    close();
    throw error;
  }
  return {
    listTools: () => step(APP_LIMITS.listBytes, list),
    callTool: (tool, args) => step(APP_LIMITS.resultBytes, () => call(tool, args), tool.risk !== "read"),
    hasCalled: () => wire.hasCalled,
    close,
  };
}
