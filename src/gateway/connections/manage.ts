import * as z from "zod/mini";
import { catalog } from "../../client/catalog.ts";
import { limiting, teamIdOption } from "../../client/options.ts";
import { probe } from "../../client/probe.ts";
import type { CallOptions } from "../../client/types.ts";
import { exactlyOneOf } from "../../operations/fields.ts";
import { label } from "../../transport/check.ts";
import { VercelGuardError } from "../../transport/error.ts";
import { auditingRefusal, pageFields, readPage } from "../audit.ts";
import { checkInput, newId, type TenantContext } from "../context.ts";
import type { Connection } from "../types.ts";
import {
  CONNECTION,
  type ConnectionRecord,
  type Credentialed,
  connectionKey,
  loadConnection,
  openCredential,
  parseConnection,
  resealed,
  reviewedTools,
  storedCredential,
  toConnection,
} from "./record.ts";

export const getConnection = async ({ ledger, tenant }: TenantContext, connectionId: string) =>
  toConnection(await loadConnection(ledger, { tenant, connectionId }));

export async function listConnections({ ledger, tenant }: TenantContext, query: unknown = {}) {
  const { items, nextCursor } = await readPage(
    checkInput(z.strictObject(pageFields), query, "page"),
    (page) => ledger.list(tenant, CONNECTION, page),
    ({ value }) => parseConnection(value),
  );
  return { connections: items.map(toConnection), nextCursor };
}

const credentialFields = {
  token: z.optional(z.string()),
  tokenRef: z.optional(z.string().check(z.minLength(1), z.maxLength(2048))),
};
const credentialInput = exactlyOneOf(["token", "tokenRef"], z.strictObject(credentialFields));
const connectionInput = exactlyOneOf(
  ["token", "tokenRef"],
  z.strictObject({
    ...credentialFields,
    teamId: teamIdOption,
    id: z.optional(label),
    reviewed: limiting(reviewedTools),
  }),
);

const currentTools = () => catalog.map(({ name, hash }) => ({ name, hash }));

function probeScope(context: TenantContext, record: Credentialed, options: CallOptions | undefined) {
  const event = { tenant: context.tenant, event: "connection.refused", connectionId: record.id };
  return auditingRefusal(context, event, async () => {
    const setup = openCredential(context, record).accountFor({ scopes: ["read:project"], planId: undefined });
    return (await probe(setup, options)).scope;
  });
}

export async function addConnection(context: TenantContext, input: unknown, options?: CallOptions) {
  const { tenant, ledger } = context;
  const given = checkInput(connectionInput, input, "connection");
  const { id = newId("conn"), teamId, reviewed = currentTools() } = given;
  const credential = storedCredential(context, { id, teamId }, given);
  const scope = await probeScope(context, { id, teamId, credential }, options);
  const now = Date.now();
  const record = { id, teamId, scope, credential, reviewed, createdAt: now, updatedAt: now };

  await ledger.transact(async (transaction) => {
    const key = connectionKey({ tenant, connectionId: id });
    if ((await transaction.get(key)) !== undefined) {
      throw new VercelGuardError(
        "vercel_conflict",
        "A connection has or had this id. Reconnect it, or choose another.",
      );
    }
    transaction.put(key, record);
    transaction.audit({ tenant, event: "connection.added", connectionId: id, detail: { teamId, scope } });
  });
  return toConnection(record);
}

const unreviewed = ({ quarantined, outdated = [] }: Connection) => [...quarantined, ...outdated];

function update(
  { tenant, ledger }: TenantContext,
  connectionId: string,
  event: string,
  changesTo: (current: ConnectionRecord) => Partial<ConnectionRecord>,
) {
  return ledger.transact(async (transaction) => {
    const current = await loadConnection(transaction, { tenant, connectionId });
    const record = { ...current, ...changesTo(current), updatedAt: Date.now() };
    const connection = toConnection(record);
    const accepted = unreviewed(toConnection(current)).filter(
      (tool) => !unreviewed(connection).includes(tool),
    );
    transaction.put(connectionKey({ tenant, connectionId }), record);
    transaction.audit({ tenant, event, connectionId, detail: { scope: record.scope, accepted } });
    return connection;
  });
}

export async function reconnect(
  context: TenantContext,
  connectionId: string,
  input: unknown,
  options?: CallOptions,
) {
  const given = checkInput(credentialInput, input, "credential");
  const record = await loadConnection(context.ledger, { tenant: context.tenant, connectionId });
  const credential = storedCredential(context, record, given);
  const scope = await probeScope(context, { ...record, credential }, options);
  return update(context, connectionId, "connection.reconnected", () => ({ credential, scope }));
}

export async function refresh(context: TenantContext, connectionId: string, options?: CallOptions) {
  const record = await loadConnection(context.ledger, { tenant: context.tenant, connectionId });
  const scope = await probeScope(context, record, options);
  return update(context, connectionId, "connection.refreshed", (current) => ({
    scope,
    credential: resealed(context, current),
    reviewed: currentTools(),
  }));
}

export function removeConnection({ tenant, ledger }: TenantContext, connectionId: string): Promise<void> {
  return ledger.transact(async (transaction) => {
    await loadConnection(transaction, { tenant, connectionId });
    transaction.put(connectionKey({ tenant, connectionId }), { removedAt: Date.now() });
    transaction.audit({ tenant, event: "connection.removed", connectionId });
  });
}
