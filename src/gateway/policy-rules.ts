import type { CatalogEntry } from "../client/catalog.ts";
import type { ProjectLimit } from "../client/project-limit.ts";
import { VercelGuardError } from "../core/error.ts";
import { ownField, sortedJson } from "../core/json.ts";
import type { Rules } from "./context.ts";
import type { Rule } from "./types.ts";

/** From the loosest to the strictest. */
export const RULES = ["allow", "ask", "deny"] as const;

export const isStricter = (rule: Rule, than: Rule) => RULES.indexOf(rule) > RULES.indexOf(than);

/** The stored policy, and the limits of the surface that the call came through, which no stored policy can loosen. */
export type PolicyInForce = Rules & { readonly ceiling?: Rules | undefined };

type RuledTool = { readonly name: string } & Pick<CatalogEntry, "risk">;

export const policyDenied = (why: string) =>
  new VercelGuardError("vercel_policy_denied", `Blocked by policy: ${why}.`);

/** The strictest rule that applies, and what it is a rule for. */
export function ruleFor(
  policy: PolicyInForce,
  { name, risk }: RuledTool,
  production: boolean,
): { rule: Rule; subject: string } {
  const applying: { rule: Rule; subject: string }[] = [
    { rule: policy[risk], subject: `${risk} tools` },
    { rule: ownField(policy.tools, name) ?? "allow", subject: name },
    { rule: production ? policy.production : "allow", subject: "changes to production" },
    ...(policy.ceiling ? [ruleFor(policy.ceiling, { name, risk }, production)] : []),
  ];
  return applying.reduce((strictest, next) => (isStricter(next.rule, strictest.rule) ? next : strictest));
}

/** Whether the call needs a person's approval. Throws if it is denied. */
export function needsApproval(policy: PolicyInForce, tools: RuledTool[], production: boolean): boolean {
  const applying = tools.map((tool) => ruleFor(policy, tool, production));
  const denial = applying.find(({ rule }) => rule === "deny");
  if (denial) throw policyDenied(`it denies ${denial.subject}, and no plan can change that`);
  return applying.some(({ rule }) => rule === "ask");
}

/** Throws unless each argument that the policy limits is given, with an allowed value or a list of them. */
export function assertArgumentsAllowed(
  policy: PolicyInForce,
  tool: string,
  args: Record<string, unknown>,
): void {
  for (const [name, values] of Object.entries(ownField(policy.arguments, tool) ?? {})) {
    const allowed = values.map(sortedJson);
    const isAllowed = (value: unknown) => allowed.includes(sortedJson(value));
    const given = ownField(args, name);
    // To a provider, an empty list often means "all".
    if (isAllowed(given) || (Array.isArray(given) && given.length > 0 && given.every(isAllowed))) continue;
    throw policyDenied(`${tool} needs its argument ${name}, and only with one of [${allowed.join(", ")}]`);
  }
}

export function projectLimitOf({ projects, ceiling }: PolicyInForce): ProjectLimit | undefined {
  const lists = [projects, ceiling?.projects].filter((list) => list !== undefined);
  return lists.length > 0 ? { lists, code: "vercel_policy_denied", source: "the policy" } : undefined;
}

/** A surface's own limits turn logs on for its actor, unless the stored policy turns them off in so many words. */
export const allowsBuildLogs = ({ buildLogs, ceiling }: PolicyInForce): boolean =>
  ceiling ? ceiling.buildLogs === true && buildLogs !== false : buildLogs === true;

/** What the actor may see without anybody's approval. */
export const limitsOf = (policy: PolicyInForce) => ({
  projects: projectLimitOf(policy),
  mayCall: (tool: RuledTool) => ruleFor(policy, tool, false).rule === "allow",
});
