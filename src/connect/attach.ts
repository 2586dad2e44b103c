import type { Reader } from "../store/ledger.ts";
import { connectApi, type IssuedToken } from "./api.ts";
import { resolveAuthority } from "./authority.ts";
import { ADVICE, codeOf, failure, grantRemoved, requestFailed } from "./error.ts";
import { parseAttachment } from "./input.ts";
import {
  auditGrant,
  FORMAT,
  type GrantRecord,
  keyOf,
  readRecord,
  requireUnreserved,
  reserveApp,
  type Terms,
} from "./record.ts";
import { removeGrant } from "./removal.ts";
import type { Context } from "./states.ts";
import { moveGrant, STATE_AFTER } from "./states.ts";
import type { ConnectErrorCode } from "./types.ts";

const NO_TOKEN = { tokenId: null, installationId: null, providerTenantId: null, expiresAt: null };

/** The record in the place of these terms, if any. Throws if another grant stands in their way. */
async function admit(reader: Reader, terms: Terms): Promise<GrantRecord | undefined> {
  await requireUnreserved(reader, terms);
  const existing = await readRecord(reader, keyOf(terms));
  if (!existing || existing.state === "removed") return existing;
  if (
    existing.connector.id === terms.connector.id &&
    existing.subject.kind === terms.subject.kind &&
    existing.statedInstallationId === terms.statedInstallationId
  ) {
    return existing;
  }
  // Replacing it would leave its consent in Vercel, with nothing here to revoke it by.
  throw requestFailed(
    "This connection has a grant for another connector, installation or kind of subject. " +
      "Remove that grant first, or use another connectionId.",
  );
}

/** A new grant would inherit the consent of a removed one, or overwrite all that it can be revoked by. */
async function finishRemoval(context: Context, leftover: GrantRecord): Promise<void> {
  const { errorCode } = await removeGrant(context, leftover);
  // A connector that is gone can never be asked, and must not hold the connection for ever.
  if (errorCode === null || errorCode === "vercel_connect_connector_not_found") return;
  throw failure(
    errorCode,
    `This connection has a removed grant whose consent could not be revoked, so nothing was attached. ${ADVICE[errorCode]}`,
  );
}

function wasRemovedSince(before: GrantRecord | undefined, now: GrantRecord | undefined): boolean {
  if (before && before.state !== "removed") return now?.grantId !== before.grantId || now.state === "removed";
  return now?.state === "removed" && now.grantId !== before?.grantId;
}

function assertEnabled(context: Context): void {
  if (!context.enabled) {
    throw failure(
      "vercel_connect_unavailable",
      "New attachments are turned off. Set enabled: true to allow them.",
    );
  }
}

/** The connector, if it is for one of these services. Vercel may know a service under several names. */
export async function findConnector(
  context: Context,
  authority: string,
  idOrUid: string,
  services: readonly string[],
) {
  assertEnabled(context);
  const found = await connectApi(context, authority).connector(idOrUid);
  const service = services.find((name) => name.toLowerCase() === found.service.toLowerCase());
  if (service !== undefined) return { ...found, service };
  throw failure(
    "vercel_connect_connector_not_found",
    "The connector is for another service than the one stated. Look up its service in Vercel, or pick another.",
  );
}

export async function attach(context: Context, options: unknown): Promise<GrantRecord> {
  assertEnabled(context);
  const { connector, installationId, ...stated } = parseAttachment(options);
  const authority = await resolveAuthority(context);
  const { id, uid } = await findConnector(context, authority, connector, [stated.service]);
  const terms = {
    ...stated,
    instanceId: context.instanceId,
    connector: { id, uid },
    statedInstallationId: installationId,
  };
  // Also before the token request, so that none is made for another connection's app.
  const before = await admit(context.ledger, terms);
  if (before?.state === "removed") await finishRemoval(context, before);

  let issued: IssuedToken | undefined;
  let errorCode: ConnectErrorCode | null = null;
  try {
    issued = await connectApi(context, authority).token(terms);
  } catch (error) {
    errorCode = codeOf(error);
    // A person can consent only once the grant exists. An app must work now.
    if (terms.subject.kind === "app" || STATE_AFTER[errorCode] !== "needs_reauthorization") throw error;
  }

  const grant = await context.ledger.transact(async (transaction) => {
    const now = await admit(transaction, terms);
    // The token may be older than the revocation, and would bring the grant back to life.
    if (wasRemovedSince(before, now)) throw grantRemoved();
    const existing = now?.state === "removed" ? undefined : now;
    const next: GrantRecord = {
      format: FORMAT,
      ...terms,
      ...(issued?.facts ?? NO_TOKEN),
      grantId: existing?.grantId ?? crypto.randomUUID(),
      epoch: (existing?.epoch ?? 0) + 1,
      state: issued ? "active" : "needs_reauthorization",
      errorCode,
      lastCheckedAt: Date.now(),
      authorizations: existing?.authorizations ?? [],
    };
    reserveApp(transaction, terms);
    auditGrant(transaction, terms, "grant.attached", {
      code: errorCode ?? undefined,
      detail: { state: next.state, resource: terms.resource, scopes: terms.scopes },
    });
    return moveGrant(transaction, existing?.state, next);
  });
  context.tokens.clear(grant);
  if (issued) context.tokens.set(grant, authority, issued);
  return grant;
}
