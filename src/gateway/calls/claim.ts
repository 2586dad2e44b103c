import { createHash } from "node:crypto";
import * as z from "zod/mini";
import type { PreparedCall } from "../../client/call.ts";
import type { Call } from "../../client/types.ts";
import { type ErrorCode, type ErrorDetails, VercelGuardError } from "../../core/error.ts";
import { valuesWith } from "../../operations/operation.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import { type RecordKey, UNSETTLED } from "../../store/store.ts";
import type { Principal, SessionContext } from "../context.ts";
import { checkStored, principalOf } from "../context.ts";
import type { Keyring } from "../keyring.ts";
import { operationOf } from "../plans/grant.ts";
import type { AppPlanCall, AppRisk } from "../plans/types.ts";

export const CLAIM = "claim";

const claim = z.object({
  callId: z.string(),
  /** The keyed hash of the tool and its arguments. */
  fingerprint: z.string(),
  claimedAt: z.number(),
  /** Sealed. Null until the call is settled, which for a process that died takes `settleCall` or a replay. */
  ending: z.nullable(z.string()),
});

type Claim = z.output<typeof claim>;

/** A claim, and where it is kept. */
export interface FoundClaim {
  readonly key: RecordKey;
  readonly claim: Claim;
}

/** A call of an app's tool. The provider chose the name, which may be that of a tool of ours. */
export interface AppCall extends AppPlanCall {
  readonly app: string;
  readonly risk: AppRisk;
}

export type GatewayCall = Call | AppCall;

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
  return { tenant, kind: CLAIM, id: `v1.${hash.digest("base64url")}` };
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

/** The same claim, with its ending under the newest secret. */
export function resealedClaim(keyring: Keyring, found: FoundClaim): Claim {
  const { ending } = found.claim;
  return {
    ...found.claim,
    ending: ending && keyring.seal(keyring.open(ending, bindingOf(found)), bindingOf(found)),
  };
}

export function assertSameRequest(keyring: Keyring, { fingerprint }: Claim, request: unknown): void {
  if (keyring.matches(fingerprint, request)) return;
  throw new VercelGuardError(
    "vercel_idempotency_conflict",
    "This idempotency key was used with another tool or other arguments. Use a new key for a new request.",
  );
}

/** How the first call ended, as a replay tells it. */
export function endingOf(keyring: Keyring, earlier: FoundClaim): Ending {
  if (earlier.claim.ending === null) {
    const message =
      "An earlier call with this idempotency key is still running, or ended without a record. It is not sent again.";
    return { error: new VercelGuardError("vercel_request_failed", message, { outcome: "unknown" }) };
  }
  const ending: StoredEnding = JSON.parse(keyring.open(earlier.claim.ending, bindingOf(earlier)));
  if (!("error" in ending)) return ending;
  const { code, message, ...details } = ending.error;
  const told = `An earlier call with this idempotency key failed, and is not sent again: ${message}`;
  return { error: new VercelGuardError(code, told, details) };
}

/** The project and the resource that the audit finds a call by. `madeId` is the id in its result. */
export function subjectOf(call: Partial<Call> | AppCall, madeId?: string) {
  if ("app" in call) return {};
  const { tool, arguments: args = {}, project, deployment, variable } = call;
  const operation = tool && operationOf(tool);
  const made = (kind: string) => (operation?.creates === kind ? madeId : undefined);
  const [named] = (["variable", "domain", "deployment"] as const).flatMap((role) =>
    operation ? valuesWith(operation, role, args).map(String) : [],
  );
  return {
    projectId: made("project") ?? project?.id,
    resource: made("deployment") ?? variable?.key ?? deployment?.id ?? named,
  };
}

export const unsettledKey = (tenant: string, callId: string): RecordKey => ({
  tenant,
  kind: UNSETTLED,
  id: callId,
});

/** A call that has been let through. */
interface AdmittedCall {
  readonly callId: string;
  readonly planId: string | undefined;
  readonly taskId: string | undefined;
  /** What makes another call the same as this one. */
  readonly identity: unknown;
  readonly call: GatewayCall;
  readonly key: RecordKey | undefined;
}

/** Writes the call's audit entry, and claims its key if it has one. A mutation is unsettled from now on. */
export function recordAdmission(
  transaction: Transaction,
  context: SessionContext,
  { callId, planId, taskId, identity, call, key }: AdmittedCall,
): FoundClaim | undefined {
  const claimed = key && {
    key,
    claim: {
      callId,
      fingerprint: context.keyring.fingerprint(identity),
      claimedAt: Date.now(),
      ending: null,
    },
  };
  if (claimed) transaction.put(claimed.key, claimed.claim);
  const { tool, ...facts } = call;
  const entry = {
    ...principalOf(context),
    ...subjectOf(call),
    planId,
    tool,
    event: call.risk === "read" ? "call.read" : "call.claimed",
    detail: { callId, taskId, ...facts },
  };
  transaction.audit(entry);
  if (call.risk !== "read") {
    transaction.put(unsettledKey(context.tenant, callId), {
      ...entry,
      at: Date.now(),
      claimId: key?.id ?? null,
    });
  }
  return claimed;
}
