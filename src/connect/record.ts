import * as z from "zod/mini";
import type { AuditEventName } from "../store/audit-events.ts";
import type { Reader, Transaction } from "../store/ledger.ts";
import type { AuditEvent, RecordKey } from "../store/store.ts";
import { failure, isConnectCode, requestFailed } from "./error.ts";
import { digest, userOf } from "./subject.ts";
import type { ConnectErrorCode } from "./types.ts";

export const FORMAT = 1;
export const GRANT_KIND = "connect_grant";

// Apart from the schemas for arguments: those may get stricter, and what is stored must still open.
const terms = z.object({
  instanceId: z.string(),
  tenant: z.string(),
  connectionId: z.string(),
  subject: z.union([
    z.object({ kind: z.literal("app") }),
    z.object({ kind: z.literal("organization") }),
    z.object({ kind: z.literal("user"), userId: z.string() }),
  ]),
  connector: z.object({ id: z.string().check(z.regex(/^[\w-]+$/)), uid: z.string() }),
  service: z.string(),
  resource: z.string(),
  scopes: z.array(z.string()),
  statedInstallationId: z.optional(z.string()),
  header: z.object({ name: z.string(), scheme: z.optional(z.string()) }),
});

const record = z.extend(terms, {
  format: z.literal(FORMAT),
  /** New after a removal, so that an old `Grant` object never comes back to life. */
  grantId: z.string(),
  /** Rises when every process must drop its tokens. An answer to an older request no longer counts. */
  epoch: z.int(),
  state: z.enum(["active", "degraded", "needs_reauthorization", "removed"]),
  errorCode: z.nullable(z.custom<ConnectErrorCode>(isConnectCode)),
  installationId: z.nullable(z.string()),
  providerTenantId: z.nullable(z.string()),
  tokenId: z.nullable(z.string()),
  expiresAt: z.nullable(z.number()),
  lastCheckedAt: z.number(),
  authorizations: z.array(z.object({ proof: z.string(), expiresAt: z.number() })),
});

/** What `attach` settled. */
export type Terms = z.output<typeof terms>;
export type GrantRecord = z.output<typeof record>;

const laterFormat = z.object({ format: z.number().check(z.gt(FORMAT)) });

function unreadable(value: unknown) {
  return failure(
    "vercel_connect_unavailable",
    z.safeParse(laterFormat, value).success
      ? "A later release stored this Connect record. It was left untouched. Upgrade vercel-guard."
      : "A Connect record in the store is damaged. It was left untouched. Restore the store from a backup.",
  );
}

/** A connection has one place for an app or organization grant, and one for each user. */
export function placeOf(
  instanceId: string,
  tenant: string,
  connectionId: string,
  userId?: string,
): RecordKey {
  return { tenant, kind: GRANT_KIND, id: digest("grant", instanceId, tenant, connectionId, userId ?? null) };
}

export const keyOf = ({ instanceId, tenant, connectionId, subject }: Terms): RecordKey =>
  placeOf(instanceId, tenant, connectionId, userOf(subject));

export function parseRecord(key: Pick<RecordKey, "tenant" | "id">, value: unknown): GrantRecord {
  const { data } = z.safeParse(record, value);
  if (data?.tenant !== key.tenant || keyOf(data).id !== key.id) throw unreadable(value);
  return data;
}

export async function readRecord(reader: Reader, key: RecordKey): Promise<GrantRecord | undefined> {
  const value = await reader.get(key);
  return value === undefined ? undefined : parseRecord(key, value);
}

/** The same grant as it is now, or nothing if it was removed. */
export async function readLive(reader: Reader, known: GrantRecord): Promise<GrantRecord | undefined> {
  const now = await readRecord(reader, keyOf(known));
  return now?.grantId === known.grantId && now.state !== "removed" ? now : undefined;
}

export function writeRecord(transaction: Transaction, grant: GrantRecord): GrantRecord {
  transaction.put(keyOf(grant), grant);
  return grant;
}

export function auditGrant(
  transaction: Transaction,
  { tenant, connectionId, connector, subject }: Terms,
  event: Extract<AuditEventName, `grant.${string}`>,
  { detail, ...more }: Pick<AuditEvent, "actor" | "code" | "detail"> = {},
): void {
  transaction.audit({
    ...more,
    tenant,
    connectionId,
    event,
    detail: { connectorId: connector.id, subject, ...detail },
  });
}

const reservation = z.object({ format: z.literal(FORMAT), owner: z.string() });

// The reservation holds across tenants, so it is kept under the one name that no tenant can have.
const reservationKey = ({ connector }: Terms) => ({ tenant: "", kind: "connect_app", id: connector.id });

/** Vercel has one app subject for a connector: two connections that used it would act as each other. */
export async function requireUnreserved(reader: Reader, terms: Terms): Promise<void> {
  const value = terms.subject.kind === "app" ? await reader.get(reservationKey(terms)) : undefined;
  if (value === undefined) return;
  const { data } = z.safeParse(reservation, value);
  if (!data) throw unreadable(value);
  if (data.owner === keyOf(terms).id) return;
  throw requestFailed(
    "This app connector belongs to another connection. Create a connector for this one in Vercel, " +
      "or remove the other grant first.",
  );
}

export function reserveApp(transaction: Transaction, terms: Terms): void {
  if (terms.subject.kind === "app")
    transaction.put(reservationKey(terms), { format: FORMAT, owner: keyOf(terms).id });
}

export function releaseApp(transaction: Transaction, terms: Terms): void {
  if (terms.subject.kind === "app") transaction.remove(reservationKey(terms));
}
