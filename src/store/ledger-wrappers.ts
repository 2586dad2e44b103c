import type { Ledger } from "./ledger.ts";
import type { RecentReads } from "./recent-reads.ts";

/** Runs one operation of a ledger under a limit. The limit's signal is slow to make, so only a transaction takes it. */
type Limit = <T>(
  operation: (limit: { readonly signal: AbortSignal }) => Promise<T>,
  isWrite: boolean,
) => Promise<T>;

export const limitLedger = (ledger: Ledger, limit: Limit): Ledger => ({
  get: (key, recent) => limit(() => ledger.get(key, recent), false),
  list: (tenant, kind, page) => limit(() => ledger.list(tenant, kind, page), false),
  audit: (tenant, query) => limit(() => ledger.audit(tenant, query), false),
  find: (tenant, kind, query) => limit(() => ledger.find(tenant, kind, query), false),
  tenants: () => limit(ledger.tenants, false),
  pruneAudit: (tenant, query) => limit(() => ledger.pruneAudit(tenant, query), true),
  format: () => limit(ledger.format, false),
  transact: (work, _signal, recent) => limit(({ signal }) => ledger.transact(work, signal, recent), true),
  close: ledger.close,
});

/** Outside a transaction, a call that has waited, or a request whose body came slowly, reads again after this long. */
const MAX_AGE_MS = 1000;

/** The same ledger, for one request. If it is wrapped twice, the inner `recent` is the one in use. */
export const withRecentReads = (ledger: Ledger, recent: RecentReads): Ledger => ({
  ...ledger,
  async get(key) {
    const read = recent.find(key, MAX_AGE_MS);
    return read ? read.value : ledger.get(key, recent);
  },
  transact: (work, signal) => ledger.transact(work, signal, recent),
});
