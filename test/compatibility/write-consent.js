import { createHash } from "node:crypto";
import { SERVICE_URL } from "./scenario.js";

const VERIFIER = "a-verifier-that-is-long-enough-for-the-protocol";
const REDIRECT = "https://chat.example.test/callback";

const decoded = (html) => html.replaceAll("&quot;", '"').replaceAll("&amp;", "&");

/** An admin opens the agent to people and connects a host. This gives what that host then keeps. */
export async function writeConsent(service, actor) {
  const cookies = new Map();
  async function send(path, init = {}) {
    const headers = { origin: SERVICE_URL, cookie: [...cookies.values()].join("; "), ...init.headers };
    const response = await service.fetch(new Request(new URL(path, SERVICE_URL), { ...init, headers }));
    for (const line of response.headers.getSetCookie()) cookies.set(line.split("=")[0], line.split(";")[0]);
    if (response.status >= 400) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
    return response;
  }
  const post = (path, fields) => send(path, { method: "POST", body: new URLSearchParams(fields) });
  async function submit(path, action) {
    const form = [...(await (await send(path)).text()).matchAll(/<form.*?<\/form>/gs)]
      .map(([html]) => [...html.matchAll(/type="hidden" name="([^"]*)" value="([^"]*)"/g)])
      .map((fields) => Object.fromEntries(fields.map(([, name, value]) => [name, decoded(value)])))
      .find((fields) => fields.do === action && fields.actor === actor);
    return post(path, form);
  }

  const { url } = await service.invite({ tenant: "acme", name: "admin", role: "admin" });
  await post("/sign-in", { link: new URL(url).searchParams.get("link") });
  await submit("/agents", "open-agent");

  const registered = await send("/oauth/register", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ client_name: "Chat", redirect_uris: [REDIRECT] }),
  });
  const { client_id } = await registered.json();
  const host = { client_id, redirect_uri: REDIRECT, resource: `${SERVICE_URL}/mcp` };
  const request = new URLSearchParams({
    ...host,
    response_type: "code",
    code_challenge: createHash("sha256").update(VERIFIER).digest("base64url"),
    code_challenge_method: "S256",
  });
  const page = await (await submit(`/oauth/authorize?${request}`, "allow-host")).text();
  const code = new URL(decoded(/content="0;url=([^"]*)"/.exec(page)[1])).searchParams.get("code");
  const grant = { ...host, grant_type: "authorization_code", code, code_verifier: VERIFIER };
  const { access_token, refresh_token } = await (await post("/oauth/token", grant)).json();
  return { client_id, access_token, refresh_token };
}
