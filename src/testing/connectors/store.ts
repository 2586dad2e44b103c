import { notFound } from "../server/refusal.ts";
import type { State } from "../state.ts";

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

export interface Connector extends FakeConnector {
  /** The user subjects that have consented. */
  readonly consents: Set<string>;
}

export class ConnectState {
  readonly connectors: Connector[] = [];
  readonly tokens: FakeConnectToken[] = [];
  /** By the URL that the person was given. */
  readonly authorizations = new Map<
    string,
    { connector: Connector; subjectId?: string; returnUrl?: string }
  >();

  find(idOrUid: string | undefined, teamId?: string): Connector | undefined {
    return this.connectors.find(
      (connector) =>
        (idOrUid === connector.id || idOrUid === connector.uid) &&
        (teamId ?? connector.teamId) === connector.teamId,
    );
  }

  /** An undefined subject is the app. */
  revoke(connector: Connector, subjectId: string | undefined): void {
    if (subjectId !== undefined) connector.consents.delete(subjectId);
    for (const token of this.tokens) {
      if (token.connectorId === connector.id && token.subjectId === subjectId) token.revoked = true;
    }
  }
}

const HOUR_MS = 3_600_000;

export function connectControls({ connect, newId, defaultTeamId }: State): FakeConnect {
  return {
    tokens: connect.tokens,

    addConnector({ uid, teamId = defaultTeamId, ...seed }) {
      if (connect.find(uid, teamId) || connect.find(seed.id))
        throw new Error(`The connector ${uid} already exists.`);
      const connector = {
        id: seed.id ?? newId("scl_", 22),
        uid,
        teamId,
        service: seed.service ?? uid.replace(/\/.*/, ""),
        attached: seed.attached ?? true,
        installationIds: seed.installationIds ?? [newId("inst_", 16)],
        tokenLifetimeMs: seed.tokenLifetimeMs ?? HOUR_MS,
        consents: new Set<string>(),
      };
      connect.connectors.push(connector);
      return connector;
    },

    consent(url) {
      const authorization = connect.authorizations.get(url);
      if (!authorization) throw notFound("The authorization");
      connect.authorizations.delete(url);
      if (authorization.subjectId !== undefined)
        authorization.connector.consents.add(authorization.subjectId);
      return authorization.returnUrl;
    },

    revoke(idOrUid, subjectId) {
      const connector = connect.find(idOrUid);
      if (!connector) throw notFound(`The connector ${idOrUid}`);
      const subjects = subjectId === undefined ? [undefined, ...connector.consents] : [subjectId];
      for (const subject of subjects) connect.revoke(connector, subject);
    },

    accepts: (token) =>
      connect.tokens.some(
        (issued) => issued.token === token && !issued.revoked && issued.expiresAt > Date.now(),
      ),
  };
}
