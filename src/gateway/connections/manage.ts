import * as z from "zod/mini";
import { catalog } from "../../client/catalog.ts";
import { limiting, teamIdOption } from "../../client/options.ts";
import { probe } from "../../client/probe.ts";
import type { CallOptions } from "../../client/types.ts";
import { errorFor } from "../../core/check.ts";
import { withoutSecrets } from "../../core/redact.ts";
import { exactlyOneOf } from "../../operations/fields.ts";
import type { AuditEventName } from "../../store/audit-events.ts";
import { removeApp } from "../apps/removal.ts";
import { checkAuthor, checkInput, checkStored, newId, type TenantContext, withSignal } from "../context.ts";
import { NOT_A_NAME, newName } from "../names.ts";
import { pageFields, readPage } from "../paging.ts";
import { stopPlansOn } from "../plans/stop-all.ts";
import { auditingRefusal } from "../recording.ts";
import type { ChangeOptions, Connection } from "../types.ts";
import {
  assertConnected,
  assertIdFree,
  CONNECTION,
  type ConnectionRecord,
  type Credentialed,
  connectionKey,
  isTokenRefusal,
  loadConnection,
  markRemoved,
  openCredential,
  parseConnection,
  refusalKey,
  resealed,
  reviewedTools,
  storedCredential,
  toConnection,
} from "./record.ts";

const refusal = z.optional(z.object({ at: z.number() }));

async function withRefusal({ ledger, tenant }: TenantContext, record: ConnectionRecord): Promise<Connection> {
  const stored = await ledger.get(refusalKey({ tenant, connectionId: record.id }));
  const refused = checkStored(refusal, stored, "refusal of a token");
  return { ...toConnection(record), ...(refused && { tokenRefusedAt: refused.at }) };
}

export const getConnection = async (context: TenantContext, connectionId: string) =>
  withRefusal(context, await loadConnection(context.ledger, { tenant: context.tenant, connectionId }));

export async function listConnections(context: TenantContext, query: unknown = {}) {
  const { ledger, tenant } = context;
  const { items, nextCursor } = await readPage(
    checkInput(z.strictObject(pageFields), query, "page"),
    (page) => ledger.list(tenant, CONNECTION, page),
    ({ value }) => parseConnection(value),
  );
  return { connections: await Promise.all(items.map((record) => withRefusal(context, record))), nextCursor };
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
    id: z.optional(newName),
    reviewed: limiting(reviewedTools),
  }),
);

const currentTools = () => catalog.map(({ name, hash }) => ({ name, hash }));

type Options = (CallOptions & ChangeOptions) | undefined;

/** A change that probes: its context, who makes it, and the options of its probe. */
function beginChange(tenantContext: TenantContext, given: Options) {
  const { by, ...rest } = given ?? {};
  // What is not an object goes on as it is, to be refused in the usual words.
  const options = by === undefined && !(typeof given === "object" && given && "by" in given) ? given : rest;
  const author = by === undefined ? undefined : checkAuthor({ by });
  return { context: withSignal(tenantContext, options), author, options };
}

type Change = ReturnType<typeof beginChange>;

function probeScope({ context, author, options }: Change, record: Credentialed) {
  const event = {
    tenant: context.tenant,
    event: "connection.refused",
    connectionId: record.id,
    detail: author,
  } as const;
  return auditingRefusal(context, event, async () => {
    const setup = openCredential(context, record).accountFor({ scopes: ["read:project"], planId: undefined });
    return (await probe(setup, options)).scope;
  });
}

export async function addConnection(context: TenantContext, input: unknown, options?: Options) {
  const change = beginChange(context, options);
  const { tenant, ledger } = change.context;
  const given = checkInput(connectionInput, input, "connection");
  const { id = newId("conn"), teamId, reviewed = currentTools() } = given;
  if (withoutSecrets(id, [given.token?.trim() ?? ""]) !== id)
    throw errorFor([{ path: "id", message: NOT_A_NAME }], "vercel_config_invalid", "Invalid connection");
  const credential = storedCredential(context, { id, teamId }, given);
  const scope = await probeScope(change, { id, teamId, credential });
  const now = Date.now();
  const record = { id, teamId, scope, credential, reviewed, createdAt: now, updatedAt: now };

  await ledger.transact(async (transaction) => {
    await assertIdFree(transaction, { tenant, connectionId: id });
    transaction.put(connectionKey({ tenant, connectionId: id }), record);
    transaction.audit({
      tenant,
      event: "connection.added",
      connectionId: id,
      detail: { teamId, scope, ...change.author },
    });
  });
  return toConnection(record);
}

const unreviewed = ({ quarantined, outdated }: Connection) => [...quarantined, ...outdated];

function update(
  { context: { tenant, ledger }, author }: Change,
  connectionId: string,
  event: AuditEventName,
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
    transaction.remove(refusalKey({ tenant, connectionId }));
    transaction.audit({ tenant, event, connectionId, detail: { scope: record.scope, accepted, ...author } });
    return connection;
  });
}

export async function reconnect(
  context: TenantContext,
  connectionId: string,
  input: unknown,
  options?: Options,
) {
  const change = beginChange(context, options);
  const given = checkInput(credentialInput, input, "credential");
  const record = await loadConnection(change.context.ledger, { tenant: context.tenant, connectionId });
  const credential = storedCredential(context, record, given);
  const scope = await probeScope(change, { ...record, credential });
  return update(change, connectionId, "connection.reconnected", () => ({ credential, scope }));
}

export async function refresh(context: TenantContext, connectionId: string, options?: Options) {
  const change = beginChange(context, options);
  const { tenant, ledger } = change.context;
  const record = await loadConnection(ledger, { tenant, connectionId });
  const scope = await probeScope(change, record).catch(async (error: unknown) => {
    if (isTokenRefusal(error)) {
      const key = refusalKey({ tenant, connectionId });
      await ledger.transact((transaction) => transaction.put(key, { at: Date.now() })).catch(() => {});
    }
    throw error;
  });
  return update(change, connectionId, "connection.refreshed", (current) => ({
    scope,
    credential: resealed(context, current),
    reviewed: currentTools(),
  }));
}

export async function removeConnection(
  context: TenantContext,
  connectionId: string,
  options?: unknown,
): Promise<void> {
  const author = checkAuthor(options);
  const address = { tenant: context.tenant, connectionId };
  const isApp = await context.ledger.transact(async (transaction) => {
    if ((await assertConnected(transaction, address)) === "app") return true;
    markRemoved(transaction, address, author);
    return false;
  });
  if (isApp) await removeApp(context, connectionId, author);
  else await stopPlansOn(context, connectionId, author.by);
}
