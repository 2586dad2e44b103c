import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import type { RouteFacts } from "../../src/transport/route.ts";
import {
  type Contract,
  findOperation,
  mapChildren,
  mapValues,
  payloadSchema,
  resolve,
  type Schema,
} from "../contract/document.ts";
import { toJsonSchema } from "../contract/json-schema.ts";
import { canonical } from "./catalog.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function canMatch(allowed: Schema, sent: Schema): boolean {
  if (!sent.properties) return true;
  const fitsConstants = Object.entries(sent.properties).every(
    ([key, field]) =>
      field.const === undefined || (allowed.properties?.[key]?.enum?.includes(field.const) ?? true),
  );
  const takesAll = !allowed.properties || (sent.required ?? []).every((key) => allowed.properties?.[key]);
  const getsAll = (allowed.required ?? []).every((key) => sent.properties?.[key]);
  return allowed.type !== "array" && fitsConstants && takesAll && getsAll;
}

/** `checkBody` runs the route's own schema too, so ajv need not test a type, a presence or a length which that one proves. */
function withoutProved(allowed: Schema, sent: Schema): Schema {
  const rules = { ...allowed };
  const isAllowed = ({ type }: Schema) =>
    type === "null" ? allowed.nullable && !allowed.enum : type !== undefined && type === allowed.type;
  if ((sent.anyOf ?? [sent]).every(isAllowed)) {
    delete rules.type;
    delete rules.nullable;
  }
  const isChoice = ({ type }: Schema) =>
    allowed.oneOf?.some(
      (choice) => Object.keys(choice).length === 1 && choice.type === (type === "integer" ? "number" : type),
    );
  if (sent.anyOf?.every(isChoice)) delete rules.oneOf;
  const isShortEnough = ({ type, maxLength = Infinity }: Schema) =>
    type === "null" || Number(maxLength) <= Number(allowed.maxLength);
  if ((sent.anyOf ?? [sent]).every(isShortEnough)) delete rules.maxLength;
  if (allowed.required?.every((key) => sent.required?.includes(key))) delete rules.required;
  return rules;
}

/** The contract's rules for the fields that we send. The route's own schema refuses any other field. */
function narrow(reference: Schema, sent: Schema, contract: Contract): Schema {
  if (sent.anyOf?.every(({ properties }) => properties)) {
    // Otherwise a value could pass as one shape in zod and as another in ajv.
    if (sent.anyOf.some((shape) => shape.additionalProperties !== false))
      throw new Error("Each object of a union in `sends` must be a strictObject.");
    return { anyOf: sent.anyOf.map((shape) => narrow(reference, shape, contract)) };
  }
  const allowed = withoutProved(resolve(reference, contract), sent);
  for (const keyword of ["oneOf", "anyOf"] as const) {
    const members = allowed[keyword]?.filter((member) => canMatch(resolve(member, contract), sent));
    if (members) allowed[keyword] = members.map((member) => narrow(member, sent, contract));
  }
  const [only, other] = allowed.oneOf ?? [];
  if (only && !other && Object.keys(allowed).length === 1) return only;
  const { properties, items, additionalProperties: values } = allowed;
  if (typeof values === "object" && typeof sent.additionalProperties === "object")
    allowed.additionalProperties = narrow(values, sent.additionalProperties, contract);
  if (items && sent.items) allowed.items = narrow(items, sent.items, contract);
  if (!properties || !sent.properties) return allowed;
  if (sent.additionalProperties !== false)
    throw new Error("Each object of a body in `sends` must be a strictObject, so that no other key is sent.");
  const fields = mapValues(sent.properties, (field, key) => {
    if (!properties[key]) throw new Error(`A route sends the field "${key}", which the contract lacks.`);
    return foldChoices(narrow(properties[key], field, contract));
  });
  const withRules = Object.entries(fields).filter(([, rules]) => !isEmpty(rules));
  delete allowed.properties;
  delete allowed.additionalProperties;
  return withRules.length > 0 ? { ...allowed, properties: Object.fromEntries(withRules) } : allowed;
}

/** Whether every value passes. */
function isEmpty({ items, additionalProperties: values = true, ...rules }: Schema): boolean {
  const takesAnyValue = typeof values === "object" ? isEmpty(values) : values;
  return Object.keys(rules).length === 0 && takesAnyValue && (!items || isEmpty(items));
}

/** Without the choices that are none. ajv would write the code to collect and discard their errors all the same. */
function foldChoices(schema: Schema): Schema {
  const folded = mapChildren(schema, foldChoices);
  if (folded.anyOf?.some(isEmpty)) delete folded.anyOf;
  const [only, other] = folded.anyOf ?? folded.allOf ?? [];
  return only && !other && Object.keys(folded).length === 1 ? only : folded;
}

/**
 * Gives ajv each distinct part of a schema once, behind a `$ref`. Parts with the same rules then share a function,
 * or at least the same code, since ajv no longer writes each one's place in the schema into every error.
 */
function sharingParts(ajv: Ajv): (schema: Schema) => Schema {
  const ids = new Map<string, string>();
  const withSharedParts = (schema: Schema) => mapChildren(schema, share);
  function share(part: Schema): Schema {
    if (isEmpty(part)) return {};
    const text = JSON.stringify(canonical(part));
    const known = ids.get(text);
    if (known) return { $ref: known };
    const $ref = `part${ids.size}`;
    ids.set(text, $ref);
    ajv.addSchema(withSharedParts(part), $ref);
    return { $ref };
  }
  return withSharedParts;
}

export async function bodyValidators(contract: Contract, routes: readonly RouteFacts[]): Promise<string> {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    allErrors: true,
    strictTypes: false,
    strictRequired: false,
  });
  const withSharedParts = sharingParts(ajv);
  const ids = routes.flatMap(({ id, sends }) => {
    const sent = jsonSchemaOf(sends).properties?.body;
    const allowed = payloadSchema(findOperation(contract, id).operation.requestBody);
    if (!sent || !allowed) return [];
    const rules = foldChoices(toJsonSchema(narrow(allowed, sent, contract)));
    ajv.addSchema(withSharedParts(rules), id);
    return [id];
  });
  const code = standalone.default(ajv, Object.fromEntries(ids.map((id) => [id, id])));
  // The standalone module still requires ajv's run-time helpers, so it is bundled with them.
  const { outputFiles } = await build({
    stdin: { contents: `${code}\nexport const bodyValidators = { ${ids.join(", ")} };`, resolveDir: ROOT },
    // The output names each helper by its path, which must be the same in every checkout.
    absWorkingDir: ROOT,
    preserveSymlinks: true,
    bundle: true,
    format: "esm",
    minifySyntax: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

export const VALIDATOR_TYPES = `export interface BodyValidator {
  (body: unknown): boolean;
  errors?: { instancePath: string; message?: string }[] | null;
}

export declare const bodyValidators: Readonly<Record<string, BodyValidator | undefined>>;
`;
