// Checking, storing and loading an agent's policy.
import * as z from "zod/mini";
import { limiting } from "../client/options.ts";
import { isTool } from "../client/tools.ts";
import { errorFor, label, MAX_ISSUES } from "../core/check.ts";
import { projectEntry } from "../operations/fields.ts";
import type { Reader, Transaction } from "../store/ledger.ts";
import { type Address, assertConnected } from "./connections/record.ts";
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
import { newName } from "./names.ts";
import { type PageRequest, pageFields, readPage } from "./paging.ts";
import { credentialsIn, unknownToApp } from "./policy-names.ts";
import { type PolicyInForce, policyDenied, RULES } from "./policy-rules.ts";
import type { ChangeOptions, Policy, Rule } from "./types.ts";

const rule = z.enum(RULES);

const rules = {
  actor: label,
  read: z._default(rule, "deny"),
  write: z._default(rule, "deny"),
  destructive: z._default(rule, "deny"),
  production: limiting(rule),
};

const withProduction = <Given extends { production?: Rule }>(given: Given) => ({
  ...given,
  production: given.production ?? "ask",
});

/** `z.partialRecord` would only say that a key is unknown. This check names the nearest tool. */
const toolRules = z.pipe(
  z.record(z.string(), rule).check(
    z.check(({ value, issues }) => {
      for (const input of Object.keys(value).filter((name) => !isTool(name)))
        issues.push({ code: "invalid_value", input, values: toolName.options, path: [input] });
    }),
  ),
  z.partialRecord(toolName, rule),
);

const vercelPolicy = z.strictObject({
  ...rules,
  projects: limiting(z.array(projectEntry)),
  buildLogs: z.optional(z.boolean()),
  tools: limiting(toolRules),
}) satisfies z.ZodMiniType<Policy>;

const argumentLimits = z.record(label, z.record(label, z.array(z.json()).check(z.maxLength(100))));
const appFields = { ...rules, tools: limiting(z.record(label, rule)) };
const appPolicy = z.strictObject({ ...appFields, arguments: limiting(argumentLimits) });

// An app's policy is always stored with `arguments`, which tells it from a damaged one for Vercel.
const storedPolicy = z.union([vercelPolicy, z.strictObject({ ...appFields, arguments: argumentLimits })]);
const parseStored = (value: unknown): Rules => withProduction(checkStored(storedPolicy, value, "policy"));

/** The policy as it would be stored, if its shape fits a connection of this kind. */
export const parsePolicy = (kind: "vercel" | "app", input: unknown): Rules =>
  withProduction(
    kind === "app"
      ? { arguments: {}, ...checkInput(appPolicy, input, "policy") }
      : checkInput(vercelPolicy, input, "policy"),
  );

const newAgent = z.object({ actor: newName });

export const POLICY = "policy";

export const policyKey = ({ tenant, connectionId, actor }: Principal) => ({
  tenant,
  kind: POLICY,
  id: JSON.stringify([connectionId, actor]),
});

export async function findStoredPolicy(reader: Reader, principal: Principal): Promise<Rules | undefined> {
  const value = await reader.get(policyKey(principal));
  return value === undefined ? undefined : parseStored(value);
}

export async function findPolicy(
  reader: Reader,
  context: SessionContext,
): Promise<PolicyInForce | undefined> {
  const stored = await findStoredPolicy(reader, context);
  return stored && { ...stored, ceiling: context.ceiling };
}

export async function loadPolicy(reader: Reader, context: SessionContext): Promise<PolicyInForce> {
  await context.assertSignedIn?.(reader);
  const found = await findPolicy(reader, context);
  if (found) return found;
  throw policyDenied("this actor has no policy on the connection. The host gives it one with setPolicy");
}

/** Throws if a name in the policy is a credential, or is not one of the app's. */
export async function checkPolicyNames(
  context: TenantContext,
  connectionId: string,
  policy: Rules,
): Promise<void> {
  const { actor } = policy;
  const earlier = await findStoredPolicy(context.ledger, { tenant: context.tenant, connectionId, actor });
  if (!earlier) checkInput(newAgent, { actor }, "policy");
  let issues = credentialsIn(policy);
  // These messages quote names, so they wait until no name is a credential.
  if (issues.length === 0 && policy.arguments)
    issues = await unknownToApp(context, connectionId, policy, earlier);
  if (issues.length > 0)
    throw errorFor(issues.slice(0, MAX_ISSUES), "vercel_config_invalid", "Invalid policy");
}

export async function savePolicy(
  transaction: Transaction,
  address: Address,
  policy: Rules,
  author: ChangeOptions,
): Promise<void> {
  const { actor, ...set } = policy;
  const principal = { tenant: address.tenant, connectionId: address.connectionId, actor };
  await assertConnected(transaction, principal);
  transaction.put(policyKey(principal), policy);
  transaction.audit({ ...principal, event: "policy.set", detail: { ...set, ...author } });
}

export async function setPolicy(
  context: TenantContext,
  connectionId: string,
  input: unknown,
  options?: unknown,
) {
  const author = checkAuthor(options);
  const address = { tenant: context.tenant, connectionId };
  const policy = parsePolicy(await assertConnected(context.ledger, address), input);
  await checkPolicyNames(context, connectionId, policy);
  await context.ledger.transact((transaction) => savePolicy(transaction, address, policy, author));
}

export async function getPolicy({ tenant, ledger }: TenantContext, connectionId: string, actor: string) {
  await assertConnected(ledger, { tenant, connectionId });
  return findStoredPolicy(ledger, { tenant, connectionId, actor: checkInput(label, actor, "actor") });
}

const policyId = z.tuple([z.string(), z.string()]);

/** One page of the agents that pass `test`, with their policies, the newest first. */
export const findAgents = (
  { tenant, ledger }: TenantContext,
  page: PageRequest,
  test: (connectionId: string, actor: string) => boolean,
) =>
  readPage(
    page,
    (rows) => ledger.list(tenant, POLICY, rows),
    ({ id, value }) => {
      const [connectionId, actor] = checkStored(policyId, JSON.parse(id), "policy");
      return test(connectionId, actor) ? { connectionId, policy: parseStored(value) } : undefined;
    },
  );

export async function listPolicies(context: TenantContext, connectionId: string, query: unknown = {}) {
  const page = checkInput(z.strictObject(pageFields), query, "page");
  await assertConnected(context.ledger, { tenant: context.tenant, connectionId });
  const { items, nextCursor } = await findAgents(context, page, (id) => id === connectionId);
  return { policies: items.map(({ policy }) => policy), nextCursor };
}
