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

export interface ToolSchemas {
  inputSchema: ObjectSchema;
  outputSchema: ObjectSchema;
}

/** The part of the schema that admits this type of value. A schema that names no type admits all. */
export const partFor = (schema: JsonSchema, type: JsonSchema["type"]): JsonSchema | undefined =>
  (schema.anyOf ?? [schema]).find((part) => [part.type ?? type].flat().includes(type));

export const admitsNull = (schema: JsonSchema): boolean => partFor(schema, "null") !== undefined;
