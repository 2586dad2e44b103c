import { setImmediate as yieldTurn } from "node:timers/promises";
import { CSV_HEADER, toCsvLine } from "../../gateway/audit-csv.ts";
import type { AuditSearch } from "./audit-search.ts";

/** Every entry that the search finds. A later failure breaks the download off, so a part never passes for the whole. */
export async function downloadAudit(search: AuditSearch): Promise<Response> {
  const first = await search(undefined);
  async function* text() {
    yield `${CSV_HEADER}\n`;
    for (let page = first; ; page = await search(page.nextCursor)) {
      yield page.entries.map((entry) => `${toCsvLine(entry)}\n`).join("");
      if (page.nextCursor === null) return;
      // SQLite answers without leaving the event loop, which a long download would hold up.
      await yieldTurn();
    }
  }
  return new Response(ReadableStream.from(text()).pipeThrough(new TextEncoderStream()), {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": 'attachment; filename="audit.csv"',
    },
  });
}
