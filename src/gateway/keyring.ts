import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from "node:crypto";
import { VercelGuardError } from "../core/error.ts";
import { sortedJson } from "../core/json.ts";

export const MIN_SECRET_LENGTH = 32;

const VERSION = "v1";
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const KEYED = /^v1\.[0-9a-f]{12}\.[\w-]{38,}$/;

/** What it makes reads `v1.<key id>.<base64url>`, so that any secret in the list can be found again. */
export interface Keyring {
  /** Encrypts `text` so that it opens only with the same `binding`. */
  seal(text: string, binding: string[]): string;
  open(sealed: string, binding: string[]): string;
  /** A keyed hash of JSON, whatever the order of its keys. */
  fingerprint(value: unknown): string;
  matches(fingerprint: string, value: unknown): boolean;
  /** For a sealed text or a fingerprint, which secret made it. Any other text gives undefined. */
  madeWith(text: string): "newest" | "earlier" | "missing" | undefined;
}

export const wrongSecret = () =>
  new VercelGuardError(
    "vercel_config_invalid",
    "The gateway's secret is not the one that this record was stored with. " +
      "Give the earlier secret too: secret: [newest, earlier].",
  );

function deriveKeys(secret: string) {
  const derive = (purpose: string, bytes: number) =>
    Buffer.from(hkdfSync("sha256", secret, `vercel-guard ${VERSION}`, purpose, bytes));
  return {
    prefix: `${VERSION}.${derive("id", 6).toString("hex")}.`,
    sealing: derive("sealing", 32),
    hashing: derive("hashing", 32),
  };
}

export function createKeyring([newestSecret, ...olderSecrets]: [string, ...string[]]): Keyring {
  const newest = deriveKeys(newestSecret);
  const all = [newest, ...olderSecrets.map(deriveKeys)];

  function keysOf(stored: string) {
    const keys = all.find(({ prefix }) => stored.startsWith(prefix));
    if (keys) return keys;
    throw wrongSecret();
  }

  const hash = (keys: typeof newest, value: unknown) =>
    keys.prefix + createHmac("sha256", keys.hashing).update(sortedJson(value)).digest("base64url");

  return {
    seal(text, binding) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, newest.sealing, nonce).setAAD(
        Buffer.from(JSON.stringify(binding)),
      );
      const body = Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
      return newest.prefix + body.toString("base64url");
    },

    open(sealed, binding) {
      const { prefix, sealing } = keysOf(sealed);
      const body = Buffer.from(sealed.slice(prefix.length), "base64url");
      try {
        const decipher = createDecipheriv(CIPHER, sealing, body.subarray(0, NONCE_BYTES), {
          authTagLength: TAG_BYTES,
        });
        decipher.setAAD(Buffer.from(JSON.stringify(binding))).setAuthTag(body.subarray(-TAG_BYTES));
        return Buffer.concat([
          decipher.update(body.subarray(NONCE_BYTES, -TAG_BYTES)),
          decipher.final(),
        ]).toString();
      } catch {
        throw new VercelGuardError(
          "vercel_store_unavailable",
          "A sealed value in the store was altered, or copied from another record. If it is a token, reconnect.",
        );
      }
    },

    madeWith(text) {
      if (!KEYED.test(text)) return undefined;
      if (text.startsWith(newest.prefix)) return "newest";
      return all.some(({ prefix }) => text.startsWith(prefix)) ? "earlier" : "missing";
    },

    fingerprint: (value) => hash(newest, value),
    matches: (fingerprint, value) => hash(keysOf(fingerprint), value) === fingerprint,
  };
}
