import { notFound } from "../server/refusal.ts";
import type { State } from "../state.ts";
import type { FakeConnect } from "./types.ts";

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
