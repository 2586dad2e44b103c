// Releases of @vercel/sdk after 1.19.11 leave out the contract that they are generated from. This rebuilds it from their source.
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

const SOURCE = new URL("node_modules/@vercel/sdk/src/", import.meta.url);
const read = (path) => readFileSync(new URL(path, SOURCE), "utf8");

const PRIMITIVES = { string: "string", number: "number", boolean: "boolean", null: "null", Date: "string" };
const BINARY = ["ReadableStream", "Blob", "ArrayBuffer", "Uint8Array"];
const modules = new Map();

/** A module's types and constants by name, and the module that each import comes from. */
function moduleAt(path) {
  if (modules.has(path)) return modules.get(path);
  const module = { types: new Map(), constants: new Map(), imports: new Map() };
  for (const node of ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true).statements) {
    if (ts.isTypeAliasDeclaration(node)) module.types.set(node.name.text, node.type);
    for (const { name, initializer } of node.declarationList?.declarations ?? [])
      module.constants.set(name.text, initializer);
    for (const { name } of node.importClause?.namedBindings?.elements ?? [])
      module.imports.set(name.text, node.moduleSpecifier.text.replace(/^.*\/(.*)\.js$/, "models/$1.ts"));
  }
  modules.set(path, module);
  return module;
}

/** The module that declares a type. */
const homeOf = (path, name) => (moduleAt(path).types.has(name) ? path : moduleAt(path).imports.get(name));

function schemaOfName(path, name, schemas) {
  const home = homeOf(path, name);
  if (!home) throw new Error(`${path} has no type ${name}.`);
  const key = `${home.slice("models/".length, -".ts".length)}.${name}`;
  if (!(key in schemas)) {
    // Marks the name as taken, since a type can hold itself.
    schemas[key] = {};
    schemas[key] = withWireNames(
      schemaOf(home, moduleAt(home).types.get(name), schemas),
      wireNames(home, name),
    );
  }
  return { $ref: `#/components/schemas/${key}` };
}

const isDeprecated = (member) => (ts.getJSDocDeprecatedTag(member) ? { deprecated: true } : {});

function schemaOf(path, node, schemas) {
  const inner = (child) => schemaOf(path, child, schemas);
  if (ts.isUnionTypeNode(node))
    return { anyOf: node.types.filter((it) => it.getText() !== "undefined").map(inner) };
  if (ts.isParenthesizedTypeNode(node)) return inner(node.type);
  if (ts.isIntersectionTypeNode(node)) return { allOf: node.types.map(inner) };
  if (ts.isTypeLiteralNode(node)) {
    const fields = node.members.filter(ts.isPropertySignature);
    return {
      type: "object",
      required: fields.filter((it) => !it.questionToken).map(({ name }) => name.text),
      properties: Object.fromEntries(
        fields.map((it) => [it.name.text, { ...inner(it.type), ...isDeprecated(it) }]),
      ),
    };
  }
  const text = node.getText();
  if (Object.hasOwn(PRIMITIVES, text)) return { type: PRIMITIVES[text] };
  if (text === "any") return {};
  if (ts.isLiteralTypeNode(node)) return { const: JSON.parse(text) };
  if (!ts.isTypeReferenceNode(node)) throw new Error(`${path} has a new kind of type: ${text}`);
  const [name, [argument] = []] = [node.typeName.getText(), node.typeArguments];
  if (BINARY.includes(name)) return { type: "string" };
  if (name === "Array") return { type: "array", items: inner(argument) };
  if (name !== "ClosedEnum" && name !== "OpenEnum") return schemaOfName(path, name, schemas);
  const members = moduleAt(path).constants.get(argument.exprName.text).expression.properties;
  return { enum: members.map(({ initializer }) => JSON.parse(initializer.getText())) };
}

const json = (schema) => ({ content: { "application/json": { schema } } });

/** The SDK renames some fields, and its validators hold each pair of names. Gives the wire's name by the SDK's. */
function wireNames(path, name) {
  const pairsIn = (validator) => {
    const renames = moduleAt(path).constants.get(`${name}$${validator}`)?.getText().split("remap$(")[1] ?? "";
    return Array.from(renames.matchAll(/"?([\w$-]+)"?:\s*"([^"]+)"/g), ([, from, to]) => [from, to]);
  };
  return new Map([
    ...pairsIn("outboundSchema"),
    ...pairsIn("inboundSchema").map((pair) => pair.toReversed()),
  ]);
}

function withWireNames(schema, names) {
  if (!schema.properties) return schema;
  const onWire = (key) => names.get(key) ?? key;
  const fields = Object.entries(schema.properties).map(([key, field]) => [onWire(key), field]);
  return { ...schema, properties: Object.fromEntries(fields), required: schema.required.map(onWire) };
}

function operationOf(file, code, path, schemas) {
  const follow = ({ $ref }) => schemas[$ref.split("/").at(-1)];
  const request = follow(schemaOfName(file, /(\w+)\$outboundSchema/.exec(code)[1], schemas));
  const { RequestBody: body, ...parameters } = request.properties;
  const placeOf = (name) => {
    if (path.includes(`{${name}}`)) return "path";
    return /new Headers\([\s\S]*?\}\)\);/.exec(code)[0].includes(`"${name}":`) ? "header" : "query";
  };
  const answerOf = (name) => {
    const answer = schemaOfName(file, name, schemas);
    // One type stands for both forms of a log: the JSON array, and a single line of the stream.
    if (!code.includes('ctype: "application/stream+json"')) return answer;
    return { anyOf: follow(answer).anyOf.filter(({ type }) => type === "array") };
  };
  const successes = Array.from(code.matchAll(/M\.(?:json|nil)\(\s*(\d+),\s*(?:(\w+)\$inboundSchema)?/g));
  return {
    parameters: Object.entries(parameters).map(([name, schema]) => ({
      name,
      in: placeOf(name),
      required: request.required.includes(name),
      schema,
    })),
    requestBody: body &&
      code.includes('encodeJSON("body"') && {
        required: request.required.includes("RequestBody"),
        ...json(body),
      },
    responses: Object.fromEntries(
      successes.map(([, status, name]) => [status, name ? json(answerOf(name)) : {}]),
    ),
    security: code.includes("bearerToken") ? [{ bearerToken: [] }] : [],
  };
}

/** The contract of these operations. Types show no limits, such as a length, so it has none. */
export function contractOfSdk(operationIds) {
  const [paths, schemas] = [{}, {}];
  for (const file of readdirSync(new URL("funcs", SOURCE)).map((name) => `funcs/${name}`)) {
    const code = read(file);
    const operationId = /operationID: "(.+?)"/.exec(code)?.[1];
    if (!operationIds.includes(operationId)) continue;
    const path = /pathToFunc\(\s*"(.+?)"/.exec(code)[1];
    const method = /method: "(\w+)"/.exec(code)[1].toLowerCase();
    const { requestBody, ...operation } = operationOf(file, code, path, schemas);
    paths[path] = {
      ...paths[path],
      [method]: { operationId, ...operation, ...(requestBody && { requestBody }) },
    };
  }
  return {
    openapi: "3.1.0",
    servers: [{ url: /"(https:.+?)"/.exec(read("lib/config.ts").split("ServerList")[1])[1] }],
    paths,
    components: {
      schemas,
      securitySchemes: { bearerToken: { type: "http", scheme: "bearer" } },
    },
  };
}
