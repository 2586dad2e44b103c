import { existsSync, readFileSync } from "node:fs";
import { fencesIn } from "../docs/fences.js";
import { releases } from "./releases.ts";
import { UPGRADE_STEPS } from "./upgrade-steps.ts";

const isBefore = (version, other) => version.localeCompare(other, "en", { numeric: true }) < 0;

/** A page that a release left, with these steps taken. It is empty if the release had no such page. */
export function upgraded({ version, file }, name, steps = UPGRADE_STEPS) {
  if (!existsSync(file(name))) return "";
  return steps
    .filter(({ release }) => isBefore(version, release))
    .reduce((text, { from, to }) => text.replaceAll(from, to), readFileSync(file(name), "utf8"));
}

/** The releases' examples in these languages, after the upgrade steps. One that several releases share is given once. */
export function releasedExamples(...languages) {
  const all = releases
    .flatMap((release) => fencesIn(`${release.version}/examples.md`, upgraded(release, "examples.md")))
    .filter(({ language }) => languages.includes(language));
  return [...new Map(all.map((block) => [block.code, block])).values()];
}
