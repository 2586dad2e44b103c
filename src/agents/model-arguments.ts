import { isPlainObject, ownField } from "../core/json.ts";
import type { JsonSchema } from "../core/json-schema.ts";
import type { Arguments } from "../operations/operation.ts";

/** The part of the schema that admits this type of value. A schema that names no type admits all. */
const partFor = (schema: JsonSchema, type: JsonSchema["type"]): JsonSchema | undefined =>
  (schema.anyOf ?? [schema]).find((part) => [part.type ?? type].flat().includes(type));

export const admitsNull = (schema: JsonSchema): boolean => partFor(schema, "null") !== undefined;

/** A field that admits null is a setting. If it is a command or a directory, and not a name, "" is a value too. */
const takesEmptyText = (field: JsonSchema) => admitsNull(field) && !partFor(field, "string")?.minLength;

/** The array or object that a text holds, where the schema wants one and would refuse the text. */
function parseIfJson(value: unknown, schema: JsonSchema): unknown {
  if (typeof value !== "string" || partFor(schema, "string")) return value;
  try {
    const parsed: unknown = JSON.parse(value);
    const type = Array.isArray(parsed) ? "array" : isPlainObject(parsed) && "object";
    return type && partFor(schema, type) ? parsed : value;
  } catch {
    return value;
  }
}

/** `readModelArguments` for a value of any type. */
export function readModelValue(given: unknown, schema: JsonSchema): unknown {
  const value = parseIfJson(given, schema);
  if (isPlainObject(value)) return readModelArguments(value, partFor(schema, "object") ?? {});
  const items = partFor(schema, "array")?.items;
  return items && Array.isArray(value) ? value.map((item) => readModelValue(item, items)) : value;
}

/**
 * Forgives what models and their hosts get wrong where the meaning is plain: null or "" for an option that is left
 * out, an array or object sent as JSON text, and a number for a cursor. All else stays for the tool to check.
 */
export function readModelArguments(
  args: Arguments,
  { properties = {}, required = [] }: JsonSchema,
): Arguments {
  return Object.fromEntries(
    Object.entries(args).flatMap(([name, value]) => {
      const field = ownField(properties, name);
      if (!field) return [[name, value]];
      if (value === null && !admitsNull(field)) return [];
      if (value === "" && !required.includes(name) && !takesEmptyText(field)) return [];
      // No other number becomes text: a secret that was sent as 1.10 has lost a digit by now.
      const isCursor = name === "cursor" && field.type === "string" && Number.isSafeInteger(value);
      return [[name, isCursor ? String(value) : readModelValue(value, field)]];
    }),
  );
}
