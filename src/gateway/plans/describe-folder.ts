import { CONFIG_CARRIER } from "../../operations/deployments/vercel-json.ts";
import { textAt } from "../../store/store.ts";
import { inReadingOrder, steersBuild } from "./file-order.ts";
import { filesIn } from "./folder.ts";
import { operationOf } from "./grant.ts";
import { nameOf, quoted, shownName } from "./quoting.ts";
import type { PlanCall, PlanFolder } from "./types.ts";

const KINDS: Record<PlanFolder["kind"], string> = {
  source: "source code, which Vercel builds",
  static: "a finished site, with one file added for its routes",
  prebuilt: "the output of a build",
};

const WHY_LEFT_OUT: Record<PlanFolder["leftOut"][number]["reason"], string> = {
  env: " (variables)",
  credential: " (credentials)",
  special: " (not a plain file)",
  ignored: "",
};

const STEERING_NAMED = 20;

function someOf(named: string[], count: number): string {
  const more = count > named.length ? `, and ${count - named.length} more` : "";
  return count === 0 ? "none" : named.join(", ") + more;
}

/** The call's aim, and where its files are from. The entry that carries the settings is none of them. */
export function describeFolder({ tool, arguments: args }: PlanCall, folder: PlanFolder): string[] {
  const files = filesIn(tool, args).filter((it) => textAt(it, "file") !== CONFIG_CARRIER);
  const { dir, kind, config, leftOut, leftOutCount, hints } = folder;
  const steering = inReadingOrder(files.filter(steersBuild)).map((it) => nameOf(textAt(it, "file")));
  const behind = leftOut.map(({ file, reason }) => shownName(file) + WHY_LEFT_OUT[reason]);
  return [
    ...(operationOf(tool).describeAim?.({ ...args, files }, nameOf) ?? []),
    `They are read from the folder ${shownName(dir)}, as ${KINDS[kind]}.`,
    kind === "source"
      ? `Files that steer the build: ${someOf(steering.slice(0, STEERING_NAMED), steering.length)}.`
      : "No file steers a build, since Vercel runs none.",
    ...(config === null ? [] : [`The rules of ${shownName(config)} apply.`]),
    `Left behind: ${someOf(behind, leftOutCount)}.`,
    ...hints.map((hint) => `Note: ${quoted(hint)}`),
    "If a file changes, comes or goes, this step is refused.",
  ];
}
