// npm run bench [-- <part>...]
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, type } from "node:os";
import { join } from "node:path";
import { cold } from "./bench/cold.ts";
import { cpu } from "./bench/cpu.ts";
import { size } from "./bench/size.ts";
import { MEASURE_COLUMNS, markdownTable, type Part, type Row } from "./bench/table.ts";
import { Workspace } from "./bench/workspace.ts";
import { runScript } from "./run-script.ts";

const PARTS: Record<string, Part> = { cold, cpu, size };

function chosenParts(given: string[]): string[] {
  const known = Object.keys(PARTS);
  const unknown = given.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`There is no part "${unknown}". Choose from: ${known.join(", ")}.`);
  return given.length > 0 ? given : known;
}

/** Markdown goes to stdout and progress to stderr. A missed target gives exit code 1. */
async function report(workspace: Workspace, chosen: string[]): Promise<void> {
  console.error("Packing and installing…");
  await workspace.install();
  console.log(
    `Node ${process.versions.node} on ${type()}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
  );
  const rows: Row[] = [];
  for (const [name, part] of Object.entries(PARTS).filter(([name]) => chosen.includes(name))) {
    console.error(`Running ${name}…`);
    rows.push(...(await part(workspace)));
  }
  console.log(`\n${markdownTable(MEASURE_COLUMNS, rows)}`);
  if (rows.some(({ met }) => met === false)) process.exitCode = 1;
}

await runScript(async () => {
  const chosen = chosenParts(process.argv.slice(2));
  const folder = mkdtempSync(join(tmpdir(), "vercel-guard-bench-"));
  try {
    await report(new Workspace(folder), chosen);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
