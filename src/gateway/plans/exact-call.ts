// Tasks that fit one exact call, and the plan of one such task that a call without a plan asks for.
import * as z from "zod/mini";
import { sortedJson } from "../../core/json.ts";
import type { Transaction } from "../../store/ledger.ts";
import { checkStored, type SessionContext } from "../context.ts";
import { DEFAULT_EXPIRY_MS } from "./proposal.ts";
import {
  type AppTaskDraft,
  type Draft,
  draftPlan,
  isOpen,
  loadPlan,
  type PlanRecord,
  savePlan,
  savePlanAsReplaced,
  type VercelTaskDraft,
} from "./record.ts";
import type { Plan } from "./types.ts";

/** A task's grant for one call, and that call's identity. */
export interface ExactCall<Grant> {
  readonly grant: Grant;
  readonly identity: unknown;
}

export type GrantOf<Task> = Omit<Task, "description" | "maxCalls" | "fingerprint">;

export const exactTask = <Grant>(
  { keyring }: SessionContext,
  description: string,
  { grant, identity }: ExactCall<Grant>,
) => ({
  description,
  ...grant,
  maxCalls: 1,
  fingerprint: keyring.fingerprint(identity),
});

/** The ids of the plan's tasks that were made for exactly this call. */
export const tasksMadeFor = (
  { keyring }: SessionContext,
  plan: PlanRecord,
  { tool, identity }: { tool: string; identity: unknown },
): string[] =>
  plan.tasks
    .filter(({ call, app }) => (call ?? app?.call)?.tool === tool)
    .filter(({ fingerprint = "" }) => keyring.matches(fingerprint, identity))
    .map(({ id }) => id);

export interface OneCallDraft
  extends ExactCall<GrantOf<VercelTaskDraft> | GrantOf<AppTaskDraft>>,
    Pick<Draft, "teamId" | "app" | "toolHashes"> {
  readonly tool: string;
  readonly description: string;
  /** What tells this question from another with the same arguments. It goes into the question's stored id. */
  readonly about: unknown;
}

const question = z.optional(z.object({ planId: z.string() }));

/** Until the plan is used, ends or goes stale, asking again gives the same plan, not another prompt. */
export async function askOnce(
  transaction: Transaction,
  context: SessionContext,
  oneCall: OneCallDraft,
  reason: string | undefined,
): Promise<Plan> {
  const { tenant, keyring, actor, userId } = context;
  const { tool, description, about, teamId, app, toolHashes } = oneCall;
  const task = exactTask(context, description, oneCall);
  const id = keyring.fingerprint([task.fingerprint, about, ...(userId ? [userId] : [])]);
  const key = { tenant, kind: "question", id };

  const asked = checkStored(question, await transaction.get(key), "question");
  const earlier = asked ? await loadPlan(transaction, tenant, asked.planId) : undefined;
  const isUnused =
    earlier !== undefined && isOpen(earlier) && earlier.tasks.every(({ calls }) => calls === 0);
  if (
    isUnused &&
    earlier.tasks.every((it) => sortedJson(it.changes ?? task.changes) === sortedJson(task.changes))
  )
    return earlier;

  const intent = reason ?? `One call of ${tool}`;
  const plan = draftPlan(context, {
    teamId,
    app,
    toolHashes,
    intent,
    tasks: [task],
    expiresInMs: DEFAULT_EXPIRY_MS,
  });
  transaction.put(key, { planId: plan.id });
  if (isUnused) savePlanAsReplaced(transaction, tenant, earlier, actor, plan.id);
  const replaces = isUnused ? earlier.id : null;
  return savePlan(transaction, tenant, { ...plan, isOneCall: true, replaces }, "plan.proposed");
}
