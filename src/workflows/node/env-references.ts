import { expand } from "dotenv-expand";
import { isSystemKey } from "../parse-push.ts";
import type { LineFault } from "./read-text.ts";

export interface EnvEntry {
  readonly line: number;
  readonly value: string;
  /** It stands in single quotes. */
  readonly isLiteral: boolean;
}

/** What a framework would fill in or unescape. Next.js takes even the `$2b` of a hash for a name, and dotenvx runs `$(…)`. */
const SPECIAL = /\$[\w{(]|\\\$/;
/** It captures no name where the braces hold more than a name and a default. */
const REFERENCE = /\$(?:\{(\w+)(?=\}|:?[-+])|(\w+)|\{)/g;

const MAX_REFERENCES = 100;
const MAX_FILLED_IN = 1024 * 1024;

// No cause quotes the name, which may be part of a password.
const KEEP = "To keep the $, put the value in single quotes";
const AMBIGUOUS = `has a $ that a framework would fill in or unescape. ${KEEP}. To fill it in from this file, pass --expand (expand: true)`;
const UNKNOWN = `has a $ before something other than a key of this file. ${KEEP}, or write \\$`;
const SYSTEM = "refers to a key that Vercel sets for each deployment, which only your code can read";
const CIRCLE = `refers to itself, or through over ${MAX_REFERENCES} other keys`;
const TOO_MUCH = `has over ${MAX_REFERENCES} references, or takes what the file fills in over 1 MiB`;

// dotenv-expand reads what it has filled in again, so text that is final hides its syntax. No file holds a NUL.
const SYNTAX = "{}$\\";
const hide = (text: string) => text.replace(/[${}\\]/g, (it) => `\0${SYNTAX.indexOf(it)}\0`);
const reveal = (text: string) => text.replace(/\0(\d)\0/g, (_, index) => SYNTAX.charAt(Number(index)));

/** The values by key. One that has a reference is filled in if `mayExpand`, and is otherwise added to `faults`. */
export function resolveReferences(
  entries: ReadonlyMap<string, EnvEntry>,
  faults: LineFault[],
  mayExpand = false,
): Record<string, string> {
  const resolved = new Map<string, string>();
  let filledIn = 0;

  function fillIn(value: string, path: readonly string[]): string | { cause: string } {
    if (!mayExpand) return { cause: AMBIGUOUS };
    const text = value.replace(/\\\$|\$(?![\w{(])/g, hide("$"));
    const names = [...text.matchAll(REFERENCE)].map(([, braced, bare]) => braced ?? bare ?? "");
    if (names.length > MAX_REFERENCES) return { cause: TOO_MUCH };
    const known: [string, string][] = [];
    for (const name of names) {
      const entry = entries.get(name);
      if (isSystemKey(name)) return { cause: SYSTEM };
      // dotenv-expand would take the member of Object for such a name.
      if (!entry || name in {}) return { cause: UNKNOWN };
      if (path.includes(name) || path.length > MAX_REFERENCES) return { cause: CIRCLE };
      const filling = resolve(name, entry, path);
      filledIn += filling.length;
      if (filledIn > MAX_FILLED_IN) return { cause: TOO_MUCH };
      known.push([name, hide(filling)]);
    }
    // The entry after the known ones has a name that no key can have.
    const { parsed } = expand({ parsed: Object.fromEntries([...known, ["=", text]]), processEnv: {} });
    const filled = parsed?.["="];
    return filled === undefined || filled.includes("$") ? { cause: UNKNOWN } : reveal(filled);
  }

  function resolve(key: string, { line, value, isLiteral }: EnvEntry, path: readonly string[]): string {
    if (isLiteral || !SPECIAL.test(value)) return value;
    const filled = resolved.get(key) ?? fillIn(value, [...path, key]);
    if (typeof filled !== "string") faults.push({ line, cause: filled.cause });
    const result = typeof filled === "string" ? filled : "";
    resolved.set(key, result);
    return result;
  }

  return Object.fromEntries([...entries].map(([key, entry]) => [key, resolve(key, entry, [])]));
}
