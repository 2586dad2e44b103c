// A commit's cost is its fsyncs, so the batches that wait at the same time share one transaction.
import { setTimeout as sleep, setImmediate as yieldTurn } from "node:timers/promises";
import { type Batch, isUnwritten } from "./database.ts";

/** Nothing else runs while a group is written. */
const MAX_GROUP = 256;
const MAX_PAUSE_MS = 30;

/** The time to wait before asking for another process's lock again. */
export const pauseAfter = (tries: number): Promise<void> =>
  sleep(Math.random() * Math.min(2 ** tries, MAX_PAUSE_MS));

/** What became of one transaction. A batch that met a conflict has `false` in `stored`. */
export type GroupResult =
  | { readonly kind: "committed"; readonly stored: boolean[] }
  | { readonly kind: "locked" }
  | { readonly kind: "failed"; readonly error: Error };

interface Waiting {
  readonly batch: Batch;
  /** Throws once the batch must no longer be written. */
  assertWanted(): void;
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

function isWanted({ assertWanted, reject }: Waiting): boolean {
  try {
    assertWanted();
    return true;
  } catch (error) {
    reject(error);
    return false;
  }
}

/** `write` runs the batches in their order, in one transaction, and returns when that is durable. */
export function createGroupCommit(write: (batches: Batch[]) => GroupResult) {
  let waiting: Waiting[] = [];
  let isDraining = false;

  /** Gives those that must wait for the lock. */
  function settle(candidates: Waiting[]): Waiting[] {
    const group = candidates.filter(isWanted);
    if (group.length === 0) return [];
    const result = write(group.map(({ batch }) => batch));
    if (result.kind === "locked") return group;
    if (result.kind === "committed") {
      for (const [index, { resolve }] of group.entries()) resolve(result.stored[index] === true);
      return [];
    }
    // One batch may be to blame, such as the only one that is too large for the space left.
    if (isUnwritten(result.error) && group.length > 1) return group.flatMap((one) => settle([one]));
    for (const { reject } of group) reject(result.error);
    return [];
  }

  /** Writes the next group, and says whether the lock was free. */
  function flush(): boolean {
    const lockedOut = settle(waiting.slice(0, MAX_GROUP));
    waiting = [...lockedOut, ...waiting.slice(MAX_GROUP)];
    return lockedOut.length === 0;
  }

  async function drain(): Promise<void> {
    isDraining = true;
    for (let tries = 0; waiting.length > 0; tries = flush() ? 0 : tries + 1) {
      // The requests that have arrived by the end of this turn of the event loop join the group.
      await (tries === 0 ? yieldTurn() : pauseAfter(tries));
    }
    isDraining = false;
  }

  return {
    flush,
    add: (batch: Batch, assertWanted: () => void) =>
      new Promise<boolean>((resolve, reject) => {
        waiting.push({ batch, assertWanted, resolve, reject });
        if (!isDraining) void drain();
      }),
  };
}
