import { MINUTE_MS } from "../core/durations.ts";

/** For each key. Calls are counted by each instance, and waiting plans in the store. */
export const KEY_LIMITS = { callsPerMinute: 600, callsAtOnce: 16, waitingPlans: 20 };

/** A limit that a key has reached, and how long until it may try again. */
export interface ReachedLimit {
  readonly limit: string;
  readonly waitMs: number;
}

function add(counts: Map<string, number>, keyId: string, step: number): void {
  const count = (counts.get(keyId) ?? 0) + step;
  if (count === 0) counts.delete(keyId);
  else counts.set(keyId, count);
}

/** It forgets a key within a minute of its last call. */
export function createLimiter() {
  const { callsPerMinute, callsAtOnce } = KEY_LIMITS;
  const running = new Map<string, number>();
  const started = new Map<string, number>();
  let minuteEndsAt = 0;

  return {
    /** Counts the calls for this minute, unless they would take the key over a limit. */
    start(keyId: string, calls: number): ReachedLimit | undefined {
      const now = performance.now();
      if (now >= minuteEndsAt) {
        started.clear();
        minuteEndsAt = now + MINUTE_MS;
      }
      if ((started.get(keyId) ?? 0) + calls > callsPerMinute)
        return { limit: `${callsPerMinute} calls a minute`, waitMs: minuteEndsAt - now };
      if ((running.get(keyId) ?? 0) + calls > callsAtOnce)
        return { limit: `${callsAtOnce} calls at once`, waitMs: 1000 };
      add(started, keyId, calls);
      return undefined;
    },

    /** Counts the calls as running until `work` has ended. */
    hold<T>(keyId: string, calls: number, work: Promise<T>): Promise<T> {
      add(running, keyId, calls);
      return work.finally(() => add(running, keyId, -calls));
    },
  };
}
