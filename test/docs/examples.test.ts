import { expect, test } from "vitest";
import { codeBlocks } from "./blocks.ts";
import { useProject, usesFramework } from "./project.ts";

// The tutorial's programs depend on the steps before them, so they have a test of their own.
const examples = codeBlocks("ts", "typescript", "js", "javascript").filter(
  (block) => block.page !== "docs/tutorial.md" && !usesFramework(block),
);
const broken = {
  page: "broken",
  line: 0,
  code: `import { createClient } from "vercel-guard";
      await createClient({ token: process.env.VERCEL_TOKEN!, teamId: process.env.VERCEL_TEAM_ID! }).getProject({ id: "web" });`,
};
const { compile, run } = useProject([...examples, broken]);

test("a wrong example fails to compile and to run", async () => {
  expect(examples.length).toBeGreaterThan(5);
  expect(compile(broken)).toEqual([expect.stringMatching(/^broken:2: .*'id' does not exist/)]);
  expect(await run(broken)).toEqual({
    ok: false,
    output: expect.stringContaining("vercel_arguments_invalid"),
  });
});

test.for(examples.map((example) => [example.place, example]))("%s compiles and runs", async ([, example]) => {
  expect(compile(example)).toEqual([]);
  const { ok, output } = await run(example);
  expect(ok, output).toBe(true);
});
