import type { UpsertEnvironmentVariableArguments } from "../../generated/tools.ts";
import { notify, waitingOptions } from "../client/options.ts";
import type { Client } from "../client/types.ts";
import { check } from "../transport/check.ts";
import { Deadline } from "../transport/deadline.ts";
import { amend, type PushedVariable, VercelGuardError } from "../transport/error.ts";
import { parsePush, planPush } from "./plan-push.ts";

export interface PushArguments extends Omit<UpsertEnvironmentVariableArguments, "key" | "secretValue"> {
  /** Values by key. */
  variables: Readonly<Record<string, string>>;
  /** Checks everything and writes nothing. */
  dryRun?: boolean | undefined;
}

export type PushProgress =
  | { type: "written"; variable: PushedVariable; written: number; total: number }
  | { type: "waiting"; waitMs: number };

export interface PushOptions {
  /** No write starts after this time. Default 900,000: fifteen minutes. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Told of each write, and of each wait for Vercel's rate limit. Its errors are ignored. */
  onProgress?: ((progress: PushProgress) => unknown) | undefined;
}

export interface PushResult {
  /** In the order given. Each outcome is `applied`, or `not_sent` in a dry run. */
  variables: PushedVariable[];
}

const DEFAULT_PUSH_MS = 900_000;

/** Sends again only what Vercel is known not to have done. */
async function waitingOutRateLimit<Result>(
  call: () => Promise<Result>,
  deadline: Deadline,
  onProgress: PushOptions["onProgress"],
): Promise<Result> {
  for (let backoffMs = 1000; ; backoffMs = Math.min(backoffMs * 2, 60_000)) {
    deadline.throwIfOver();
    try {
      return await call();
    } catch (failure) {
      if (!(failure instanceof VercelGuardError) || failure.code !== "vercel_rate_limited") throw failure;
      if (failure.outcome !== "rejected" && failure.outcome !== "not_sent") throw failure;
      const waitMs = failure.retryAfterMs || backoffMs;
      if (waitMs >= deadline.remainingMs) throw failure;
      notify(onProgress, { type: "waiting", waitMs });
      await deadline.sleep(waitMs);
    }
  }
}

function cutShort(failure: VercelGuardError, variables: PushedVariable[], stoppedAt: PushedVariable) {
  const written = variables.filter(({ outcome }) => outcome === "applied").length;
  return amend(failure, {
    message: `The push stopped at ${stoppedAt.key}, with ${written} of ${variables.length} variables written. ${failure.message}`,
    outcome: written > 0 && failure.outcome !== "unknown" ? "applied" : failure.outcome,
    variables,
  });
}

/**
 * Checks every variable, then upserts them one at a time. It never deletes.
 * It stops at the first failure, and `error.variables` then has the outcome of every key.
 */
export function pushEnvironment(
  vercel: Pick<Client, "listEnvironmentVariables">,
  args: PushArguments & { dryRun: true },
  options?: PushOptions,
): Promise<PushResult>;
export function pushEnvironment(
  vercel: Pick<Client, "listEnvironmentVariables" | "upsertEnvironmentVariable">,
  args: PushArguments,
  options?: PushOptions,
): Promise<PushResult>;
export async function pushEnvironment(
  vercel: Pick<Client, "listEnvironmentVariables"> & Partial<Pick<Client, "upsertEnvironmentVariable">>,
  args: PushArguments,
  options: PushOptions = {},
): Promise<PushResult> {
  const { projectId, dryRun, upserts } = parsePush(args);
  const {
    timeoutMs = DEFAULT_PUSH_MS,
    signal,
    onProgress,
  } = check(waitingOptions<PushProgress>(), options, "vercel_arguments_invalid", "Invalid push options");
  // Calls get the caller's signal alone: a write that our time limit cut off would have an unknown outcome.
  const deadline = new Deadline(timeoutMs, signal);
  const patiently = <Result>(call: () => Promise<Result>) => waitingOutRateLimit(call, deadline, onProgress);
  try {
    const plan = planPush(
      upserts,
      await patiently(() => vercel.listEnvironmentVariables({ projectId }, { signal })),
    );
    const variables = plan.map(
      ({ upsert: { key }, action }): PushedVariable => ({ key, action, outcome: "not_sent" }),
    );
    if (dryRun) return { variables };
    const write = vercel.upsertEnvironmentVariable?.bind(vercel);
    if (!write) throw new VercelGuardError("vercel_not_allowed", "This client cannot write variables.");

    for (const [index, { upsert, action }] of plan.entries()) {
      const variable: PushedVariable = { key: upsert.key, action, outcome: "applied" };
      try {
        await patiently(() => write(upsert, { signal }));
      } catch (thrown) {
        // A host's wrapper may throw anything, and its text may hold the value.
        const failure =
          thrown instanceof VercelGuardError
            ? thrown
            : new VercelGuardError(
                "vercel_request_failed",
                "The write threw an error that is not the client's.",
                { outcome: "unknown" },
              );
        throw cutShort(failure, variables.with(index, { ...variable, outcome: failure.outcome }), variable);
      }
      variables[index] = variable;
      notify(onProgress, {
        type: "written",
        variable: { ...variable },
        written: index + 1,
        total: plan.length,
      });
    }
    return { variables };
  } finally {
    deadline.end();
  }
}
