// npm run review [-- --yes]
import { parseArgs } from "node:util";
import { canAsk, confirm } from "../src/cli/support/terminal.ts";
import { operations } from "../src/operations/index.ts";
import { readPinnedContract } from "./contract/document.ts";
import { describeChanges } from "./review/changes.ts";
import { currentReviews, mutatingReads, readLock, writeLock } from "./review/lock.ts";
import { runScript } from "./run-script.ts";

await runScript(async () => {
  const { yes } = parseArgs({ options: { yes: { type: "boolean" } } }).values;
  const contract = readPinnedContract();
  const faults = mutatingReads(operations, contract);
  if (faults.length > 0) throw new Error(`No review can accept this:\n${faults.join("\n")}`);

  const current = currentReviews(operations, contract);
  const changes = describeChanges(readLock(), current);
  if (changes.length === 0) return console.log("Every tool is as it was reviewed.");
  console.log(changes.join("\n"));
  if (!yes && !(canAsk() && (await confirm("Accept these changes?"))))
    throw new Error("Nothing was accepted. To accept without a question: npm run review -- --yes");
  writeLock(current);
  console.log("Accepted. Commit openapi/catalog.lock.json.");
});
