import * as z from "zod/mini";
import { signalOption } from "../client/options.ts";
import { findTool, isTool } from "../client/tools.ts";
import type { CallOptions, Client } from "../client/types.ts";
import { check, timeoutOption } from "../core/check.ts";
import { DEFAULT_TIMEOUT_MS, Deadline } from "../core/deadline.ts";
import { amend, isPassing, VercelGuardError } from "../core/error.ts";
import { maybeText } from "../operations/fields.ts";
import {
  baseline,
  type Finding,
  type Lookup,
  type ReadMethod,
  type SettledResult,
} from "../operations/settling.ts";
import { paginate } from "./paginate.ts";

export type Settlement =
  | {
      outcome: "applied";
      /** What the call would have returned, as Vercel shows it now. */
      result: SettledResult;
    }
  | {
      outcome: "unknown";
      /** Why it stays unknown, and whether repeating the call is safe. */
      message: string;
    };

export interface SettleOptions {
  /** How long to look for the change. Default 30,000. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

type Reader = Pick<Client, ReadMethod | "listDomains">;

/** How far this machine's clock may be from Vercel's. */
const CLOCK_SLACK_MS = 300_000;

const lostCall = () => {
  // An id that the tool does not have is never used.
  const text = z._default(z.string(), "");
  return z.object({
    outcome: z.literal("unknown"),
    tool: text,
    projectId: text,
    deploymentId: text,
    attempt: z.optional(
      z.object({
        callId: maybeText,
        sentAt: z.int(),
        arguments: z.looseObject({}),
        baseline: z.optional(baseline),
      }),
    ),
  });
};

const lookupThrough = (vercel: Reader, options: CallOptions): Lookup => ({
  getProject: (args) => vercel.getProject(args, options),
  getDeployment: (args) => vercel.getDeployment(args, options),
  listDeployments: (args) => vercel.listDeployments(args, options),
  listEnvironmentVariables: (args) => vercel.listEnvironmentVariables(args, options),
  allDeployments: (args) => paginate(vercel.listDeployments, args, options),
  allDomains: (args) => paginate(vercel.listDomains, args, options),
});

/** Reads until the change shows, no read could tell, or the deadline passes. */
async function keepReading(
  find: () => Promise<Finding<SettledResult>>,
  deadline: Deadline,
): Promise<NonNullable<Finding<SettledResult>>> {
  let reason = "Vercel did not answer.";
  try {
    for (let pauseMs = 500; ; pauseMs = Math.min(pauseMs * 2, 5000)) {
      try {
        deadline.throwIfOver();
        const finding = await deadline.race(find());
        if (finding) return finding;
        reason = "Vercel does not show the change.";
      } catch (failure) {
        deadline.throwIfOver();
        if (!(failure instanceof VercelGuardError && isPassing(failure))) throw failure;
        reason = failure.message;
        await deadline.sleep(Math.min(failure.retryAfterMs ?? 0, deadline.remainingMs));
      }
      await deadline.sleep(pauseMs);
    }
  } catch (failure) {
    if (!(failure instanceof VercelGuardError) || failure.receipt) throw failure;
    // A failed read says "not_sent", which must not be taken for the answer.
    if (failure.code === "vercel_aborted" || failure.code === "vercel_tool_quarantined")
      throw amend(failure, { outcome: "unknown" });
    return { cannotTell: failure.code === "vercel_deadline_exceeded" ? reason : failure.message };
  }
}

function stillUnknown(reason: string, isRepeatable: boolean): Settlement {
  const safety = isRepeatable ? "safe" : "not safe: it may be done twice";
  return { outcome: "unknown", message: `${reason} Repeating the call is ${safety}.` };
}

/**
 * Finds out, by reads alone, whether a call with the outcome `unknown` made its change. It takes the error or its
 * `toJSON()`. It never answers "not sent", since a request can arrive late.
 *
 * - A new deployment is found by the call's `callId`, never by time or likeness, if this machine's clock is no more
 *   than five minutes ahead. Repeating it is not safe.
 * - A variable that was set stays unknown, since no read shows a value. So does a deleted one while Vercel hides
 *   some.
 * - Any other call is `applied` if the state that it asked for now holds, whoever brought it about. Repeating these
 *   is safe.
 * - A thing counts as gone only if Vercel itself says so, to a token that still sees its project, or for a project
 *   the whole team. A new project counts only if Vercel showed its name to be free just before the call.
 */
export async function settleOutcome(
  vercel: Reader,
  error: Pick<VercelGuardError, "outcome" | "tool" | "projectId" | "deploymentId" | "attempt">,
  options: SettleOptions = {},
): Promise<Settlement> {
  const given = check(
    z.object({
      error: lostCall(),
      options: z.strictObject({ timeoutMs: z.optional(timeoutOption), signal: signalOption }),
    }),
    { error: { ...error }, options },
    "vercel_arguments_invalid",
    "Invalid arguments",
  );
  const { attempt, tool, projectId, deploymentId } = given.error;
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal } = given.options;
  const operation = isTool(tool) ? findTool(tool).operation : undefined;
  if (!operation || operation.risk === "read")
    return stillUnknown("The error is not from a change to Vercel.", operation !== undefined);
  const { settle } = operation;
  if (!attempt) return stillUnknown("The error has no attempt.", settle.isRepeatable);

  const since = Math.max(0, attempt.sentAt - CLOCK_SLACK_MS);
  const { callId = null, baseline, arguments: args } = attempt;
  const lost = { callId, since, baseline, projectId, deploymentId, args };
  const deadline = new Deadline(timeoutMs, signal);
  try {
    const lookup = lookupThrough(vercel, { signal: deadline.signal });
    const finding = await keepReading(() => settle.find(lost, lookup), deadline);
    if ("result" in finding) return { outcome: "applied", result: finding.result };
    return stillUnknown(finding.cannotTell, settle.isRepeatable);
  } finally {
    deadline.end();
  }
}
