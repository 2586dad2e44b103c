import * as z from "zod/mini";
import type { CatalogEntry, ToolName } from "../client/catalog.ts";
import { limiting } from "../client/options.ts";
import type { ProjectLimit } from "../client/project-limit.ts";
import { identifier } from "../operations/fields.ts";
import type { Reader } from "../store/ledger.ts";
import { label } from "../transport/check.ts";
import { VercelGuardError } from "../transport/error.ts";
import { loadConnection } from "./connections/record.ts";
import { checkInput, checkStored, type Principal, type TenantContext, toolName } from "./context.ts";

/** `ask` needs a plan that a person has approved. */
export type Rule = "allow" | "ask" | "deny";

/** What one actor may do on one connection. Of the rules that apply to a call, the strictest wins. */
export interface Policy {
  actor: string;
  /** Default: deny. */
  read?: Rule;
  /** Default: deny. */
  write?: Rule;
  /** Default: deny. */
  destructive?: Rule;
  /** For each mutation that is not shown to leave production alone. Default: ask. */
  production?: Rule;
  /** Ids or names. Left out, it means every project; `[]` means none. */
  projects?: readonly string[];
  tools?: { readonly [Tool in ToolName]?: Rule };
}

/** From the loosest to the strictest. */
const RULES = ["allow", "ask", "deny"] as const;

type Rules = Policy & Required<Pick<Policy, "read" | "write" | "destructive" | "production">>;
type RuledTool = Pick<CatalogEntry, "name" | "risk">;

export const policyDenied = (why: string) =>
  new VercelGuardError("vercel_policy_denied", `Blocked by policy: ${why}.`);

/** The strictest rule that applies, and what it is a rule for. */
export function ruleFor(
  policy: Rules,
  { name, risk }: RuledTool,
  production: boolean,
): { rule: Rule; subject: string } {
  const applying: { rule: Rule; subject: string }[] = [
    { rule: policy[risk], subject: `${risk} tools` },
    { rule: policy.tools?.[name] ?? "allow", subject: name },
    { rule: production ? policy.production : "allow", subject: "changes to production" },
  ];
  return applying.reduce((strictest, next) =>
    RULES.indexOf(next.rule) > RULES.indexOf(strictest.rule) ? next : strictest,
  );
}

/** Whether the call needs a person's approval. Throws if it is denied. */
export function needsApproval(policy: Rules, tools: RuledTool[], production: boolean): boolean {
  const applying = tools.map((tool) => ruleFor(policy, tool, production));
  const denial = applying.find(({ rule }) => rule === "deny");
  if (denial) throw policyDenied(`it denies ${denial.subject}, and no plan can change that`);
  return applying.some(({ rule }) => rule === "ask");
}

export const projectLimitOf = ({ projects }: Policy): ProjectLimit | undefined =>
  projects && { projects, code: "vercel_policy_denied", source: "the policy" };

const rule = z.enum(RULES);

const fields = z.strictObject({
  actor: label,
  read: z._default(rule, "deny"),
  write: z._default(rule, "deny"),
  destructive: z._default(rule, "deny"),
  production: limiting(rule),
  projects: limiting(z.array(identifier)),
  tools: limiting(z.partialRecord(toolName, rule)),
});

const policy = z.pipe(
  fields,
  z.transform((given) => ({ ...given, production: given.production ?? "ask" })),
) satisfies z.ZodMiniType<Policy>;

export type PolicyRecord = z.output<typeof policy>;

const policyKey = ({ tenant, connectionId, actor }: Principal) => ({
  tenant,
  kind: "policy",
  id: JSON.stringify([connectionId, actor]),
});

export async function findPolicy(reader: Reader, principal: Principal): Promise<PolicyRecord | undefined> {
  const value = await reader.get(policyKey(principal));
  return value === undefined ? undefined : checkStored(policy, value, "policy");
}

export async function loadPolicy(reader: Reader, principal: Principal): Promise<PolicyRecord> {
  const found = await findPolicy(reader, principal);
  if (found) return found;
  throw policyDenied("this actor has no policy on the connection. The host gives it one with setPolicy");
}

export async function setPolicy({ tenant, ledger }: TenantContext, connectionId: string, input: unknown) {
  const record = checkInput(policy, input, "policy");
  const { actor, ...rules } = record;
  const principal = { tenant, connectionId, actor };
  await ledger.transact(async (transaction) => {
    await loadConnection(transaction, principal);
    transaction.put(policyKey(principal), record);
    transaction.audit({ ...principal, event: "policy.set", detail: rules });
  });
}

export async function getPolicy({ tenant, ledger }: TenantContext, connectionId: string, actor: string) {
  await loadConnection(ledger, { tenant, connectionId });
  return findPolicy(ledger, { tenant, connectionId, actor: checkInput(label, actor, "actor") });
}
