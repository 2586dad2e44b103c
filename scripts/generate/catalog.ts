import { createHash } from "node:crypto";
import type { Operation } from "../../src/operations/operation.ts";
import { type Contract, findOperation, mapChildren, mapValues, type Schema } from "../contract/document.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";
import { withoutRepeats } from "./without-repeats.ts";

/** Raise it only with a way to compare reviews that were saved under the old one. */
const HASH_VERSION = "v1";

const byText = (a: unknown, b: unknown) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
const sortKeys = <Value>(record: Record<string, Value>) =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => byText(a, b)));

/** A schema without prose, in one spelling and order. */
export function canonical(schema: Schema): Schema {
  const { description: _prose, title: _name, examples: _known, ...rest } = mapChildren(schema, canonical);
  if (rest.properties) rest.properties = sortKeys(rest.properties);
  if (rest.required) rest.required = rest.required.toSorted(byText);
  if (rest.enum) rest.enum = rest.enum.toSorted(byText);
  if (rest.anyOf) rest.anyOf = rest.anyOf.toSorted(byText);
  return sortKeys(rest);
}

/** Without the notes for our own generator, which a host's strict validator would refuse. */
function published(schema: Schema): Schema {
  const entries = Object.entries(mapChildren(schema, published));
  return Object.fromEntries(entries.filter(([keyword]) => keyword !== "title" && !keyword.startsWith("x-")));
}

/** What a review of the tool covers, and so what its hash is made of. */
export function reviewedFacts(operation: Operation, contract: Contract) {
  const routes = operation.routes.map(({ id }) => findOperation(contract, id));
  return {
    name: operation.name,
    risk: operation.risk,
    scopes: operation.scopes.toSorted(),
    // The name of a path parameter changes no request.
    routes: routes
      .map(({ method, path }) => `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, "{}")}`)
      .sort(),
    inputSchema: canonical(published(jsonSchemaOf(operation.input))),
    outputSchema: canonical(published(jsonSchemaOf(operation.output))),
  };
}

export function catalogEntry(operation: Operation, contract: Contract) {
  const { name, title, description, risk, scopes } = operation;
  const digest = createHash("sha256").update(JSON.stringify(reviewedFacts(operation, contract)));
  return {
    name,
    title,
    description,
    risk,
    scopes,
    inputSchema: published(jsonSchemaOf(operation.input)),
    outputSchema: published(jsonSchemaOf(operation.output)),
    annotations: {
      readOnlyHint: risk === "read",
      destructiveHint: risk === "destructive",
      idempotentHint: risk === "read",
      openWorldHint: true,
    },
    hash: `${HASH_VERSION}:${digest.digest("hex")}`,
  };
}

export function catalogModule(operations: readonly Operation[], contract: Contract): string {
  const byName = Object.fromEntries(operations.map((operation) => [operation.name, operation]));
  const { declarations, expression } = withoutRepeats(
    mapValues(byName, (operation) => catalogEntry(operation, contract)),
  );
  return (
    `${declarations}\nexport const entries = ${expression};\n`
      // Keeps the literal types that `CatalogEntry` is checked against.
      .replace(/"(name|risk|type)": "\w+"|"scopes": \[[^\]]*\]/g, "$& as const")
  );
}
