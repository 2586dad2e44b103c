import type * as z from "zod/mini";
import { hashes } from "../../generated/catalog.ts";
import type { Tools } from "../../generated/methods.ts";
import { once } from "../core/check.ts";
import type { ObjectSchema } from "../core/json-schema.ts";
import { operations } from "../operations/index.ts";
import type { Risk, Scope } from "../operations/scopes.ts";
import { toJsonSchema } from "./to-json-schema.ts";

export type { JsonSchema } from "../core/json-schema.ts";

export type ToolName = keyof Tools;

/** One tool, as plain JSON. */
export interface CatalogEntry {
  readonly name: ToolName;
  readonly title: string;
  readonly description: string;
  readonly risk: Risk;
  /** The most that the tool can need. */
  readonly scopes: readonly Scope[];
  readonly inputSchema: ObjectSchema;
  readonly outputSchema: ObjectSchema;
  /** MCP's hints. */
  readonly annotations: {
    readonly readOnlyHint: boolean;
    readonly destructiveHint: boolean;
    readonly idempotentHint: boolean;
    readonly openWorldHint: boolean;
  };
  /** Covers the name, risk, scopes, routes and schemas, but no prose. */
  readonly hash: string;
}

const annotationsFor = (risk: Risk): CatalogEntry["annotations"] => ({
  readOnlyHint: risk === "read",
  destructiveHint: risk === "destructive",
  idempotentHint: risk === "read",
  openWorldHint: true,
});

/** A frozen copy in which no two places share an object, so that an edit to a clone of it changes one place. */
export function frozen<Data extends object>(data: Data): Data {
  function freeze(part: object): void {
    for (const inner of Object.values(Object.freeze(part)))
      if (typeof inner === "object" && inner) freeze(inner);
  }
  const copy = JSON.parse(JSON.stringify(data));
  freeze(copy);
  return copy;
}

// Most programs never look at a schema, so each is built at its first use.
function published(declare: () => z.ZodMiniType): () => ObjectSchema {
  // The generator has checked that each one describes an object.
  return once(() => frozen(toJsonSchema(declare())) as ObjectSchema);
}

// The generator loads this module too, when a new operation has no hash yet.
const isGenerated = (name: string): name is ToolName => Object.hasOwn(hashes, name);

/** The 17 tools. It is frozen, since every client decides by it: copy an entry to change it. */
export const catalog: readonly CatalogEntry[] = Object.freeze(
  operations.flatMap(({ name, title, description, risk, scopes, input, output }) => {
    if (!isGenerated(name)) return [];
    const inputSchema = published(input);
    const outputSchema = published(output);
    return Object.freeze({
      name,
      title,
      description,
      risk,
      scopes: Object.freeze([...scopes]),
      get inputSchema() {
        return inputSchema();
      },
      get outputSchema() {
        return outputSchema();
      },
      annotations: Object.freeze(annotationsFor(risk)),
      hash: hashes[name],
    });
  }),
);
