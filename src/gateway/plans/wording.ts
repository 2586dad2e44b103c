import { matchesName } from "../../operations/fields.ts";
import { describeChanges } from "./describe-changes.ts";
import { describeFolder } from "./describe-folder.ts";
import { entryOf, mutates, operationOf } from "./grant.ts";
import { nameOf, quoted, shownName } from "./quoting.ts";
import type { AppTaskGrant, PlanFile, PlanTask, TaskOutcome, VercelTask } from "./types.ts";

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
