import * as z from "zod/mini";
import { VercelGuardError } from "../../transport/error.ts";
import { isPlainObject } from "../../transport/json.ts";
import { assertFitsRequest, MAX_REQUEST_BYTES, requestTooLarge } from "../../transport/send.ts";
import { byteLength } from "../../transport/text.ts";
import { described, named, rule } from "../fields.ts";

export const MAX_FILES = 15_000;

function isRelativePath(path: string): boolean {
  const segmentsAreNames = path.split("/").every((segment) => !["", ".", ".."].includes(segment));
  return segmentsAreNames && path.isWellFormed() && !/[\p{Cc}\\]|^[A-Za-z]:\//u.test(path);
}

const isBase64 = (text: string) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text);

export const encoding = z.lazy(() => z.optional(z.enum(["utf-8", "base64"])));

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
    content: z.string(),
    encoding: described(encoding, "Default utf-8."),
  });

type InlineFile = z.output<ReturnType<typeof fileFields>>;

const file = z.lazy(() =>
  named(
    fileFields().check(
      rule<InlineFile>(
        "content",
        "is not valid base64",
        (it) => it.encoding !== "base64" || isBase64(it.content),
      ),
      rule<InlineFile>("content", "is not valid Unicode: send it as base64", (it) =>
        it.content.isWellFormed(),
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
export const textOf = ({ content, encoding }: InlineFile): string =>
  encoding === "base64" ? atob(content) : content;

export const toWireFiles = (inline: readonly InlineFile[]) =>
  inline.map(({ file, content, encoding }) => ({ file, data: content, encoding }));

const sized = z.lazy(() => z.array(z.object({ file: z.string(), content: z.string(), encoding })));

/** Files as paths and sizes. */
export const summarizeFiles = (files: unknown) =>
  z.parse(sized, files).map(({ file, content, encoding }) => ({
    file,
    bytes:
      encoding === "base64" ? Math.floor((content.replace(/==?$/, "").length * 3) / 4) : byteLength(content),
  }));

/** Refuses files that cannot fit in a request, before any is checked and before the ownership reads. */
export function precheckFiles(unparsed: unknown): void {
  const given = isPlainObject(unparsed) && Array.isArray(unparsed.files) ? unparsed.files : [];
  if (given.length > MAX_FILES) {
    throw new VercelGuardError(
      "vercel_input_limit",
      `A deployment holds ${MAX_FILES} files at most. Use gitSource.`,
    );
  }
  const inline = sized.safeParse(given).data ?? [];
  const characters = inline.reduce((sum, { file, content }) => sum + file.length + content.length, 0);
  if (characters > MAX_REQUEST_BYTES) throw requestTooLarge();
  assertFitsRequest(toWireFiles(inline));
}
