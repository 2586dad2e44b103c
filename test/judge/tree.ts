import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempFolder } from "../support/command.ts";

const [TYPE_BITS, FILE, FOLDER, LINK] = [0o170000, 0o100000, 0o040000, 0o120000];

export const link = (target) => ({ mode: LINK, content: target });
export const withMode = (permissions, content) => ({ mode: FILE | permissions, content });
export const EMPTY_FOLDER = { mode: FOLDER };

/** A new folder for the test. Each entry is a file's text, or a `mode` as `lstat` gives it with a `content`. */
export function writeTree(entries) {
  const root = tempFolder();
  for (const [name, entry] of Object.entries(entries)) {
    const { mode, content } = typeof entry === "string" ? withMode(0o644, entry) : entry;
    const path = join(root, name);
    const type = mode & TYPE_BITS;
    mkdirSync(type === FOLDER ? path : dirname(path), { recursive: true, mode: 0o755 });
    if (type === LINK) symlinkSync(content, path);
    if (type !== FILE) continue;
    writeFileSync(path, content);
    chmodSync(path, mode & 0o777);
  }
  return root;
}

/** The files of the one deployment that a run made, in the form that `writeTree` takes. */
export function receivedTree({ creates: [{ body }], blobs }) {
  return Object.fromEntries(
    body.files.map(({ file, mode = FILE | 0o644, sha, data, encoding }) => [
      file,
      { mode, content: sha ? readFileSync(join(blobs, sha)) : Buffer.from(data ?? "", encoding) },
    ]),
  );
}
