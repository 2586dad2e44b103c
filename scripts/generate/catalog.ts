import { deepStrictEqual } from "node:assert";
import { createHash } from "node:crypto";
import type * as z from "zod/mini";
import { frozen } from "../../src/client/catalog.ts";
import { toJsonSchema } from "../../src/client/to-json-schema.ts";
import { addressOf } from "../../src/drift/contract/footprint.ts";
import type { Operation } from "../../src/operations/operation.ts";
import { type Contract, findOperation, mapChildren, type Schema } from "../contract/document.ts";
import { jsonSchemaOf } from "./json-schema-of.ts";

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
export function published(schema: Schema): Schema {
  const entries = Object.entries(mapChildren(schema, published));
  return Object.fromEntries(entries.filter(([keyword]) => keyword !== "title" && !keyword.startsWith("x-")));
}

function addressOfRoute(id: string, contract: Contract): string {
  const { method, path } = findOperation(contract, id);
  return addressOf({ method, path });
}

/** What a review of a tool covers, and so what its hash is made of. */
export interface ReviewedFacts {
  name: string;
  risk: string;
  scopes: readonly string[];
  routes: readonly string[];
  inputSchema: Schema;
  outputSchema: Schema;
}

const inCanonicalForm = (facts: ReviewedFacts): ReviewedFacts => ({
  name: facts.name,
  risk: facts.risk,
  scopes: facts.scopes.toSorted(),
  routes: facts.routes.toSorted(),
  inputSchema: canonical(facts.inputSchema),
  outputSchema: canonical(facts.outputSchema),
});

export function reviewedFacts(operation: Operation, contract: Contract): ReviewedFacts {
  const { name, risk, scopes, input, output } = operation;
  return inCanonicalForm({
    name,
    risk,
    scopes,
    routes: operation.routes.map(({ id }) => addressOfRoute(id, contract)),
    inputSchema: published(jsonSchemaOf(input())),
    outputSchema: published(jsonSchemaOf(output())),
  });
}

export const hashOf = (facts: ReviewedFacts): string =>
  `${HASH_VERSION}:${createHash("sha256").update(JSON.stringify(facts)).digest("hex")}`;

/** A hash is made from zod's reading of a schema, and the catalog shows our own, so the two must be the same. */
function assertConverts(schema: z.ZodMiniType, subject: string): void {
  const expected = published(jsonSchemaOf(schema));
  if (expected.type !== "object") throw new Error(`${subject} must be an object.`);
  try {
    deepStrictEqual(frozen(toJsonSchema(schema)), expected);
  } catch (cause) {
    throw new Error(`${subject} uses a part of zod that src/client/to-json-schema.ts lacks.\n${cause}`);
  }
}

/** What a running program cannot read from a declaration: its hash. */
export function catalogModule(operations: readonly Operation[], contract: Contract): string {
  for (const { name, input, output } of operations) {
    assertConverts(input(), `The input of ${name}`);
    assertConverts(output(), `The output of ${name}`);
  }
  const hashes = operations.map((operation) => [operation.name, hashOf(reviewedFacts(operation, contract))]);
  return `export const hashes = ${JSON.stringify(Object.fromEntries(hashes), null, 2)};\n`;
}
