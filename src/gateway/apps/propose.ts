import { withDeadline } from "../../core/deadline.ts";
import type { SessionContext } from "../context.ts";
import type { AppTaskDraft } from "../plans/draft.ts";
import { exactTask } from "../plans/exact-call.ts";
import { asPlanFault, parseAppProposal } from "../plans/proposal.ts";
import { saveProposal } from "../plans/propose.ts";
import type { PlanRecord } from "../plans/schema.ts";
import { loadPolicy } from "../policy.ts";
import { needsApproval } from "../policy-rules.ts";
import { checkArguments } from "./arguments.ts";
import { type CheckedCall, checkPolicy, exactCallOf, planFieldsFor } from "./call.ts";
import { loadOffer, type Offer } from "./offer.ts";
import { loadApp } from "./record.ts";
import type { ReviewedAppTool } from "./types.ts";

type ProposedTask = ReturnType<typeof parseAppProposal>["tasks"][number];

interface ResolvedTask {
  readonly draft: AppTaskDraft;
  readonly tools: ReviewedAppTool[];
  readonly call?: CheckedCall;
}

async function resolveTask(context: SessionContext, offer: Offer, task: ProposedTask): Promise<ResolvedTask> {
  const { description, maxCalls = null } = task;
  if (task.call) {
    const tool = offer.find(task.call.tool);
    const given = task.call.arguments;
    const args = await withDeadline(context.timeoutMs, undefined, (deadline) =>
      checkArguments(context, deadline, tool, given),
    );
    const call = { tool, args };
    return { draft: exactTask(context, description, exactCallOf(context, call)), tools: [tool], call };
  }
  const tools = [...new Set(task.tools)].map(offer.find);
  return {
    draft: { description, maxCalls, app: { tools: tools.map(({ name, risk }) => ({ name, risk })) } },
    tools,
  };
}

export async function proposeAppPlan(context: SessionContext, input: unknown): Promise<PlanRecord> {
  const offer = await loadOffer(context.ledger, context);
  const { intent, expiresInMs, replaces = null, ...proposal } = parseAppProposal(input);
  const resolved: ResolvedTask[] = [];
  for (const [index, task] of proposal.tasks.entries()) {
    const path = `tasks.${index}.${task.call ? "call" : "tools"}`;
    resolved.push(await resolveTask(context, offer, task).catch(asPlanFault(path)));
  }
  const tools = resolved.flatMap((task) => task.tools);
  const tasks = resolved.map(({ draft }) => draft);

  return context.ledger.transact(async (transaction) => {
    await loadApp(transaction, context);
    const policy = await loadPolicy(transaction, context);
    // Nobody is asked about what the policy denies.
    const mustAsk = needsApproval(policy, tools, false);
    for (const { call } of resolved) if (call) checkPolicy(policy, call);
    const draft = { ...planFieldsFor(offer.app, tools), intent, tasks, expiresInMs, replaces };
    return saveProposal(transaction, context, draft, !mustAsk && tools.every(({ risk }) => risk === "read"));
  });
}
