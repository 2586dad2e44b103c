import type { ErrorCode } from "../core/error.ts";
import type { Store } from "../store/store.ts";

export type ConnectErrorCode = Extract<ErrorCode, `vercel_connect_${string}`>;

export interface ConnectOptions {
  /** Names this installation of your product. Every subject derives from it, so never change it. */
  instanceId: string;
  /** From `openStore`. It stays yours to close. */
  store: Store;
  /**
   * The Vercel token that may use the connectors, or a function that is asked for it at each request.
   * Default: the token in the file that `VERCEL_OIDC_TOKEN_FILE` names, which is read at each request, else
   * `VERCEL_OIDC_TOKEN`, else `VERCEL_CONNECT_ACCESS_TOKEN`.
   * Inside Vercel Functions the OIDC token arrives in a header, so give a function there. An access token can ask only
   * for the subject `app`.
   */
  authority?: string | (() => string | null | undefined | Promise<string | null | undefined>);
  /**
   * The connectors' team. An OIDC token names its own. An access token that reaches several teams looks in its default
   * one without this.
   * Vercel's SDK sends it when it reads a connector, and we could not confirm it for the other routes.
   */
  teamId?: string | undefined;
  /** `false` refuses `attach`. Grants that exist go on working. */
  enabled?: boolean;
  /** Makes every request, to Vercel and to the MCP servers. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** `https://api.vercel.com` or a loopback address. */
  baseUrl?: string;
  /** For each request to Vercel, each operation of the store, and the `authority` function. Default: 30 seconds. */
  timeoutMs?: number;
}

/** Whom the tokens act as: the connector's app, one account for the whole connection, or one user. */
export type GrantSubject = { kind: "app" } | { kind: "organization" } | { kind: "user"; userId: string };

export interface TokenHeader {
  name: string;
  /** Goes before the token, as `Bearer` does. Left out, the token stands alone. */
  scheme?: string;
}

export interface AttachOptions {
  tenant: string;
  /** Your own name for this connection to the provider. */
  connectionId: string;
  /** An id (`scl_…`) or a UID (`notion/acme`). */
  connector: string;
  /** The service that the connector must be for, as Vercel names it. */
  service: string;
  /** The MCP server's URL. */
  resource: string | URL;
  /** Sent as they are. Vercel reads `["*"]` as the connector's defaults. */
  scopes: readonly string[];
  subject: GrantSubject;
  /** For a connector that is installed in several workspaces. */
  installationId?: string;
  /** Default: `{ name: "authorization", scheme: "Bearer" }`. */
  header?: TokenHeader;
}

/**
 * - `active`: Vercel issued a token when it was last asked.
 * - `degraded`: the authority failed, or no longer reaches the connector. Each call tries again.
 * - `needs_reauthorization`: consent is missing or was revoked. Calls are blocked until a check passes.
 * - `removed`: blocked for good.
 */
export type GrantState = "active" | "degraded" | "needs_reauthorization" | "removed";

/** A grant as its object last saw it in the store. Times are milliseconds since the epoch. */
export interface GrantInfo {
  readonly tenant: string;
  readonly connectionId: string;
  readonly connector: { readonly id: string; readonly uid: string };
  readonly service: string;
  /** The OAuth resource, which has no query. Give your MCP client the whole URL: `fetch` keeps its query. */
  readonly resource: string;
  readonly scopes: readonly string[];
  readonly subject: GrantSubject;
  readonly state: GrantState;
  /** Why it is `degraded` or `needs_reauthorization`. */
  readonly errorCode: ConnectErrorCode | null;
  readonly installationId: string | null;
  /** The provider's id for the workspace or organization. */
  readonly providerTenantId: string | null;
  /** Vercel's id for the latest token, to find it in Vercel's logs. It is no credential. */
  readonly tokenId: string | null;
  /** When the latest token expires. */
  readonly expiresAt: number | null;
  /** When a token request last succeeded, or failed in a way that decides the state. */
  readonly lastCheckedAt: number;
}

export interface AuthorizationOptions {
  /** Who begins it. */
  actor: string;
  /** Their session with your product. Only a hash is stored. */
  sessionId: string;
  /** Where Vercel sends the person afterwards. It gets a `state` query parameter. */
  returnUrl?: string | URL;
}

export interface Authorization {
  /** Show it to the person who began the authorization, and to nobody else. */
  readonly url: string;
  /** For `completeAuthorization`. */
  readonly state: string;
  readonly expiresAt: number;
}

/** `state` comes from the return URL; the rest from the session of whoever came back. */
export interface AuthorizationCallback {
  tenant: string;
  actor: string;
  sessionId: string;
  state: string;
}

export interface RemovalReceipt {
  readonly removed: true;
  readonly connector: GrantInfo["connector"];
  /** An app's tokens are not ours to revoke, so for an app grant it is `not_attempted`. */
  readonly revocation: "revoked" | "failed" | "not_attempted";
  /** Why the revocation failed. */
  readonly errorCode: ConnectErrorCode | null;
  /** What is left to do in Vercel, for the operator. */
  readonly cleanup: readonly string[];
}

/** The right to call one MCP server as one subject. Its functions are bound, and none returns a token. */
export interface Grant extends GrantInfo {
  /**
   * `fetch` for the resource alone, with the token added. Give it to the MCP client's HTTP transport. It is ungoverned:
   * no policy, approval or audit applies to what it sends. For an agent, use the gateway's `addApp`.
   * It sends only to the grant's origin and path, so the older SSE transport is refused. It holds a body in memory for
   * its one retry, and has no time limit but your `signal`.
   */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** Asks Vercel for a fresh token. The grant becomes `active`, or this throws the reason. */
  check(): Promise<Grant>;
  /** Begins a person's consent, for a user or organization grant. */
  startAuthorization(options: AuthorizationOptions): Promise<Authorization>;
  /** Blocks the grant in every process, then tries to revoke its consent. It may be repeated. */
  remove(): Promise<RemovalReceipt>;
}

export interface Connect {
  /**
   * Makes a grant, or updates the one that this connection and subject have for the same connector.
   * It updates the resource, scopes and header. Any other change needs a removal first.
   */
  attach(options: AttachOptions): Promise<Grant>;
  /** Reads the store alone. `userId` is for a user grant. */
  get(grant: { tenant: string; connectionId: string; userId?: string }): Promise<Grant | undefined>;
  /** Reads the store alone. Newest first. */
  list(filter: { tenant: string; connectionId?: string }): Promise<Grant[]>;
  /** Uses up the authorization, then checks its grant. */
  completeAuthorization(callback: AuthorizationCallback): Promise<Grant>;
}
