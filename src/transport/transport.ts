import { DEFAULT_TIMEOUT_MS } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";
import type { RouteFacts } from "./route.ts";
import { type Fetch, globalFetch } from "./send.ts";
import { createThrottle, type Throttle, type ThrottleOptions } from "./throttle.ts";
import { FILES_AT_ONCE } from "./upload.ts";

const VERCEL_API = "https://api.vercel.com";
const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/** How requests reach Vercel. Calls that share a transport share its throttle and its holds. */
export interface Transport {
  readonly baseUrl: string;
  readonly fetch: Fetch;
  readonly throttle: Throttle;
  /** Uploads keep to `maxConcurrent`, but not to the interval, at which a large site would take hours. */
  readonly uploadsAtOnce: number;
  /** For one whole call. */
  readonly timeoutMs: number;
  /** How long a call may wait on top of that. Undefined if the host did not say. */
  readonly maxWaitMs: number | undefined;
  /** By route and token, the time on the monotonic clock until which Vercel refuses such requests. */
  readonly holds: Map<string, number>;
  /** Counts a request against the caller's share of Vercel's limit, or throws if that is used up. What it returns gets the answer's headers. */
  readonly takeShare?: (route: RouteFacts["id"]) => ((headers: Headers) => void) | undefined;
}

/** The origin that gets the token: Vercel, or a test server on this machine. */
export function resolveBaseUrl(baseUrl: string = VERCEL_API): string {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (url && url.href === `${url.origin}/` && (url.origin === VERCEL_API || LOOPBACK.test(url.origin))) {
    return url.origin;
  }
  throw new VercelGuardError(
    "vercel_config_invalid",
    `The API URL must be ${VERCEL_API} or a loopback address such as http://127.0.0.1:4010, without a path.`,
  );
}

export function createTransport(options: {
  baseUrl?: string | undefined;
  fetch?: Fetch | undefined;
  throttle?: ThrottleOptions | undefined;
  timeoutMs?: number | undefined;
  maxWaitMs?: number | undefined;
}): Transport {
  return {
    baseUrl: resolveBaseUrl(options.baseUrl),
    fetch: options.fetch ?? globalFetch,
    throttle: createThrottle(options.throttle),
    uploadsAtOnce: Math.min(options.throttle?.maxConcurrent ?? FILES_AT_ONCE, FILES_AT_ONCE),
    timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
    maxWaitMs: options.maxWaitMs,
    holds: new Map(),
  };
}
