import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { fieldOf, VercelGuardError } from "../../core/error.ts";
import { parseJson } from "../../core/parse-json.ts";
import { formatBytes } from "../../core/text.ts";

const CAUSES = new Map([
  ["ENOENT", "does not exist"],
  ["EISDIR", "is a folder, not a file"],
  ["ENOTDIR", "is a file, or lies below one, where a folder is needed"],
  ["EACCES", "may not be read by this user"],
  ["EPERM", "may not be read by this user"],
  ["ELOOP", "is a link that leads back to itself"],
]);

/** A fault in a user's file. `cause` goes on from the path, and never quotes the content. */
export const badFile = (path: string, cause: string) =>
  new VercelGuardError("vercel_arguments_invalid", `${path} ${cause}.`);

const systemCode = (failure: unknown): string => String(fieldOf(failure, "code") ?? "unknown cause");

/** Puts a failure of the file system into words. */
export function unreadable(path: string, failure: unknown): VercelGuardError {
  if (failure instanceof VercelGuardError) return failure;
  const code = systemCode(failure);
  return badFile(path, CAUSES.get(code) ?? `cannot be read (${code})`);
}

export interface LineFault {
  readonly line: number;
  /** Goes on from "line 3", and never quotes the line. */
  readonly cause: string;
}

const MAX_FAULTS = 10;

export function throwLineFaults(path: string, faults: readonly LineFault[]): void {
  if (faults.length === 0) return;
  const shown = faults.toSorted((a, b) => a.line - b.line).slice(0, MAX_FAULTS);
  const lines = shown.map(
    ({ line, cause }) => `${path}, line ${line}, ${cause}${cause.endsWith("?") ? "" : "."}`,
  );
  if (faults.length > MAX_FAULTS) lines.push(`And ${faults.length - MAX_FAULTS} more.`);
  throw new VercelGuardError("vercel_arguments_invalid", lines.join("\n"), {
    issues: shown.map(({ line, cause }) => ({ path: `${path}:${line}`, message: cause })),
  });
}

/** Paths come from scripts, where an unset variable is easily passed as one. */
export function checkPath(path: unknown): void {
  if (typeof path === "string" && path !== "") return;
  throw new VercelGuardError("vercel_arguments_invalid", "The path must be a string that is not empty.");
}

const DEFAULT_MAX_BYTES = 16 * 1024 * 1024;

interface ReadOptions {
  /** Default 16 MiB. */
  maxBytes?: number | undefined;
}

// A pipe has no size to ask for, so the limit is held while reading.
async function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Standard input has no path on Windows, nor when it is a socket.
    for await (const chunk of path === "/dev/stdin" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes)
        throw new VercelGuardError("vercel_input_limit", `${path} is over ${formatBytes(maxBytes)}.`);
      chunks.push(chunk);
    }
  } catch (failure) {
    throw unreadable(path, failure);
  }
  return Buffer.concat(chunks);
}

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

// UTF-16 without a BOM passes for UTF-8, but no text holds its zero bytes.
const isText = (bytes: Buffer) => isUtf8(bytes) && !bytes.includes(0);

/** Reads a user's text file or pipe as strict UTF-8, without its BOM. No error quotes the content. */
export async function readText(path: string, options: ReadOptions = {}): Promise<string> {
  checkPath(path);
  const bytes = await readBytes(path, options.maxBytes ?? DEFAULT_MAX_BYTES);
  if (isText(bytes)) return new TextDecoder().decode(bytes);
  const lines = splitLines(bytes.toString("latin1"));
  const line = lines.findIndex((text) => !isText(Buffer.from(text, "latin1"))) + 1;
  throw badFile(path, `is not UTF-8 text (line ${line}). Save it as UTF-8, not as UTF-16 or Latin-1`);
}

export async function readJson(path: string, options?: ReadOptions): Promise<unknown> {
  const text = await readText(path, options);
  if (text.trim() === "") throw badFile(path, "is empty, where JSON is needed");
  return parseJson(text, path);
}
