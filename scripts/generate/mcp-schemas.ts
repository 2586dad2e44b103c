import type * as z from "zod/mini";
import { folderFields, waitFields } from "../../src/mcp/tools/deployment-fields.ts";
import { observerReads } from "../../src/mcp/tools/observer.ts";
import { planFields } from "../../src/mcp/tools/plan-fields.ts";
import { mapChildren, mapValues, type Schema } from "../contract/document.ts";
import { published } from "./catalog.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";

// They are made here so that a server can list its tools without loading the gateway or zod's converter.

const toolSchema = (schema: z.ZodMiniType): Schema => published(jsonSchemaOf(schema));

/** The tool list takes room in every conversation, so the finer rules are left to error messages. */
function lean(schema: Schema): Schema {
  const {
    pattern: _pattern,
    minLength: _min,
    maxLength: _max,
    default: _default,
    ...rest
  } = mapChildren(schema, lean);
  if (rest.items) delete rest.items.description;
  return rest;
}

export function mcpSchemasModule(): string {
  const observer = observerReads.map(({ name, input, output }) => [
    name,
    { inputSchema: { required: [], ...toolSchema(input) }, outputSchema: toolSchema(output) },
  ]);
  const plans = mapValues(planFields, (schema) => lean(toolSchema(schema)));
  const deployments = mapValues({ folder: folderFields, wait: waitFields }, ({ input, output }) => ({
    inputSchema: lean(toolSchema(input)),
    outputSchema: lean(toolSchema(output)),
  }));
  const declare = (name: string, schemas: object, type: string) => {
    const keys = Object.keys(schemas).map((key) => JSON.stringify(key));
    return `export const ${name}: Record<${keys.join(" | ")}, ${type}> = ${JSON.stringify(schemas, null, 2)};\n`;
  };
  return [
    'import type { ObjectSchema, ToolSchemas } from "../src/core/json-schema.ts";\n',
    declare("observerSchemas", Object.fromEntries(observer), "ToolSchemas"),
    declare("planSchemas", plans, "ObjectSchema"),
    declare("deploymentSchemas", deployments, "ToolSchemas"),
  ].join("\n");
}
