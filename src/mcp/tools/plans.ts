// The work of the tools that propose, read and complete a plan.
import type * as z from "zod/mini";
import { readModelArguments } from "../../agents/model-arguments.ts";
import { check } from "../../core/check.ts";
import type { AppPlanProposal } from "../../gateway/apps/types.ts";
import { entryOf, mutates } from "../../gateway/plans/grant.ts";
import {
  asPlanFault,
  invalidPlan,
  type ProposedTask,
  parseAppProposal,
  parseProposal,
} from "../../gateway/plans/proposal.ts";
import type { PlanProposal } from "../../gateway/plans/types.ts";
import { createDeployment } from "../../operations/deployments/create.ts";
import type { Arguments } from "../../operations/operation.ts";
import { planFields } from "./plan-fields.ts";
import type { CallContext, Limits, Work } from "./tool.ts";
import { ALWAYS_PRODUCTION } from "./tool.ts";

const NO_PRODUCTION = "this server may not change production";

/** The arguments mean what they will mean when the model makes the call, so that the two match. */
function readExactCall({ tool, arguments: given }: NonNullable<ProposedTask["call"]>, index: number) {
  // A model copies the call that it means to make. How long that waits is no part of what is approved.
  const { waitSeconds: _waitSeconds, ...args } = given;
  try {
    return { tool, arguments: readModelArguments(args, entryOf(tool).inputSchema) };
  } catch (error) {
    return asPlanFault(`tasks.${index}.call`)(error);
  }
}

/** The gateway would refuse these calls later, but nobody should be asked to approve what cannot run. */
function withinLimits({ tasks, ...proposal }: ReturnType<typeof parseProposal>, limits: Limits) {
  const refuse = (index: number, field: string, message: string) =>
    invalidPlan(`tasks.${index}.${field}`, message);
  const narrowed = tasks.map(({ namesTools, ...task }, index) => {
    if (task.external) throw refuse(index, "external", "is not a known field");
    if (task.production && !limits.production) throw refuse(index, "production", NO_PRODUCTION);
    const tools = task.tools.filter((tool) => limits.entries.some(({ name }) => name === tool));
    const withheld = task.tools.filter((tool) => !tools.includes(tool));
    if (tools.length === 0 || (namesTools && withheld.length > 0))
      throw refuse(index, "tools", `this server does not offer ${withheld.join(", ")}`);
    if (task.call) return { description: task.description, call: readExactCall(task.call, index) };
    if (task.production) return { ...task, tools };
    const usable = tools.filter((tool) => !ALWAYS_PRODUCTION.includes(tool));
    const unusable = tools.filter((tool) => !usable.includes(tool));
    if (unusable.length > 0 && (namesTools || !mutates(usable))) {
      const remedy = limits.production ? "must be true" : NO_PRODUCTION;
      throw refuse(
        index,
        "production",
        `${remedy}: each call of ${unusable.join(", ")} counts as production`,
      );
    }
    return { ...task, tools: usable };
  });
  return { ...proposal, tasks: narrowed } satisfies PlanProposal;
}

/** The proposal with each folder that an exact call names read into its files. */
async function withFoldersRead(
  proposal: ReturnType<typeof withinLimits>,
  limits: Limits,
  context: CallContext,
) {
  const { root } = limits;
  if (!root) return proposal;
  const { withFolderRead } = await import("./folder.ts");
  const tasks = [];
  for (const [index, task] of proposal.tasks.entries()) {
    if (task.call?.tool === createDeployment.name) {
      const args = await withFolderRead(task.call.arguments, root, context).catch(
        asPlanFault(`tasks.${index}.call`),
      );
      tasks.push({ description: task.description, call: { ...task.call, arguments: args } });
    } else tasks.push(task);
  }
  return { ...proposal, tasks };
}

/** Without limits it is for an app, whose session knows by itself what it offers. */
export function prepareProposal(args: Arguments, limits?: Limits): Work {
  if (!limits) {
    const proposal = parseAppProposal(args);
    return proposeOrAsk(async () => proposal);
  }
  const proposal = withinLimits(parseProposal(args), limits);
  return proposeOrAsk((context) => withFoldersRead(proposal, limits, context));
}

type AnyProposal = PlanProposal | ReturnType<typeof parseAppProposal>;

function proposeOrAsk(proposalFor: (context: CallContext) => Promise<AnyProposal>): Work {
  return async (context) => {
    const { decision, deadline } = context;
    const agent = await context.agent();
    if (decision) return agent.show(await deadline.race(agent.decide(decision)));
    // The tools on offer follow the session's kind, and the session checks the proposal again.
    const proposal = (await proposalFor(context)) as PlanProposal & AppPlanProposal;
    const plan = await agent.session.proposePlan(proposal, { signal: deadline.signal });
    const shown = agent.show(plan);
    return plan.status === "awaiting_approval" ? deadline.race(agent.question(plan, shown)) : shown;
  };
}

const checkArguments = <Schema extends z.ZodMiniType>(schema: Schema, given: Arguments) =>
  check(schema, given, "vercel_arguments_invalid", "Invalid arguments");

/** What a wait leaves of the call's deadline, for the last read of the store. */
const LAST_READ_MS = 2000;

export function prepareGet(given: Arguments): Work {
  const { planId, waitSeconds = 0 } = checkArguments(planFields.get, given);
  return async ({ agent: openAgent, deadline, report }) => {
    const agent = await openAgent();
    if (waitSeconds > 0) report("Waiting for the plan");
    const timeoutMs = Math.max(
      0,
      Math.floor(Math.min(waitSeconds * 1000, deadline.remainingMs - LAST_READ_MS)),
    );
    return agent.show(
      await deadline.race(agent.session.waitForPlan(planId, { timeoutMs, signal: deadline.signal })),
    );
  };
}

export function prepareComplete(given: Arguments): Work {
  const { planId, taskId } = checkArguments(planFields.complete, given);
  return async ({ agent: openAgent, deadline }) => {
    const agent = await openAgent();
    const { completePlan, completeTask } = agent.session;
    return agent.show(
      await deadline.race(taskId === undefined ? completePlan(planId) : completeTask(planId, taskId)),
    );
  };
}
