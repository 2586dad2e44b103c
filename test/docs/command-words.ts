import { expect } from "vitest";
import { runCommand } from "../support/command.ts";

/** The commands and options in these shell examples that the help lacks. */
export async function wordsNotInHelp(blocks) {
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
  return faults;
}
