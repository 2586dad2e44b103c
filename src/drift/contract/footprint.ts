import { type JsonObject, without } from "../json.ts";
import { BLANK, type Fact, type Observation } from "./fact.ts";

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

/** An overlay action, by the claims that it adds to the footprint and those that it takes away. */
export interface OverlayEffect {
  readonly description: string;
  readonly adds: readonly string[];
  readonly removes: readonly string[];
}

/** The pinned contract, as far as the footprint reaches. */
export interface Pin {
  /** After the overlay. */
  readonly corrected: StoredFacts;
  /** Before the overlay, where that differs. */
  readonly upstream: StoredFacts;
  readonly overlay: readonly OverlayEffect[];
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
  return {
    ...corrected,
    declared: either("declared"),
    lacking: either("lacking"),
    optional: either("optional"),
    deprecated: either("deprecated"),
    limits: either("limits"),
    defaults: either("defaults"),
    types: members(({ types }) => types),
    listed: either("listed"),
    values: members(({ values }) => values),
  };
}

/** An observation as single claims, such as `getDeployments answer.deployments[].url types null`. */
export function claimsOf(routeId: string, observation: Observation): string[] {
  return [...observation].flatMap(([field, { theirs }]) => {
    const { declared: _count, lacking: _otherCount, ...stated } = theirs;
    return Object.entries(stated).flatMap(([key, value]) => {
      const parts =
        typeof value === "object" && !Array.isArray(value) ? Object.entries(value) : [value].flat();
      return parts.filter((part) => part !== false).map((part) => `${routeId} ${field} ${key} ${part}`);
    });
  });
}

export const isCaughtUp = ({ adds, removes }: OverlayEffect, claims: readonly string[]) =>
  without(adds, claims).length === 0 && without(removes, claims).length === removes.length;

export const restore = (stored: Partial<Fact> | undefined): Fact => ({ ...BLANK, ...stored });
