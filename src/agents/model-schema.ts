import type { JsonSchema, ObjectSchema } from "../core/json-schema.ts";
import { settingsIn } from "./model-settings.ts";

const ON_SETTINGS = "A blank or missing setting stays as it is. To clear one, name it in reset.";
const ON_RESET = "Settings to clear: a command or directory goes back to its default, a framework to none.";

/** The schema without `const` and without null in a union, which Gemini is reported to refuse. */
function portable({ description, anyOf, const: only, ...rest }: JsonSchema): JsonSchema {
  const branches = (anyOf ?? []).filter(({ type }) => type !== "null").map(portable);
  const schema: JsonSchema = { ...rest, ...(branches.length > 1 ? { anyOf: branches } : branches[0]) };
  if (typeof only === "string") schema.enum = [only];
  if (rest.properties) schema.properties = portableFields(rest.properties);
  if (rest.items) schema.items = portable(rest.items);
  // What a typed call does with null does not hold for a model.
  const text = description?.replace(/ ?Null [^.]*\./g, "");
  if (text) schema.description = text;
  return schema;
}

const portableFields = (fields: ObjectSchema["properties"]) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, portable(field)]));

/** A tool's schema as every model is offered it. `readModelArguments` turns what fits it into the tool's arguments. */
export function modelSchema(schema: ObjectSchema): ObjectSchema {
  const properties = portableFields(schema.properties);
  const settings = settingsIn(schema);
  if (!settings) return { ...schema, properties };
  const { argument, names } = settings;
  const field = properties[argument];
  properties[argument] = { ...field, description: `${field?.description ?? ""} ${ON_SETTINGS}`.trim() };
  properties.reset = { type: "array", items: { type: "string", enum: names }, description: ON_RESET };
  // A call may give `reset` alone.
  return { ...schema, properties, required: (schema.required ?? []).filter((name) => name !== argument) };
}
