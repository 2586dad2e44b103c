import { expect, it } from "vitest";
import { parseJson } from "../../src/core/parse-json.ts";
import { runCommand, tempFolder } from "../support/command.ts";

const COMMENT = "JSON allows no comment.";
const COMMA = "JSON allows no comma after the last item.";

it.each([
  ['{\n  // hush\n  "a": 1\n}', `(line 2, column 3). ${COMMENT}`],
  ['{\r\n  "a": /* hush */ 1\r\n}', `(line 2, column 8). ${COMMENT}`],
  ['{"a": 1}\n# hush', `(line 2, column 1). ${COMMENT}`],
  ['{\n  "a": "hush",\n}', `(line 2, column 14). ${COMMA}`],
  ['[\n  ",\\n]",\n  "hush",\n]', `(line 3, column 9). ${COMMA}`],
  ['{"a": "hush" "b": 1}', "(line 1, column 14). Expected ',' or '}' after property value."],
  ["{'a': 'hush'}", "(line 1, column 2). Expected property name or '}'."],
  ['["a", hush]', "(line 1, column 7). A value is expected there, with any text in double quotes."],
  ["hush at position 3", "(line 1, column 1). A value is expected there, with any text in double quotes."],
  ['{"hush":\n', "(line 2, column 1). It ends too early."],
])("gives the position and the cause of the fault in %j, and quotes nothing", (text, fault) => {
  expect(() => parseJson(text, "a.json")).toThrow(
    expect.objectContaining({ message: `a.json is not valid JSON ${fault}` }),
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
