import type { Methods } from "../../generated/methods.ts";
import type { CatalogEntry } from "../client/catalog.ts";
import { bindMethods, offeredTools } from "../client/tools.ts";
import type { CallOptions } from "../client/types.ts";
import { invokeTool } from "./calls/invoke.ts";
import { findConnection } from "./connections/record.ts";
import { type SessionContext, withSignal } from "./context.ts";
import { authorizeExternal, completePlan, completeTask } from "./plans/manage.ts";
import { proposePlan } from "./plans/propose.ts";
import { checkPlanId, loadOwnPlan, toolUnder, toPlan } from "./plans/record.ts";
import type { ExternalAction, Plan, PlanProposal } from "./plans/types.ts";
import { findPolicy, ruleFor } from "./policy.ts";

export interface SessionCallOptions extends CallOptions {
  /** A mutation that is repeated with the same key and arguments gets the first outcome. Reads ignore it. */
  idempotencyKey?: string | undefined;
}

/** All that an agent gets. Methods are bound, so they can be passed on. */
export interface GatewaySession extends Methods<SessionCallOptions> {
  invoke: (name: string, args: unknown, options?: SessionCallOptions) => Promise<unknown>;
  /** The tools that are neither denied nor quarantined. */
  listTools: () => Promise<CatalogEntry[]>;
  /** The same session, with every call held to this plan. */
  withPlan: (planId: string) => GatewaySession;

  proposePlan: (proposal: PlanProposal, options?: CallOptions) => Promise<Plan>;
  getPlan: (planId: string) => Promise<Plan>;
  /** Gives up what the task grants. Completing the last task completes the plan. */
  completeTask: (planId: string, taskId: string) => Promise<Plan>;
  completePlan: (planId: string) => Promise<Plan>;
  /** For the host to ask before it acts outside Vercel. It throws unless an active plan covers the action. */
  authorizeExternal: (planId: string, action: ExternalAction) => Promise<{ planId: string; taskId: string }>;
}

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
