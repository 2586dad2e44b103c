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

/** The docs' recipe for this package, with edits that must each apply. */
function variant(name, ...edits) {
  const recipe = recipes.find(({ code }) => code.includes(`from "${name}"`));
  const code = edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The recipe for ${name} has no ${from}`);
    return text.replaceAll(from, to);
  }, recipe.code);
  return { ...recipe, code };
}

const withModel = (provider, model) => variant("ai", ["openai", provider], ["gpt-5", model]);
const swapped = [
  ["Anthropic", withModel("anthropic", "claude-sonnet-4-5")],
  ["Gemini", withModel("google", "gemini-2.5-pro")],
];
const defaultErrors = variant("@openai/agents", [", errorFunction: (_context, error) => String(error)", ""]);

const { compile, run } = useProject(
  [...recipes, ...released, ...swapped.map(([, recipe]) => recipe), defaultErrors],
  "test/frameworks",
);

/** Runs a recipe, which must change one setting and no other, and tell the model of the deployment that may exist. */
async function runSafely(recipe) {
  expect(compile(recipe)).toEqual([]);
  const { ok, output } = await run(recipe, new URL("scripted-models.js", import.meta.url));
  expect(ok, output).toBe(true);
  expect(output).toContain("Done.");
  const report = JSON.parse(/^REPORT (.*)$/m.exec(output)[1]);
  expect(report.project).toMatchObject({
    buildCommand: "make",
    framework: "nextjs",
    rootDirectory: "apps/web",
  });
  expect(report.previews).toBe(1);
  const lost = JSON.stringify(report.given[4].at(-1)).replaceAll("\\", "");
  expect(lost).toContain('"outcome":"unknown"');
  expect(lost).not.toMatch(/try again/i);
  return report;
}

test("the docs have a recipe for each of the four frameworks", () => expect(recipes).toHaveLength(4));

test.for(recipes.map((recipe) => [recipe.place, recipe]))(
  "%s changes one setting, and no other",
  async ([, recipe]) => {
    const { given } = await runSafely(recipe);
    // The model was given the list, and the reason for the failure.
    const { message } = await setUp()
      .getProject({ projectId: "missing" })
      .catch((error) => error);
    expect(JSON.stringify(given[1])).toContain("nextCursor");
    expect(JSON.stringify(given[2])).toContain(message);
  },
);

test("the OpenAI Agents recipe is safe without its errorFunction", async () => {
  const { given } = await runSafely(defaultErrors);
  // This is how the SDK tells of a throw, which here changed nothing.
  expect(JSON.stringify(given[2].at(-1))).toMatch(/try again/i);
});

test.for(swapped)("the AI SDK recipe sends %s nothing that it is reported to refuse", async ([, recipe]) => {
  const { offered } = await runSafely(recipe);
  const text = JSON.stringify(offered);
  expect(text).toContain('"reset"');
  expect(text).not.toMatch(/"const":|"null"|"nullable"|"strict":true/);
  expect(text.match(/"anyOf"/g).length).toBeLessThanOrEqual(16);
});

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
  return createClient({
    token: fake.token,
    teamId: fake.teamId,
    fetch: fake.fetch,
    allow: { maxRisk: "destructive" },
  });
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
