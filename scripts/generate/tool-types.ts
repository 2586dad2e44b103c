import type { DeclaredOperation } from "../../src/operations/operation.ts";
import { methodName } from "../../src/operations/operation.ts";
import type { Schema } from "../contract/document.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";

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

const BLOB_FILE = `/** A file that goes by its digest, and is uploaded only if Vercel lacks it. */
export interface BlobFile extends Omit<DeploymentFile, "content" | "encoding"> {
  content: Blob;
}`;

const literal = (value: unknown) => JSON.stringify(value);
const indent = (lines: string) => lines.replace(/^(?=.)/gm, "  ");
const comment = (text: unknown) => (text ? `/** ${text} */\n` : "");
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function objectType(schema: Schema, direction: Direction, declared: Declarations): string {
  const choices = list(schema["x-exactly-one-of"]);
  const [usuallyRequired] = list(schema["x-required-without"]);
  const members = (chosen?: unknown) =>
    Object.entries(schema.properties ?? {}).map(([key, field]) => {
      if (choices.includes(key) && key !== chosen) return `${key}?: undefined;`;
      const type = typeOf(field, direction, declared);
      const fallback = field.default === undefined ? [] : [`Default ${literal(field.default)}.`];
      const doc = comment([field.description ?? [], fallback].flat().join(" "));
      if (key === chosen || key === usuallyRequired || schema.required?.includes(key))
        return `${doc}${key}: ${type};`;
      return `${doc}${key}?: ${type}${direction === "in" ? " | undefined" : ""};`;
    });
  const variants = choices.length > 0 ? choices.map(members) : [members()];
  return variants.map((lines) => `{\n${indent(lines.join("\n"))}\n}`).join(" | ");
}

function declare(name: string, schema: Schema, direction: Direction, declared: Declarations): string {
  const body = objectType(schema, direction, declared);
  declared.set(
    name,
    schema["x-exactly-one-of"] ? `export type ${name} = ${body};` : `export interface ${name} ${body}`,
  );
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

/** The shapes of arguments and results, which are all public, and the tables that the client's type is built from. */
export function toolTypes(operations: readonly DeclaredOperation[]): { shapes: string; methods: string } {
  const declared: Declarations = new Map();
  const tools = operations.map(({ name, risk, description, input, output, uploadRoute }) => {
    const method = methodName(name);
    const prefix = method.replace(/^./, (letter) => letter.toUpperCase());
    const [accepted, returned] = [jsonSchemaOf(input()), jsonSchemaOf(output())];
    const args = declare(`${prefix}Arguments`, accepted, "in", declared);
    const result = typeOf({ title: `${prefix}Result`, ...returned }, "out", declared);
    const optional = accepted.required?.length ? "" : "?";
    const signature = (type: string) => `(args${optional}: Shapes.${type}, options?: Options)`;
    const row = `${name}: { method: "${method}"; risk: "${risk}" };`;
    const promise = `Promise<Shapes.${result}>`;
    const [omitted, standIn] = list(accepted["x-required-without"]);
    if (!uploadRoute && !standIn)
      return { row, method: `${comment(description)}${method}: ${signature(args)} => ${promise};` };

    // The released types stay as they are, so Blobs, and a call without an argument that was required, get types of their own.
    // Overloads of a method, unlike those of a property, are still implemented by a function that takes the released arguments alone.
    const variant = `${prefix}${uploadRoute ? "Upload" : "Custom"}Arguments`;
    if (uploadRoute) declared.set("BlobFile", BLOB_FILE);
    declared.set(
      variant,
      uploadRoute
        ? `export type ${variant} = Omit<${args}, "files" | "gitSource" | "deploymentId"> & {\n  files: ReadonlyArray<DeploymentFile | BlobFile>;\n  gitSource?: undefined;\n  deploymentId?: undefined;\n};`
        : `export type ${variant} = Omit<${args}, "${omitted}"> & {\n  ${omitted}?: ${args}["${omitted}"] | undefined;\n  ${standIn}: string;\n};`,
    );
    const overloads = [`${args} | Shapes.${variant}`, args].map(
      (type) => `${comment(description)}${method}${signature(type)}: ${promise};`,
    );
    return { row, method: overloads.join("\n") };
  });
  const block = (head: string, lines: string[]) =>
    `export interface ${head} {\n${indent(lines.join("\n"))}\n}`;
  const rows = tools.map(({ row }) => row);
  const methods = tools.map(({ method }) => method);
  return {
    shapes: `${[...declared.values()].join("\n\n")}\n`,
    methods: `import type * as Shapes from "./tools.ts";\n\n${block("Tools", rows)}\n\n${block("Methods<Options>", methods)}\n`,
  };
}
