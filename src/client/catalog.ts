import { entries } from "../../generated/catalog.ts";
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

export function frozen<Data>(data: Data): Data {
  for (const part of Object.values(data ?? {})) if (typeof part === "object") frozen(part);
  return Object.freeze(data);
}

/** The 17 tools. It is frozen, since every client decides by it: copy an entry to change it. */
export const catalog: readonly CatalogEntry[] = frozen(Object.values(entries));
