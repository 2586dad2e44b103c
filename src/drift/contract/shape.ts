import type { JsonObject } from "../json.ts";

export type Scalar = string | number | boolean;

/** One thing that a value can be: a schema with no `$ref`, union or null left in it. */
export interface Shape {
  /** A JSON Schema type, `any`, or the kind of a body that is not JSON. */
  readonly type: string;
  /** Undefined when any value of the type will do. */
  readonly values?: readonly Scalar[];
  /** For each of these, and for `items`, all the schemas that hold at once. */
  readonly properties: readonly JsonObject[];
  readonly items: readonly unknown[];
  readonly required: readonly string[];
  readonly limits: Readonly<Record<string, Scalar>>;
  /** `deprecated`, `default`, `readOnly`, `writeOnly`, and our own marks. */
  readonly notes: JsonObject;
  /** What could not be understood. */
  readonly unclear: readonly string[];
  /** Part of it is out of reach, so a field that it seems to lack may be there. */
  readonly partial?: boolean;
  /** About how many characters were merged into it, which is what it costs to copy or compare. */
  readonly size: number;
}

export const ANY: Shape = {
  type: "any",
  properties: [],
  items: [],
  required: [],
  limits: {},
  notes: {},
  unclear: [],
  size: 0,
};

export const unreachable = (what: string): Shape => ({
  ...ANY,
  unclear: [what],
  partial: true,
  size: what.length,
});

export function schemasOfField({ properties }: Shape, key: string): unknown[] {
  const schemas = properties.filter((it) => Object.hasOwn(it, key)).map((it) => it[key]);
  // This is how OpenAPI 3.1 says that a field is never there.
  return schemas.includes(false) ? [] : schemas;
}

export const fieldsOf = ({ properties }: Shape): string[] => [...new Set(properties.flatMap(Object.keys))];

export const isUpperBound = (keyword: string) => /^(max|exclusiveMax)/.test(keyword);
export const isBound = (keyword: string) => /^(max|min|exclusive)/.test(keyword);

function commonType(a: string, b: string): string | undefined {
  if (a === "any" || b === "any") return a === "any" ? b : a;
  if (a === b) return a;
  return [a, b].sort().join() === "integer,number" ? "integer" : undefined;
}

function stricter(keyword: string, a: Scalar | undefined, b: Scalar): Scalar {
  if (a === undefined || a === b) return b;
  if (!isBound(keyword)) return [a, b].sort().join(" and ");
  return (isUpperBound(keyword) ? Math.min : Math.max)(Number(a), Number(b));
}

/** The shape of the values that fit both, if there are any. */
export function intersect(a: Shape, b: Shape): Shape[] {
  const type = commonType(a.type, b.type);
  const allowed = b.values && new Set(b.values);
  const values = a.values && allowed ? a.values.filter((it) => allowed.has(it)) : (a.values ?? b.values);
  if (!type || values?.length === 0 || (type === "null" && values)) return [];
  const limits = { ...a.limits };
  for (const [keyword, value] of Object.entries(b.limits))
    limits[keyword] = stricter(keyword, limits[keyword], value);
  return [
    {
      type,
      values,
      limits,
      properties: [...a.properties, ...b.properties],
      items: [...a.items, ...b.items],
      required: [...a.required, ...b.required],
      notes: { ...b.notes, ...a.notes },
      unclear: [...a.unclear, ...b.unclear],
      partial: a.partial || b.partial,
      size: a.size + b.size,
    },
  ];
}

/** Gives a shape the type that its other keywords imply, and keeps only the values of that type. */
export function settle(shape: Shape): Shape[] {
  const { type, values, properties, required, items } = shape;
  if (values) {
    const types = type === "any" ? ["string", "number", "boolean"] : [type];
    return types
      .map((name) => ({ ...shape, type: name, values: values.filter((it) => typeof it === wideType(name)) }))
      .filter((it) => it.values.length > 0);
  }
  if (type !== "any") return [shape];
  if (properties.length > 0 || required.length > 0) return [{ ...shape, type: "object" }];
  return [items.length > 0 ? { ...shape, type: "array" } : shape];
}

export const wideType = (type: string) => (type === "integer" ? "number" : type);
