import type { Deadline } from "./deadline.ts";

/** Limits on the requests of one client. Time in the queue counts towards a call's deadline. */
export interface ThrottleOptions {
  /** The least time between the starts of two requests. Default 0. */
  minIntervalMs?: number | undefined;
  /** The most requests in flight. Default: no limit. */
  maxConcurrent?: number | undefined;
}

/**
 * Waits until the call that `deadline` belongs to may start one request.
 * It gives the function that ends the turn, which must be called when the request is over.
 */
export type Throttle = (deadline: Deadline) => Promise<() => void>;

/** The most requests that an ordinary call makes. */
export const REQUESTS_A_CALL = 4;

interface Turn {
  readonly deadline: Deadline;
  start(): void;
}

export function createThrottle(options: ThrottleOptions = {}): Throttle {
  const { minIntervalMs = 0, maxConcurrent = Number.POSITIVE_INFINITY } = options;
  if (!minIntervalMs && !options.maxConcurrent) return async () => () => {};

  const waiting = new Set<Turn>();
  const inFlight = new Set<Turn>();
  const startedCalls = new WeakSet<Deadline>();
  let nextStartAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // In strict order of arrival, a burst would spend all its time on first reads, and finish no call.
  // For the same reason, a new call that has time to finish goes before one that has not.
  function nextTurn(): Turn | undefined {
    const queue = [...waiting];
    return (
      queue.find(({ deadline }) => startedCalls.has(deadline)) ??
      queue.find(({ deadline }) => deadline.remainingMs > REQUESTS_A_CALL * minIntervalMs) ??
      queue[0]
    );
  }

  function startWhatIsDue(): void {
    clearTimeout(timer);
    while (inFlight.size < maxConcurrent) {
      const turn = nextTurn();
      if (!turn) return;
      const waitMs = nextStartAt - performance.now();
      if (waitMs > 0) {
        timer = setTimeout(startWhatIsDue, Math.ceil(waitMs));
        return;
      }
      waiting.delete(turn);
      inFlight.add(turn);
      startedCalls.add(turn.deadline);
      nextStartAt = performance.now() + minIntervalMs;
      turn.start();
    }
  }

  return async (deadline) => {
    deadline.throwIfOver();
    const turn: Turn = { deadline, start() {} };
    const started = new Promise<void>((resolve) => {
      turn.start = resolve;
    });
    function endTurn(): void {
      waiting.delete(turn);
      inFlight.delete(turn);
      startWhatIsDue();
    }
    waiting.add(turn);
    startWhatIsDue();
    await deadline.race(started).catch((error: unknown) => {
      endTurn();
      throw error;
    });
    return endTurn;
  };
}
