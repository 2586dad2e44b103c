// A client's id is its own registration, sealed. So anyone may register, and nothing is stored.
import * as z from "zod/mini";
import type { Keyring } from "../../gateway/keyring.ts";
import { isLoopback } from "./addresses.ts";

export const GRANT_TYPES = ["authorization_code", "refresh_token"];

const BINDING = ["oauth client"];
const MAX_NAME_LENGTH = 60;
/** The id travels in the authorization URL, which must fit in a cookie while the person signs in. */
const MAX_REDIRECT_LENGTH = 600;

/** These run or show something in the browser itself, or travel unencrypted. Any other scheme opens a program. */
const UNSAFE_SCHEME = /^(about|blob|data|file|filesystem|ftp|intent|javascript|vbscript|view-source|wss?):$/;

function isSafeRedirect(text: string): boolean {
  const url = URL.parse(text);
  if (!url || !/^[!-~]+$/.test(text) || text.includes("#") || url.username || url.password) return false;
  return url.protocol === "http:" ? isLoopback(url) : !UNSAFE_SCHEME.test(url.protocol);
}

export const REDIRECT_RULE =
  "Give redirect_uris that use HTTPS, loopback or a program's own scheme, without a fragment, " +
  `in ${MAX_REDIRECT_LENGTH} characters at most`;

/** What else a client says of itself is ignored. The answer tells it that it is a public client. */
const registration = z.object({
  client_name: z.nullish(z.string()),
  redirect_uris: z.array(z.string().check(z.refine(isSafeRedirect))).check(
    z.minLength(1),
    z.refine((uris) => JSON.stringify(uris).length <= MAX_REDIRECT_LENGTH),
  ),
});

const sealed = z.object({ name: z.string(), redirectUris: z.array(z.string()) });

/** Its `name` is the client's own word, which nobody has checked. */
export type Client = z.output<typeof sealed> & { readonly id: string };

export const parseRegistration = (body: unknown) => z.safeParse(registration, body);

function shortName(given: string | null | undefined): string {
  const oneLine = (given ?? "").replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
  return [...oneLine].slice(0, MAX_NAME_LENGTH).join("").trim() || "Unnamed";
}

export function registerClient(keyring: Keyring, given: z.output<typeof registration>): Client {
  const client = { name: shortName(given.client_name), redirectUris: given.redirect_uris };
  return { ...client, id: keyring.seal(JSON.stringify(client), BINDING) };
}

/** Undefined if the id is not ours, or was sealed with a secret that is gone. */
export function findClient(keyring: Keyring, id: string): Client | undefined {
  try {
    return { ...z.parse(sealed, JSON.parse(keyring.open(id, BINDING))), id };
  } catch {
    return undefined;
  }
}

/** A program on the person's computer listens on whichever port is free, so that port may differ (RFC 8252). */
export function isRegistered({ redirectUris }: Client, redirectUri: string): boolean {
  const withoutPort = (text: string) => {
    const url = new URL(text);
    return url.protocol === "http:" ? Object.assign(url, { port: "" }).href : text;
  };
  return isSafeRedirect(redirectUri) && redirectUris.map(withoutPort).includes(withoutPort(redirectUri));
}
