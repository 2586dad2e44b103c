import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from "node:fs";
import { ReadableStream } from "node:stream/web";
import { fieldOf } from "../../../core/error.ts";
import { CHECKED } from "../../../operations/deployments/private-files.ts";
import { changedFile, HASH_TOGETHER, type HashTogether } from "../../../transport/upload.ts";
import { unreadable } from "../read-text.ts";
import { type Hasher, localHasher, PIECE_BYTES, ThreadHasher } from "./hashers.ts";
import { pauseIfDue } from "./pause.ts";

/** A file as the walk found it. Its `stats` tell whether a later read meets the same one. */
interface FoundFile {
  /** The path in the deployment. */
  readonly file: string;
  readonly realPath: string;
  readonly stats: Pick<Stats, "dev" | "ino" | "size" | "mtimeMs">;
}

/** Below this, the work is done before a thread has started. */
const THREAD_FROM_BYTES = 48 * 1024 * 1024;

/**
 * Fills `bytes` from the very file that the walk found. The file is opened for each piece, so that a reader
 * which stops halfway leaves nothing open.
 */
function readPiece({ file, realPath, stats }: FoundFile, start: number, bytes: Uint8Array): void {
  let descriptor: number | undefined;
  try {
    // A link or a pipe that has taken the file's place is neither followed nor waited for.
    descriptor = openSync(realPath, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    // A link in place of a folder above it leads to another inode.
    const { dev, ino, size, mtimeMs } = fstatSync(descriptor);
    if (dev !== stats.dev || ino !== stats.ino || size !== stats.size || mtimeMs !== stats.mtimeMs)
      throw changedFile(file);
    for (let filled = 0; filled < bytes.length; ) {
      const count = readSync(descriptor, bytes, filled, bytes.length - filled, start + filled);
      if (count === 0) throw changedFile(file);
      filled += count;
    }
  } catch (failure) {
    throw fieldOf(failure, "code") === "ELOOP" ? changedFile(file) : unreadable(realPath, failure);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A part of a file, which is read when it is asked for. Node's `openAsBlob` would follow a link. */
export class DiskBlob implements Blob {
  static {
    // It is a Blob to `instanceof`, but skips Blob's constructor, which takes longer than reading a small file.
    Object.setPrototypeOf(DiskBlob.prototype, Blob.prototype);
  }

  static readonly #hashTogether: HashTogether = async (contents, watch) => {
    const size = contents.reduce((sum, it) => sum + it.size, 0);
    const [local, thread] = [localHasher(), size >= THREAD_FROM_BYTES ? ThreadHasher.start() : undefined];
    try {
      for (const [index, content] of contents.entries()) {
        if (!(content instanceof DiskBlob)) throw new TypeError("Only a DiskBlob is hashed this way");
        await content.#hash(thread?.isReady ? thread : local, watch(index));
      }
      // A thread that is ready stays so, and has therefore hashed the last files.
      return [...(await local.digests()), ...((await thread?.digests()) ?? [])];
    } finally {
      thread?.stop();
    }
  };

  readonly [CHECKED] = true;
  readonly [HASH_TOGETHER] = DiskBlob.#hashTogether;
  readonly size: number;
  readonly type = "";
  readonly #found: FoundFile;
  readonly #start: number;

  constructor(found: FoundFile, start = 0, size = found.stats.size) {
    this.size = size;
    this.#found = found;
    this.#start = start;
  }

  async #read(offset: number, size: number): Promise<Uint8Array<ArrayBuffer>> {
    await pauseIfDue();
    const bytes = new Uint8Array(size);
    readPiece(this.#found, this.#start + offset, bytes);
    return bytes;
  }

  async #hash(hasher: Hasher, inspect: (piece: Uint8Array) => void): Promise<void> {
    let offset = 0;
    // Even an empty file is opened, to see that it is unchanged.
    do {
      await pauseIfDue();
      const piece = await hasher.room(this.size - offset);
      readPiece(this.#found, this.#start + offset, piece);
      inspect(piece);
      hasher.add(piece);
      offset += piece.length;
    } while (offset < this.size);
    hasher.endFile();
  }

  bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return this.#read(0, this.size);
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return (await this.bytes()).buffer;
  }

  async text(): Promise<string> {
    return new TextDecoder().decode(await this.bytes());
  }

  stream(): ReadableStream<Uint8Array> {
    let offset = 0;
    const pull = async (controller: ReadableStreamDefaultController<Uint8Array>) => {
      if (offset === this.size) return controller.close();
      const piece = await this.#read(offset, Math.min(PIECE_BYTES, this.size - offset));
      offset += piece.length;
      controller.enqueue(piece);
    };
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }

  slice(start = 0, end = this.size): Blob {
    const place = (at: number) => Math.max(0, Math.min(at < 0 ? this.size + at : at, this.size));
    return new DiskBlob(this.#found, this.#start + place(start), Math.max(0, place(end) - place(start)));
  }
}
