import { createHash, randomBytes } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { withDeadline } from "../../src/core/deadline.ts";
import { hashFiles } from "../../src/transport/upload.ts";
import { PIECE_BYTES, ThreadHasher } from "../../src/workflows/node/folder/hashers.ts";
import { readDeploymentFiles } from "../../src/workflows/node/index.ts";
import { tempFolder } from "../support/command.ts";

const MIB = 1024 * 1024;
const TOKEN = "vcp_0123456789abcdefghij";
const sha1 = (bytes) => createHash("sha1").update(bytes).digest("hex");
const hash = (files) => withDeadline(60_000, undefined, (deadline) => hashFiles(files, deadline, TOKEN));

async function readyThread(skip) {
  const thread = ThreadHasher.start() ?? skip("This machine has one core.");
  onTestFinished(() => thread.stop());
  await vi.waitFor(() => expect(thread.isReady).toBe(true), { timeout: 45_000, interval: 10 });
  return thread;
}

async function feed(hasher, bytes) {
  let offset = 0;
  do {
    const piece = await hasher.room(bytes.length - offset);
    piece.set(bytes.subarray(offset, offset + piece.length));
    hasher.add(piece);
    offset += piece.length;
  } while (offset < bytes.length);
  hasher.endFile();
}

test("the thread hashes files that are empty, end at a batch's edge or outgrow all its memory", async ({
  skip,
}) => {
  const thread = await readyThread(skip);
  const files = [0, MIB, 0, 1, MIB - 1, 13 * MIB + 7, 5, 0].map((size) => randomBytes(size));
  for (const bytes of files) await feed(thread, bytes);
  expect(await thread.digests()).toEqual(files.map(sha1));
});

test("a thread that has died is an error, and is not waited for", async ({ skip }) => {
  const thread = await readyThread(skip);
  thread.stop();
  await expect(feed(thread, Buffer.alloc(64 * MIB)).then(() => thread.digests())).rejects.toThrow();
});

test("files on the disk and in memory each get their own digest", async () => {
  const contents = { a: randomBytes(PIECE_BYTES + 1), b: "", c: "short" };
  const [a, b, c] = await readDeploymentFiles(tempFolder(contents));
  const { digests, holdsSecret } = await hash([{ file: "d", content: new Blob(["d"]) }, c, a, b]);
  const expected = Object.entries({ ...contents, d: "d" }).map(([file, bytes]) => [file, sha1(bytes)]);
  expect([digests, holdsSecret]).toEqual([new Map(expected), undefined]);
});

test.for([0, 1, TOKEN.length - 1, TOKEN.length])(
  "the token is found when %i of its bytes lie before a piece's edge, with or without Buffer",
  async (before) => {
    const bytes = Buffer.concat([Buffer.alloc(PIECE_BYTES - before, 0xe2), Buffer.from(TOKEN)]);
    const files = await readDeploymentFiles(
      tempFolder({ a: TOKEN.slice(0, -1), b: bytes, c: TOKEN.slice(-1) }),
    );
    expect((await hash(files)).holdsSecret).toBe("b");
    expect((await hash(files.filter(({ file }) => file !== "b"))).holdsSecret).toBeUndefined();

    const content = Object.assign(new Blob([bytes]), {
      arrayBuffer: async () => Uint8Array.from(bytes).buffer,
    });
    vi.stubGlobal("Buffer", undefined);
    const found = await hash([{ file: "b", content }]).finally(() => vi.unstubAllGlobals());
    expect(found.holdsSecret).toBe("b");
  },
);
