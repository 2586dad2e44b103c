import { amend, VercelGuardError } from "./error.ts";

// Node warns at the eleventh listener on a signal, and callers share one signal among many calls.
const waiting = new WeakMap<AbortSignal, Set<() => void>>();

function notify(this: AbortSignal): void {
  for (const callback of waiting.get(this) ?? []) callback();
}

/** Calls back when `signal` aborts, through one listener a signal. Returns the way to stop waiting. */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const callbacks = waiting.get(signal) ?? new Set();
  waiting.set(signal, callbacks.add(callback));
  signal.addEventListener("abort", notify);
  return () => {
    callbacks.delete(callback);
    if (callbacks.size === 0) signal.removeEventListener("abort", notify);
  };
}

export const DEFAULT_TIMEOUT_MS = 30_000;
/** `setTimeout` fires at once for anything longer. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/**
 * One time limit and the caller's signal, over every step of a call. Setting the system's clock does not move it.
 * Its own timer holds it, so it still fires after garbage collection. Always `end` it.
 */
export class Deadline {
  /** How much longer `wait` may stop the clock. */
  spareMs = 0;
  readonly #controller = new AbortController();
  readonly #waiters = new Set<(error: VercelGuardError) => void>();
  readonly #startedAt = performance.now();
  readonly #timeoutMs: number;
  #endsAt: number;
  #timer: ReturnType<typeof setTimeout>;
  readonly #stopListening: (() => void) | undefined;
  #failure: VercelGuardError | undefined;
  #hasEnded = false;

  constructor(timeoutMs: number, signal?: AbortSignal) {
    this.#timeoutMs = timeoutMs;
    this.#endsAt = this.#startedAt + timeoutMs;
    this.#timer = this.#watch(timeoutMs);
    if (signal?.aborted) this.#abort(signal.reason);
    else if (signal) this.#stopListening = onAbort(signal, () => this.#abort(signal.reason));
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get elapsedMs(): number {
    return performance.now() - this.#startedAt;
  }

  get remainingMs(): number {
    return this.#endsAt - performance.now();
  }

  throwIfOver(): void {
    // While something blocks the event loop the timer cannot fire, so the clock is asked too.
    if (!this.#failure && this.remainingMs <= 0) this.#expire();
    if (this.#hasEnded) this.#abort();
    if (this.#failure) throw this.#failure;
  }

  /** Gives the whole time limit again, and `waitMs` more, for work that is making progress. */
  renew(waitMs = 0): void {
    this.throwIfOver();
    this.#endsAt = Math.max(this.#endsAt, performance.now() + this.#timeoutMs + waitMs);
  }

  /** Waits for `work`, but no longer than the deadline, even if `work` ignores the signal. */
  race<T>(work: T | PromiseLike<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#hasEnded) this.#abort();
      if (this.#failure) reject(this.#failure);
      this.#waiters.add(reject);
      // The waiter goes first, or an `end` right after the result would take it for work to cut off.
      const working = Promise.resolve(work);
      const forget = () => this.#waiters.delete(reject);
      working.then(forget, forget);
      working.then(resolve, reject);
    });
  }

  /** Like `race`, but the time comes out of `spareMs` first. Of waits that overlap, only the first stops the clock. */
  async wait<T>(work: Promise<T>): Promise<T> {
    const lentMs = this.spareMs;
    const lentUntil = performance.now() + lentMs;
    this.spareMs = 0;
    this.#endsAt += lentMs;
    try {
      return await this.race(work);
    } finally {
      const unusedMs = Math.max(0, lentUntil - performance.now());
      this.spareMs += unusedMs;
      this.#endsAt -= unusedMs;
      clearTimeout(this.#timer);
      if (!this.#hasEnded) this.#timer = this.#watch(this.remainingMs);
    }
  }

  async sleep(ms: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await this.race(
        new Promise((wake) => {
          timer = setTimeout(wake, ms);
        }),
      );
    } finally {
      clearTimeout(timer);
    }
  }

  /** Releases the timer and the listener, and cuts off whatever is still in flight or queued. */
  end(): void {
    clearTimeout(this.#timer);
    this.#stopListening?.();
    // Aborting costs time, so work that is between two waits is cut off at its next one.
    this.#hasEnded = true;
    if (this.#waiters.size > 0) this.#abort();
  }

  #watch(ms: number): ReturnType<typeof setTimeout> {
    const endsAt = this.#endsAt;
    return setTimeout(
      () => {
        if (this.#endsAt === endsAt) this.#expire();
        else this.#timer = this.#watch(this.remainingMs);
      },
      Math.min(Math.max(ms, 0), MAX_TIMEOUT_MS),
    );
  }

  #expire(): void {
    const message = `The call did not finish within ${this.#timeoutMs} ms.`;
    this.#fail(new VercelGuardError("vercel_deadline_exceeded", message));
  }

  #abort(reason?: unknown): void {
    // The signal may be that of a deadline around this one, and then the cause is still a time-out.
    const isLate = reason instanceof VercelGuardError && reason.code === "vercel_deadline_exceeded";
    this.#fail(isLate ? reason : new VercelGuardError("vercel_aborted", "The call was aborted."));
  }

  #fail(error: VercelGuardError): void {
    this.#failure ??= error;
    for (const reject of this.#waiters) reject(this.#failure);
    this.#waiters.clear();
    this.#controller.abort(this.#failure);
  }
}

/** Waits for `work` under a deadline of its own. */
export async function withDeadline<T>(
  timeoutMs: number,
  signal: AbortSignal | undefined,
  work: (deadline: Deadline) => T | Promise<T>,
): Promise<T> {
  const deadline = new Deadline(timeoutMs, signal);
  try {
    deadline.throwIfOver();
    return await deadline.race(work(deadline));
  } finally {
    deadline.end();
  }
}

/** For `limitLedger`: each operation of a store gets `timeoutMs`. `toError` may give the failure another code. */
export const storeTimeLimit =
  (timeoutMs: number, signal?: AbortSignal, toError = (error: VercelGuardError) => error) =>
  <T>(operation: (limit: Deadline) => Promise<T>, isWrite: boolean): Promise<T> => {
    let limit: Deadline | undefined;
    return withDeadline(timeoutMs, signal, (deadline) => {
      limit = deadline;
      return operation(limit);
    }).catch((error: unknown) => {
      if (!(error instanceof VercelGuardError) || error !== limit?.signal.reason) throw error;
      const doubt = isWrite ? ", which may still record the change: read it back before you repeat it" : "";
      throw toError(amend(error, { message: `${error.message} It was waiting for the store${doubt}.` }));
    });
  };
