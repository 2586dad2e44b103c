import type { ToolName } from "../../client/catalog.ts";
import { argumentsWith } from "../../operations/operation.ts";
import { escaped } from "../../transport/text.ts";
import { isCounted } from "./coverage.ts";
import { CREATE_DEPLOYMENT, entryOf, findAmong, missingScopes, mutates, operationOf } from "./grant.ts";
import type { Plan, PlanTask } from "./types.ts";

const MAX_FILES_SHOWN = 50;

/** JSON on one line, in which nothing can move the cursor, hide, or change the direction of the text. */
export const quoted = (value: unknown): string =>
  JSON.stringify(value).replace(/[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|\s(?=\s)/gu, escaped);

/** A plain name as it is, and anything else in quotes. */
export const shownName = (name: string): string => (/^[\w.*@:/+-]+$/.test(name) ? name : quoted(name));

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

function describeProjects({ projects, newProjects }: PlanTask): string {
  if (projects === null) return "any that the policy allows";
  return listed([
    ...projects.map(({ id, name }) => (name === null ? named(id) : named(name, id))),
    ...newProjects.map(({ id, name }) => named(name, "new", id)),
  ]);
}

const isDestructive = (tool: PlanTask["tools"][number]) => entryOf(tool).risk === "destructive";

function describeVariable({ variablesById }: PlanTask, name: string): string {
  const found = variablesById.find(({ id }) => id === name);
  if (!found) return shownName(name);
  if (found.key !== null) return named(found.key, found.id, ...found.target);
  return `${shownName(name)} (not listed by Vercel: may be a hidden production variable)`;
}

function canChangeSettings({ tools, scopes, deployments, production }: PlanTask): boolean {
  return tools.map(operationOf).some((operation) => {
    if (!production || operation.creates === "project" || argumentsWith(operation, "settings").length === 0)
      return false;
    // On the side of its own job, a tool changes settings only with all its scopes, and not in a task that only rebuilds.
    return (
      operation.touches === "settings" ||
      (!deployments && missingScopes(scopes, operation.scopes).length === 0)
    );
  });
}

/** A one-call plan reaches no further than its arguments, so nothing in it is "any". */
function describeTask(task: PlanTask, index: number, isOneCall: boolean): string[] {
  const { scopes, tools, deployments, variables, domains, maxCalls, calls } = task;
  // A list that is left out sets no limit, which the approver must not have to infer.
  function reach(items: string[] | undefined, scope: string, more = "") {
    if (items) return listed(items);
    return !isOneCall && scopes.some((it) => it.startsWith(scope))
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
    ["Domains", reach(domains?.map(shownName), "read-write:domain")],
    ["Settings", !isOneCall && canChangeSettings(task) ? "any, such as the build command" : undefined],
    ["Production", task.production ? "YES" : "no"],
  ];
  const external = task.external.map(
    ({ provider, action, resource }): Line => [
      "External",
      `${shownName(action)} on ${shownName(resource)} at ${shownName(provider)}`,
    ],
  );
  const hasFreeReads = tools.some((tool) => !isCounted(task, entryOf(tool)));
  const most = `at most ${maxCalls}${hasFreeReads ? ", not counting reads" : ""}`;
  const progress: Line[] = [
    ["Calls", `${maxCalls === null ? "no limit" : most} (${calls} made)`],
    ["Progress", task.status === "pending" ? undefined : task.status.replace("_", " ")],
  ];
  const lines = [...(tools.length > 0 ? onVercel : []), ...external, ...progress];
  return ["", `Task ${index + 1}: ${quoted(task.description)}`, ...table(lines, "  ")];
}

function describeArgument(tool: ToolName, name: string, value: unknown): string[] {
  if (!Array.isArray(value) || operationOf(tool).roles[name] !== "files")
    return [`  ${shownName(name)}: ${quoted(value)}`];
  const hidden = value.length - MAX_FILES_SHOWN;
  return [
    `  ${name} (${value.length}):`,
    ...value.slice(0, MAX_FILES_SHOWN).map((file) => `    ${quoted(file)}`),
    ...(hidden > 0 ? [`    and ${hidden} more`] : []),
  ];
}

const describeCall = ({ tool, arguments: args }: NonNullable<Plan["call"]>): string[] => [
  "",
  "Only with exactly these arguments:",
  ...Object.entries(args).flatMap(([name, value]) => describeArgument(tool, name, value)),
];

function describeEffect({ tasks }: Plan): string {
  const tools = tasks.flatMap((task) => task.tools);
  return [
    tasks.some(({ production }) => production)
      ? "This plan CAN CHANGE PRODUCTION."
      : mutates(tools)
        ? "This plan can make changes, but not to production."
        : "This plan changes nothing on Vercel.",
    ...(tools.some(isDestructive) ? ["It can DELETE or cancel things, which cannot be undone."] : []),
    ...(tasks.some(({ external }) => external.length > 0)
      ? ["It has actions outside Vercel. The host enforces those, not vercel-guard."]
      : []),
  ].join("\n");
}

const byWhom = (at: number | null, by: string | null) =>
  at === null ? undefined : shownTime(at) + (by === null ? "" : ` by ${shownName(by)}`);

/** The plan as a request to a person, in plain text. What the agent wrote stands in quotes, on one line. */
export function describePlan(plan: Plan): string {
  const asks = plan.status === "awaiting_approval" ? "asks for your approval" : "proposed this plan";
  return [
    `${shownName(plan.actor)} ${asks}, on the Vercel team ${shownName(plan.teamId)}.`,
    describeEffect(plan),
    "",
    ...table([
      ["Intent", quoted(plan.intent)],
      ["Plan", shownName(plan.id)],
      ["Status", plan.status.replace("_", " ")],
      ["Proposed", shownTime(plan.createdAt)],
      ["Approved", byWhom(plan.approvedAt, plan.approvedBy)],
      plan.endedAt === null
        ? ["Expires", shownTime(plan.expiresAt)]
        : ["Ended", byWhom(plan.endedAt, plan.endedBy)],
      ["Replaces", plan.replaces && shownName(plan.replaces)],
      ["Replaced by", plan.replacedBy && shownName(plan.replacedBy)],
    ]),
    ...plan.tasks.flatMap((task, index) => describeTask(task, index, plan.call !== null)),
    ...(plan.call ? describeCall(plan.call) : []),
  ].join("\n");
}
