// What a release's docs showed still works, changed only by the changelog's upgrade steps.
import { expect, test } from "vitest";
import { textOf } from "../docs/blocks.ts";
import { wordsNotInHelp } from "../docs/command-words.ts";
import { useProject, usesFramework } from "../docs/project.ts";
import { followTutorial } from "../docs/tutorial.ts";
import { releasedExamples, upgraded } from "./examples.ts";
import { releases } from "./releases.ts";
import { UPGRADE_STEPS } from "./upgrade-steps.ts";

const programs = releasedExamples("ts", "js").filter((block) => !usesFramework(block));
const { compile, run } = useProject(programs);

test("every release left programs and commands", () => {
  for (const examples of [programs, releasedExamples("sh")])
    for (const { version } of releases)
      expect(examples.map(({ page }) => page)).toContain(`${version}/examples.md`);
});

test.for(programs.map((program) => [program.place, program]))("%s compiles and runs", async ([, program]) => {
  expect(compile(program)).toEqual([]);
  const { ok, output } = await run(program);
  expect(ok, output).toBe(true);
});

test("every command and option that a release showed is still in the help", async () => {
  expect(await wordsNotInHelp(releasedExamples("sh"))).toEqual([]);
});

const withTutorial = releases.filter((release) => upgraded(release, "tutorial.md"));

// The wording of the output may change, so only success counts: the shell stops at a step that fails.
test.for(withTutorial)(
  "each step of the tutorial of $version succeeds",
  { timeout: 120_000 },
  async (release) => {
    const { steps, outputs } = await followTutorial("tutorial.md", upgraded(release, "tutorial.md"));
    expect(outputs).toHaveLength(steps.length);
  },
);

test("a step changes the examples of earlier releases alone", () => {
  const steps = [{ release: "0.2.0", from: "createClient", to: "renamed" }];
  const changed = releases.filter((release) => upgraded(release, "examples.md", steps).includes("renamed("));
  expect(changed.map(({ version }) => version)).toEqual(["0.1.0"]);
});

test("each edit is an upgrade step of the changelog, and changes an example", () => {
  const sections = textOf("CHANGELOG.md").split(/^## /m);
  for (const step of UPGRADE_STEPS) {
    const section = sections.find((text) => text.startsWith(`${step.release}\n`));
    const upgradeSteps = section.split(/^### /m).find((text) => text.startsWith("Upgrade steps"));
    expect(upgradeSteps.replace(/\s+/g, " ")).toContain(step.says);
    const changes = (release, name) => upgraded(release, name, [step]) !== upgraded(release, name, []);
    expect(
      releases.some((it) => changes(it, "examples.md") || changes(it, "tutorial.md")),
      step.says,
    ).toBe(true);
  }
});
