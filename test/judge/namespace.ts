// Vercel's CLI has a crash reporter that cannot be turned off, so it runs only where there is no network but loopback.
import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeEach } from "vitest";
import { tempFolder } from "../support/command.ts";

export const TIMEOUT_MS = 600_000;

// The namespace is new for each run, so these are always free.
const PORTS = { api: 4001, proxy: 4002 };
export const API_URL = `http://127.0.0.1:${PORTS.api}`;
const PROXY_URL = `http://127.0.0.1:${PORTS.proxy}`;

const PATH = `${join(import.meta.dirname, "node_modules/.bin")}:${process.env.PATH}:/usr/sbin:/sbin`;
const UNSHARE = ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

const OFFLINE = {
  http_proxy: PROXY_URL,
  https_proxy: PROXY_URL,
  no_proxy: "127.0.0.1",
  NO_UPDATE_NOTIFIER: "1",
  VERCEL_CLI_USE_NATIVE_BINARY: "0",
  VERCEL_TELEMETRY_DISABLED: "1",
  ASTRO_TELEMETRY_DISABLED: "1",
  NEXT_TELEMETRY_DISABLED: "1",
};

/** Skips the file's tests on a machine that cannot make the namespace. In CI they fail instead. */
export function requireNamespace() {
  const { status, error, stderr } = spawnSync("unshare", [...UNSHARE, "true"], { env: { PATH } });
  beforeEach(({ skip }) => {
    if (status === 0) return;
    const message = `This needs a Linux network namespace, made with unshare and ip: ${error ?? stderr}`;
    if (process.env.CI) throw new Error(message);
    skip(message);
  });
}

/** Runs a program in a new namespace. Gives its `code`, `stdout` and `stderr`, and what the recorder received. */
export async function runContained(words, { cwd, env = {}, project = {} }) {
  const blobs = tempFolder();
  const job = JSON.stringify({ words, ports: PORTS, timeout: TIMEOUT_MS, blobs, project });
  const { stdout } = await promisify(execFile)(
    "unshare",
    [...UNSHARE, process.execPath, join(import.meta.dirname, "inside.js"), job],
    { cwd, env: { ...env, ...OFFLINE, PATH, HOME: tempFolder() }, maxBuffer: 2 ** 28 },
  );
  return { ...JSON.parse(stdout), blobs };
}
