// Many agents use one token, so the service waits for Vercel's rate limits, and shares them out among its keys.

import { routeTable } from "../../generated/route-table.ts";
import { MINUTE_MS } from "../core/durations.ts";
import { VercelGuardError } from "../core/error.ts";
import type { GatewayContext } from "../gateway/context.ts";
import type { RouteFacts } from "../transport/route.ts";

const DEFAULT_MAX_WAIT_MS = 5000;

/** One of Vercel's limits, as the Pro plan has it. */
interface Limit {
  readonly routes: readonly RouteFacts["id"][];
  /** Undefined if only Vercel's answers can tell. */
  readonly requests: number | undefined;
  readonly windowMs: number;
  /** A key may have made this many times the requests that are still free: 1 gives a lone key half, and 4 gives it four fifths. */
  readonly weight: number;
}

const reads = (requests: Limit["requests"], ...routes: Limit["routes"]): Limit => ({
  routes,
  requests,
  windowMs: MINUTE_MS,
  weight: 1,
});
const changes = (requests: Limit["requests"], minutes: number, ...routes: Limit["routes"]): Limit => ({
  routes,
  requests,
  windowMs: minutes * MINUTE_MS,
  weight: 4,
});

const LIMITS = [
  reads(500, "getDeployment", "getDeployments"),
  reads(500, "filterProjectEnvs"),
  changes(120, 1, "createProjectEnv"),
  changes(120, 1, "editProjectEnv"),
  changes(60, 1, "removeProjectEnv"),
  changes(100, 1, "addProjectDomain", "verifyProjectDomain", "removeProjectDomain"),
  changes(120, 5, "createDeployment"),
  changes(200, 10, "deleteDeployment"),
];

/** Vercel limits the other routes too, such as the read of a project with which nearly every call starts. */
function limitOn(route: RouteFacts["id"]): Limit {
  const known = LIMITS.find(({ routes }) => routes.includes(route));
  if (known) return known;
  return routeTable[route].method === "GET" ? reads(undefined, route) : changes(undefined, 1, route);
}

interface CountedRequest {
  readonly keyId: string;
  readonly endsAt: number;
}

/** The context with the service's default for `maxWaitMs`. */
export const withDefaultMaxWait = (context: GatewayContext): GatewayContext => ({
  ...context,
  transportFor(teamId) {
    const transport = context.transportFor(teamId);
    return { ...transport, maxWaitMs: transport.maxWaitMs ?? DEFAULT_MAX_WAIT_MS };
  },
});

/**
 * Once Vercel refuses, it does so for everybody and for up to minutes, so a key is stopped before that. It gives a
 * key's context, whose requests count against that key's share in this process.
 */
export function createShares() {
  const recent = new Map<string, CountedRequest[]>();
  /** Other plans have other limits, which Vercel's answers state. */
  const stated = new Map<string, number>();

  function take(teamId: string, keyId: string, route: RouteFacts["id"]) {
    const limit = limitOn(route);
    const name = `${teamId} ${limit.routes[0]}`;
    const requests = stated.get(name) ?? limit.requests;
    if (requests !== undefined) {
      const now = performance.now();
      const all = recent.get(name)?.filter(({ endsAt }) => endsAt > now) ?? [];
      const own = all.filter((it) => it.keyId === keyId);
      // Shares are parts of what is still free, so several busy keys also leave room. They even out as requests age.
      if (own[0] && own.length >= limit.weight * (requests - all.length)) {
        throw new VercelGuardError(
          "vercel_rate_limited",
          "This key has used its share of Vercel's rate limit for such requests. Wait, then try again.",
          { retryAfterMs: Math.ceil(own[0].endsAt - now) },
        );
      }
      all.push({ keyId, endsAt: now + limit.windowMs });
      recent.set(name, all);
    }
    return (headers: Headers) => {
      const total = Number(headers.get("x-ratelimit-limit"));
      if (!(total > 0)) return;
      // A later reset is that of another limit on the route, such as the daily one. Vercel rounds up to a second.
      const resetsInMs = Number(headers.get("x-ratelimit-reset")) * 1000 - Date.now();
      if (resetsInMs <= limit.windowMs + 1000) stated.set(name, total);
      // Just before its reset, that other limit looked like this one and was stored, so it is dropped again.
      else if (stated.get(name) === total) stated.delete(name);
    };
  }

  return <Context extends GatewayContext>(context: Context, keyId: string): Context => ({
    ...context,
    transportFor: (teamId) => ({
      ...context.transportFor(teamId),
      takeShare: (route) => take(teamId, keyId, route),
    }),
  });
}
