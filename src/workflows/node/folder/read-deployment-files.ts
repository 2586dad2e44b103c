import * as z from "zod/mini";
import type { DeploymentFile } from "../../../../generated/tools.ts";
import { listenerOption, notify } from "../../../client/options.ts";
import { check } from "../../../core/check.ts";
import { VercelGuardError } from "../../../core/error.ts";
import { formatBytes } from "../../../core/text.ts";
import {
  files as filesSchema,
  isFolder,
  isRelativePath,
  MAX_FILES,
  MAX_PATH_LENGTH,
  MAX_UPLOAD_BYTES,
  summarizeFiles,
} from "../../../operations/deployments/files.ts";
import { badFile, checkPath } from "../read-text.ts";
import type { SkippedFile } from "./skip-rules.ts";
import { FolderWalk } from "./walk-folder.ts";

export interface ReadFilesOptions {
  /** Told of each file or folder that is left out. Its errors are ignored. */
  onSkip?: ((skipped: SkippedFile) => unknown) | undefined;
}

const readOptions = z.strictObject({ onSkip: listenerOption<SkippedFile>() });
const LARGEST_SHOWN = 5;

function assertWithinLimits(dir: string, files: readonly DeploymentFile[]): void {
  const sizes = summarizeFiles(files);
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  if (files.length <= MAX_FILES && total <= MAX_UPLOAD_BYTES) return;
  const cause =
    files.length > MAX_FILES
      ? `more than the ${MAX_FILES} files that a deployment can`
      : `${formatBytes(total)}, and a deployment from files 1 GiB at most`;
  const largest = sizes
    .toSorted((a, b) => b.bytes - a.bytes)
    .slice(0, LARGEST_SHOWN)
    .map(({ file, bytes }) => `  ${formatBytes(bytes).padStart(10)}  ${file}`);
  const advice = "List what is not needed in .vercelignore, or deploy from Git with gitSource.";
  throw new VercelGuardError(
    "vercel_input_limit",
    [`${dir} holds ${cause}. The largest files:`, ...largest, advice].join("\n"),
  );
}

/** Tells of what a walk left out, and gives the rest sorted by path, if a deployment can hold it. */
export function checkedFiles(walk: FolderWalk, { onSkip }: ReadFilesOptions): DeploymentFile[] {
  const { dir, skipped } = walk;
  const files = walk.files();
  for (const file of skipped) notify(onSkip, file);
  if (files.every((it) => it.link || isFolder(it))) {
    const cause = "has nothing to deploy: all that it holds is left out, by .vercelignore or by default";
    throw badFile(dir, skipped.length > 0 ? cause : "is empty, so there is nothing to deploy");
  }
  assertWithinLimits(dir, files);
  // The client would refuse such an entry by its index alone.
  const mayBeRefused = files.some(
    ({ file, link }) => link || file.length > MAX_PATH_LENGTH || !isRelativePath(file),
  );
  const [issue] = (mayBeRefused && z.safeParse(filesSchema, files).error?.issues) || [];
  if (issue) {
    const { file, link } = files[Number(issue.path[0])] ?? {};
    const cause =
      link && issue.path[1] === "content"
        ? "a link that goes in a circle or out of the folder. Replace it"
        : "a path that is too long or has a backslash or control character. Rename it";
    throw badFile(dir, `holds ${JSON.stringify(file)}, ${cause}`);
  }
  return files.toSorted((a, b) => (a.file < b.file ? -1 : 1));
}

/**
 * A folder of source code as the `files` of `createDeployment`, sorted by path, up to 15,000 files and 1 GiB. A file's
 * content is a Blob that reads the disk when it is asked, and fails if its file has changed. It holds no bytes of its
 * own, so `new Blob([content])` and `structuredClone` do not copy the file. An executable file stays executable, and
 * an empty folder is an entry whose path ends in `/`.
 *
 * - `.env` files and their copies, `.envrc`, `.git` and `.vercel` are left out at any depth, whatever the ignore
 *   file says.
 * - `.vercelignore`, or else `.nowignore`, has the patterns of `.gitignore`, in any letter case. One in a subfolder
 *   can leave out more, and one above the folder is not read. A pattern that would match nothing, because of a
 *   Windows backslash, quotes, a comment after it or `[id]` for `\[id\]`, is an error.
 * - Vercel's default exclusions, such as `node_modules` and `.next`, are left out unless `.vercelignore` has
 *   `!name`.
 * - A link stays a link if it leads to something that is sent, or into `node_modules`, which the build installs. One
 *   to anything else that is left out is left out too. One that leads out of the folder or to nowhere is an error.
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
  checkPath(dir);
  const given = check(readOptions, options, "vercel_arguments_invalid", "Invalid read options");
  return checkedFiles(await FolderWalk.of({ dir }, "source"), given);
}
