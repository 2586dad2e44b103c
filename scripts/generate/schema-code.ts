import type { Schema } from "../contract/document.ts";

// Written out as JSON, the catalog's schemas would be a seventh of a user's bundle.

const BUILDERS = `type Fields = Record<string, JsonSchema>;

const of = (type: JsonSchema["type"]): JsonSchema => ({ type });
const text = (maxLength: number): JsonSchema => ({ type: "string", maxLength });
const list = (items: JsonSchema): JsonSchema => ({ type: "array", items });
const orNull = (schema: JsonSchema): JsonSchema => ({ anyOf: [schema, of("null")] });
const described = <Given extends JsonSchema>(schema: Given, description: string) => ({ ...schema, description });

function object(needed: Fields, optional?: Fields): ObjectSchema {
  const required = Object.keys(needed);
  return { type: "object", properties: { ...needed, ...optional }, ...(required.length > 0 && { required }) };
}

const strict = (needed: Fields, optional?: Fields) => ({ ...object(needed, optional), additionalProperties: false });
`;

/** A shorter part costs less than a call of it. */
const MIN_LENGTH = 16;

/** The builder's call that makes the core of a schema, and the keywords that it leaves. */
function core(schema: Schema, write: (inner: Schema) => string): [call: string, left: Schema] {
  const { type, properties, required = [], additionalProperties, items, anyOf, ...left } = schema;
  if (properties) {
    const keys = Object.keys(properties);
    // The builders put required fields first, and the order is one that people read.
    if (required.some((key, index) => key !== keys[index])) left.required = required;
    const fields = (some: string[]) =>
      `{ ${some.map((key) => `${key}: ${write(properties[key] ?? {})}`).join(", ")} }`;
    const count = left.required ? 0 : required.length;
    const groups = count < keys.length ? [keys.slice(0, count), keys.slice(count)] : [keys];
    if (typeof additionalProperties === "object")
      throw new Error("An object has both fields and a schema for others.");
    return [
      `${additionalProperties === false ? "strict" : "object"}(${groups.map(fields).join(", ")})`,
      left,
    ];
  }
  if (items) return [`list(${write(items)})`, left];
  const [first, second, third] = anyOf ?? [];
  if (first && second?.type === "null" && !third) return [`orNull(${write(first)})`, left];
  if (anyOf) return [`{ anyOf: [${anyOf.map(write).join(", ")}] }`, left];
  const { maxLength, ...others } = left;
  if (type === "string" && maxLength) return [`text(${maxLength})`, others];
  return [
    `of(${JSON.stringify(type)})`,
    additionalProperties === undefined ? left : { ...left, additionalProperties },
  ];
}

function expression({ description, ...schema }: Schema, write: (inner: Schema) => string): string {
  if (description) return `described(${write(schema)}, ${JSON.stringify(description)})`;
  const [call, left] = core(schema, write);
  return Object.keys(left).length > 0 ? `{ ...${call}, ${JSON.stringify(left).slice(1)}` : call;
}

/** Source code for schemas, in which each one that is repeated is written once, and so is one object. */
export function schemaCode(schemas: readonly Schema[]): {
  declarations: string;
  write(schema: Schema): string;
} {
  const inFull = (schema: Schema): string => expression(schema, inFull);
  const uses = new Map<string, { schema: Schema; count: number }>();
  function count(schema: Schema): string {
    const use = uses.get(inFull(schema)) ?? { schema, count: 0 };
    uses.set(inFull(schema), use);
    // What a repeat holds is written once with it, so it is not counted again.
    return ++use.count > 1 ? "" : expression(schema, count);
  }
  for (const schema of schemas) count(schema);
  const parts = [...uses].filter(
    ([code, { count }]) => count > 1 && (code.length >= MIN_LENGTH || count > 3),
  );

  // A part is shorter than any that holds it, so this order declares each before its use.
  parts.sort(([a], [b]) => a.length - b.length);

  function write(schema: Schema): string {
    const index = parts.findIndex(([code]) => code === inFull(schema));
    return index < 0 ? expression(schema, write) : `part${index}`;
  }
  const declarations = parts.map(
    ([, { schema }], index) => `const part${index} = ${expression(schema, write)};\n`,
  );
  return { declarations: `${BUILDERS}\n${declarations.join("")}`, write };
}
