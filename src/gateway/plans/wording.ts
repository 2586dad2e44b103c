import { escaped } from "../../core/text.ts";
import { CONFIG_CARRIER } from "../../operations/deployments/vercel-json.ts";
import { matchesName } from "../../operations/fields.ts";
import { textAt } from "../../store/store.ts";
import { fieldsOf } from "./changes.ts";
import { inReadingOrder, steersBuild } from "./file-order.ts";
import { filesIn } from "./folder.ts";
import { entryOf, mutates, operationOf } from "./grant.ts";
import type {
  AppTaskGrant,
  PlanCall,
  PlanChange,
  PlanFile,
  PlanFolder,
  PlanTask,
  TaskOutcome,
  VercelTask,
} from "./types.ts";

// What moves the cursor, hides, changes the direction of the text, or passes for one space.
export const UNSEEN = /[\p{C}\p{Default_Ignorable_Code_Point}]|[^\S ]| (?=\s)/gu;
// Some hosts find links in plain text, or end a code block in the middle of a line.
const MARKUP = /(?<=\])\(|`(?=``)/g;

/** JSON on one line, all of which can be seen. */
export const quoted = (value: unknown): string =>
  JSON.stringify(value).replace(UNSEEN, escaped).replace(MARKUP, escaped);

/** A plain name as it is, and anything else in quotes. */
export const shownName = (name: string): string => (/^[\w.*@:/+-]+$/.test(name) ? name : quoted(name));

const nameOf = (value: unknown) => shownName(String(value));
const namesOf = (values: unknown) => [values].flat().map(nameOf).join(", ");

const SETTINGS = new Map([
  ["framework", "Framework"],
  ["buildCommand", "Build command"],
  ["installCommand", "Install command"],
  ["devCommand", "Development command"],
  ["outputDirectory", "Output directory"],
  ["rootDirectory", "Root directory"],
  ["nodeVersion", "Node.js version"],
]);

export function settingValue(value: unknown): string {
  if (value === undefined) return "unknown";
  return value === null ? "not set" : quoted(value);
}

export function settingName({ field }: PlanChange): string {
  const name = field.slice(field.indexOf(".") + 1);
  return SETTINGS.get(name) ?? shownName(name);
}

function describeSetting(setting: PlanChange): string {
  const { before, after } = setting;
  const change = before === after ? "stays" : `changes from ${settingValue(before)} to`;
  return `${settingName(setting)} ${change} ${settingValue(after)}.`;
}

function variableText(row: unknown): string {
  const { key, target, gitBranch, type } = fieldsOf(row);
  const branch = gitBranch ? ` on the branch ${nameOf(gitBranch)}` : "";
  return `${nameOf(key)} for ${namesOf(target) || "unknown targets"}${branch}${type ? ` (${nameOf(type)})` : ""}`;
}

function describeVariable(change: PlanChange): string[] {
  const owner =
    "An integration, a store or Vercel OWNS this variable, and may stop working or write it again.";
  return [...describeValue(change), ...(fieldsOf(change.before).managed ? [owner] : [])];
}

function describeValue({ before, after }: PlanChange): string[] {
  if (after === null) {
    if (!before) return ["Vercel does not list this variable. It may be a hidden one for production."];
    const { keptFor } = fieldsOf(before);
    const fate = keptFor ? `Its value is kept for ${namesOf(keptFor)}.` : "Its value is lost.";
    return [`DELETES ${variableText(before)}. ${fate}`];
  }
  if (before === null) return [`Creates ${variableText(after)}. It replaces no value.`];
  if (!before) return [`Sets ${variableText(after)}. It MAY OVERWRITE one that Vercel does not list.`];
  const { type } = fieldsOf(before);
  return [
    `OVERWRITES ${variableText(after)}. Its present value is lost.`,
    ...(type && type !== fieldsOf(after).type ? [`Until now it was ${nameOf(type)}.`] : []),
  ];
}

function deploymentText({ url, target }: Record<string, unknown>): string {
  return `the ${target ? `${nameOf(target)} ` : ""}deployment${url ? ` ${nameOf(url)}` : ""}`;
}

function describeServing({ target, servesAt }: Record<string, unknown>): string[] {
  if (servesAt === undefined) return [];
  if (!Array.isArray(servesAt)) return ["It MAY SERVE PRODUCTION: Vercel does not show whether it does."];
  if (servesAt.length === 0) return ["No production address that Vercel lists for it leads to it now."];
  const serves = target === "production" ? "SERVES PRODUCTION" : "SERVES VISITORS";
  return [`It ${serves} now, at ${namesOf(servesAt)}, which will stop working.`];
}

function ageText(ms: number): string {
  const hours = Math.floor(ms / 3_600_000);
  if (hours < 1) return "less than an hour";
  return hours < 48 ? `${hours} hour${hours === 1 ? "" : "s"}` : `${Math.floor(hours / 24)} days`;
}

function describeSource(source: Record<string, unknown>, proposedAt: number): string[] {
  const { createdAt, commit } = source;
  const { sha, ref, message } = fieldsOf(commit);
  const age = typeof createdAt === "number" ? `, which is ${ageText(proposedAt - createdAt)} old` : "";
  const parts = [
    sha && nameOf(String(sha).slice(0, 12)),
    ref && `on ${nameOf(ref)}`,
    message && quoted(String(message).split("\n", 1).join().slice(0, 100)),
  ].filter(Boolean);
  return [
    `Builds ${deploymentText(source)} again${age}.`,
    parts.length > 0 ? `Its commit is ${parts.join(" ")}.` : "Vercel shows no commit for it.",
  ];
}

function describeRow({ before }: PlanChange, proposedAt: number): string[] {
  const { updatedAt } = fieldsOf(before);
  if (typeof updatedAt !== "number") return [];
  const age = ageText(proposedAt - updatedAt);
  return [
    `The variable was last changed ${age} before this request. If somebody changes it again, this step is refused.`,
  ];
}

const DOMAINS_NAMED = 10;

function describeDomains({ domains, hasMoreDomains }: Record<string, unknown>): string {
  const names = [domains].flat();
  if (names.length === 0) return "It has no domains.";
  const others = names.length - DOMAINS_NAMED;
  const more = others > 0 ? `, and ${hasMoreDomains ? "over " : ""}${others} more` : "";
  return `These domains stop working: ${namesOf(names.slice(0, DOMAINS_NAMED))}${more}.`;
}

function describeProject({ before }: PlanChange, proposedAt: number): string[] {
  const project = fieldsOf(before);
  const { id, url, createdAt } = fieldsOf(project.production);
  const age = typeof createdAt === "number" ? `, which is ${ageText(proposedAt - createdAt)} old` : "";
  return [
    "DELETES the project for good, with its deployments, variables and domains.",
    id
      ? `It IS LIVE: its latest production deployment is ${nameOf(url ?? id)}${age}.`
      : "It has no production deployment.",
    describeDomains(project),
    "If it gains a domain or a production deployment, this step is refused.",
  ];
}

function describeRebuild(settings: PlanChange[]): string[] {
  const known = settings.filter(({ before }) => before !== undefined);
  if (known.length === 0) return ["Vercel does not show the settings that it was built with."];
  const differing = known.filter(({ before, after }) => before !== after);
  if (differing.length === 0) return ["The settings that Vercel shows for its build stay the same."];
  return ["Compared with that build:", ...differing.map((it) => `  ${describeSetting(it)}`)];
}

function describeChanges(changes: PlanChange[], proposedAt: number): string[] {
  const under = (kind: string) => changes.filter(({ field }) => field.split(".")[0] === kind);
  const settings = under("settings");
  return [
    ...under("variable").flatMap(describeVariable),
    ...under("row").flatMap((it) => describeRow(it, proposedAt)),
    ...under("project").flatMap((it) => describeProject(it, proposedAt)),
    ...under("deployment").flatMap(({ before }) => [
      `This is ${deploymentText(fieldsOf(before))}.`,
      ...describeServing(fieldsOf(before)),
    ]),
    ...under("source").flatMap(({ before }) => [
      ...describeSource(fieldsOf(before), proposedAt),
      ...describeRebuild(under("rebuild")),
    ]),
    ...(settings.length > 0 ? ["For all later builds, production too:"] : []),
    ...settings.map((it) => `  ${describeSetting(it)}`),
  ];
}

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
function describeFolder({ tool, arguments: args }: PlanCall, folder: PlanFolder): string[] {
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

function placeOf({ projects, patterns, newProjects }: VercelTask): string {
  if (projects === null) return "the whole team";
  const unmatched = projects.filter(({ name }) => !patterns?.some((it) => matchesName(it, name)));
  const names = [
    ...unmatched.map(({ id, name }) => shownName(name ?? id)),
    ...newProjects.map(({ name }) => `${shownName(name)} (new)`),
  ];
  if (patterns) {
    const count = projects.length - unmatched.length;
    const matched = `${count} project${count === 1 ? "" : "s"} named ${patterns.map(shownName).join(" or ")}`;
    return names.length > 0 ? `${matched}, and also ${names.join(", ")}` : matched;
  }
  return names.length === 0 ? "no project" : `the project${names.length > 1 ? "s" : ""} ${names.join(", ")}`;
}

function oftenText(maxCalls: number | null): string {
  if (maxCalls === null) return "as often as it likes";
  return maxCalls === 1 ? "once" : `up to ${maxCalls} times`;
}

const appToolText = ({ name, risk }: AppTaskGrant["tools"][number]): string =>
  `${shownName(name)} (${risk === "destructive" ? "DESTRUCTIVE" : risk})`;

/** Nothing is known of what an app's tool does with its arguments, so they are all shown, and in full. */
function describeAppEffect({ tools, call }: AppTaskGrant, maxCalls: number | null): string[] {
  const named = tools.map(appToolText);
  if (!call) return [`With values that the agent picks later, ${oftenText(maxCalls)}:`, ...named];
  if (call.hidden) return [`Calls ${named.join()} once.`, WHY_HIDDEN[call.hidden]];
  const args = Object.entries(call.arguments).map(
    ([name, value]) => `${shownName(name)} is ${quoted(value)}`,
  );
  return [
    `Calls ${named.join()} once, with ${args.length > 0 ? "exactly these arguments:" : "no arguments"}`,
    ...args,
  ];
}

/** What a task does, in words that need no manual. The details follow it in the prompt. */
export function describeEffect(task: PlanTask, index: number, proposedAt: number): string[] {
  const number = `${index + 1}. `;
  if (task.app)
    return describeAppEffect(task.app, task.maxCalls).map(
      (line, at) => `${at === 0 ? number : "   "}${line}`,
    );
  const { call, changes = [], folder, tools, maxCalls } = task;
  if (call) {
    const { title, risk, description } = entryOf(call.tool);
    const lines = [
      ...(folder
        ? describeFolder(call, folder)
        : (operationOf(call.tool).describeAim?.(call.arguments, nameOf) ?? [])),
      ...describeChanges(changes, proposedAt),
      ...(risk === "destructive" && changes.length === 0 ? [description] : []),
    ];
    return [`${number}${title}: ${placeOf(task)}`, ...lines.map((line) => `   ${line}`)];
  }
  if (tools.length === 0) return [`${number}Act outside Vercel, as listed below`];
  if (!mutates(tools)) return [`${number}Only read: ${placeOf(task)}`];
  return [
    `${number}With values that the agent picks later, ${oftenText(maxCalls)}: ${placeOf(task)}`,
    ...tools.map(entryOf).flatMap(({ risk, title }) => (risk === "read" ? [] : [`   ${title}.`])),
  ];
}

/** The first line of a task's effect, without its number or any argument. */
export function describeTitle(task: PlanTask): string {
  if (task.app)
    return `${task.app.call ? "Calls" : "May call"} ${task.app.tools.map(appToolText).join(", ")}`;
  if (task.call) return `${entryOf(task.call.tool).title}: ${placeOf(task)}`;
  return (describeEffect(task, 0, 0)[0] ?? "").replace(/^1\. /, "");
}

export const WHY_HIDDEN: Record<NonNullable<PlanFile["hidden"]>, string> = {
  binary: "The content is not text, so it cannot be shown.",
  not_stored: "The content cannot be shown: the agent holds it, and uploads it after the approval.",
  erased: "The content was erased when the plan ended.",
  other_secret:
    "The content cannot be shown without the secret of the gateway that stored it (VERCEL_GUARD_SECRET).",
  not_permitted: "The content is shown only to those who may decide this plan.",
};

const OUTCOMES: Record<TaskOutcome, string> = {
  applied: "Done",
  building: "Building",
  failed: "Made, but FAILED",
  rejected: "REFUSED",
  not_sent: "NOT SENT",
  unknown: "UNKNOWN",
};

export function describeOutcome({
  outcome,
  outcomeDetail,
}: Pick<PlanTask, "outcome" | "outcomeDetail">): string {
  if (outcome === null) return "No change has ended.";
  const { reason, url, settledBy } = outcomeDetail ?? {};
  const found = settledBy ? `, as ${shownName(settledBy)} found` : "";
  const told = reason ? quoted(reason) : url && shownName(url);
  return `${OUTCOMES[outcome]}${found}${told ? `: ${told}` : "."}`;
}

/** A file's text with its lines, tabs and indents as they are, and all else that cannot be seen as an escape. */
export const visibleText = (text: string): string =>
  text
    .replaceAll("\r\n", "\n")
    .replace(UNSEEN, (character) => (" \t\n".includes(character) ? character : escaped(character)));
