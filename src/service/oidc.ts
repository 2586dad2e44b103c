import type { ClientAuth, Configuration } from "openid-client";
import * as z from "zod/mini";
import { VercelGuardError } from "../core/error.ts";
import { isSameName } from "../gateway/person-name.ts";
import { textAt } from "../store/store.ts";
import type { Settings } from "./options.ts";

export const CALLBACK_PATH = "/sign-in/callback";
/** How long a person may take at the provider. */
export const ATTEMPT_MS = 10 * 60_000;
const TIMEOUT_SECONDS = 10;
const BINDING = ["service", "oidc"];

const attempt = z.object({
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
  next: z.string(),
  expiresAt: z.number(),
});

export const loadOidcClient = () =>
  import("openid-client").catch(() => {
    throw new VercelGuardError(
      "vercel_config_invalid",
      "OIDC needs another package: npm install openid-client",
    );
  });

/** Such as `invalid_client`, which tells an operator what to mend. */
export const oauthCodeOf = (error: unknown) =>
  z.safeParse(z.object({ error: z.string().check(z.regex(/^[a-z_]{1,40}$/)) }), error).data?.error;

const refused = (message: string) => new VercelGuardError("vercel_not_allowed", message);

type Claims = Readonly<Record<string, unknown>>;

/** Some providers send the claim as text. */
const YES: unknown[] = [true, "true", "1"];

/** Entra has no `email_verified`, and says in `xms_edov` that the address's domain is its tenant's own. */
const verifiedClaimIn = (claims: Claims) => claims.email_verified ?? claims.xms_edov ?? undefined;

/** The standard lets a provider keep the address, or that it is verified, out of the ID token. */
async function verifiedEmail(identity: Claims, readUserInfo: () => Promise<Claims>): Promise<string> {
  const isComplete = identity.email !== undefined && verifiedClaimIn(identity) !== undefined;
  const claims = isComplete ? identity : await readUserInfo();
  const email = identity.email ?? claims.email;
  // A claim such as "admin" must not match someone who was invited under a plain name.
  if (typeof email !== "string" || !email.includes("@"))
    throw refused("The provider gave no email address. An admin must let it send the claim email.");
  const verified = verifiedClaimIn(claims);
  if (verified === undefined) {
    throw refused(
      "The provider does not say whether your email address is verified. An admin must let it send the claim " +
        "email_verified, or in Microsoft Entra add the optional claim xms_edov to the ID token.",
    );
  }
  // What userinfo says of another address is no proof of this one.
  const isSameAddress = claims.email === undefined || isSameName(email, textAt(claims, "email"));
  if (isSameAddress && YES.includes(verified)) return email;
  throw refused("The provider does not say that your email address is verified. Verify it there first.");
}

/** The secret goes in the body only where the provider offers that. The header is the standard's default. */
const offeredAuthentication =
  (client: Awaited<ReturnType<typeof loadOidcClient>>, secret: string): ClientAuth =>
  (server, ...request) => {
    const takesBody = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    return (takesBody ? client.ClientSecretPost : client.ClientSecretBasic)(secret)(server, ...request);
  };

/** The authorization code flow with PKCE. Its state travels sealed in a cookie, so any instance can finish it. */
export function createOidc({ context, publicUrl }: Settings, options: NonNullable<Settings["oidc"]>) {
  const { issuer, clientId, clientSecret } = options;
  const redirectUri = new URL(CALLBACK_PATH, publicUrl).href;
  let configuration: Configuration | undefined;

  async function connect() {
    const client = await loadOidcClient();
    // The options allow plain HTTP on loopback only.
    const onLoopback = issuer.protocol === "http:" ? [client.allowInsecureRequests] : [];
    const authentication = offeredAuthentication(client, clientSecret);
    configuration ??= await client.discovery(issuer, clientId, undefined, authentication, {
      timeout: TIMEOUT_SECONDS,
      execute: [...onLoopback, client.enableNonRepudiationChecks],
    });
    return { client, configuration };
  }

  async function start(next: string): Promise<{ url: string; sealed: string }> {
    const { client, configuration } = await connect();
    const [state, nonce, verifier] = [
      client.randomState(),
      client.randomNonce(),
      client.randomPKCECodeVerifier(),
    ];
    const url = client.buildAuthorizationUrl(configuration, {
      redirect_uri: redirectUri,
      scope: "openid email",
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      state,
      nonce,
    });
    const begun: z.input<typeof attempt> = {
      state,
      nonce,
      verifier,
      next,
      expiresAt: Date.now() + ATTEMPT_MS,
    };
    return { url: url.href, sealed: context.keyring.seal(JSON.stringify(begun), BINDING) };
  }

  /** `answer` is the query with which the provider sent the person back. */
  async function finish(
    sealed: string | undefined,
    answer: string,
  ): Promise<{ email: string; next: string }> {
    const begun = sealed ? z.parse(attempt, JSON.parse(context.keyring.open(sealed, BINDING))) : undefined;
    if (!begun || begun.expiresAt <= Date.now())
      throw refused("This sign-in took too long, or began in another browser. Start it again.");
    const { client, configuration } = await connect();
    const tokens = await client.authorizationCodeGrant(
      configuration,
      Object.assign(new URL(redirectUri), { search: answer }),
      { pkceCodeVerifier: begun.verifier, expectedState: begun.state, expectedNonce: begun.nonce },
    );
    const identity = tokens.claims();
    if (!identity) throw refused("The provider sent no ID token.");
    const readUserInfo = async () =>
      configuration.serverMetadata().userinfo_endpoint
        ? client.fetchUserInfo(configuration, tokens.access_token, identity.sub)
        : {};
    return { email: await verifiedEmail(identity, readUserInfo), next: begun.next };
  }

  return { start, finish };
}
