import { randomBytes } from "node:crypto";
import type { Ledger, StoreFailure } from "../store/ledger.ts";
import { FORMAT } from "../store/store.ts";
import type { Health } from "./types.ts";

/** No tenant has an empty name. */
export const NO_TENANT = "";
const PROBE = { tenant: NO_TENANT, kind: "health", id: "probe" };
/** Anybody may ask for the service's health, and must not be able to keep the disk busy with that. */
const CACHE_MS = 1000;
/** More than a call writes. A disk that is nearly full still takes a small write. */
const LARGE_BYTES = 192 * 1024;

/** What one gateway knows of whether its store takes writes. */
export class StoreHealth {
  /** Called for every store operation that fails. */
  readonly listeners = new Set<(failure: StoreFailure) => void>();
  /** Whether a large write has succeeded since the last write failed. */
  #hasWrittenLarge = false;
  /** The audit may refuse what the records still take, as when a right to its table is missing. */
  #isAuditInDoubt = false;
  #last: { canWrite: boolean; at: number } | undefined;
  #probing: Promise<boolean> | undefined;

  noteEntry(): void {
    this.#isAuditInDoubt = false;
    if (this.#hasWrittenLarge) this.#last = { canWrite: true, at: performance.now() };
  }

  noteFailure({ lost }: StoreFailure): void {
    if (!lost) return;
    this.#hasWrittenLarge = false;
    this.#isAuditInDoubt ||= lost.length > 0;
    if (this.#last?.canWrite) this.#last = undefined;
  }

  async check(ledger: Ledger): Promise<Health> {
    const format = await ledger.format().catch(() => null);
    // A store of another format is left untouched.
    return { ok: format === FORMAT && (await this.#canWrite(ledger)), format };
  }

  async #canWrite(ledger: Ledger): Promise<boolean> {
    if (this.#last && performance.now() - this.#last.at < CACHE_MS) return this.#last.canWrite;
    this.#probing ??= this.#probe(ledger).then((canWrite) => {
      this.#hasWrittenLarge = canWrite;
      this.#last = { canWrite, at: performance.now() };
      this.#probing = undefined;
      return canWrite;
    });
    return this.#probing;
  }

  async #probe(ledger: Ledger): Promise<boolean> {
    if (!(await probeRecords(ledger, this.#hasWrittenLarge))) return false;
    return !this.#isAuditInDoubt || probeAudit(ledger);
  }
}

const succeeds = (writing: Promise<unknown>) =>
  writing.then(
    () => true,
    () => false,
  );

async function probeAudit(ledger: Ledger): Promise<boolean> {
  const entry = { tenant: NO_TENANT, event: "store.probed" } as const;
  if (!(await succeeds(ledger.transact((transaction) => transaction.audit(entry))))) return false;
  // An audit that may only be added to is healthy too.
  await succeeds(ledger.pruneAudit(NO_TENANT, { until: Date.now() + 1, limit: 100 }));
  return true;
}

async function probeRecords(ledger: Ledger, isSmallEnough: boolean): Promise<boolean> {
  // A new record needs room in the store, and replacing it needs as much in the journal.
  const sizes = isSmallEnough ? [1] : [LARGE_BYTES, LARGE_BYTES];
  let isWritten = false;
  for (const [index, size] of sizes.entries()) {
    const value = { filler: randomBytes(size).toString("base64") };
    isWritten = await succeeds(ledger.transact((transaction) => transaction.put(PROBE, value)));
    if (!isWritten && index === 0) return false;
  }
  return (await succeeds(ledger.transact((transaction) => transaction.remove(PROBE)))) && isWritten;
}
