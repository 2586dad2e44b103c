import { amend, type VercelGuardError } from "./error.ts";
import { isBarePlaceholder } from "./placeholder.ts";
import { withoutControls } from "./text.ts";

export const REDACTED = "[redacted]";
const MAX_PROVIDER_MESSAGE = 400;
// No real token is this short, and replacing a stand-in such as "t" would wreck every result.
export const MIN_TOKEN_LENGTH = 8;
// Also secrets that we were never told: bearer values, prefixed tokens, long random runs that are no ids.
const SECRET_LIKE = /\bBearer\s+\S+|\bvc[a-z]_\w+|(?<!(?:prj|dpl|team)_|[A-Za-z\d])[A-Za-z\d]{20,}/g;

function redactText(text: string, secrets: readonly string[]): string {
  return secrets.reduce((rest, secret) => (secret ? rest.replaceAll(secret, REDACTED) : rest), text);
}

/** The text without those of `secrets` that are long enough not to stand in it by chance, the longest first. */
export const withoutSecrets = (text: string, secrets: readonly string[]): string =>
  redactText(
    text,
    secrets.filter(({ length }) => length >= MIN_TOKEN_LENGTH).toSorted((a, b) => b.length - a.length),
  );

/** Plain data with the token replaced wherever it stands in a string, as in a build command. */
export function withoutToken<T>(data: T, token: string | undefined): T {
  if (token === undefined || token.length < MIN_TOKEN_LENGTH || isBarePlaceholder(token)) return data;
  const holdsToken = (value: unknown): boolean =>
    typeof value === "string"
      ? value.includes(token)
      : typeof value === "object" && value !== null && Object.values(value).some(holdsToken);
  if (!holdsToken(data)) return data;
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) =>
    typeof value === "string" ? redactText(value, [token]) : value,
  );
}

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
        redactText(said, [...secrets, encodeURIComponent(token ?? "")])
          .slice(0, MAX_PROVIDER_MESSAGE * 10)
          .replace(SECRET_LIKE, REDACTED),
      )
        .slice(0, MAX_PROVIDER_MESSAGE)
        .toWellFormed(),
  });
}
