import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fencesIn } from "./fences.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md"));

export const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

// The generated reference shows declarations, which are no programs.
const pages = PAGES.filter((page) => !page.startsWith("docs/reference/"));

/** The fenced blocks in these languages, of every written page. */
export function codeBlocks(...languages) {
  return pages
    .flatMap((page) => fencesIn(page, textOf(page)))
    .filter(({ language }) => languages.includes(language));
}

/** The code of one page's blocks in one language. */
export const codeOf = (page, language) =>
  codeBlocks(language)
    .filter((block) => block.page === page)
    .map(({ code }) => code);

/** What every example finds in its folder. */
export const EXAMPLE_FILES = {
  "dist/index.html": "<h1>Hello</h1>\n",
  ".env": "API_URL=https://api.example.com\nAPI_KEY=example-key\n",
};
