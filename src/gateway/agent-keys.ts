import * as z from "zod/mini";
import { limiting } from "../client/options.ts";
import { label } from "../core/check.ts";
import { VercelGuardError } from "../core/error.ts";
import type { Reader } from "../store/ledger.ts";
import { pageFields, readPage } from "./audit.ts";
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
import type { AgentKey, IssuedAgentKey } from "./types.ts";

const AGENT_KEY = "agent_key";
const PREFIX = "vgk";
const TEN_YEARS_MS = 10 * 365 * 24 * 3_600_000;

const who = { connectionId: label, actor: label, userId: z.optional(label) };
const newKey = z.strictObject({
  ...who,
  expiresInMs: limiting(z.int().check(z.gte(1), z.lte(TEN_YEARS_MS))),
});
const stored = z.object({
  ...who,
  id: z.string(),
  hash: z.string(),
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

function toAgentKey(record: KeyRecord): AgentKey {
  const { id, connectionId, actor, userId = null, createdAt, expiresAt, revokedAt } = record;
  return { id, connectionId, actor, userId, status: statusOf(record), createdAt, expiresAt, revokedAt };
}

const isActive = (record: KeyRecord | undefined) => record !== undefined && statusOf(record) === "active";

export async function issueAgentKey(
  { tenant, ledger }: TenantContext,
  input: unknown,
  options?: unknown,
): Promise<IssuedAgentKey> {
  const author = checkAuthor(options);
  const { expiresInMs, ...agent } = checkInput(newKey, input, "agent key");
  const { text, hash } = makeBearer(PREFIX, tenant);
  const id = idOf(hash);
  const createdAt = Date.now();
  const expiresAt = expiresInMs === undefined ? null : createdAt + expiresInMs;
  const principal = principalOf({ tenant, ...agent });
  await ledger.transact(async (transaction) => {
    await assertConnected(transaction, principal);
    transaction.put(recordKey(tenant, id), { ...agent, id, hash, createdAt, expiresAt, revokedAt: null });
    transaction.audit({ ...principal, event: "key.issued", detail: { keyId: id, expiresAt, ...author } });
  });
  return { id, key: text, expiresAt };
}

export async function listAgentKeys({ tenant, ledger }: TenantContext, query: unknown = {}) {
  const { items, nextCursor } = await readPage(
    checkInput(z.strictObject(pageFields), query, "page"),
    (page) => ledger.list(tenant, AGENT_KEY, page),
    ({ value }) => toAgentKey(checkStored(stored, value, "agent key")),
  );
  return { keys: items, nextCursor };
}

export async function revokeAgentKey({ tenant, ledger }: TenantContext, keyId: string, options?: unknown) {
  const author = checkAuthor(options);
  const id = checkInput(label, keyId, "key id");
  await ledger.transact(async (transaction) => {
    const record = await findKey(transaction, tenant, id);
    if (!record) throw new VercelGuardError("vercel_not_found", "There is no agent key with this id.");
    if (record.revokedAt !== null) return;
    transaction.put(recordKey(tenant, id), { ...record, revokedAt: Date.now() });
    const principal = principalOf({ tenant, ...record });
    transaction.audit({ ...principal, event: "key.revoked", detail: { keyId: id, ...author } });
  });
}

/** Whom a key stands for. Undefined if it is unknown, revoked or expired, or if its connection was removed. */
export async function authenticate(
  context: GatewayContext,
  key: string | undefined,
): Promise<(SessionContext & { keyId: string }) | undefined> {
  const bearer = readBearer(PREFIX, key);
  if (!bearer) return undefined;
  const { tenant, hash } = bearer;
  const record = await findKey(context.ledger, tenant, idOf(hash));
  if (record?.hash !== hash || !isActive(record)) return undefined;
  const principal = principalOf({ tenant, ...record });
  if (!(await kindOf(context.ledger, principal))) return undefined;

  // A call that is under way when its key is revoked must not be admitted afterwards.
  async function assertSignedIn(reader: Reader): Promise<void> {
    if (isActive(await findKey(reader, tenant, idOf(hash)))) return;
    throw new VercelGuardError("vercel_policy_denied", "This agent key was revoked, or has expired.");
  }
  return { ...context, ...principal, keyId: record.id, assertSignedIn };
}
