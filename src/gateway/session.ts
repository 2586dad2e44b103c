import { bindMethods, offeredTools } from "../client/tools.ts";
import { VercelGuardError } from "../core/error.ts";
import type { Ledger } from "../store/ledger.ts";
import { invokeAppTool } from "./apps/invoke.ts";
import { listAppTools } from "./apps/offer.ts";
import { proposeAppPlan } from "./apps/plans.ts";
import type { AppSession } from "./apps/types.ts";
import { invokeTool } from "./calls/invoke.ts";
import { assertConnected, findConnection } from "./connections/record.ts";
import { type SessionContext, withSignal } from "./context.ts";
import { forAgent } from "./plans/agent-view.ts";
import { authorizeExternal, completePlan, completeTask, waitForPlan } from "./plans/manage.ts";
import { proposePlan } from "./plans/propose.ts";
import { checkPlanId, loadOwnPlan, toolUnder, toPlan } from "./plans/record.ts";
import type { Plan } from "./plans/types.ts";
import { findPolicy, loadPolicy, type PolicyInForce, ruleFor } from "./policy.ts";
import type { Session } from "./types.ts";

async function listTools(context: SessionContext, planId: string | undefined) {
  const connection = await findConnection(context.ledger, context);
  const policy = await findPolicy(context.ledger, context);
  if (!connection || !policy) return [];
  const tools = offeredTools(connection).filter((tool) => ruleFor(policy, tool, false).rule !== "deny");
  // A plan that cannot be read refuses each call by itself.
  const plan = planId && (await loadOwnPlan(context.ledger, context, planId).catch(() => undefined));
  return plan ? tools.flatMap((entry) => toolUnder(plan, entry)?.entry ?? []) : tools;
}

const contexts = new WeakMap<object, SessionContext>();

/** What a session of either kind can do with its own plans. */
function planMethods(context: SessionContext) {
  const shown = async (plan: Plan | Promise<Plan>) => forAgent(context, await plan);
  return {
    getPlan: async (id) => shown(toPlan(await loadOwnPlan(context.ledger, context, id))),
    waitForPlan: (id, options) => shown(waitForPlan(context, id, options)),
    completeTask: (id, taskId) => shown(completeTask(context, id, taskId)),
    completePlan: (id) => shown(completePlan(context, id)),
  } satisfies Partial<Session>;
}

/** Closures alone, so that nothing of the context can be reached or printed through a session. */
export function createSession(context: SessionContext, planId?: string): Session {
  const invoke: Session["invoke"] = (name, args, options) => invokeTool(context, planId, name, args, options);
  const session: Session = {
    ...bindMethods(invoke),
    ...planMethods(context),
    invoke,
    listTools: () => listTools(context, planId),
    withPlan: (id) => createSession(context, checkPlanId(id)),
    proposePlan: async (proposal, options) =>
      forAgent(context, await proposePlan(withSignal(context, options), proposal, options)),
    authorizeExternal: authorizeExternal.bind(null, context),
  };
  contexts.set(session, context);
  return session;
}

export const createAppSession = (context: SessionContext, planId?: string): AppSession => ({
  kind: "app",
  ...planMethods(context),
  invoke: (name, args, options) => invokeAppTool(context, planId, name, args, options),
  listTools: () => listAppTools(context),
  withPlan: (id) => createAppSession(context, checkPlanId(id)),
  proposePlan: async (proposal, options) => proposeAppPlan(withSignal(context, options), proposal),
});

/** A session of the kind that the context's connection has. */
export async function sessionFor(context: SessionContext): Promise<Session | AppSession> {
  const isApp = (await assertConnected(context.ledger, context)) === "app";
  return isApp ? createAppSession(context) : createSession(context);
}

/** The policy that the session's next call would meet, or why there is none. Undefined unless a gateway made the session. */
export async function policyOfSession(session: object): Promise<PolicyInForce | undefined> {
  const context = contexts.get(session);
  return context && loadPolicy(context.ledger, context);
}

const labelling = (ledger: Ledger, actorLabel: string): Ledger => ({
  ...ledger,
  transact: (work, signal) =>
    ledger.transact(
      (transaction) =>
        work({
          ...transaction,
          audit: (event) => transaction.audit({ ...event, detail: { ...event.detail, actorLabel } }),
        }),
      signal,
    ),
});

/** For a surface whose actor has a made-up name: the same actor, with a label on its plans and audit entries. */
export function withActorLabel(session: Session, actorLabel: string | undefined): Session {
  const context = contexts.get(session);
  if (!context) throw new VercelGuardError("vercel_config_invalid", "This session is not the gateway's own.");
  if (actorLabel === undefined) return createSession(context);
  const labelled = {
    ...context,
    actorLabel,
    ledger: labelling(context.ledger, actorLabel),
    unboundedLedger: labelling(context.unboundedLedger, actorLabel),
  };
  return createSession(labelled);
}
