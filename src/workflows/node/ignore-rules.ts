import { join } from "node:path";
import ignore from "ignore";
import { originalNames } from "./credential-files.ts";
import { type LineFault, readText, splitLines, throwLineFaults } from "./read-text.ts";

/** What Vercel's own client leaves out. An ignore file can bring these back with `!`. */
const DEFAULT_EXCLUSIONS = `.hg .svn CVS .gitmodules .gitignore .npmignore .dockerignore
  .cache .next .now .DS_Store .*.swp .wafpicke-* .lock-wscript
  node_modules .yarn/cache .pnp* npm-debug.log config.gypi .venv venv __pycache__`.split(/\s+/);

// Only these endings, since `app.env.ts` is code.
const ENV_ENDING =
  /\.env(\.(local|dev(elopment)?|prod(uction)?|preview|staging|test|bak|backup|old|orig|save|swp|txt))*$/;

/** `.env`, `.env.local`, `.env-old`, `.envrc`, `production.env`, and their copies. No ignore file brings these back. */
export const isEnvName = (name: string) =>
  /\.env/i.test(name) &&
  originalNames(name).some((it) => /^\.env(rc)?($|[^a-z])/.test(it) || ENV_ENDING.test(it));
export const isPrivateName = (name: string) => /^\.(git|vercel)$/i.test(name);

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
const defaultRules = newRules().add(DEFAULT_EXCLUSIONS);
export const isExcludedByDefault = (path: string) => defaultRules.ignores(path);

const bringsBackByName = (pattern: string) => pattern.startsWith("!") && !/(?<!\\)[*?[][^/]*$/.test(pattern);

/** The rules of a folder that holds `names`. The top folder's start with the default exclusions. */
export async function readIgnoreRules(
  folder: string,
  names: readonly string[],
  isTop: boolean,
): Promise<IgnoreRules | undefined> {
  const file = [".vercelignore", ".nowignore"].find((name) => names.includes(name));
  if (!file && !isTop) return undefined;
  const rules = newRules();
  if (isTop) rules.add(DEFAULT_EXCLUSIONS);
  if (isTop && names.includes("Cargo.toml")) rules.add("/target");
  const patterns = file ? await readPatterns(join(folder, file)) : [];
  rules.add(patterns);
  const named = newRules().add(patterns.filter(bringsBackByName));
  // macOS may store an accent apart from its letter.
  return {
    ignores: (path) => rules.ignores(path.normalize()),
    asksFor: (path) => named.test(path.normalize()).unignored,
  };
}
