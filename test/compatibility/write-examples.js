import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fencesIn } from "../docs/fences.js";

const FENCE = "```";

/** Saves the programs and commands of a release's written pages. The tutorial is one story, so it is saved whole. */
export function writeExamples(checkout, folder) {
  const written = readdirSync(join(checkout, "docs")).filter(
    (name) => name.endsWith(".md") && name !== "tutorial.md",
  );
  const examples = ["README.md", ...written.map((name) => `docs/${name}`)]
    .flatMap((page) => fencesIn(page, readFileSync(join(checkout, page), "utf8")))
    .filter(({ language }) => ["ts", "js", "sh"].includes(language))
    .map(({ place, language, code }) => `## ${place}\n\n${FENCE}${language}\n${code}${FENCE}\n`);
  writeFileSync(join(folder, "examples.md"), examples.join("\n"), { flag: "wx" });
  const tutorial = join(checkout, "docs/tutorial.md");
  if (existsSync(tutorial)) copyFileSync(tutorial, join(folder, "tutorial.md"));
}
