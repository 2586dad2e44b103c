import * as z from "zod/mini";
import type { Setup } from "../../client/call.ts";
import { catalog } from "../../client/catalog.ts";
import { reviewedTool } from "../../client/tools.ts";
import { label } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import { cleanToken } from "../../transport/token.ts";
import { checkInput, type Principal, storedParser, type TenantContext } from "../context.ts";
import type { ChangeOptions, Connection, TokenRequest } from "../types.ts";

export const CONNECTION = "connection";

export const reviewedTools = z.array(z.object({ name: z.string(), hash: z.string() }));

const live = z.object({
  id: z.string(),
  teamId: z.string(),
  scope: z.enum(["team", "project"]),
  credential: z.union([z.object({ sealed: z.string() }), z.object({ tokenRef: z.string() })]),
  reviewed: reviewedTools,
  createdAt: z.number(),
  updatedAt: z.number(),
});

// A removed connection keeps its id taken, or a new one could inherit its policies and approved plans.
const removed = z.object({ removedAt: z.number() });
// An app is kept under the same key, and `apps/record.ts` reads the rest of it.
const stored = z.union([removed, live, z.object({ definition: z.object({}) })]);

export type ConnectionRecord = z.output<typeof live>;

export type Address = Pick<Principal, "tenant" | "connectionId">;

export const connectionKey = ({ tenant, connectionId }: Address) => ({
  tenant,
  kind: CONNECTION,
  id: checkInput(label, connectionId, "connection id"),
});

/** Apart from the connection, so that noting a refusal never makes another call's transaction start again. */
export const refusalKey = (address: Address) => ({ ...connectionKey(address), kind: "token_refusal" });

export const isTokenRefusal = (error: unknown): boolean =>
  error instanceof VercelGuardError && error.code === "vercel_token_invalid" && error.status !== undefined;

const parseEither = storedParser(z.optional(stored), "connection");

/** Undefined unless it is a connection to Vercel. */
export function parseConnection(value: unknown): ConnectionRecord | undefined {
  const record = parseEither(value);
  return record && "teamId" in record ? record : undefined;
}

/** Undefined if there is no such connection, or no longer. */
export async function kindOf(reader: Reader, address: Address): Promise<"vercel" | "app" | undefined> {
  const record = parseEither(await reader.get(connectionKey(address)));
  if (!record || "removedAt" in record) return undefined;
  return "teamId" in record ? "vercel" : "app";
}

export const findConnection = async (reader: Reader, address: Address) =>
  parseConnection(await reader.get(connectionKey(address)));

export const notConnected = () =>
  new VercelGuardError("vercel_connection_not_found", "There is no such connection, or it was removed.");

export async function loadConnection(reader: Reader, address: Address): Promise<ConnectionRecord> {
  const record = await findConnection(reader, address);
  if (record) return record;
  throw notConnected();
}

/** For all that holds for either kind of connection. It gives the kind. */
export async function assertConnected(reader: Reader, address: Address): Promise<"vercel" | "app"> {
  const kind = await kindOf(reader, address);
  if (kind) return kind;
  throw notConnected();
}

export async function assertIdFree(reader: Reader, address: Address): Promise<void> {
  if ((await reader.get(connectionKey(address))) === undefined) return;
  throw new VercelGuardError(
    "vercel_conflict",
    "A connection is or was called this. Reconnect it, or choose another name.",
  );
}

/** Ends every use of a connection of either kind, in every process. */
export function markRemoved(
  transaction: Transaction,
  address: Address,
  author: ChangeOptions,
  more = {},
): void {
  const { tenant, connectionId } = address;
  transaction.put(connectionKey(address), { removedAt: Date.now(), ...more });
  transaction.audit({
    tenant,
    event: "connection.removed",
    connectionId,
    ...(author.by && { detail: { ...author } }),
  });
}

export function toConnection(record: ConnectionRecord): Connection {
  const { id, teamId, scope, credential, createdAt, updatedAt } = record;
  const tools = catalog.map(({ name }) => ({ name, reviewed: reviewedTool(name, record.reviewed) }));
  return {
    id,
    teamId,
    scope,
    createdAt,
    updatedAt,
    credential: "sealed" in credential ? "sealed" : "tokenRef",
    quarantined: tools.filter(({ reviewed }) => !reviewed).map(({ name }) => name),
    outdated: tools.filter(({ reviewed }) => reviewed?.laterArguments.length).map(({ name }) => name),
  };
}

type Row = Pick<ConnectionRecord, "id" | "teamId">;
export type Credentialed = Row & Pick<ConnectionRecord, "credential">;

const bindingOf = ({ tenant }: TenantContext, { id, teamId }: Row) => [tenant, CONNECTION, id, teamId];

export function storedCredential(
  context: TenantContext,
  row: Row,
  { token, tokenRef }: { token?: string | undefined; tokenRef?: string | undefined },
): ConnectionRecord["credential"] {
  if (tokenRef !== undefined) return { tokenRef };
  return { sealed: context.keyring.seal(cleanToken(token), bindingOf(context, row)) };
}

/** The same credential under the newest secret. */
export function resealed(context: TenantContext, record: Credentialed): ConnectionRecord["credential"] {
  if (!("sealed" in record.credential)) return record.credential;
  const token = context.keyring.open(record.credential.sealed, bindingOf(context, record));
  return storedCredential(context, record, { token });
}

type Purpose = Pick<TokenRequest, "scopes" | "planId">;

/** A sealed token is known at once. The host is asked for any other when the call's needs are known. */
export function openCredential(
  context: TenantContext & Partial<Principal>,
  record: Credentialed,
): { token?: string; accountFor(purpose: Purpose): Setup } {
  const { tenant, keyring, resolveToken, actor, userId } = context;
  const { id: connectionId, teamId, credential } = record;
  const transport = context.transportFor(teamId);
  if ("sealed" in credential) {
    const token = keyring.open(credential.sealed, bindingOf(context, record));
    return { token, accountFor: () => ({ teamId, transport, token }) };
  }
  if (!resolveToken) {
    throw new VercelGuardError(
      "vercel_config_invalid",
      "The connection has a tokenRef, so createGateway needs resolveToken.",
    );
  }
  const { tokenRef } = credential;
  return {
    accountFor: ({ scopes, planId }) => ({
      teamId,
      transport,
      token: () =>
        resolveToken({ tenant, connectionId, tokenRef, scopes: [...scopes], planId, actor, userId }),
    }),
  };
}
