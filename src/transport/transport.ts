import { DEFAULT_TIMEOUT_MS } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";
import { type Fetch, globalFetch } from "./send.ts";
import { createThrottle, type Throttle, type ThrottleOptions } from "./throttle.ts";
import { FILES_AT_ONCE } from "./upload.ts";

const VERCEL_API = "https://api.vercel.com";
const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/** How requests reach Vercel. Calls that share a transport share its throttle. */
export interface Transport {
  readonly baseUrl: string;
  readonly fetch: Fetch;
  readonly throttle: Throttle;
  /** Uploads keep to `maxConcurrent`, but not to the interval, at which a large site would take hours. */
  readonly uploadsAtOnce: number;
  /** For one whole call. */
  readonly timeoutMs: number;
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
}): Transport {
  return {
    baseUrl: resolveBaseUrl(options.baseUrl),
    fetch: options.fetch ?? globalFetch,
    throttle: createThrottle(options.throttle),
    uploadsAtOnce: Math.min(options.throttle?.maxConcurrent ?? FILES_AT_ONCE, FILES_AT_ONCE),
    timeoutMs: options.timeoutMs ?? DEFAULT_TIMEOUT_MS,
  };
}
