import type { Readable, Writable } from "node:stream";
import type { Transport as McpTransport } from "@modelcontextprotocol/server";
import * as z from "zod/mini";
import { allowOption, limiting, teamIdOption, transportOptions } from "../client/options.ts";
import type { Allow, ClientOptions } from "../client/types.ts";
import { check, functionOption, isFunction, label } from "../core/check.ts";
import type { AppSession } from "../gateway/apps/types.ts";
import type { Session } from "../gateway/types.ts";

export interface McpServerOptions extends Pick<ClientOptions, "fetch" | "baseUrl" | "timeoutMs"> {
  /** Default: `VERCEL_TOKEN`, read at each call. */
  token?: ClientOptions["token"];
  /** Default: `VERCEL_TEAM_ID`, read at each call. */
  teamId?: string;
  /** Asked when no team is set. Its answer holds until the token changes. */
  findTeam?: ((options: { signal: AbortSignal }) => Promise<string>) | undefined;
  /** As for the client, except that `maxRisk` defaults to `read`. */
  allow?: Allow;
  /** `false` leaves asking to the host for writes that are neither destructive nor production. Default true. */
  ask?: boolean | undefined;
  /**
   * `terminal` never asks through the host, for one that answers prompts unseen. Its store cannot be memory. Default `host`.
   * The audit calls whoever answers the host's prompt `mcp-host-user`, since the host does not say. The approval
   * command shows a PostgreSQL URL without its password, so set `PGPASSWORD`.
   */
  approve?: "host" | "terminal" | undefined;
  /** What prompts and the audit call the agent. It is a label: plans and keys do not depend on it. */
  actor?: string | undefined;
  /** Permits `logLines`. A build log can hold secrets, and text that is meant to steer a model. Default false. */
  buildLogs?: boolean | undefined;
  /**
   * Lets the tool that creates a deployment take `dir` and `kind`, and read a folder within this one by the rules of
   * `deployFolder`. Nothing outside it is read: no link is followed out, and the search for a `vercel.json` ends here.
   * The server's store and key file stay behind, whatever an ignore file says. It needs that tool, and the one that
   * reads a project. Without a root, no folder is read.
   */
  root?: string | undefined;
  /**
   * Offers the four tools of `vercel-deployment-mcp` instead of the catalog's.
   * Unlike that server, it works in one team and proves ownership, so `scopeKind` is never `personal` and a deployment
   * always has an `id`. It refuses an unknown argument or a malformed id, takes null for an option that is left out,
   * and shows a time before 2000. Its errors and descriptions are this package's, and its JSON text is not indented.
   */
  observer?: boolean | undefined;
  /**
   * Where plans, idempotency keys and the audit are kept: a SQLite file, a `postgres://` URL or `":memory:"`. A server
   * that offers changes defaults to `VERCEL_GUARD_STORE`, else the user's own file, as the command does.
   */
  store?: string | undefined;
  /** The store's secret. Default: `VERCEL_GUARD_SECRET`, else for the default store its key file. `VERCEL_GUARD_EARLIER_SECRET` still opens older records. */
  secret?: string | (() => Promise<string>) | undefined;
  /** Default: `VERCEL_MCP_MIN_INTERVAL_MS` or 250, and `VERCEL_MCP_MAX_CONCURRENT` or 4. */
  throttle?: ClientOptions["throttle"];
  /** Gets each diagnostic as one redacted line. Default: stderr. */
  log?: ((line: string) => void) | undefined;
}

/** Its clients share one throttle and one store, and count as one agent. */
export interface VercelMcpServer {
  /**
   * Serves one client until its input ends, then closes the server. Default: this process's stdin and stdout. It
   * serves frames of up to 10,485,760 bytes. It drops a longer one, or a line that is not JSON-RPC, says so in the
   * log and goes on. While its output is unread it stops reading, and loses no answer.
   */
  serveStdio: (streams?: { stdin: Readable; stdout: Writable }) => Promise<void>;
  /**
   * Serves one client of either protocol era on a transport of the MCP SDK. A request before the handshake has
   * finished gets the error -32600, a protocol version that is not served -32022, and a tool that is not offered
   * -32602. A cancelled call is aborted, unless its change has left. That finishes, and is recorded.
   */
  connect: (transport: McpTransport) => Promise<void>;
  /** Disconnects, aborts the running calls, waits until their outcomes are recorded, and closes the store. */
  close: () => Promise<void>;
}

export interface SessionServerOptions {
  /** What `admin.session` or `admin.appSession` gives. */
  session: Session | AppSession;
  /** Where a person decides on a plan. The agent gets it as `approvalUrl`, to pass on. */
  approvalUrl?: ((planId: string) => string) | undefined;
  /** Gets each diagnostic as one redacted line. Default: stderr. */
  log?: ((line: string) => void) | undefined;
}

export interface SessionMcpServer extends VercelMcpServer {
  /** Answers one Streamable HTTP request of either protocol era. Check the login, Host and Origin first. */
  fetch: (request: Request) => Promise<Response>;
}

const textOrHook = <Key extends keyof McpServerOptions>() =>
  z.custom<NonNullable<McpServerOptions[Key]>>(
    (value) => typeof value === "string" || isFunction(value),
    "must be a string, or a function that returns one",
  );

const location = z.string().check(z.refine((it) => it.trim() !== "", "must not be empty"));

const serverOptions = z.strictObject({
  // A look-up that gave undefined must not fall back to the environment's account.
  token: limiting(textOrHook<"token">()),
  teamId: limiting(teamIdOption),
  findTeam: z.optional(functionOption<McpServerOptions["findTeam"]>()),
  allow: limiting(allowOption),
  ask: z.optional(z.boolean()),
  approve: z.optional(z.enum(["host", "terminal"])),
  actor: z.optional(label),
  buildLogs: z.optional(z.boolean()),
  root: z.optional(location),
  observer: z.optional(z.boolean()),
  store: z.optional(location),
  secret: z.optional(textOrHook<"secret">()),
  log: z.optional(functionOption<McpServerOptions["log"]>()),
  ...transportOptions,
});

export const parseServerOptions = (options: unknown): McpServerOptions =>
  check(serverOptions, options, "vercel_config_invalid", "Invalid MCP server options");

function isSession(given: unknown): boolean {
  const session: Record<string, unknown> = Object(given);
  const methods = ["invoke", "listTools", "waitForPlan", ...("kind" in session ? [] : ["getLimits"])];
  return methods.every((name) => isFunction(session[name]));
}

const sessionOptions = z.strictObject({
  session: z.custom<SessionServerOptions["session"]>(isSession, "must be a session, as the gateway gives"),
  approvalUrl: z.optional(functionOption<SessionServerOptions["approvalUrl"]>()),
  log: z.optional(functionOption<SessionServerOptions["log"]>()),
});

export const parseSessionOptions = (options: unknown): SessionServerOptions =>
  check(sessionOptions, options, "vercel_config_invalid", "Invalid MCP server options");
