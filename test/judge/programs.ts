import { join } from "node:path";
import { expect } from "vitest";
import { COMMAND, tempFolder } from "../support/command.ts";
import { API_URL, runContained } from "./namespace.ts";
import { PROJECT, TEAM, TOKEN } from "./recorder.js";

const CLI = join(import.meta.dirname, "node_modules/vercel/dist/vc.js");

/** What `vercel link` writes, with the `settings` that `vercel pull` adds. */
export const linked = (settings = undefined) => ({
  ".vercel/project.json": JSON.stringify({ projectId: PROJECT.id, orgId: TEAM.id, settings }),
});

export function runVercel(args, scene) {
  const flags = ["--api", API_URL, "--token", TOKEN, "--global-config", tempFolder()];
  return runContained([process.execPath, CLI, ...args, ...flags], scene);
}

/** `JUDGED_COMMAND` names another build's `cli.js`, such as a release's, to see which of these tests it fails. */
export function runOurs(args, scene) {
  const env = { VERCEL_TOKEN: TOKEN, VERCEL_GUARD_API_URL: API_URL };
  return runContained([process.execPath, process.env.JUDGED_COMMAND ?? COMMAND, ...args], { ...scene, env });
}

export function succeeded(run) {
  expect(run.code, run.stdout + run.stderr).toBe(0);
  return run;
}
