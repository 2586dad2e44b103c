import { type Command, Option } from "commander";
import { checkContract } from "../drift/check-contract.ts";
import { isUrl, MAX_CONTRACT_BYTES } from "../drift/contract/load.ts";
import type { DriftOptions, DriftReport } from "../drift/report.ts";
import { badFile, readJson, readText } from "../workflows/node/read-text.ts";
import { FORMATS, type Subject } from "./drift-formats.ts";
import { EXIT, ifResultIsLost, reportFailure } from "./exit.ts";
import { print, printWorkflowCommands } from "./terminal.ts";

const EXAMPLES = `
Exits 0 when nothing matters, 1 on drift, and 2 when the check could not be made.

Examples:
  vercel-guard drift
  vercel-guard drift --format github --fail-on breaking
  vercel-guard drift --base old.json --contract new.yaml
  vercel-guard drift --catalog tools.json`;

interface Flags extends DriftOptions {
  contract?: string;
  base?: string;
  catalog?: string;
  format: keyof typeof FORMATS;
}

const pathOf = (typed: string) => (typed === "-" ? "/dev/stdin" : typed);

async function sourceOf(typed: string | undefined): Promise<string | undefined> {
  if (typed === undefined || isUrl(typed)) return typed;
  const text = await readText(pathOf(typed), { maxBytes: MAX_CONTRACT_BYTES });
  // It would be downloaded, and only an argument may ask for that.
  if (isUrl(text)) throw badFile(typed, "holds a URL, not a contract");
  return text;
}

async function check({ contract, base, catalog, failOn }: Flags): Promise<[DriftReport, Subject]> {
  if (catalog === undefined) {
    const options = { base: await sourceOf(base), contract: await sourceOf(contract), failOn };
    return [await checkContract(options), "contract"];
  }
  const { checkCatalog } = await import("../drift/check-catalog.ts");
  return [checkCatalog(await readJson(pathOf(catalog)), { failOn }), "catalog"];
}

async function drift(flags: Flags): Promise<void> {
  ifResultIsLost(EXIT.usage);
  try {
    const [report, subject] = await check(flags);
    const write = flags.format === "github" ? printWorkflowCommands : print;
    write(FORMATS[flags.format](report, subject));
    process.exitCode = report.ok ? EXIT.success : EXIT.failure;
  } catch (error) {
    reportFailure(error, { json: flags.format === "json" });
    // Whatever the cause, it must not be taken for drift.
    process.exitCode = EXIT.usage;
  }
}

export function register(program: Command): void {
  program
    .command("drift")
    .description("check Vercel's contract, or a saved catalog, for changes that matter")
    .option("--contract <file | URL>", "the contract to check (default: Vercel's live one)")
    .option("--base <file | URL>", "the contract to compare it with (default: this version's pin)")
    .addOption(
      new Option("--catalog <file>", "compare a saved catalog with this version's instead").conflicts([
        "contract",
        "base",
      ]),
    )
    .addOption(new Option("--format <format>", "how to print").choices(Object.keys(FORMATS)).default("text"))
    .addOption(new Option("--json", "the same as --format json").implies({ format: "json" }))
    .addOption(
      new Option("--fail-on <verdict>", "the mildest verdict that exits 1")
        .choices(["breaking", "review"])
        .default("review"),
    )
    .addHelpText("after", EXAMPLES)
    .action(drift);
}
