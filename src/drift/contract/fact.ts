import { asObject, sortedSet } from "../json.ts";
import { isBound, isUpperBound, type Scalar, type Shape, wideType } from "./shape.ts";

/** What a contract says of one field, in a form that no harmless rewrite changes. */
export interface Fact {
  /** How many shapes of its parent have the field, and how many lack it. */
  readonly declared: number;
  readonly lacking: number;
  /** Some shape that has it does not require it. */
  readonly optional: boolean;
  readonly types: readonly string[];
  /** The types that allow only the `values`. */
  readonly listed: readonly string[];
  readonly values: readonly Scalar[];
  readonly limits: Readonly<Record<string, Scalar>>;
  readonly defaults: readonly string[];
  readonly deprecated: boolean;
  readonly unclear: readonly string[];
}

export const BLANK: Fact = {
  declared: 0,
  lacking: 0,
  optional: false,
  deprecated: false,
  types: [],
  listed: [],
  values: [],
  limits: {},
  defaults: [],
  unclear: [],
};

/** What our own declaration says of the field. */
export interface Use extends Fact {
  /** `guard` or `branch`. Without it, the field is only passed on. */
  readonly mark?: unknown;
  /** One of its own fields has a mark, and is missing whenever this is. */
  readonly holdsMark?: boolean;
  /** If it cannot be read, it counts as left out, and the call goes on. */
  readonly isLenient?: boolean;
}

/** By field: `route`, `security`, `server`, `path.…`, `query.…`, `body.…` or `answer.…`. */
export type Observation = Map<string, { readonly ours: Use; readonly theirs: Fact }>;

export const typeLimitedBy = (keyword: string): string => {
  if (/Length$|^pattern$|^format$/.test(keyword)) return "string";
  if (keyword.endsWith("Items")) return "array";
  return keyword.endsWith("Properties") ? "object" : "number";
};

/** A limit holds only if every shape of its type has it, and then the loosest one does. */
function commonLimits(shapes: readonly Shape[]): Fact["limits"] {
  const keywords = sortedSet(shapes.flatMap(({ limits }) => Object.keys(limits)));
  const entries = keywords.flatMap((keyword): [string, Scalar][] => {
    const limited = shapes.filter(({ type }) => [typeLimitedBy(keyword), "any"].includes(wideType(type)));
    const values = limited.flatMap(({ limits }) => limits[keyword] ?? []);
    if (values.length === 0 || values.length < limited.length) return [];
    if (!isBound(keyword)) return [[keyword, sortedSet(values).join(" or ")]];
    const loosest = isUpperBound(keyword) ? Math.max : Math.min;
    return [[keyword, values.map(Number).reduce((a, b) => loosest(a, b))]];
  });
  return Object.fromEntries(entries);
}

export function factOf(shapes: readonly Shape[], presence: Partial<Fact> = {}): Fact {
  const types = sortedSet(shapes.map(({ type }) => type));
  const isListed = (type: string) => shapes.every((it) => it.values || wideType(it.type) !== type);
  return {
    ...BLANK,
    declared: 1,
    ...presence,
    types,
    listed: sortedSet(types.map(wideType)).filter(isListed),
    values: sortedSet(shapes.flatMap(({ values }) => values ?? [])),
    limits: commonLimits(shapes),
    defaults: sortedSet(
      shapes.flatMap(({ notes }) => ("default" in notes ? JSON.stringify(notes.default) : [])),
    ),
    deprecated: shapes.some(({ notes }) => notes.deprecated === true),
    unclear: sortedSet(shapes.flatMap(({ unclear }) => unclear)),
  };
}

/** The same for a field of an answer. Its reader takes any number, checks no limit and fills in no default. */
export function answerFactOf(shapes: readonly Shape[], presence: Partial<Fact>): Fact {
  const asRead = shapes.map((shape) => ({ ...shape, type: wideType(shape.type), limits: {} }));
  return { ...factOf(asRead, presence), defaults: [] };
}

export const useOf = (shapes: readonly Shape[], optional: boolean): Use => ({
  ...factOf(shapes, { optional }),
  mark: shapes.find(({ notes }) => notes["x-use"])?.notes["x-use"],
  isLenient: shapes.some(({ notes }) => notes["x-lenient"]),
  holdsMark: shapes.some(({ properties }) =>
    properties.flatMap(Object.values).some((schema) => asObject(schema)["x-use"]),
  ),
});

export const isRequired = (fact: Fact) => fact.declared > 0 && !fact.optional;

/** How many shapes the field's parent has. */
export const shapesAround = ({ declared, lacking }: Fact) => declared + lacking;

export const isInside = (field: string, parent: string) =>
  field.startsWith(`${parent}.`) || field.startsWith(`${parent}[`);
