// Checks that the names in a policy exist, since a mistyped one would silently match nothing.

import { type Issue, VercelGuardError } from "../core/error.ts";
import { isPlainObject, ownField } from "../core/json.ts";
import { didYouMean, nearest } from "../core/nearest.ts";
import { matchesName } from "../operations/fields.ts";
import { paginate } from "../workflows/paginate.ts";
import { knownToolNames, loadApp, toApp } from "./apps/record.ts";
import type { AppPolicy } from "./apps/types.ts";
import { loadConnection } from "./connections/record.ts";
import type { Rules, TenantContext } from "./context.ts";
import { holdsCredential, mayHoldCredential, NOT_A_NAME } from "./names.ts";
import { readsFor } from "./vercel/reads.ts";

/** A person waits for this check, and the policy holds without it. */
const LISTING_MS = 10_000;

/** The entries of a policy's `projects` that match no project today. Undefined if Vercel does not list them all. */
export async function unmatchedProjects(
  context: TenantContext,
  connectionId: string,
  entries: readonly string[],
): Promise<{ entry: string; meant: string | undefined }[] | undefined> {
  let unmatched = [...new Set(entries)];
  const names: string[] = [];
  if (unmatched.length === 0) return [];
  try {
    const record = await loadConnection(context.ledger, { tenant: context.tenant, connectionId });
    const { listProjects } = readsFor(context, record, undefined);
    for await (const { id, name } of paginate(
      listProjects,
      {},
      { signal: AbortSignal.timeout(LISTING_MS) },
    )) {
      names.push(name);
      unmatched = unmatched.filter((entry) => entry !== id && !matchesName(entry, name));
      if (unmatched.length === 0) break;
    }
  } catch (error) {
    if (error instanceof VercelGuardError) return undefined;
    throw error;
  }
  return unmatched.map((entry) => ({ entry, meant: nearest(entry, names) }));
}

/** A schema with one of these can take arguments that its `properties` do not name. */
const OPEN_KEYWORDS = [
  "additionalProperties",
  "unevaluatedProperties",
  "patternProperties",
  "allOf",
  "anyOf",
  "oneOf",
  "if",
  "$ref",
];

function suggestionFor(given: string, names: string[]): string {
  const question = didYouMean(given, names);
  return question && `.${question}`;
}

const listsAllArguments = (schema: Record<string, unknown>) =>
  isPlainObject(schema.properties) && !OPEN_KEYWORDS.some((keyword) => schema[keyword]);

/**
 * The tools and arguments that the app does not have. Before its first listing there is nothing to compare them with.
 * An argument that `earlier` limits may stay, so that a provider's change never stands in the way of a stricter policy.
 */
export async function unknownToApp(
  context: TenantContext,
  connectionId: string,
  policy: Pick<AppPolicy, "tools" | "arguments">,
  earlier: Pick<AppPolicy, "arguments"> | undefined,
): Promise<Issue[]> {
  const known = await knownToolNames(context, connectionId);
  if (!known) return [];
  const faults: Issue[] = [];
  for (const field of ["tools", "arguments"] as const)
    for (const tool of Object.keys(policy[field] ?? {}).filter((name) => !known.has(name))) {
      const message = `the app has no tool ${JSON.stringify(tool)}${suggestionFor(tool, [...known])}`;
      faults.push({ path: `${field}.${tool}`, message });
    }

  const app = await toApp(context, await loadApp(context.ledger, { tenant: context.tenant, connectionId }));
  for (const [tool, limits] of Object.entries(policy.arguments ?? {})) {
    const schemas = [...app.tools, ...app.withheld]
      .filter(({ name }) => name === tool)
      .map((it) => it.inputSchema);
    if (schemas.length === 0 || !schemas.every(listsAllArguments)) continue;
    const declared = schemas.flatMap(({ properties }) => Object.keys(Object(properties)));
    const allowed = [...declared, ...Object.keys(ownField(earlier?.arguments, tool) ?? {})];
    for (const name of Object.keys(limits).filter((it) => !allowed.includes(it))) {
      const message = `${tool} has no argument ${JSON.stringify(name)}${suggestionFor(name, declared)}`;
      faults.push({ path: `arguments.${tool}.${name}`, message });
    }
  }
  return faults;
}

/** A policy is stored and audited in clear. */
export function credentialsIn({ projects = [], tools = {}, arguments: limits = {} }: Rules): Issue[] {
  const paths = [
    ...projects.flatMap((entry, index) => (mayHoldCredential(entry) ? [`projects.${index}`] : [])),
    ...(Object.keys(tools).some(holdsCredential) ? ["tools"] : []),
    ...(holdsCredential(JSON.stringify(limits)) ? ["arguments"] : []),
  ];
  return paths.map((path) => ({ path, message: NOT_A_NAME }));
}
