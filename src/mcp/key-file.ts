import { randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { VercelGuardError } from "../core/error.ts";
import { MIN_SECRET_LENGTH } from "../gateway/keyring.ts";
import { readText } from "../workflows/node/read-text.ts";
import { setting } from "./credentials.ts";

const invalid = (message: string) => new VercelGuardError("vercel_config_invalid", message);

/** A link appears whole and never replaces a file, so commands that start together agree on one key. */
async function createKeyFile(path: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(draft, `${randomBytes(32).toString("base64url")}\n`, { mode: 0o600, flush: true });
    await link(draft, path);
  } catch {
    if (!existsSync(path))
      throw invalid(`The key file ${path} cannot be created. Set VERCEL_GUARD_SECRET instead.`);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}

async function readKeyFile(path: string): Promise<string> {
  if (!existsSync(path)) await createKeyFile(path);
  const key = (await readText(path)).trim();
  if (process.platform !== "win32" && ((await stat(path)).mode & 0o077) !== 0) {
    throw invalid(`Other users have access to the key file ${path}. Set its mode with: chmod 600`);
  }
  if (key.length < MIN_SECRET_LENGTH || /[\r\n]/.test(key)) {
    throw invalid(`The key file ${path} must hold one line of at least ${MIN_SECRET_LENGTH} characters.`);
  }
  return key;
}

/** `VERCEL_GUARD_SECRET`, else the key file, which is made once and never overwritten. */
export async function readSecret(keyFile: string): Promise<string> {
  const secret = setting("VERCEL_GUARD_SECRET");
  if (secret === undefined) return readKeyFile(keyFile);
  if (secret.length >= MIN_SECRET_LENGTH) return secret;
  throw invalid(
    `VERCEL_GUARD_SECRET must be at least ${MIN_SECRET_LENGTH} characters. Make one with: openssl rand -base64 32`,
  );
}
