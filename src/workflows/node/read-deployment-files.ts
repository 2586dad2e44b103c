import { join } from "node:path";
import * as z from "zod/mini";
import type { DeploymentFile } from "../../../generated/tools.ts";
import { listenerOption, notify } from "../../client/options.ts";
import { check } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { formatBytes } from "../../core/text.ts";
import { files as filesSchema, MAX_FILES, toWireFiles } from "../../operations/deployments/files.ts";
import { MAX_REQUEST_BYTES } from "../../transport/send.ts";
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
 * A folder as the `files` of `createDeployment`, sorted by path. They travel inside one request of at most 4 MiB,
 * without their modes, so use `deployFolder` for anything larger.
 *
 * - `.env` files and their copies, `.envrc`, `.git` and `.vercel` are left out at any depth, whatever the ignore
 *   file says.
 * - `.vercelignore`, or else `.nowignore`, has the patterns of `.gitignore`, in any letter case. One in a subfolder
 *   can leave out more, and one above the folder is not read. A pattern that would match nothing, because of a
 *   Windows backslash, quotes, a comment after it or `[id]` for `\[id\]`, is an error.
 * - Vercel's default exclusions, such as `node_modules` and `.next`, are left out unless `.vercelignore` has
 *   `!name`.
 * - A link inside the folder is followed. One that leads out of it, to nowhere or in a circle is an error.
 *
 * Credential files and their copies are left out too, unless the top `.vercelignore` names one, as in `!.npmrc`. A
 * wildcard for the name is not enough. A secret in any other file, such as source code, is not looked for.
 *
 * - These go by name: `guard.db`, `*.db.key`, `postgres.key`, `id_rsa` and its kin, `*.p12`, `*.pfx`, `*.jks`,
 *   `.netrc`, `.git-credentials`, `.pgpass`, `.aws/credentials`, `.kube/config`, `.dev.vars` and `*.tfstate`.
 * - These go if a secret is written out in them, or they are over 1 MiB: `.npmrc`, `.yarnrc.yml`, `.pypirc`,
 *   `*.tfvars`, `.docker/config.json`, and MCP hosts' settings such as `mcp.json`. `${NPM_TOKEN}` is no secret.
 * - These go if their first MiB holds a private key or a token: `*.pem`, `*.key`, `*.der`, the files of `.ssh`,
 *   `deploy_key`, `service-account.json` and `auth.json`. A certificate is deployed.
 * - A gateway's SQLite store under another name goes, with its journal and key, if its first 64 KiB show its tables.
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
