// Mutations whose outcome is unknown: listing them, and finding out. Nothing here sends a mutation.

import * as z from "zod/mini";
import { callTool } from "../../client/call.ts";
import { signalOption } from "../../client/options.ts";
import { bindMethods } from "../../client/tools.ts";
import type { CallOptions } from "../../client/types.ts";
import { label, timeoutOption } from "../../core/check.ts";
import type { Deadline } from "../../core/deadline.ts";
import { VercelGuardError } from "../../core/error.ts";
import { RISKS, SCOPES, scopesToRead } from "../../operations/scopes.ts";
import { baseline } from "../../operations/settling.ts";
import type { Reader } from "../../store/ledger.ts";
import { textAt, UNSETTLED } from "../../store/store.ts";
import { type SettleOptions, settleOutcome } from "../../workflows/settle-outcome.ts";
import { loadConnection, openCredential } from "../connections/record.ts";
import { checkInput, checkStored, type TenantContext, toolName } from "../context.ts";
import { wrongSecret } from "../keyring.ts";
import { pageFields, readPage } from "../paging.ts";
import { entryOf } from "../plans/grant.ts";
import type { SettledCall, UnsettledCall } from "../types.ts";
import { type CallResult, CLAIM, findClaim, type GatewayCall, unsettledKey } from "./claim.ts";
import { type Finding, writeOutcome } from "./record.ts";
import { runsUntil } from "./running.ts";

const text = z.string();
const maybeText = z.optional(text);

/** The audit entry of the call's admission, kept as a record until its outcome is known. */
const onVercel = z.object({
  at: z.number(),
  runsUntil: z.optional(z.number()),
  tool: toolName,
  actor: text,
  connectionId: text,
  userId: maybeText,
  planId: maybeText,
  projectId: maybeText,
  resource: maybeText,
  /** Null for a call without a key. Format 1 did not record it. */
  claimId: z.nullish(text),
  detail: z.object({
    callId: text,
    taskId: maybeText,
    scopes: z.array(z.enum(SCOPES)),
    arguments: z.record(text, z.unknown()),
    production: z.boolean(),
    project: z.exactOptional(z.object({ id: text, name: z.nullable(text) })),
    deployment: z.exactOptional(z.object({ id: text, target: z.nullable(text) })),
    variable: z.exactOptional(z.object({ id: z.nullable(text), key: z.nullable(text) })),
    baseline: z.exactOptional(baseline),
  }),
});

const onApp = z.extend(onVercel, {
  tool: text,
  detail: z.object({
    callId: text,
    taskId: maybeText,
    app: text,
    risk: z.enum(RISKS),
    arguments: z.record(text, z.unknown()),
  }),
});

const unsettled = z.union([onApp, onVercel]);

type Unsettled = z.output<typeof unsettled>;

const isOnApp = (open: Unsettled): open is z.output<typeof onApp> => "app" in open.detail;

function callOf(open: Unsettled): GatewayCall {
  if (isOnApp(open)) return { ...open.detail, tool: open.tool };
  return { ...open.detail, tool: open.tool, risk: entryOf(open.tool).risk };
}

async function findUnsettled(reader: Reader, tenant: string, callId: string) {
  return checkStored(z.optional(unsettled), await reader.get(unsettledKey(tenant, callId)), "unsettled call");
}

export async function listUnsettled({ ledger, tenant }: TenantContext, query: unknown = {}) {
  const { items, nextCursor } = await readPage(
    checkInput(z.strictObject(pageFields), query, "page"),
    (page) => ledger.list(tenant, UNSETTLED, page),
    ({ value }): UnsettledCall => {
      const it = checkStored(unsettled, value, "unsettled call");
      return {
        callId: it.detail.callId,
        tool: it.tool,
        app: isOnApp(it) ? it.detail.app : null,
        actor: it.actor,
        userId: it.userId ?? null,
        connectionId: it.connectionId,
        planId: it.planId ?? null,
        projectId: it.projectId ?? null,
        projectName: isOnApp(it) ? null : (it.detail.project?.name ?? null),
        resource: it.resource ?? null,
        arguments: isOnApp(it) ? null : it.detail.arguments,
        claimedAt: it.at,
      };
    },
  );
  return { calls: items, nextCursor };
}

/** The context of the session that made the call. */
const callerOf = (context: TenantContext, { connectionId, actor, userId }: Unsettled) => ({
  ...context,
  connectionId,
  actor,
  userId,
});

/** What Vercel shows of the call, or why that says nothing. `around` wraps each read. */
async function readVercel(
  context: TenantContext,
  open: Unsettled,
  options: SettleOptions,
  around = (read: Promise<unknown>) => read,
): Promise<CallResult | string> {
  if (isOnApp(open))
    return "An app's call cannot be looked up. Look at the provider, and say what you found.";
  const { tool, planId, detail } = open;
  const caller = callerOf(context, open);
  const scopes = scopesToRead(detail.scopes);
  const connection = await loadConnection(context.ledger, caller);
  const account = openCredential(caller, connection).accountFor({ scopes, planId });
  const vercel = bindMethods<CallOptions>((name, args, given) =>
    around(callTool(account, name, args, given)),
  );
  const lost = {
    outcome: "unknown" as const,
    tool,
    ...(detail.project && { projectId: detail.project.id }),
    ...(detail.deployment && { deploymentId: detail.deployment.id }),
    attempt: {
      callId: detail.callId,
      sentAt: open.at,
      arguments: detail.arguments,
      // A connection never changes its team.
      baseline: { teamId: connection.teamId, ...detail.baseline },
    },
  };
  try {
    const found = await settleOutcome(vercel, lost, options);
    return found.outcome === "applied" ? { result: found.result } : found.message;
  } catch (error) {
    // The deployment was made, but for another target.
    if (error instanceof VercelGuardError && error.outcome === "applied") return { error };
    throw error;
  }
}

/** False if somebody else has settled the call meanwhile. */
async function record(context: TenantContext, open: Unsettled, ended: CallResult, finding: Finding) {
  const { tenant, ledger } = context;
  const { callId, taskId } = open.detail;
  const id = open.claimId === undefined ? await findClaimId(context, callId) : open.claimId;
  const key = id ? { tenant, kind: CLAIM, id } : undefined;
  return ledger.transact(async (transaction) => {
    if (!(await findUnsettled(transaction, tenant, callId))) return false;
    const found = await findClaim(transaction, key);
    // Under a secret that the key's own gateway lacks, the result could never be replayed.
    if (found && context.keyring.madeWith(found.claim.fingerprint) === "missing") throw wrongSecret();
    const sent = { callId, planId: open.planId, taskId, call: callOf(open), key };
    await writeOutcome(transaction, callerOf(context, open), sent, ended, { finding });
    return true;
  });
}

async function findClaimId({ ledger, tenant }: TenantContext, callId: string) {
  const { items } = await readPage(
    { limit: 1 },
    (page) => ledger.find(tenant, CLAIM, { ...page, state: callId }),
    ({ id, value }) => (textAt(value, "callId") === callId ? id : undefined),
  );
  return items[0];
}

const settleOptions = z
  .strictObject({
    by: z.optional(label),
    outcome: z.optional(z.enum(["applied", "not_sent"])),
    timeoutMs: z._default(timeoutOption, 10_000),
    signal: signalOption,
  })
  .check(z.refine(({ by, outcome }) => !outcome || by !== undefined, "an outcome needs by: who found it"));

const notUnsettled = () =>
  new VercelGuardError(
    "vercel_not_found",
    "No unsettled call has this id. It may have been settled already: see its call.settled in the audit.",
  );

export async function settleCall(
  context: TenantContext,
  id: string,
  options: unknown = {},
): Promise<SettledCall> {
  const callId = checkInput(label, id, "call id");
  const { by, outcome, timeoutMs, signal } = checkInput(settleOptions, options, "options");
  const open = await findUnsettled(context.ledger, context.tenant, callId);
  if (!open) throw notUnsettled();
  const seconds = Math.ceil((runsUntil(context, open) - Date.now()) / 1000);
  if (outcome === "not_sent" && seconds > 0) {
    throw new VercelGuardError(
      "vercel_conflict",
      `The request may still arrive. Look again in ${seconds} s.`,
    );
  }
  const told = `Its answer was lost, and a person found that it was ${outcome === "applied" ? "applied" : "not sent"}.`;
  const ended = outcome
    ? { error: new VercelGuardError("vercel_request_failed", told, { outcome }) }
    : await readVercel(context, open, { timeoutMs, signal });
  if (typeof ended === "string") return { callId, outcome: "unknown", message: ended };
  if (!(await record(context, open, ended, { foundBy: outcome ? "person" : "reading", by })))
    throw notUnsettled();
  return { callId, outcome: outcome ?? "applied" };
}

/** Looks for the change once, and does not wait for it to show. It takes at most half of the deadline. */
export async function settleIfVisible(
  context: TenantContext,
  callId: string,
  deadline: Deadline,
): Promise<void> {
  const open = await deadline.race(findUnsettled(context.ledger, context.tenant, callId));
  if (!open) return;
  // The reads of one round follow each other at once. If a turn of the event loop brings none, `settleOutcome` has
  // begun to pause before its next round, and is aborted.
  const over = new AbortController();
  let reads = 0;
  const around = (read: Promise<unknown>) => {
    const number = ++reads;
    return read.finally(() =>
      setImmediate(() => {
        if (number === reads) over.abort();
      }),
    );
  };
  const options = { timeoutMs: Math.ceil(deadline.remainingMs / 2), signal: over.signal };
  const ended = await deadline.race(readVercel(context, open, options, around)).finally(() => over.abort());
  if (typeof ended !== "string") await deadline.race(record(context, open, ended, { foundBy: "reading" }));
}
