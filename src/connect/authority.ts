// The Vercel token under which Connect is asked.
import { readFile, stat } from "node:fs/promises";
import * as z from "zod/mini";
import { withDeadline } from "../core/deadline.ts";
import { fieldOf } from "../core/error.ts";
import { cleanToken } from "../transport/token.ts";
import { failure } from "./error.ts";
import type { Settings } from "./input.ts";

const MAX_FILE_BYTES = 32 * 1024;
/** The characters of a bearer token. A line of an env file or a JSON document has others. */
const BARE_TOKEN = /^[\w.~+/-]+=*$/;

// The path is left out, since a token may have been put in its place.
const unusableFile = (why: string) =>
  failure("vercel_connect_unavailable", `The file that VERCEL_OIDC_TOKEN_FILE names ${why}.`);

async function readTokenFile(path: string): Promise<string> {
  const unreadable = (error: unknown): never => {
    throw unusableFile(`cannot be read (${fieldOf(error, "code")})`);
  };
  const file = await stat(path).catch(unreadable);
  if (!file.isFile() || file.size > MAX_FILE_BYTES) throw unusableFile("is no small, regular file");
  const token = (await readFile(path, "utf8").catch(unreadable)).trim();
  if (token === "") throw unusableFile("is empty");
  if (BARE_TOKEN.test(token)) return token;
  throw unusableFile("must hold the token alone, in UTF-8, with no name or quotes around it");
}

async function fromEnvironment(): Promise<string | undefined> {
  const path = process.env.VERCEL_OIDC_TOKEN_FILE?.trim();
  if (path) return readTokenFile(path);
  return process.env.VERCEL_OIDC_TOKEN?.trim() || process.env.VERCEL_CONNECT_ACCESS_TOKEN;
}

async function askForAuthority({ authority, timeoutMs }: Settings): Promise<unknown> {
  if (authority === undefined) return fromEnvironment();
  if (typeof authority === "string") return authority;
  try {
    return await withDeadline(timeoutMs, undefined, () => authority());
  } catch {
    throw failure(
      "vercel_connect_auth_failed",
      `The authority function threw, or took over ${timeoutMs} ms. ` +
        "Its error is left out, since it may hold a secret: log it inside the function.",
    );
  }
}

/** The Vercel token for this request. One that was given never falls back to the environment. */
export async function resolveAuthority(settings: Settings): Promise<string> {
  const given = (await askForAuthority(settings)) ?? "";
  if (typeof given === "string" && given.trim() === "") throw failure("vercel_connect_unavailable");
  try {
    return cleanToken(given);
  } catch {
    throw failure(
      "vercel_connect_auth_failed",
      "The authority is not a token: it must be a string of ASCII with no space or line break. Copy it again.",
    );
  }
}

const claims = z.object({ exp: z.int().check(z.gte(0), z.lte(2 ** 40)) });

/** When an OIDC token says that it expires. Undefined for an access token, which does not say. Nothing is verified. */
export function expiryOf(authority: string): number | undefined {
  const [, payload = ""] = authority.split(".");
  try {
    return z.parse(claims, JSON.parse(Buffer.from(payload, "base64url").toString())).exp * 1000;
  } catch {
    return undefined;
  }
}
