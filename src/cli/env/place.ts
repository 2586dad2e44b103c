// The flags that say which variables a command is about: a project, its targets and a branch.
import { type Command, InvalidArgumentError } from "commander";
import type { Project } from "../../../generated/tools.ts";
import { TARGETS } from "../../operations/environment/answer.ts";
import type { Place } from "../../operations/environment/targets.ts";
import { gitRef } from "../../operations/fields.ts";
import { interruptSignal, usageError } from "../support/exit.ts";
import { RepeatableOption } from "../support/repeats.ts";
import { chooseProject, connect, explainProject, projectOption } from "../support/settings.ts";
import { oneLine } from "../support/terminal.ts";

type Target = (typeof TARGETS)[number];

export interface PlaceFlags {
  project?: string;
  target?: Target[];
  environment?: string;
  gitBranch?: string;
  json?: boolean;
}

export const findTarget = (typed: string) => TARGETS.find((target) => target === typed.trim().toLowerCase());

function addTargets(typed: string, earlier: Target[] = []): Target[] {
  const targets = typed.split(",").map((name) => {
    const target = findTarget(name);
    if (!target) throw new InvalidArgumentError(`Give ${TARGETS.join(", ")}, or several with commas.`);
    return target;
  });
  return [...new Set([...earlier, ...targets])];
}

function parseBranch(typed: string): string {
  if (gitRef.safeParse(typed).success) return typed;
  throw new InvalidArgumentError("Give the name of a Git branch.");
}

export const withPlaceOptions = (command: Command): Command =>
  command
    .addOption(
      new RepeatableOption(
        "--target <targets>",
        `one of ${TARGETS.join(", ")}, or several with commas`,
      ).argParser(addTargets),
    )
    .option("--environment <slug>", "a custom environment, beside --target or without it")
    .option("--git-branch <branch>", "the previews of this branch only", parseBranch)
    .addOption(projectOption())
    .option("--json", "print JSON");

/** Undefined if no flag names a place. */
export function placeIn({ target, environment, gitBranch }: PlaceFlags): Place | undefined {
  if (gitBranch === undefined)
    return target || environment !== undefined ? { target, customEnvironment: environment } : undefined;
  if (environment !== undefined || target?.some((it) => it !== "preview"))
    throw usageError("--git-branch needs the target preview alone.");
  return { target: ["preview"], gitBranch };
}

export function requirePlace(flags: PlaceFlags): Place {
  const place = placeIn(flags);
  if (!place) throw usageError("Say where, with --target, --environment or --git-branch.");
  return place;
}

export const nameOfPlace = ({ target = [], customEnvironment, gitBranch }: Place): string =>
  [...target, customEnvironment, gitBranch && `branch ${gitBranch}`].filter(Boolean).join(", ");

export function assertHasEnvironment({ name, customEnvironments }: Project, slug: string | undefined): void {
  if (slug === undefined || customEnvironments?.includes(slug)) return;
  const known = customEnvironments?.join(", ") || "none";
  throw usageError(oneLine(`${name} has no custom environment "${slug}". It has: ${known}.`));
}

export async function openProject(flags: PlaceFlags) {
  const projectId = await chooseProject(flags.project);
  const vercel = await connect({ project: flags.project });
  const signal = interruptSignal();
  const project = await vercel
    .getProject({ projectId }, { signal })
    .catch((error: unknown) => explainProject(error, projectId));
  assertHasEnvironment(project, flags.environment);
  return { vercel, project, signal };
}
