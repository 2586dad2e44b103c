import { sortedJson } from "../../core/json.ts";
import { asArray, isObject, type JsonObject, MAX_DEPTH, pastLimit } from "../json.ts";
import { ContractDocument } from "./document.ts";
import { ANY, intersect, type Scalar, type Shape, settle, unreachable } from "./shape.ts";

const TYPES: readonly unknown[] = ["string", "number", "integer", "boolean", "null", "array", "object"];

const isText = (value: unknown) => typeof value === "string";
const isNumber = (value: unknown) => typeof value === "number";
const isFlag = (value: unknown) => typeof value === "boolean";
const isScalar = (value: unknown): value is Scalar => isText(value) || isNumber(value) || isFlag(value);
const isValue = (value: unknown) => value === null || isScalar(value);
const listOf = (test: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(test);
const each = (test: (value: unknown) => boolean, keywords: string) =>
  keywords.split(" ").map((keyword) => [keyword, test] as const);

const LIMITS = new Map([
  ...each(
    isNumber,
    "minLength maxLength minItems maxItems minProperties maxProperties minimum maximum multipleOf",
  ),
  ...each((value) => isNumber(value) || isFlag(value), "exclusiveMinimum exclusiveMaximum"),
  ...each(isText, "pattern format"),
  ...each(isFlag, "uniqueItems"),
]);

const NOTES = ["deprecated", "readOnly", "writeOnly", "default", "x-use", "x-when", "x-lenient"];

/** Every keyword that is understood, with the form that its value must have. */
const KEYWORDS = new Map<string, (value: unknown) => boolean>([
  ...LIMITS,
  ["type", (value) => [value].flat().every((name) => TYPES.includes(name))],
  ["enum", listOf(isValue)],
  ["const", isValue],
  ["required", listOf(isText)],
  ["properties", isObject],
  ...each(Array.isArray, "oneOf anyOf allOf"),
  ...each(isFlag, "nullable deprecated readOnly writeOnly"),
  ...each(() => true, "$ref items default"),
  // Prose, and rules for the fields that a schema does not name. We send and read only named ones.
  ...each(() => true, "description summary title example examples externalDocs xml discriminator"),
  ...each(
    () => true,
    "$comment $schema $id $anchor $defs definitions additionalProperties unevaluatedProperties",
  ),
]);

function limitsOf(schema: JsonObject): Shape["limits"] {
  const limits: Record<string, Scalar> = {};
  for (const [keyword, value] of Object.entries(schema)) {
    if (LIMITS.get(keyword)?.(value) && isScalar(value) && value !== false) limits[keyword] = value;
  }
  // OpenAPI 3.0 spells an exclusive bound as a flag beside the inclusive one.
  for (const [flag, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (limits[flag] !== true) continue;
    const value = limits[bound];
    delete limits[bound];
    if (value === undefined) delete limits[flag];
    else limits[flag] = value;
  }
  return limits;
}

const COPIED = new Set([...LIMITS.keys(), ...NOTES, "type", "enum", "const", "required", "$ref"]);

/** Prose is never read, and inner schemas count when they are unfolded. */
const sizeOf = (schema: JsonObject): number =>
  Object.entries(schema).reduce(
    (sum, [keyword, value]) =>
      sum + keyword.length + (COPIED.has(keyword) ? (JSON.stringify(value)?.length ?? 0) : 0),
    0,
  );

const totalSize = (shapes: readonly Shape[]) => shapes.reduce((sum, { size }) => sum + size, 0);

/**
 * What a schema says by itself, apart from its `$ref` and unions. Vercel's nullable enums often lack null,
 * so any one spelling of null is taken at its word.
 */
function ownShapes(schema: JsonObject, document: ContractDocument): { shapes: Shape[]; nullable: boolean } {
  // With its value, so that a change under the keyword is not taken for the finding that was accepted.
  const unclear = Object.entries(schema)
    .filter(
      ([keyword, value]) =>
        value !== undefined && !keyword.startsWith("x-") && !KEYWORDS.get(keyword)?.(value),
    )
    .map(([keyword, value]) => `the keyword ${keyword} = ${sortedJson(value)}`);
  const size = sizeOf(schema) + unclear.join("").length;
  document.spendText(size);
  const named = [schema.type]
    .flat()
    .filter((name) => TYPES.includes(name))
    .map(String);
  const listed = schema.const === undefined ? schema.enum : [schema.const];
  const values = Array.isArray(listed) && listed.every(isValue) ? listed.filter(isScalar) : undefined;
  const shape: Shape = {
    type: "any",
    values,
    unclear,
    size,
    limits: limitsOf(schema),
    properties: isObject(schema.properties) ? [schema.properties] : [],
    items: schema.items === undefined ? [] : [schema.items],
    required: asArray(schema.required).filter(isText),
    notes: Object.fromEntries(
      NOTES.filter((note) => schema[note] !== undefined).map((note) => [note, schema[note]]),
    ),
  };
  const types = named.length > 0 ? [...new Set(named)].filter((name) => name !== "null") : ["any"];
  return {
    shapes: values?.length === 0 ? [] : types.map((type) => ({ ...shape, type })),
    nullable: schema.nullable === true || named.includes("null") || asArray(listed).includes(null),
  };
}

function intersectAll(parts: readonly Shape[][], document: ContractDocument): Shape[] {
  return parts.reduce((shapes, others) => {
    document.spend(shapes.length * others.length);
    document.spendText(totalSize(shapes) * others.length + totalSize(others) * shapes.length);
    return shapes.flatMap((shape) => others.flatMap((other) => intersect(shape, other)));
  });
}

/** Undefined for a schema that only leads back to one of `within`, and so adds nothing to it. */
function unfold(
  schema: unknown,
  document: ContractDocument,
  within: readonly unknown[],
): Shape[] | undefined {
  document.spend(1);
  if (typeof schema === "boolean") return schema ? [ANY] : [];
  if (!isObject(schema)) return [unreachable("a schema that is not an object")];
  if (within.includes(schema)) return undefined;
  if (within.length >= MAX_DEPTH)
    throw pastLimit(`The contract nests $ref and unions more than ${MAX_DEPTH} levels deep.`);
  const inner = (member: unknown) => unfold(member, document, [...within, schema]);

  const { shapes, nullable } = ownShapes(schema, document);
  const parts = [shapes];
  if (schema.$ref !== undefined) {
    const target = document.target(schema.$ref);
    const referred =
      target === undefined ? [unreachable(`the $ref ${JSON.stringify(schema.$ref)}`)] : inner(target);
    if (!referred) return undefined;
    parts.push(referred);
  }
  for (const member of asArray(schema.allOf)) parts.push(inner(member) ?? [ANY]);
  // Vercel's `oneOf` members overlap, so they are read as `anyOf`.
  for (const members of [schema.oneOf, schema.anyOf]) {
    if (Array.isArray(members)) parts.push(members.flatMap((member) => inner(member) ?? []));
  }
  return [...intersectAll(parts, document), ...(nullable ? [{ ...ANY, type: "null" }] : [])];
}

/**
 * Every shape of a value for which all of `schemas` hold. Fields and items stay folded until they are asked for,
 * so a recursive schema is followed only as far as the footprint goes.
 */
export function shapesOf(schemas: readonly unknown[], document: ContractDocument): Shape[] {
  const parts = schemas.map((schema) => unfold(schema, document, []) ?? []);
  const shapes = (parts.length > 0 ? intersectAll(parts, document) : [ANY]).flatMap(settle);
  return shapes.length > 0 ? shapes : [unreachable("a schema that no value fits")];
}

/** The same for our own schemas, which refer to nothing. */
export const ourShapes = (schemas: readonly unknown[]) => shapesOf(schemas, new ContractDocument({}));
