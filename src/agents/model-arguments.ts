import { isPlainObject, ownField } from "../core/json.ts";
import { type JsonSchema, partFor } from "../core/json-schema.ts";
import type { Arguments } from "../operations/operation.ts";
import { invalidArgument, settingsIn, withResets } from "./model-settings.ts";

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

/**
 * Forgives what models and their hosts get wrong where the meaning is plain: null or "" for an option that is left
 * out, an array or object sent as JSON text, and a number for a cursor. All else stays for the tool to check.
 */
export function readModelValue(given: unknown, schema: JsonSchema): unknown {
  const value = parseIfJson(given, schema);
  if (isPlainObject(value)) return readFields(value, partFor(schema, "object") ?? {});
  const items = partFor(schema, "array")?.items;
  return items && Array.isArray(value) ? value.map((item) => readModelValue(item, items)) : value;
}

function readFields(args: Arguments, { properties = {}, required = [] }: JsonSchema): Arguments {
  return Object.fromEntries(
    Object.entries(args).flatMap(([name, value]) => {
      const field = ownField(properties, name);
      if (!field) return [[name, value]];
      if (value === null || (value === "" && !required.includes(name))) return [];
      // No other number becomes text: a secret that was sent as 1.10 has lost a digit by now.
      const isCursor = name === "cursor" && field.type === "string" && Number.isSafeInteger(value);
      return [[name, isCursor ? String(value) : readModelValue(value, field)]];
    }),
  );
}

export const isEmptyObject = (value: unknown) => isPlainObject(value) && Object.keys(value).length === 0;

/** What a model's arguments mean to the tool that has this schema: habits are forgiven, and `reset` becomes nulls. */
export function readModelArguments(given: Arguments, schema: JsonSchema): Arguments {
  const found = settingsIn(schema);
  if (!found) return readFields(given, schema);
  const { argument } = found;
  const isRequired = schema.required?.includes(argument);
  const withReset: JsonSchema = {
    properties: { ...schema.properties, reset: { type: "array" } },
    required: (schema.required ?? []).filter((name) => name !== argument),
  };
  const { reset = [], [argument]: values = {}, ...others } = readFields(given, withReset);
  if (!isPlainObject(values)) return { ...others, [argument]: values };

  const settings = withResets(values, reset, found);
  if (!isEmptyObject(settings)) return { ...others, [argument]: settings };
  if (isRequired)
    throw invalidArgument(
      argument,
      "needs at least one setting. A blank one stays as it is: to clear it, name it in reset",
    );
  // Settings of blanks say nothing, and would make a preview count as production. Stored fingerprints cover a plain `{}`.
  return isEmptyObject(given[argument]) ? { ...others, [argument]: {} } : others;
}
