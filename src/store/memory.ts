import { closedStore } from "./database.ts";
import type { AuditEntry, PageQuery, RecordKey, Sequenced, Store } from "./store.ts";
import { FORMAT, keyText, matchesFilter, stateOf, textAt, UNSETTLED } from "./store.ts";

interface Row extends RecordKey, Sequenced {
  revision: string;
  json: string;
  state: string | undefined;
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
  let entries: AuditEntry[] = [];
  let sequence = 0;
  let closed = false;

  function requireOpen() {
    if (closed) throw closedStore();
  }
  const toRecord = ({ id, revision, json }: Row) => ({ id, revision, value: JSON.parse(json) });

  async function list(tenant: string, kind: string, page: PageQuery, state?: string) {
    requireOpen();
    const matches = (row: Row) =>
      row.tenant === tenant && row.kind === kind && (state === undefined || row.state === state);
    const rows = newestFirst([...records.values()], page, matches);
    return rows.map((row) => ({ ...toRecord(row), sequence: row.sequence }));
  }

  return {
    async get(key) {
      requireOpen();
      const row = records.get(keyText(key));
      return row && toRecord(row);
    },

    list,
    find: (tenant, kind, query) => list(tenant, kind, query, query.state),

    async commit({ expect, write, audit }) {
      requireOpen();
      if (expect.some(({ key, revision }) => records.get(keyText(key))?.revision !== revision)) return false;
      // Serialised first, so that a value which is not JSON changes nothing.
      const writes = write.map(({ key, value }) => ({
        key,
        json: JSON.stringify(value),
        state: stateOf(key.kind, value).state,
      }));
      const events: AuditEntry[] = JSON.parse(JSON.stringify(audit));
      for (const { key, json, state } of writes) {
        const text = keyText(key);
        const position = records.get(text)?.sequence ?? ++sequence;
        if (json === undefined) records.delete(text);
        else records.set(text, { ...key, sequence: position, revision: crypto.randomUUID(), json, state });
      }
      for (const event of events) entries.push({ ...event, sequence: ++sequence });
      return true;
    },

    async audit(tenant, query) {
      requireOpen();
      const matches = (entry: AuditEntry) => entry.tenant === tenant && matchesFilter(entry, query);
      const { after, limit } = query;
      if (after === undefined) return structuredClone(newestFirst(entries, query, matches));
      return structuredClone(entries.filter((it) => it.sequence > after && matches(it)).slice(0, limit));
    },

    async tenants() {
      requireOpen();
      return [...new Set([...records.values(), ...entries].map(({ tenant }) => tenant))];
    },

    async pruneAudit(tenant, { until, limit }) {
      requireOpen();
      const isUnsettled = (id = "") => records.has(keyText({ tenant, kind: UNSETTLED, id }));
      const isOld = (entry: AuditEntry) =>
        entry.tenant === tenant && entry.at < until && !isUnsettled(textAt(entry.detail, "callId"));
      const old = new Set(entries.filter(isOld).slice(0, limit));
      entries = entries.filter((entry) => !old.has(entry));
      return old.size;
    },

    async format() {
      requireOpen();
      return FORMAT;
    },

    async close() {
      closed = true;
    },
  };
}
