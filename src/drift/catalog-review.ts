import { VercelGuardError } from "../core/error.ts";
import { asArray, asObject, assertBounded, isObject } from "./json.ts";
import type { Finding } from "./report.ts";

/** What was reviewed of one tool. Only the name and the hash are sure to have been saved. */
export interface ToolReview {
  readonly name: string;
  readonly hash: string;
  readonly risk?: unknown;
  readonly scopes?: unknown;
  readonly routes?: unknown;
  readonly inputSchema?: unknown;
  readonly outputSchema?: unknown;
  /** The facts of the pinned contract that the tool rests on. Only this repository's lock has them. */
  readonly contract?: unknown;
}

const notACatalog = (cause: string) =>
  new VercelGuardError(
    "vercel_arguments_invalid",
    `This is not a saved catalog: ${cause}. Save one with \`vercel-guard catalog --json\`.`,
  );

export function readReview(saved: unknown): ToolReview[] {
  if (!Array.isArray(saved)) throw notACatalog("it is not an array of tools");
  assertBounded(saved, "The saved catalog");
  const names = new Set<string>();
  return Array.from(saved, asObject).map(({ name, hash, ...rest }, index) => {
    if (typeof name !== "string" || typeof hash !== "string")
      throw notACatalog(`entry ${index + 1} lacks a name or a hash`);
    if (names.has(name)) throw notACatalog(`entry ${index + 1} repeats the name of an earlier one`);
    names.add(name);
    return { ...rest, name, hash };
  });
}

const PROSE = ["description", "title", "examples"];

function spell(value: unknown): string {
  if (Array.isArray(value)) return value.map(spell).sort().join(", ");
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Each field of a schema with what it accepts, in words that ignore prose and order. */
function schemaStatements(schema: unknown, field: string, presence: string[] = []): [string, string][] {
  const inner: [string, string][] = [];
  const describe = (node: unknown): string => {
    const { type, properties, required, items, anyOf, ...keywords } = asObject(node);
    for (const [key, child] of Object.entries(asObject(properties))) {
      const needed = asArray(required).includes(key);
      inner.push(...schemaStatements(child, `${field}.${key}`, [needed ? "required" : "optional"]));
    }
    if (isObject(items)) inner.push(...schemaStatements(items, `${field}[]`));
    const rules = Object.entries(keywords)
      .filter(([keyword]) => !PROSE.includes(keyword))
      .map(([keyword, value]) => `${keyword} ${spell(value)}`);
    const kind = anyOf ? asArray(anyOf).map(describe).sort().join(" or ") : spell(type ?? "any");
    return rules.length > 0 ? `${kind} (${rules.sort().join("; ")})` : kind;
  };
  return [[field, [...presence, describe(schema)].join(" ")], ...inner];
}

export const PARTS = ["risk", "scopes", "routes", "inputSchema", "outputSchema", "contract"] as const;

/** One part of a review, as a text for each field. */
export function statementsOf(review: ToolReview, part: (typeof PARTS)[number]): Map<string, string> {
  const value = review[part];
  if (part === "inputSchema" || part === "outputSchema") {
    const grouped = new Map<string, string[]>();
    // The members of a union can each have the same field.
    for (const [field, text] of schemaStatements(value, part.replace("Schema", "")))
      grouped.set(field, [...(grouped.get(field) ?? []), text]);
    return new Map([...grouped].map(([field, texts]) => [field, spell(texts)]));
  }
  if (part !== "contract") return new Map([[part, spell(value)]]);
  return new Map(Object.entries(asObject(value)).map(([field, fact]) => [`contract ${field}`, spell(fact)]));
}

export const ABSENT = "absent";

export type Difference = Pick<Finding, "field" | "before" | "after">;

export function differences(saved: ToolReview, current: ToolReview): Difference[] {
  const found = PARTS.filter((part) => saved[part] !== undefined && current[part] !== undefined).flatMap(
    (part) => {
      const [before, after] = [statementsOf(saved, part), statementsOf(current, part)];
      return [...new Set([...before.keys(), ...after.keys()])]
        .map((field) => ({ field, before: before.get(field) ?? ABSENT, after: after.get(field) ?? ABSENT }))
        .filter((it) => it.before !== it.after);
    },
  );
  // The hash also covers what a saved catalog does not spell out, such as the routes.
  if (found.length > 0 || saved.hash === current.hash) return found;
  return [{ field: "hash", before: saved.hash, after: current.hash }];
}
