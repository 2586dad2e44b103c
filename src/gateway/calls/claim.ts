import { createHash } from "node:crypto";
import * as z from "zod/mini";
import type { Ending, Replay } from "../../client/seam.ts";
import type { Reader } from "../../store/ledger.ts";
import type { RecordKey } from "../../store/store.ts";
import { type ErrorCode, type ErrorDetails, VercelGuardError } from "../../transport/error.ts";
import type { Principal } from "../context.ts";
import { checkStored } from "../context.ts";
import type { Keyring } from "../keyring.ts";

const claim = z.object({
  callId: z.string(),
  /** The keyed hash of the tool and its arguments. */
  fingerprint: z.string(),
  claimedAt: z.number(),
  /** Sealed. Null until the call is settled, and for ever if its process died. */
  ending: z.nullable(z.string()),
});

export type Claim = z.output<typeof claim>;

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

export const findClaim = async (reader: Reader, key: RecordKey): Promise<Claim | undefined> =>
  checkStored(z.optional(claim), await reader.get(key), "idempotency claim");

const bindingOf = ({ tenant, kind, id }: RecordKey, { callId }: Claim) => [tenant, kind, id, callId];

export function settled(keyring: Keyring, key: RecordKey, open: Claim, ending: Ending): Claim {
  // Vercel's words are never stored, and waiting does not change a stored outcome.
  const stored: StoredEnding = ending.ok
    ? { result: ending.result }
    : { error: { ...ending.error.toJSON(), providerMessage: undefined, retryAfterMs: undefined } };
  return { ...open, ending: keyring.seal(JSON.stringify(stored), bindingOf(key, open)) };
}

export function assertSameRequest(keyring: Keyring, { fingerprint }: Claim, request: unknown): void {
  if (keyring.matches(fingerprint, request)) return;
  throw new VercelGuardError(
    "vercel_idempotency_conflict",
    "This idempotency key was used with another tool or other arguments. Use a new key for a new request.",
  );
}

/** The first call's result. Its failure is thrown, with its outcome. */
export function replay(keyring: Keyring, key: RecordKey, earlier: Claim): Replay {
  if (earlier.ending === null) {
    throw new VercelGuardError(
      "vercel_request_failed",
      "An earlier call with this idempotency key is still running, or ended without a record. It is not sent again.",
      { outcome: "unknown" },
    );
  }
  const ending: StoredEnding = JSON.parse(keyring.open(earlier.ending, bindingOf(key, earlier)));
  if (!("error" in ending)) return ending;
  const { code, message, ...details } = ending.error;
  throw new VercelGuardError(
    code,
    `An earlier call with this idempotency key failed, and is not sent again: ${message}`,
    details,
  );
}
