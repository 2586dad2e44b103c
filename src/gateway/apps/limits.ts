import { byteLength, formatBytes } from "../../core/text.ts";

const KIB = 1024;

/** What a provider or an agent may make this process hold. */
export const APP_LIMITS = {
  tools: 1000,
  toolBytes: 256 * KIB,
  listBytes: 8 * KIB * KIB,
  argumentBytes: 128 * KIB,
  resultBytes: 2 * KIB * KIB,
  depth: 64,
};

const isDeeperThan = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((it) => isDeeperThan(it, depth - 1)));

/** Which limit some JSON is past, if any. The depth comes first, since writing very deep JSON overflows the stack. */
export function excessOf(
  json: unknown,
  maxBytes: number,
  replacer?: (key: string) => unknown,
): string | undefined {
  if (isDeeperThan(json, APP_LIMITS.depth)) return `is nested more than ${APP_LIMITS.depth} levels deep`;
  return byteLength(JSON.stringify(json, replacer)) > maxBytes
    ? `is larger than ${formatBytes(maxBytes)}`
    : undefined;
}
