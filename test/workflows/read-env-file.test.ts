import { createHash } from "node:crypto";
import { join } from "node:path";
import { inspect } from "node:util";
import dotenv from "dotenv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readEnvFile } from "../../src/workflows/node/index.ts";
import { tempFolder } from "../support/command.ts";
import { failureOf } from "./set-up.ts";

const read = (content) => readEnvFile(join(tempFolder({ ".env": content }), ".env"));

const CLEAN = 'NAME=Zoë\nKEY="-----BEGIN-----\nab#c=\n\n-----END-----\n"\nPORT=3000\n';

test.for([
  ["clean", CLEAN],
  ["BOM", `\ufeff${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["no last line break", CLEAN.trimEnd()],
  ["export and spaces", CLEAN.replace(/^([A-Z]+)=/gm, "\t export $1 = ")],
  ["comments", `# it's a title\n\n${CLEAN.replace("3000", '3000 # the port\'s "default"')}  #OLD=1`],
  ["escaped line breaks", "NAME='Zoë'\nKEY=\"-----BEGIN-----\\nab#c=\\n\\n-----END-----\\n\"\nPORT=`3000`"],
])("%s gives the same variables", async ([, content]) => {
  expect(await read(content)).toEqual({
    NAME: "Zoë",
    KEY: "-----BEGIN-----\nab#c=\n\n-----END-----\n",
    PORT: "3000",
  });
});

test.for([
  ["A=", ""],
  ["A= # nothing yet", ""],
  ['A=""', ""],
  ['A="a#b"#note', "a#b"],
  ["A=1 #note", "1"],
  ["A=it's", "it's"],
  ["A=YQ==", "YQ=="],
  ['A=" a "', " a "],
  ['A={"a":"b"}', '{"a":"b"}'],
  ['A="{"a":"b"}"', '{"a":"b"}'],
  ['A="{"a":"b"}" # note', '{"a":"b"}'],
  ['A="{\\n  "a": "b"\\n}"', '{\n  "a": "b"\n}'],
  ['A=\'{"a":"b\\nc"}\'', '{"a":"b\\nc"}'],
  ["A='C:\\new\\'", "C:\\new\\"],
  ["A='pa$$word$1'", "pa$$word$1"],
  ["A='$B'", "$B"],
])("%s is %j", async ([line, value]) => {
  expect(await read(`${line}\nB='b'`)).toEqual({ A: value, B: "b" });
});

test("keys that objects have already are kept", async () => {
  expect(Object.keys(await read("__proto__=1\nconstructor=2\nexport=3"))).toEqual([
    "__proto__",
    "constructor",
    "export",
  ]);
});

test.for([
  ["hush", "no assignment"],
  ["A: hush", "no assignment"],
  ["set A=hush", "no assignment"],
  ["CLÉ=hush", "no assignment"],
  ["=hush", "no assignment"],
  ["FIRST=hush", "same key as line 1"],
  ["A=hush#1", "cut at a #"],
  ["A=#hush", "cut at a #"],
  ["A = #hush", "cut at a #"],
  ['A="hush', "never closed"],
  ['A="hush\nB="b"', "not closed"],
  ['A="hush\nB="#b"', "not closed"],
  ['A="hush" more', "after its closing quote"],
  ['A="hush";', "after its closing quote"],
  ['A="hush" B="b"', "after its closing quote"],
  ['A="{"hush":"#fff"}"', "after its closing quote"],
  ['A="Revert "hush" #12"', "after its closing quote"],
  ['A="{"hush":" #1"}"', "after its closing quote"],
  ['A="{"key":"hush\\nhush"}"', "JSON"],
  ['A="[\\n  {"key": "hush\\r"}\\n]"', "JSON"],
  ["A=hush\u2028B=b", "line separator"],
  ["A=“hush”", "curly quotes"],
  ['A="{\\"hush\\":1}"', "backslash before a quote"],
  ['A="C:\\hush\\new"', "line break"],
  ["A=hush$FIRST", "--expand"],
  [`A="\${FIRST}/hush"`, "--expand"],
])("%j is refused: %s", async ([line, cause]) => {
  const error = await failureOf(read(`FIRST=1\r\n\r\n${line}\r\n`));
  expect(error.code).toBe("vercel_arguments_invalid");
  expect(error.message).toMatch(new RegExp(`\\.env, line 3, .*${cause}`));
  expect(inspect(error)).not.toContain("hush");
});

test("faults are told together, with lines counted past a long value", async () => {
  const error = await failureOf(read(`A="1\n2"\n${"oops\n".repeat(12)}`));
  expect(error.issues.map(({ path }) => Number(path.split(":").at(-1)))).toEqual([
    3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
  ]);
  expect(error.message).toContain("And 2 more.");
});

test("one line that it accepts means what it means to dotenv", async () => {
  const value = fc.string({ unit: fc.constantFrom(..."ab \"'`#\\n="), maxLength: 8 });
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(value, async (text) => {
      const variables = await read(`A=${text}`).catch(() => undefined);
      if (!variables) return;
      accepted++;
      expect(variables).toEqual(dotenv.parse(`A=${text}`));
    }),
    { numRuns: 400 },
  );
  expect(accepted).toBeGreaterThan(100);
});

const base64Of = (length) =>
  createHash("shake256", { outputLength: length }).update(`${length}`).digest("base64");

test.for([64, 76])("base64 that is broken at %i characters is refused by line alone", async (width) => {
  for (let length = (width / 4) * 3 + 1; length <= (width / 2) * 3; length++) {
    const [head, tail] = [base64Of(length).slice(0, width), base64Of(length).slice(width)];
    const error = await failureOf(read(`KEY=${head}\r\n${tail}\r\nPORT=1\r\n`));
    expect(error.issues.map(({ path }) => path.split(":").at(-1))).toEqual(["2"]);
    expect(error.issues[0].message).toMatch(/^(is no assignment|looks like the rest of a base64 value)/);
    expect(inspect(error)).not.toContain(tail);
  }
});

test.for([
  "KEY=\nc2VjcmV0c2VjcmV0c2VjcmV0MQ==",
  "KEY=base64:c2VjcmV0c2Vj\n  cmV0c2U= # note",
  "KEY=c2VjcmV0c2\nVjcmV0c2U=",
  `KEY=${base64Of(48)}\nQUI=`,
])("%j ends in the rest of a value", async (content) => {
  await expect(read(content)).rejects.toThrow("line 2, looks like the rest of a base64 value");
});

test.for(["SENTRY_DSN=", "DEBUG=", "API_KEY=", "apiKey=", "NEXT_PUBLIC_S3_BUCKET_NAME=", 'KEY=""'])(
  "the blank %s may follow a base64 value",
  async (line) => {
    expect(Object.values(await read(`A=${base64Of(48)}\n${line}`))).toEqual([base64Of(48), ""]);
  },
);
