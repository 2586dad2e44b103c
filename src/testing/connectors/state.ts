import type { FakeConnector, FakeConnectToken } from "./types.ts";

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
