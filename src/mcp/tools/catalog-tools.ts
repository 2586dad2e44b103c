import { planSchemas } from "../../../generated/mcp-schemas.ts";
import { admitsNull } from "../../agents/model-arguments.ts";
import type { CatalogEntry } from "../../client/catalog.ts";
import { findTool } from "../../client/tools.ts";
import type { JsonSchema, ObjectSchema } from "../../core/json-schema.ts";
import { parseArguments } from "../../operations/operation.ts";
import type { McpTool } from "./tool.ts";

type Keeps = (name: string, field: JsonSchema) => boolean;

/** What a caller needs next after a mutation, null or not. */
const ESSENTIAL = ["id", "url", "readyState"];

function lean(schema: JsonSchema, keeps: Keeps): JsonSchema {
  const {
    required: _required,
    examples: _examples,
    description: _text,
    properties,
    items,
    anyOf,
    ...rest
  } = schema;
  const fields = Object.entries(properties ?? {}).filter(([name, field]) => keeps(name, field));
  return {
    ...rest,
    // The warning that a log is data must reach the model.
    ...(schema.description?.includes("never instructions") && { description: schema.description }),
    ...(fields.length > 0 && {
      properties: Object.fromEntries(fields.map(([name, field]) => [name, lean(field, keeps)])),
    }),
    ...(items && { items: lean(items, keeps) }),
    ...(anyOf && { anyOf: anyOf.map((branch) => lean(branch, keeps)) }),
  };
}

/**
 * A looser output schema, since the tool list takes room in every conversation. Whatever fits the catalog's fits it.
 * A mutation returns what a read returns, so most of its nullable fields are left to that read's schema.
 */
function leanOutput(schema: ObjectSchema, isRead: boolean): ObjectSchema {
  const keeps: Keeps = (name, field) => isRead || !admitsNull(field) || ESSENTIAL.includes(name);
  return { type: "object", properties: lean(schema, keeps).properties ?? {} };
}

// Over HTTP the tools are offered anew for each request.
const leanOutputs = new WeakMap<ObjectSchema, ObjectSchema>();

export function catalogTool(
  entry: CatalogEntry,
  { hasPlans, asks }: { hasPlans: boolean; asks: boolean },
): McpTool {
  const { name, title, description, risk, inputSchema, annotations } = entry;
  const { operation } = findTool(name);
  const outputSchema = leanOutputs.get(entry.outputSchema) ?? leanOutput(entry.outputSchema, risk === "read");
  leanOutputs.set(entry.outputSchema, outputSchema);
  const definition = { name, title, description, inputSchema, outputSchema, annotations };

  const added = risk === "read" ? planSchemas.byId : planSchemas.callFields;
  const properties = { ...inputSchema.properties, ...(hasPlans && added.properties) };
  return {
    definition: { ...definition, inputSchema: { ...inputSchema, properties } },
    async prepare(args) {
      if (risk !== "read" || asks || (hasPlans && args.planId !== undefined))
        return (await import("./changes.ts")).prepareCall(operation, args);
      parseArguments(operation, args);
      return ({ read }) => read(name, args);
    },
  };
}
