// PostgreSQL gives out a sequence when a row is inserted, and may commit a higher one first. An INSERT takes its
// table's lock before its sequence and holds it to the end, so a reader can wait for it at no cost to the writer.
import { setTimeout as sleep } from "node:timers/promises";
import { type Database, StoreError } from "./database.ts";

/** Longer than one of our own transactions may stay idle. */
const MAX_WAIT_MS = 20_000;
const MAX_PAUSE_MS = 100;

const WRITERS = `SELECT pg_is_in_recovery() AS is_replica, ARRAY(
    SELECT virtualtransaction FROM pg_locks WHERE mode = 'RowExclusiveLock' AND granted AND relation = to_regclass(?)
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())) AS writers`;

export async function awaitWriters(query: Database["query"], table: string): Promise<void> {
  async function writersNow(): Promise<unknown[]> {
    const [row] = await query([WRITERS, [table]]);
    if (row?.is_replica === false && Array.isArray(row.writers)) return row.writers;
    throw new StoreError(
      "A replica cannot tell which entries are still being written. Read from the primary.",
    );
  }
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  let waitedFor = await writersNow();
  for (let pauseMs = 1; waitedFor.length > 0; pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS)) {
    if (performance.now() > giveUpAt)
      throw new StoreError(
        `A transaction that writes to ${table} is still open. Try again once it has ended.`,
      );
    await sleep(pauseMs);
    const writers = await writersNow();
    waitedFor = waitedFor.filter((writer) => writers.includes(writer));
  }
}
