import type { Methods } from "../../generated/methods.ts";
import type { CatalogEntry, ToolName } from "../client/catalog.ts";
import type { CallOptions, ClientOptions, ProbeResult } from "../client/types.ts";
import type { Connect } from "../connect/types.ts";
import type { Scope } from "../operations/scopes.ts";
import type { AuditEvent, Store } from "../store/store.ts";
import type { ExternalAction, Plan, PlanProposal, PlanWaitOptions } from "./plans/types.ts";

/** `throttle` holds for each team, within this process. In a service, `maxWaitMs` is 5,000 unless it is given here. */
export interface GatewayOptions
  extends Pick<ClientOptions, "fetch" | "baseUrl" | "timeoutMs" | "maxWaitMs" | "throttle"> {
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

export interface NewAgentKey {
  connectionId: string;
  actor: string;
  /** The person for whom the agent acts. */
  userId?: string | undefined;
  /** What people know the key by, such as where it is used. */
  label?: string | undefined;
  /** Default: 30 days. With null, the key works until it is revoked. */
  expiresInMs?: number | null;
}

export interface IssuedAgentKey {
  id: string;
  key: string;
  expiresAt: number | null;
}

export interface AgentKey {
  id: string;
  label: string | null;
  connectionId: string;
  actor: string;
  userId: string | null;
  /** An active key also stops when its connection is removed. */
  status: "active" | "expired" | "revoked";
  /** The `by` that it was issued with. */
  issuedBy: string | null;
  createdAt: number;
  /** Up to five minutes behind, since not every call is noted. Null if no use is known. */
  lastUsedAt: number | null;
  expiresAt: number | null;
  revokedAt: number | null;
}

export interface PrunedRecords {
  plans: number;
  auditEntries: number;
}

export interface ResealResult {
  /** `calls` are the exact calls of open plans. */
  resealed: { tokens: number; results: number; calls: number };
  /**
   * What still needs an earlier secret. Without it, those connections do not work, those plans' exact calls are
   * refused, the audit shows only the names of the arguments of apps' earlier calls,
   * and those keys give `vercel_config_invalid`, though they are never sent again. The count of keys never
   * falls, since a keyed hash of arguments cannot be made again without the arguments.
   */
  remaining: { tokens: number; idempotencyKeys: number; openPlans: number };
}

export interface Health {
  ok: boolean;
  /** Null if the store did not answer. With this release's format, a store that is not `ok` takes no writes. */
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
  /** The name that the project had when the call was sent. */
  projectName: string | null;
  resource: string | null;
  /** Redacted, as in the audit. Null for an app's call. */
  arguments: Record<string, unknown> | null;
  claimedAt: number;
}

export interface SettleCallOptions extends ChangeOptions {
  /**
   * What the person named in `by` found. After `applied`, the call's key replays an error with that outcome, since
   * there is no result to give. `not_sent` frees the key and gives the task its call back, so be sure that the first
   * call has ended. It is refused within its gateway's `timeoutMs` of `claimedAt`, and while its uploads go on.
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
  /** Tools that lack the arguments which came after their review. `refresh` accepts those. */
  outdated: ToolName[];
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
  /** Ids, names or patterns such as `cust-*`, as in `Allow`. Left out, it means every project; `[]` means none. */
  projects?: readonly string[];
  /** Permits `logLines`. A build log can hold secrets, and text that is meant to steer a model. Default false. */
  buildLogs?: boolean;
  /**
   * A further rule for one tool. That for updating a project also holds for a deployment with `projectSettings`
   * or `keepSettings`, and that for setting a variable holds for one with `variables`.
   */
  tools?: { readonly [Tool in ToolName]?: Rule };
}

export interface SessionCallOptions extends CallOptions {
  /**
   * A mutation that is repeated with the same key and arguments gets the first outcome, and is not sent again. A call
   * that ends with `not_sent`, a 429 or a busy project leaves its key free. After any other refusal, use a new key.
   * A key belongs to one tenant, connection and actor, and never expires. A one-call plan
   * has one by default, and reads ignore it.
   * Without a key, the same actor's repeat of a lost deployment or app change is refused while that stays unknown, so
   * give a new key to make a second one on purpose. If the agent never heard that it was made, its next repeat gets
   * the result, unless an hour has passed or it has changed the project since.
   */
  idempotencyKey?: string | undefined;
  /** Why the call is made. If it needs approval, the person reads this as the plan's intent. */
  reason?: string | undefined;
}

export interface SessionLimits {
  /** The ids, names or patterns of the projects that can be reached. Undefined means every project. */
  projects: readonly string[] | undefined;
  /** The rule for a change that may reach production. */
  production: Rule;
  /** The tools whose every call needs approval. */
  askedTools: ToolName[];
}

/** All that an agent gets. Methods are bound, so they can be passed on. */
export interface Session extends Methods<SessionCallOptions> {
  invoke: (name: ToolName | (string & {}), args: unknown, options?: SessionCallOptions) => Promise<unknown>;
  /** The tools that are neither denied nor quarantined. */
  listTools: () => Promise<CatalogEntry[]>;
  /** What an agent would otherwise learn from refusals, to put into its instructions. It throws without a policy. */
  getLimits: () => Promise<SessionLimits>;
  /**
   * The same session, with every call held to this plan. One task must cover the whole of each call, reads included.
   */
  withPlan: (planId: string) => Session;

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
  /**
   * Gives the plan once it no longer waits for approval, whichever process decided. One that was approved with `run` is
   * given once that has ended. Check its `status`.
   */
  waitForPlan: (planId: string, options?: PlanWaitOptions) => Promise<Plan>;
  /** Gives up what the task grants. Completing the last task completes the plan. */
  completeTask: (planId: string, taskId: string) => Promise<Plan>;
  completePlan: (planId: string) => Promise<Plan>;
  /** For the host to ask before it acts outside Vercel. It throws unless an active plan covers the action. */
  authorizeExternal: (planId: string, action: ExternalAction) => Promise<{ planId: string; taskId: string }>;
}
