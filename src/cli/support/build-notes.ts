import { Option } from "commander";
import type { Deployment } from "../../../generated/tools.ts";
import type { Client } from "../../client/types.ts";
import { VercelGuardError } from "../../core/error.ts";
import { pendingOf } from "../../workflows/wait-for-deployment.ts";
import type { Progress } from "./progress.ts";
import { note, oneLine } from "./terminal.ts";

const LOG_LINES = 100;

export function showState(progress: Progress, deployment: Deployment): void {
  const { readyState } = deployment;
  const state = readyState === "READY" ? pendingOf(deployment) : (readyState ?? "Waiting");
  if (state) progress.update(state);
}

/** Says how far a deployment whose wait has succeeded serves. */
export function noteReady({ readySubstate }: Deployment): void {
  if (readySubstate === "STAGED")
    note("READY and STAGED: it serves once it is promoted at Vercel.", "yellow");
  else if (readySubstate === "ROLLING") note("READY, and rolling out: it serves some visitors.", "yellow");
  else note("READY", "green");
}

export const stagedOption = () =>
  new Option("--staged", "accept a production build that does not serve until it is promoted");

/** Shows the end of the build log on stderr, and gives it. The client needs `buildLogs`. It never fails the command. */
export async function noteBuildLog(
  vercel: Pick<Client, "getDeployment">,
  deploymentId: string,
  signal?: AbortSignal,
): Promise<string[] | undefined> {
  try {
    const found = await vercel.getDeployment({ deploymentId, logLines: LOG_LINES }, { signal });
    const buildLog = found.buildLog ?? [];
    note(buildLog.length > 0 ? "The end of the build log:" : "The build log is empty.");
    for (const line of buildLog) note(`  | ${oneLine(line)}`);
    return buildLog;
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    note(oneLine(`The build log could not be read: ${error.message}`), "yellow");
    return undefined;
  }
}
