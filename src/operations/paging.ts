import * as z from "zod/mini";
import { described, guarding, MAX_ID_LENGTH, maybe } from "./fields.ts";

const CURSOR = "The nextCursor of the previous page.";

export const pageSize = z.lazy(() => z.int().check(z.gte(1), z.lte(100)));
export const limit = z.lazy(() => described(z._default(pageSize, 20), "Rows a page."));

export const textCursor = z.lazy(() =>
  described(
    z.optional(
      z.string().check(
        z.maxLength(MAX_ID_LENGTH),
        z.refine((cursor) => /^[\x21-\x7e]+$/.test(cursor), "is not a nextCursor of this list"),
      ),
    ),
    CURSOR,
  ),
);

/** Opaque to callers, so the schema does not show that it is a time. */
export const timeCursor = z.lazy(() =>
  described(
    z.optional(
      z.string().check(z.refine((cursor) => /^\d{1,15}$/.test(cursor), "is not a nextCursor of this list")),
    ),
    CURSOR,
  ),
);

export const untilOf = (cursor: string | undefined) => (cursor === undefined ? undefined : Number(cursor));

export const nextCursor = described(z.nullable(z.string()), "Null on the last page.");

export const timePagination = z.lazy(() => maybe(z.object({ next: guarding(z.number()) })));
export const textPagination = z.lazy(() =>
  maybe(z.object({ next: guarding(z.union([z.string(), z.number()])) })),
);

export function nextCursorOf(pagination: z.output<typeof textPagination>): string | null {
  return String(pagination?.next ?? "") || null;
}
