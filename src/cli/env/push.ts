import type { Command } from "commander";
import { amend, VercelGuardError } from "../../core/error.ts";
import { reachOf, targetsOf } from "../../operations/environment/targets.ts";
import { parsePush } from "../../workflows/parse-push.ts";
import { carryOutPush, planPush } from "../../workflows/push-environment.ts";
import { EXIT, ifResultIsLost, usageError } from "../support/exit.ts";
import { note, oneLine, print, printJson } from "../support/terminal.ts";
import { DEFAULT_FILE, nameOfFile, readVariables } from "./file.ts";
import { nameOfPlace, openProject, type PlaceFlags, requirePlace, withPlaceOptions } from "./place.ts";
import { askToDelete, outcomeTable, withChanger } from "./report.ts";

const EXAMPLES = `
Every variable is checked before any is written, and no other target loses or changes a value.
Vercel's own keys, such as VERCEL_URL, are left out. A push that stopped after a write exits 3.
Without a terminal, a push that would delete needs --yes.

Examples:
  vercel-guard env push --target preview --project web
  vercel-guard env push .env.production --target production --sensitive
  vercel-guard env push --target preview,development --dry-run
  vercel-guard env push .env.staging --environment staging --skip-empty --prune
  sops decrypt secrets.env | vercel-guard env push - --target preview`;

interface Flags extends PlaceFlags {
  sensitive?: boolean;
  secret?: boolean;
  expand?: boolean;
  verbatim?: boolean;
  skipEmpty?: boolean;
  overwriteManaged?: boolean;
  prune?: boolean;
  yes?: boolean;
  dryRun?: boolean;
}

/** Names the command's options where a message names the function's arguments. */
const inFlags = (message: string) =>
  message
    .replace("Invalid arguments for pushEnvironment: ", "")
    .replace("type: sensitive", "--sensitive")
    .replace("customEnvironment:", "--environment")
    .replace('visibility: "secret"', "--secret")
    .replaceAll("or skipEmpty", "or --skip-empty")
    .replaceAll("pass overwriteManaged", "pass --overwrite-managed")
    .replace(/(?<=[Pp]ass )verbatim/g, "--verbatim");

async function push(named: string | undefined, flags: Flags): Promise<void> {
  const { verbatim, dryRun, prune, skipEmpty, overwriteManaged } = flags;
  const place = requirePlace(flags);
  if (named === undefined && reachOf(targetsOf(place)).production)
    throw usageError(
      `Name the file for production or a custom environment. ${DEFAULT_FILE} usually holds development's values.`,
    );
  const file = named ?? DEFAULT_FILE;
  const variables = await readVariables(file, flags.expand);
  const count = Object.values(variables).filter((value) => !skipEmpty || value.trim()).length;
  if (count === 0) throw usageError(`${nameOfFile(file)} holds no variables to push.`);
  const opened = await openProject(flags);
  const { id: projectId, name } = opened.project;
  const what = oneLine(
    `${count} ${count === 1 ? "variable" : "variables"} to ${name} (${nameOfPlace(place)})`,
  );

  const type = flags.sensitive ? "sensitive" : undefined;
  const visibility = flags.secret ? "secret" : undefined;
  const args = {
    projectId,
    ...place,
    variables,
    type,
    visibility,
    verbatim,
    overwriteManaged,
    dryRun,
    prune,
    skipEmpty,
  };
  const plan = await withChanger(opened, (changer) => planPush(changer, parsePush(args)));
  let { result } = plan;
  if (!dryRun) {
    if (!flags.yes) await askToDelete(result.pruned, "Delete these after the push?");
    result = await withChanger(opened, (changer, progress) => {
      progress.update(`Pushing ${what}`);
      return carryOutPush(changer, plan);
    });
    ifResultIsLost(EXIT.inspect);
  }

  if (flags.json) printJson(result);
  else print(outcomeTable(result, dryRun));
  if (result.publicKeys.length > 0)
    note(
      `Not write-only, since a framework sends them to browsers: ${result.publicKeys.join(", ")}.`,
      "yellow",
    );
  for (const warning of result.warnings) note(warning, "yellow");
  if (dryRun) note(`Dry run: would push ${what}.`);
  else note(`Pushed ${what}. Only later deployments see the change.`, "green");
}

function explain(error: unknown, flags: Flags): never {
  if (!(error instanceof VercelGuardError)) throw error;
  if (error.variables) {
    if (!flags.json) print(outcomeTable(error));
    note("What was written stays. Pushing the same file again is safe.", "yellow");
  }
  throw amend(error, { message: inFlags(error.message) });
}

export function addPush(env: Command): void {
  withPlaceOptions(env.command("push"))
    .description("create or replace a project's variables from a .env file")
    .argument("[file]", `the file, or - for stdin (default for preview and development: ${DEFAULT_FILE})`)
    .option("--sensitive", "make the values write-only, but for public keys (not for development)")
    .option("--secret", "make them write-only in Vercel's newer model, which may allow development")
    .option("--expand", "fill in references, such as $HOST, from the file itself")
    .option("--verbatim", "allow empty values, and white space at a value's ends")
    .option("--skip-empty", "leave out keys whose value is blank")
    .option("--overwrite-managed", "also replace variables that an integration or a store owns")
    .option("--prune", "then delete the keys that the file lacks, from these targets")
    .option("-y, --yes", "delete without asking")
    .option("--dry-run", "say which keys would be created, replaced, split or deleted")
    .addHelpText("after", EXAMPLES)
    .action((file: string | undefined, flags: Flags) =>
      push(file, flags).catch((error) => explain(error, flags)),
    );
}
