import { join } from "node:path";
import ignore from "ignore";
import { type LineFault, readText, splitLines, throwLineFaults } from "../read-text.ts";
import { type Root, settingsFile } from "./root.ts";

const words = (text: string) => text.split(/\s+/);

const LEFTOVERS = words(`.hg .svn .gitmodules .gitignore .npmignore .dockerignore
  .DS_Store .*.swp .wafpicke-* .lock-wscript npm-debug.log`);

/** What Vercel's own client leaves out. An ignore file can bring these back with `!`. */
export const SOURCE_EXCLUSIONS = [
  ...LEFTOVERS,
  ...words("CVS .cache .next .now node_modules .yarn/cache .pnp* config.gypi .venv venv __pycache__"),
];

/** A finished site may have pages and assets in a folder of any name, such as `node_modules` or `venv`. */
export const STATIC_EXCLUSIONS = [
  ...LEFTOVERS,
  ...words("/.cache /.next /.now /.venv /.yarn /.pnp* .vercelignore .nowignore"),
];

const BACKSLASH = "has a backslash in a path. Use / on every system";

// Each of these matches nothing, and so would publish the file that it was meant to hold back.
const SLIPS: [RegExp, string][] = [
  [/\\([\p{L}\p{N}._]|\*\*?(\.\w+)?$|$)/u, BACKSLASH],
  // Route folders: app\(admin), app\[id], app\@modal. Whoever escapes a bracket escapes its partner too.
  [/[\p{L}\p{N})\]]\\([-@+$]|[[(][^\\[(]*[\])])/u, BACKSLASH],
  [
    /(^!?|\/)\[{1,2}(\.{3})?[a-z]\w+\]{1,2}(\.\w+)?(\/|$)/i,
    "has a name in brackets, which stands for one of its letters. Write \\[name\\]",
  ],
  [/\s#/, "has a comment after a pattern. Put it on its own line, or write \\# for a # in a name"],
  [/^!?["'“‘].*["'”’]$/, "has quotes around a pattern. Leave them out"],
];

async function readPatterns(path: string): Promise<string[]> {
  const faults: LineFault[] = [];
  const patterns = splitLines(await readText(path, { maxBytes: 1024 * 1024 })).flatMap((text, index) => {
    const pattern = text.endsWith("\\ ") ? text.trimStart() : text.trim();
    if (pattern === "" || pattern.startsWith("#")) return [];
    const cause = SLIPS.find(([slip]) => slip.test(pattern))?.[1];
    if (cause) faults.push({ line: index + 1, cause });
    return [pattern.replace(/^(!?)\.\//, "$1").normalize()];
  });
  throwLineFaults(path, faults);
  return patterns;
}

/** Each takes a path below the folder that was read, with a `/` at the end of a folder's. */
export interface IgnoreRules {
  ignores(path: string): boolean;
  /** Whether a `!` line names this very file. A broad one, such as `!dist/**`, was not written with a key in mind. */
  asksFor(path: string): boolean;
}

// Case is ignored, as by Vercel's client.
const newRules = () => ignore({ ignorecase: true, allowRelativePaths: true });
const defaultRules = newRules().add(SOURCE_EXCLUSIONS);
export const isExcludedByDefault = (path: string) => defaultRules.ignores(path);

const bringsBackByName = (pattern: string) => pattern.startsWith("!") && !/(?<!\\)[*?[][^/]*$/.test(pattern);

/** The rules of a folder that holds `names`. The top folder's start with the default `exclusions`. */
export async function readIgnoreRules(
  folder: string,
  names: readonly string[],
  exclusions: readonly string[] | undefined,
  root: Root | undefined,
): Promise<IgnoreRules | undefined> {
  const file = [".vercelignore", ".nowignore"].find((name) => names.includes(name));
  if (!file && !exclusions) return undefined;
  const rules = newRules();
  if (exclusions) rules.add(exclusions);
  if (exclusions && names.includes("Cargo.toml")) rules.add("/target");
  const patterns = file ? await readPatterns(settingsFile(root, join(folder, file))) : [];
  rules.add(patterns);
  const broughtBack = patterns.filter(bringsBackByName);
  const named = newRules().add(broughtBack);
  // macOS may store an accent apart from its letter.
  return {
    ignores: (path) => rules.ignores(path.normalize()),
    asksFor: (path) => broughtBack.length > 0 && named.test(path.normalize()).unignored,
  };
}
