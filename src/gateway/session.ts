import type { Methods } from "../../generated/methods.ts";
import type { CatalogEntry } from "../client/catalog.ts";
import { bindMethods, offeredTools } from "../client/tools.ts";
import type { CallOptions } from "../client/types.ts";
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
import type { ExternalAction, Plan, PlanProposal, PlanWaitOptions } from "./plans/types.ts";
import { findPolicy, loadPolicy, type PolicyInForce, ruleFor } from "./policy.ts";

export interface SessionCallOptions extends CallOptions {
  /**
   * A mutation that is repeated with the same key and arguments gets the first outcome, and is not sent again. After
   * a refusal, use a new key. A call that ends with `not_sent` leaves its key free, unless the store failed just
   * after it took the claim. A key belongs to one tenant, connection and actor, and never expires. A one-call plan
   * has one by default, and reads ignore it.
   */
  idempotencyKey?: string | undefined;
  /** Why the call is made. If it needs approval, the person reads this as the plan's intent. */
  reason?: string | undefined;
}

/** All that an agent gets. Methods are bound, so they can be passed on. */
export interface GatewaySession extends Methods<SessionCallOptions> {
  invoke: (name: string, args: unknown, options?: SessionCallOptions) => Promise<unknown>;
  /** The tools that are neither denied nor quarantined. */
  listTools: () => Promise<CatalogEntry[]>;
  /**
   * The same session, with every call held to this plan. One task must cover the whole of each call, reads included.
   */
  withPlan: (planId: string) => GatewaySession;

  /**
   * A plan with only `read:` scopes, no `production` and no `external` activates by itself, if the policy allows
   * those reads without asking. A plan that names a quarantined tool is refused.
   */
  proposePlan: (proposal: PlanProposal, options?: CallOptions) => Promise<Plan>;
  /**
   * Unless the policy lets the actor read such things without asking, its copy of a plan has no `changes`, no keys
   * or targets for variables that it named by id, and no URL, target or kept settings of a deployment.
   */
  getPlan: (planId: string) => Promise<Plan>;
  /** The gateway always has it. It is optional so that objects written for 0.1.0 still fit this type. */
  waitForPlan?: Session["waitForPlan"];
  /** Gives up what the task grants. Completing the last task completes the plan. */
  completeTask: (planId: string, taskId: string) => Promise<Plan>;
  completePlan: (planId: string) => Promise<Plan>;
  /** For the host to ask before it acts outside Vercel. It throws unless an active plan covers the action. */
  authorizeExternal: (planId: string, action: ExternalAction) => Promise<{ planId: string; taskId: string }>;
}

/** A session as this release makes it. */
export interface Session extends GatewaySession {
  withPlan: (planId: string) => Session;
  /** Gives the plan once it no longer waits for approval, whichever process decided. Check its `status`. */
  waitForPlan: (planId: string, options?: PlanWaitOptions) => Promise<Plan>;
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
  const invoke: GatewaySession["invoke"] = (name, args, options) =>
    invokeTool(context, planId, name, args, options);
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
export function withActorLabel(session: GatewaySession, actorLabel: string | undefined): Session {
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
