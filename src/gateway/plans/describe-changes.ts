import { fieldsOf } from "./changes.ts";
import { nameOf, namesOf, quoted, shownName } from "./quoting.ts";
import type { PlanChange } from "./types.ts";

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

export function describeChanges(changes: PlanChange[], proposedAt: number): string[] {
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
