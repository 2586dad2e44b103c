import type { Deadline } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";

/** Counts only the files that Vercel lacks. */
export interface UploadProgress {
  readonly uploadedFiles: number;
  readonly totalFiles: number;
  readonly uploadedBytes: number;
  readonly totalBytes: number;
}

/** Blobs that have the same function under this key are hashed together by it, which is faster for files on a disk. */
export const HASH_TOGETHER = Symbol.for("vercel-guard.hashTogether");

/** Gives each Blob's digest. `watch` gives what must see that Blob's pieces, which hold only until it returns. */
export type HashTogether = (
  contents: readonly Blob[],
  watch: (index: number) => (piece: Uint8Array) => void,
) => Promise<string[]>;

/** A file that goes by its digest. */
export interface Upload {
  readonly file: string;
  readonly content: Blob & { readonly [HASH_TOGETHER]?: HashTogether };
  /** SHA-1 in hex, by which Vercel knows a file. */
  readonly sha: string;
}

type Unhashed = Omit<Upload, "sha">;

/** A file up to this size is read in one piece, and a larger one is streamed. */
const MAX_PIECE_BYTES = 1024 * 1024;
export const FILES_AT_ONCE = 16;

/** Runs `work` on each item, some at a time, and starts no more after a failure. */
export async function forEachLimited<Item>(
  items: readonly Item[],
  atOnce: number,
  work: (item: Item) => Promise<void>,
) {
  // The workers share one iterator, which a failure closes for all.
  const queue = (function* () {
    yield* items;
  })();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}

/** Web Crypto hashes only a whole file at once, so Node's is used where there is one. */
export const nodeCrypto = () => globalThis.process?.getBuiltinModule?.("node:crypto");

function createSha1(): {
  update(bytes: Uint8Array): unknown;
  digest(encoding: "hex"): string | Promise<string>;
} {
  const pieces: Uint8Array[] = [];
  async function digest() {
    const hash = await crypto.subtle.digest("SHA-1", await new Blob(pieces).arrayBuffer());
    return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }
  return nodeCrypto()?.createHash("sha1") ?? { update: (bytes) => pieces.push(bytes), digest };
}

export const changedFile = (file: string) =>
  new VercelGuardError(
    "vercel_arguments_invalid",
    `The file ${JSON.stringify(file)} changed, or could not be read, during the deployment. Deploy again.`,
  );

/** Gives a file's bytes to `take`, piece by piece, and then its digest. Each piece renews the deadline. */
async function readFile(
  { file, content }: Unhashed,
  deadline: Deadline,
  take: (piece: Uint8Array) => unknown,
) {
  const hash = createSha1();
  let size = 0;
  try {
    const pieces =
      content.size > MAX_PIECE_BYTES ? content.stream() : [new Uint8Array(await content.arrayBuffer())];
    for await (const piece of pieces) {
      deadline.renew();
      size += piece.length;
      if (size > content.size) break;
      hash.update(piece);
      await take(piece);
    }
  } catch (error) {
    throw error instanceof VercelGuardError ? error : changedFile(file);
  }
  if (size !== content.size) throw changedFile(file);
  return hash.digest("hex");
}

/** Looks for ASCII text in one file's pieces. */
function searchFor(text: string): (piece: Uint8Array) => boolean {
  const { length } = text;
  // The text may lie across pieces.
  let tail = "";
  return (piece) => {
    // Node's Buffer searches bytes without decoding them.
    const whole =
      globalThis.Buffer?.from(piece.buffer, piece.byteOffset, piece.length) ??
      new TextDecoder().decode(piece);
    const edge = (start: number, end?: number): string =>
      Reflect.apply(String.fromCharCode, null, piece.subarray(start, end));
    const seam = tail && tail + edge(0, length);
    tail = (tail + edge(-length)).slice(-length);
    return seam.includes(text) || whole.includes(text);
  };
}

/** Reads each file once, for its digest and to see whether it holds `secret`. */
export async function hashFiles(files: readonly Unhashed[], deadline: Deadline, secret?: string) {
  const digests = new Map<string, string>();
  let holdsSecret: string | undefined;
  function watch(file: string | undefined) {
    const finds = secret === undefined ? undefined : searchFor(secret);
    return (piece: Uint8Array) => {
      deadline.renew();
      if (finds?.(piece)) holdsSecret = file;
    };
  }
  async function hashAll(): Promise<void> {
    const hashTogether = files.map(({ content }) => content[HASH_TOGETHER]).find(Boolean);
    const together = hashTogether
      ? files.filter(({ content }) => content[HASH_TOGETHER] === hashTogether)
      : [];
    const found = await hashTogether?.(
      together.map(({ content }) => content),
      (index) => watch(together[index]?.file),
    );
    for (const [index, { file }] of together.entries()) digests.set(file, found?.[index] ?? "");
    await forEachLimited(
      files.filter(({ file }) => !digests.has(file)),
      FILES_AT_ONCE,
      async (it) => {
        digests.set(it.file, await readFile(it, deadline, watch(it.file)));
      },
    );
  }
  await deadline.race(hashAll());
  return { digests, holdsSecret };
}

/** The body of one attempt to upload. `read` rejects if the file is not the one that was hashed. */
export async function openUpload(
  upload: Upload,
  deadline: Deadline,
  onBytes: (count: number) => void,
): Promise<{ body: Uint8Array | ReadableStream<Uint8Array>; failure?: unknown }> {
  let held: Uint8Array = new Uint8Array();
  async function readChecked(take: (piece: Uint8Array) => unknown): Promise<void> {
    if ((await readFile(upload, deadline, take)) !== upload.sha) throw changedFile(upload.file);
  }
  if (upload.content.size <= MAX_PIECE_BYTES) {
    await deadline.race(readChecked((piece) => (held = piece)));
    return { body: held };
  }

  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const writer = writable.getWriter();
  const opened: { body: typeof readable; failure?: unknown } = { body: readable };
  // The last piece is held back until the digest is checked, so that no changed file arrives whole.
  async function pass(next: Uint8Array): Promise<void> {
    await writer
      .write(held)
      .catch(() => Promise.reject(new VercelGuardError("vercel_network_error", "The upload was cut off.")));
    onBytes(held.length);
    held = next;
  }
  readChecked(pass)
    .then(() => pass(held))
    .then(() => writer.close())
    .catch((failure: unknown) => {
      if (failure instanceof VercelGuardError && failure.code !== "vercel_network_error")
        opened.failure = failure;
      return writer.abort().catch(() => {});
    });
  return opened;
}
