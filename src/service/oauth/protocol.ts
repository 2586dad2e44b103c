// The library checks the requests, PKCE included. It gets a model for each request, which leads to our grants.
import OAuth2Server from "@node-oauth/oauth2-server";
import { hashOf } from "../../gateway/bearer.ts";
import type { Settings } from "../options.ts";
import { isOwnResource } from "./addresses.ts";
import { type Client, findClient, GRANT_TYPES, isRegistered } from "./clients.ts";
import { ACCESS_TOKEN_MS, makeToken, readToken } from "./grants.ts";
import type { Tokens } from "./tokens.ts";

/** In OAuth's own words. */
export type Refusal = { readonly error: string; readonly error_description: string };

type Model = OAuth2Server.AuthorizationCodeModel & OAuth2Server.RefreshTokenModel;

const nothing = async () => false as const;

const REFUSING: Model = {
  getClient: nothing,
  getAccessToken: nothing,
  getAuthorizationCode: nothing,
  getRefreshToken: nothing,
  revokeAuthorizationCode: nothing,
  revokeToken: nothing,
  saveAuthorizationCode: nothing,
  saveToken: nothing,
};

const serverWith = (model: Partial<Model>) =>
  new OAuth2Server({
    model: { ...REFUSING, ...model },
    requirePKCE: true,
    allowEmptyState: true,
    requireClientAuthentication: Object.fromEntries(GRANT_TYPES.map((type) => [type, false])),
    accessTokenLifetime: ACCESS_TOKEN_MS / 1000,
  });

/** The library wraps a fault of ours, such as the store's. That is rethrown, so its message never reaches a client. */
function refusalOf(error: unknown): Refusal {
  if (!(error instanceof OAuth2Server.OAuthError)) throw error;
  if (error instanceof OAuth2Server.ServerError) throw error.inner ?? error;
  return { error: error.name, error_description: error.message };
}

/** Without `scope`. The agent's policy alone says what a token may do, and hosts ask for scopes that nobody offered. */
function fieldsOf(parameters: URLSearchParams): Record<string, string> {
  return Object.fromEntries([...parameters].filter(([name, value]) => name !== "scope" && value !== ""));
}

/** What the library leaves unchecked in both kinds of request. */
function whyRefused({ publicUrl }: Settings, parameters: URLSearchParams): Refusal | undefined {
  const names = [...parameters.keys()].filter((name) => name !== "resource");
  if (new Set(names).size < names.length)
    return { error: "invalid_request", error_description: "A parameter is given twice" };
  if (parameters.getAll("resource").some((it) => it !== "" && !isOwnResource(publicUrl, it)))
    return { error: "invalid_target", error_description: "The resource is not this service" };
  return undefined;
}

/** The client that asks for authorization, and where its answer goes. */
export interface Requester {
  readonly client: Client;
  readonly redirectUri: string;
  readonly state: string | undefined;
}

/** Without a `requester`, the client or its redirect is unknown, and no answer may be sent. */
export type Authorization =
  { requester: Requester; challenge: string } | { requester?: Requester; refusal: Refusal };

/** Checks an authorization request, and stores nothing. */
export async function readAuthorization(settings: Settings, query: URLSearchParams): Promise<Authorization> {
  const fields = fieldsOf(query);
  const client = findClient(settings.context.keyring, fields.client_id ?? "");
  const redirectUri = fields.redirect_uri ?? client?.redirectUris[0];
  if (!client || !redirectUri || !isRegistered(client, redirectUri)) {
    const unknown = client ? "It has not registered this redirect" : "It is not registered here";
    return { refusal: { error: "invalid_client", error_description: unknown } };
  }

  const requester = { client, redirectUri, state: fields.state };
  const refusal = whyRefused(settings, query);
  if (refusal) return { requester, refusal };
  const server = serverWith({
    getClient: async () => ({ ...client, redirectUris: [redirectUri], grants: GRANT_TYPES }),
    saveAuthorizationCode: async (code, client, user) => ({ ...code, client, user }),
  });
  try {
    const { codeChallenge = "" } = await server.authorize(
      new OAuth2Server.Request({ method: "GET", headers: {}, query: fields }),
      new OAuth2Server.Response(),
      { authenticateHandler: { handle: () => ({}) } },
    );
    if (/^[\w-]{43}$/.test(codeChallenge)) return { requester, challenge: codeChallenge };
    throw new OAuth2Server.InvalidRequestError("Invalid parameter: `code_challenge`");
  } catch (error) {
    return { requester, refusal: refusalOf(error) };
  }
}

/** The redirect with the answer. `iss` tells a client that uses several servers which one has answered (RFC 9207). */
export function answerUrl(publicUrl: URL, requester: Requester, answer: { code: string } | Refusal): string {
  const url = new URL(requester.redirectUri);
  for (const [name, value] of Object.entries({ ...answer, state: requester.state, iss: publicUrl.origin }))
    if (value !== undefined) url.searchParams.set(name, value);
  return url.href;
}

/** Knows only the grant that the request's own code or refresh token leads to. */
async function tokenModel({ context }: Settings, tokens: Tokens, fields: Record<string, string>) {
  const isRefresh = fields.grant_type === "refresh_token";
  const given = isRefresh ? readToken("refresh", fields.refresh_token) : readToken("code", fields.code);
  const grant = given && (await tokens.grantOf(given));

  // A grant vouches for its client, so that it outlasts a change of the gateway's secret as an agent key does.
  const getClient: Model["getClient"] = async (id) => {
    const hash = hashOf(id);
    if (hash !== grant?.clientHash && !findClient(context.keyring, id)) return false;
    return { id: hash, grants: GRANT_TYPES };
  };
  if (!given || !grant) return { getClient };

  const holder = { client: { id: grant.clientHash, grants: GRANT_TYPES }, user: {} };
  const { hash, challenge: codeChallenge, redirectUri = "" } = grant.code;
  const expiresAt = new Date(grant.expiresAt);
  const code = { ...holder, authorizationCode: given.text, codeChallenge, redirectUri, expiresAt };
  return {
    getClient,
    getAuthorizationCode: async () => (given.hash === hash ? code : false),
    getRefreshToken: async (refreshToken) => ({ ...holder, refreshToken }),
    // `saveToken` uses them up, in the transaction that stores the new tokens.
    revokeAuthorizationCode: async () => true,
    revokeToken: async () => true,
    generateAccessToken: async () => makeToken("access", given.grantBearer),
    generateRefreshToken: async () => makeToken("refresh", given.grantBearer),
    async saveToken(token) {
      const issued = { access: token.accessToken, refresh: token.refreshToken };
      if (await (isRefresh ? tokens.refresh : tokens.exchange)(given, issued))
        return { ...token, ...holder, accessToken: issued.access };
      throw new OAuth2Server.InvalidGrantError("Invalid grant: it was used already, or has ended");
    },
  } satisfies Partial<Model>;
}

export async function answerTokenRequest(
  settings: Settings,
  tokens: Tokens,
  request: Request,
): Promise<{ issued: object } | { refusal: Refusal }> {
  const text = await request.text();
  const form = new URLSearchParams(text);
  const refusal = whyRefused(settings, form);
  if (refusal) return { refusal };
  const body = fieldsOf(form);
  // The library takes a request without a length for one without a body.
  const headers = { ...Object.fromEntries(request.headers), "content-length": text.length };
  const response = new OAuth2Server.Response();
  try {
    const server = serverWith(await tokenModel(settings, tokens, body));
    await server.token(new OAuth2Server.Request({ method: "POST", headers, query: {}, body }), response);
    return { issued: response.body };
  } catch (error) {
    return { refusal: refusalOf(error) };
  }
}
