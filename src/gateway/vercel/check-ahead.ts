// Refuses a workflow whose calls would be stopped partway. It grants nothing: each call is still admitted by itself.
import type { CallFacts } from "../../client/types.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import type { PlannedCall } from "../../workflows/check-ahead.ts";
import type { SessionContext } from "../context.ts";
import { firstUsable, tasksFitting } from "../plans/coverage.ts";
import { DELETE_VARIABLE, entryOf } from "../plans/grant.ts";
import { loadOwnPlan } from "../plans/record.ts";
import type { PlanRecord } from "../plans/schema.ts";
import { countCall, isExact } from "../plans/tasks.ts";
import { loadPolicy } from "../policy.ts";
import { needsApproval } from "../policy-rules.ts";
import { coveringTasks } from "./coverage.ts";

/** The plan once the call has been made. Throws if no task would let it through. */
function afterCall(plan: PlanRecord, project: CallFacts["project"], planned: PlannedCall): PlanRecord {
  const { tool, production, row: variable } = planned;
  const { risk } = entryOf(tool);
  const call = { tool, risk, arguments: {}, scopes: [...planned.scopes], project, variable, production };
  const exactTaskIds = plan.tasks.filter(isExact).map(({ id }) => id);
  const covering = coveringTasks(plan, tasksFitting(plan, tool, exactTaskIds), call);
  // An exact call that has run may be repeated.
  if (covering.some(isExact)) return plan;
  return countCall(plan, firstUsable(plan, covering, () => true).id, 1);
}

function assertCovered(plan: PlanRecord, projectId: string, calls: readonly PlannedCall[]): void {
  const named = plan.tasks
    .flatMap(({ projects, newProjects }) => [...(projects ?? []), ...(newProjects ?? [])])
    .find(({ id, name }) => id === projectId || name === projectId);
  const project = { id: named?.id ?? projectId, name: projectId };
  // The project may have been renamed since the proposal, and only a call's own read can tell.
  const tasks = plan.tasks.map((task) => (named || task.app ? task : { ...task, projects: null }));
  let rest: PlanRecord = { ...plan, tasks };
  for (const call of calls) {
    try {
      rest = afterCall(rest, project, call);
    } catch (error) {
      if (!(error instanceof VercelGuardError)) throw error;
      throw amend(error, {
        message: `Nothing was changed. Of ${calls.length} calls, the plan does not cover the one to ${call.purpose}. ${error.message}`,
      });
    }
  }
}

export async function checkAhead(
  context: SessionContext,
  planId: string | undefined,
  projectId: string,
  calls: readonly PlannedCall[],
): Promise<void> {
  if (planId !== undefined)
    return assertCovered(await loadOwnPlan(context.ledger, context, planId), projectId, calls);
  const policy = await loadPolicy(context.ledger, context);
  const waiting = calls.find(
    (it) => it.endsSplit && needsApproval(policy, [entryOf(it.tool)], it.production),
  );
  if (!waiting) return;
  throw new VercelGuardError(
    "vercel_policy_denied",
    `Nothing was changed. To ${waiting.purpose} takes a split of its row, and its targets would have no value while the write waits for approval. Propose a plan that grants ${[...DELETE_VARIABLE, waiting.tool].join(" and ")}, and push under it.`,
  );
}
