import { INVALID_REQUEST, isJsonContentType, PARSE_ERROR } from "@modelcontextprotocol/server";
import { VercelGuardError } from "../core/error.ts";
import { tryParseJson } from "../core/json.ts";
import type { KeyHolder } from "../gateway/agent-keys.ts";
import { authenticate } from "../gateway/agent-keys.ts";
import { principalOf } from "../gateway/context.ts";
import { withWaitingLimit } from "../gateway/plans/waiting-limit.ts";
import { readingOnce } from "../gateway/read-once.ts";
import { sessionFor } from "../gateway/session.ts";
import { serve } from "../mcp/create-server.ts";
import type { SessionMcpServer } from "../mcp/options.ts";
import { MAX_FRAME_BYTES } from "../mcp/protocol/stdio.ts";
import { sessionSource } from "../mcp/session-source.ts";
import { createLimiter, KEY_LIMITS } from "./key-limits.ts";
import { describeError } from "./log.ts";
import { challengeFor } from "./oauth/addresses.ts";
import { authenticateToken } from "./oauth/tokens.ts";
import { ACCOUNTS_PATH, planPath, type Settings } from "./options.ts";
import { createShares } from "./pacing.ts";
import { readBody } from "./request-body.ts";

/** JSON-RPC's code for an error of the server's own. */
const SERVER_ERROR = -32_000;

export const refusal = (
  status: number,
  message: string,
  headers: Record<string, string> = {},
  code = SERVER_ERROR,
) => Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status, headers });

const unauthorized = (challenge: string) =>
  refusal(
    401,
    "Connect with OAuth, or send an agent key as the bearer. This one is missing, wrong, revoked or expired, or its connection was removed.",
    { "www-authenticate": challenge },
  );

/** Who is calling, for the log. */
const callerOf = (agent: KeyHolder) => ({ ...principalOf(agent), keyId: agent.keyId });

/** `/mcp`. Each request gets a server of its own, so an instance keeps no state and a change of policy holds at once. */
export function createMcpEndpoint({ context, publicUrl, log }: Settings, cutOff: AbortSignal) {
  const limiter = createLimiter();
  const withShare = createShares();
  const servers = new Set<SessionMcpServer>();
  const approvalUrl = (planId: string) => new URL(planPath(planId), publicUrl).href;

  const authorizeAt = new URL(ACCOUNTS_PATH, publicUrl).href;

  /** Such a request makes no call, so only this line says whose it was. */
  function refuse(agent: KeyHolder, ...answer: Parameters<typeof refusal>): Response {
    const [status, reason] = answer;
    log("request.refused", { ...callerOf(agent), status, reason });
    return refusal(...answer);
  }

  function withinLimits(agent: KeyHolder, calls: number, work: () => Promise<Response>) {
    const reached = limiter.start(agent.keyId, calls);
    if (!reached) return limiter.hold(agent.keyId, calls, work());
    const retryAfter = String(Math.ceil(reached.waitMs / 1000));
    return refuse(agent, 429, `An agent key may have ${reached.limit}.`, { "retry-after": retryAfter });
  }

  async function serveCalls(agent: KeyHolder, request: Request, parsedBody?: unknown): Promise<Response> {
    const { tenant, keyId } = agent;
    // Otherwise a key that hangs up could have any number of changes at Vercel.
    const onCallerGone = (ended: Promise<unknown>) => void limiter.hold(keyId, 1, ended);
    const sharing = withShare({ ...agent, authorizeAt, onCallerGone }, keyId);
    const session = await sessionFor(withWaitingLimit(sharing, keyId, KEY_LIMITS.waitingPlans));
    const server = serve(
      sessionSource({ session, approvalUrl, log: (message) => log("mcp.error", { tenant, keyId, message }) }),
      {
        parsedBody,
        onCall: (report) => log("call", { ...callerOf(agent), ...report }),
      },
    );
    servers.add(server);
    try {
      return await server.fetch(request);
    } finally {
      // If the client has hung up, this waits until its calls have been aborted or left to run on.
      await server.close();
      servers.delete(server);
    }
  }

  /** The request has been counted as one call. Each further message of a batch is another. */
  async function readAndServe(agent: KeyHolder, request: Request): Promise<Response> {
    // The SDK refuses these unread.
    if (request.method !== "POST" || !isJsonContentType(request.headers.get("content-type")))
      return serveCalls(agent, request);
    const text = await readBody(request, MAX_FRAME_BYTES, cutOff);
    if (text === undefined) return refuse(agent, 413, `A request may hold ${MAX_FRAME_BYTES} bytes.`);
    const body = tryParseJson(text);
    if (body === undefined) return refuse(agent, 400, "The request's body is not JSON.", {}, PARSE_ERROR);
    if (!Array.isArray(body) || body.length <= 1) return serveCalls(agent, request, body);
    // No wait would help such a batch, so it gets no 429.
    if (body.length > KEY_LIMITS.callsAtOnce)
      return refuse(agent, 400, `A batch may hold ${KEY_LIMITS.callsAtOnce} messages.`, {}, INVALID_REQUEST);
    return withinLimits(agent, body.length - 1, () => serveCalls(agent, request, body));
  }

  async function answer(request: Request): Promise<Response> {
    const key = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    const reading = readingOnce(context);
    const agent = (await authenticate(reading, key)) ?? (await authenticateToken(reading, publicUrl, key));
    if (!agent) return unauthorized(challengeFor(publicUrl, request));
    return withinLimits(agent, 1, () => readAndServe(agent, request));
  }

  /** A call's own failure is its result, so what is thrown came before any call began. */
  function unavailable(error: unknown): Response {
    if (!(error instanceof VercelGuardError)) throw error;
    log("error", describeError(error));
    return refusal(503, `Nothing was sent (${error.code}, not_sent). ${error.message}`);
  }

  return {
    answer: (request: Request) => answer(request).catch(unavailable),
    abort: () => Promise.all([...servers].map((server) => server.close())),
  };
}
