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

/** The contract's rules for the fields that we send. Any other field is refused. */
function narrow(reference: Schema, sent: Schema, contract: Contract): Schema {
  const allowed = { ...resolve(reference, contract) };
  if (sent.anyOf?.every(({ properties }) => properties))
    return { anyOf: sent.anyOf.map((shape) => narrow(allowed, shape, contract)) };
  for (const keyword of ["oneOf", "anyOf"] as const) {
    const members = allowed[keyword]?.filter((member) => canMatch(resolve(member, contract), sent));
    if (members) allowed[keyword] = members.map((member) => narrow(member, sent, contract));
  }
  const [only, other] = allowed.oneOf ?? [];
  if (only && !other && Object.keys(allowed).length === 1) return only;
  const { properties, items } = allowed;
  if (items && sent.items) allowed.items = narrow(items, sent.items, contract);
  if (!properties || !sent.properties) return allowed;
  const known = Object.entries(sent.properties).filter(([key]) => properties[key]);
  const narrowed = mapValues(Object.fromEntries(known), (field, key) =>
    narrow(properties[key] ?? {}, field, contract),
  );
  return { ...allowed, properties: narrowed, additionalProperties: false };
}

/** "A string, or null" as one test of the type, for which ajv writes a third of the code that `anyOf` takes. */
function foldNull(schema: Schema): Schema {
  const folded = mapChildren(schema, foldNull);
  const { anyOf: [value, other, ...more] = [], ...beside } = folded;
  // Null must pass the rules that stay, and it passes any limit on length.
  const { type, minLength: _min, maxLength: _max, ...rules } = value ?? {};
  const isPlain = more.length === 0 && Object.keys({ ...beside, ...rules }).length === 0;
  return isPlain && type === "string" && other?.type === "null" ? { ...value, nullable: true } : folded;
}

/** A choice of one is that one. ajv would write the code to collect and discard each member's errors all the same. */
function foldSingleChoice(schema: Schema): Schema {
  const folded = mapChildren(schema, foldSingleChoice);
  const [only, other] = folded.anyOf ?? folded.allOf ?? [];
  return only && !other && Object.keys(folded).length === 1 ? only : folded;
}

/** An object's fields as one pattern for each set of rules. ajv writes a test for each field, but only one for a pattern. */
function groupFields({ properties, ...rest }: Schema): Schema {
  if (!properties) return rest;
  const names = Object.keys(properties);
  const odd = names.find((name) => !/^[\w-]+$/.test(name));
  if (odd !== undefined) throw new Error(`The field "${odd}" cannot stand in a pattern as it is.`);
  const groups = Object.values(properties).map((rules) => {
    const alike = names.filter((name) => properties[name]?.$ref === rules.$ref);
    return [`^(${alike.join("|")})$`, rules];
  });
  return { ...rest, patternProperties: Object.fromEntries(groups) };
}

/**
 * Gives ajv each distinct part of a schema once, behind a `$ref`. Parts with the same rules then share a function,
 * or at least the same code, since ajv no longer writes each one's place in the schema into every error.
 */
function sharingParts(ajv: Ajv): (schema: Schema) => Schema {
  const ids = new Map<string, string>();
  const withSharedParts = (schema: Schema) => groupFields(mapChildren(schema, share));
  function share(part: Schema): Schema {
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
    const rules = foldNull(foldSingleChoice(toJsonSchema(narrow(allowed, sent, contract))));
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
