import type { Command } from "commander";
import { VercelGuardError } from "../../core/error.ts";
import type { Variable } from "../../operations/environment/answer.ts";
import { overlaps, type Place } from "../../operations/environment/targets.ts";
import { isManaged } from "../../workflows/remove-variables.ts";
import { EXIT, ifResultIsLost, reportFailure, usageError } from "../support/exit.ts";
import { note, oneLine, print, printJson, table } from "../support/terminal.ts";
import { DEFAULT_FILE, nameOfFile, readKeys } from "./file.ts";
import {
  assertHasEnvironment,
  findTarget,
  nameOfPlace,
  openProject,
  type PlaceFlags,
  requirePlace,
  withPlaceOptions,
} from "./place.ts";

const EXAMPLES = `
It compares keys, and reads no value from Vercel. It exits 1 on a difference, and 2 if it could not
compare. A branch also has the keys that it gets from preview. Against a file, a managed key or one
that a branch gets from preview is never one too many.

Examples:
  vercel-guard env diff .env.example --target production --project web
  vercel-guard env diff --target preview --against production
  vercel-guard env diff --git-branch checkout --against staging --json`;

interface Flags extends PlaceFlags {
  against?: string;
}

interface Side {
  readonly name: string;
  readonly keys: ReadonlySet<string>;
  /** Those that the other side must have too. */
  readonly expected: ReadonlySet<string>;
}

const keysOf = (rows: readonly Variable[]) => new Set(rows.map(({ key }) => key));

function sideAt(place: Place, variables: readonly Variable[], isAgainstFile: boolean): Side {
  const own = variables.filter((row) => overlaps(row, place));
  const inherited = variables.filter((row) => overlaps(row, { ...place, gitBranch: undefined }));
  const keys = keysOf([...own, ...inherited]);
  const expected = isAgainstFile ? keysOf(own.filter((row) => !isManaged(row))) : keys;
  return { name: nameOfPlace(place), keys, expected };
}

async function readSide(file: string): Promise<Side> {
  const keys = new Set(await readKeys(file));
  // An empty file, as after a failed step in a pipe, would match any branch.
  if (keys.size === 0) throw usageError(`${nameOfFile(file)} holds no variables to compare.`);
  return { name: nameOfFile(file), keys, expected: keys };
}

function placeNamed(name: string): Place {
  const target = findTarget(name);
  return target ? { target: [target] } : { customEnvironment: name };
}

const eachPlaceOf = ({ target = [], customEnvironment, gitBranch }: Place): Place[] => [
  ...target.map((it) => ({ target: [it], gitBranch })),
  ...(customEnvironment ? [{ customEnvironment }] : []),
];

const missingFrom = (side: Side, other: Side) =>
  [...other.expected]
    .filter((key) => !side.keys.has(key))
    .sort()
    .map((key) => ({ key, in: other.name, missingFrom: side.name }));

async function compare(file: string | undefined, flags: Flags) {
  const place = requirePlace(flags);
  if (file !== undefined && flags.against !== undefined)
    throw usageError("Give a file or --against, not both.");
  const against =
    flags.against === undefined ? await readSide(file ?? DEFAULT_FILE) : placeNamed(flags.against);
  const isAgainstFile = "keys" in against;
  if (!isAgainstFile && nameOfPlace(against) === nameOfPlace(place))
    throw usageError("--against names the same target. Give another.");
  const { vercel, project, signal } = await openProject(flags);
  if (!isAgainstFile) assertHasEnvironment(project, against.customEnvironment);
  const { variables, hiddenProductionCount } = await vercel.listEnvironmentVariables(
    { projectId: project.id },
    { signal },
  );
  if (hiddenProductionCount > 0) {
    throw new VercelGuardError(
      "vercel_forbidden",
      "Vercel hides production's variables from this token, with those that other targets share. Compare with a token that may see them.",
    );
  }
  const other = isAgainstFile ? against : sideAt(against, variables, false);
  const sides = eachPlaceOf(place).map((it) => sideAt(it, variables, isAgainstFile));
  const differences = sides.flatMap((side) => [...missingFrom(side, other), ...missingFrom(other, side)]);
  return { differences, compared: oneLine(`${other.name} and ${project.name} (${nameOfPlace(place)})`) };
}

async function diff(file: string | undefined, flags: Flags): Promise<void> {
  ifResultIsLost(EXIT.usage);
  try {
    const { differences, compared } = await compare(file, flags);
    const ok = differences.length === 0;
    if (flags.json) printJson({ ok, differences });
    else if (!ok)
      print(table(differences.map((it) => [it.key, `in ${it.in}`, `missing from ${it.missingFrom}`])));
    if (ok) note(`The keys of ${compared} match. Values are not compared.`, "green");
    process.exitCode = ok ? EXIT.success : EXIT.failure;
  } catch (error) {
    // A check that could not be made must not pass for a difference.
    reportFailure(error, flags);
    process.exitCode = EXIT.usage;
  }
}

export function addDiff(env: Command): void {
  withPlaceOptions(env.command("diff"))
    .description("compare a target's keys with those of a .env file or of another target")
    .argument("[file]", `the file, or - for stdin (default: ${DEFAULT_FILE})`)
    .option("--against <target>", "a target or a custom environment, in place of a file")
    .addHelpText("after", EXAMPLES)
    .action(diff);
}
