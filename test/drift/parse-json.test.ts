import fc from "fast-check";
import { expect, it } from "vitest";
import { parseJson } from "../../src/core/parse-json.ts";
import { runCommand, tempFolder } from "../support/command.ts";

const COMMENT = "JSON allows no comment.";
const UNQUOTED = "A name or a value is expected there, with any text in double quotes.";
const COMMA = "JSON allows no comma after the last item.";

it.each([
  ['{\n  // hush\n  "a": 1\n}', `(line 2, column 3). ${COMMENT}`],
  ['{\r\n  "a": /* hush */ 1\r\n}', `(line 2, column 8). ${COMMENT}`],
  ['{"a": 1}\n# hush', `(line 2, column 1). ${COMMENT}`],
  ['{\n  "a": "hush",\n}', `(line 2, column 14). ${COMMA}`],
  ['[\n  ",\\n]",\n  "hush",\n]', `(line 3, column 9). ${COMMA}`],
  ['{"a": "hush" "b": 1}', "(line 1, column 14). A comma is expected there."],
  ["{'a': 'hush'}", `(line 1, column 2). ${UNQUOTED}`],
  ['["a", hush]', `(line 1, column 7). ${UNQUOTED}`],
  ["hush at position 3", `(line 1, column 1). ${UNQUOTED}`],
  ['{"hush": }', "(line 1, column 10). A value is expected there."],
  ['{"a": "C:\\hush"}', "(line 1, column 7). That text has a backslash that must be doubled."],
  ['{"a": "hush\n}', "(line 1, column 7). That text has no closing quote on its line."],
  ['{"a": 1}\r{"hush": 2}', "(line 2, column 1). Nothing may follow the first value."],
  ['{"hush":\n', "(line 2, column 1). It ends too early."],
])("gives the position and the cause of the fault in %j, and quotes nothing", (text, fault) => {
  expect(() => parseJson(text, "a.json")).toThrow(
    expect.objectContaining({ message: `a.json is not valid JSON ${fault}` }),
  );
});

it("finds a position in whatever JSON.parse refuses", () => {
  const stray = fc.constantFrom(..."{}[],:\"'\\/#-+.e0u \t\n\f\0\u00a0\u2028\ufeff");
  const damaged = fc
    .tuple(fc.json({ maxDepth: 2 }), fc.nat(30), fc.nat(2), stray)
    .map(([text, at, cut, character]) => text.slice(0, at) + character + text.slice(at + cut));
  fc.assert(
    fc.property(damaged, (text) => {
      try {
        JSON.parse(text);
      } catch {
        expect(() => parseJson(text, "a.json")).toThrow(/\(line \d+, column \d+\)/);
      }
    }),
    { numRuns: 500 },
  );
});

it("refuses a fault that is nested too deeply to be found", () => {
  expect(() => parseJson("[".repeat(100_000), "a.json")).toThrow(
    expect.objectContaining({ code: "vercel_arguments_invalid" }),
  );
});

it.each([
  [["drift", "--contract", "a.json"]],
  [["drift", "--catalog", "a.json"]],
  [["call", "get_project", "-"]],
])("%j says so", async (args) => {
  const text = '// Mine\n{"projectId": "web"}';
  const env = { VERCEL_TOKEN: "a".repeat(24), VERCEL_TEAM_ID: "team_a" };
  const options = { cwd: tempFolder({ "a.json": text }), stdin: text, env };
  expect(await runCommand(args, options)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`(line 1, column 1). ${COMMENT}`),
  });
});
