import { randomBytes } from "node:crypto";
import { connectApi } from "./api.ts";
import { resolveAuthority } from "./authority.ts";
import { failure, grantRemoved, requestFailed } from "./error.ts";
import type { HeldGrant } from "./held-grant.ts";
import { parseCallback, parseStart } from "./input.ts";
import {
  auditGrant,
  GRANT_KIND,
  type GrantRecord,
  keyOf,
  readLive,
  readRecord,
  writeRecord,
} from "./record.ts";
import type { Context } from "./states.ts";
import { watched } from "./states.ts";
import { digest } from "./subject.ts";
import type { Authorization, AuthorizationCallback } from "./types.ts";

const LIFETIME_MS = 10 * 60_000;
const MAX_OPEN = 20;

// Only this is stored, so the store gives away neither the state nor the session.
const proofOf = ({ tenant, actor, sessionId, state }: AuthorizationCallback) =>
  digest("authorization", tenant, actor, sessionId, state);

export const stillOpen = ({ authorizations }: GrantRecord) =>
  authorizations.filter(({ expiresAt }) => expiresAt > Date.now());

export async function startAuthorization(held: HeldGrant, options: unknown): Promise<Authorization> {
  const { context } = held;
  const { actor, sessionId, returnUrl } = parseStart(options);
  const grant = await held.load();
  if (grant.subject.kind === "app") {
    throw requestFailed(
      "An app grant takes no person's consent. Install the connector from Vercel, then call check.",
    );
  }
  // Its first half finds the grant again.
  const state = `${keyOf(grant).id}.${randomBytes(32).toString("base64url")}`;
  if (returnUrl) returnUrl.search += `${returnUrl.search && "&"}state=${state}`;
  const answer = await watched(context, grant, async () =>
    connectApi(context, await resolveAuthority(context)).authorize(grant, returnUrl?.href),
  );
  const expiresAt = Math.min(Date.now() + LIFETIME_MS, answer.expiresAt ?? Number.POSITIVE_INFINITY);
  const proof = proofOf({ tenant: grant.tenant, actor, sessionId, state });

  await context.ledger.transact(async (transaction) => {
    const now = await readLive(transaction, grant);
    if (!now) throw grantRemoved();
    writeRecord(transaction, {
      ...now,
      authorizations: [...stillOpen(now), { proof, expiresAt }].slice(-MAX_OPEN),
    });
    auditGrant(transaction, now, "grant.authorization_started", { actor });
  });
  return { url: new URL(answer.url).href, state, expiresAt };
}

/** Uses up an authorization, and resolves to its grant. A callback that does not match uses up nothing. */
export function redeemAuthorization({ ledger, instanceId }: Context, given: unknown): Promise<GrantRecord> {
  const callback = parseCallback(given);
  const [id = ""] = callback.state.split(".");
  const proof = proofOf(callback);
  return ledger.transact(async (transaction) => {
    const grant = await readRecord(transaction, { tenant: callback.tenant, kind: GRANT_KIND, id });
    const open = grant?.instanceId === instanceId ? stillOpen(grant) : [];
    const others = open.filter((authorization) => authorization.proof !== proof);
    if (!grant || others.length === open.length) {
      throw failure(
        "vercel_connect_authorization_required",
        "This authorization has expired, was used, or was begun by someone else or in another session. Start a new one.",
      );
    }
    auditGrant(transaction, grant, "grant.authorization_returned", { actor: callback.actor });
    return writeRecord(transaction, { ...grant, authorizations: others });
  });
}
