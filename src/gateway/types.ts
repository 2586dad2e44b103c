import type { ToolName } from "../client/catalog.ts";
import type { CallOptions, ClientOptions, ProbeResult } from "../client/types.ts";
import type { Connect } from "../connect/types.ts";
import type { Scope } from "../operations/scopes.ts";
import type { AuditEntry, AuditEvent, AuditFilter, Store } from "../store/store.ts";
import type { AppAdmin, AppPolicy } from "./apps/types.ts";
import type { Approval, Plan, PlanFilter, StopOptions } from "./plans/types.ts";
import type { GatewaySession, Session } from "./session.ts";

/** `throttle` holds for each team, within this process. */
export interface GatewayOptions extends Pick<ClientOptions, "fetch" | "baseUrl" | "timeoutMs" | "throttle"> {
  store: Store;
  /** At least 32 random characters. In a list the first seals new records, and the others still open old ones. */
  secret: string | readonly string[];
  /** Gives the token of a connection that has a `tokenRef`. It is asked at each operation. */
  resolveToken?: ((request: TokenRequest) => string | Promise<string>) | undefined;
  /**
   * Hears of each audit entry that this gateway writes, once it is stored. Its failure changes nothing. Nothing
   * waits for it. A process that dies may not have told of its last entry, so the audit is the record to rely on.
   */
  onEvent?: ((event: AuditEvent) => void) | undefined;
  /** From `createConnect`, on the same store. Apps need it, and the optional package `@modelcontextprotocol/client`. */
  connect?: Connect | undefined;
}

export interface Gateway {
  /** The host's view of one tenant. Nothing of another tenant exists in it. */
  tenant: (tenant: string) => TenantAdmin;
  /** Closes the store. */
  close: () => Promise<void>;
}

/** What `createGateway` gives. It is a type of its own, so that a host's stand-in for `Gateway` still fits that. */
export interface ManagedGateway extends Gateway {
  tenant: (tenant: string) => ManagedTenant;
  /**
   * Removes ended plans and audit entries past this age, in every tenant. Keys and all that is unsettled stay. It
   * works in small batches beside live calls, and can be run again. A SQLite file does not shrink, but its free
   * space is used again.
   */
  prune: (options: { olderThanMs: number }) => Promise<PrunedRecords>;
  /** Seals every tenant's tokens and stored results with the newest secret. It accepts no tool, and asks Vercel nothing. */
  reseal: () => Promise<ResealResult>;
  /** Whether the store answers, in a format that this release knows. It never throws. */
  health: () => Promise<Health>;
}

export interface ManagedTenant extends TenantAdmin, AppAdmin {
  session: (who: Parameters<TenantAdmin["session"]>[0]) => Session;
  setPolicy: (connectionId: string, policy: Policy | AppPolicy, options?: ChangeOptions) => Promise<void>;
  getPolicy: (connectionId: string, actor: string) => Promise<(Policy & AppPolicy) | undefined>;
  listPolicies: (
    connectionId: string,
    page?: PageOptions,
  ) => Promise<{ policies: (Policy & AppPolicy)[]; nextCursor: string | null }>;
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

export interface NewAgentKey {
  connectionId: string;
  actor: string;
  /** The person for whom the agent acts. */
  userId?: string | undefined;
  /** Left out, the key works until it is revoked or its connection is removed. */
  expiresInMs?: number;
}

export interface IssuedAgentKey {
  id: string;
  key: string;
  expiresAt: number | null;
}

export interface AgentKey {
  id: string;
  connectionId: string;
  actor: string;
  userId: string | null;
  /** An active key also stops when its connection is removed. */
  status: "active" | "expired" | "revoked";
  createdAt: number;
  expiresAt: number | null;
  revokedAt: number | null;
}

export interface PrunedRecords {
  plans: number;
  auditEntries: number;
}

export interface ResealResult {
  resealed: { tokens: number; results: number };
  /**
   * What still needs an earlier secret. Without it, those connections do not work, those plans' exact calls are
   * refused, and those keys give `vercel_config_invalid`, though they are never sent again. The count of keys never
   * falls, since a keyed hash of arguments cannot be made again without the arguments.
   */
  remaining: { tokens: number; idempotencyKeys: number; openPlans: number };
}

export interface Health {
  ok: boolean;
  /** Null if the store did not answer, or does not say. */
  format: number | null;
}

export interface ChangeOptions {
  /** Who makes the change. The audit keeps it as `detail.by`. */
  by?: string | undefined;
}

export interface UnsettledCall {
  callId: string;
  tool: string;
  /** The service, if the tool is an app's. Only a person can settle such a call. */
  app: string | null;
  actor: string;
  userId: string | null;
  connectionId: string;
  planId: string | null;
  projectId: string | null;
  resource: string | null;
  claimedAt: number;
}

export interface SettleCallOptions extends ChangeOptions {
  /**
   * What the person named in `by` found. After `applied`, the call's key replays an error with that outcome, since
   * there is no result to give. `not_sent` frees the key and gives the task its call back, so be sure that the first
   * call has ended. It is refused within the gateway's `timeoutMs` of the claim, but uploads can take longer.
   */
  outcome?: "applied" | "not_sent" | undefined;
  /** How long to look for the change. Default 10,000. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

export type SettledCall =
  | { callId: string; outcome: "applied" | "not_sent" }
  | { callId: string; outcome: "unknown"; message: string };

/** Pages run from the newest to the oldest. */
export interface PageOptions {
  /** 1 to 100. Default 20. */
  limit?: number | undefined;
  cursor?: string | undefined;
}

/** For the host and its people. Never hand it to an agent. */
export interface TenantAdmin {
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
  /** Forgets the token. The audit stays, and the id is never used again. For an app, it is `removeApp` without the receipt. */
  removeConnection: (connectionId: string, options?: ChangeOptions) => Promise<void>;

  /** Replaces the actor's whole policy. */
  setPolicy: (connectionId: string, policy: Policy, options?: ChangeOptions) => Promise<void>;
  getPolicy: (connectionId: string, actor: string) => Promise<Policy | undefined>;

  /** `userId` is the person for whom the agent acts. */
  session: (who: { connectionId: string; actor: string; userId?: string | undefined }) => GatewaySession;

  approvePlan: (planId: string, approval: Approval) => Promise<Plan>;
  /**
   * Once it returns, no call is claimed under the plan. A plan that has ended stays as it is. A mutation that was
   * already claimed still goes out.
   */
  stopPlan: (planId: string, options?: StopOptions) => Promise<Plan>;
  getPlan: (planId: string) => Promise<Plan>;
  /** A stored plan is checked again at each load. One that fails grants nothing, and is left out here. */
  listPlans: (query?: PlanFilter & PageOptions) => Promise<{ plans: Plan[]; nextCursor: string | null }>;
  audit: (query?: AuditFilter & PageOptions) => Promise<{ entries: AuditEntry[]; nextCursor: string | null }>;
}

/** A token to seal in the store, or the host's own name for one that `resolveToken` gives. */
export type Credential = { token: string; tokenRef?: never } | { tokenRef: string; token?: never };

export type NewConnection = Credential & {
  teamId: string;
  /** Default: a new one. An id that is or was in use gives `vercel_conflict`. */
  id?: string | undefined;
  /** The saved catalog that was reviewed. Default: today's. */
  reviewed?: ClientOptions["reviewed"];
};

export interface Connection {
  id: string;
  teamId: string;
  /** What the last probe showed. */
  scope: ProbeResult["scope"];
  credential: "sealed" | "tokenRef";
  /** Tools that are new or have changed since the review. `refresh` accepts them. */
  quarantined: ToolName[];
  /**
   * Tools that work as an earlier release had them. `refresh` accepts what was added since.
   * The gateway always fills it in. It is optional so that objects written for 0.1.0 still fit this type.
   */
  outdated?: ToolName[];
  /** When Vercel last refused the token. A `reconnect` or `refresh` that works takes it away. */
  tokenRefusedAt?: number;
  createdAt: number;
  updatedAt: number;
}

export interface TokenRequest {
  tenant: string;
  connectionId: string;
  tokenRef: string;
  /**
   * What the operation needs. The token must also be able to read the project, which proves ownership. A call that
   * can only end in `vercel_approval_required` needs read scopes alone.
   */
  scopes: Scope[];
  planId: string | undefined;
  /** The session's. A probe has neither. */
  actor?: string | undefined;
  userId?: string | undefined;
}

/** `ask` needs a plan that a person has approved. */
export type Rule = "allow" | "ask" | "deny";

/** What one actor may do on one connection. Of the rules that apply to a call, the strictest wins. */
export interface Policy {
  actor: string;
  /** Default: deny. */
  read?: Rule;
  /** Default: deny. */
  write?: Rule;
  /** Default: deny. */
  destructive?: Rule;
  /** For each mutation that is not shown to leave production alone. Default: ask. */
  production?: Rule;
  /** Ids or names. Left out, it means every project; `[]` means none. */
  projects?: readonly string[];
  /** Permits `logLines`. A build log can hold secrets, and text that is meant to steer a model. Default false. */
  buildLogs?: boolean;
  /**
   * A further rule for one tool. That for updating a project also holds for a deployment with `projectSettings`
   * or `keepSettings`.
   */
  tools?: { readonly [Tool in ToolName]?: Rule };
}
