import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { isPlainObject } from "../../core/json.ts";
import { byteLength } from "../../core/text.ts";
import { assertFitsRequest, MAX_REQUEST_BYTES, requestTooLarge } from "../../transport/send.ts";
import type { Upload } from "../../transport/upload.ts";
import { described, named, noted, rule } from "../fields.ts";
import { foldersAbove, resolvePath } from "./paths.ts";

export const MAX_FILES = 15_000;
export const MAX_UPLOAD_BYTES = 1024 ** 3;

export const MAX_PATH_LENGTH = 1024;

export const isFolder = ({ file }: { file: string }) => file.endsWith("/");
export const pathOf = ({ file }: { file: string }) => file.replace(/\/$/, "");

export function isRelativePath(path: string): boolean {
  const segmentsAreNames = !/(^|\/)\.{0,2}(\/|$)/.test(pathOf({ file: path }));
  return segmentsAreNames && path.isWellFormed() && !/[\p{Cc}\\]|^[A-Za-z]:\//u.test(path);
}

const isBase64 = (text: string) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);

export const encoding = z.lazy(() => z.optional(z.enum(["utf-8", "base64"])));

const isContent = (it: unknown) => typeof it === "string" || it instanceof Blob;

// JSON has no Blob, so the JSON Schema shows a string alone.
const content = () => z.custom<string | Blob>(isContent, "must be a string or a Blob");

const fileFields = () =>
  z.strictObject({
    file: described(
      z
        .string()
        .check(
          z.maxLength(MAX_PATH_LENGTH, { abort: true }),
          z.refine(
            isRelativePath,
            "must be a relative path with '/', without '.', '..', '\\' or control characters",
          ),
        ),
      "The path in the deployment, such as assets/app.js. An empty folder's ends in /.",
    ),
    content: noted(content(), { type: "string", "x-type": "string | Blob" }),
    encoding: described(encoding, "Default utf-8."),
    executable: z.optional(z.boolean()),
    link: described(z.optional(z.boolean()), "A symbolic link, whose content is its relative target."),
  });

export type GivenFile = z.output<ReturnType<typeof fileFields>>;

const isTarget = (content: GivenFile["content"]) =>
  typeof content === "string" && content.length <= MAX_PATH_LENGTH && /^[^\p{Cc}\\]+$/u.test(content);

/** Each link's target by its path. */
export const linksAmong = (files: readonly GivenFile[]): Map<string, string> =>
  new Map(files.filter(({ link }) => link).map(({ file, content }) => [file, String(content)]));

/** The first entry that cannot be unpacked beside the others, and why. */
function findClash(files: readonly GivenFile[]) {
  const links = linksAmong(files);
  const leaves = new Set(files.filter((it) => !isFolder(it)).map(pathOf));
  const paths = new Set<string>();
  for (const [index, given] of files.entries()) {
    const path = pathOf(given);
    if (paths.has(path)) return { path: [index, "file"], message: "is given twice" };
    paths.add(path);
    if (foldersAbove(path).some((folder) => leaves.has(folder)))
      return { path: [index, "file"], message: "lies below a file or a link" };
    if (given.link && resolvePath(path, links) === undefined)
      return { path: [index, "content"], message: "leads out of the deployment, or in a circle" };
  }
  return undefined;
}

const file = z.lazy(() =>
  named(
    fileFields().check(
      rule<GivenFile>(
        "encoding",
        "is for a string, not a Blob",
        (it) => typeof it.content === "string" || !it.encoding,
      ),
      rule<GivenFile>(
        "content",
        "is not valid base64",
        (it) => it.encoding !== "base64" || typeof it.content !== "string" || isBase64(it.content),
      ),
      rule<GivenFile>(
        "content",
        "is not valid Unicode: send it as base64",
        (it) => typeof it.content !== "string" || it.content.isWellFormed(),
      ),
      rule<GivenFile>(
        "content",
        "must be the link's target, as plain text with '/'",
        (it) => !it.link || (isTarget(it.content) && it.encoding !== "base64"),
      ),
      rule<GivenFile>("content", "must be empty for a folder", (it) => !isFolder(it) || it.content === ""),
    ),
    "DeploymentFile",
  ),
);

export const files = z.lazy(() =>
  z.array(file).check(
    z.minLength(1),
    z.maxLength(MAX_FILES),
    z.check(({ value, issues }) => {
      const clash = findClash(value);
      if (clash) issues.push({ code: "custom", input: value, ...clash });
    }),
  ),
);

/** The content with a character for each byte of base64, which is enough to look for ASCII in it. */
export function textOf({ content, encoding }: GivenFile): string {
  if (typeof content !== "string") return "";
  return encoding === "base64" ? atob(content) : content;
}

export function blobOf({ content, encoding }: GivenFile): Blob {
  if (typeof content !== "string") return content;
  if (encoding !== "base64") return new Blob([content]);
  const binary = atob(content);
  return new Blob([new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index))]);
}

/** As `lstat` gives them. */
const MODES = { file: 0o100644, executable: 0o100755, link: 0o120777, folder: 0o40755 };

/** A string goes in the request. A Blob goes by its digest among `uploads`, and so does a link, as from Vercel's CLI. */
export function toWireFiles(given: readonly GivenFile[], uploads: readonly Upload[] = []) {
  const digests = new Map(uploads.map(({ file, sha }) => [file, sha]));
  return given.map((it) => {
    const { file, content, encoding, executable, link } = it;
    if (isFolder(it)) return { file: pathOf(it), mode: MODES.folder };
    const mode = executable ? MODES.executable : undefined;
    if (typeof content === "string" && !link) return { file, data: content, encoding, mode };
    return {
      file,
      sha: digests.get(file) ?? "",
      size: bytesOf(it),
      mode: link ? MODES.link : (mode ?? MODES.file),
    };
  });
}

/** A call looks at its files several times, and for thousands of them a schema would take longer than the look. */
function isFile(given: unknown): given is GivenFile {
  const {
    file,
    content,
    encoding,
    executable = false,
    link = false,
  }: Record<string, unknown> = Object(given);
  return (
    typeof file === "string" &&
    isContent(content) &&
    (encoding === undefined || encoding === "utf-8" || encoding === "base64") &&
    typeof executable === "boolean" &&
    typeof link === "boolean"
  );
}

const sized = z.lazy(() => z.custom<GivenFile[]>((it) => Array.isArray(it) && Array.from(it).every(isFile)));

/** The files that go by digest. */
export const blobsAmong = (files: unknown) =>
  z
    .parse(sized, files)
    .filter(({ content, link }) => link || typeof content !== "string")
    .map((it) => ({ file: it.file, content: blobOf(it) }));

function bytesOf({ content, encoding }: GivenFile): number {
  if (typeof content !== "string") return content.size;
  return encoding === "base64"
    ? Math.floor((content.replace(/==?$/, "").length * 3) / 4)
    : byteLength(content);
}

interface FileSummary {
  file: string;
  bytes: number;
  executable?: true;
  /** The target, if it is a link. */
  link?: string;
}

/** Files as paths and sizes. */
export const summarizeFiles = (files: unknown): FileSummary[] =>
  z.parse(sized, files).map((it) => ({
    file: it.file,
    bytes: bytesOf(it),
    ...(it.executable && { executable: true }),
    ...(it.link && { link: String(it.content) }),
  }));

/** Refuses files that cannot fit in a deployment, before any is checked or read, and before the ownership reads. */
export function precheckFiles(unparsed: unknown): void {
  const given = isPlainObject(unparsed) && Array.isArray(unparsed.files) ? unparsed.files : [];
  const pastLimit = (limit: string) =>
    new VercelGuardError("vercel_input_limit", `A deployment holds ${limit} at most. Use gitSource.`);
  if (given.length > MAX_FILES) throw pastLimit(`${MAX_FILES} files`);
  const all = sized.safeParse(given).data ?? [];
  let [characters, uploadBytes] = [0, 0];
  for (const { file, content } of all) {
    if (typeof content === "string") characters += file.length + content.length;
    else uploadBytes += content.size;
  }
  if (uploadBytes > MAX_UPLOAD_BYTES) throw pastLimit("1 GiB");
  if (characters > MAX_REQUEST_BYTES) throw requestTooLarge();
  assertFitsRequest(toWireFiles(all));
}
