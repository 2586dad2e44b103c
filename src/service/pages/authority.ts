// What the Connections page says of the Vercel token with which the service calls Connect.
import { html } from "hono/html";
import { expiryOf, resolveAuthority } from "../../connect/authority.ts";
import { VercelGuardError } from "../../core/error.ts";
import type { Visit } from "./page.ts";
import { type Content, code, notice, time } from "./parts.ts";

/** A missing token is mentioned only once there is an app that needs it. */
export async function authorityNotice({ context: { connect } }: Visit, hasApps: boolean): Promise<Content> {
  let expiresAt: number | undefined;
  try {
    expiresAt = connect && expiryOf(await resolveAuthority(connect));
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    return hasApps && notice(`No app can be called. ${error.message}`, "danger");
  }
  if (expiresAt === undefined) return undefined;
  const advice = html`The service takes a new one, with no restart, from the file that ${code("VERCEL_OIDC_TOKEN_FILE")} names.`;
  return expiresAt > Date.now()
    ? notice(html`The OIDC token for Vercel Connect expires at ${time(expiresAt)}. ${advice}`, "plain")
    : notice(
        html`The OIDC token for Vercel Connect expired at ${time(expiresAt)}, so apps get no new tokens. ${advice}`,
        "danger",
      );
}
