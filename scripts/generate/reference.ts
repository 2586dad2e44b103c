import type { Operation } from "../../src/operations/operation.ts";
import { methodName } from "../../src/operations/operation.ts";
import { type Contract, findOperation, type Schema } from "../contract/document.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";
import { code, linkTo, page, table } from "./markdown.ts";

function typeName(schema: Schema, shapes: Map<string, Schema>): string {
  if (typeof schema.title === "string") {
    shapes.set(schema.title, schema);
    return `[${schema.title}](#${schema.title.toLowerCase()})`;
  }
  const examples = Array.isArray(schema.examples) && schema.examples.map(code).join(", ");
  if (schema["x-type"]) return examples || code(schema["x-type"]);
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (examples) return `${examples}, …`;
  if (schema.anyOf) return schema.anyOf.map((member) => typeName(member, shapes)).join(" or ");
  if (schema.items) return `list of ${typeName(schema.items, shapes)}`;
  if (schema.properties) return code(`{ ${Object.keys(schema.properties).join(", ")} }`);
  return String(schema.type);
}

function fieldTable(heading: string, schema: Schema, shapes: Map<string, Schema>): string {
  const rows = Object.entries(schema.properties ?? {}).map(([key, field]) => {
    const notes = [
      field.description,
      field.minimum !== undefined && field.maximum !== undefined && `${field.minimum} to ${field.maximum}.`,
      field.maxLength && `At most ${field.maxLength} characters.`,
      field.maxItems && `At most ${field.maxItems}.`,
      field.default !== undefined && `Default ${code(field.default)}.`,
    ];
    const name = code(schema.required?.includes(key) ? key : `${key}?`);
    return [name, typeName(field, shapes), notes.filter(Boolean).join(" ").replaceAll("*", "\\*")];
  });
  return table([heading, "Type", "Notes"], rows);
}

export function referencePage(
  operations: readonly Operation[],
  contract: Contract,
  comments: ReadonlyMap<string, string>,
): string {
  const shapes = new Map<string, Schema>();
  const overview = operations.map(({ name, risk, scopes }) => [
    linkTo(methodName(name)),
    risk,
    scopes.map(code).join(", "),
  ]);
  const sections = operations.flatMap(({ name, description, input, output, routes }) => {
    const result = jsonSchemaOf(output());
    const used = routes.map(({ id }) => findOperation(contract, id));
    return [
      `## ${methodName(name)}`,
      `Tool ${code(name)}. ${description}`,
      fieldTable("Argument", jsonSchemaOf(input()), shapes),
      result.title ? `Result: ${typeName(result, shapes)}.` : fieldTable("Result", result, shapes),
      comments.get(name) ?? "",
      `Routes: ${used.map(({ method, path }) => code(`${method.toUpperCase()} ${path}`)).join(", ")}.`,
    ];
  });
  // A table can add further shapes to the map, and this loop reaches those too.
  const types: string[] = [];
  for (const [title, shape] of shapes) types.push(`### ${title}`, fieldTable("Field", shape, shapes));
  return page([
    "# Operations",
    "Each is a method of the [client](reference/client.md#createclient) and a tool for `invoke`. The scopes are the most that a call can need; the [gateway](gateway.md) enforces them, not Vercel. The [error codes](reference/errors.md) say what each refusal means.",
    table(["Method", "Risk", "Scopes"], overview),
    ...sections,
    "## Types",
    "A field that Vercel leaves out is null, as are a deployment's `aliases` and `settings` in a list. A list of values that ends in … is open: Vercel may add to it.",
    ...types,
  ]);
}
