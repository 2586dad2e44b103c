import { VercelGuardError } from "../core/error.ts";
import { assertFilledIn } from "../core/placeholder.ts";

/** A token, or a function that is asked for one at each operation. */
type TokenSource = string | (() => string | Promise<string>);

/** Trims and checks a token. `Headers` would quote an invalid one in its own error. */
export function cleanToken(token: unknown): string {
  const trimmed = typeof token === "string" ? token.trim() : "";
  assertFilledIn("The token", trimmed);
  if (/^[\x21-\x7e]{1,16384}$/.test(trimmed)) return trimmed;
  throw new VercelGuardError(
    "vercel_config_invalid",
    trimmed
      ? "The token holds a space, a line break or a character outside ASCII, or is far too long. Copy it again."
      : "The token is missing. Create one at https://vercel.com/account/tokens.",
  );
}

export async function resolveToken(source: TokenSource): Promise<string> {
  try {
    return cleanToken(typeof source === "function" ? await source() : source);
  } catch (error) {
    if (error instanceof VercelGuardError && error.outcome === "not_sent") throw error;
    throw new VercelGuardError(
      "vercel_config_invalid",
      "The token function threw. Its error is left out, since it may hold a secret: log it inside the function.",
    );
  }
}
