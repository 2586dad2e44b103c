import { buildSchemas, rows } from "../../generated/catalog.ts";
import type { Tools } from "../../generated/methods.ts";
import type { Risk, Scope } from "../operations/scopes.ts";

export type ToolName = keyof Tools;

/** The part of JSON Schema that the catalog uses. */
export type JsonSchema = {
  type?: "object" | "array" | "string" | "number" | "integer" | "boolean" | "null";
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: boolean;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  enum?: string[];
  const?: string | boolean;
  examples?: string[];
  default?: string | number;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
};

export type ObjectSchema = JsonSchema & { type: "object"; properties: Record<string, JsonSchema> };

/** One tool, as plain JSON. */
export interface CatalogEntry {
  readonly name: ToolName;
  readonly title: string;
  readonly description: string;
  readonly risk: Risk;
  /** The most that the tool can need. */
  readonly scopes: readonly Scope[];
  readonly inputSchema: ObjectSchema;
  readonly outputSchema: ObjectSchema;
  /** MCP's hints. */
  readonly annotations: {
    readonly readOnlyHint: boolean;
    readonly destructiveHint: boolean;
    readonly idempotentHint: boolean;
    readonly openWorldHint: boolean;
  };
  /** Covers the name, risk, scopes, routes and schemas, but no prose. */
  readonly hash: string;
}

/** An entry as the generator writes it. */
export type CatalogRow = readonly [
  name: ToolName,
  title: string,
  description: string,
  risk: Risk,
  scopes: readonly Scope[],
  hash: string,
];

export const annotationsFor = (risk: Risk): CatalogEntry["annotations"] => ({
  readOnlyHint: risk === "read",
  destructiveHint: risk === "destructive",
  idempotentHint: risk === "read",
  openWorldHint: true,
});

/** A frozen copy in which no two places share an object, so that an edit to a clone of it changes one place. */
export function frozen<Data extends object>(data: Data): Data {
  function freeze(part: object): void {
    for (const inner of Object.values(Object.freeze(part)))
      if (typeof inner === "object" && inner) freeze(inner);
  }
  const copy = JSON.parse(JSON.stringify(data));
  freeze(copy);
  return copy;
}

let schemas: [ObjectSchema, ObjectSchema][] | undefined;

// Most programs never look at a schema, and building them all would be a tenth of the time to a first answer.
function schemasOf(row: number): [ObjectSchema, ObjectSchema] {
  schemas ??= frozen(buildSchemas());
  const found = schemas[row];
  if (!found) throw new TypeError("The generated catalog lacks a schema");
  return found;
}

/** The 17 tools. It is frozen, since every client decides by it: copy an entry to change it. */
export const catalog: readonly CatalogEntry[] = Object.freeze(
  rows.map(([name, title, description, risk, scopes, hash], row) =>
    Object.freeze({
      name,
      title,
      description,
      risk,
      scopes: Object.freeze(scopes),
      get inputSchema() {
        return schemasOf(row)[0];
      },
      get outputSchema() {
        return schemasOf(row)[1];
      },
      annotations: Object.freeze(annotationsFor(risk)),
      hash,
    }),
  ),
);
