import type { Command } from "commander";
import { connect } from "../support/settings.ts";
import { print, printJson } from "../support/terminal.ts";

export function register(program: Command): void {
  program
    .command("probe")
    .description("check that the token works for the team")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  VERCEL_TOKEN=… VERCEL_TEAM_ID=team_… vercel-guard probe")
    .action(async ({ json }: { json?: boolean }) => {
      const result = await (await connect()).probe();
      if (json) printJson(result);
      else
        print(
          `The token works for ${result.scope === "team" ? "the team" : "at least one project of"} ${result.teamId}.`,
        );
    });
}
