// Two ways to hash files one after another, in memory that is used again and again. Allocating and collecting a
// site's bytes would cost more than hashing them.
import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

export interface Hasher {
  /** Memory for the file's next bytes, up to `size` of them. Fill it, and then `add` it. */
  room(size: number): Uint8Array | Promise<Uint8Array>;
  add(piece: Uint8Array): void;
  endFile(): void;
  /** Each file's SHA-1 in hex, in order. */
  digests(): Promise<string[]>;
}

/** The processor's cache holds this much between the read, the search and the hash. */
export const PIECE_BYTES = 256 * 1024;

export function localHasher(): Hasher {
  const memory = new Uint8Array(PIECE_BYTES);
  const digests: string[] = [];
  let hash = createHash("sha1");
  return {
    room: (size) => memory.subarray(0, size),
    add: (piece) => hash.update(piece),
    endFile() {
      digests.push(hash.digest("hex"));
      hash = createHash("sha1");
    },
    digests: async () => digests,
  };
}

// Text, so that it survives any bundler. It only hashes: every check of a file stays on the main thread.
const THREAD = `
const { createHash } = process.getBuiltinModule("node:crypto");
const { parentPort } = process.getBuiltinModule("node:worker_threads");
let hash = createHash("sha1");
parentPort.on("message", ({ bytes, ends }) => {
  const digests = ends.map((end, index) => {
    const digest = hash.update(bytes.subarray(ends[index - 1] ?? 0, end)).digest("hex");
    hash = createHash("sha1");
    return digest;
  });
  hash.update(bytes.subarray(ends.at(-1) ?? 0));
  parentPort.postMessage(digests);
});
parentPort.postMessage([]);`;

const BATCH_BYTES = 1024 * 1024;
const BATCHES = 6;

/** Hashes on a second thread while this one reads on. The files' bytes go there in batches of shared memory. */
export class ThreadHasher implements Hasher {
  /** False until the thread runs, and for good where it cannot. */
  isReady = false;
  readonly #worker: Worker;
  readonly #memory = new Uint8Array(new SharedArrayBuffer(BATCHES * BATCH_BYTES));
  readonly #digests: string[] = [];
  /** Of the batch that is being filled: its bytes so far, and where files end in it. */
  #batch: { size: number; ends: number[] } = { size: 0, ends: [] };
  #sent = 0;
  #answered = 0;
  #hasStopped = false;
  #wake = () => {};

  private constructor() {
    // Without the program's flags and settings, which may load its own code into each thread.
    this.#worker = new Worker(THREAD, { eval: true, execArgv: [], env: {} });
    const stopped = () => {
      this.#hasStopped = true;
      this.#wake();
    };
    this.#worker.on("error", stopped).on("exit", stopped);
    this.#worker.on("message", (digests: string[]) => {
      if (this.isReady) this.#answered++;
      this.isReady = true;
      for (const digest of digests) this.#digests.push(digest);
      this.#wake();
    });
  }

  /** Undefined where a thread would not help, or is not allowed, as under Node's permission model. */
  static start(): ThreadHasher | undefined {
    try {
      return availableParallelism() > 1 ? new ThreadHasher() : undefined;
    } catch {
      return undefined;
    }
  }

  room(size: number): Uint8Array | Promise<Uint8Array> {
    if (this.#batch.size === BATCH_BYTES) this.#send();
    if (this.#sent - this.#answered === BATCHES) return this.#nextAnswer().then(() => this.room(size));
    const start = this.#batch.size;
    return this.#batchMemory().subarray(start, start + Math.min(size, PIECE_BYTES));
  }

  add(piece: Uint8Array): void {
    this.#batch.size += piece.length;
  }

  endFile(): void {
    this.#batch.ends.push(this.#batch.size);
  }

  async digests(): Promise<string[]> {
    if (this.#batch.ends.length > 0) this.#send();
    while (this.#answered < this.#sent) await this.#nextAnswer();
    return this.#digests;
  }

  stop(): void {
    void this.#worker.terminate();
  }

  #batchMemory(): Uint8Array {
    const start = (this.#sent % BATCHES) * BATCH_BYTES;
    return this.#memory.subarray(start, start + BATCH_BYTES);
  }

  #send(): void {
    const { size, ends } = this.#batch;
    this.#worker.postMessage({ bytes: this.#batchMemory().subarray(0, size), ends });
    this.#sent++;
    this.#batch = { size: 0, ends: [] };
  }

  #nextAnswer(): Promise<void> {
    if (this.#hasStopped) throw new Error("The hashing thread has stopped");
    return new Promise((wake) => {
      this.#wake = wake;
    });
  }
}
