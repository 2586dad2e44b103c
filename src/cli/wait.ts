import { type Command, InvalidArgumentError } from "commander";
import * as z from "zod/mini";
import type { Deployment } from "../../generated/tools.ts";
import type { Client } from "../client/types.ts";
import { deploymentId as idOrHost, isHost } from "../operations/deployments/fields.ts";
import { amend, VercelGuardError } from "../transport/error.ts";
import { waitForDeployment } from "../workflows/wait-for-deployment.ts";
import { interruptSignal } from "./exit.ts";
import { type Progress, withProgress } from "./progress.ts";
import { connect } from "./settings.ts";
import { note, oneLine, print, printJson } from "./terminal.ts";

const EXAMPLES = `
The URL alone goes to stdout. An alias, such as your domain, names the deployment that it serves now.
A production deployment that is STAGED is built but not serving: it gets a warning, and exits 0.

Examples:
  vercel-guard wait dpl_8fK2mQ --logs
  vercel-guard wait "$(vercel-guard deploy dist --no-wait)" --timeout 900`;

const LOG_LINES = 100;

interface Flags {
  project?: string;
  timeout: number;
  logs?: boolean;
  json?: boolean;
}

export function parseSeconds(typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give a whole number of seconds.");
}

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
    const { buildLog = [] } = await vercel.getDeployment({ deploymentId, logLines: LOG_LINES }, { signal });
    note(buildLog.length > 0 ? "The end of the build log:" : "The build log is empty.");
    for (const line of buildLog) note(`  | ${oneLine(line)}`);
    return buildLog;
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    note(oneLine(`The build log could not be read: ${error.message}`), "yellow");
    return undefined;
  }
}

function noteAlias(typed: string, { id, url }: Deployment): void {
  // Only the host is shown, since a URL can hold a bypass secret.
  const host = z.parse(idOrHost, typed);
  if (!isHost(host) || host === url) return;
  note(
    oneLine(
      `${host} is an alias, and names what is served now: ${id}. To wait for a newer build, give its id or its own URL.`,
    ),
    "yellow",
  );
}

async function wait(typed: string, flags: Flags): Promise<void> {
  const vercel = await connect({ project: flags.project }, { buildLogs: flags.logs });
  const signal = interruptSignal();
  let seen: Deployment | undefined;

  async function noteAliasAndLog(): Promise<string[] | undefined> {
    if (!seen || signal.aborted) return undefined;
    noteAlias(typed, seen);
    return flags.logs ? noteBuildLog(vercel, seen.id, signal) : undefined;
  }

  const deployment = await withProgress((progress) =>
    waitForDeployment(
      vercel,
      { deploymentId: typed, projectId: flags.project },
      {
        signal,
        timeoutMs: flags.timeout * 1000,
        onProgress(deployment) {
          seen = deployment;
          showState(progress, deployment);
        },
      },
    ),
  ).catch(async (error: unknown) => {
    await noteAliasAndLog();
    if (!(error instanceof VercelGuardError) || !signal.aborted) throw error;
    throw amend(error, { message: "Stopped waiting. The deployment was left as it is." });
  });
  const buildLog = await noteAliasAndLog();
  noteReady(deployment);
  if (flags.json) printJson({ ...deployment, buildLog });
  else if (deployment.url) print(oneLine(`https://${deployment.url}`));
  else throw new VercelGuardError("vercel_invalid_response", "Vercel gave no URL for the deployment.");
}

export function register(program: Command): void {
  program
    .command("wait")
    .description("wait until a deployment is READY, and print its URL")
    .argument("<deployment>", "its id, host or URL")
    .option("--project <project>", "the id or name of the project that it must belong to")
    .option("--timeout <seconds>", "how long to wait", parseSeconds, 600)
    .option("--logs", "show the end of the build log, which can hold secrets")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(wait);
}
