import * as z from "zod/mini";
import { Attempt } from "../../client/attempt.ts";
import { type PreparedCall, prepare, readsBuildLog, TURN_ON_LOGS, verify } from "../../client/call.ts";
import type { Call } from "../../client/types.ts";
import { sortedJson } from "../../core/json.ts";
import { blobsOf } from "../../operations/operation.ts";
import { grants, SCOPES, type Scope } from "../../operations/scopes.ts";
import type { Transaction } from "../../store/ledger.ts";
import { hashFiles } from "../../transport/upload.ts";
import { identityOf } from "../calls/claim.ts";
import { type ConnectionRecord, openCredential } from "../connections/record.ts";
import type { SessionContext } from "../context.ts";
import { checkStored } from "../context.ts";
import { allowsBuildLogs, limitsOf, needsApproval, type PolicyInForce, policyDenied } from "../policy.ts";
import { readChanges } from "./changes.ts";
import { effectsOf, entryOf, toolsRuling } from "./grant.ts";
import { DEFAULT_EXPIRY_MS } from "./proposal.ts";
import {
  type Draft,
  draftPlan,
  isOpen,
  loadPlan,
  type PlanRecord,
  savePlan,
  savePlanAsReplaced,
  type TaskDraft,
} from "./record.ts";
import type { Plan, PlanCall, PlanChange } from "./types.ts";

const pointer = z.optional(z.object({ planId: z.string() }));

/** Names what the call was seen to touch, so the same arguments cannot reach something else after approval. */
function taskFor(call: Call): TaskDraft {
  const { tool, scopes, project, deployment, variable, production } = call;
  const { newProject: created, domains } = effectsOf(call);
  return {
    description: entryOf(tool).title,
    scopes: [...scopes],
    tools: [tool],
    projects: project ? [project] : created === undefined ? null : [],
    newProjects: created === undefined ? [] : [{ name: created, id: null }],
    deployments: deployment ? [{ ...deployment, url: null }] : null,
    variables: variable ? [variable.key ?? variable.id ?? ""] : null,
    variablesById: variable?.id && variable.key === null ? [{ id: variable.id, key: null, target: [] }] : [],
    domains: domains.length > 0 ? domains : null,
    production,
    maxCalls: 1,
    external: [],
  };
}

/** All that a task for one call is made of. */
interface ExactCall {
  call: Call;
  changes: PlanChange[];
  fingerprint: string;
}

const exactTask = ({ call, changes, fingerprint }: ExactCall): TaskDraft => ({
  ...taskFor(call),
  call: { tool: call.tool, arguments: call.arguments },
  changes,
  fingerprint,
});

/** The ids of the plan's tasks that were made for exactly this call. */
export const tasksMadeFor = (context: SessionContext, plan: PlanRecord, prepared: PreparedCall): string[] =>
  plan.tasks
    .filter(({ call }) => call?.tool === prepared.tool.entry.name)
    .filter(({ fingerprint = "" }) => context.keyring.matches(fingerprint, identityOf(context, prepared)))
    .map(({ id }) => id);

/** A call that can only end in a question sends no mutation, so its token needs to read and no more. */
export const scopesToRead = ({ scopes }: PreparedCall): Scope[] =>
  SCOPES.filter((scope) => scope.startsWith("read:") && grants(scopes, scope));

/** Refuses what the policy denies whatever Vercel shows, and says whether the call needs approval in any case. */
export function checkPolicy(policy: PolicyInForce, prepared: PreparedCall): boolean {
  const mustAsk = needsApproval(policy, toolsRuling(prepared.tool.entry.name, prepared.args), false);
  if (readsBuildLog(prepared) && !allowsBuildLogs(policy))
    throw policyDenied(`build logs can hold secrets, so they are off. ${TURN_ON_LOGS.slice(0, -1)}`);
  return mustAsk;
}

export const REVIEW_AGAIN = "Review it again. The host then accepts it with the connection's refresh.";

/** Takes a proposed call through every step but the last, to learn what it would touch and change. */
export function resolveCall(
  context: SessionContext,
  { connection, policy }: { connection: ConnectionRecord; policy: PolicyInForce },
  { tool, arguments: args }: PlanCall,
  signal: AbortSignal | undefined,
): Promise<TaskDraft> {
  const attempt = new Attempt(tool, context.timeoutMs, signal);
  return attempt.run(async () => {
    const { token, accountFor } = openCredential(context, connection);
    attempt.hideToken(token);
    const parsed = prepare(attempt, tool, args, connection, REVIEW_AGAIN);
    const { digests } = await hashFiles(blobsOf(parsed.tool.operation, parsed.args), attempt.deadline);
    const prepared = { ...parsed, digests };
    checkPolicy(policy, prepared);
    const account = accountFor({ scopes: scopesToRead(prepared), planId: undefined });
    const verified = await verify(attempt, prepared, account, limitsOf(policy));
    const { call } = verified;
    // Nobody is asked about a change to production that the policy denies.
    needsApproval(policy, toolsRuling(tool, prepared.args), call.production);
    const fingerprint = context.keyring.fingerprint(identityOf(context, prepared));
    return exactTask({ call, changes: await readChanges(verified), fingerprint });
  });
}

/** A plan of one task, for the one call that it fits. */
interface OneCallPlan extends Omit<Draft, "tasks" | "expiresInMs">, Pick<PlanRecord, "call"> {
  task: TaskDraft;
  fingerprint: string;
  /** What tells this question from another with the same arguments. */
  about: unknown;
}

/** Until the plan is used, ends or goes stale, asking again gives the same plan, not another prompt. */
export async function askOnce(
  transaction: Transaction,
  context: SessionContext,
  { task, call, fingerprint, about, ...draft }: OneCallPlan,
): Promise<Plan> {
  const { tenant, keyring, actor, userId } = context;
  const key = {
    tenant,
    kind: "question",
    id: keyring.fingerprint([fingerprint, about, ...(userId ? [userId] : [])]),
  };
  const asked = checkStored(pointer, await transaction.get(key), "question");
  const earlier = asked && (await loadPlan(transaction, tenant, asked.planId));
  const unused =
    earlier && isOpen(earlier) && earlier.tasks.every(({ calls }) => calls === 0) ? earlier : undefined;
  const { changes } = task;
  if (unused?.tasks.every((it) => sortedJson(it.changes ?? changes) === sortedJson(changes))) return unused;

  const plan = draftPlan(context, { ...draft, tasks: [task], expiresInMs: DEFAULT_EXPIRY_MS });
  transaction.put(key, { planId: plan.id });
  if (unused) savePlanAsReplaced(transaction, tenant, unused, actor, plan.id);
  const replaces = unused?.id ?? null;
  return savePlan(transaction, tenant, { ...plan, call, fingerprint, replaces }, "plan.proposed");
}

/** A plan for this call of Vercel alone. */
export function askForCall(
  transaction: Transaction,
  context: SessionContext,
  question: ExactCall & { teamId: string; hash: string; reason: string | undefined },
): Promise<Plan> {
  const { call, teamId, fingerprint, hash, reason } = question;
  // The question's id is part of the stored format, so what only informs the approver stays out of it.
  const { variablesById: _shown, ...about } = taskFor(call);
  return askOnce(transaction, context, {
    teamId,
    intent: reason ?? `One call of ${call.tool}`,
    revisions: { [call.tool]: hash },
    task: exactTask(question),
    call: { tool: call.tool, arguments: call.arguments },
    fingerprint,
    about,
  });
}
