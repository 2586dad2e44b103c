import type { Ledger, Transaction } from "../store/ledger.ts";
import type { IssuedToken } from "./api.ts";
import { codeOf, failure } from "./error.ts";
import type { Settings } from "./input.ts";
import { auditGrant, type GrantRecord, readLive, writeRecord } from "./record.ts";
import type { TokenCache } from "./token-cache.ts";
import type { ConnectErrorCode, GrantState } from "./types.ts";

/** What one `createConnect` holds. Nothing is shared between two of them but the store. */
export interface Context extends Settings {
  ledger: Ledger;
  tokens: TokenCache;
}

/** An outage or a rate limit says nothing about the grant, so `request_failed` changes no state. */
export const STATE_AFTER: Record<ConnectErrorCode, GrantState | undefined> = {
  vercel_connect_authorization_required: "needs_reauthorization",
  vercel_connect_installation_required: "needs_reauthorization",
  vercel_connect_unavailable: "degraded",
  vercel_connect_auth_failed: "degraded",
  vercel_connect_connector_not_found: "degraded",
  vercel_connect_request_failed: undefined,
};

export function requireUnblocked({ state, errorCode }: GrantRecord): void {
  if (state === "needs_reauthorization") throw failure(errorCode ?? "vercel_connect_authorization_required");
}

/** Writes the grant, and audits it if its state is another than before. */
export function moveGrant(
  transaction: Transaction,
  from: GrantState | undefined,
  grant: GrantRecord,
): GrantRecord {
  if (from !== undefined && from !== grant.state) {
    auditGrant(transaction, grant, "grant.state_changed", {
      code: grant.errorCode ?? undefined,
      detail: { from, to: grant.state },
    });
  }
  return writeRecord(transaction, grant);
}

/** Stores what an answer says of `asked`, unless something newer has been stored since the request. */
function settle(
  { ledger }: Context,
  asked: GrantRecord,
  changes: (now: GrantRecord) => Partial<GrantRecord>,
) {
  return ledger.transact(async (transaction) => {
    const now = await readLive(transaction, asked);
    if (now?.epoch !== asked.epoch) return undefined;
    return moveGrant(transaction, now.state, { ...now, lastCheckedAt: Date.now(), ...changes(now) });
  });
}

/** Resolves to the grant that the token is good for, or to nothing if the answer was overtaken. */
export function recordToken(context: Context, asked: GrantRecord, { facts }: IssuedToken, epoch: number) {
  return settle(context, asked, () => ({ ...facts, state: "active", errorCode: null, epoch }));
}

export async function recordFailure(context: Context, asked: GrantRecord, error: unknown): Promise<void> {
  const errorCode = codeOf(error);
  const state = STATE_AFTER[errorCode];
  if (!state) return;
  context.tokens.clear(asked);
  // Only a passing check lifts a block: `degraded` would let calls through.
  if (asked.state === "needs_reauthorization" && state === "degraded") return;
  await settle(context, asked, (now) => ({
    state,
    errorCode,
    epoch: now.epoch + (now.state === state ? 0 : 1),
  }));
}

/** Runs a step that needs the authority, and lets its failure decide the grant's state. */
export async function watched<T>(context: Context, asked: GrantRecord, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    await recordFailure(context, asked, error);
    throw error;
  }
}
