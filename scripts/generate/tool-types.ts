import { REDACTED } from "../../src/core/redact.ts";
import type { Operation } from "../../src/operations/operation.ts";
import { methodName } from "../../src/operations/operation.ts";
import type { Contract, Schema } from "../contract/document.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";
import { knownValueTypes, OPEN_TYPES } from "./known-values.ts";

// The public types are written out, rather than inferred from zod, so that a user's compiler never loads zod.

type Direction = "in" | "out";
type Declarations = Map<string, string>;

const PRIMITIVES: Record<string, string> = {
  string: "string",
  number: "number",
  integer: "number",
  boolean: "boolean",
  null: "null",
};

const literal = (value: unknown) => JSON.stringify(value);
const indent = (lines: string) => lines.replace(/^(?=.)/gm, "  ");
const comment = (text: unknown) => (text ? `/** ${text} */\n` : "");
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function objectType(schema: Schema, direction: Direction, declared: Declarations): string {
  const choices = list(schema["x-exactly-one-of"]);
  const members = (chosen?: unknown) =>
    Object.entries(schema.properties ?? {}).map(([key, field]) => {
      if (choices.includes(key) && key !== chosen) return `${key}?: undefined;`;
      const type = typeOf(field, direction, declared).replace(/^string\b/, OPEN_TYPES[key] ?? "string");
      const fallback = field.default === undefined ? [] : [`Default ${literal(field.default)}.`];
      const doc = comment([field.description ?? [], fallback].flat().join(" "));
      if (key === chosen || schema.required?.includes(key)) return `${doc}${key}: ${type};`;
      return `${doc}${key}?: ${type}${direction === "in" ? " | undefined" : ""};`;
    });
  const variants = choices.length > 0 ? choices.map(members) : [members()];
  return variants.map((lines) => `{\n${indent(lines.join("\n"))}\n}`).join(" | ");
}

/** What to intersect an object type with, so that leaving out all the alternatives does not compile. */
function atLeastOne(schema: Schema, typeOfField: (name: string, field: Schema) => string): string {
  const members = list(schema["x-at-least-one-of"])
    .map(String)
    .map((name) => `{ ${name}: ${typeOfField(name, schema.properties?.[name] ?? {})} }`);
  return members.length > 0 ? ` & (${members.join(" | ")})` : "";
}

function declare(name: string, schema: Schema, direction: Direction, declared: Declarations): string {
  const body =
    objectType(schema, direction, declared) +
    atLeastOne(schema, (_name, field) => typeOf(field, direction, declared));
  const isUnion = schema["x-exactly-one-of"] ?? schema["x-at-least-one-of"];
  declared.set(name, isUnion ? `export type ${name} = ${body};` : `export interface ${name} ${body}`);
  return name;
}

function typeOf(schema: Schema, direction: Direction, declared: Declarations): string {
  if (typeof schema.title === "string") return declare(schema.title, schema, direction, declared);
  if (typeof schema["x-type"] === "string") return schema["x-type"];
  if (schema.const !== undefined) return literal(schema.const);
  if (schema.enum) return schema.enum.map(literal).join(" | ");
  if (schema.examples) return [...list(schema.examples).map(literal), "(string & {})"].join(" | ");
  if (schema.anyOf) return schema.anyOf.map((member) => typeOf(member, direction, declared)).join(" | ");
  if (schema.properties) return objectType(schema, direction, declared);
  if (schema.items)
    return `${direction === "in" ? "Readonly" : ""}Array<${typeOf(schema.items, direction, declared)}>`;
  const primitive = PRIMITIVES[String(schema.type)];
  if (!primitive) throw new Error(`The type generator has not met a schema like ${literal(schema)}.`);
  return primitive;
}

/** Takes a list's open enum, and still refuses a misspelt literal. */
const LISTED = "type Listed<Given, Known> = string extends Given ? Given : Known;";

const capitalized = (name: string) => name.replace(/^./, (letter) => letter.toUpperCase());
const replacing = (type: string, fields: [name: string, declaration: string][]) =>
  fields.length === 0
    ? type
    : `Omit<${type}, ${fields.map(([name]) => literal(name)).join(" | ")}> & { ${fields.map(([name, it]) => name + it).join("; ")} }`;

/** The type parameters and the argument type of a call that takes these fields from a listed row. */
function listedCall(args: string, accepted: Schema, names: readonly string[]) {
  const parameters: string[] = [];
  const types = new Map<string, string>();
  const fields = names.map((name): [string, string] => {
    const field = accepted.properties?.[name] ?? {};
    const item = field.items ?? field;
    let type = typeOf(item, "in", new Map());
    if (item.enum) {
      parameters.push(`${capitalized(name)} extends string`);
      type = `Listed<${capitalized(name)}, ${type}>`;
    }
    type = field.items ? `ReadonlyArray<${type}>` : `${type} | null`;
    types.set(name, type);
    const isRequired = accepted.required?.includes(name);
    return [name, isRequired ? `: ${type}` : `?: ${type} | undefined`];
  });
  const required = atLeastOne(accepted, (name, field) => types.get(name) ?? typeOf(field, "in", new Map()));
  return {
    parameters: parameters.length > 0 ? `<${parameters.join(", ")}>` : "",
    // A whole row has fields that the call would refuse, so spreading one must not compile.
    type: `${replacing(`Shapes.${args}`, fields)}${required} & { id?: never }`,
  };
}

/** The arguments as a hook sees them: with their defaults, and as `redact` leaves them. */
function hookArguments(args: string, accepted: Schema, { roles }: Operation): string {
  const fields = Object.entries(accepted.properties ?? {}).flatMap(([name, field]): [string, string][] => {
    const given = `Shapes.${args}["${name}"]`;
    if (roles[name] === "secret") return [[name, `: ${literal(REDACTED)}`]];
    if (roles[name] === "files")
      return [[name, "?: ReadonlyArray<{ file: string; bytes: number; executable?: true }> | undefined"]];
    return field.default === undefined ? [] : [[name, `: NonNullable<${given}>`]];
  });
  return replacing(`Shapes.${args}`, fields);
}

/** The shapes of arguments and results, which are all public, and the tables that the client's type is built from. */
export function toolTypes(
  operations: readonly Operation[],
  contract: Contract,
): { shapes: string; methods: string } {
  const declared: Declarations = new Map();
  const tools = operations.map((operation) => {
    const { name, risk, description, input, output, listedArguments } = operation;
    const method = methodName(name);
    const [accepted, returned] = [jsonSchemaOf(input()), jsonSchemaOf(output())];
    const args = declare(`${capitalized(method)}Arguments`, accepted, "in", declared);
    const result = typeOf({ title: `${capitalized(method)}Result`, ...returned }, "out", declared);
    const optional = accepted.required?.length ? "" : "?";
    const { parameters, type } = listedArguments
      ? listedCall(args, accepted, listedArguments)
      : { parameters: "", type: `Shapes.${args}` };
    const signature = `${parameters}(args${optional}: ${type}, options?: Options) => Promise<Shapes.${result}>`;
    return {
      row: `${name}: { method: "${method}"; risk: "${risk}" };`,
      hook: `${name}: ${hookArguments(args, accepted, operation)};`,
      method: `${comment(description)}${method}: ${signature};`,
    };
  });
  const block = (head: string, part: keyof (typeof tools)[number]) =>
    `export interface ${head} {\n${indent(tools.map((tool) => tool[part]).join("\n"))}\n}`;
  const tables = [block("Tools", "row"), block("HookArguments", "hook"), block("Methods<Options>", "method")];
  return {
    shapes: `${[...knownValueTypes(contract), ...declared.values()].join("\n\n")}\n`,
    methods: `${['import type * as Shapes from "./tools.ts";', LISTED, ...tables].join("\n\n")}\n`,
  };
}
