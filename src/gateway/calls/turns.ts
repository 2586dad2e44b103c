// Vercel refuses a change to a project's variables while another is under way, so such changes take turns.
import { type Deadline, MAX_TIMEOUT_MS } from "../../core/deadline.ts";
import { VercelGuardError } from "../../core/error.ts";

/** The share of a call's time that no wait may use. A change that left at the last moment would end as unknown. */
const KEPT_FOR_SENDING = 0.2;

/** How long the call may still wait for others. */
export const timeToWait = (deadline: Deadline, timeoutMs: number): number =>
  deadline.remainingMs - timeoutMs * KEPT_FOR_SENDING;

export interface Place {
  /** Settles when all who came earlier have left. Undefined if nobody was ahead. */
  readonly turn: Promise<unknown> | undefined;
  leave(): void;
}

/** The queues of one gateway, by name. A queue is forgotten when its last call leaves. */
export class Queues {
  readonly #lasts = new Map<string, Promise<unknown>>();

  join(name: string): Place {
    const turn = this.#lasts.get(name);
    let leave = () => {};
    const left = new Promise<void>((resolve) => {
      leave = resolve;
    });
    // A call that gives up early must not let the next one past those that are still ahead.
    const last = Promise.all([turn, left]).then(() => {
      if (this.#lasts.get(name) === last) this.#lasts.delete(name);
    });
    this.#lasts.set(name, last);
    return { turn, leave };
  }
}

/** Throws if the turn does not come while there is time to use it. */
export async function waitForTurn(turn: Promise<unknown>, deadline: Deadline, timeoutMs: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLate = new Promise<never>((_resolve, reject) => {
    const message = "Other changes to this project were ahead of this one for too long. Try again.";
    const giveUp = () => reject(new VercelGuardError("vercel_conflict", message));
    timer = setTimeout(giveUp, Math.min(timeToWait(deadline, timeoutMs) + deadline.spareMs, MAX_TIMEOUT_MS));
  });
  await deadline.wait(Promise.race([turn, tooLate])).finally(() => clearTimeout(timer));
}
