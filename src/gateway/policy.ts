import * as z from "zod/mini";
import type { CatalogEntry } from "../client/catalog.ts";
import { limiting } from "../client/options.ts";
import type { ProjectLimit } from "../client/project-limit.ts";
import { identifier } from "../operations/fields.ts";
import type { Reader } from "../store/ledger.ts";
import { label } from "../transport/check.ts";
import { VercelGuardError } from "../transport/error.ts";
import { pageFields, readPage } from "./audit.ts";
import { loadConnection } from "./connections/record.ts";
import {
  checkAuthor,
  checkInput,
  checkStored,
  type Principal,
  type Rules,
  type SessionContext,
  type TenantContext,
  toolName,
} from "./context.ts";
import type { Policy, Rule } from "./types.ts";

/** From the loosest to the strictest. */
const RULES = ["allow", "ask", "deny"] as const;

/** The stored policy, and the limits of the surface that the call came through, which no stored policy can loosen. */
export type PolicyInForce = Rules & { readonly ceiling?: Rules | undefined };

type RuledTool = Pick<CatalogEntry, "name" | "risk">;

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
    { rule: policy.tools?.[name] ?? "allow", subject: name },
    { rule: production ? policy.production : "allow", subject: "changes to production" },
    ...(policy.ceiling ? [ruleFor(policy.ceiling, { name, risk }, production)] : []),
  ];
  return applying.reduce((strictest, next) =>
    RULES.indexOf(next.rule) > RULES.indexOf(strictest.rule) ? next : strictest,
  );
}

/** Whether the call needs a person's approval. Throws if it is denied. */
export function needsApproval(policy: PolicyInForce, tools: RuledTool[], production: boolean): boolean {
  const applying = tools.map((tool) => ruleFor(policy, tool, production));
  const denial = applying.find(({ rule }) => rule === "deny");
  if (denial) throw policyDenied(`it denies ${denial.subject}, and no plan can change that`);
  return applying.some(({ rule }) => rule === "ask");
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

const rule = z.enum(RULES);

const fields = z.strictObject({
  actor: label,
  read: z._default(rule, "deny"),
  write: z._default(rule, "deny"),
  destructive: z._default(rule, "deny"),
  production: limiting(rule),
  projects: limiting(z.array(identifier)),
  buildLogs: z.optional(z.boolean()),
  tools: limiting(z.partialRecord(toolName, rule)),
});

const policy = z.pipe(
  fields,
  z.transform((given) => ({ ...given, production: given.production ?? "ask" })),
) satisfies z.ZodMiniType<Policy>;

const POLICY = "policy";

const policyKey = ({ tenant, connectionId, actor }: Principal) => ({
  tenant,
  kind: POLICY,
  id: JSON.stringify([connectionId, actor]),
});

async function findStored(reader: Reader, principal: Principal): Promise<Rules | undefined> {
  const value = await reader.get(policyKey(principal));
  return value === undefined ? undefined : checkStored(policy, value, "policy");
}

export async function findPolicy(
  reader: Reader,
  context: SessionContext,
): Promise<PolicyInForce | undefined> {
  const stored = await findStored(reader, context);
  return stored && { ...stored, ceiling: context.ceiling };
}

export async function loadPolicy(reader: Reader, context: SessionContext): Promise<PolicyInForce> {
  await context.assertSignedIn?.(reader);
  const found = await findPolicy(reader, context);
  if (found) return found;
  throw policyDenied("this actor has no policy on the connection. The host gives it one with setPolicy");
}

export async function setPolicy(
  { tenant, ledger }: TenantContext,
  connectionId: string,
  input: unknown,
  options?: unknown,
) {
  const author = checkAuthor(options);
  const record = checkInput(policy, input, "policy");
  const { actor, ...rules } = record;
  const principal = { tenant, connectionId, actor };
  await ledger.transact(async (transaction) => {
    await loadConnection(transaction, principal);
    transaction.put(policyKey(principal), record);
    transaction.audit({ ...principal, event: "policy.set", detail: { ...rules, ...author } });
  });
}

export async function getPolicy({ tenant, ledger }: TenantContext, connectionId: string, actor: string) {
  await loadConnection(ledger, { tenant, connectionId });
  return findStored(ledger, { tenant, connectionId, actor: checkInput(label, actor, "actor") });
}

export async function listPolicies(
  { tenant, ledger }: TenantContext,
  connectionId: string,
  query: unknown = {},
) {
  const page = checkInput(z.strictObject(pageFields), query, "page");
  await loadConnection(ledger, { tenant, connectionId });
  const { items, nextCursor } = await readPage(
    page,
    (rows) => ledger.list(tenant, POLICY, rows),
    ({ id, value }) =>
      id.startsWith(`[${JSON.stringify(connectionId)},`) ? checkStored(policy, value, "policy") : undefined,
  );
  return { policies: items, nextCursor };
}
