import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PAGES, ROOT, textOf } from "./blocks.ts";

const withoutCodeBlocks = (page) => textOf(page).replace(/^( *)```[\s\S]*?^\1```/gm, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...withoutCodeBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = PAGES.flatMap((page) =>
  [...withoutCodeBlocks(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, path, anchor]) => ({
      page,
      target: path ? posix.join(posix.dirname(page), path) : page,
      anchor,
    }),
  ),
);

test("each link leads to a file and a heading that exist", () => {
  const broken = links.filter(
    ({ target, anchor }) =>
      !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});

test("each page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const from of reached) for (const { page, target } of links) if (page === from) reached.add(target);
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});
