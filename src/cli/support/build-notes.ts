import type { Deployment } from "../../../generated/tools.ts";
import type { Client } from "../../client/types.ts";
import { VercelGuardError } from "../../core/error.ts";
import type { Progress } from "./progress.ts";
import { note, oneLine } from "./terminal.ts";

const LOG_LINES = 100;

export function showState(progress: Progress, { readyState, aliasAssigned }: Deployment): void {
  if (readyState !== "READY") progress.update(readyState ?? "Waiting");
  else if (!aliasAssigned) progress.update("READY, assigning aliases");
}

/** Says whether a READY deployment serves. */
export function noteReady({ readySubstate, aliasAssigned }: Deployment): void {
  if (readySubstate === "STAGED") {
    note(
      "READY, but STAGED: it is built for production and is not serving. Your domains stay on the earlier deployment until this one is promoted at Vercel.",
      "yellow",
    );
  } else if (readySubstate === "ROLLING") note("READY, and rolling out: it serves some visitors.", "yellow");
  else if (aliasAssigned) note("READY", "green");
  else
    note("READY, but its aliases are not assigned yet: your domains may still serve the old one.", "yellow");
}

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
