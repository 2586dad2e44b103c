import type { Command } from "commander";
import { type CatalogEntry, catalog } from "../../client/catalog.ts";
import { methodName } from "../../operations/operation.ts";
import { print, printJson, table } from "../support/terminal.ts";

/** A tool as a person may type it: `vercel_get_project`, `get_project` or `getProject`. */
export const entryNamed = (typed: string): CatalogEntry | undefined =>
  catalog.find(({ name }) => [name, name.replace("vercel_", ""), methodName(name)].includes(typed));

function argumentList({ inputSchema: { properties, required } }: (typeof catalog)[number]): string {
  return Object.keys(properties)
    .map((key) => (required?.includes(key) ? key : `${key}?`))
    .join(" ");
}

export function register(program: Command): void {
  program
    .command("catalog")
    .description("list the 17 tools")
    .option("--json", "print the whole catalog, with schemas and hashes")
    .addHelpText("after", "\nExample, to save a review:\n  vercel-guard catalog --json > tools.json")
    .action(({ json }: { json?: boolean }) => {
      if (json) printJson(catalog);
      else
        print(
          table([
            ["TOOL", "RISK", "ARGUMENTS"],
            ...catalog.map((it) => [it.name, it.risk, argumentList(it)]),
          ]),
        );
    });
}
