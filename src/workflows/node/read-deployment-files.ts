import { join } from "node:path";
import * as z from "zod/mini";
import type { DeploymentFile } from "../../../generated/tools.ts";
import { listenerOption, notify } from "../../client/options.ts";
import { files as filesSchema, MAX_FILES, toWireFiles } from "../../operations/deployments/files.ts";
import { check } from "../../transport/check.ts";
import { VercelGuardError } from "../../transport/error.ts";
import { MAX_REQUEST_BYTES } from "../../transport/send.ts";
import { formatBytes } from "../../transport/text.ts";
import { badFile, checkPath, isText, readStart, unreadable } from "./read-text.ts";
import { FolderWalk, type FoundFile, type SkippedFile } from "./walk-folder.ts";

export interface ReadFilesOptions {
  /** Told of each file or folder that is left out. Its errors are ignored. */
  onSkip?: ((skipped: SkippedFile) => unknown) | undefined;
}

const readOptions = z.strictObject({ onSkip: listenerOption<SkippedFile>() });
const LARGEST_SHOWN = 5;
const LIMIT = formatBytes(MAX_REQUEST_BYTES);

function tooLarge(cause: string, found: readonly FoundFile[]): VercelGuardError {
  const largest = found
    .toSorted((a, b) => b.bytes - a.bytes)
    .slice(0, LARGEST_SHOWN)
    .map(({ file, bytes }) => `  ${formatBytes(bytes).padStart(10)}  ${file}`);
  const advice = "List what is not needed in .vercelignore, or deploy from Git with gitSource.";
  return new VercelGuardError(
    "vercel_input_limit",
    [`${cause}. The largest files:`, ...largest, advice].join("\n"),
  );
}

/** Tells of what a walk left out, and gives the rest sorted by path, if a deployment can hold it. */
export function checkedFiles(
  dir: string,
  { found, skipped }: FolderWalk,
  { onSkip }: ReadFilesOptions,
  maxBytes: number,
): FoundFile[] {
  for (const file of skipped) notify(onSkip, file);
  if (found.length === 0) {
    const cause = "has nothing to deploy: all that it holds is left out, by .vercelignore or by default";
    throw badFile(dir, skipped.length > 0 ? cause : "is empty, so there is nothing to deploy");
  }
  if (found.length > MAX_FILES)
    throw tooLarge(`${dir} holds more than the ${MAX_FILES} files that a deployment can`, found);
  const total = found.reduce((sum, { bytes }) => sum + bytes, 0);
  if (total > maxBytes) {
    const limit =
      maxBytes === MAX_REQUEST_BYTES ? `${LIMIT} at most, or 1 GiB with deployFolder` : "1 GiB at most";
    throw tooLarge(`${dir} holds ${formatBytes(total)}, and a deployment from files ${limit}`, found);
  }
  // The client would refuse such a name by its index alone.
  const [issue] =
    z.safeParse(
      filesSchema,
      found.map(({ file }) => ({ file, content: "" })),
    ).error?.issues ?? [];
  if (issue) {
    const name = JSON.stringify(found[Number(issue.path[0])]?.file);
    throw badFile(
      dir,
      `holds ${name}, a path that is too long or has a backslash or control character. Rename it`,
    );
  }
  return found.toSorted((a, b) => (a.file < b.file ? -1 : 1));
}

export async function findFiles(
  dir: string,
  options: ReadFilesOptions,
  maxBytes: number,
): Promise<FoundFile[]> {
  checkPath(dir);
  const given = check(readOptions, options, "vercel_arguments_invalid", "Invalid read options");
  return checkedFiles(dir, await new FolderWalk(dir).run(), given, maxBytes);
}

const jsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

function encode(file: string, bytes: Buffer): DeploymentFile {
  const base64 = bytes.toString("base64");
  // Unlike TextDecoder, this keeps a BOM.
  const text = isText(bytes) ? bytes.toString("utf8") : undefined;
  // Escapes can make text longer than base64. The margin keeps short files readable.
  return text !== undefined && jsonBytes(text) <= base64.length + 32
    ? { file, content: text }
    : { file, content: base64, encoding: "base64" };
}

/**
 * A folder as the `files` of `createDeployment`, sorted by path. It honours `.vercelignore` and Vercel's default
 * exclusions, never includes `.env` files, `.git` or `.vercel`, leaves credential files out, and refuses a link
 * out of the folder.
 */
export async function readDeploymentFiles(
  dir: string,
  options: ReadFilesOptions = {},
): Promise<DeploymentFile[]> {
  const found = await findFiles(dir, options, MAX_REQUEST_BYTES);
  const files: DeploymentFile[] = [];
  let room = MAX_REQUEST_BYTES;
  for (const { file, realPath } of found) {
    const { bytes, size } = await readStart(realPath, room).catch((failure) => {
      throw unreadable(join(dir, file), failure);
    });
    if (size > room)
      throw new VercelGuardError(
        "vercel_input_limit",
        `${dir} grew past ${LIMIT} while it was read, at ${file} (${formatBytes(size)}). Deploy when nothing writes to the folder.`,
      );
    room -= size;
    files.push(encode(file, bytes));
  }
  const sent = jsonBytes(toWireFiles(files));
  if (sent <= MAX_REQUEST_BYTES) return files;
  throw tooLarge(
    `${dir} makes a request of ${formatBytes(sent)}, as binary files grow by a third, and the limit is ${LIMIT}`,
    found,
  );
}
