import * as z from "zod/mini";
import type { CatalogEntry } from "../../client/catalog.ts";
import { mutates } from "../../gateway/plans/grant.ts";
import { invalidPlan, parseProposal, proposalFields, taskFields } from "../../gateway/plans/proposal.ts";
import { planId } from "../../gateway/plans/record.ts";
import type { PlanProposal } from "../../gateway/plans/types.ts";
import { described } from "../../operations/fields.ts";
import { type Arguments, type Operation, parseArguments } from "../../operations/operation.ts";
import { check, label } from "../../transport/check.ts";
import { type ErrorCode, VercelGuardError } from "../../transport/error.ts";
import type { Work } from "./tool.ts";
import { ALWAYS_PRODUCTION } from "./tool.ts";

/** The tool list shows these as JSON Schema, which `npm run generate` makes of them. */
export const planFields = {
  /** What a mutation takes besides its own arguments. */
  callFields: z.object({
    planId: described(z.optional(planId), "An approved plan that covers this call."),
    idempotencyKey: described(z.optional(label), "A repeat with this key gets the first outcome."),
  }),
  // No `external`: the approver would be told that the host enforces it, and an MCP host does not.
  proposal: z.extend(proposalFields, { tasks: z.array(z.omit(taskFields, { external: true })) }),
  byId: z.strictObject({ planId }),
  plan: z.object({ id: z.optional(z.string()), status: z.optional(z.string()) }),
};

const MAY_BE_WAITING: readonly ErrorCode[] = ["vercel_approval_required", "vercel_plan_not_active"];

export function prepareMutation(operation: Operation, given: Arguments): Work {
  const { name } = operation;
  const { planId: _planId, idempotencyKey: _idempotencyKey, ...args } = given;
  parseArguments(operation, args);
  const fields = check(
    planFields.callFields,
    given,
    "vercel_arguments_invalid",
    `Invalid arguments for ${name}`,
  );

  return async ({ agent: openAgent, decision, deadline }) => {
    const agent = await openAgent();
    function invoke(planId: string | undefined) {
      const session = planId === undefined ? agent.session : agent.session.withPlan(planId);
      return session.invoke(name, args, { signal: deadline.signal, idempotencyKey: fields.idempotencyKey });
    }
    if (decision) return invoke((await deadline.race(agent.decide(decision))).id);
    try {
      return await invoke(fields.planId);
    } catch (error) {
      const refused = error instanceof VercelGuardError && MAY_BE_WAITING.includes(error.code);
      const plan =
        refused && error.planId ? await deadline.race(agent.session.getPlan(error.planId)) : undefined;
      if (plan?.status === "awaiting_approval") return agent.question(plan);
      // A person has approved this very call, and the agent repeated it without the plan's id.
      if (plan?.status === "active" && fields.planId === undefined) return invoke(plan.id);
      throw error;
    }
  };
}

type Limits = { entries: readonly CatalogEntry[]; production: boolean };

const NO_PRODUCTION = "this server may not change production";

/** The gateway would refuse these calls later, but nobody should be asked to approve what cannot run. */
function withinLimits(
  { tasks, ...proposal }: ReturnType<typeof parseProposal>,
  named: boolean[],
  limits: Limits,
) {
  const refuse = (index: number, field: string, message: string) =>
    invalidPlan(`tasks.${index}.${field}`, message);
  const narrowed = tasks.map((task, index) => {
    if (task.external) throw refuse(index, "external", "is not a known field");
    if (task.production && !limits.production) throw refuse(index, "production", NO_PRODUCTION);
    const tools = task.tools.filter((tool) => limits.entries.some(({ name }) => name === tool));
    const withheld = task.tools.filter((tool) => !tools.includes(tool));
    if (tools.length === 0 || (named[index] && withheld.length > 0))
      throw refuse(index, "tools", `this server does not offer ${withheld.join(", ")}`);
    if (task.production) return { ...task, tools };
    const usable = tools.filter((tool) => !ALWAYS_PRODUCTION.includes(tool));
    const unusable = tools.filter((tool) => !usable.includes(tool));
    if (unusable.length > 0 && (named[index] || !mutates(usable))) {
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

const toolLists = z.object({ tasks: z.array(z.object({ tools: z.optional(z.array(z.string())) })) });

export function prepareProposal(args: Arguments, limits: Limits): Work {
  const parsed = parseProposal(args);
  const named = z.parse(toolLists, args).tasks.map(({ tools = [] }) => tools.length > 0);
  const proposal = withinLimits(parsed, named, limits);

  return async ({ agent: openAgent, decision, deadline }) => {
    const agent = await openAgent();
    if (decision) return agent.show(await deadline.race(agent.decide(decision)));
    const plan = await agent.session.proposePlan(proposal, { signal: deadline.signal });
    const shown = agent.show(plan);
    return plan.status === "awaiting_approval" ? agent.question(plan, shown) : shown;
  };
}

export function prepareById(method: "getPlan" | "completePlan", given: Arguments): Work {
  const args = check(planFields.byId, given, "vercel_arguments_invalid", "Invalid arguments");
  return async ({ agent: openAgent, deadline }) => {
    const agent = await openAgent();
    return agent.show(await deadline.race(agent.session[method](args.planId)));
  };
}
