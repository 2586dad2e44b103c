import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { COMMAND, childEnv, tempFolder } from "../support/command.ts";
import { ROOT } from "./blocks.ts";

// The docs have their reader answer the question of `plans approve`. This shell has no terminal, so --yes stands in.
const FUNCTIONS = `
vercel-guard() { case "$*" in "plans approve "*) set -- "$@" --yes;; esac; node "$COMMAND" "$@"; }
npx() { "$@"; }`;

/** A user's folder with the built package installed, and a function that runs shell code there and gives all its output. */
export function userShell(env, files = {}) {
  const cwd = tempFolder(files);
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/vercel-guard"), "junction");
  async function run(code) {
    const options = { cwd, env: childEnv({ ...env, COMMAND }) };
    const script = `exec 2>&1${FUNCTIONS}\n${code}`;
    const { stdout } = await promisify(execFile)("bash", ["-euc", script], options).catch((error) => {
      throw new Error(`The shell exited with ${error.code}:\n${error.stdout}`);
    });
    return stdout;
  }
  return { cwd, run };
}
