import { Fields, oneOf } from "../server/fields.ts";
import { forbidden, notFound, Refusal } from "../server/refusal.ts";
import { ok, type Route } from "../server/route.ts";
import type { FakeRequest } from "../server/types.ts";
import { type State, secret } from "../state.ts";
import { authenticate } from "../teams/store.ts";
import type { Connector } from "./state.ts";
import type { FakeConnectOperation } from "./types.ts";

const AUTHORIZATION_MS = 15 * 60_000;

function connectorOf(request: FakeRequest, state: State): Connector {
  const connector = state.connect.find(request.params.connector, authenticate(state, request).team.id);
  if (!connector) throw notFound("The connector");
  if (!connector.attached) throw forbidden("The connector is not linked to this project.", {});
  return connector;
}

function readBody(request: FakeRequest) {
  const body = new Fields(request.body);
  const subject = new Fields(body.values.subject);
  const isApp = oneOf("type", subject.values.type, ["app", "user"]) === "app";
  const texts = (name: string) => (body.values[name] === undefined ? [] : body.list(name).map(String));
  return {
    body,
    subjectId: isApp ? undefined : subject.text("id"),
    scopes: texts("scopes"),
    resources: texts("resources"),
  };
}

const summary = ({ id, uid }: Connector) => ({ id, uid, type: "oauth" });
const vendorRefusal = (status: number, code: string, message: string) =>
  new Refusal(status, code, message, { vendor: { detail: secret("connect-vendor-error") } });

export const connectRoutes: Record<FakeConnectOperation, Omit<Route, "operation">> = {
  getConnector: {
    method: "GET",
    path: "/v1/connect/connectors/{connector}",
    handle(request, state) {
      const connector = connectorOf(request, state);
      const { uid: name, service } = connector;
      return ok({ ...summary(connector), name, service, data: { clientId: secret("connect-vendor-data") } });
    },
  },
  getConnectToken: {
    method: "POST",
    path: "/v1/connect/token/{connector}",
    handle(request, state) {
      const connector = connectorOf(request, state);
      const { body, ...access } = readBody(request);
      const installationId = body.optionalText("installationId") ?? connector.installationIds[0];
      if (installationId === undefined || !connector.installationIds.includes(installationId)) {
        throw vendorRefusal(403, "connector_installation_required", "The connector is not installed.");
      }
      if (access.subjectId !== undefined && !connector.consents.has(access.subjectId)) {
        throw vendorRefusal(401, "user_authorization_required", "The user has not consented.");
      }
      const token = secret(state.newId("connect-token-", 24));
      const expiresAt = Date.now() + connector.tokenLifetimeMs;
      const authority = request.token;
      state.connect.tokens.push({
        ...access,
        token,
        expiresAt,
        authority,
        connectorId: connector.id,
        revoked: false,
      });
      return ok({
        token,
        tokenId: state.newId("stk_", 22),
        expiresAt,
        connector: summary(connector),
        installationId,
        tenantId: `workspace-${installationId}`,
        externalSubject: secret("connect-external-subject"),
        metadata: { workspace: secret("connect-metadata") },
        claims: { email: secret("connect-claim") },
      });
    },
  },
  authorizeConnect: {
    method: "POST",
    path: "/v1/connect/authorize/{connector}",
    handle(request, state) {
      const connector = connectorOf(request, state);
      const { body, subjectId } = readBody(request);
      const id = state.newId("", 24);
      const url = `https://connect.vercel.example/authorize/${id}`;
      state.connect.authorizations.set(url, {
        connector,
        subjectId,
        returnUrl: body.optionalText("returnUrl"),
      });
      return ok({
        request: id,
        verifier: secret("connect-verifier"),
        url,
        expiresAt: Date.now() + AUTHORIZATION_MS,
      });
    },
  },
  revokeConnectTokens: {
    method: "DELETE",
    path: "/v1/connect/connectors/{connector}/tokens",
    handle(request, state) {
      state.connect.revoke(connectorOf(request, state), readBody(request).subjectId);
      return { status: 204 };
    },
  },
};
