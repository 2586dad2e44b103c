import { createHash } from "node:crypto";
import * as z from "zod/mini";
import type { PreparedCall } from "../../client/call.ts";
import type { Call } from "../../client/types.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";
import { type ErrorCode, type ErrorDetails, VercelGuardError } from "../../transport/error.ts";
import type { Principal, SessionContext } from "../context.ts";
import { checkStored, principalOf } from "../context.ts";
import type { Keyring } from "../keyring.ts";
import type { Progress } from "./ending.ts";

const claim = z.object({
  callId: z.string(),
  /** The keyed hash of the tool and its arguments. */
  fingerprint: z.string(),
  claimedAt: z.number(),
  /** Sealed. Null until the call is settled, and for ever if its process died. */
  ending: z.nullable(z.string()),
});

type Claim = z.output<typeof claim>;

/** A claim, and where it is kept. */
export interface FoundClaim {
  readonly key: RecordKey;
  readonly claim: Claim;
}

/** How a call ended, already redacted. */
export type Ending = { readonly result: unknown } | { readonly error: VercelGuardError };

/** What makes two calls the same. It holds secrets, so only its keyed hash is stored. */
export function identityOf(principal: Principal, { tool, args, digests }: PreparedCall): unknown[] {
  // JSON shows nothing of a Blob, so its digest stands for it. A call without one keeps the identity that it always had.
  return [
    principalOf(principal),
    tool.entry.name,
    args,
    ...(digests?.size ? [Object.fromEntries(digests)] : []),
  ];
}

type StoredEnding = { result: unknown } | { error: ErrorDetails & { code: ErrorCode; message: string } };

/**
 * The id uses no secret: were it to change with the secret, a used key would look new and be sent again.
 * A caller's keys and the plans' default keys have their own spaces, so neither can pose as the other.
 */
export function claimKey(
  { tenant, connectionId, actor }: Principal,
  space: "caller" | "plan",
  key: string,
): RecordKey {
  const hash = createHash("sha256").update(JSON.stringify([tenant, connectionId, actor, space, key]));
  return { tenant, kind: "claim", id: `v1.${hash.digest("base64url")}` };
}

export async function findClaim(reader: Reader, key: RecordKey): Promise<FoundClaim | undefined> {
  const stored = checkStored(z.optional(claim), await reader.get(key), "idempotency claim");
  return stored && { key, claim: stored };
}

const bindingOf = ({ key, claim }: FoundClaim) => [key.tenant, key.kind, key.id, claim.callId];

export function settled(keyring: Keyring, open: FoundClaim, ending: Ending): Claim {
  // Vercel's words for a refusal are not stored, and waiting does not change a stored outcome.
  const stored: StoredEnding =
    "error" in ending
      ? { error: { ...ending.error.toJSON(), providerMessage: undefined, retryAfterMs: undefined } }
      : ending;
  return { ...open.claim, ending: keyring.seal(JSON.stringify(stored), bindingOf(open)) };
}

export function assertSameRequest(keyring: Keyring, { fingerprint }: Claim, request: unknown): void {
  if (keyring.matches(fingerprint, request)) return;
  throw new VercelGuardError(
    "vercel_idempotency_conflict",
    "This idempotency key was used with another tool or other arguments. Use a new key for a new request.",
  );
}

/** The first call's result. Its failure is thrown, with its outcome. */
export async function replay({ context: { keyring } }: Progress, earlier: FoundClaim): Promise<unknown> {
  if (earlier.claim.ending === null) {
    throw new VercelGuardError(
      "vercel_request_failed",
      "An earlier call with this idempotency key is still running, or ended without a record. It is not sent again.",
      { outcome: "unknown" },
    );
  }
  const ending: StoredEnding = JSON.parse(keyring.open(earlier.claim.ending, bindingOf(earlier)));
  if (!("error" in ending)) return ending.result;
  const { code, message, ...details } = ending.error;
  throw new VercelGuardError(
    code,
    `An earlier call with this idempotency key failed, and is not sent again: ${message}`,
    details,
  );
}

/** A call that has been let through. */
interface AdmittedCall {
  readonly callId: string;
  readonly planId: string | undefined;
  readonly taskId: string | undefined;
  readonly prepared: PreparedCall;
  readonly call: Call;
  readonly key: RecordKey | undefined;
}

/** Writes the call's audit entry, and claims its key if it has one. */
export function recordAdmission(
  transaction: Transaction,
  context: SessionContext,
  { callId, planId, taskId, prepared, call, key }: AdmittedCall,
): FoundClaim | undefined {
  const claimed = key && {
    key,
    claim: {
      callId,
      fingerprint: context.keyring.fingerprint(identityOf(context, prepared)),
      claimedAt: Date.now(),
      ending: null,
    },
  };
  if (claimed) transaction.put(claimed.key, claimed.claim);
  const { tool, ...facts } = call;
  transaction.audit({
    ...principalOf(context),
    planId,
    tool,
    event: call.risk === "read" ? "call.read" : "call.claimed",
    detail: { callId, taskId, ...facts },
  });
  return claimed;
}
