export type FakeConnectOperation =
  "getConnector" | "getConnectToken" | "authorizeConnect" | "revokeConnectTokens";

export interface FakeConnectorSeed {
  /** Such as `notion/acme`. */
  uid: string;
  id?: string;
  /** Default: the UID up to its slash. */
  service?: string;
  /** Default: the default team. */
  teamId?: string;
  /** Whether the project may use it. Default: true. */
  attached?: boolean;
  /** The first is the default; `[]` means not installed. Default: one. */
  installationIds?: readonly string[];
  /** Default: an hour. */
  tokenLifetimeMs?: number;
}

/** Change a field that is not read-only to steer the fake. */
export interface FakeConnector {
  readonly id: string;
  readonly teamId: string;
  readonly service: string;
  uid: string;
  attached: boolean;
  installationIds: readonly string[];
  tokenLifetimeMs: number;
}

export interface FakeConnectToken {
  readonly token: string;
  readonly connectorId: string;
  /** Undefined for the app. */
  readonly subjectId: string | undefined;
  /** The Vercel token that asked for it. */
  readonly authority: string | undefined;
  readonly scopes: readonly string[];
  readonly resources: readonly string[];
  readonly expiresAt: number;
  /** Set it to end this token alone. */
  revoked: boolean;
}

/** Vercel Connect in the fake. Any token of the connector's team serves as the authority. */
export interface FakeConnect {
  addConnector(seed: FakeConnectorSeed): FakeConnector;
  /** Consents at an authorization URL, as the person would. Returns where they are sent next, if anywhere. */
  consent(url: string): string | undefined;
  /** Ends the consent and tokens of one subject, or of every subject and the app's tokens too. */
  revoke(connector: string, subjectId?: string): void;
  /** Whether the provider would accept this token now: for your stand-in MCP server. */
  accepts(token: string): boolean;
  /** Every token issued, oldest first. */
  readonly tokens: readonly FakeConnectToken[];
}
