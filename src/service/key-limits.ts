const MINUTE_MS = 60_000;

/** For each key. Calls are counted by each instance, and waiting plans in the store. */
export const KEY_LIMITS = { callsPerMinute: 600, callsAtOnce: 16, waitingPlans: 20 };

/** Runs `work`, which makes this many calls, unless they take the key over a limit. */
type Limiter<Result> = (keyId: string, calls: number, work: () => Promise<Result>) => Promise<Result>;

function add(counts: Map<string, number>, keyId: string, step: number): void {
  const count = (counts.get(keyId) ?? 0) + step;
  if (count === 0) counts.delete(keyId);
  else counts.set(keyId, count);
}

/** It forgets a key within a minute of its last call. */
export function createLimiter<Result>(refuse: (limit: string, waitMs: number) => Result): Limiter<Result> {
  const { callsPerMinute, callsAtOnce } = KEY_LIMITS;
  const running = new Map<string, number>();
  const started = new Map<string, number>();
  let minuteEndsAt = 0;

  return async (keyId, calls, work) => {
    const now = performance.now();
    if (now >= minuteEndsAt) {
      started.clear();
      minuteEndsAt = now + MINUTE_MS;
    }
    if ((started.get(keyId) ?? 0) + calls > callsPerMinute)
      return refuse(`${callsPerMinute} calls a minute`, minuteEndsAt - now);
    if ((running.get(keyId) ?? 0) + calls > callsAtOnce) return refuse(`${callsAtOnce} calls at once`, 1000);
    add(started, keyId, calls);
    add(running, keyId, calls);
    return work().finally(() => add(running, keyId, -calls));
  };
}
