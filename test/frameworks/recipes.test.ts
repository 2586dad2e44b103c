import { tool } from "@langchain/core/tools";
import { toStrictJsonSchema } from "openai/lib/transform";
import { expect, test } from "vitest";
import { catalog, createClient, modelTools } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { releasedExamples } from "../compatibility/examples.ts";
import { codeBlocks } from "../docs/blocks.ts";
import { useProject, usesFramework } from "../docs/project.ts";

const recipes = codeBlocks("ts").filter(usesFramework);
const released = releasedExamples("ts")
  .filter(usesFramework)
  .filter(({ code }) => !recipes.some((it) => it.code === code));
const { compile, run } = useProject([...recipes, ...released], "test/frameworks");

test("the docs have a recipe for each of the four frameworks", () => expect(recipes).toHaveLength(4));

test.for(recipes.map((recipe) => [recipe.place, recipe]))(
  "%s changes one setting, and no other",
  async ([, recipe]) => {
    expect(compile(recipe)).toEqual([]);
    const { ok, output } = await run(recipe, new URL("scripted-models.js", import.meta.url));
    expect(ok, output).toBe(true);
    const { project, given } = JSON.parse(/^REPORT (.*)$/m.exec(output)[1]);
    expect(project).toMatchObject({ buildCommand: "make", framework: "nextjs", rootDirectory: "apps/web" });
    // The model was given the list, and the reason for the failure.
    const { message } = await setUp()
      .getProject({ projectId: "missing" })
      .catch((error) => error);
    expect(JSON.stringify(given[1])).toContain("nextCursor");
    expect(JSON.stringify(given[2])).toContain(message);
    expect(output).toContain("Done.");
  },
);

test.for(released.map((recipe) => [recipe.place, recipe]))(
  "%s still compiles and runs",
  async ([, recipe]) => {
    expect(compile(recipe)).toEqual([]);
    const { ok, output } = await run(recipe, new URL("scripted-models.js", import.meta.url));
    expect(ok, output).toBe(true);
  },
);

function setUp() {
  const fake = createFakeVercel();
  fake.addProject({ name: "web" });
  return createClient({ token: fake.token, teamId: fake.teamId, fetch: fake.fetch });
}

test("with strict, all 17 pass OpenAI's own converter unchanged, and without it they do not", () => {
  const strict = modelTools(setUp(), { strict: true });
  expect(strict).toHaveLength(17);
  for (const { parameters } of strict)
    expect(toStrictJsonSchema(structuredClone(parameters))).toEqual(parameters);
  expect(() => modelTools(setUp()).map(({ parameters }) => toStrictJsonSchema(parameters))).toThrow();
});

test("LangChain can call each tool, since it may write into the schemas", async () => {
  const made = modelTools(setUp()).map(({ name, description, parameters }) =>
    tool(() => "ran", { name, description, schema: parameters }),
  );
  const outcomes = await Promise.all(made.map((it) => it.invoke({}).catch(({ message }) => message)));
  const expected = catalog.map(({ inputSchema }) =>
    inputSchema.required?.length ? expect.stringContaining("did not match") : "ran",
  );
  expect(outcomes).toEqual(expected);
});
