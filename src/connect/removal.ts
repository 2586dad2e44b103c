import { connectApi } from "./api.ts";
import { resolveAuthority } from "./authority.ts";
import { stillOpen } from "./authorization.ts";
import { codeOf, requestFailed } from "./error.ts";
import { auditGrant, type GrantRecord, keyOf, readRecord, releaseApp, writeRecord } from "./record.ts";
import type { Context } from "./states.ts";
import type { ConnectErrorCode, RemovalReceipt } from "./types.ts";

const LATE_CONSENT =
  "An authorization was still open, and Vercel records a late consent. " +
  "Repeat the removal in ten minutes, or look for the consent in Vercel.";

export const connectorRemains = (uid: string) =>
  `The connector ${uid} is still in Vercel. Detach or delete it there if nothing else uses it.`;

/** Resolves to whether somebody holds a URL at which they can still consent. */
function block({ ledger }: Context, known: GrantRecord): Promise<boolean> {
  return ledger.transact(async (transaction) => {
    const now = await readRecord(transaction, keyOf(known));
    // Its successor has the same subject, so a revocation would end that one too.
    if (now && now.grantId !== known.grantId) {
      throw requestFailed(
        "This grant was removed, and a new one attached. To remove that one, get it first.",
      );
    }
    if (!now || now.state === "removed") return false;
    auditGrant(transaction, now, "grant.removed", { detail: { from: now.state } });
    releaseApp(transaction, now);
    if (now.subject.kind === "app") transaction.remove(keyOf(now));
    else writeRecord(transaction, { ...now, state: "removed", errorCode: null, authorizations: [] });
    return stillOpen(now).length > 0;
  });
}

/** Resolves to the reason, if it fails. */
async function revoke(context: Context, grant: GrantRecord): Promise<ConnectErrorCode | null> {
  try {
    await connectApi(context, await resolveAuthority(context)).revoke(grant);
    return null;
  } catch (error) {
    const code = codeOf(error);
    // Vercel holds no consent for this subject, which was the aim.
    return code === "vercel_connect_authorization_required" ? null : code;
  }
}

/** The record stays until Vercel has revoked, so that a failed or interrupted removal can be repeated. */
function close({ ledger }: Context, grant: GrantRecord, errorCode: ConnectErrorCode | null): Promise<void> {
  return ledger.transact(async (transaction) => {
    const now = await readRecord(transaction, keyOf(grant));
    if (now?.grantId !== grant.grantId) return;
    auditGrant(transaction, grant, errorCode ? "grant.revocation_failed" : "grant.revoked", {
      code: errorCode ?? undefined,
    });
    if (!errorCode) transaction.remove(keyOf(grant));
  });
}

export async function removeGrant(context: Context, grant: GrantRecord): Promise<RemovalReceipt> {
  const mayStillConsent = await block(context, grant);
  context.tokens.clear(grant);

  const { id, uid } = grant.connector;
  const receipt = (
    revocation: RemovalReceipt["revocation"],
    errorCode: ConnectErrorCode | null,
    ...left: string[]
  ) => ({
    removed: true as const,
    connector: { id, uid },
    revocation,
    errorCode,
    cleanup: [...left, ...(mayStillConsent ? [LATE_CONSENT] : []), connectorRemains(uid)],
  });
  if (grant.subject.kind === "app") {
    return receipt(
      "not_attempted",
      null,
      `The app's tokens were not revoked. Revoke or uninstall ${uid} in Vercel.`,
    );
  }
  const errorCode = await revoke(context, grant);
  await close(context, grant, errorCode);
  return errorCode
    ? receipt(
        "failed",
        errorCode,
        `Vercel may still hold the consent. Repeat the removal, or revoke it under ${uid}.`,
      )
    : receipt("revoked", null);
}
