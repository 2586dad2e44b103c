import { amend, type VercelGuardError } from "./error.ts";
import { maskCredentials } from "./mask.ts";
import { REDACTED, redactText, withoutToken } from "./redact.ts";
import { withoutControls } from "./text.ts";

const MAX_PROVIDER_MESSAGE = 400;
// Also secrets that we were never told: bearer values, prefixed tokens, long random runs that are no ids.
const SECRET_LIKE = /\bBearer\s+\S+|\bvc[a-z]_\w+|(?<!(?:prj|dpl|team)_|[A-Za-z\d])[A-Za-z\d]{20,}/g;

// A value such as "on" or "1" stands in many a code by chance.
const quotes = (text: string, secret: string) =>
  secret.length < 4 ? text === secret : text.includes(secret);

interface Secrets {
  token: string | undefined;
  /** Set for a variable operation, even if empty: Vercel's text may then quote any value. */
  values: readonly string[] | undefined;
}

/** The error as it may leave the library. */
export function conceal(error: VercelGuardError, { token, values }: Secrets): VercelGuardError {
  const secrets = [token ?? "", ...(values ?? [])];
  const label = (text: string | undefined, shape: RegExp) =>
    text !== undefined && shape.test(text) && !secrets.some((secret) => quotes(text, secret))
      ? text
      : undefined;
  const said = values ? undefined : error.providerMessage;
  return amend(error, {
    ...withoutToken(error.toJSON(), token),
    providerCode: label(error.providerCode, /^[A-Za-z_.-]{1,64}$/),
    requestId: label(error.requestId, /^(\w{3,6}::?){1,4}[\w-]{1,64}$/),
    providerMessage:
      said &&
      withoutControls(
        maskCredentials(
          redactText(said, [...secrets, encodeURIComponent(token ?? "")]).slice(0, MAX_PROVIDER_MESSAGE * 10),
        ).replace(SECRET_LIKE, REDACTED),
      )
        .slice(0, MAX_PROVIDER_MESSAGE)
        .toWellFormed(),
  });
}
