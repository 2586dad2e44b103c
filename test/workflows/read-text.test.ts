import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { readJson, readText } from "../../src/workflows/node/read-text.ts";
import { tempFolder } from "../support/command.ts";
import { failureOf } from "./set-up.ts";

const saved = (content) => join(tempFolder({ file: content }), "file");

test.for([
  ["Latin-1", Buffer.from("a\r\nhush é", "latin1"), "is not UTF-8 text (line 2)"],
  ["UTF-16", Buffer.from("\ufeffhush", "utf16le"), "is not UTF-8 text (line 1)"],
  ["UTF-16 without a BOM", Buffer.from("hush", "utf16le"), "is not UTF-8 text (line 1)"],
  ["a stray comma", '{\n"a": "hush",\n}', "is not valid JSON (line 2, column 12)"],
  ["no JSON", "hush", "is not valid JSON"],
  ["nothing", "\n", "is empty"],
  ["too much", "hush".repeat(300), "is over 1 KiB"],
])("%s is named, and not quoted", async ([, content, cause]) => {
  const path = saved(content);
  const error = await failureOf(readJson(path, { maxBytes: 1024 }));
  expect(error.message).toContain(`${path} ${cause}`);
  expect(inspect(error)).not.toContain("hush");
});

test("a BOM is dropped", async () => {
  expect(await readJson(saved('\ufeff{"é":1}\r\n'))).toEqual({ é: 1 });
});

test("what is no file says what it is", async () => {
  const folder = tempFolder();
  await expect(readText(folder)).rejects.toThrow("is a folder");
  await expect(readText(join(folder, "none"))).rejects.toThrow("none does not exist");
  await expect(readText(undefined)).rejects.toThrow("must be a string");
});

test.skipIf(process.platform === "win32")("a pipe is read, and an endless one refused", async () => {
  const pipe = join(tempFolder(), "pipe");
  execFileSync("mkfifo", [pipe]);
  expect((await Promise.all([readText(pipe), writeFile(pipe, "é")]))[0]).toBe("é");
  await expect(readText("/dev/zero")).rejects.toMatchObject({ code: "vercel_input_limit" });
});
