import { isPlainObject } from "../core/json.ts";
import type { JsonSchema } from "../core/json-schema.ts";

/** A result that any release stored, with exactly the fields of today's schema. One that it lacks is null. */
export function inTodaysShape(schema: JsonSchema, stored: unknown): unknown {
  const { items, properties } = schema.anyOf?.find(({ type }) => type !== "null") ?? schema;
  if (items && Array.isArray(stored)) return stored.map((item) => inTodaysShape(items, item));
  if (!properties || !isPlainObject(stored)) return stored ?? null;
  const fields = Object.entries(properties).map(([key, field]) => [key, inTodaysShape(field, stored[key])]);
  return Object.fromEntries(fields);
}
