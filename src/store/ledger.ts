import { setTimeout as sleep } from "node:timers/promises";
import { describeFailure } from "./database.ts";
import { type AuditEvent, type Commit, keyText, type RecordKey, type Store } from "./store.ts";

const MAX_ATTEMPTS = 100;
const MAX_PAUSE_MS = 50;

export interface Reader {
  /** The record's value, unchecked, or `undefined` if there is none. */
  get(key: RecordKey): Promise<unknown>;
}

/** Its changes take effect together, and only if nothing that it read has changed. */
export interface Transaction extends Reader {
  put(key: RecordKey, value: object): void;
  remove(key: RecordKey): void;
  audit(event: Omit<AuditEvent, "at">): void;
}

type Work<T> = (transaction: Transaction) => T | Promise<T>;

/** A store as the layers above use it: with transactions, and with failures in their own error. */
export interface Ledger extends Reader, Omit<Store, "get" | "commit"> {
  /**
   * Runs `work`, again from the top if another writer came first, so it must have no other effect.
   * If it throws, nothing is stored and its error passes through. No commit starts once `signal` has aborted.
   */
  transact<T>(work: Work<T>, signal?: AbortSignal): Promise<T>;
}

export interface AuditHooks {
  /** Adds to an event before it is stored. `cached` gives a record that the transaction has read or written. */
  complete?(event: AuditEvent, cached: (key: RecordKey) => unknown): AuditEvent;
  /** Must not throw. */
  onStored?(event: AuditEvent): void;
}

/** `toError` is given a sentence that is safe to show. */
export function createLedger(
  store: Store,
  toError: (reason: string) => Error,
  hooks: AuditHooks = {},
): Ledger {
  async function guarded<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw toError(describeFailure(error));
    }
  }

  function begin(signal: AbortSignal | undefined) {
    const reads = new Map<string, Commit["expect"][number] & { value: unknown }>();
    const writes = new Map<string, Commit["write"][number]>();
    const audit: AuditEvent[] = [];
    const cached = (key: RecordKey) => (writes.get(keyText(key)) ?? reads.get(keyText(key)))?.value;
    const transaction: Transaction = {
      async get(key) {
        const text = keyText(key);
        if (!writes.has(text) && !reads.has(text)) {
          const record = await guarded(() => store.get(key));
          // Of two reads at once the first is kept, so that both see the revision that is checked.
          if (!reads.has(text)) reads.set(text, { key, revision: record?.revision, value: record?.value });
        }
        return cached(key);
      },
      put: (key, value) => void writes.set(keyText(key), { key, value }),
      remove: (key) => void writes.set(keyText(key), { key, value: undefined }),
      audit: (event) => void audit.push({ ...event, at: Date.now() }),
    };
    async function commit(): Promise<boolean> {
      if (writes.size === 0 && audit.length === 0 && reads.size <= 1) return true;
      const expect = [...reads.values()].map(({ key, revision }) => ({ key, revision }));
      signal?.throwIfAborted();
      const events = audit.map((event) => hooks.complete?.(event, cached) ?? event);
      const isStored = await guarded(() =>
        store.commit({ expect, write: [...writes.values()], audit: events }, signal),
      );
      if (isStored) for (const event of events) hooks.onStored?.(event);
      return isStored;
    }
    /** The record that it most likely lost a race for. */
    const contested = () => [...writes.keys()].find((text) => reads.has(text)) ?? "";
    return { transaction, commit, contested };
  }

  async function retry<T>(work: Work<T>, signal: AbortSignal | undefined): Promise<T> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { transaction, commit } = begin(signal);
      const result = await work(transaction);
      if (await commit()) return result;
      await sleep(Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS));
    }
    throw toError("The store is too busy: other writers kept changing the same record.");
  }

  const inTurn = createTurns();

  return {
    get: async (key) => (await guarded(() => store.get(key)))?.value,
    list: (tenant, kind, page) => guarded(() => store.list(tenant, kind, page)),
    audit: (tenant, query) => guarded(() => store.audit(tenant, query)),
    find: (tenant, kind, query) => guarded(() => store.find(tenant, kind, query)),
    tenants: () => guarded(() => store.tenants()),
    pruneAudit: (tenant, query) => guarded(() => store.pruneAudit(tenant, query)),
    format: () => guarded(() => store.format()),
    close: () => guarded(() => store.close()),

    async transact(work, signal) {
      const { transaction, commit, contested } = begin(signal);
      const result = await work(transaction);
      // Losers of this process take turns. Were they all to retry at once, all but one would lose again.
      return (await commit()) ? result : inTurn(contested(), () => retry(work, signal));
    },
  };
}

/** Runs the works that share a name one after the other, and forgets a name when its last work ends. */
function createTurns() {
  const lasts = new Map<string, Promise<unknown>>();
  return <T>(name: string, work: () => Promise<T>): Promise<T> => {
    const result = (lasts.get(name) ?? Promise.resolve()).then(work);
    const forget = () => lasts.get(name) === last && lasts.delete(name);
    const last: Promise<unknown> = result.then(forget, forget);
    lasts.set(name, last);
    return result;
  };
}

/** Runs one operation of a ledger under a limit, and gives it a signal that aborts with that limit. */
type Limit = <T>(operation: (signal: AbortSignal) => Promise<T>, isWrite: boolean) => Promise<T>;

export const limitLedger = (ledger: Ledger, limit: Limit): Ledger => ({
  get: (key) => limit(() => ledger.get(key), false),
  list: (tenant, kind, page) => limit(() => ledger.list(tenant, kind, page), false),
  audit: (tenant, query) => limit(() => ledger.audit(tenant, query), false),
  find: (tenant, kind, query) => limit(() => ledger.find(tenant, kind, query), false),
  tenants: () => limit(ledger.tenants, false),
  pruneAudit: (tenant, query) => limit(() => ledger.pruneAudit(tenant, query), true),
  format: () => limit(ledger.format, false),
  transact: (work) => limit((signal) => ledger.transact(work, signal), true),
  close: ledger.close,
});
