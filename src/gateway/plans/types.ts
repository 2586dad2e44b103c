import type { ToolName } from "../../client/catalog.ts";
import type { Scope } from "../../operations/scopes.ts";

/** Something outside Vercel, such as a pull request on one repository. Its fields are matched exactly. */
export interface ExternalAction {
  provider: string;
  action: string;
  resource: string;
}

export interface PlanCall {
  tool: ToolName;
  /** Redacted: no variable's value, and files as paths and sizes. */
  arguments: Record<string, unknown>;
}

export type AppRisk = "read" | "write" | "destructive";

export interface AppPlanCall {
  tool: string;
  arguments: Record<string, unknown>;
}

/** What a task grants of an app. */
export interface AppTaskGrant {
  /** Each with the risk that it had when the plan was proposed. */
  tools: { name: string; risk: AppRisk }[];
  /** The only call that the task fits, if it is for one. */
  call?: AppPlanCall | undefined;
}

/** One thing that a call changes. Null means none, and a side is left out if Vercel does not show it. */
export interface PlanChange {
  /** `settings.<name>`, `variable`, `deployment`, or for a rebuild `source` and `rebuild.<name>`. */
  field: string;
  before?: unknown;
  after?: unknown;
}

/** Give `call`, or else `scopes`, `tools` or both. A limit that is left out sets none, `[]` allows nothing, and `undefined` is refused. */
export interface TaskProposal {
  description: string;
  /** The task fits this exact call, once, and takes no other limit. Its project must exist already. */
  call?: { tool: string; arguments: Record<string, unknown> };
  /** Alone, they grant each tool that they suffice for, but never a destructive one. */
  scopes?: readonly string[];
  tools?: readonly string[];
  /** Ids or names. A task that can change anything needs these, or `newProjects`. */
  projects?: readonly string[];
  /** The names of projects that this plan creates. */
  newProjects?: readonly string[] | undefined;
  /** Ids, hosts or URLs. With these, the task deploys only by building one of them again. */
  deployments?: readonly string[];
  /** Keys or ids. */
  variables?: readonly string[];
  domains?: readonly string[];
  /** Default false. */
  production?: boolean | undefined;
  /** Counts changes and external actions. In a task that has neither, it counts reads. */
  maxCalls?: number;
  external?: readonly ExternalAction[] | undefined;
}

export interface PlanProposal {
  intent: string;
  tasks: readonly TaskProposal[];
  /** From the proposal on. Default: an hour. At most seven days. */
  expiresInMs?: number | undefined;
  /** The id of a plan that ends now, in favour of this one. */
  replaces?: string | undefined;
}

/** A task as it is enforced. Null means no limit. */
export interface PlanTask {
  id: string;
  description: string;
  /** The only call that the task fits, if it is for one. */
  call?: PlanCall | undefined;
  /** What that call changes. A session gets it only if the policy lets its actor read such things. */
  changes?: PlanChange[] | undefined;
  /** Set in a plan for an app. The task then grants no tool, scope or project of Vercel. */
  app?: AppTaskGrant | undefined;
  scopes: Scope[];
  tools: ToolName[];
  /** Only the id counts. The name is the one that it had when the plan was proposed. */
  projects: { id: string; name: string | null }[] | null;
  /** The id is null until the plan's own create returns it. */
  newProjects: { name: string; id: string | null }[];
  deployments: { id: string; url: string | null; target: string | null }[] | null;
  variables: string[] | null;
  /** What the ids among `variables` stood for at the proposal. A null key may be a variable that Vercel hides. */
  variablesById: { id: string; key: string | null; target: string[] }[];
  domains: string[] | null;
  production: boolean;
  maxCalls: number | null;
  external: ExternalAction[];
  status: "pending" | "in_progress" | "completed";
  /** As `maxCalls` counts them. */
  calls: number;
  /** The ids of the deployments that the task has made. */
  createdDeployments: string[];
  completedAt: number | null;
}

export type PlanStatus = "awaiting_approval" | "active" | "completed" | "stopped" | "replaced" | "expired";

/** Times are milliseconds since the epoch. */
export interface Plan {
  id: string;
  connectionId: string;
  /** Empty in a plan for an app. */
  teamId: string;
  /** Set in a plan for an app, whose tools and calls are in each task's `app`. */
  app?: { service: string; resource: string } | undefined;
  actor: string;
  /** What people call the actor. It decides nothing. */
  actorLabel?: string | undefined;
  /** The person for whom the actor proposed it. */
  userId?: string | undefined;
  intent: string;
  status: PlanStatus;
  tasks: PlanTask[];
  /** For a one-call plan, the only call that it fits, with redacted arguments. */
  call: PlanCall | null;
  createdAt: number;
  expiresAt: number;
  /** Null also for a read-only plan that activated by itself. */
  approvedBy: string | null;
  approvedAt: number | null;
  endedBy: string | null;
  endedAt: number | null;
  /** Why it was stopped, if the person said. */
  stopReason?: string | undefined;
  replaces: string | null;
  replacedBy: string | null;
}

export interface Approval {
  /** The person, as the host has authenticated them. Never the plan's actor. */
  approver: string;
  /** The scopes that the approver holds. If given, a plan that needs more is refused. */
  approverScopes?: readonly string[];
}

export interface PlanFilter {
  status?: PlanStatus | undefined;
  actor?: string | undefined;
  connectionId?: string | undefined;
}

export interface StopOptions {
  by?: string | undefined;
  /** The agent sees it. At most 1,000 characters. */
  reason?: string | undefined;
}

export interface PlanWaitOptions {
  /** After this long the plan is returned as it is, still waiting. Default: until it expires. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}
