// How a change ended that its agent did not hear of: it had hung up, the answer was lost and found later, or the
// gateway carried the step out. The agent's next identical call is a repeat, and gets that result once.
import * as z from "zod/mini";
import type { Transaction } from "../../store/ledger.ts";
import { checkStored, type SessionContext } from "../context.ts";
import { readPage } from "../paging.ts";
import {
  type CallResult,
  changedNothing,
  claimKey,
  type FoundClaim,
  findClaim,
  movedClaim,
  withResult,
} from "./claim.ts";
import type { CheckableCall, Invocation } from "./upstream.ts";

/** After this long, the same arguments are a new request, which an old result would not answer truly. */
const REPEATS_WITHIN_MS = 3_600_000;

/** What a call's unsettled record has if its result is worth keeping. */
const kept = z.object({
  at: z.number(),
  planId: z.optional(z.string()),
  projectId: z.optional(z.string()),
  /** Of each spelling of the call. */
  fingerprints: z._default(z.array(z.string()), []),
  isUnattended: z._default(z.boolean(), false),
});

/** Keeps the result as a claim under each spelling of the call. `open` is its unsettled record. */
export async function keepUnheard(
  transaction: Transaction,
  context: SessionContext,
  { callId, open }: { callId: string; open: unknown },
  ended: CallResult,
): Promise<void> {
  const { at: claimedAt, ...facts } = checkStored(kept, open, "unsettled call");
  if (changedNothing(ended)) return forget(transaction, context, callId, facts.fingerprints);
  // A change that was refused may go again, unless an approval was spent on it.
  if ("error" in ended && ended.error.outcome !== "applied" && !facts.isUnattended) return;
  for (const fingerprint of facts.fingerprints) {
    const key = claimKey(context, "unheard", fingerprint);
    const claim = {
      callId,
      fingerprint,
      claimedAt,
      ending: null,
      unheard: { ...facts, endedAt: Date.now() },
    };
    transaction.put(key, withResult(context.keyring, { key, claim }, ended));
  }
}

async function forget(
  transaction: Transaction,
  context: SessionContext,
  callId: string,
  fingerprints: string[],
) {
  for (const fingerprint of fingerprints) {
    const key = claimKey(context, "unheard", fingerprint);
    if ((await findClaim(transaction, key))?.claim.callId === callId) transaction.remove(key);
  }
}

const keyFor = (context: SessionContext, identity: unknown) =>
  claimKey(context, "unheard", context.keyring.fingerprint(identity));

/** Whether the agent has changed the project since, outside the result's plan. It may then want the first state back. */
async function isSuperseded(context: SessionContext, { callId, unheard }: FoundClaim["claim"]) {
  const { ledger, tenant, actor, connectionId } = context;
  const filter = { event: "call.claimed", actor, connectionId, projectId: unheard?.projectId } as const;
  const { items } = await readPage(
    { limit: 1 },
    (page) => ledger.audit(tenant, { ...filter, since: unheard?.endedAt, ...page }),
    ({ planId, detail }) => {
      const isSamePlan = unheard?.isUnattended && planId === unheard.planId;
      return isSamePlan || detail?.callId === callId ? undefined : true;
    },
  );
  return items.length > 0;
}

/** The unheard result that this call asks for, if there is one. */
export async function findUnheard(
  { context, planId, options, isUnattended }: Invocation,
  { risk, identity }: Pick<CheckableCall, "risk" | "identity">,
): Promise<FoundClaim | undefined> {
  if (risk === "read" || isUnattended) return undefined;
  const found = await findClaim(context.ledger, keyFor(context, identity));
  const unheard = found?.claim.unheard;
  if (!found || !unheard || Date.now() >= found.claim.claimedAt + REPEATS_WITHIN_MS) return undefined;
  // Another plan or a new key makes a new request. But a step that the gateway carried out never had the agent's key.
  if (planId !== undefined && planId !== unheard.planId) return undefined;
  if (options.idempotencyKey !== undefined && !unheard.isUnattended) return undefined;
  return (await isSuperseded(context, found.claim)) ? undefined : found;
}

/** The agent has now heard how `earlier` ended. If its repeat came with a key, that key keeps the result. */
export async function markAsHeard(
  transaction: Transaction,
  { context, options: { idempotencyKey }, isUnattended }: Invocation,
  identity: unknown,
  earlier: FoundClaim,
): Promise<void> {
  const found = isUnattended ? undefined : await findClaim(transaction, keyFor(context, identity));
  if (found?.claim.callId !== earlier.claim.callId) return;
  await forget(transaction, context, found.claim.callId, found.claim.unheard?.fingerprints ?? []);
  if (idempotencyKey === undefined) return;
  const key = claimKey(context, "caller", idempotencyKey);
  if (!(await findClaim(transaction, key))) transaction.put(key, movedClaim(context.keyring, found, key));
}
