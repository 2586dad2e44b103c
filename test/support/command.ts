import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { serveFake } from "../../src/cli/support/serve-fake.ts";
import { checkedFake } from "./contract.ts";
import { runInProcess } from "./in-process.ts";

export const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const PRELOADS = ["unoptimized-fetch.js", "loopback-only.js"].map((name) => new URL(name, import.meta.url));

/** A folder with these files, which lasts for the test. */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "vercel-guard-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A fake on loopback for the test, and the settings that point the command at it. */
export async function startFake(options = {}) {
  const fake = checkedFake(options);
  const { baseUrl, close } = await serveFake(fake);
  onTestFinished(close);
  return {
    fake,
    baseUrl,
    env: { VERCEL_TOKEN: fake.token, VERCEL_TEAM_ID: fake.teamId, VERCEL_GUARD_API_URL: baseUrl },
  };
}

/** A child's whole environment: `env`, an empty home, and a fetch that reaches loopback only. */
export const childEnv = (env = {}) => ({
  PATH: process.env.PATH,
  HOME: tempFolder(),
  NODE_OPTIONS: PRELOADS.map(({ href }) => `--import=${href}`).join(" "),
  ...env,
});

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * Starts the built command. `output` grows while it runs, and `done` gives `{ code, stdout, stderr }`.
 * With `terminal`, it runs on a pseudo-terminal, and all that it shows is in `stdout`. A `redirect` follows it in the shell there.
 */
export function startCommand(args, { env = {}, cwd = tempFolder(), terminal = false, redirect = "" } = {}) {
  const words = [process.execPath, COMMAND, ...args];
  const line = `exec ${words.map(quoted).join(" ")} ${redirect}`;
  const onTerminal =
    process.platform === "darwin"
      ? ["script", "-q", "/dev/null", "sh", "-c", line]
      : ["script", "-qec", line, "/dev/null"];
  const [program, ...rest] = terminal ? onTerminal : words;
  const child = spawn(program, rest, { cwd, env: childEnv(env) });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return { child, output, done: once(child, "close").then(([code]) => ({ code, ...output })) };
}

/** The built command to its end, for a test that needs a process: one that serves, races others or must exit by itself. */
export function spawnCommand(args, { stdin = "", ...options } = {}) {
  const { child, done } = startCommand(args, options);
  child.stdin.end(stdin);
  return done;
}

/** These listen, end the process themselves, or leave handlers on it. */
const NEEDS_PROCESS = ["mcp", "serve", "fake", "demo"];

/** The same result from the command's program in this process where it can run here, at a fraction of the cost. */
export function runCommand(args, options = {}) {
  const { stdin = "", env = {}, cwd = tempFolder(), terminal = false } = options;
  if (terminal || (NEEDS_PROCESS.includes(args[0]) && !args.includes("--help")))
    return spawnCommand(args, options);
  return runInProcess(args, { stdin, cwd, env: childEnv(env) });
}
