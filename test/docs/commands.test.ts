import { expect, test } from "vitest";
import { runCommand } from "../support/command.ts";
import { codeBlocks } from "./blocks.ts";

const blocks = codeBlocks("sh", "bash", "shell", "console");

// Some shell examples install packages or start servers, and cannot be run. This checks their words at least.
test("every command and option in a shell example is in the command's help", async () => {
  const helps = new Map();
  async function helpOf(words) {
    const key = words.join(" ");
    if (!helps.has(key)) helps.set(key, (await runCommand([...words, "--help"])).stdout);
    return helps.get(key);
  }
  const faults = [];
  for (const { place, code } of blocks) {
    const lines = code.replaceAll("\\\n", " ").replace(/(^|\s)#.*/g, "");
    for (const [, first, second, rest] of lines.matchAll(
      /(?:^|[|($]|npx(?: -y)?|=\S+) *vercel-guard ([a-z]+)(?: ([a-z]+)\b)?([^|\n]*)/gm,
    )) {
      const hasSubcommands = (await helpOf([first])).includes("\nCommands:");
      const words = hasSubcommands && second ? [first, second] : [first];
      const help = await helpOf(words);
      if (!help.startsWith(`Usage: vercel-guard ${words.join(" ")}`))
        faults.push(`${place}: ${words.join(" ")}`);
      for (const [option] of rest.matchAll(/(?<= )--[a-z-]+/g)) {
        if (!new RegExp(`${option}\\s`).test(help)) faults.push(`${place}: ${option}`);
      }
    }
  }
  expect(helps.size).toBeGreaterThan(2);
  expect(faults).toEqual([]);
});
