// What a client calls by itself. These routes read no cookie, so any origin may call them.
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { describeError } from "../log.ts";
import { MCP_PATH, type Settings } from "../options.ts";
import { addressAsked, PATHS, resourceOf } from "./addresses.ts";
import { GRANT_TYPES, parseRegistration, REDIRECT_RULE, registerClient } from "./clients.ts";
import { answerTokenRequest } from "./protocol.ts";
import { createTokens } from "./tokens.ts";

const MAX_BODY_BYTES = 16 * 1024;

const refuse = (c: Context, error: string, description: string, status: 400 | 404 | 405 | 413 | 503 = 400) =>
  c.json({ error, error_description: description }, status);

const serverMetadata = ({ origin }: URL) => ({
  issuer: origin,
  authorization_endpoint: origin + PATHS.authorize,
  token_endpoint: origin + PATHS.token,
  registration_endpoint: origin + PATHS.register,
  revocation_endpoint: origin + PATHS.revoke,
  response_types_supported: ["code"],
  response_modes_supported: ["query"],
  grant_types_supported: GRANT_TYPES,
  code_challenge_methods_supported: ["S256"],
  token_endpoint_auth_methods_supported: ["none"],
  revocation_endpoint_auth_methods_supported: ["none"],
  authorization_response_iss_parameter_supported: true,
});

export function createOAuthRoutes(settings: Settings): Hono {
  const { context, publicUrl, log } = settings;
  const tokens = createTokens(settings);
  const { resourceMetadata } = PATHS;
  const posted = [PATHS.register, PATHS.token, PATHS.revoke];
  const limit = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: (c) => refuse(c, "invalid_request", `A request may hold ${MAX_BODY_BYTES / 1024} KiB`, 413),
  });

  return new Hono()
    .on("ALL", ["/.well-known/*", ...posted], cors({ allowMethods: ["GET", "POST"], maxAge: 600 }), limit)
    .get(PATHS.serverMetadata, (c) => c.json(serverMetadata(publicUrl)))
    .on("GET", [resourceMetadata, resourceMetadata + MCP_PATH, `${resourceMetadata}${MCP_PATH}/`], (c) =>
      c.json({
        resource: resourceOf(addressAsked(publicUrl, c.req.raw)),
        resource_name: "vercel-guard",
        authorization_servers: [publicUrl.origin],
        bearer_methods_supported: ["header"],
      }),
    )
    .post(PATHS.register, async (c) => {
      const { data, error } = parseRegistration(await c.req.json().catch(() => undefined));
      if (!data) {
        const field = error.issues[0]?.path[0];
        if (field === "redirect_uris") return refuse(c, "invalid_redirect_uri", REDIRECT_RULE);
        return refuse(c, "invalid_client_metadata", "Send JSON with redirect_uris, and client_name as text");
      }
      const { id, name, redirectUris } = registerClient(context.keyring, data);
      const registered = {
        client_id: id,
        client_id_issued_at: Math.floor(Date.now() / 1000),
        client_name: name,
        redirect_uris: redirectUris,
        grant_types: GRANT_TYPES,
        response_types: ["code"],
        token_endpoint_auth_method: "none",
      };
      return c.json(registered, 201);
    })
    .post(PATHS.token, async (c) => {
      const answer = await answerTokenRequest(settings, tokens, c.req.raw);
      if ("issued" in answer) return c.json(answer.issued);
      if (answer.refusal.error !== "invalid_client") return c.json(answer.refusal, 400);
      // Only a 401 makes some hosts register again.
      return c.json(answer.refusal, 401, { "www-authenticate": 'Basic realm="vercel-guard"' });
    })
    .post(PATHS.revoke, async (c) => {
      const form = new URLSearchParams(await c.req.text());
      const token = form.get("token");
      if (!token) return refuse(c, "invalid_request", "Missing parameter: `token`");
      const outcome = await tokens.revoke(token, form.get("client_id") || undefined);
      return outcome === "done" ? c.json({}) : refuse(c, "invalid_grant", "The token is another client's");
    })
    .on("ALL", posted, (c) => refuse(c, "invalid_request", "Send a POST", 405))
    .all("/.well-known/*", (c) => refuse(c, "not_found", "There is no such document", 404))
    .onError((error, c) => {
      log("error", describeError(error));
      return refuse(c, "temporarily_unavailable", "The service cannot answer now", 503);
    });
}
