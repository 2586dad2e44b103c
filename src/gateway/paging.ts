// Paging through a store's records or audit entries.
import { setImmediate as yieldTurn } from "node:timers/promises";
import * as z from "zod/mini";
import { pageSize } from "../operations/paging.ts";
import type { PageQuery, Sequenced } from "../store/store.ts";

const SCAN_SIZE = 101;

export const pageFields = {
  limit: z._default(pageSize, 20),
  cursor: z.optional(z.string().check(z.regex(/^\d{1,15}$/, "must be the nextCursor of the page before"))),
};

export interface PageRequest {
  readonly limit: number;
  readonly cursor?: string | undefined;
}

/** One page of the rows that `pick` keeps. The cursor is null only if no such row is left. */
export async function readPage<Row extends Sequenced, Item>(
  { limit, cursor }: PageRequest,
  read: (page: PageQuery) => Promise<Row[]>,
  pick: (row: Row) => Item | undefined,
): Promise<{ items: Item[]; nextCursor: string | null }> {
  const items: Item[] = [];
  let before = cursor === undefined ? undefined : Number(cursor);
  for (;;) {
    const rows = await read({ limit: SCAN_SIZE, before });
    for (const row of rows) {
      const item = pick(row);
      if (item !== undefined && items.length === limit) return { items, nextCursor: String(before) };
      if (item !== undefined) items.push(item);
      before = row.sequence;
    }
    if (rows.length < SCAN_SIZE) return { items, nextCursor: null };
    // SQLite answers without leaving the event loop, which a long scan would hold up.
    await yieldTurn();
  }
}
