// The audit is indexed by exact ids. People know a project's name, a key in some letter case, and a plan's short id.

import type { TenantAdmin } from "../../gateway/admin.ts";
import { readPage } from "../../gateway/paging.ts";
import type { AuditEventName } from "../../store/audit-events.ts";
import { type AuditEntry, type AuditFilter, textAt } from "../../store/store.ts";
import { PAGE_SIZE, type Visit } from "./page.ts";

/** How many entries of one kind are read to learn what a name stands for. An exact id has no such limit. */
const MAX_SCANNED = 10_000;
/** How many ids or spellings one name may stand for, the newest first. Each combination costs a query. */
const MAX_MEANINGS = 6;
const CALLS: AuditEventName[] = ["call.claimed", "call.refused", "call.read"];

export const shortId = (planId: string): string => planId.slice(-6);

export const projectNameOf = ({ detail }: AuditEntry): string | undefined =>
  textAt(detail, "project", "name");

const isAlike = (a: string | undefined, b: string) => a?.toLowerCase() === b.toLowerCase();

/** The distinct values that `pick` finds in the newest entries of these events. */
async function scan(
  { context: { ledger, tenant } }: Visit,
  events: AuditEventName[],
  pick: (entry: AuditEntry) => string | undefined,
): Promise<string[]> {
  const found = new Set<string>();
  for (const event of events) {
    const { items } = await readPage(
      { limit: MAX_SCANNED },
      (page) => ledger.audit(tenant, { ...page, event }),
      (entry) => ({ value: pick(entry) }),
    );
    for (const { value } of items) if (value !== undefined) found.add(value);
  }
  return [...found].slice(0, MAX_MEANINGS);
}

async function projectIdsFor(visit: Visit, typed: string): Promise<string[]> {
  if (typed.startsWith("prj_")) return [typed];
  const named = await scan(visit, CALLS, (it) =>
    isAlike(projectNameOf(it), typed) ? it.projectId : undefined,
  );
  return [typed, ...named];
}

async function spellingsOf(visit: Visit, typed: string): Promise<string[]> {
  const seen = await scan(visit, CALLS, ({ resource }) => (isAlike(resource, typed) ? resource : undefined));
  return [typed, typed.toUpperCase(), typed.toLowerCase(), ...seen];
}

async function planIdsFor(visit: Visit, typed: string): Promise<string[]> {
  if (typed.startsWith("plan_")) return [typed];
  const short = typed.replace(/^plan\s+/i, "");
  return scan(visit, ["plan.proposed"], ({ planId = "" }) =>
    isAlike(shortId(planId), short) ? planId : undefined,
  );
}

const LOOSE = [
  ["projectId", projectIdsFor],
  ["resource", spellingsOf],
  ["planId", planIdsFor],
] as const;

type Query = AuditFilter & NonNullable<Parameters<TenantAdmin["audit"]>[0]>;

export type AuditSearch = (cursor: string | undefined) => ReturnType<TenantAdmin["audit"]>;

/** Reads pages of `admin.audit`, for filters as a person types them. */
export async function searchAudit(visit: Visit, typed: Query): Promise<AuditSearch> {
  const { scopes } = visit.person;
  let queries: Query[] = [{ ...typed, ...(scopes && { approverScopes: scopes }), limit: PAGE_SIZE }];
  for (const [field, meaningsOf] of LOOSE) {
    const value = typed[field];
    if (value === undefined) continue;
    const meanings = [...new Set(await meaningsOf(visit, value))];
    queries = queries.flatMap((query) => meanings.map((meaning) => ({ ...query, [field]: meaning })));
  }
  return async (cursor) => {
    const pages = await Promise.all(queries.map((query) => visit.admin.audit({ ...query, cursor })));
    const found = pages.flatMap((page) => page.entries).sort((a, b) => b.sequence - a.sequence);
    const entries = found.slice(0, PAGE_SIZE);
    const hasMore = found.length > PAGE_SIZE || pages.some(({ nextCursor }) => nextCursor !== null);
    return { entries, nextCursor: hasMore ? String(entries.at(-1)?.sequence) : null };
  };
}
