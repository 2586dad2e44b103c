import type { Command } from "commander";
import * as z from "zod/mini";
import type { Deployment } from "../../../generated/tools.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { deploymentId as idOrHost, isHost } from "../../operations/deployments/fields.ts";
import { waitForDeployment } from "../../workflows/wait-for-deployment.ts";
import { noteBuildLog, noteReady, showState, stagedOption } from "../support/build-notes.ts";
import { interruptSignal } from "../support/exit.ts";
import { parseSeconds } from "../support/flags.ts";
import { withProgress } from "../support/progress.ts";
import { connect } from "../support/settings.ts";
import { note, oneLine, print, printJson } from "../support/terminal.ts";

const EXAMPLES = `
The URL alone goes to stdout. An alias, such as your domain, names the deployment that it serves now.
It succeeds once the deployment serves. One that is STAGED, built but not serving, exits 3.

Examples:
  vercel-guard wait dpl_8fK2mQ --logs
  vercel-guard wait "$(vercel-guard deploy dist --no-wait)" --timeout 900`;

interface Flags {
  project?: string;
  timeout: number;
  staged?: boolean;
  logs?: boolean;
  json?: boolean;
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
        staged: flags.staged,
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
  if (flags.json) printJson({ ...deployment, buildLog: buildLog ?? null });
  else print(oneLine(`https://${deployment.url}`));
}

export function register(program: Command): void {
  program
    .command("wait")
    .description("wait until a deployment serves, and print its URL")
    .argument("<deployment>", "its id, host or URL")
    .option("--project <project>", "the id or name of the project that it must belong to")
    .option("--timeout <seconds>", "how long to wait", parseSeconds, 600)
    .addOption(stagedOption())
    .option("--logs", "show the end of the build log, which can hold secrets")
    .option("--json", "print JSON")
    .addHelpText("after", EXAMPLES)
    .action(wait);
}
