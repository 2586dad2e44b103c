import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";

const CHROMIUM =
  process.env.TEST_CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

const MISSING = "The pages' browser tests need `chromium` on the PATH, or its location in TEST_CHROMIUM.";

let launched = null;
afterAll(async () => (await launched)?.close());

/** `open` gives a page that fails the test if it logs an error or asks for anything beyond loopback. */
export function browserTest(name, run) {
  async function open(options = {}) {
    launched ??= chromium.launch({
      executablePath: CHROMIUM,
      args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    const context = await (await launched).newContext(options);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    page.on(
      "request",
      (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return page;
  }
  test(name, { timeout: 180_000 }, ({ skip }) => {
    if (CHROMIUM) return run(open);
    if (process.env.CI) throw new Error(MISSING);
    console.warn(`Skipped. ${MISSING}`);
    skip(MISSING);
  });
}

export async function enter(page, link) {
  await page.goto(link.url);
  await page.getByRole("button", { name: "Sign in as" }).click();
  await page.getByRole("heading", { name: "Approvals" }).waitFor();
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Runs in the page. A word may break only if it is longer than a phone's line, and no name in a title may. */
function brokenWords() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement.closest("pre, textarea, .unseen")) continue;
    for (const { 0: word, index } of node.data.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()];
      const width = parts.reduce((sum, part) => sum + part.width, 0);
      const mustFit = width < 290 || (word.length < 26 && node.parentElement.closest("h1"));
      if (mustFit && parts.some(({ top }) => top > parts[0].top + 4)) broken.push(`broken: ${word}`);
    }
  }
  return broken;
}

/** With every part unfolded: axe finds nothing, no word is broken, nothing runs off the screen, and each form has its nonce. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await window.axe.run();
    const isTooWide = document.documentElement.scrollWidth > window.innerWidth;
    const unguarded = 'form[method=post]:not([action="/sign-out"], :has([name=once]))';
    return [
      ...[...document.querySelectorAll(unguarded)].map((form) => `may act twice: ${form.textContent}`),
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...(isTooWide ? ["too wide"] : []),
    ];
  });
  expect.soft([...faults, ...(await page.evaluate(brokenWords))], page.url()).toEqual([]);
}
