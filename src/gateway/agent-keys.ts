import * as z from "zod/mini";
import { limiting } from "../client/options.ts";
import { label } from "../core/check.ts";
import { DAY_MS } from "../core/durations.ts";
import { VercelGuardError } from "../core/error.ts";
import type { Reader, Transaction } from "../store/ledger.ts";
import { makeBearer, readBearer } from "./bearer.ts";
import { assertConnected, kindOf } from "./connections/record.ts";
import {
  checkAuthor,
  checkInput,
  checkStored,
  type GatewayContext,
  principalOf,
  type SessionContext,
  type TenantContext,
} from "./context.ts";
import { nameFromHost, newName } from "./names.ts";
import { type PageRequest, pageFields, readPage } from "./paging.ts";
import { finishBeforeClose } from "./recording.ts";
import type { AgentKey, ChangeOptions, IssuedAgentKey } from "./types.ts";

export const AGENT_KEY = "agent_key";
const PREFIX = "vgk";
const DEFAULT_LIFETIME_MS = 30 * DAY_MS;
const LONGEST_LIFETIME_MS = 10 * 365 * DAY_MS;
/** A key's use is stored no more often than this, so that a busy key costs no write for each call. */
const USE_NOTED_EVERY_MS = 5 * 60_000;
const REVOKED_AT_ONCE = 100;

const who = { connectionId: label, actor: label, userId: z.optional(label) };
const newKey = z.strictObject({
  ...who,
  userId: z.optional(nameFromHost),
  label: z.optional(newName),
  expiresInMs: limiting(z.nullable(z.int().check(z.gte(1), z.lte(LONGEST_LIFETIME_MS)))),
});
const stored = z.object({
  ...who,
  id: z.string(),
  hash: z.string(),
  label: z.optional(z.string()),
  issuedBy: z.optional(z.string()),
  lastUsedAt: z.optional(z.number()),
  createdAt: z.number(),
  expiresAt: z.nullable(z.number()),
  revokedAt: z.nullable(z.number()),
});

type KeyRecord = z.output<typeof stored>;

const idOf = (hash: string) => `key_${hash.slice(0, 24)}`;
const recordKey = (tenant: string, id: string) => ({ tenant, kind: AGENT_KEY, id });

const findKey = async (reader: Reader, tenant: string, id: string) =>
  checkStored(z.optional(stored), await reader.get(recordKey(tenant, id)), "agent key");

function statusOf({ revokedAt, expiresAt }: KeyRecord): AgentKey["status"] {
  if (revokedAt !== null) return "revoked";
  return expiresAt !== null && expiresAt <= Date.now() ? "expired" : "active";
}

const toAgentKey = (record: KeyRecord): AgentKey => ({
  id: record.id,
  label: record.label ?? null,
  connectionId: record.connectionId,
  actor: record.actor,
  userId: record.userId ?? null,
  status: statusOf(record),
  issuedBy: record.issuedBy ?? null,
  createdAt: record.createdAt,
  lastUsedAt: record.lastUsedAt ?? null,
  expiresAt: record.expiresAt,
  revokedAt: record.revokedAt,
});

const isActive = (record: KeyRecord | undefined) => record !== undefined && statusOf(record) === "active";

/** Issues a key within the caller's transaction, which can make it depend on other records. */
export async function putAgentKey(
  transaction: Transaction,
  tenant: string,
  input: unknown,
  author: ChangeOptions,
): Promise<IssuedAgentKey> {
  const { expiresInMs = DEFAULT_LIFETIME_MS, ...given } = checkInput(newKey, input, "agent key");
  const { text, hash } = makeBearer(PREFIX, tenant);
  const id = idOf(hash);
  const createdAt = Date.now();
  const expiresAt = expiresInMs === null ? null : createdAt + expiresInMs;
  const principal = principalOf({ tenant, ...given });
  await assertConnected(transaction, principal);
  const record: KeyRecord = {
    ...given,
    id,
    hash,
    issuedBy: author.by,
    createdAt,
    expiresAt,
    revokedAt: null,
  };
  transaction.put(recordKey(tenant, id), record);
  const detail = { keyId: id, label: given.label, expiresAt, ...author };
  transaction.audit({ ...principal, event: "key.issued", detail });
  return { id, key: text, expiresAt };
}

export async function issueAgentKey({ tenant, ledger }: TenantContext, input: unknown, options?: unknown) {
  const author = checkAuthor(options);
  return ledger.transact((transaction) => putAgentKey(transaction, tenant, input, author));
}

type KeyTest = (key: AgentKey) => boolean;

/** One page of the keys that pass `test`, the newest first. */
export async function findAgentKeys({ tenant, ledger }: TenantContext, page: PageRequest, test: KeyTest) {
  const { items, nextCursor } = await readPage(
    page,
    (rows) => ledger.list(tenant, AGENT_KEY, rows),
    ({ value }) => {
      const key = toAgentKey(checkStored(stored, value, "agent key"));
      return test(key) ? key : undefined;
    },
  );
  return { keys: items, nextCursor };
}

export const listAgentKeys = async (context: TenantContext, query: unknown = {}) =>
  findAgentKeys(context, checkInput(z.strictObject(pageFields), query, "page"), () => true);

/** Every key that passes `test`, and is neither revoked nor expired. */
export async function activeKeys(context: TenantContext, test: KeyTest): Promise<AgentKey[]> {
  const all = { limit: Number.POSITIVE_INFINITY };
  return (await findAgentKeys(context, all, (key) => key.status === "active" && test(key))).keys;
}

export async function getAgentKey(reader: Reader, tenant: string, id: string): Promise<AgentKey | undefined> {
  const record = await findKey(reader, tenant, id);
  return record && toAgentKey(record);
}

export async function revokeInTransaction(
  transaction: Transaction,
  tenant: string,
  id: string,
  author: ChangeOptions,
) {
  const record = await findKey(transaction, tenant, id);
  if (!record) throw new VercelGuardError("vercel_not_found", "There is no agent key with this id.");
  if (record.revokedAt !== null) return;
  transaction.put(recordKey(tenant, id), { ...record, revokedAt: Date.now() });
  const principal = principalOf({ tenant, ...record });
  transaction.audit({ ...principal, event: "key.revoked", detail: { keyId: id, ...author } });
}

export async function revokeAgentKey({ tenant, ledger }: TenantContext, keyId: string, options?: unknown) {
  const author = checkAuthor(options);
  const id = checkInput(label, keyId, "key id");
  await ledger.transact((transaction) => revokeInTransaction(transaction, tenant, id, author));
}

/** Revokes every active key that passes `test`. */
export async function revokeKeys(
  context: TenantContext,
  test: KeyTest,
  author: ChangeOptions,
): Promise<void> {
  const keys = await activeKeys(context, test);
  for (let start = 0; start < keys.length; start += REVOKED_AT_ONCE) {
    await context.ledger.transact(async (transaction) => {
      for (const { id } of keys.slice(start, start + REVOKED_AT_ONCE))
        await revokeInTransaction(transaction, context.tenant, id, author);
    });
  }
}

const isUseNoted = ({ lastUsedAt = 0 }: KeyRecord) => Date.now() - lastUsedAt < USE_NOTED_EVERY_MS;

/** No call waits for this write, or fails with it. */
function noteUse(context: TenantContext, record: KeyRecord): void {
  if (isUseNoted(record)) return;
  const { tenant, ledger } = context;
  const noting = ledger.transact(async (transaction) => {
    const current = await findKey(transaction, tenant, record.id);
    if (current && !isUseNoted(current))
      transaction.put(recordKey(tenant, record.id), { ...current, lastUsedAt: Date.now() });
  });
  void finishBeforeClose(context, noting);
}

export type KeyHolder = SessionContext & { keyId: string };

async function holderOf(
  context: TenantContext,
  record: KeyRecord | undefined,
): Promise<KeyHolder | undefined> {
  if (!record || !isActive(record)) return undefined;
  const { tenant } = context;
  const keyId = record.id;
  const principal = principalOf({ tenant, ...record });
  if (!(await kindOf(context.ledger, principal))) return undefined;
  noteUse(context, record);

  // A call that is under way when its key is revoked must not be admitted afterwards.
  async function assertSignedIn(reader: Reader): Promise<void> {
    if (isActive(await findKey(reader, tenant, keyId))) return;
    throw new VercelGuardError("vercel_policy_denied", "This agent key was revoked, or has expired.");
  }
  return { ...context, ...principal, keyId, assertSignedIn };
}

/** Whom a key stands for. Undefined if it is unknown, revoked or expired, or if its connection was removed. */
export async function authenticate(context: GatewayContext, key: string | undefined) {
  const bearer = readBearer(PREFIX, key);
  if (!bearer) return undefined;
  const { tenant, hash } = bearer;
  const record = await findKey(context.ledger, tenant, idOf(hash));
  return record?.hash === hash ? holderOf({ ...context, tenant }, record) : undefined;
}

/** The same for a caller who has proved in another way that they hold the key with this id. */
export const authenticateById = async (context: TenantContext, keyId: string) =>
  holderOf(context, await findKey(context.ledger, context.tenant, keyId));
