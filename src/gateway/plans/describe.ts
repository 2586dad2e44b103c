import type { ToolName } from "../../client/catalog.ts";
import { escaped } from "../../core/text.ts";
import { argumentsWith, valuesWith } from "../../operations/operation.ts";
import { isCounted } from "./coverage.ts";
import { inReadingOrder } from "./file-order.ts";
import {
  CREATE_DEPLOYMENT,
  entryOf,
  findAmong,
  missingScopes,
  operationOf,
  risksOf,
  SET_VARIABLE,
} from "./grant.ts";
import { quoted, shownName, UNSEEN } from "./quoting.ts";
import { isOpen } from "./schema.ts";
import type { Plan, PlanCall, PlanTask, VercelTask } from "./types.ts";
import { describeEffect, describeOutcome } from "./wording.ts";

/** A name outside the code block, where Markdown would act on its punctuation. It leaves `\uXXXX` alone. */
function nameInProse(name: string): string {
  if (/^[a-z\d]+(?:[_.@:/+-][a-z\d]+)*$/i.test(name)) return name;
  return `"${name.replace(/[^\p{L}\p{N} ,()-]/gu, escaped).replace(UNSEEN, escaped)}"`;
}

export const shownTime = (time: number): string =>
  `${new Date(time).toISOString().slice(0, 19).replace("T", " ")} UTC`;

type Line = [label: string, text: string | null | undefined];

const table = (lines: Line[], indent = "") =>
  lines.flatMap(([label, text]) => (text ? [`${indent}${label}:`.padEnd(16) + text] : []));

const listed = (items: string[]) => items.join(", ") || "none";

function named(first: string, ...notes: (string | null)[]): string {
  const known = notes.flatMap((note) => (note === null ? [] : [shownName(note)]));
  return known.length > 0 ? `${shownName(first)} (${known.join(", ")})` : shownName(first);
}

function describeProjects({ projects, patterns, newProjects }: VercelTask): string {
  if (projects === null) return "any that the policy allows";
  const all = listed([
    ...projects.map(({ id, name }) => (name === null ? named(id) : named(name, id))),
    ...newProjects.map(({ id, name }) => named(name, "new", id)),
  ]);
  const count = projects.length + newProjects.length;
  return patterns ? `these ${count}, and none that gets such a name later: ${all}` : all;
}

const isDestructive = (tool: ToolName) => entryOf(tool).risk === "destructive";

function describeVariable({ variablesById }: VercelTask, name: string): string {
  const found = variablesById.find(({ id }) => id === name);
  if (!found) return shownName(name);
  if (found.key !== null) return named(found.key, found.id, ...found.target);
  return `${shownName(name)} (not listed by Vercel: may be a hidden production variable)`;
}

function canChangeSettings({ tools, scopes, deployments, production }: VercelTask): boolean {
  return tools.map(operationOf).some((operation) => {
    if (!production || operation.creates === "project" || argumentsWith(operation, "settings").length === 0)
      return false;
    // A deployment saves settings too, but only if the task has all of its scopes and does not just rebuild.
    return (
      operation.touches === "settings" ||
      (!deployments && missingScopes(scopes, operation.scopes).length === 0)
    );
  });
}

const canCreateWithSettings = ({ tools }: VercelTask) =>
  tools.map(operationOf).some((it) => it.creates === "project" && argumentsWith(it, "settings").length > 0);

function describeSettings(task: VercelTask): string | undefined {
  if (canChangeSettings(task)) return "any, such as the build command";
  return canCreateWithSettings(task) ? "any for a new project, such as the build command" : undefined;
}

function describeOwnVariables({ tools, deployments, variables }: VercelTask): string | undefined {
  const takesThem = tools.some((tool) => argumentsWith(operationOf(tool), "secretsByKey").length > 0);
  if (!takesThem || variables?.length === 0 || (deployments && !findAmong(tools, SET_VARIABLE)))
    return undefined;
  return variables ? "variables of its own, but only those above" : "any variables of its own";
}

/** A task for one call reaches no further than its arguments, so nothing in it is "any". */
function describeLimits(task: VercelTask): Line[] {
  const isExactCall = task.call !== undefined;
  const { scopes, tools, deployments, variables, domains } = task;
  // A list that is left out sets no limit, which the approver must not have to infer.
  function reach(items: string[] | undefined, scope: string, more = "") {
    if (items) return listed(items);
    return !isExactCall && scopes.some((it) => it.startsWith(scope))
      ? `any in these projects${more}`
      : undefined;
  }
  const onVercel: Line[] = [
    ["Tools", listed(tools.map((tool) => (isDestructive(tool) ? `${tool} (DESTRUCTIVE)` : tool)))],
    ["Scopes", listed(scopes)],
    ["Projects", describeProjects(task)],
    [
      "Deployments",
      reach(
        deployments?.map(({ id, url, target }) => named(id, url, target)),
        "read-write:deployment",
        findAmong(tools, CREATE_DEPLOYMENT) ? ", and new ones from any files or Git ref" : "",
      ),
    ],
    [
      "Variables",
      reach(
        variables?.map((name) => describeVariable(task, name)),
        "read-write:project-env-vars",
      ),
    ],
    ["Deploys with", isExactCall ? undefined : describeOwnVariables(task)],
    ["Domains", reach(domains?.map(shownName), "read-write:domain")],
    ["Settings", isExactCall ? undefined : describeSettings(task)],
    ["Production", task.production ? "YES" : "no"],
  ];
  const external = task.external.map(
    ({ provider, action, resource }): Line => [
      "External",
      `${shownName(action)} on ${shownName(resource)} at ${shownName(provider)}`,
    ],
  );
  return [...(tools.length > 0 ? onVercel : []), ...external];
}

function describeTask(task: PlanTask, index: number): string[] {
  const { maxCalls, calls } = task;
  const hasFreeReads = risksOf(task).some((risk) => !isCounted(task, { risk }));
  const most = `at most ${maxCalls}${hasFreeReads ? ", not counting reads" : ""}`;
  const lines: Line[] = [
    ...(task.app ? [] : describeLimits(task)),
    ["Calls", `${maxCalls === null ? "no limit" : most} (${calls} made)`],
    task.outcome
      ? ["Outcome", describeOutcome(task)]
      : ["Progress", task.status === "pending" ? undefined : task.status.replace("_", " ")],
  ];
  return ["", `Task ${index + 1}: ${quoted(task.description)}`, ...table(lines, "  ")];
}

function describeArgument(tool: ToolName, name: string, value: unknown, maxFiles: number): string[] {
  if (!Array.isArray(value) || operationOf(tool).roles[name] !== "files")
    return [`  ${shownName(name)}: ${quoted(value)}`];
  const lines = inReadingOrder(value).slice(0, maxFiles).map(quoted);
  const unlisted = value.length - lines.length;
  if (unlisted > 0)
    lines.push(`And ${unlisted} more, NOT LISTED here. The command plans show lists them all.`);
  return [`  ${name} (${value.length}):`, ...lines.map((line) => `    ${line}`)];
}

const describeCall = ({ tool, arguments: args }: PlanCall, maxFiles: number): string[] => [
  "",
  "Only with exactly these arguments:",
  ...Object.entries(args).flatMap(([name, value]) => describeArgument(tool, name, value, maxFiles)),
];

function describeReach(tasks: PlanTask[]): string {
  if (tasks.some(({ production }) => production)) return "This plan CAN CHANGE PRODUCTION.";
  if (tasks.flatMap(risksOf).every((risk) => risk === "read")) return "This plan changes nothing on Vercel.";
  return "This plan can make changes, but not to production.";
}

/** Whole sentences, with nothing that the agent wrote. */
function summaryOf({
  actor,
  actorLabel,
  userId,
  status,
  teamId = "",
  app,
  connectionId,
  tasks,
}: Plan): string[] {
  const asks = status === "awaiting_approval" ? "asks for your approval" : "proposed this plan";
  const onBehalf = userId === undefined ? "" : `, acting for ${nameInProse(userId)},`;
  const opening = `${nameInProse(actorLabel ?? actor)}${onBehalf} ${asks}`;
  const risks = tasks.flatMap(risksOf);
  if (app) {
    return [
      `${opening}, on the app ${nameInProse(connectionId)}.`,
      risks.some((risk) => risk !== "read")
        ? "This plan can make changes there."
        : "This plan only reads there.",
      ...(risks.includes("destructive")
        ? ["It has a tool that counts as DESTRUCTIVE, whose work may not be undone."]
        : []),
    ];
  }
  return [
    `${opening}, on the Vercel team ${nameInProse(teamId)}.`,
    describeReach(tasks),
    ...(risks.includes("destructive") ? ["It can DELETE or cancel things, which cannot be undone."] : []),
    ...(tasks.some(({ external }) => external?.length)
      ? ["It has actions outside Vercel. The host enforces those, not vercel-guard."]
      : []),
  ];
}

const byWhom = (at: number | null, by: string | null) =>
  at === null ? undefined : shownTime(at) + (by === null ? "" : ` by ${shownName(by)}`);

/** What the agent wrote stands in quotes, on one line, and never at its start. */
function detailsOf(plan: Plan, maxFolderFiles = Infinity): string[] {
  const { tasks } = plan;
  return [
    ...tasks.flatMap((task, index) => describeEffect(task, index, plan.createdAt)),
    "",
    ...table([
      ["Intent", quoted(plan.intent)],
      ["Actor", plan.actorLabel && shownName(plan.actor)],
      ["App", plan.app && named(plan.app.service, plan.app.resource)],
      ["Plan", shownName(plan.id)],
      ["Status", plan.declined ? "declined" : plan.status.replace("_", " ")],
      ["Proposed", shownTime(plan.createdAt)],
      ["Approved", byWhom(plan.approvedAt, plan.approvedBy)],
      plan.endedAt === null
        ? ["Expires", shownTime(plan.expiresAt)]
        : ["Ended", byWhom(plan.endedAt, plan.endedBy)],
      [plan.declined ? "Declined for" : "Stopped for", plan.stopReason && quoted(plan.stopReason)],
      ["Replaces", plan.replaces && shownName(plan.replaces)],
      ["Replaced by", plan.replacedBy && shownName(plan.replacedBy)],
    ]),
    ...tasks.flatMap((task, index) => [
      ...describeTask(task, index),
      ...(task.call ? describeCall(task.call, task.folder ? maxFolderFiles : Infinity) : []),
    ]),
  ];
}

/** A prompt has no room for what files hold, and must not let the reader think that their names say it. */
function promptSummaryOf(plan: Plan): string[] {
  const hasFiles = plan.tasks.some(
    ({ call }) => call && valuesWith(operationOf(call.tool), "files", call.arguments).length > 0,
  );
  const where = plan.tasks.some(({ folder }) => folder)
    ? "Read them in the folder that is named below."
    : "The command plans show prints it.";
  const note = `What its files hold is NOT SHOWN here. ${where}`;
  return [...summaryOf(plan), ...(hasFiles && isOpen(plan) ? [note] : [])];
}

// Markdown shows a code block as it is. Only a line that starts with a fence ends one, and no line of ours can.
const codeBlock = (lines: string[]) => ["```", ...lines, "```"].join("\n");

/**
 * The plan as a request to a person, which reads the same as plain text and as Markdown: a few sentences, then a
 * code block. What the agent wrote stands in that block, in quotes, on one line. Every file is listed, code first,
 * and `admin.getPlanFiles` gives their content. Give it the plan from `admin.getPlan`, since a
 * session's copy may lack the changes. Escape the text if you put it into HTML.
 */
export function describePlan(plan: Plan): string {
  return [...promptSummaryOf(plan), codeBlock(detailsOf(plan))].join("\n");
}

/** A folder can have 15,000 files, whose names would fill a host's dialog with a megabyte of text. */
const MAX_FOLDER_FILES_IN_HOST = 200;

/** For an MCP host. Two spaces end each sentence's line, also where Markdown would run them into a paragraph. */
export const describeForHost = (plan: Plan): string =>
  `${promptSummaryOf(plan).join("  \n")}\n${codeBlock(detailsOf(plan, MAX_FOLDER_FILES_IN_HOST))}`;

export const describeForTerminal = (plan: Plan): string =>
  [...summaryOf(plan), "", ...detailsOf(plan)].join("\n");
