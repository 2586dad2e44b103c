import * as z from "zod/mini";
import type { CallOptions } from "../client/types.ts";
import { label } from "../core/check.ts";
import type { AuditEntry, AuditFilter } from "../store/store.ts";
import { issueAgentKey, listAgentKeys, revokeAgentKey } from "./agent-keys.ts";
import { completeAppAuthorization, reconnectApp, startAppAuthorization } from "./apps/grants.ts";
import { addApp, checkApp, getApp, listApps, refreshApp, setAppToolRisk } from "./apps/manage.ts";
import { allowSharedAppGrant } from "./apps/own-account.ts";
import { removeApp, removeAppGrant } from "./apps/removal.ts";
import type { AppAdmin, AppPolicy } from "./apps/types.ts";
import { readAudit } from "./audit.ts";
import { listUnsettled, settleCall } from "./calls/unsettled.ts";
import {
  addConnection,
  getConnection,
  listConnections,
  reconnect,
  refresh,
  removeConnection,
} from "./connections/manage.ts";
import { checkInput, type TenantContext } from "./context.ts";
import { checkReader } from "./plans/approver.ts";
import { stopPlan } from "./plans/decide.ts";
import { loadCurrentPlan } from "./plans/expiry.ts";
import { getPlanFiles } from "./plans/files.ts";
import { listPlanSummaries, listPlans } from "./plans/list.ts";
import type {
  Approval,
  Approver,
  Plan,
  PlanFile,
  PlanFilter,
  PlanSummary,
  StopOptions,
} from "./plans/types.ts";
import { toPlan, toSummary } from "./plans/views.ts";
import { getPolicy, listPolicies, setPolicy } from "./policy.ts";
import type { AnyPolicy, PolicyFor } from "./policy-types.ts";
import { removePolicy } from "./retire.ts";
import { approvePlan } from "./runs/approve.ts";
import { withBuildsChecked } from "./runs/builds.ts";
import { createAppSession, createSession } from "./session.ts";
import type {
  AgentKey,
  ChangeOptions,
  Connection,
  Credential,
  IssuedAgentKey,
  NewAgentKey,
  NewConnection,
  PageOptions,
  Policy,
  Session,
  SettleCallOptions,
  SettledCall,
  UnsettledCall,
} from "./types.ts";

/** For the host and its people. Never hand it to an agent. */
export interface TenantAdmin extends AppAdmin {
  /** Probes first, and stores nothing if the token does not work for the team. */
  addConnection: (connection: NewConnection, options?: CallOptions & ChangeOptions) => Promise<Connection>;
  getConnection: (connectionId: string) => Promise<Connection>;
  listConnections: (page?: PageOptions) => Promise<{ connections: Connection[]; nextCursor: string | null }>;
  /** Changes the token. The id, team, policies and review stay. */
  reconnect: (
    connectionId: string,
    credential: Credential,
    options?: CallOptions & ChangeOptions,
  ) => Promise<Connection>;
  /** Probes, accepts today's tools as reviewed, and seals the token with the newest secret. */
  refresh: (connectionId: string, options?: CallOptions & ChangeOptions) => Promise<Connection>;
  /** Forgets the token, and stops its open plans. The audit stays, and the id is never used again. For an app, it is `removeApp` without the receipt. */
  removeConnection: (connectionId: string, options?: ChangeOptions) => Promise<void>;

  /** Replaces the actor's whole policy. */
  setPolicy: <Rules extends AnyPolicy["tools"], Field extends keyof AnyPolicy>(
    connectionId: string,
    policy: PolicyFor<Rules, Field>,
    options?: ChangeOptions,
  ) => Promise<void>;
  /** Retires an agent: removes its policy, revokes its keys and stops its open plans. The audit stays. */
  removePolicy: (connectionId: string, actor: string, options?: ChangeOptions) => Promise<void>;
  getPolicy: (connectionId: string, actor: string) => Promise<(Policy & AppPolicy) | undefined>;
  listPolicies: (
    connectionId: string,
    page?: PageOptions,
  ) => Promise<{ policies: (Policy & AppPolicy)[]; nextCursor: string | null }>;

  /** `userId` is the person for whom the agent acts. */
  session: (who: { connectionId: string; actor: string; userId?: string | undefined }) => Session;

  /** The same approval by the same person again is no error. Any other decision after the first is refused. */
  approvePlan: (planId: string, approval: Approval) => Promise<Plan>;
  /**
   * Once it returns, no call is admitted under the plan. A plan that has ended stays as it is. A mutation that was
   * already admitted still goes out.
   */
  stopPlan: (planId: string, options?: StopOptions) => Promise<Plan>;
  /**
   * Name the `reader` when you show it to a person: an app's arguments are then left out unless they may decide it.
   * It asks Vercel once about a build that this process is not following.
   */
  getPlan: (planId: string, reader?: Approver) => Promise<Plan>;
  /** Every file of the plan's exact calls, code first, with its text while the plan is open and the reader may decide it. */
  getPlanFiles: (planId: string, reader?: Approver) => Promise<PlanFile[]>;
  /** For polling. It reads no arguments or files, and asks Vercel nothing. */
  getPlanSummary: (planId: string) => Promise<PlanSummary>;
  /** The same for a list. */
  listPlanSummaries: (
    query?: PlanFilter & PageOptions,
  ) => Promise<{ plans: PlanSummary[]; nextCursor: string | null }>;
  /** A stored plan is checked again at each load. One that fails grants nothing, and is left out here. */
  listPlans: (query?: PlanFilter & PageOptions) => Promise<{ plans: Plan[]; nextCursor: string | null }>;
  /**
   * `approver` finds what a person approved, declined, stopped or settled, and the calls under their approvals. It
   * has no index, so give a long audit `since` or another filter too. Give the reader's `approverScopes` if they have
   * any: the arguments of apps' calls are then only names.
   *
   * Entries come newest first. With `after`, those that follow that `sequence` come oldest first, and 0 is the start.
   * A collector that passes the last sequence that it has kept misses no entry, and gets none twice.
   * A sequence past the tenant's last entry, as after a restore, is refused.
   */
  audit: (
    query?: AuditFilter &
      PageOptions & { after?: number | undefined; approver?: string | undefined } & Pick<
        Approver,
        "approverScopes"
      >,
  ) => Promise<{ entries: AuditEntry[]; nextCursor: string | null }>;
  /** Mutations whose outcome is not known, those that are running now included. */
  listUnsettled: (page?: PageOptions) => Promise<{ calls: UnsettledCall[]; nextCursor: string | null }>;
  /**
   * Reads Vercel to find out, or records the `outcome` that a person found. It sends no mutation. A project that it
   * finds by name is not bound to the plan that asked for it, so more work on that needs a new plan.
   */
  settleCall: (callId: string, options?: SettleCallOptions) => Promise<SettledCall>;

  /** A key with which an agent reaches the service. Only its hash is stored, so `key` is never shown again. */
  issueAgentKey: (key: NewAgentKey, options?: ChangeOptions) => Promise<IssuedAgentKey>;
  listAgentKeys: (page?: PageOptions) => Promise<{ keys: AgentKey[]; nextCursor: string | null }>;
  /** Once it returns, no call is admitted with the key, in any process. */
  revokeAgentKey: (keyId: string, options?: ChangeOptions) => Promise<void>;
}

const who = z.strictObject({ connectionId: label, actor: label, userId: z.optional(label) });

export function createAdmin(context: TenantContext): TenantAdmin {
  return {
    addConnection: addConnection.bind(null, context),
    getConnection: getConnection.bind(null, context),
    listConnections: listConnections.bind(null, context),
    reconnect: reconnect.bind(null, context),
    refresh: refresh.bind(null, context),
    removeConnection: removeConnection.bind(null, context),
    setPolicy: setPolicy.bind(null, context),
    removePolicy: removePolicy.bind(null, context),
    getPolicy: getPolicy.bind(null, context),
    listPolicies: listPolicies.bind(null, context),
    session: (given) => createSession({ ...context, ...checkInput(who, given, "session") }),
    approvePlan: async (planId, approval) => toPlan(context, await approvePlan(context, planId, approval)),
    stopPlan: async (planId, options) => toPlan(context, await stopPlan(context, planId, options)),
    async getPlan(planId, given) {
      const reader = checkReader(given);
      return toPlan(
        context,
        await withBuildsChecked(context, await loadCurrentPlan(context, planId)),
        reader,
      );
    },
    getPlanFiles: getPlanFiles.bind(null, context),
    getPlanSummary: async (planId) => toSummary(await loadCurrentPlan(context, planId)),
    listPlanSummaries: listPlanSummaries.bind(null, context),
    listPlans: listPlans.bind(null, context),
    audit: readAudit.bind(null, context),
    listUnsettled: listUnsettled.bind(null, context),
    settleCall: settleCall.bind(null, context),
    issueAgentKey: issueAgentKey.bind(null, context),
    listAgentKeys: listAgentKeys.bind(null, context),
    revokeAgentKey: revokeAgentKey.bind(null, context),
    appSession: (given) => createAppSession({ ...context, ...checkInput(who, given, "session") }),
    addApp: addApp.bind(null, context),
    getApp: getApp.bind(null, context),
    listApps: listApps.bind(null, context),
    startAppAuthorization: startAppAuthorization.bind(null, context),
    completeAppAuthorization: completeAppAuthorization.bind(null, context),
    refreshApp: refreshApp.bind(null, context),
    setAppToolRisk: setAppToolRisk.bind(null, context),
    checkApp: checkApp.bind(null, context),
    reconnectApp: reconnectApp.bind(null, context),
    removeAppGrant: removeAppGrant.bind(null, context),
    allowSharedAppGrant: allowSharedAppGrant.bind(null, context),
    removeApp: removeApp.bind(null, context),
  };
}
