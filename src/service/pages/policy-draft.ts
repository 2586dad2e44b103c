// A policy as its form holds it: the text of each field, by the field's name.

import { VercelGuardError } from "../../core/error.ts";
import { tryParseJson } from "../../core/json.ts";
import type { AppPolicy } from "../../gateway/apps/types.ts";
import type { Policy } from "../../gateway/types.ts";
import { RISKS } from "../../operations/scopes.ts";
import { differsFromShown } from "./basis.ts";
import type { Form } from "./page.ts";

/** An empty field is left out. */
export type Draft = Readonly<Record<string, string | undefined>>;

export const TOOL_FIELD = "tool:";

type ArgumentLimits = NonNullable<AppPolicy["arguments"]>;

function jsonOrText(word: string): unknown {
  const json = tryParseJson(word);
  return json === undefined ? word : json;
}

/** Stands for an empty list, which only a program sets. */
const NO_VALUE = "(nothing)";

/** One allowed value a line. */
function toLines(limits: ArgumentLimits): string {
  const written = (value: unknown) =>
    typeof value === "string" &&
    value !== NO_VALUE &&
    /^\S+( \S+)*$/.test(value) &&
    jsonOrText(value) === value
      ? value
      : JSON.stringify(value);
  return Object.entries(limits)
    .flatMap(([tool, args]) =>
      Object.entries(args).map(([name, values]) => ({ head: `${tool} ${name}`, values })),
    )
    .flatMap(({ head, values }) =>
      values.length > 0 ? values.map((value) => `${head} ${written(value)}`) : `${head} ${NO_VALUE}`,
    )
    .join("\n");
}

function fromLines(lines: string): ArgumentLimits {
  const limits = new Map<string, Map<string, unknown[]>>();
  for (const line of lines
    .split("\n")
    .map((it) => it.trim())
    .filter(Boolean)) {
    const [, tool, name, value] = /^(\S+)\s+(\S+)\s+(.*)$/s.exec(line) ?? [];
    if (!tool || !name || !value)
      throw new VercelGuardError(
        "vercel_config_invalid",
        "Each line of the allowed values needs a tool, an argument and a value.",
      );
    const args = limits.get(tool) ?? new Map<string, unknown[]>();
    limits.set(
      tool,
      args.set(name, [...(args.get(name) ?? []), ...(value === NO_VALUE ? [] : [jsonOrText(value)])]),
    );
  }
  return Object.fromEntries([...limits].map(([tool, args]) => [tool, Object.fromEntries(args)]));
}

const filledIn = (fields: Draft): Draft =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value));

const toolFields = (rules: [name: string, rule: string | undefined][]) =>
  Object.fromEntries(
    rules.filter(([, rule]) => rule !== "allow").map(([name, rule]) => [TOOL_FIELD + name, rule]),
  );

export const toolRulesOf = (draft: Draft) =>
  Object.fromEntries(
    Object.entries(draft)
      .filter(([name, rule]) => rule && name.startsWith(TOOL_FIELD))
      .map(([name, rule]) => [name.slice(TOOL_FIELD.length), rule]),
  );

export function fromPolicy(policy: Policy & AppPolicy): Draft {
  const { actor, read, write, destructive, production, projects, buildLogs, tools = {} } = policy;
  const reach = policy.arguments
    ? { values: toLines(policy.arguments) }
    : {
        production,
        reach: projects ? "listed" : "all",
        projects: projects?.join("\n"),
        buildLogs: buildLogs ? "yes" : "",
      };
  return filledIn({ actor, read, write, destructive, ...toolFields(Object.entries(tools)), ...reach });
}

export function fromForm(form: Form): Draft {
  const single = ["actor", ...RISKS, "production", "reach", "buildLogs"];
  return filledIn({
    ...Object.fromEntries(single.map((name) => [name, form.get(name)])),
    ...toolFields(form.under(TOOL_FIELD)),
    projects: form
      .get("projects")
      .split(/[\s,]+/)
      .filter(Boolean)
      .join("\n"),
    values: form.get("values").replaceAll("\r\n", "\n"),
  });
}

/** The posted form as the gateway takes it, which checks it. */
export function toPolicy(form: Form, isApp: boolean) {
  const draft = fromForm(form);
  const { actor = "", read, write, destructive, production, reach, projects, values = "" } = draft;
  const rules = { actor, read, write, destructive, tools: toolRulesOf(draft) };
  if (isApp) return { ...rules, arguments: fromLines(values) };
  // A list that was left as it stood gives way to "All". One that was just typed may be meant as a limit.
  if (reach === "all" && projects && differsFromShown(form, "projects", projects))
    throw new VercelGuardError(
      "vercel_config_invalid",
      "You listed projects and chose “All”. Choose “Only those listed”, or empty the list.",
    );
  const limit = reach === "all" ? {} : { projects: projects?.split("\n") ?? [] };
  return { ...rules, production, buildLogs: draft.buildLogs === "yes", ...limit };
}
