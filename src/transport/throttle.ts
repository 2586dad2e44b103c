import type { Deadline } from "../core/deadline.ts";

/** Limits on the requests of one client. A call's wait for its first turn counts towards `maxWaitMs`, and then towards its deadline. */
export interface ThrottleOptions {
  /** The least time between the starts of two requests. Default 0. */
  minIntervalMs?: number | undefined;
  /** The most requests in flight. Default: no limit. */
  maxConcurrent?: number | undefined;
}

/** The right to send one request. */
export interface Turn {
  /** For a turn that was taken early: the request goes now, so the next one's interval starts. */
  sending(): void;
  /** Must be called when the request is over, or will not be sent. */
  end(): void;
}

/**
 * Waits until the call that `deadline` belongs to may start one request.
 * A turn is taken early if something else, such as a claim, comes between it and its request.
 */
export type Throttle = (deadline: Deadline, isEarly?: boolean) => Promise<Turn>;

/** The most requests that an ordinary call makes. */
export const REQUESTS_A_CALL = 4;

interface Waiter {
  readonly deadline: Deadline;
  readonly isEarly: boolean;
  start(): void;
}

const FREE_TURN: Turn = { sending() {}, end() {} };

/** The calls that have had a turn. One that starts again is taken out, and queues like a new one. */
export const startedCalls = new WeakSet<Deadline>();

export function createThrottle(options: ThrottleOptions = {}): Throttle {
  const { minIntervalMs = 0, maxConcurrent = Number.POSITIVE_INFINITY } = options;
  if (!minIntervalMs && !options.maxConcurrent) return async () => FREE_TURN;

  const waiting = new Set<Waiter>();
  const inFlight = new Set<Waiter>();
  let nextStartAt = 0;
  // Until its request goes no other starts, or requests that were held up alike would all go at once.
  let early: Waiter | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // In strict order of arrival, a burst would spend all its time on first reads, and finish no call.
  // For the same reason, a new call that has time to finish goes before one that has not.
  function nextWaiter(): Waiter | undefined {
    const queue = [...waiting];
    return (
      queue.find(({ deadline }) => startedCalls.has(deadline)) ??
      queue.find(({ deadline }) => deadline.remainingMs > REQUESTS_A_CALL * minIntervalMs) ??
      queue[0]
    );
  }

  function startWhatIsDue(): void {
    clearTimeout(timer);
    while (!early && inFlight.size < maxConcurrent) {
      const waiter = nextWaiter();
      if (!waiter) return;
      const waitMs = nextStartAt - performance.now();
      if (waitMs > 0) {
        timer = setTimeout(startWhatIsDue, Math.ceil(waitMs));
        return;
      }
      waiting.delete(waiter);
      inFlight.add(waiter);
      startedCalls.add(waiter.deadline);
      if (waiter.isEarly && minIntervalMs > 0) early = waiter;
      else nextStartAt = performance.now() + minIntervalMs;
      waiter.start();
    }
  }

  return async (deadline, isEarly = false) => {
    deadline.throwIfOver();
    const waiter: Waiter = { deadline, isEarly, start() {} };
    const started = new Promise<void>((resolve) => {
      waiter.start = resolve;
    });
    const turn: Turn = {
      sending() {
        if (early !== waiter) return;
        early = undefined;
        nextStartAt = performance.now() + minIntervalMs;
        startWhatIsDue();
      },
      end() {
        if (early === waiter) early = undefined;
        waiting.delete(waiter);
        inFlight.delete(waiter);
        startWhatIsDue();
      },
    };
    waiting.add(waiter);
    startWhatIsDue();
    // The clock stops only before the first request, so no proof of ownership gets older than the time limit.
    const queueing = startedCalls.has(deadline) ? deadline.race(started) : deadline.wait(started);
    await queueing.catch((error: unknown) => {
      turn.end();
      throw error;
    });
    return turn;
  };
}
