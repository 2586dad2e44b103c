import { type Command, InvalidArgumentError, Option } from "commander";
import { checkContract } from "../../drift/check-contract.ts";
import { isUrl, MAX_CONTRACT_BYTES } from "../../drift/contract/load.ts";
import type { DriftOptions, DriftReport } from "../../drift/report.ts";
import { MAX_SAVED_BYTES } from "../../drift/saved-file.ts";
import { badFile, readJson, readText } from "../../workflows/node/read-text.ts";
import { FORMATS, inBrief, type Subject } from "../support/drift-formats.ts";
import { EXIT, ifResultIsLost, reportFailure, usageError } from "../support/exit.ts";
import { RepeatableOption } from "../support/repeats.ts";
import { openToReplace } from "../support/replace-file.ts";
import { print, printWorkflowCommands } from "../support/terminal.ts";

const EXAMPLES = `
Exits 0 when nothing matters, 1 on drift, and 2 when the check could not be made.

Examples:
  vercel-guard drift
  vercel-guard drift --format github --fail-on breaking
  vercel-guard drift --save accepted.json
  vercel-guard drift --accept accepted.json
  vercel-guard drift --base old.json --contract new.yaml
  vercel-guard drift --catalog tools.json
  vercel-guard drift --route "POST /v2/files" --route getEdgeConfigs --field "answer[].id" --save usage.json
  vercel-guard drift --usage usage.json
  vercel-guard drift --usage usage.json --save usage.json`;

interface Route {
  route: string;
  fields?: string[];
}

interface Flags extends DriftOptions {
  contract?: string;
  base?: string;
  catalog?: string;
  usage?: string;
  save?: string;
  accept?: string;
  route?: Route[];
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

// Loaded late, so that the other checks start without a schema library.
const loadUsage = async () => ({
  ...(await import("../../drift/usage/check-usage.ts")),
  ...(await import("../../drift/usage/file.ts")),
});

const readSaved = (path: string) => readText(pathOf(path), { maxBytes: MAX_SAVED_BYTES });

const holds = (path: string, count: number, noun: string) =>
  `${path} holds ${count} ${noun}${count === 1 ? "" : "s"}.`;

/** The file that is there already is added to. */
async function saveUsage({ route: routes, usage, contract, format }: Flags, path: string): Promise<void> {
  const { recordUsage, parseUsage } = await loadUsage();
  const file = await openToReplace(path, parseUsage);
  const earlier = usage === undefined ? file.text : await readSaved(usage);
  const text = await recordUsage({ routes, usage: earlier, contract: await sourceOf(contract) });
  await file.replace(text);
  const saved = parseUsage(text).map(({ route }) => route);
  print(
    format === "json"
      ? JSON.stringify({ saved }, null, 2)
      : `${holds(path, saved.length, "route")} Commit it.`,
  );
}

/** The file that is there already is replaced, so that what has gone leaves it. */
async function saveFindings({ base, contract, format }: Flags, path: string): Promise<void> {
  const { canFail, parseAccepted, recordFindings } = await import("../../drift/accepted.ts");
  const file = await openToReplace(path, parseAccepted);
  const report = await checkContract({
    accept: file.text,
    base: await sourceOf(base),
    contract: await sourceOf(contract),
  });
  const text = recordFindings(report);
  await file.replace(text);
  const saved = parseAccepted(text);
  if (format === "json") return print(JSON.stringify({ saved }, null, 2));
  // Vercel may have changed again since the check that the user read.
  const added = report.findings.filter(canFail).map((it) => `Now accepted: ${inBrief(it)}`);
  print(
    [...added, `${holds(path, saved.length, "finding")} Read it, commit it, and check with --accept.`].join(
      "\n",
    ),
  );
}

async function check({
  contract,
  base,
  catalog,
  usage,
  route,
  accept,
  failOn,
}: Flags): Promise<[DriftReport, Subject]> {
  if (route) throw usageError("--route needs --save <file>.");
  if (usage !== undefined) {
    const { checkUsage } = await loadUsage();
    return [
      await checkUsage(await readSaved(usage), { contract: await sourceOf(contract), failOn }),
      "usage",
    ];
  }
  if (catalog === undefined) {
    const options = {
      accept: accept === undefined ? undefined : await readSaved(accept),
      base: await sourceOf(base),
      contract: await sourceOf(contract),
      failOn,
    };
    return [await checkContract(options), "contract"];
  }
  const { checkCatalog } = await import("../../drift/check-catalog.ts");
  return [checkCatalog(await readJson(pathOf(catalog)), { failOn }), "catalog"];
}

async function drift(flags: Flags): Promise<void> {
  ifResultIsLost(EXIT.usage);
  try {
    const save = flags.route || flags.usage !== undefined ? saveUsage : saveFindings;
    if (flags.save !== undefined) return await save(flags, flags.save);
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
  const routes: Route[] = [];
  function addRoute(route: string): Route[] {
    routes.push({ route });
    return routes;
  }
  function addField(field: string): string {
    const last = routes.at(-1);
    if (!last) throw new InvalidArgumentError("It must come after the --route that it belongs to.");
    last.fields = [...(last.fields ?? []), field];
    return field;
  }
  const ofOwnRoutes = (flags: string, help: string, Kind = Option) =>
    new Kind(flags, help).conflicts(["catalog", "base"]);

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
    .addOption(
      ofOwnRoutes(
        "--route <route>",
        "a route of your own to record, by method and path or by operationId; repeat it for several",
        RepeatableOption,
      ).argParser(addRoute),
    )
    .addOption(
      ofOwnRoutes(
        "--field <field>",
        "a field that you use of the --route before it; with any, only those count",
        RepeatableOption,
      ).argParser(addField),
    )
    .addOption(
      new Option(
        "--save <file>",
        "write today's findings to this file; with routes, record those in it, and keep its other ones",
      ).conflicts("catalog"),
    )
    .addOption(
      new Option(
        "--accept <file>",
        "pass the findings that --save wrote, while they stay the same",
      ).conflicts(["catalog", "route", "usage", "save"]),
    )
    .addOption(
      ofOwnRoutes(
        "--usage <file>",
        "check the routes of this usage file instead; with --save, record them again",
      ),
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
