import { setTimeout as sleep } from "node:timers/promises";
import { createTurns } from "../core/turns.ts";
import {
  describeFailure,
  describeWithoutLocation,
  isUnwritten,
  markUnwritten,
  StoreError,
} from "./database.ts";
import type { Read, RecentReads } from "./recent-reads.ts";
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
  /** It notes in `recent` what it has read. */
  get(key: RecordKey, recent?: RecentReads): Promise<unknown>;
  /**
   * Runs `work`, again from the top if another writer came first, so it must have no other effect.
   * If it throws, nothing is stored and its error passes through. No commit starts once `signal` has aborted.
   * Its first run takes records from `recent`, and stands only if they prove to be unchanged.
   */
  transact<T>(work: Work<T>, signal?: AbortSignal, recent?: RecentReads): Promise<T>;
}

/** An operation that the store failed. It is for the operator, since `reason` may name the store's path or address. */
export interface StoreFailure {
  readonly reason: string;
  /** Set for a transaction: the audit entries that it had made. */
  readonly lost: readonly AuditEvent[] | undefined;
}

export interface LedgerHooks {
  /** Adds to an event before it is stored. `cached` gives a record that the transaction has read or written. */
  complete?(event: AuditEvent, cached: (key: RecordKey) => unknown): AuditEvent;
  /** Must not throw. */
  onStored?(event: AuditEvent): void;
  /** Must not throw. */
  onFailure?(failure: StoreFailure): void;
}

const TOO_BUSY = "The store is too busy: other writers kept changing the same record.";

/** `toError` is given a sentence that is safe to show to an agent. */
export function createLedger(
  store: Store,
  toError: (reason: string) => Error,
  hooks: LedgerHooks = {},
): Ledger {
  function failed(error: unknown, lost?: AuditEvent[]): Error {
    hooks.onFailure?.({ reason: describeFailure(error), lost });
    const shown = toError(describeWithoutLocation(error));
    return isUnwritten(error) ? markUnwritten(shown) : shown;
  }

  async function guarded<T>(work: () => Promise<T>, lost?: AuditEvent[]): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw failed(error, lost);
    }
  }

  async function read(key: RecordKey, recent: RecentReads | undefined, lost?: AuditEvent[]): Promise<Read> {
    const record = await guarded(() => store.get(key), lost);
    const found = { revision: record?.revision, value: record?.value };
    recent?.add(key, found);
    return found;
  }

  function begin(signal: AbortSignal | undefined, recent?: RecentReads) {
    const reads = new Map<string, Read & { key: RecordKey }>();
    const writes = new Map<string, Commit["write"][number]>();
    const audit: AuditEvent[] = [];
    /** The records that were read before the transaction began. */
    const reused: RecordKey[] = [];
    const cached = (key: RecordKey) => (writes.get(keyText(key)) ?? reads.get(keyText(key)))?.value;
    const transaction: Transaction = {
      async get(key) {
        const text = keyText(key);
        if (!writes.has(text) && !reads.has(text)) {
          const earlier = recent?.find(key);
          if (earlier) reused.push(key);
          const { revision, value } = earlier ?? (await read(key, undefined, audit));
          // Of two reads at once the first is kept, so that both see the revision that is checked.
          if (!reads.has(text)) reads.set(text, { key, revision, value });
        }
        return cached(key);
      },
      put: (key, value) => void writes.set(keyText(key), { key, value }),
      remove: (key) => void writes.set(keyText(key), { key, value: undefined }),
      audit: (event) => void audit.push({ ...event, at: Date.now() }),
    };
    async function commit(): Promise<boolean> {
      if (writes.size === 0 && audit.length === 0 && reads.size <= 1 && reused.length === 0) return true;
      const expect = [...reads.values()].map(({ key, revision }) => ({ key, revision }));
      signal?.throwIfAborted();
      const events = audit.map((event) => hooks.complete?.(event, cached) ?? event);
      let isStored: boolean;
      try {
        isStored = await store.commit({ expect, write: [...writes.values()], audit: events }, signal);
      } catch (error) {
        // A commit that its caller has withdrawn is no failure of the store's.
        throw signal?.aborted ? toError(describeWithoutLocation(error)) : failed(error, events);
      }
      if (isStored) for (const event of events) hooks.onStored?.(event);
      return isStored;
    }
    /** The record that it most likely lost a race for. It has none if it changes nothing that it has read. */
    const contested = () => [...writes.keys()].find((text) => reads.has(text));
    const written = () => [...writes.values()].map(({ key }) => key);
    return { transaction, commit, contested, reused, written, audit };
  }

  async function retry<T>(work: Work<T>, signal: AbortSignal | undefined): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      const { transaction, commit, audit } = begin(signal);
      const result = await work(transaction);
      if (await commit()) return result;
      if (attempt + 1 === MAX_ATTEMPTS) throw failed(markUnwritten(new StoreError(TOO_BUSY)), audit);
      await sleep(Math.random() * Math.min(2 ** attempt, MAX_PAUSE_MS));
    }
  }

  const inTurn = createTurns();

  async function transact<T>(work: Work<T>, signal?: AbortSignal, recent?: RecentReads): Promise<T> {
    const { transaction, commit, contested, reused, written } = begin(signal, recent);
    function forget(keys: RecordKey[]): void {
      for (const key of keys) recent?.forget(key);
    }
    let result: T;
    try {
      result = await work(transaction);
    } catch (error) {
      if (reused.length === 0) throw error;
      // No commit checks a refusal, which may rest on a record that has changed since.
      forget(reused);
      return transact(work, signal);
    }
    forget(written());
    if (await commit()) return result;
    forget(reused);
    // Losers of this process take turns. Were they all to retry at once, all but one would lose again.
    const name = contested();
    return name === undefined ? retry(work, signal) : inTurn(name, () => retry(work, signal));
  }

  return {
    get: async (key, recent) => (await read(key, recent)).value,
    list: (tenant, kind, page) => guarded(() => store.list(tenant, kind, page)),
    audit: (tenant, query) => guarded(() => store.audit(tenant, query)),
    find: (tenant, kind, query) => guarded(() => store.find(tenant, kind, query)),
    tenants: () => guarded(() => store.tenants()),
    pruneAudit: (tenant, query) => guarded(() => store.pruneAudit(tenant, query)),
    format: () => guarded(() => store.format()),
    close: () => guarded(() => store.close()),
    transact,
  };
}
