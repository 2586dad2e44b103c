import type { CallOptions } from "../../client/types.ts";
import type {
  Authorization,
  AuthorizationCallback,
  AuthorizationOptions,
  ConnectErrorCode,
  GrantState,
  GrantSubject,
  RemovalReceipt,
  TokenHeader,
} from "../../connect/types.ts";
import type { AppPlanCall, AppRisk, PlanProposal } from "../plans/types.ts";
import type { ChangeOptions, PageOptions, Rule, Session, SessionCallOptions } from "../types.ts";

/** The apps that have a reviewed definition. The list may grow. */
export type AppName = "linear" | "notion" | "posthog";

/** A remote MCP server, and how Vercel Connect reaches it. */
export interface AppDefinition {
  /** The service that the connector must be for, as Vercel names it. */
  service: string;
  /** The MCP server's URL. Its query goes with each request, and admins see it. The OAuth resource has none. */
  resource: string | URL;
  /** Sent as they are. Vercel reads `["*"]` as the connector's defaults. */
  scopes: readonly string[];
  /** Default: `{ name: "authorization", scheme: "Bearer" }`. */
  header?: TokenHeader | undefined;
  /** A tool that neither this nor an admin names counts as destructive. */
  risks?: { readonly [tool: string]: AppRisk } | undefined;
}

export interface NewApp {
  /** Default: a new one. Apps and Vercel connections share their ids, and none is used twice. */
  id?: string | undefined;
  app: AppName | AppDefinition;
  /** An id (`scl_…`) or a UID (`linear/acme`). */
  connector: string;
  /** The first grant. With `user` there is no shared one, so each person must authorize for themselves. */
  subject: GrantSubject | { kind: "user" };
  /** For a connector that is installed in several workspaces. */
  installationId?: string | undefined;
  /** A call lists the tools again if its grant's listing is this old. Default: a minute. At most an hour. */
  maxListingAgeMs?: number | undefined;
}

/** All that a tool's hash covers. The provider wrote it, so show it as text. */
export interface AppToolDefinition {
  name: string;
  title?: string | undefined;
  description: string;
  inputSchema: Record<string, unknown>;
  outputSchema?: Record<string, unknown> | undefined;
}

export interface AppTool extends AppToolDefinition {
  risk: AppRisk;
}

export interface ReviewedAppTool extends AppTool {
  hash: string;
  riskFrom: "admin" | "definition" | "default";
}

/** A tool as the provider lists it now, which nobody has accepted. */
export interface WithheldAppTool extends ReviewedAppTool {
  /** What was accepted before. Null for a new tool. */
  before: AppToolDefinition | null;
  /** The fields that differ from `before`. Empty for a new tool. */
  changed: Exclude<keyof AppToolDefinition, "name">[];
}

export interface AppGrant {
  subject: GrantSubject;
  state: GrantState;
  errorCode: ConnectErrorCode | null;
  lastCheckedAt: number;
}

export interface AppSummary {
  id: string;
  /** Null for a definition of the host's own. */
  app: AppName | null;
  service: string;
  resource: string;
  scopes: string[];
  connector: { id: string; uid: string };
  /** Whose grant serves a session without a personal one. With `user`, nobody's does. */
  subject: GrantSubject["kind"];
  maxListingAgeMs: number;
  createdAt: number;
  updatedAt: number;
}

export interface App extends AppSummary {
  grants: AppGrant[];
  /** Accepted, and unchanged when last listed. */
  tools: ReviewedAppTool[];
  withheld: WithheldAppTool[];
  /** Tools that are past a limit, and so cannot be accepted. */
  unusable: { name: string; reason: string }[];
  /** When the tools were last listed. Null until a grant has worked. */
  listedAt: number | null;
}

/** What one actor may do on one app. Of the rules that apply to a call, the strictest wins. */
export interface AppPolicy {
  actor: string;
  /** Default: deny. */
  read?: Rule;
  /** Default: deny. */
  write?: Rule;
  /** Default: deny. */
  destructive?: Rule;
  tools?: { readonly [tool: string]: Rule | undefined };
  /** By tool and argument, the JSON values that are allowed. The argument must then be given. A list may hold only these. */
  arguments?: { readonly [tool: string]: { readonly [argument: string]: readonly unknown[] } };
}

/** Give `call` or `tools`. */
export interface AppTaskProposal {
  description: string;
  /** The task fits this exact call, once. */
  call?: AppPlanCall;
  tools?: readonly string[];
  /** Counts changes. In a task that has none, it counts reads. */
  maxCalls?: number;
}

export interface AppPlanProposal extends Omit<PlanProposal, "tasks"> {
  tasks: readonly AppTaskProposal[];
}

export type AppContent =
  | { type: "text"; text: string }
  | { type: "image" | "audio"; data: string; mimeType: string }
  | { type: "resource_link"; uri: string; name: string; mimeType?: string }
  | {
      type: "resource";
      resource: { uri: string; mimeType?: string } & ({ text: string } | { blob: string });
    };

/** The provider's answer. It can hold text that is meant to steer a model. */
export interface AppResult {
  content: AppContent[];
  structuredContent?: unknown;
}

/**
 * All that an agent gets of an app. Methods are bound, so they can be passed on.
 *
 * An argument that the reviewed schema does not name is refused, unless the schema allows others in so many words. The
 * outcome is `rejected` if the provider says that it failed, and `unknown` after a 5xx or a lost answer. An approval
 * ends when the tool, its risk or the connector changes. After a 401 a call tries one fresh token, and a second 401
 * blocks the grant until `checkApp` passes or the person authorizes again.
 *
 * A list holds up to 1,000 tools and 8 MiB. A tool's definition, arguments and result hold 256 KiB, 128 KiB and 2 MiB,
 * each 64 levels deep. A schema has 2 seconds to compile and 200 ms for a check, in worker threads, and one that fails
 * to compile is not tried again for ten minutes.
 */
export interface AppSession
  extends Pick<Session, "getPlan" | "waitForPlan" | "completeTask" | "completePlan"> {
  readonly kind: "app";
  /** The accepted tools that are neither denied nor withheld. It reads the store alone. */
  listTools: () => Promise<AppTool[]>;
  invoke: (name: string, args?: unknown, options?: SessionCallOptions) => Promise<AppResult>;
  /** The same session, with every call held to this plan. */
  withPlan: (planId: string) => AppSession;
  proposePlan: (proposal: AppPlanProposal, options?: CallOptions) => ReturnType<Session["proposePlan"]>;
}

export interface AppChangeOptions extends ChangeOptions {
  signal?: AbortSignal | undefined;
}

export interface AppGrantOptions extends AppChangeOptions {
  /** Whose grant lists the tools. Default: the shared one, else a person's that works. */
  userId?: string | undefined;
}

export interface AppHealth {
  ok: boolean;
  /** Why not. */
  error: { code: string; message: string } | null;
  app: App;
}

export interface AppRemovalReceipt {
  removed: true;
  /** One for each grant. If a revocation failed, remove the app again. */
  grants: (RemovalReceipt & { subject: GrantSubject })[];
  /** What is left to do in Vercel, for the operator. */
  cleanup: string[];
}

/** Remote MCP servers, reached through Vercel Connect. These need the gateway's `connect` option. */
export interface AppAdmin {
  /** If the grant works already, this lists the tools. An app's first listing counts as its review. */
  addApp: (app: NewApp, options?: AppChangeOptions) => Promise<App>;
  /** Reads the store alone. */
  getApp: (connectionId: string) => Promise<App>;
  /** Reads the store alone. */
  listApps: (page?: PageOptions) => Promise<{ apps: App[]; nextCursor: string | null }>;
  /** `userId` is the person for whom the agent acts. If they have a grant of their own, only that is used. */
  appSession: (who: { connectionId: string; actor: string; userId?: string | undefined }) => AppSession;

  /**
   * For the organization's grant, or with `userId` for that person's own. Never give the URL to an agent.
   * It can be completed once, within ten minutes, and only by who began it.
   */
  startAppAuthorization: (
    connectionId: string,
    person: AuthorizationOptions & { userId?: string | undefined },
  ) => Promise<Authorization>;
  /** Takes `state` from the return URL and the rest from your own session. It then lists the tools. */
  completeAppAuthorization: (callback: Omit<AuthorizationCallback, "tenant">) => Promise<App>;

  /** Lists the tools, and accepts the withheld ones: all of them, or only those that still have the hashes in `accept`. */
  refreshApp: (
    connectionId: string,
    options?: AppGrantOptions & { accept?: readonly { name: string; hash: string }[] },
  ) => Promise<App>;
  /** Null goes back to the definition's risk. */
  setAppToolRisk: (
    connectionId: string,
    tool: string,
    risk: AppRisk | null,
    options?: ChangeOptions,
  ) => Promise<App>;
  /** Asks for a fresh token and lists the tools. A failure of Vercel or the provider is reported, not thrown. */
  checkApp: (connectionId: string, options?: AppGrantOptions) => Promise<AppHealth>;
  /** Attaches again. Another connector or installation ends the old one's grants. The id, policies and review stay. */
  reconnectApp: (
    connectionId: string,
    to?: { connector?: string | undefined; installationId?: string | undefined },
    options?: AppChangeOptions,
  ) => Promise<App>;
  /** Ends one person's own grant. Their sessions are then refused, until they authorize again or you allow the shared grant. */
  removeAppGrant: (connectionId: string, userId: string, options?: ChangeOptions) => Promise<RemovalReceipt>;
  /** Lets the sessions of a person whose own grant has ended use the shared one. */
  allowSharedAppGrant: (connectionId: string, userId: string, options?: ChangeOptions) => Promise<void>;
  /** Ends local access, then revokes every grant. It may be repeated. */
  removeApp: (connectionId: string, options?: ChangeOptions) => Promise<AppRemovalReceipt>;
}
