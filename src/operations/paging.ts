import * as z from "zod/mini";
import { VercelGuardError } from "../core/error.ts";
import { described, guarding, MAX_ID_LENGTH, maybe } from "./fields.ts";

export const LARGEST_PAGE = 100;

export const pageSize = z.lazy(() => z.int().check(z.gte(1), z.lte(LARGEST_PAGE)));
export const limit = z.lazy(() => described(z._default(pageSize, 20), "Rows a page."));

/** A time, and then the keys of the rows of that very millisecond which earlier pages gave. */
const TIME_CURSOR = /^\d{1,15}(,[\x21-\x2b\x2d-\x7e]{1,512}){0,200}$/;

export const NOT_A_CURSOR = "is not a nextCursor of this list";

/** Opaque to callers, so the schema does not show its form. */
const cursorThat = (isValid: (cursor: string) => boolean) =>
  described(
    z.optional(z.string().check(z.refine(isValid, NOT_A_CURSOR))),
    "The nextCursor of the previous page.",
  );

export const timeCursor = z.lazy(() => cursorThat((cursor) => TIME_CURSOR.test(cursor)));

/** For a list that Vercel pages by a time or by a token, as it chooses. */
export const textCursor = z.lazy(() =>
  cursorThat(
    (cursor) => TIME_CURSOR.test(cursor) || (cursor.length <= MAX_ID_LENGTH && /^[\x21-\x7e]+$/.test(cursor)),
  ),
);

export const nextCursor = described(z.nullable(z.string()), "Null on the last page.");

export const timePagination = z.lazy(() => maybe(z.object({ next: guarding(z.number()) })));
export const textPagination = z.lazy(() =>
  maybe(z.object({ next: guarding(z.union([z.string(), z.number()])) })),
);

/** One of Vercel's lists, which give the newest row first. */
export interface PagedList<Row> {
  /** `from` is a time in milliseconds, or a token that Vercel gave. */
  read(limit: number, from: string | undefined): Promise<{ rows: Row[]; next?: string | number | null }>;
  keyOf(row: Row): string;
  timeOf(row: Row): number | null | undefined;
}

export interface Page<Row> {
  readonly rows: Row[];
  readonly nextCursor: string | null;
}

/** Where a page ended: its last row's time, and which rows of that time have been given. */
function edgeOf(cursor = ""): { time: number; keys: string[] } | undefined {
  const [time, ...keys] = cursor.split(",");
  return keys.length > 0 && TIME_CURSOR.test(cursor) ? { time: Number(time), keys } : undefined;
}

/**
 * Vercel's cursor is the last row's time, and following it would skip the other rows of that millisecond. So the next
 * page starts one millisecond earlier in the list, and leaves out the rows that our cursor names. That holds in
 * whatever order Vercel gives equal times, and whether or not its bound is inclusive.
 */
export async function readPage<Row>(
  list: PagedList<Row>,
  { limit, cursor }: { limit: number; cursor?: string | undefined },
): Promise<Page<Row>> {
  const edge = edgeOf(cursor);
  const keyOf = (row: Row) => encodeURIComponent(list.keyOf(row).toWellFormed());
  const isNew = (row: Row) =>
    !edge || ((list.timeOf(row) ?? edge.time) <= edge.time && !edge.keys.includes(keyOf(row)));

  const from = edge ? String(edge.time + 1) : cursor;
  const size = Math.min(limit + (edge?.keys.length ?? 0), LARGEST_PAGE);
  let answer = await list.read(size, from);
  // An inclusive bound also brings back the rows of the millisecond before, which crowd out new ones.
  if (edge && answer.next && size < LARGEST_PAGE && answer.rows.filter(isNew).length < limit)
    answer = await list.read(LARGEST_PAGE, from);
  const { rows: all, next } = answer;
  const fresh = all.filter(isNew);
  const rows = edge ? fresh.slice(0, limit) : fresh;
  const isCut = rows.length < fresh.length;
  if (!next && !isCut) return { rows, nextCursor: null };

  const last = rows.at(-1) ?? all.at(-1);
  const time = last && list.timeOf(last);
  // A token, or a time that is not the last row's, is Vercel's own way past the edge.
  if (typeof time !== "number" || !(isCut || Math.abs(Number(next) - time) <= 1))
    return { rows, nextCursor: next ? String(next) : null };
  if (rows.length === 0) {
    throw new VercelGuardError(
      "vercel_invalid_response",
      `Vercel's list does not get past one millisecond, as when ${LARGEST_PAGE} rows share it, so the rest cannot be read. Narrow the list.`,
    );
  }
  const earlierKeys = edge?.time === time ? edge.keys : [];
  const keys = rows.filter((row) => list.timeOf(row) === time).map(keyOf);
  return { rows, nextCursor: [time, ...earlierKeys, ...keys].join() };
}
