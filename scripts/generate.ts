// npm run generate [-- --check]
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { generateOutputs } from "./generate/outputs.ts";
import { runScript } from "./run-script.ts";

const inRoot = (path: string) => new URL(`../${path}`, import.meta.url);

await runScript(async () => {
  const outputs = await generateOutputs();
  const stale = Object.entries(outputs).filter(
    ([path, text]) => !existsSync(inRoot(path)) || readFileSync(inRoot(path), "utf8") !== text,
  );
  for (const folder of ["generated", "docs/reference"]) {
    mkdirSync(inRoot(folder), { recursive: true });
    const strays = readdirSync(inRoot(folder)).filter((name) => !(`${folder}/${name}` in outputs));
    if (strays.length > 0)
      throw new Error(`Nothing generates these files in ${folder}/: ${strays.join(", ")}`);
  }
  if (process.argv.includes("--check") && stale.length > 0) {
    throw new Error(
      `Stale: ${stale.map(([path]) => path).join(", ")}. Run \`npm run generate\` and commit the result.`,
    );
  }
  for (const [path, text] of stale) writeFileSync(inRoot(path), text);
  console.log(
    stale.length > 0 ? `Wrote ${stale.map(([path]) => path).join(", ")}` : "Generated files are up to date.",
  );
});
