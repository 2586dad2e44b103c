import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md"));

export const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

// The generated reference shows declarations, which are no programs.
const pages = PAGES.filter((page) => !page.startsWith("docs/reference/"));

/** The fenced blocks in these languages, of every written page. `place` is `page:line` of the fence. */
export function codeBlocks(...languages) {
  return pages.flatMap((page) => {
    const text = textOf(page);
    return [...text.matchAll(/^( *)```(\w*).*\n([\s\S]*?)^\1```/gm)]
      .filter((match) => languages.includes(match[2]))
      .map((match) => {
        const line = text.slice(0, match.index).split("\n").length;
        return {
          page,
          line,
          language: match[2],
          place: `${page}:${line}`,
          code: match[3].replace(new RegExp(`^${match[1]}`, "gm"), ""),
        };
      });
  });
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
