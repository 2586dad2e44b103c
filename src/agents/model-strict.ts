import { isPlainObject } from "../core/json.ts";
import type { JsonSchema, ObjectSchema } from "../core/json-schema.ts";
import type { Arguments } from "../operations/operation.ts";
import { isEmptyObject, readModelValue } from "./model-arguments.ts";
import { invalidArgument } from "./model-settings.ts";

// In OpenAI's strict mode a model must send every field, so null is its only way to leave one out, and an object
// cannot have keys of the model's choice. This file writes a schema in that form, and reads the arguments back.

/** Every field is required, and no other is allowed. */
export type StrictSchema = ObjectSchema & { required: string[]; additionalProperties: false };

const isMap = ({ type, properties }: JsonSchema) => type === "object" && !properties;

/** Strict mode takes no `default` or `examples`, so they become prose. */
function describe({ description = "", examples, default: fallback, ...schema }: JsonSchema): string {
  return [
    description,
    examples && `Such as ${examples.join(", ")}.`,
    fallback !== undefined && `Default ${fallback}.`,
    isMap(schema) && "Give it as a list of keys and values.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The strict form of what `modelSchema` gives. It shares objects with that. */
export function strictSchema({ properties = {}, required = [] }: JsonSchema): StrictSchema {
  return {
    type: "object",
    properties: Object.fromEntries(
      Object.entries(properties).map(([name, field]) => [name, strictField(field, required.includes(name))]),
    ),
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

function strictType(schema: JsonSchema): JsonSchema {
  if (schema.properties) return strictSchema(schema);
  if (isMap(schema)) {
    const properties: ObjectSchema["properties"] = { key: { type: "string" }, value: { type: "string" } };
    return { type: "array", items: strictSchema({ properties, required: Object.keys(properties) }) };
  }
  const { description: _text, examples: _examples, default: _default, ...rest } = schema;
  return rest.items ? { ...rest, items: strictField(rest.items, true) } : rest;
}

function strictField(field: JsonSchema, isRequired: boolean): JsonSchema {
  const type = strictType(field);
  const description = describe(field);
  return {
    ...(isRequired ? type : { anyOf: [...(type.anyOf ?? [type]), { type: "null" }] }),
    ...(description && { description }),
  };
}

function readMap(pairs: readonly unknown[], path: string): Arguments {
  const entries = pairs.map((pair) => {
    const { key, value, ...others } = isPlainObject(pair) ? pair : {};
    if (typeof key === "string" && Object.keys(others).length === 0) return [key, value] as const;
    throw invalidArgument(path, "must be a list of { key, value }");
  });
  if (new Map(entries).size < entries.length) throw invalidArgument(path, "names a key twice");
  return Object.fromEntries(entries);
}

/** What arguments in the strict form mean to the tool. They have been through `readModelArguments`. */
export function readStrictArguments(args: Arguments, { properties, required }: ObjectSchema): Arguments {
  const read = { ...args };
  for (const [name, field] of Object.entries(properties)) {
    const pairs = isMap(field) && readModelValue(read[name], { type: "array" });
    if (Array.isArray(pairs)) read[name] = readMap(pairs, name);
    // An object of nulls says nothing.
    if (isEmptyObject(read[name]) && !required?.includes(name)) delete read[name];
  }
  return read;
}
