// A write's cost is its fsyncs, and a read's is taking the file's lock. So those that wait together share one transaction.
import { setTimeout as sleep, setImmediate as yieldTurn } from "node:timers/promises";
import { isUnwritten } from "./database.ts";

/** Nothing else runs while a group does. */
const MAX_GROUP = 256;
const MAX_PAUSE_MS = 30;

/** The time to wait before asking for another process's lock again. */
const pauseAfter = (tries: number): Promise<void> =>
  sleep(Math.random() * Math.min(2 ** tries, MAX_PAUSE_MS));

/** What became of one transaction. */
export type GroupResult =
  | { readonly kind: "committed" }
  | { readonly kind: "locked" }
  | { readonly kind: "failed"; readonly error: Error };

interface Waiting {
  /** Does the work, and gives what tells its caller the result once that is committed. */
  run(): () => void;
  /** Throws once the work must no longer be done. */
  assertWanted(): void;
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

/** `transact` runs its work in one transaction, and returns when that is durable. */
export function createGroupCommit(transact: (work: () => void) => GroupResult) {
  let waiting: Waiting[] = [];
  let isDraining = false;

  /** Gives those that must wait for the lock. */
  function settle(candidates: Waiting[]): Waiting[] {
    const group = candidates.filter(isWanted);
    if (group.length === 0) return [];
    const answers: (() => void)[] = [];
    const result = transact(() => answers.push(...group.map(({ run }) => run())));
    if (result.kind === "locked") return group;
    if (result.kind === "committed") {
      for (const answer of answers) answer();
      return [];
    }
    // One may be to blame, such as the only one that is too large for the space left.
    if (isUnwritten(result.error) && group.length > 1) return group.flatMap((one) => settle([one]));
    for (const { reject } of group) reject(result.error);
    return [];
  }

  /** Runs the next group, and says whether the lock was free. */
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
    add: <Result>(work: () => Result, assertWanted: () => void) =>
      new Promise<Result>((resolve, reject) => {
        function run() {
          const result = work();
          return () => resolve(result);
        }
        waiting.push({ run, assertWanted, reject });
        if (!isDraining) void drain();
      }),
  };
}
