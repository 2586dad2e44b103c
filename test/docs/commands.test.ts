import { expect, test } from "vitest";
import { codeBlocks } from "./blocks.ts";
import { wordsNotInHelp } from "./command-words.ts";

const blocks = codeBlocks("sh", "bash", "shell", "console");

// Some shell examples install packages or start servers, and cannot be run. This checks their words at least.
test("every command and option in a shell example is in the command's help", async () => {
  expect(await wordsNotInHelp(blocks)).toEqual([]);
});
