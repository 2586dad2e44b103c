import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import { EXIT, reportFailure, usageError } from "./support/exit.ts";
import { printJson } from "./support/terminal.ts";

/** Runs the command with these arguments. A failure is reported, and sets `process.exitCode`. */
export async function run(args: readonly string[]): Promise<void> {
  const program = await createProgram(args[0]);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    const json = args.includes("--json");
    if (!(error instanceof CommanderError)) process.exitCode = reportFailure(error, { json });
    else if (error.exitCode !== 0) {
      // Commander has told the cause already.
      if (json) printJson({ error: usageError("The command was called wrongly. See stderr, or --help.") });
      process.exitCode = EXIT.usage;
    }
  }
}
