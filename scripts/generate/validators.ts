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
import { jsonSchemaOf } from "./json-schema-of.ts";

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

const REPORTS_ERROR =
  /const (err\d+) = \{instancePath(?::instancePath\+)?(.*?),schemaPath:"[^"]*",keyword:"\w+",params:\{[^{}]*\},message:(.*?)\};if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors.push\(\1\);\}errors\+\+;/g;

/** Two thirds of ajv's code builds errors, of which only the path and the message are read. One function does that here. */
function withShortErrors(code: string): string {
  const messages: string[] = [];
  const short = code.replace(REPORTS_ERROR, (_all, _name, path: string, message: string) => {
    if (!messages.includes(message)) messages.push(message);
    return `report(${messages.indexOf(message)},${path || '""'});`;
  });
  if (/schemaPath|\.concat\(/.test(short))
    throw new Error("ajv reports errors in a way that this script has not met.");
  return `const messages = [${messages.join(",")}];
let vErrors, errors;
const report = (message, instancePath) => (errors = (vErrors ??= []).push({ instancePath, message: messages[message] }));
${short.replace(/\(data, \{instancePath.*?\}=\{\}\)\{let vErrors = null;let errors = 0;/g, "(data){vErrors = null;errors = 0;")}`;
}

export async function bodyValidators(contract: Contract, routes: readonly RouteFacts[]): Promise<string> {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    allErrors: true,
    strictTypes: false,
    strictRequired: false,
  });
  const ids = routes.flatMap(({ id, sends }) => {
    const sent = jsonSchemaOf(sends).properties?.body;
    const allowed = payloadSchema(findOperation(contract, id).operation.requestBody);
    if (!sent || !allowed) return [];
    ajv.addSchema(foldNull(toJsonSchema(narrow(allowed, sent, contract))), id);
    return [id];
  });
  const code = withShortErrors(standalone.default(ajv, Object.fromEntries(ids.map((id) => [id, id]))));
  // The standalone module still requires ajv's run-time helpers, so it is bundled with them.
  const { outputFiles } = await build({
    stdin: {
      contents: `${code.replace(/require\("ajv\/dist\/runtime\/ucs2length"\)\.default/, "(text) => [...text].length").replaceAll("export const ", "const ")}\nexport const bodyValidators = { ${ids.join(", ")} };`,
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    bundle: true,
    format: "esm",
    minifySyntax: true,
    write: false,
  });
  return outputFiles
    .map(({ text }) => text.replace(/^ *\/\/ .*\n/gm, "").replace(/"[^"]*node_modules\//g, '"'))
    .join("");
}

export const VALIDATOR_TYPES = `export interface BodyValidator {
  (body: unknown): boolean;
  errors?: { instancePath: string; message?: string }[] | null;
}

export declare const bodyValidators: Readonly<Record<string, BodyValidator | undefined>>;
`;
