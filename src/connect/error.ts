import { type ErrorDetails, VercelGuardError } from "../core/error.ts";
import type { ConnectErrorCode } from "./types.ts";

/** Each code, and what the operator should do about it unless a failure knows better. */
export const ADVICE: Record<ConnectErrorCode, string> = {
  vercel_connect_unavailable:
    "There is no authority for Vercel Connect. Give the authority option a token, " +
    "or set VERCEL_OIDC_TOKEN_FILE, VERCEL_OIDC_TOKEN or VERCEL_CONNECT_ACCESS_TOKEN.",
  vercel_connect_auth_failed:
    "Vercel does not accept the authority. Renew it, and check that it is for the connector's team. " +
    "User and organization grants need an OIDC token.",
  vercel_connect_connector_not_found:
    "Vercel has no such connector for this project. Check its id or UID, " +
    "and attach it to the project and environment in Vercel.",
  vercel_connect_authorization_required:
    "Consent is missing or was revoked. Call startAuthorization and send the person to its URL. " +
    "For an app grant, authorize the connector in Vercel, then call check.",
  vercel_connect_installation_required:
    "The connector is not installed at the provider. Install it from Vercel, then call check.",
  vercel_connect_request_failed: "The request to Vercel Connect failed. Try again later.",
};

export const isConnectCode = (code: unknown): code is ConnectErrorCode =>
  typeof code === "string" && Object.hasOwn(ADVICE, code);

export const codeOf = (error: unknown): ConnectErrorCode =>
  error instanceof VercelGuardError && isConnectCode(error.code)
    ? error.code
    : "vercel_connect_request_failed";

export const failure = (code: ConnectErrorCode, message = ADVICE[code], details?: ErrorDetails) =>
  new VercelGuardError(code, message, details);

export const requestFailed = (message: string, details?: ErrorDetails) =>
  failure("vercel_connect_request_failed", message, details);

export const grantRemoved = () =>
  failure("vercel_connect_unavailable", "This grant was removed. Attach the connector again for a new one.");
