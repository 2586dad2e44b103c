import { type ErrorCode, VercelGuardError } from "../../core/error.ts";
import { factTable, note, oneLine, printJson } from "./terminal.ts";

export const EXIT = { success: 0, failure: 1, usage: 2, inspect: 3 } as const;

const WRONG_CALLS: readonly ErrorCode[] = [
  "vercel_config_invalid",
  "vercel_tool_not_found",
  "vercel_arguments_invalid",
  "vercel_input_limit",
];

/** A fault in how the command was called. It exits 2. */
export const usageError = (message: string) => new VercelGuardError("vercel_arguments_invalid", message);

function exitCodeOf({ outcome, code }: Pick<VercelGuardError, "outcome" | "code">): number {
  // A failed build was made, but leaves nothing in doubt.
  if (code === "vercel_deployment_failed") return EXIT.failure;
  if (outcome === "unknown" || outcome === "applied" || code === "vercel_deployment_not_serving")
    return EXIT.inspect;
  return WRONG_CALLS.includes(code) ? EXIT.usage : EXIT.failure;
}

function details(error: VercelGuardError): string {
  const { code, outcome, status, providerCode, providerMessage, retryAfterMs, requestId } = error;
  const facts = {
    code,
    outcome: outcome === "not_sent" ? undefined : outcome,
    vercel: [status, providerCode, providerMessage].filter(Boolean).join(" "),
    "retry in": retryAfterMs === undefined ? undefined : `${Math.ceil(retryAfterMs / 1000)} s`,
    project: error.projectId,
    deployment: error.deploymentId,
    plan: error.planId,
    request: requestId,
  };
  return factTable(facts);
}

/** Tells the user what went wrong, and gives the exit code. With `json`, stdout gets the error too. */
export function reportFailure(error: unknown, { json = false } = {}): number {
  if (!(error instanceof VercelGuardError)) {
    note(`Error: ${error instanceof Error ? error.message : String(error)}`, "red");
    return EXIT.failure;
  }
  const exitCode = exitCodeOf(error);
  note(`Error: ${error.tool ? oneLine(error.message) : error.message}`, "red");
  if (exitCode !== EXIT.usage) note(details(error), "dim");
  if (json) printJson({ error });
  return exitCode;
}

let exitCodeIfLost: number = EXIT.failure;

/** Sets the exit code for a success whose result cannot be written. After a change, it must not invite a retry. */
export function ifResultIsLost(exitCode: number): void {
  exitCodeIfLost = exitCode;
}

/** Keeps a closed or full stdout or stderr from ending the process, which may be in the middle of a change. */
export function surviveOutputFailures(): void {
  let lostTo: string | undefined;
  process.stderr.on("error", () => {});
  process.stdout.on("error", ({ code = "unknown cause" }: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early, which is no failure of ours.
    if (code !== "EPIPE" && code !== "ECONNRESET") lostTo = code;
  });
  // A write can fail after the command has returned.
  process.on("exit", (exitCode) => {
    if (lostTo === undefined) return;
    const isChanged = exitCode === EXIT.success && exitCodeIfLost === EXIT.inspect;
    note(`Error: stdout cannot be written (${lostTo}).${isChanged ? " The change was made." : ""}`, "red");
    if (exitCode === EXIT.success) process.exitCode = exitCodeIfLost;
  });
}

/** Aborts at the first Ctrl-C or SIGTERM, so that the command can say what it left. A second one ends the process. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  const interrupt = () => {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    controller.abort();
  };
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  return controller.signal;
}
