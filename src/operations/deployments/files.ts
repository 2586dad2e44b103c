import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { isPlainObject } from "../../core/json.ts";
import { byteLength } from "../../core/text.ts";
import { assertFitsRequest, MAX_REQUEST_BYTES, requestTooLarge } from "../../transport/send.ts";
import type { Upload } from "../../transport/upload.ts";
import { described, named, noted, rule } from "../fields.ts";

export const MAX_FILES = 15_000;
export const MAX_UPLOAD_BYTES = 1024 ** 3;

function isRelativePath(path: string): boolean {
  const segmentsAreNames = path.split("/").every((segment) => !["", ".", ".."].includes(segment));
  return segmentsAreNames && path.isWellFormed() && !/[\p{Cc}\\]|^[A-Za-z]:\//u.test(path);
}

const isBase64 = (text: string) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);

export const encoding = z.lazy(() => z.optional(z.enum(["utf-8", "base64"])));

// JSON has no Blob, so the JSON Schema shows a string alone.
const content = () =>
  z.custom<string | Blob>((it) => typeof it === "string" || it instanceof Blob, "must be a string or a Blob");

const fileFields = () =>
  z.strictObject({
    file: described(
      z
        .string()
        .check(
          z.maxLength(1024, { abort: true }),
          z.refine(
            isRelativePath,
            "must be a relative path with '/', without '.', '..', '\\' or control characters",
          ),
        ),
      "The path in the deployment, such as assets/app.js.",
    ),
    content: noted(content(), { type: "string", "x-type": "string | Blob" }),
    encoding: described(encoding, "Default utf-8."),
    executable: z.optional(z.boolean()),
  });

type GivenFile = z.output<ReturnType<typeof fileFields>>;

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
    ),
    "DeploymentFile",
  ),
);

export const files = z.lazy(() =>
  z.array(file).check(
    z.minLength(1),
    z.maxLength(MAX_FILES),
    z.check(({ value, issues }) => {
      const seen = new Set<string>();
      const index = value.findIndex(({ file }) => seen.size === seen.add(file).size);
      if (index >= 0)
        issues.push({ code: "custom", input: value, path: [index, "file"], message: "is given twice" });
    }),
  ),
);

/** The content with a character for each byte of base64, which is enough to look for ASCII in it. */
export const textOf = ({ content, encoding }: GivenFile): string =>
  typeof content !== "string" ? "" : encoding === "base64" ? atob(content) : content;

/** A string goes in the request, and a Blob by its digest among `uploads`. */
export function toWireFiles(given: readonly GivenFile[], uploads: readonly Upload[] = []) {
  const digests = new Map(uploads.map(({ file, sha }) => [file, sha]));
  return given.map(({ file, content, encoding, executable }) => {
    // The modes of a plain file, as `stat` gives them.
    const mode = executable ? 0o100755 : undefined;
    return typeof content === "string"
      ? { file, data: content, encoding, mode }
      : { file, sha: digests.get(file) ?? "", size: content.size, mode: mode ?? 0o100644 };
  });
}

const sized = z.lazy(() =>
  z.array(z.object({ file: z.string(), content: content(), encoding, executable: z.optional(z.boolean()) })),
);

export const blobsAmong = (files: unknown) =>
  z
    .parse(sized, files)
    .flatMap(({ file, content }) => (typeof content === "string" ? [] : { file, content }));

function bytesOf({ content, encoding }: GivenFile): number {
  if (typeof content !== "string") return content.size;
  return encoding === "base64"
    ? Math.floor((content.replace(/==?$/, "").length * 3) / 4)
    : byteLength(content);
}

/** Files as paths and sizes. */
export const summarizeFiles = (files: unknown): { file: string; bytes: number; executable?: true }[] =>
  z
    .parse(sized, files)
    .map((it) => ({ file: it.file, bytes: bytesOf(it), ...(it.executable && { executable: true }) }));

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
