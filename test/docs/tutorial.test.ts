import { expect, test } from "vitest";
import { startCommand } from "../support/command.ts";
import { codeBlocks, textOf } from "./blocks.ts";
import { userShell } from "./shell.ts";

const PAGE = "docs/tutorial.md";
const NEXT_STEP = "=== next step ===";

/** In the output that the page shows, a line of … stands for any lines, and … in a line for any text. */
function patternOf(shown) {
  const literal = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const lines = shown.trimEnd().split("\n");
  const patternOfLine = (line) =>
    line === "…" ? "(?:.*\\n)*" : `${line.split("…").map(literal).join(".*")} *\\n`;
  return new RegExp(`^${lines.map(patternOfLine).join("")}`, "m");
}

test("the tutorial's steps, run in order in one shell, print what the page shows", async () => {
  const [install, start, ...steps] = codeBlocks("sh", "js", "text").filter(({ page }) => page === PAGE);
  expect(install.code).toContain("npm install");
  const fake = startCommand([...start.code.trim().split(" ").slice(2), "--port", "0"]);
  await expect.poll(() => fake.output.stdout.match(/^export .*\n/gm), { timeout: 30_000 }).toHaveLength(3);

  const names = [...textOf(PAGE).matchAll(/Save \w+ as `(.+?)`/g)].map(([, name]) => name);
  const programs = steps.filter(({ language }) => language === "js").map(({ code }, at) => [names[at], code]);
  const { run } = userShell({}, Object.fromEntries(programs));
  const script = steps
    .map(({ language, code }) => (language === "sh" ? code : ""))
    .join(`echo ${NEXT_STEP}\n`);
  const outputs = (await run(`${fake.output.stdout}${script}`)).split(`${NEXT_STEP}\n`);

  const shown = [...steps.entries()].filter(([, { language }]) => language === "text");
  expect(shown).toHaveLength(5);
  for (const [at, { code, place }] of shown) expect(outputs[at - 1], place).toMatch(patternOf(code));
}, 120_000);
