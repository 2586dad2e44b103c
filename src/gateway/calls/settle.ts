import * as z from "zod/mini";
import type { Ending } from "../../client/seam.ts";
import type { Call } from "../../client/types.ts";
import type { Outcome } from "../../transport/error.ts";
import { principalOf } from "../context.ts";
import { isOnDeployments, newProjectOf } from "../plans/coverage.ts";
import {
  bindProject,
  countCall,
  finishTask,
  loadPlan,
  type PlanRecord,
  savePlan,
  withTask,
} from "../plans/record.ts";
import type { Admitted } from "./admit.ts";
import { settled } from "./claim.ts";
import type { Request } from "./request.ts";

const identified = z.object({ id: z.string() });

/** The id of what the mutation made or changed, where its result or its error names one. */
export const resultIdOf = (ending: Ending): string | undefined =>
  ending.ok ? identified.safeParse(ending.result).data?.id : ending.error.receipt?.id;

export const isNewDeployment = (call: Call): boolean => call.risk === "write" && isOnDeployments(call);

function progressed(plan: PlanRecord, taskId: string, call: Call, outcome: Outcome, id: string | undefined) {
  if (outcome === "not_sent") return countCall(plan, taskId, -1);
  const name = newProjectOf(call);
  let next = plan;
  if (id !== undefined && name !== undefined) next = bindProject(next, name, id);
  if (id !== undefined && isNewDeployment(call)) {
    next = withTask(next, taskId, (task) => ({
      ...task,
      createdDeployments: [...task.createdDeployments, id],
    }));
  }
  return plan.call ? finishTask(next, taskId) : next;
}

/** Records what became of a claimed mutation. One that was never sent gives back its key and its call. */
export function settle(
  request: Request,
  { taskId, claim }: Admitted,
  call: Call,
  ending: Ending,
): Promise<void> {
  const { context, callId, planId, key } = request;
  const error = ending.ok ? undefined : ending.error;
  const outcome = error?.outcome ?? "applied";
  const resultId = resultIdOf(ending);

  return context.ledger.transact(async (transaction) => {
    if (key && claim && outcome === "not_sent") transaction.remove(key);
    else if (key && claim) transaction.put(key, settled(context.keyring, key, claim, ending));
    transaction.audit({
      ...principalOf(context),
      planId,
      tool: call.tool,
      event: "call.settled",
      code: error?.code,
      outcome,
      detail: { callId, taskId, resultId, status: error?.status },
    });
    if (planId === undefined || taskId === undefined) return;
    const plan = await loadPlan(transaction, context.tenant, planId);
    const next = progressed(plan, taskId, call, outcome, resultId);
    if (next === plan) return;
    savePlan(transaction, context.tenant, next, next.status === plan.status ? undefined : "plan.completed");
  });
}
