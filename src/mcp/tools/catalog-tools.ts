import { planSchemas } from "../../../generated/mcp-schemas.ts";
import { modelSchema } from "../../agents/model-schema.ts";
import type { CatalogEntry } from "../../client/catalog.ts";
import { findTool } from "../../client/tools.ts";
import { once } from "../../core/check.ts";
import { admitsNull, type JsonSchema, type ObjectSchema, type ToolSchemas } from "../../core/json-schema.ts";
import { parseArguments } from "../../operations/operation.ts";
import type { McpTool } from "./tool.ts";

const loadChanges = once(() => import("./changes.ts"));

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
const offered = new WeakMap<CatalogEntry, ToolSchemas>();

function schemasOf(entry: CatalogEntry): ToolSchemas {
  const schemas = offered.get(entry) ?? {
    inputSchema: modelSchema(entry.inputSchema),
    outputSchema: leanOutput(entry.outputSchema, entry.risk === "read"),
  };
  offered.set(entry, schemas);
  return schemas;
}

export function catalogTool(
  entry: CatalogEntry,
  { hasPlans, asks }: { hasPlans: boolean; asks: boolean },
): McpTool {
  const { name, title, description, risk, annotations } = entry;
  const { operation } = findTool(name);
  const { inputSchema, outputSchema } = schemasOf(entry);
  const added = risk === "read" ? planSchemas.byId : planSchemas.callFields;
  const withPlanFields = (schema: ObjectSchema): ObjectSchema => ({
    ...schema,
    properties: { ...schema.properties, ...(hasPlans && added.properties) },
  });
  return {
    definition: {
      name,
      title,
      description,
      inputSchema: withPlanFields(inputSchema),
      outputSchema,
      annotations,
    },
    readAs: withPlanFields(entry.inputSchema),
    async prepare(args) {
      if (risk !== "read" || asks || (hasPlans && args.planId !== undefined))
        return (await loadChanges()).prepareCall(operation, args);
      parseArguments(operation, args);
      return ({ read }) => read(name, args);
    },
  };
}
