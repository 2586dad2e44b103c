import { expect } from "vitest";
import { startCommand } from "../support/command.ts";
import { fencesIn } from "./fences.js";
import { userShell } from "./shell.ts";

const NEXT_STEP = "=== next step ===";

/** Runs a tutorial's steps in order in one shell, and gives what each printed. It throws at a step that fails. */
export async function followTutorial(page, text) {
  const [install, start, ...steps] = fencesIn(page, text).filter(({ language }) =>
    ["sh", "js", "text"].includes(language),
  );
  expect(install.code).toContain("npm install");
  const fake = startCommand([...start.code.trim().split(" ").slice(2), "--port", "0"]);
  await expect.poll(() => fake.output.stdout.match(/^export .*\n/gm), { timeout: 30_000 }).toHaveLength(3);

  const names = [...text.matchAll(/Save \w+ as `(.+?)`/g)].map(([, name]) => name);
  const programs = steps.filter(({ language }) => language === "js").map(({ code }, at) => [names[at], code]);
  const { run } = userShell({}, Object.fromEntries(programs));
  const script = steps
    .map(({ language, code }) => (language === "sh" ? code : ""))
    .join(`echo ${NEXT_STEP}\n`);
  const outputs = (await run(`${fake.output.stdout}${script}`)).split(`${NEXT_STEP}\n`);

  return { steps, outputs };
}
