import { keyText, type RecordKey } from "./store.ts";

/** A record as it was read. Both fields are undefined if there was none. */
export interface Read {
  readonly revision: string | undefined;
  readonly value: unknown;
}

/**
 * The records of some kinds that one request has read, so that it reads each once. A transaction takes them at any
 * age, since it commits only if they are unchanged.
 */
export class RecentReads {
  readonly #kinds: readonly string[];
  readonly #reads = new Map<string, Read & { at: number }>();

  constructor(kinds: readonly string[]) {
    this.#kinds = kinds;
  }

  find(key: RecordKey, maxAgeMs = Number.POSITIVE_INFINITY): Read | undefined {
    const read = this.#reads.get(keyText(key));
    return read && performance.now() - read.at < maxAgeMs ? read : undefined;
  }

  add(key: RecordKey, { revision, value }: Read): void {
    if (this.#kinds.includes(key.kind))
      this.#reads.set(keyText(key), { revision, value, at: performance.now() });
  }

  forget(key: RecordKey): void {
    this.#reads.delete(keyText(key));
  }
}
