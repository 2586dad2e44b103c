// The catalog's schemas, read from the declarations. zod's own converter would add 7 KB to a bundle, so this one knows
// only what the tools use, and `npm run generate` fails unless the two agree on every tool.
import * as z from "zod/mini";
import type { JsonSchema } from "../core/json-schema.ts";

type Keywords = Record<string, unknown>;

// zod types a schema's parts by their base classes, and offers these unions for telling them apart.
const definitionOf = (schema: z.core.$ZodType) => (schema as z.core.$ZodTypes)._zod.def;
const ruleOf = (check: z.core.$ZodCheck<never>) => (check as z.core.$ZodChecks)._zod.def;

function limitOf(check: z.core.$ZodCheck<never>, type: unknown): Keywords {
  const rule = ruleOf(check);
  const unit = type === "array" ? "Items" : "Length";
  switch (rule.check) {
    case "min_length":
      return { [`min${unit}`]: rule.minimum };
    case "max_length":
      return { [`max${unit}`]: rule.maximum };
    case "greater_than":
      return { minimum: rule.value };
    case "less_than":
      return { maximum: rule.value };
    case "string_format":
      return { pattern: rule.pattern?.source };
    default:
      return {};
  }
}

function objectOf({ shape, catchall }: z.core.$ZodObjectDef): Keywords {
  const fields = Object.entries(shape);
  const required = fields.filter(([, field]) => !field._zod.optin).map(([name]) => name);
  return {
    type: "object",
    properties: Object.fromEntries(fields.map(([name, field]) => [name, toJsonSchema(field)])),
    required: required.length > 0 ? required : undefined,
    additionalProperties: catchall ? false : undefined,
  };
}

/** A choice of bare types gains null as one more. */
function orNull(schema: JsonSchema): Keywords {
  const hasOneKeyword = (part: JsonSchema) => Object.keys(part).length === 1;
  const choices = hasOneKeyword(schema) && schema.anyOf?.every(hasOneKeyword) ? schema.anyOf : [schema];
  return { anyOf: [...choices, { type: "null" }] };
}

function kindOf(schema: z.core.$ZodType): Keywords {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case "string":
    case "boolean":
      return { type: definition.type };
    case "number":
      return { type: "format" in definition ? "integer" : "number" };
    case "literal":
      return { type: typeof definition.values[0], const: definition.values[0] };
    case "enum":
      return { type: "string", enum: Object.values(definition.entries) };
    case "array":
      return { type: "array", items: toJsonSchema(definition.element) };
    case "object":
      return objectOf(definition);
    case "union":
      return { anyOf: definition.options.map(toJsonSchema) };
    case "nullable":
      return orNull(toJsonSchema(definition.innerType));
    case "optional":
      return toJsonSchema(definition.innerType);
    case "default":
      return { ...toJsonSchema(definition.innerType), default: definition.defaultValue };
    case "lazy":
      return toJsonSchema(definition.getter());
    case "pipe":
      return toJsonSchema(definitionOf(definition.in).type === "transform" ? definition.out : definition.in);
    default:
      return {};
  }
}

/** What the schema accepts. It leaves out the notes for our generator, which a host's strict validator would refuse. */
export function toJsonSchema(schema: z.core.$ZodType): JsonSchema {
  const kind = kindOf(schema);
  const limits = (schema._zod.def.checks ?? []).map((check) => limitOf(check, kind.type));
  const notes = Object.entries(z.globalRegistry.get(schema) ?? {}).filter(
    ([key]) => !/^(title$|x-)/.test(key),
  );
  return Object.assign(kind, ...limits, Object.fromEntries(notes));
}
