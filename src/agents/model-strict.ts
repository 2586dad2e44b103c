import { errorFor } from "../core/check.ts";
import { isPlainObject } from "../core/json.ts";
import type { JsonSchema, ObjectSchema } from "../core/json-schema.ts";
import type { Arguments } from "../operations/operation.ts";
import { admitsNull, readModelValue } from "./model-arguments.ts";

// In OpenAI's strict mode a model must send every field, so null is its only way to leave one out, and an object
// cannot have keys of the model's choice. This file writes a schema in that form, and reads the arguments back.

/** Every field is required, and no other is allowed. */
export type StrictSchema = ObjectSchema & { required: string[]; additionalProperties: false };

const isMap = ({ type, properties }: JsonSchema) => type === "object" && !properties;

/** The fields of an object that null resets. */
const resettable = ({ properties = {} }: JsonSchema): string[] =>
  Object.entries(properties).flatMap(([name, field]) => (admitsNull(field) ? name : []));

/** Strict mode takes no `default` or `examples`, so they become prose. What was said of null no longer holds. */
function describe({ description = "", examples, default: fallback, ...schema }: JsonSchema): string {
  return [
    description.replace(/ ?Null [^.]*\./g, ""),
    examples && `Such as ${examples.join(", ")}.`,
    fallback !== undefined && `Default ${fallback}.`,
    isMap(schema) && "Give it as a list of keys and values.",
    resettable(schema).length > 0 && "Null leaves a setting as it is. To clear one, name it in reset.",
  ]
    .filter(Boolean)
    .join(" ");
}

function strictObject({ properties = {}, required = [] }: JsonSchema): StrictSchema {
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
  if (schema.properties) return strictObject(schema);
  if (isMap(schema)) {
    const properties: ObjectSchema["properties"] = { key: { type: "string" }, value: { type: "string" } };
    return { type: "array", items: strictObject({ properties, required: Object.keys(properties) }) };
  }
  const { description: _text, examples: _examples, default: _default, ...rest } = schema;
  return rest.items ? { ...rest, items: strictField(rest.items, true) } : rest;
}

function strictField(field: JsonSchema, isRequired: boolean): JsonSchema {
  const type = strictType(field);
  const description = describe(field);
  return {
    ...(isRequired || admitsNull(type) ? type : { anyOf: [...(type.anyOf ?? [type]), { type: "null" }] }),
    ...(description && { description }),
  };
}

/** A tool's schema in the strict form. It shares objects with `schema`. */
export function strictSchema(schema: ObjectSchema): StrictSchema {
  const names = Object.values(schema.properties).flatMap(resettable);
  const reset: JsonSchema = {
    type: "array",
    items: { type: "string", enum: names },
    description: "Settings to clear: a command or directory goes back to its default, a framework to none.",
  };
  return strictObject({
    ...schema,
    properties: { ...schema.properties, ...(names.length > 0 && { reset }) },
  });
}

const invalid = (path: string, message: string) =>
  errorFor([{ path, message }], "vercel_arguments_invalid", "Invalid arguments");

function readMap(pairs: readonly unknown[], path: string): Arguments {
  const entries = pairs.map((pair) => {
    const { key, value, ...others } = isPlainObject(pair) ? pair : {};
    if (typeof key === "string" && Object.keys(others).length === 0) return [key, value] as const;
    throw invalid(path, "must be a list of { key, value }");
  });
  if (new Map(entries).size < entries.length) throw invalid(path, "names a key twice");
  return Object.fromEntries(entries);
}

/** The settings that have a value, and null for each one that is to be reset. */
function readSettings(given: Arguments, names: readonly string[], reset: unknown): Arguments {
  // A null under an unknown name stays, for the tool to refuse.
  const kept = Object.entries(given).filter(
    ([name, value]) => (value ?? null) !== null || !names.includes(name),
  );
  const cleared = reset === "" ? [] : readModelValue(reset ?? [], { type: "array" });
  if (!Array.isArray(cleared) || !cleared.every((name) => names.includes(name)))
    throw invalid("reset", `must be a list of some of ${names.join(", ")}`);
  const both = kept.find(([name]) => cleared.includes(name));
  if (both) throw invalid("reset", `names ${both[0]}, which is also given a value. Choose one`);
  return Object.fromEntries([...kept, ...cleared.map((name) => [name, null])]);
}

/** What arguments in the strict form mean to the tool. They have been through `readModelArguments`. */
export function readStrictArguments(args: Arguments, { properties, required }: ObjectSchema): Arguments {
  const read = { ...args };
  for (const [name, field] of Object.entries(properties)) {
    let value = read[name];
    const names = resettable(field);
    if (isMap(field)) {
      const pairs = readModelValue(value, { type: "array" });
      if (Array.isArray(pairs)) value = readMap(pairs, name);
    } else if (names.length > 0) {
      const given = value ?? {};
      if (isPlainObject(given)) value = readSettings(given, names, args.reset);
      delete read.reset;
    }
    // An object of nulls says nothing, and even empty settings would make a deployment count as production.
    const isEmpty = isPlainObject(value) && Object.keys(value).length === 0 && !required?.includes(name);
    if (isEmpty || value === undefined) delete read[name];
    else read[name] = value;
  }
  return read;
}
