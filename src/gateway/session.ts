import { bindMethods, offeredTools } from "../client/tools.ts";
import { invokeTool } from "./calls/invoke.ts";
import { findConnection } from "./connections/record.ts";
import { type SessionContext, withSignal } from "./context.ts";
import { authorizeExternal, completePlan, completeTask } from "./plans/manage.ts";
import { proposePlan } from "./plans/propose.ts";
import { checkPlanId, loadOwnPlan, toolUnder, toPlan } from "./plans/record.ts";
import { findPolicy, ruleFor } from "./policy.ts";
import type { GatewaySession } from "./types.ts";

async function listTools(context: SessionContext, planId: string | undefined) {
  const connection = await findConnection(context.ledger, context);
  const policy = await findPolicy(context.ledger, context);
  if (!connection || !policy) return [];
  const tools = offeredTools(connection).filter((tool) => ruleFor(policy, tool, false).rule !== "deny");
  // A plan that cannot be read refuses each call by itself.
  const plan = planId && (await loadOwnPlan(context.ledger, context, planId).catch(() => undefined));
  return plan ? tools.flatMap((entry) => toolUnder(plan, entry)?.entry ?? []) : tools;
}

/** Closures alone, so that nothing of the context can be reached or printed through a session. */
export function createSession(context: SessionContext, planId?: string): GatewaySession {
  const invoke: GatewaySession["invoke"] = (name, args, options) =>
    invokeTool(context, planId, name, args, options);
  return {
    ...bindMethods(invoke),
    invoke,
    listTools: () => listTools(context, planId),
    withPlan: (id) => createSession(context, checkPlanId(id)),
    proposePlan: async (proposal, options) => proposePlan(withSignal(context, options), proposal, options),
    getPlan: async (id) => toPlan(await loadOwnPlan(context.ledger, context, id)),
    completeTask: completeTask.bind(null, context),
    completePlan: completePlan.bind(null, context),
    authorizeExternal: authorizeExternal.bind(null, context),
  };
}
