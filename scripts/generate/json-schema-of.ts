import * as z from "zod/mini";
import { mapChildren, type Schema } from "../contract/document.ts";

/** Drops what zod adds of its own accord, so that its next release changes nothing here. */
function withoutDefaults(schema: Schema): Schema {
  const { $schema: _dialect, propertyNames: _anyString, ...rest } = mapChildren(schema, withoutDefaults);
  if (rest.maximum === Number.MAX_SAFE_INTEGER) delete rest.maximum;
  if (rest.minimum === Number.MIN_SAFE_INTEGER) delete rest.minimum;
  // Some hosts read only one name in `type`, so a choice is always spelled as `anyOf`.
  const { type, ...others } = rest;
  return Array.isArray(type) ? { anyOf: type.map((name) => ({ type: name })), ...others } : rest;
}

/** Tells the drift check which fields are read `leniently`. */
function markLenient({
  zodSchema,
  jsonSchema,
}: {
  zodSchema: z.core.$ZodTypes;
  jsonSchema: Record<string, unknown>;
}) {
  if (zodSchema._zod.def.type === "catch") jsonSchema["x-lenient"] = true;
}

/** What a zod schema accepts, as JSON Schema. Objects are closed only where the schema is strict. */
export const jsonSchemaOf = (schema: z.ZodMiniType): Schema =>
  withoutDefaults(
    JSON.parse(
      JSON.stringify(z.toJSONSchema(schema, { io: "input", unrepresentable: "any", override: markLenient })),
    ),
  );
