import { assertProjectAllowed } from "../../client/project-limit.ts";
import type { Call } from "../../client/types.ts";
import type { Transaction } from "../../store/ledger.ts";
import { loadConnection } from "../connections/record.ts";
import { principalOf } from "../context.ts";
import { coveringTask, isCounted, newProjectOf } from "../plans/coverage.ts";
import { askForCall } from "../plans/one-call.ts";
import {
  assertStatus,
  countCall,
  finishTask,
  loadOwnPlan,
  type PlanRecord,
  savePlan,
} from "../plans/record.ts";
import type { Plan } from "../plans/types.ts";
import { loadPolicy, needsApproval, policyDenied, projectLimitOf } from "../policy.ts";
import { type Claim, findClaim } from "./claim.ts";
import { factsOf, identityOf, type Request, toolsOf } from "./request.ts";

export interface Admitted {
  readonly taskId: string | undefined;
  readonly claim: Claim | undefined;
}

type Admission = { admitted: Admitted } | { earlier: Claim } | { askedFor: Plan };

function useTask(transaction: Transaction, tenant: string, plan: PlanRecord, call: Call): string {
  const task = coveringTask(plan, call);
  if (!isCounted(task, call)) return task.id;
  const counted = countCall(plan, task.id, 1);
  // A read has no later step at which its one-call plan could end.
  if (plan.call && call.risk === "read")
    savePlan(transaction, tenant, finishTask(counted, task.id), "plan.completed");
  else savePlan(transaction, tenant, counted);
  return task.id;
}

/**
 * The decision, on the connection, policy, plan and key as they are now. It commits only if none of them has
 * changed meanwhile, so no call is admitted after a stop, a removal or a stricter policy.
 */
export function admit(request: Request, call: Call): Promise<Admission> {
  const { context, callId, planId, parsed, key } = request;
  const fingerprint = () => context.keyring.fingerprint(identityOf(request));

  return context.ledger.transact(async (transaction): Promise<Admission> => {
    const { teamId } = await loadConnection(transaction, context);
    const policy = await loadPolicy(transaction, context);
    const mustAsk = needsApproval(policy, toolsOf(parsed), call.production);
    const limit = projectLimitOf(policy);
    assertProjectAllowed(limit ? [limit] : [], { project: call.project, newProject: newProjectOf(call) });

    const plan = planId === undefined ? undefined : await loadOwnPlan(transaction, context, planId);
    const earlier = key && (await findClaim(transaction, key));
    if (earlier) return { earlier };
    if (mustAsk && !plan) {
      return {
        askedFor: await askForCall(transaction, context, { call, teamId, fingerprint: fingerprint() }),
      };
    }
    if (plan) assertStatus(plan, "active");
    if (plan?.approvedBy === null && (mustAsk || call.risk !== "read")) {
      throw policyDenied("this call needs approval, and nobody approved this plan. Propose it again");
    }

    const taskId = plan && useTask(transaction, context.tenant, plan, call);
    const claim = key && { callId, fingerprint: fingerprint(), claimedAt: Date.now(), ending: null };
    if (key && claim) transaction.put(key, claim);
    transaction.audit({
      ...principalOf(context),
      planId,
      tool: call.tool,
      event: call.risk === "read" ? "call.read" : "call.claimed",
      detail: { callId, taskId, ...factsOf(call) },
    });
    return { admitted: { taskId, claim } };
  });
}
