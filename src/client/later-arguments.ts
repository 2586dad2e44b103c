// Keeps from a reviewed tool the arguments that it gained after the review.
import { isPlainObject } from "../core/json.ts";
import type { JsonSchema, ObjectSchema } from "../core/json-schema.ts";

/** Whether the arguments have a value at a path such as `files.executable`. */
export function isGiven(args: unknown, path: string): boolean {
  let values = [args];
  for (const key of path.split(".")) {
    const holders = values.flat().filter(isPlainObject);
    values = holders.map((holder) => holder[key]);
  }
  return values.some((value) => value !== undefined);
}

function removeProperty(schema: JsonSchema, path: readonly string[]): void {
  for (const inner of [schema.items ?? [], schema.anyOf ?? []].flat()) removeProperty(inner, path);
  const [key = "", ...rest] = path;
  const field = schema.properties?.[key];
  if (rest.length === 0) delete schema.properties?.[key];
  else if (field) removeProperty(field, rest);
}

export function withoutArguments(inputSchema: ObjectSchema, paths: readonly string[]): ObjectSchema {
  const schema = structuredClone(inputSchema);
  for (const path of paths) removeProperty(schema, path.split("."));
  return schema;
}
