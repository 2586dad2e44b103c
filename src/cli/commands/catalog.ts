import type { Command } from "commander";
import { catalog } from "../../client/catalog.ts";
import { print, printJson, table } from "../support/terminal.ts";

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
