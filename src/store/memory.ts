import { closedStore } from "./database.ts";
import type { AuditEntry, PageQuery, RecordKey, Sequenced, Store } from "./store.ts";
import { AUDIT_COLUMNS, keyText } from "./store.ts";

interface Row extends RecordKey, Sequenced {
  revision: string;
  json: string;
}

function newestFirst<T extends Sequenced>(rows: T[], page: PageQuery, matches: (row: T) => boolean): T[] {
  const before = page.before ?? Number.POSITIVE_INFINITY;
  return rows
    .filter((row) => row.sequence < before && matches(row))
    .reverse()
    .slice(0, page.limit);
}

/** A store for one process. Values pass through JSON, as they do in the databases. */
export function createMemoryStore(): Store {
  const records = new Map<string, Row>();
  const entries: AuditEntry[] = [];
  let sequence = 0;
  let closed = false;

  function requireOpen() {
    if (closed) throw closedStore();
  }
  const toRecord = ({ id, revision, json }: Row) => ({ id, revision, value: JSON.parse(json) });

  return {
    async get(key) {
      requireOpen();
      const row = records.get(keyText(key));
      return row && toRecord(row);
    },

    async list(tenant, kind, page) {
      requireOpen();
      const rows = newestFirst(
        [...records.values()],
        page,
        (row) => row.tenant === tenant && row.kind === kind,
      );
      return rows.map((row) => ({ ...toRecord(row), sequence: row.sequence }));
    },

    async commit({ expect, write, audit }) {
      requireOpen();
      if (expect.some(({ key, revision }) => records.get(keyText(key))?.revision !== revision)) return false;
      // Serialised first, so that a value which is not JSON changes nothing.
      const writes = write.map(({ key, value }) => ({ key, json: JSON.stringify(value) }));
      const events: AuditEntry[] = JSON.parse(JSON.stringify(audit));
      for (const { key, json } of writes) {
        const text = keyText(key);
        const position = records.get(text)?.sequence ?? ++sequence;
        if (json === undefined) records.delete(text);
        else records.set(text, { ...key, sequence: position, revision: crypto.randomUUID(), json });
      }
      for (const event of events) entries.push({ ...event, sequence: ++sequence });
      return true;
    },

    async audit(tenant, query) {
      requireOpen();
      const matches = (entry: AuditEntry) =>
        entry.tenant === tenant &&
        AUDIT_COLUMNS.every(([field]) => query[field] === undefined || query[field] === entry[field]) &&
        (query.since === undefined || entry.at >= query.since) &&
        (query.until === undefined || entry.at < query.until);
      return structuredClone(newestFirst(entries, query, matches));
    },

    async close() {
      closed = true;
    },
  };
}
