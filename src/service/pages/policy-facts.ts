// What a policy comes to. The rules are worked out by the gateway's own `ruleFor`.
import { html } from "hono/html";
import { catalog } from "../../client/catalog.ts";
import { findTool, isTool } from "../../client/tools.ts";
import type { AppTool } from "../../gateway/apps/types.ts";
import type { Rules } from "../../gateway/context.ts";
import { isStricter, ruleFor } from "../../gateway/policy-rules.ts";
import type { Rule } from "../../gateway/types.ts";
import { badge, type Content, facts, type Html, type Tone, text } from "./parts.ts";

export const RULES: Record<Rule, string> = { allow: "Allow", ask: "Ask", deny: "Deny" };
const TONES: Record<Rule, Tone> = { allow: "good", ask: "warning", deny: "plain" };
const MAX_PROJECTS_SHOWN = 10;

export type ListedTool = Pick<AppTool, "name" | "title" | "risk">;

/** Which of a tool's calls fall under the rule for production too. */
export function productionOf({ name, risk }: ListedTool, isApp: boolean): "none" | "some" | "all" {
  if (isApp || risk === "read" || !isTool(name)) return "none";
  return findTool(name).operation.alwaysProduction ? "all" : "some";
}

/** The rule that a call of the tool gets, in words. */
export function resultFor(rules: Rules, tool: ListedTool, isApp: boolean): string {
  const production = productionOf(tool, isApp);
  const least = ruleFor(rules, tool, production === "all").rule;
  const most = ruleFor(rules, tool, production !== "none").rule;
  return least === most ? RULES[least] : `${RULES[least]}, or ${RULES[most]} in production`;
}

/** The tools whose own rule makes a difference. An app's tools have no risk here, so all with a rule are named. */
function exceptionsTo(rules: Rules, rule: Rule): Content {
  const titles = Object.entries(rules.tools ?? {}).flatMap(([name, own]) => {
    const tool = rules.arguments ? undefined : catalog.find((it) => it.name === name);
    const isException = own === rule && (!tool || isStricter(rule, rules[tool.risk]));
    return isException ? [tool?.title ?? name] : [];
  });
  return titles.length > 0 && text(titles.join(", "));
}

function projectsOf({ projects }: Rules): Content {
  if (!projects) return "all";
  const more = projects.length - MAX_PROJECTS_SHOWN;
  return html`${text(projects.slice(0, MAX_PROJECTS_SHOWN).join(", ") || "none")}${more > 0 && ` and ${more} more`}`;
}

/** A change to production is also a write or a delete, so it is never looser than both. */
function productionRule({ write, destructive, production }: Rules): Rule {
  const loosest = isStricter(write, destructive) ? destructive : write;
  return isStricter(production, loosest) ? production : loosest;
}

/** What an agent may do, at a glance. */
export function policyFacts(rules: Rules): Html {
  const shown = (rule: Rule) => badge(RULES[rule], TONES[rule]);
  const limited = Object.keys(rules.arguments ?? {});
  const onApp = { "Tools with limited arguments": limited.length > 0 ? text(limited.join(", ")) : "none" };
  const onVercel = {
    Production: shown(productionRule(rules)),
    Projects: projectsOf(rules),
    "Build logs": rules.buildLogs ? "yes" : "no",
  };
  return facts({
    Read: shown(rules.read),
    Write: shown(rules.write),
    Delete: shown(rules.destructive),
    ...(rules.arguments ? onApp : onVercel),
    "Never without asking": exceptionsTo(rules, "ask"),
    "Always denied": exceptionsTo(rules, "deny"),
  });
}
