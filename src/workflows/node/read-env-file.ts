import dotenv from "dotenv";
import * as z from "zod/mini";
import { check } from "../../core/check.ts";
import { type EnvEntry, resolveReferences } from "./env-references.ts";
import { type LineFault, readText, splitLines, throwLineFaults } from "./read-text.ts";

// dotenv reads anything without complaint. These rules find the text that it would read other than meant.

/** A value as it is written, quotes included and comment left out, or why it cannot be trusted. */
type WrittenValue = { readonly lastLine: number } & ({ readonly text: string } | { readonly fault: string });

const isQuote = (character: string) => /^["'`]$/.test(character);
const endsLine = (rest: string) => /^\s*(#|$)/.test(rest);
const OTHER_QUOTES = "Put the value in quotes of a kind that it does not hold";

function unquoted(rest: string): { text: string } | { fault: string } {
  const hash = rest.indexOf("#");
  const text = (hash < 0 ? rest : rest.slice(0, hash)).trim();
  // A comment follows a space. With no value before it, `#fff` is more likely the value.
  const isComment = /\s/.test(rest.charAt(hash - 1)) && (text !== "" || /^#*(\s|$)/.test(rest.slice(hash)));
  if (hash >= 0 && !isComment)
    return {
      fault: "has a value that would be cut at a #. Put it in quotes, or put spaces around a comment's #",
    };
  if (/[\u2028\u2029]/.test(text))
    return { fault: "has a Unicode line separator in its value. Remove it, or put the value in quotes" };
  if (/^[“”„‘’].*[“”‘’]$/s.test(text))
    return { fault: "has curly quotes around its value. Use straight ones" };
  return { text };
}

/** `vercel env pull` writes a line break and JSON's own `\n` alike. Inside a JSON string, only the second can be meant. */
const hasJsonEscape = (text: string) =>
  /^"\s*[[{]/.test(text) && text.split('"').some((part, index) => index % 2 === 0 && /\\[nr]/.test(part));

function quoted(text: string, quote: string): { text: string } | { fault: string } {
  if (text.slice(1, -1).includes(`\\${quote}`))
    return { fault: `has a backslash before a quote, which would stay in the value. ${OTHER_QUOTES}` };
  if (quote === '"' && (/\\\\[nr]/.test(text) || (/^"[A-Za-z]:\\/.test(text) && /\\[nr]/.test(text))))
    return { fault: "has a backslash that double quotes would turn into a line break. Use single quotes" };
  if (hasJsonEscape(text))
    return {
      fault: "has JSON whose \\n double quotes would turn into a line break. Put the JSON in single quotes",
    };
  return { text };
}

/** The value that starts with `rest`, the text after the `=` on line `first` (from 0). */
function findValue(rest: string, lines: readonly string[], first: number): WrittenValue {
  const opened = rest.trimStart();
  const quote = opened.charAt(0);
  if (!isQuote(quote)) return { ...unquoted(rest), lastLine: first };

  let lastLine = first;
  while (!(lastLine === first ? opened.slice(1) : lines[lastLine])?.includes(quote)) {
    if (++lastLine >= lines.length) return { fault: "opens a quote that is never closed", lastLine };
  }
  const text = [opened, ...lines.slice(first + 1, lastLine + 1)].join("\n");
  const end = text.indexOf(quote, 1) + 1;
  const after = text.slice(end);
  // In "{"color":"#fff"}" and "a"#b", the # is no comment.
  const isClosed = endsLine(after) && !(after.startsWith("#") && after.includes(quote));
  if (isClosed) return { ...quoted(text.slice(0, end), quote), lastLine };
  if (lastLine > first)
    return {
      fault: `opens a quote that is not closed at the end of a line. Close it. ${OTHER_QUOTES}`,
      lastLine: lines.length,
    };

  // `vercel env pull` writes JSON in double quotes, without escaping those inside.
  const whole = unquoted(text);
  const holdsAssignment = /^[\s;,]+(export\s+)?\w+=/.test(after);
  // In "Revert "fix" #12", what looks like a comment holds the closing quote.
  return "text" in whole && whole.text.length === text.lastIndexOf(quote) + 1 && !holdsAssignment
    ? { ...quoted(whole.text, quote), lastLine }
    : { fault: `has text after its closing quote. ${OTHER_QUOTES}`, lastLine };
}

const MAX_BYTES = 1024 * 1024;
const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)\s*=(.*)$/s;

const PADDED = /^([\w-]+)(={1,2})\s*(?:#.*)?$/s;
/** The widths at which `openssl`, `base64` and Ruby break their lines. */
const WRAPPED_AT = [60, 64, 76];

/**
 * Whether a line is the end of a base64 value, whose padding makes it read as `NAME=`. Its "name" is part
 * of a secret, and names are printed. `before` is the value above it, as written.
 */
function isBase64Tail(statement: string, before: string): boolean {
  const [, tail, padding] = PADDED.exec(statement) ?? [];
  if (tail === undefined) return false;
  const isWords = /^([A-Z][A-Z\d_-]*|[a-z][a-z\d_-]*|_[A-Z\d_]+|[A-Za-z]?[a-z]+([A-Z][a-z]{2,})+)$/.test(
    tail,
  );
  // One = follows only a character whose last two bits are zero.
  const isPadding = padding === "==" || /[AEIMQUYcgkosw048]$/.test(tail);
  const isWhole = (length: number) =>
    isPadding && (length + tail.length + (padding === "=" ? 1 : 2)) % 4 === 0;
  if (!isWords && tail.length >= 20 && !tail.includes("_") && isWhole(0)) return true;
  // What comes before a comma or colon, as in `base64:…`, is a label.
  const head = before.split(/[\s,:]/).at(-1) ?? "";
  if (!/^[\w+/-]{8,}$/.test(head)) return false;
  if (padding === "==") return true;
  if (!isWords) return isWhole(head.length) || isWhole(0) || (tail.length >= 12 && !tail.includes("_"));
  // A short tail can pass for a name, so the line above must look like wrapped base64, and not like hex.
  return isWhole(0) && WRAPPED_AT.includes(head.length) && !/^[\da-f]+$/i.test(head) && !tail.includes("_");
}

type Assignments = Map<string, { line: number; text: string }>;

function findAssignments(lines: readonly string[], faults: LineFault[]): Assignments {
  const found: Assignments = new Map();
  let before = "";
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    const statement = lines[index]?.trimStart() ?? "";
    if (statement === "" || statement.startsWith("#")) continue;
    const [, key, rest = ""] = ASSIGNMENT.exec(statement) ?? [];
    if (key === undefined) {
      faults.push({
        line,
        cause: "is no assignment. Write KEY=value, start a comment with #, or quote a value of several lines",
      });
      continue;
    }
    if (isBase64Tail(statement, before)) {
      faults.push({
        line,
        cause:
          'looks like the rest of a base64 value. Join the lines, or quote the value. For an empty variable, write KEY=""',
      });
      continue;
    }
    const value = findValue(rest, lines, index);
    before = "text" in value ? value.text : "";
    index = value.lastLine;
    const earlier = found.get(key);
    if (earlier) faults.push({ line, cause: `sets the same key as line ${earlier.line}. Keep one of them` });
    else found.set(key, { line, text: "text" in value ? value.text : "" });
    if ("fault" in value) faults.push({ line, cause: value.fault });
  }
  return found;
}

const readAssignments = async (path: string, faults: LineFault[]) =>
  findAssignments(splitLines(await readText(path, { maxBytes: MAX_BYTES })), faults);

/** The keys alone, which no reference in a value can change. */
export async function readEnvKeys(path: string): Promise<string[]> {
  const faults: LineFault[] = [];
  const assignments = await readAssignments(path, faults);
  throwLineFaults(path, faults);
  return [...assignments.keys()];
}

export interface EnvFileOptions {
  /** Fills in `$NAME` and `${NAME}` from the file itself, never from the process, and reads `\$` as `$`. */
  expand?: boolean | undefined;
}

const envFileOptions = z.strictObject({ expand: z.optional(z.boolean()) });

/**
 * The variables of a `.env` file of at most 1 MiB in UTF-8, as dotenv reads them. It accepts a BOM, any line ending,
 * `export`, comments, the three kinds of quotes, and quoted values of several lines.
 *
 * Where dotenv would drop or misread a line, the error names the file and the line, and never a value. That is so
 * for a line without `=`, a repeated key, an unquoted value with a `#` or of two lines, quotes that are unclosed,
 * curly or escaped, and a Windows path or JSON in double quotes.
 *
 * Frameworks fill in `$NAME` and `${NAME}`, and unescape `\$`, while dotenv and Vercel do not. Such a value is
 * refused unless it is in single quotes, which keep it as it is, or `expand` is set. With `expand`, a name that the
 * file does not set is still refused, even with a default, and so is one that Vercel sets itself.
 */
export async function readEnvFile(
  path: string,
  options: EnvFileOptions = {},
): Promise<Record<string, string>> {
  const { expand } = check(
    envFileOptions,
    options,
    "vercel_arguments_invalid",
    "Invalid options for readEnvFile",
  );
  const faults: LineFault[] = [];
  const assignments = await readAssignments(path, faults);
  const entries = new Map<string, EnvEntry>();
  for (const [key, { line, text }] of assignments) {
    // One value at a time, so that none can run on into the next line.
    const value = dotenv.parse(`value=${text}`).value ?? "";
    entries.set(key, { line, value, isLiteral: text.startsWith("'") });
  }
  const values = resolveReferences(entries, faults, expand);
  throwLineFaults(path, faults);
  return values;
}
