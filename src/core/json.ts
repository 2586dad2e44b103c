export const NOT_PLAIN = "must be a plain object. Is an await missing?";

/** A promise or a Map has no keys of its own, and would pass for an object that leaves every field out. */
export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** JSON that is the same whatever the order of the keys. Stored fingerprints are made of it, so never change it. */
export const sortedJson = (value: unknown): string => JSON.stringify(value, sortKeys);

/** For a name that someone else chose, such as "constructor", which every object inherits. */
export const ownField = <Value>(
  fields: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined => (fields && Object.hasOwn(fields, name) ? fields[name] : undefined);

/** Undefined if the text is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
