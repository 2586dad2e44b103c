import { expect, test } from "vitest";
import { textOf } from "./blocks.ts";
import { followTutorial } from "./tutorial.ts";

const PAGE = "docs/tutorial.md";

/** In the output that the page shows, a line of … stands for any lines, and … in a line for any text. */
function patternOf(shown) {
  const literal = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const lines = shown.trimEnd().split("\n");
  const patternOfLine = (line) =>
    line === "…" ? "(?:.*\\n)*" : `${line.split("…").map(literal).join(".*")} *\\n`;
  return new RegExp(`^${lines.map(patternOfLine).join("")}`, "m");
}

test("the tutorial's steps, run in order in one shell, print what the page shows", async () => {
  const { steps, outputs } = await followTutorial(PAGE, textOf(PAGE));
  const shown = [...steps.entries()].filter(([, { language }]) => language === "text");
  expect(shown).toHaveLength(5);
  for (const [at, { code, place }] of shown) expect(outputs[at - 1], place).toMatch(patternOf(code));
}, 120_000);
