import { createHash } from "node:crypto";
import * as z from "zod/mini";
import type { CallFacts } from "../../client/types.ts";
import { type ErrorCode, type ErrorDetails, VercelGuardError } from "../../core/error.ts";
import { valuesWith } from "../../operations/operation.ts";
import type { Reader, Transaction } from "../../store/ledger.ts";
import { type RecordKey, UNSETTLED } from "../../store/store.ts";
import { checkStored, type Principal, principalOf, type SessionContext } from "../context.ts";
import { type Keyring, wrongSecret } from "../keyring.ts";
import { operationOf } from "../plans/grant.ts";
import { withoutLongFiles } from "../plans/stored-calls.ts";
import type { AppPlanCall, AppRisk } from "../plans/types.ts";

export const CLAIM = "claim";

/** A call's hold on an idempotency key. */
const claim = z.object({
  callId: z.string(),
  /** The keyed hash of the tool and its arguments. */
  fingerprint: z.string(),
  claimedAt: z.number(),
  /** The sealed `CallResult`. Null until the call is settled, which for a process that died takes `settleCall` or a replay. */
  ending: z.nullable(z.string()),
  /** Set in the claim that keeps a result for an agent who has not heard it. */
  unheard: z.optional(
    z.object({
      endedAt: z.number(),
      planId: z.optional(z.string()),
      projectId: z.optional(z.string()),
      fingerprints: z.array(z.string()),
      isUnattended: z.boolean(),
    }),
  ),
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

export type GatewayCall = CallFacts | AppCall;

/** How a call ended, already redacted. */
export type CallResult<Result = unknown> = { readonly result: Result } | { readonly error: VercelGuardError };

/** Vercel takes one change to a project's variables at a time. */
export const isBusy = ({ status, providerCode }: VercelGuardError): boolean =>
  Number(status) < 500 && providerCode?.toLowerCase() === "envs_ongoing_update";

/** Whether upstream has said that it did nothing, and that the same call may go through later. */
export const isRefusedForNow = (error: VercelGuardError): boolean =>
  error.outcome === "rejected" && (error.status === 429 || isBusy(error));

/** Such a call gives back its key and its task's call. */
export const changedNothing = (ended: CallResult): boolean =>
  "error" in ended && (ended.error.outcome === "not_sent" || isRefusedForNow(ended.error));

/**
 * What makes two calls the same. It holds secrets, so only its keyed hash is stored. That hash is part of the stored
 * format. JSON shows nothing of a Blob, so its digest stands for it.
 */
export function identityOf(
  principal: Principal,
  tool: string,
  args: unknown,
  digests?: ReadonlyMap<string, string>,
): unknown[] {
  const identity = [principalOf(principal), tool, args];
  return digests?.size ? [...identity, Object.fromEntries(digests)] : identity;
}

type StoredResult = { result: unknown } | { error: ErrorDetails & { code: ErrorCode; message: string } };

/**
 * The id uses no secret: were it to change with the secret, a used key would look new and be sent again.
 * A caller's keys and the plans' default keys have their own spaces, so neither can pose as the other.
 */
export function claimKey(
  { tenant, connectionId, actor }: Principal,
  space: "caller" | "plan" | "unheard",
  key: string,
): RecordKey {
  const hash = createHash("sha256").update(JSON.stringify([tenant, connectionId, actor, space, key]));
  return { tenant, kind: CLAIM, id: `v1.${hash.digest("base64url")}` };
}

/** The gateway and the agent both make a run's calls, so a step has one key, whatever the agent gives. */
export const stepKey = (principal: Principal, planId: string, taskId: string): RecordKey =>
  claimKey(principal, "plan", `${planId}/${taskId}`);

export async function findClaim(reader: Reader, key: RecordKey | undefined): Promise<FoundClaim | undefined> {
  if (!key) return undefined;
  const stored = checkStored(z.optional(claim), await reader.get(key), "idempotency claim");
  return stored && { key, claim: stored };
}

const bindingOf = ({ key, claim }: FoundClaim) => [key.tenant, key.kind, key.id, claim.callId];

/** The claim with its call's result sealed in it. */
export function withResult(keyring: Keyring, open: FoundClaim, ended: CallResult): Claim {
  // Vercel's words for a refusal are not stored, and waiting does not change a stored outcome.
  const stored: StoredResult =
    "error" in ended
      ? { error: { ...ended.error.toJSON(), providerMessage: undefined, retryAfterMs: undefined } }
      : ended;
  return { ...open.claim, ending: keyring.seal(JSON.stringify(stored), bindingOf(open)) };
}

/** The same claim, with its result under the newest secret. */
export function resealedClaim(keyring: Keyring, found: FoundClaim): Claim {
  const { ending } = found.claim;
  return {
    ...found.claim,
    ending: ending && keyring.seal(keyring.open(ending, bindingOf(found)), bindingOf(found)),
  };
}

/** The claim as an ordinary one under another key. */
export function movedClaim(keyring: Keyring, found: FoundClaim, key: RecordKey): Claim {
  const { unheard: _unheard, ...claim } = found.claim;
  const result = claim.ending && keyring.open(claim.ending, bindingOf(found));
  return { ...claim, ending: result && keyring.seal(result, bindingOf({ key, claim })) };
}

/** Why a call with these spellings is no repeat of the one that holds the claim. Undefined if it is one. */
export function mismatchOf(
  keyring: Keyring,
  { claim }: FoundClaim,
  spellings: unknown[],
): VercelGuardError | undefined {
  if (keyring.madeWith(claim.fingerprint) === "missing") return wrongSecret();
  if (spellings.some((identity) => keyring.matches(claim.fingerprint, identity))) return undefined;
  return new VercelGuardError(
    "vercel_idempotency_conflict",
    "This idempotency key was used with another tool or other arguments. Use a new key for a new request.",
  );
}

/** How the first call ended, as a replay tells it. */
export function resultOf(keyring: Keyring, earlier: FoundClaim): CallResult {
  if (earlier.claim.ending === null) {
    const message =
      "An earlier call with this idempotency key is still running, or ended without a record. It is not sent again.";
    return { error: new VercelGuardError("vercel_request_failed", message, { outcome: "unknown" }) };
  }
  const stored: StoredResult = JSON.parse(keyring.open(earlier.claim.ending, bindingOf(earlier)));
  if (!("error" in stored)) return stored;
  const { code, message, ...details } = stored.error;
  const which = earlier.claim.unheard
    ? "The same call was made before. It"
    : "An earlier call with this idempotency key";
  const how = details.outcome === "unknown" ? "has an unknown outcome" : "failed";
  const told = `${which} ${how}, and is not sent again: ${message}`;
  return { error: new VercelGuardError(code, told, details) };
}

/** The project and the resource that the audit finds a call by. `madeId` is the id in the call's result. */
export function subjectOf(call: Partial<CallFacts> | AppCall, madeId?: string) {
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

/** A call that has been let through, and where its claim is kept if it has one. */
export interface AdmittedCall {
  readonly callId: string;
  readonly planId: string | undefined;
  readonly taskId: string | undefined;
  readonly call: GatewayCall;
  readonly key: RecordKey | undefined;
}

/** Writes the call's audit entry, and claims its key if it has one. A mutation is unsettled from now on. */
export function recordAdmission(
  transaction: Transaction,
  context: SessionContext,
  { callId, planId, taskId, call, key }: AdmittedCall,
  { identity, spellings, isRepeatable }: { identity: unknown; spellings: unknown[]; isRepeatable: boolean },
  isUnattended: boolean,
): void {
  if (key) {
    const fingerprint = context.keyring.fingerprint(identity);
    transaction.put(key, { callId, fingerprint, claimedAt: Date.now(), ending: null } satisfies Claim);
  }
  const { tool, ...facts } = call;
  const entry = {
    ...principalOf(context),
    ...subjectOf(call),
    planId,
    tool,
    event: call.risk === "read" ? "call.read" : "call.claimed",
    detail: { callId, taskId, ...facts },
  } as const;
  transaction.audit(entry);
  if (call.risk !== "read") {
    // These let a repeat without a key find the call. A change that is safe to repeat is simply made again.
    const fingerprints = (isRepeatable && !isUnattended ? [] : spellings).map(context.keyring.fingerprint);
    transaction.put(unsettledKey(context.tenant, callId), {
      ...entry,
      // The list of unsettled calls is polled, and no change is looked for by its files.
      detail: { ...entry.detail, arguments: "app" in call ? call.arguments : withoutLongFiles(call) },
      at: Date.now(),
      runsUntil: Date.now() + context.timeoutMs,
      claimId: key?.id ?? null,
      fingerprint: fingerprints[0],
      fingerprints,
      isUnattended,
    });
  }
}
