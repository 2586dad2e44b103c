import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { RepeatableOption } from "../../src/cli/support/repeats.ts";
import { runCommand, startFake } from "../support/command.ts";

/** Each flag that takes a value, with the words that lead to its command. */
const flagsOf = (command, path = []) => [
  ...command.options.filter((it) => it.required || it.optional).map((option) => ({ path, option })),
  ...command.commands.flatMap((it) => flagsOf(it, [...path, it.name()])),
];
const flags = flagsOf(await createProgram());
const isRepeatable = ({ option }) => option instanceof RepeatableOption;
const named = (flag) => [`${flag.path.join(" ")} ${flag.option.long}`, flag];

/** A value that the flag's own parser takes, so that only the repeat can be at fault. */
function valueFor({ argChoices, parseArg }) {
  function parses(value) {
    try {
      parseArg?.(value, undefined);
      return true;
    } catch {
      return false;
    }
  }
  return (argChoices ?? ["7", "30d", "preview", "2026-01-01", "https://example.com"]).find(parses);
}

test.for(flags.filter((it) => !isRepeatable(it)).map(named))("%s is refused twice", async ([, flag]) => {
  const { long } = flag.option;
  const value = valueFor(flag.option);
  const result = await runCommand([...flag.path, long, value, `${long}=${value}`, "--help"]);
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(`${long} is given twice`) });
});

test("a flag's help says that it can be repeated only if it can", () => {
  const saysSo = ({ option }) => /\brepeat/.test(option.description);
  expect(flags.filter(isRepeatable).length).toBeGreaterThan(0);
  expect(flags.filter((it) => saysSo(it) && !isRepeatable(it)).map((it) => named(it)[0])).toEqual([]);
});

test("prune with two projects sends nothing, and says so as JSON too", async () => {
  const { fake, env } = await startFake();
  const args = "prune --project shop --project admin --older-than 1d --yes --json".split(" ");
  const { code, stdout } = await runCommand(args, { env });
  expect([code, JSON.parse(stdout).error.code, fake.requests]).toEqual([2, "vercel_arguments_invalid", []]);
});

test.for(["--config a.json --no-config", "--no-config --config a.json"])(
  "deploy refuses %s",
  async (typed) => {
    const { code, stderr } = await runCommand(["deploy", ...typed.split(" "), "--help"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("--no-config")]);
  },
);

test("a switch may be given twice", async () => {
  expect((await runCommand(["catalog", "--json", "--json"])).code).toBe(0);
});
