import type { Reply } from "./route.ts";
import type { FakeFault, FakeRequest } from "./types.ts";

const effects = ["status", "drop", "stall", "rewrite", "delayMs"];

/** The faults that are still to come. */
export class Faults {
  #pending: { fault: FakeFault; skip: number; times: number }[] = [];

  add(fault: FakeFault): void {
    if (effects.filter((effect) => effect in fault).length !== 1) {
      throw new TypeError(`A fault needs exactly one of: ${effects.join(", ")}.`);
    }
    this.#pending.push({ fault, skip: fault.skip ?? 0, times: fault.times ?? 1 });
  }

  clear(): void {
    this.#pending = [];
  }

  /** Counts the request against every fault that it matches, and returns the one that applies. */
  take({ operation, method }: FakeRequest): FakeFault | undefined {
    this.#pending = this.#pending.filter(({ times }) => times > 0);
    let chosen: FakeFault | undefined;
    for (const entry of this.#pending) {
      const { fault } = entry;
      if ((fault.operation ?? operation) !== operation || (fault.method ?? method) !== method) continue;
      if (entry.skip > 0) entry.skip--;
      else if (!chosen) {
        entry.times--;
        chosen = fault;
      }
    }
    return chosen;
  }
}

/** What the caller gets under a fault. `carryOut` runs the real request, and is called at most once. */
export async function replyWithFault(
  fault: FakeFault,
  carryOut: () => Promise<Reply>,
  signal: AbortSignal | undefined,
): Promise<Reply> {
  if ("rewrite" in fault) {
    const real = await carryOut();
    const copy = JSON.parse(JSON.stringify(real.body ?? {}));
    const rewritten = fault.rewrite(copy);
    return { ...real, body: rewritten === undefined ? copy : rewritten };
  }
  const real = fault.when === "after" ? await carryOut() : undefined;
  if ("status" in fault) return fault;
  if ("drop" in fault) throw connectionReset();
  if ("delayMs" in fault) {
    await wait(fault.delayMs, signal);
    return real ?? carryOut();
  }
  if (fault.stall === "headers") await wait(undefined, signal);
  signal?.throwIfAborted();
  // A 204 has no body to stall in.
  return { status: real && real.status !== 204 ? real.status : 200, body: stalledBody(signal) };
}

/** With `code` and `errno`, msw passes the error on as a network failure instead of answering 500. */
function connectionReset(): TypeError {
  return Object.assign(new TypeError("fetch failed"), { code: "ECONNRESET", errno: -104 });
}

/** Waits that long, or for ever without `ms`, and rejects as `fetch` does on an abort. */
export function wait(ms: number | undefined, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = ms === undefined ? undefined : setTimeout(finish, ms);
    signal?.addEventListener("abort", abort, { once: true });
    function finish() {
      signal?.removeEventListener("abort", abort);
      resolve();
    }
    function abort() {
      clearTimeout(timer);
      reject(signal?.reason);
    }
  });
}

/** A body that starts and never ends, until the request is aborted or the reader gives up. */
function stalledBody(signal: AbortSignal | undefined): ReadableStream<Uint8Array> {
  const cancelled = new AbortController();
  return new ReadableStream({
    start(controller) {
      controller.enqueue(new TextEncoder().encode("{"));
      signal?.addEventListener("abort", () => controller.error(signal.reason), {
        once: true,
        signal: cancelled.signal,
      });
    },
    cancel: () => cancelled.abort(),
  });
}
