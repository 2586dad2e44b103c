import { isPlainObject } from "../core/json.ts";
import { byteLength } from "../core/text.ts";
import type { AuditEvent } from "../store/store.ts";

/** An agent chooses a call's arguments, also those of a call that is refused, and must not fill the store with them. */
export const MAX_DETAIL_BYTES = 16_384;

interface Limits {
  readonly items: number;
  readonly characters: number;
  readonly depth: number;
}

/** From the mildest on. */
const CUTS: Limits[] = [
  { items: 50, characters: 1024, depth: 8 },
  { items: 20, characters: 200, depth: 5 },
];

function cut(value: unknown, limits: Limits): unknown {
  const { items, characters, depth } = limits;
  if (typeof value === "string")
    return value.length > characters ? `${value.slice(0, characters).toWellFormed()}…` : value;
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "…";
  const inner = (item: unknown) => cut(item, { ...limits, depth: depth - 1 });
  const all = Object.entries(value);
  const kept = all.slice(0, items);
  const more = all.length > items ? [`and ${all.length - items} more`] : [];
  if (Array.isArray(value)) return [...kept.map(([, item]) => inner(item)), ...more];
  return Object.fromEntries([
    ...kept.map(([name, item]) => [inner(name), inner(item)]),
    ...more.map((note) => ["…", note]),
  ]);
}

const fits = (value: unknown, bytes: number) => byteLength(JSON.stringify(value)) <= bytes;

/** Arguments within `bytes` as JSON: as they are, or with long lists and texts cut, or as nothing but a note. */
export function shortened(args: Record<string, unknown>, bytes: number): Record<string, unknown> {
  if (fits(args, bytes)) return args;
  for (const limits of CUTS) {
    const short = cut(args, limits);
    if (isPlainObject(short) && fits(short, bytes)) return short;
  }
  return { "…": "too long to keep" };
}

/** The event with the arguments in its detail cut to size, and marked as that. All else in a detail is short. */
export function withinSize(event: AuditEvent): AuditEvent {
  const args = event.detail?.arguments;
  if (!isPlainObject(args)) return event;
  const short = shortened(args, MAX_DETAIL_BYTES);
  return short === args ? event : { ...event, detail: { ...event.detail, arguments: short, isCut: true } };
}
