// npm run release-catalog
import { existsSync, writeFileSync } from "node:fs";
import manifest from "../package.json" with { type: "json" };
import { operations } from "../src/operations/index.ts";
import { readPinnedContract } from "./contract/document.ts";
import { RELEASES, releasedTool } from "./generate/revisions.ts";
import { runScript } from "./run-script.ts";

await runScript(async () => {
  const file = new URL(`${manifest.version}.json`, RELEASES);
  if (existsSync(file))
    throw new Error(
      `The catalog of ${manifest.version} is recorded, and never changes. Raise the version first.`,
    );
  const contract = readPinnedContract();
  const tools = operations.map((operation) => releasedTool(operation, contract));
  writeFileSync(file, `${JSON.stringify(tools, null, 1)}\n`);
  console.log(`Recorded. Commit openapi/releases/${manifest.version}.json.`);
});
