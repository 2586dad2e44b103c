import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from "node:fs";
import { ReadableStream } from "node:stream/web";
import { setImmediate } from "node:timers/promises";
import { fieldOf } from "../../../core/error.ts";
import { CHECKED } from "../../../operations/deployments/private-files.ts";
import { changedFile } from "../../../transport/upload.ts";
import { unreadable } from "../read-text.ts";

/** A file as the walk found it. Its `stats` tell whether a later read meets the same one. */
interface FoundFile {
  /** The path in the deployment. */
  readonly file: string;
  readonly realPath: string;
  readonly stats: Pick<Stats, "dev" | "ino" | "size" | "mtimeMs">;
}

const PIECE_BYTES = 256 * 1024;

/**
 * Fills `bytes` from the very file that the walk found. The file is opened for each piece, so that a reader
 * which stops halfway leaves nothing open.
 */
function readPiece(found: FoundFile, start: number, bytes: Uint8Array): void {
  // A link or a pipe that has taken the file's place is neither followed nor waited for.
  const descriptor = openSync(
    found.realPath,
    constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK,
  );
  try {
    // A link in place of a folder above it leads to another inode.
    const now = fstatSync(descriptor);
    if ((["dev", "ino", "size", "mtimeMs"] as const).some((fact) => now[fact] !== found.stats[fact]))
      throw changedFile(found.file);
    for (let filled = 0; filled < bytes.length; ) {
      const count = readSync(descriptor, bytes, filled, bytes.length - filled, start + filled);
      if (count === 0) throw changedFile(found.file);
      filled += count;
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A part of a file, which is read when it is asked for. Node's `openAsBlob` would follow a link. */
export class DiskBlob extends Blob {
  readonly [CHECKED] = true;
  override readonly size: number;
  readonly #found: FoundFile;
  readonly #start: number;

  constructor(found: FoundFile, start = 0, size = found.stats.size) {
    super([]);
    this.size = size;
    this.#found = found;
    this.#start = start;
  }

  async #read(offset: number, size: number): Promise<ArrayBuffer> {
    // Blocking reads cost far less than the thread pool's. This lets timers and sockets run between them.
    await setImmediate();
    const buffer = new ArrayBuffer(size);
    try {
      readPiece(this.#found, this.#start + offset, new Uint8Array(buffer));
    } catch (failure) {
      const isLink = fieldOf(failure, "code") === "ELOOP";
      throw isLink ? changedFile(this.#found.file) : unreadable(this.#found.realPath, failure);
    }
    return buffer;
  }

  override arrayBuffer(): Promise<ArrayBuffer> {
    return this.#read(0, this.size);
  }

  override async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(await this.arrayBuffer());
  }

  override async text(): Promise<string> {
    return new TextDecoder().decode(await this.arrayBuffer());
  }

  override stream(): ReadableStream<Uint8Array> {
    let offset = 0;
    const pull = async (controller: ReadableStreamDefaultController<Uint8Array>) => {
      if (offset === this.size) return controller.close();
      const piece = await this.#read(offset, Math.min(PIECE_BYTES, this.size - offset));
      offset += piece.byteLength;
      controller.enqueue(new Uint8Array(piece));
    };
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }

  override slice(start = 0, end = this.size): Blob {
    const place = (at: number) => Math.max(0, Math.min(at < 0 ? this.size + at : at, this.size));
    return new DiskBlob(this.#found, this.#start + place(start), Math.max(0, place(end) - place(start)));
  }
}
