import { createHash, randomBytes } from "node:crypto";
import { expect } from "vitest";
import { ASK } from "../gateway/setup.ts";
import { request } from "../mcp/host.ts";
import { postMcp, startService } from "./setup.ts";

export const REDIRECT = "https://chat.example.test/callback";

export const openAgent = async (admin, actor = "agent-1") =>
  expect((await admin.submit("/agents", { do: "open-agent", actor })).status).toBe(200);

/** Where a page leads on to. */
export const answerOf = ({ html }) =>
  new URL(/http-equiv="refresh" content="0;url=([^"]*)"/.exec(html)[1].replaceAll("&amp;", "&"));

const given = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));

export const register = (url, metadata = {}) =>
  fetch(`${url}/oauth/register`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ client_name: "Chat", redirect_uris: [REDIRECT], ...metadata }),
  });

/** A registered client that speaks the protocol by hand. */
export async function rawClient(url, metadata = {}) {
  const { client_id } = await (await register(url, metadata)).json();
  const code_verifier = randomBytes(32).toString("base64url");
  const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
  const common = { client_id, redirect_uri: REDIRECT, resource: `${url}/mcp` };
  const address = (more = {}) =>
    `/oauth/authorize?${given({ ...common, response_type: "code", code_challenge, code_challenge_method: "S256", ...more })}`;
  async function post(path, fields, at = url) {
    const response = await fetch(`${at}/oauth/${path}`, { method: "POST", body: given(fields) });
    return { status: response.status, ...(await response.json()) };
  }
  const consent = async (person, more = {}, actor = "agent-1") =>
    answerOf(await person.submit(address(more), { do: "allow-host", actor })).searchParams.get("code");
  const exchange = (code, more = {}, at = url) =>
    post("token", { ...common, grant_type: "authorization_code", code, code_verifier, ...more }, at);
  return {
    address,
    consent,
    exchange,
    connect: async (person, actor = "agent-1") => exchange(await consent(person, {}, actor)),
    refresh: ({ refresh_token }, more = {}, at = url) =>
      post("token", { client_id, grant_type: "refresh_token", refresh_token, ...more }, at),
    revoke: (token, more = {}) => post("revoke", { client_id, token, ...more }),
  };
}

/** A service whose agent is open to people, with the admin `ops` and the approver `dana`. */
export async function startOAuth(policy = ASK) {
  const world = await startService(policy);
  const ops = await world.signIn();
  await openAgent(ops);
  const works = async ({ access_token }, at = world.url) =>
    (await postMcp(at, access_token, request(1, "ping"))).status === 200;
  const keys = async () => (await world.admin.listAgentKeys()).keys;
  return {
    ...world,
    ops,
    works,
    keys,
    dana: await world.signIn("dana", {}),
    client: await rawClient(world.url),
  };
}

/** What a host gives an official client: where it keeps its credentials, and how it opens a browser. */
export function authProvider(redirectUrl) {
  const kept = new Map();
  const keep = (name) => (value) => void kept.set(name, value);
  const give = (name) => () => kept.get(name);
  return {
    kept,
    redirectUrl,
    clientMetadata: {
      client_name: "Test host",
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      token_endpoint_auth_method: "client_secret_post",
      scope: "mcp offline_access",
    },
    state: () => "a+b c/=",
    clientInformation: give("client"),
    saveClientInformation: keep("client"),
    tokens: give("tokens"),
    saveTokens: keep("tokens"),
    codeVerifier: give("verifier"),
    saveCodeVerifier: keep("verifier"),
    discoveryState: give("discovery"),
    saveDiscoveryState: keep("discovery"),
    invalidateCredentials: (what) => void kept.delete(what),
    redirectToAuthorization: keep("address"),
  };
}
