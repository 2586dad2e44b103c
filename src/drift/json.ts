import { VercelGuardError } from "../core/error.ts";

export type JsonObject = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asArray = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const sortedSet = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)].sort();

export function without<Item>(items: readonly Item[], others: readonly Item[]): Item[] {
  const excluded = new Set(others);
  return items.filter((item) => !excluded.has(item));
}

export const MAX_DEPTH = 128;
// YAML aliases let a small file stand for a huge value.
const MAX_VALUES = 5_000_000;

export const pastLimit = (message: string) => new VercelGuardError("vercel_input_limit", message);

export function assertBounded(root: unknown, subject: string): void {
  let values = 0;
  const visit = (node: object, depth: number): void => {
    if (depth > MAX_DEPTH) throw pastLimit(`${subject} is nested more than ${MAX_DEPTH} levels deep.`);
    const children = Array.isArray(node) ? node : Object.values(node);
    values += children.length;
    if (values > MAX_VALUES) throw pastLimit(`${subject} holds more than 5 million values.`);
    for (const child of children) if (typeof child === "object" && child) visit(child, depth + 1);
  };
  if (typeof root === "object" && root) visit(root, 1);
}
