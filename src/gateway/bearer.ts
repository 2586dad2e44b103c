// Agent keys, sign-in links and cookies are all bearers: random text that proves who holds it. Only a hash is stored.
// The hash is not keyed, since the text cannot be guessed, and so a bearer outlasts a change of the gateway's secret.
import { createHash, randomBytes } from "node:crypto";
import * as z from "zod/mini";
import { label } from "../core/check.ts";

const BEARER = /^([a-z]+)_([\w-]{1,1400})\.[\w-]{43}$/;

export const hashOf = (text: string) => createHash("sha256").update(text).digest("hex");

/** The text names its tenant, so that its record can be found without a table that spans tenants. */
export function makeBearer(prefix: string, tenant: string): { text: string; hash: string } {
  const text = `${prefix}_${Buffer.from(tenant).toString("base64url")}.${randomBytes(32).toString("base64url")}`;
  return { text, hash: hashOf(text) };
}

/** Where to look for a bearer's record. Undefined if the text is no bearer of this kind. */
export function readBearer(
  prefix: string,
  text: string | undefined,
): { tenant: string; hash: string } | undefined {
  const [whole, found, encoded = ""] = BEARER.exec(text ?? "") ?? [];
  const tenant = z.safeParse(label, Buffer.from(encoded, "base64url").toString()).data;
  return whole && found === prefix && tenant ? { tenant, hash: hashOf(whole) } : undefined;
}
