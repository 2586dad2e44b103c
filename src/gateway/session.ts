import { bindMethods } from "../client/tools.ts";
import type { CallOptions } from "../client/types.ts";
import { CHECK_AHEAD, type ChecksAhead } from "../workflows/check-ahead.ts";
import { listAppTools } from "./apps/offer.ts";
import { proposeAppPlan } from "./apps/propose.ts";
import type { AppSession } from "./apps/types.ts";
import { apps } from "./apps/upstream.ts";
import { invoke } from "./calls/invoke.ts";
import type { Upstream } from "./calls/upstream.ts";
import { assertConnected } from "./connections/record.ts";
import { principalOf, type SessionContext, withSignal } from "./context.ts";
import { forAgent } from "./plans/agent-view.ts";
import { authorizeExternal, completePlan, completeTask, waitForPlan } from "./plans/manage.ts";
import { checkPlanId, loadOwnPlan } from "./plans/record.ts";
import type { PlanRecord } from "./plans/schema.ts";
import type { PlanWaitOptions } from "./plans/types.ts";
import { toPlan } from "./plans/views.ts";
import { auditingRefusal } from "./recording.ts";
import { withBuildsChecked } from "./runs/builds.ts";
import type { Session, SessionCallOptions } from "./types.ts";
import { checkAhead } from "./vercel/check-ahead.ts";
import { proposeVercelPlan } from "./vercel/propose.ts";
import { getLimits, listVercelTools } from "./vercel/tools.ts";
import { vercel } from "./vercel/upstream.ts";

type Propose = (
  context: SessionContext,
  proposal: unknown,
  options: CallOptions | undefined,
) => Promise<PlanRecord>;

/** What sessions of both kinds have. They are closures, so that nothing of the context can be reached or printed. */
function commonMethods<Result>(
  upstream: Upstream<Result>,
  propose: Propose,
  context: SessionContext,
  planId: string | undefined,
) {
  const shown = async (plan: Promise<PlanRecord>) => forAgent(context, await toPlan(context, await plan));
  const checked = (plan: Promise<PlanRecord>) => shown(plan.then((it) => withBuildsChecked(context, it)));
  return {
    invoke: (name: string, args?: unknown, options?: SessionCallOptions) =>
      invoke(upstream, context, { planId, name, args, options }),
    async proposePlan(proposal: unknown, options?: CallOptions) {
      const bounded = withSignal(context, options);
      const refused = { ...principalOf(context), event: "plan.refused" } as const;
      return shown(auditingRefusal(bounded, refused, () => propose(bounded, proposal, options)));
    },
    getPlan: (id: string) => checked(loadOwnPlan(context.ledger, context, id)),
    waitForPlan: (id: string, options?: PlanWaitOptions) => checked(waitForPlan(context, id, options)),
    completeTask: (id: string, taskId: string) => shown(completeTask(context, id, taskId)),
    completePlan: (id: string) => shown(completePlan(context, id)),
  };
}

export function createSession(context: SessionContext, planId?: string): Session & ChecksAhead {
  const common = commonMethods(vercel, proposeVercelPlan, context, planId);
  return {
    ...bindMethods(common.invoke),
    ...common,
    listTools: () => listVercelTools(context, planId),
    getLimits: () => getLimits(context),
    [CHECK_AHEAD]: (projectId, calls) => checkAhead(context, planId, projectId, calls),
    withPlan: (id) => createSession(context, checkPlanId(id)),
    authorizeExternal: authorizeExternal.bind(null, context),
  };
}

export const createAppSession = (context: SessionContext, planId?: string): AppSession => ({
  kind: "app",
  ...commonMethods(apps, proposeAppPlan, context, planId),
  listTools: () => listAppTools(context),
  withPlan: (id) => createAppSession(context, checkPlanId(id)),
});

/** A session of the kind that the context's connection has. */
export async function sessionFor(context: SessionContext): Promise<Session | AppSession> {
  const isApp = (await assertConnected(context.ledger, context)) === "app";
  return isApp ? createAppSession(context) : createSession(context);
}
