import { isBarePlaceholder } from "./placeholder.ts";

export const REDACTED = "[redacted]";
// No real token is this short, and replacing a stand-in such as "t" would wreck every result.
export const MIN_TOKEN_LENGTH = 8;

export function redactText(text: string, secrets: readonly string[]): string {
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
