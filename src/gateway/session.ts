import { catalog } from "../client/catalog.ts";
import { bindMethods } from "../client/methods.ts";
import { invokeTool } from "./calls/invoke.ts";
import { findConnection, isQuarantined } from "./connections/record.ts";
import type { SessionContext } from "./context.ts";
import { authorizeExternal, completePlan, completeTask } from "./plans/manage.ts";
import { proposePlan } from "./plans/propose.ts";
import { checkPlanId, loadOwnPlan, toPlan } from "./plans/record.ts";
import { findPolicy, ruleFor } from "./policy.ts";
import type { GatewaySession } from "./types.ts";

async function listTools(context: SessionContext) {
  const connection = await findConnection(context.ledger, context);
  const policy = await findPolicy(context.ledger, context);
  if (!connection || !policy) return [];
  return catalog.filter(
    (tool) => !isQuarantined(tool, connection) && ruleFor(policy, tool, false).rule !== "deny",
  );
}

/** Closures alone, so that nothing of the context can be reached or printed through a session. */
export function createSession(context: SessionContext, planId?: string): GatewaySession {
  const invoke: GatewaySession["invoke"] = (name, args, options) =>
    invokeTool(context, planId, name, args, options);
  return {
    ...bindMethods(invoke),
    invoke,
    listTools: () => listTools(context),
    withPlan: (id) => createSession(context, checkPlanId(id)),
    proposePlan: proposePlan.bind(null, context),
    getPlan: async (id) => toPlan(await loadOwnPlan(context.ledger, context, id)),
    completeTask: completeTask.bind(null, context),
    completePlan: completePlan.bind(null, context),
    authorizeExternal: authorizeExternal.bind(null, context),
  };
}
