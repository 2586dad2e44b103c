import { authenticate } from "../gateway/agent-keys.ts";
import { withWaitingLimit } from "../gateway/plans/waiting-limit.ts";
import { sessionFor } from "../gateway/session.ts";
import { createMcpServer } from "../mcp/create-server.ts";
import type { SessionMcpServer } from "../mcp/options.ts";
import { ACCOUNTS_PATH, planPath, type Settings } from "./options.ts";

const MINUTE_MS = 60_000;

/** For each key. Requests are counted by each instance, and waiting plans in the store. */
export const KEY_LIMITS = { requestsPerMinute: 600, requestsAtOnce: 16, waitingPlans: 20 };

/** JSON-RPC's code for an error of the server's own. */
const SERVER_ERROR = -32_000;

export const refusal = (status: number, message: string, headers: Record<string, string> = {}) =>
  Response.json({ jsonrpc: "2.0", id: null, error: { code: SERVER_ERROR, message } }, { status, headers });

const unauthorized = () =>
  refusal(
    401,
    "Send an agent key as the bearer. This one is missing, wrong, revoked or expired, or its connection was removed.",
    {
      "www-authenticate": 'Bearer realm="vercel-guard"',
    },
  );

const tooMany = (limit: string, waitMs: number) =>
  refusal(429, `An agent key may have ${limit}.`, { "retry-after": String(Math.ceil(waitMs / 1000)) });

/** Runs `work` unless the key is over a limit. It forgets a key within a minute of its last request. */
function createLimiter() {
  const { requestsPerMinute, requestsAtOnce } = KEY_LIMITS;
  const running = new Map<string, number>();
  const started = new Map<string, number>();
  let minuteEndsAt = 0;

  function add(counts: Map<string, number>, keyId: string, step: number): void {
    const count = (counts.get(keyId) ?? 0) + step;
    if (count === 0) counts.delete(keyId);
    else counts.set(keyId, count);
  }

  return async (keyId: string, work: () => Promise<Response>): Promise<Response> => {
    const now = performance.now();
    if (now >= minuteEndsAt) {
      started.clear();
      minuteEndsAt = now + MINUTE_MS;
    }
    if (started.get(keyId) === requestsPerMinute)
      return tooMany(`${requestsPerMinute} requests a minute`, minuteEndsAt - now);
    if (running.get(keyId) === requestsAtOnce) return tooMany(`${requestsAtOnce} requests at once`, 1000);
    add(started, keyId, 1);
    add(running, keyId, 1);
    return work().finally(() => add(running, keyId, -1));
  };
}

/** `/mcp`. Each request gets a server of its own, so an instance keeps no state and a change of policy holds at once. */
export function createMcpEndpoint({ context, publicUrl, log }: Settings) {
  const withinLimits = createLimiter();
  const servers = new Set<SessionMcpServer>();
  const approvalUrl = (planId: string) => new URL(planPath(planId), publicUrl).href;

  const authorizeAt = new URL(ACCOUNTS_PATH, publicUrl).href;

  async function answer(request: Request): Promise<Response> {
    const key = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    const agent = await authenticate(context, key);
    if (!agent) return unauthorized();
    const { tenant, keyId } = agent;
    return withinLimits(keyId, async () => {
      const session = await sessionFor(
        withWaitingLimit({ ...agent, authorizeAt }, keyId, KEY_LIMITS.waitingPlans),
      );
      const server = createMcpServer({
        session,
        approvalUrl,
        log: (message) => log("mcp.error", { tenant, keyId, message }),
      });
      servers.add(server);
      try {
        return await server.fetch(request);
      } finally {
        // If the client has hung up, this waits until its call's outcome is recorded.
        await server.close();
        servers.delete(server);
      }
    });
  }

  return { answer, abort: () => Promise.all([...servers].map((server) => server.close())) };
}
