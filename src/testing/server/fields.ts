import { badRequest } from "./refusal.ts";

/** Reads a JSON object from a request, and answers 400 to a field of the wrong kind. */
export class Fields {
  readonly values: Record<string, unknown>;

  /** With `known`, any other key is refused. */
  constructor(value: unknown, known?: readonly string[]) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw badRequest("expected a JSON object");
    }
    this.values = { ...value };
    const unknown = known && Object.keys(value).find((key) => !known.includes(key));
    if (unknown !== undefined) throw badRequest(`should NOT have additional property \`${unknown}\``);
  }

  text(name: string, maxLength = Number.POSITIVE_INFINITY): string {
    const value = this.values[name];
    if (value === undefined) throw badRequest(`missing required property \`${name}\``);
    if (typeof value !== "string") throw badRequest(`\`${name}\` should be string`);
    if (value.length > maxLength && [...value].length > maxLength) {
      throw badRequest(`\`${name}\` should NOT be longer than ${maxLength} characters`);
    }
    return value;
  }

  optionalText(name: string, maxLength?: number): string | undefined {
    return this.values[name] === undefined ? undefined : this.text(name, maxLength);
  }

  nullableText(name: string, maxLength?: number): string | null | undefined {
    return this.values[name] === null ? null : this.optionalText(name, maxLength);
  }

  list(name: string): unknown[] {
    const value = this.values[name];
    if (!Array.isArray(value)) throw badRequest(`\`${name}\` should be array`);
    return value;
  }
}

export function oneOf<const Value>(name: string, value: unknown, allowed: readonly Value[]): Value {
  const match = allowed.find((candidate) => candidate === value);
  if (match === undefined) throw badRequest(`\`${name}\` should be one of ${allowed.join(", ")}`);
  return match;
}

/**
 * One page of rows, newest first. `next` is the last row's time and `until` is exclusive, so following it skips the
 * other rows of that millisecond. Nothing promises an order among those, so a later page reverses it.
 */
export function page<Row>(
  rows: readonly Row[],
  timeOf: (row: Row) => number,
  query: { limit?: string; since?: string; until?: string },
) {
  const limit = Math.min(wholeNumber("limit", query.limit) ?? 20, 100);
  if (limit === 0) throw badRequest("`limit` should be at least 1");
  const since = wholeNumber("since", query.since) ?? 0;
  const until = wholeNumber("until", query.until) ?? Number.POSITIVE_INFINITY;
  const remaining = (query.until === undefined ? rows : rows.toReversed())
    .filter((row) => timeOf(row) > since && timeOf(row) < until)
    .sort((a, b) => timeOf(b) - timeOf(a));
  const shown = remaining.slice(0, limit);
  const times = shown.map(timeOf);
  const next = remaining.length > limit ? Math.min(...times) : null;
  return { rows: shown, pagination: { count: shown.length, next, prev: times[0] ?? null } };
}

function wholeNumber(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text)) throw badRequest(`\`${name}\` should be a whole number`);
  return Number(text);
}
