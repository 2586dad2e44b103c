import { DEFAULT_TIMEOUT_MS, MAX_TIMEOUT_MS } from "../core/deadline.ts";
import { REQUESTS_A_CALL } from "../transport/throttle.ts";
import { createTransport, type Transport } from "../transport/transport.ts";
import { setting } from "./credentials.ts";
import type { McpServerOptions } from "./options.ts";

const DEFAULT_INTERVAL_MS = 250;
const MAX_INTERVAL_MS = 60_000;
const DEFAULT_CONCURRENT = 4;

function numberSetting(name: string, isUsable: (value: number) => boolean): number | undefined {
  const value = Number(setting(name));
  return isUsable(value) ? value : undefined;
}

/** The one way to Vercel for every call of a server, whatever its token and team. */
export function createSharedTransport(options: McpServerOptions, report: (text: string) => void): Transport {
  const { fetch, baseUrl, throttle: given } = options;
  const wanted =
    numberSetting("VERCEL_MCP_MIN_INTERVAL_MS", (ms) => Number.isFinite(ms) && ms >= 0) ??
    DEFAULT_INTERVAL_MS;
  const minIntervalMs = given?.minIntervalMs ?? Math.min(wanted, MAX_INTERVAL_MS);
  const maxConcurrent =
    given?.maxConcurrent ??
    numberSetting("VERCEL_MCP_MAX_CONCURRENT", (count) => Number.isInteger(count) && count >= 1) ??
    DEFAULT_CONCURRENT;
  // Queueing counts towards a call's deadline, which must leave room for the turns of its own requests.
  const timeoutMs =
    options.timeoutMs ?? Math.min(DEFAULT_TIMEOUT_MS + REQUESTS_A_CALL * minIntervalMs, MAX_TIMEOUT_MS);
  const transport = createTransport({
    fetch,
    baseUrl,
    timeoutMs,
    throttle: { minIntervalMs, maxConcurrent },
  });

  let mustWarn = given?.minIntervalMs === undefined && wanted > MAX_INTERVAL_MS;
  return {
    ...transport,
    throttle(deadline, isEarly) {
      if (mustWarn) report(`VERCEL_MCP_MIN_INTERVAL_MS is too high, and was lowered to ${MAX_INTERVAL_MS}.`);
      mustWarn = false;
      return transport.throttle(deadline, isEarly);
    },
  };
}
