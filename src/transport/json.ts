export const NOT_PLAIN = "must be a plain object. Is an await missing?";

/** A promise or a Map has no keys of its own, and would pass for an object that leaves every field out. */
export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";
