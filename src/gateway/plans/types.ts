import type { ToolName } from "../../client/catalog.ts";
import type { Scope } from "../../operations/scopes.ts";
import type { FolderKind, SkippedFile } from "../../workflows/node/folder/skip-rules.ts";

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
  /** Set if `arguments` holds only their names. The reasons are those of a `PlanFile`. */
  hidden?: "erased" | "not_permitted" | "other_secret" | undefined;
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
  /**
   * `settings.<name>`, `variable` and its `row` (the id and `updatedAt`), `deployment`, `project` (the domains and the
   * production deployment that a deletion loses), or for a rebuild `source` and `rebuild.<name>`.
   */
  field: string;
  before?: unknown;
  after?: unknown;
}

/**
 * Give `call`, or else `scopes`, `tools` or both. A limit that is left out sets none, `[]` allows nothing, and
 * `undefined` is refused. `deployments`, `variables` and `domains` do not filter the list tools, and cannot share a
 * task with the tool that deletes a project.
 */
export interface TaskProposal {
  description: string;
  /** The task fits this exact call, once, and takes no other limit. Its project must exist already. */
  call?: { tool: ToolName; arguments: Record<string, unknown> };
  /**
   * Alone, they grant each tool that they suffice for, but never a destructive one. An unknown name or `*` rejects
   * the plan.
   */
  scopes?: readonly Scope[];
  /** Alone, they bring the scopes that they need. With `scopes`, both limit the call. */
  tools?: readonly ToolName[];
  /**
   * Ids or names, which are resolved to ids when the plan is stored. A task that can change anything needs these, or
   * `newProjects`. A task that has them cannot list the whole team. A pattern such as `cust-*` stands for the projects
   * that have such a name then and that the policy allows: at least one, and at most 1,000 in a task. It needs a policy
   * that allows the list of projects.
   */
  projects?: readonly string[];
  /**
   * The names of projects that this plan may create, once each. The plan is then bound to the id that its create
   * returned.
   */
  newProjects?: readonly string[] | undefined;
  /**
   * Ids, hosts or URLs. The task may read, cancel, delete or rebuild only these, and read what the plan deployed. It
   * cannot deploy files or a Git ref, nor give `projectSettings` unless it may also update the project,
   * nor `variables` unless it may also set them.
   */
  deployments?: readonly string[];
  /**
   * The keys or ids that may be set or deleted, or given to a deployment as its own. An id grants that one row. In a
   * task with a pattern, each is a key.
   */
  variables?: readonly string[];
  /** The domains that may be added, verified, removed, redirected to or looked up by name. */
  domains?: readonly string[];
  /** Must be true for any call that counts as production. No scope implies it. Default false. */
  production?: boolean | undefined;
  /**
   * Counts changes that were sent, even rejected ones, and external actions. In a task that has neither, it counts
   * reads.
   */
  maxCalls?: number;
  /** Actions outside Vercel. The gateway cannot see them, so the host asks `authorizeExternal` before each. */
  external?: readonly ExternalAction[] | undefined;
}

export interface PlanProposal {
  intent: string;
  tasks: readonly TaskProposal[];
  /** From the proposal on, and at most seven days. Left out, the plan waits up to a day, and then lasts an hour. */
  expiresInMs?: number | undefined;
  /** The id of a plan that ends now, in favour of this one. Its approval does not pass to the new plan. */
  replaces?: string | undefined;
}

/**
 * What became of a task's last change. Only `applied` is success. A deployment is `building` until it serves.
 * `failed` means that the change was made and went wrong, as a failed build does. `not_sent` and `rejected` changed nothing.
 */
export type TaskOutcome = "applied" | "building" | "failed" | "rejected" | "not_sent" | "unknown";

export interface OutcomeDetail {
  at: number;
  /** The error's code and message, unless the outcome is a success. */
  code?: string | undefined;
  reason?: string | undefined;
  /** The deployment that the change made, and its address. */
  deploymentId?: string | undefined;
  url?: string | undefined;
  /** The person who found the outcome, after the answer was lost. */
  settledBy?: string | undefined;
}

/** What every task has. */
interface TaskState {
  id: string;
  description: string;
  /** Null means no limit. */
  maxCalls: number | null;
  /** A completed task grants no more calls. Whether its work succeeded is in `outcome`. */
  status: "pending" | "in_progress" | "completed";
  /** Null until a change has ended, and in a plan that an earlier release carried out. */
  outcome: TaskOutcome | null;
  outcomeDetail: OutcomeDetail | null;
  /** As `maxCalls` counts them. */
  calls: number;
  completedAt: number | null;
}

/** The folder from which an MCP server with a root read a deployment's files. */
export interface PlanFolder {
  dir: string;
  kind: FolderKind;
  /** The path of the `vercel.json` that applies. */
  config: string | null;
  /** What stayed behind, secrets first: up to 40 of `leftOutCount`. */
  leftOut: SkippedFile[];
  leftOutCount: number;
  /** What will not be as the folder may suggest. */
  hints: string[];
}

/** What a task grants on Vercel. Null means no limit. */
interface VercelLimits {
  /** The only call that the task fits, if it is for one. */
  call?: PlanCall | undefined;
  /** What that call changes. A session gets it only if the policy lets its actor read such things. */
  changes?: PlanChange[] | undefined;
  /** Where that call's files were read, if it named a folder. */
  folder?: PlanFolder | undefined;
  scopes: Scope[];
  tools: ToolName[];
  /** Only the id counts. The name is the one that it had when the plan was proposed. */
  projects: { id: string; name: string | null }[] | null;
  /** The patterns by which projects were found, if any. They grant nothing themselves. */
  patterns?: string[] | undefined;
  /** The id is null until the plan's own create returns it. */
  newProjects: { name: string; id: string | null }[];
  deployments: { id: string; url: string | null; target: string | null }[] | null;
  variables: string[] | null;
  /** What the ids among `variables` stood for at the proposal. A null key may be a variable that Vercel hides. */
  variablesById: { id: string; key: string | null; target: string[] }[];
  domains: string[] | null;
  production: boolean;
  external: ExternalAction[];
  /** The ids of the deployments that the task has made. */
  createdDeployments: string[];
}

/** A task on Vercel, as it is enforced. */
export interface VercelTask extends TaskState, VercelLimits {
  app?: undefined;
}

/** A task on an app. It has none of the fields that are about Vercel. */
export interface AppTask extends TaskState, Partial<Record<keyof VercelLimits, undefined>> {
  app: AppTaskGrant;
}

/** `app` tells the two apart. */
export type PlanTask = VercelTask | AppTask;

/**
 * A plan is completed by `completePlan`, or with its last task. It has failed once one of its exact calls is refused
 * for good or its build fails, or once its run cannot go on. It is replaced by a proposal that names it, or when its
 * one call is asked for again after it has gone stale. It expires by the clock of the machine that reads it.
 */
export type PlanStatus =
  "awaiting_approval" | "active" | "completed" | "failed" | "stopped" | "replaced" | "expired";

/** Times are milliseconds since the epoch. */
export interface Plan {
  id: string;
  connectionId: string;
  /** Set in a plan for Vercel. */
  teamId?: string | undefined;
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
  /** Whether an approval can carry it out: each task is one exact change, and none has a Blob. */
  canRun: boolean;
  /** Whether it was approved with `run`, so that the gateway makes its calls. */
  run: boolean;
  /** Whether it was stopped while it still waited for a decision. */
  declined: boolean;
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

/** What a list shows of a task. */
export interface TaskSummary extends TaskState {
  /** What it does, and where, in the gateway's words. */
  title: string;
  production: boolean;
  /** The highest among its tools. */
  risk: AppRisk;
}

/** A plan without its limits, arguments and files. */
export interface PlanSummary extends Omit<Plan, "tasks"> {
  tasks: TaskSummary[];
}

/** A file that one of a plan's exact calls deploys. */
export interface PlanFile {
  taskId: string;
  file: string;
  bytes: number;
  executable?: true | undefined;
  /** The target, if it is a link. */
  link?: string | undefined;
  /** False only for what is known to be an image, a font, a sound, a video or the like. */
  isCode: boolean;
  /** Its content, as the agent wrote it. Escape it wherever you show it. Null if `hidden` says why not. */
  text: string | null;
  /**
   * `binary`: it is no UTF-8 text. `not_stored`: its call has a Blob, or an earlier release made the plan.
   * `erased`: the plan has ended. `not_permitted`: the reader may not decide the plan.
   * `other_secret`: this gateway lacks the secret that sealed it.
   */
  hidden: "binary" | "not_stored" | "erased" | "not_permitted" | "other_secret" | null;
}

/** A person who decides plans, or reads one in order to. */
export interface Approver {
  /** The person, as the host has authenticated them. Never the plan's actor. */
  approver: string;
  /**
   * The scopes that the approver holds. If given, a plan that needs more is refused. `*` among them grants nothing,
   * and no scope covers a plan for an app.
   */
  approverScopes?: readonly string[];
}

export interface Approval extends Approver {
  /**
   * Also carries the plan out, in order, as its actor. It returns once the last step has succeeded, builds included,
   * and throws if the plan ends in any other way. Unless `canRun` is true, nothing is approved.
   * Each call meets the policy as it is then. A failure that changed nothing and may pass is tried again seven times,
   * over about three minutes or as long as Vercel asks. A step whose answer was lost ends the run, unless its change
   * is found.
   */
  run?: boolean | undefined;
  /** With false, it returns once the approval is stored, and the run goes on until the gateway is closed. */
  wait?: boolean | undefined;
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
