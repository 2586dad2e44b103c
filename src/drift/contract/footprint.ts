import type { JsonObject } from "../json.ts";
import { BLANK, type Fact, shapesAround } from "./fact.ts";

/** One route, with all that we send to it and read from it. */
export interface RouteFootprint {
  /** The contract's `operationId`. */
  readonly id: string;
  readonly method: string;
  readonly path: string;
  readonly tools: readonly string[];
  /** JSON Schema of `{ path, query, body }`. */
  readonly sends: JsonObject;
  /** JSON Schema of what we accept as a success. */
  readonly answer: JsonObject;
}

/** By route id, then by field. Whatever equals the blank fact is left out. */
type StoredFacts = Readonly<Record<string, Readonly<Record<string, Partial<Fact>>>>>;

/** The pinned contract, as far as the footprint reaches. */
export interface Pin {
  /** After the overlay. */
  readonly corrected: StoredFacts;
  /** Before the overlay, where that differs. */
  readonly upstream: StoredFacts;
}

/** A route without the names of its path parameters, which change no request. */
export const addressOf = ({ method, path }: { method: string; path: string }) =>
  `${method.toUpperCase()} ${path.replace(/\{[^{}]*\}/g, "{}")}`;

// The overlay is never applied to the contract under check, where it could write over a real change.

/**
 * The fact to compare with. Where the overlay corrected the pinned contract, `found` may agree with either side,
 * point by point. In all else it must agree with both.
 */
export function baseline(upstream: Fact, corrected: Fact, found: Fact): Fact {
  if (upstream.declared === 0 || corrected.declared === 0)
    return upstream.declared > 0 === found.declared > 0 ? upstream : corrected;
  const either = <Key extends keyof Fact>(key: Key) =>
    JSON.stringify(found[key]) === JSON.stringify(upstream[key]) ? upstream[key] : corrected[key];
  const members = <Item>(of: (fact: Fact) => readonly Item[]) => {
    const inBoth = (item: Item) => of(upstream).includes(item) && of(corrected).includes(item);
    const kept = [...new Set([...of(corrected), ...of(upstream)])].filter(
      (it) => inBoth(it) || of(found).includes(it),
    );
    return kept.length > 0 ? kept.sort() : of(corrected);
  };
  // The two counts go together: taken one by one, a shape that lost the field would pass for one that the overlay adds.
  const hasFewerShapes = shapesAround(found) < shapesAround(corrected);
  const isAsPublished = found.declared === upstream.declared && found.lacking === upstream.lacking;
  const { declared, lacking } = hasFewerShapes || isAsPublished ? upstream : corrected;
  return {
    ...corrected,
    declared,
    lacking,
    optional: either("optional"),
    deprecated: either("deprecated"),
    limits: either("limits"),
    defaults: either("defaults"),
    types: members(({ types }) => types),
    listed: either("listed"),
    values: members(({ values }) => values),
  };
}

export const restore = (stored: Partial<Fact> | undefined): Fact => ({ ...BLANK, ...stored });
