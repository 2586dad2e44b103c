import type { UpsertEnvironmentVariableArguments } from "../../generated/tools.ts";
import { notify, waitingOptions } from "../client/options.ts";
import type { Client } from "../client/types.ts";
import { check } from "../core/check.ts";
import { Deadline } from "../core/deadline.ts";
import {
  amend,
  type Outcome,
  type PrunedVariable,
  type PushedVariable,
  VercelGuardError,
} from "../core/error.ts";
import { parsePush, planPrune, planPush, type SparedVariable } from "./plan-push.ts";

/** `Omit` alone would merge the members of a union, and so forget that one of them is needed. */
type OmitFromEach<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

export type PushArguments = OmitFromEach<UpsertEnvironmentVariableArguments, "key" | "secretValue"> & {
  /** Values by key. */
  variables: Readonly<Record<string, string>>;
  /** Checks everything and writes nothing. */
  dryRun?: boolean | undefined;
  /** After the writes, deletes the variables of these targets and this branch whose keys `variables` lacks. */
  prune?: boolean | undefined;
  /** Leaves out a key whose value is blank: it is neither written nor pruned. */
  skipEmpty?: boolean | undefined;
};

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
  /** With `prune`: what was deleted, or in a dry run would be. */
  pruned: PrunedVariable[];
  /** With `prune`: what the push lacks and could not delete. */
  spared: SparedVariable[];
  /** With `skipEmpty`: the keys that were left out. */
  skipped: string[];
  /** They name keys, and never a value. */
  warnings: string[];
}

type Writer = Pick<Client, "listEnvironmentVariables" | "upsertEnvironmentVariable"> &
  Partial<Pick<Client, "deleteEnvironmentVariable" | "tools">>;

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

/** The failure of a push that has begun, with the outcome of every key. */
function cutShort(thrown: unknown, { variables, pruned }: PushResult, at: string) {
  // A host's wrapper may throw anything, and its text may hold the value.
  const failure =
    thrown instanceof VercelGuardError
      ? thrown
      : new VercelGuardError("vercel_request_failed", "The write threw an error that is not the client's.", {
          outcome: "unknown",
        });
  const written = variables.filter(({ outcome }) => outcome === "applied").length;
  return amend(failure, {
    message: `The push stopped at ${at}, with ${written} of ${variables.length} variables written. ${failure.message}`,
    outcome: written > 0 && failure.outcome !== "unknown" ? "applied" : failure.outcome,
    variables,
    pruned,
  });
}

/**
 * Checks every variable, then upserts them one at a time. It deletes only with `prune`, once all are written. It
 * stops at the first failure, and `error.variables` then has the outcome of every key.
 *
 * - One fault stops the push before its first write, and `error.issues` lists them all. A reserved key such as `TZ`
 *   is a fault, and so is a secret whose key has a public prefix such as `NEXT_PUBLIC_`.
 * - It waits out a 429, and never resends a write whose outcome is unknown. Pushing again is safe.
 * - A reference such as `${VERCEL_URL}` is stored as text, and `warnings` names its key.
 * - It refuses two things that `vercel env pull` writes: the value `[SENSITIVE]`, and Vercel's own keys, such as
 *   `VERCEL_URL`. A pulled file can also hold a secret as `""`, so look at it before you push it with `verbatim`.
 * - A custom environment that the project lacks fails the first write, so a dry run does not find it.
 * - `prune` deletes only rows that lie wholly within the pushed targets and have the pushed branch, or none if the
 *   push has none. It lists the variables again first, and leaves a row that was added or given other targets
 *   meanwhile. A push with nothing to write prunes nothing, and a row that Vercel hides from the token gives a
 *   warning.
 */
export function pushEnvironment<DryRun extends boolean = false>(
  vercel: [DryRun] extends [true] ? Pick<Client, "listEnvironmentVariables"> : Writer,
  args: PushArguments & { dryRun?: DryRun | undefined },
  options?: PushOptions,
): Promise<PushResult>;
export async function pushEnvironment(
  vercel: Pick<Client, "listEnvironmentVariables"> & Partial<Writer>,
  args: PushArguments,
  options: PushOptions = {},
): Promise<PushResult> {
  const push = parsePush(args);
  const { shared, prune, skipped, warnings } = push;
  const { projectId } = shared;
  const {
    timeoutMs = DEFAULT_PUSH_MS,
    signal,
    onProgress,
  } = check(waitingOptions<PushProgress>(), options, "vercel_arguments_invalid", "Invalid push options");
  // Calls get the caller's signal alone: a write that our time limit cut off would have an unknown outcome.
  const deadline = new Deadline(timeoutMs, signal);
  const patiently = <Result>(call: () => Promise<Result>) => waitingOutRateLimit(call, deadline, onProgress);
  const list = () => patiently(() => vercel.listEnvironmentVariables({ projectId }, { signal }));
  try {
    const listed = await list();
    const plan = planPush(push, listed);
    if (prune && listed.hiddenProductionCount > 0 && shared.target?.includes("production"))
      warnings.push("Vercel hides production variables from this token, and those are not pruned.");
    const result: PushResult = {
      variables: plan.map(({ upsert: { key }, action }) => ({ key, action, outcome: "not_sent" })),
      ...(prune ? planPrune(push, listed) : { pruned: [], spared: [] }),
      skipped,
      warnings,
    };
    if (push.dryRun) return result;
    const write = vercel.upsertEnvironmentVariable?.bind(vercel);
    if (!write) throw new VercelGuardError("vercel_not_allowed", "This client cannot write variables.");
    const remove = vercel.deleteEnvironmentVariable?.bind(vercel);
    if (
      prune &&
      (!remove || vercel.tools?.every(({ name }) => name !== "vercel_delete_environment_variable"))
    )
      throw new VercelGuardError(
        "vercel_not_allowed",
        "This client cannot delete variables, so it cannot prune.",
      );

    /** Makes one change, and records its outcome in its row. */
    async function change(row: { outcome: Outcome }, what: string, call: () => Promise<unknown>) {
      await patiently(call).catch((thrown: unknown) => {
        row.outcome = thrown instanceof VercelGuardError ? thrown.outcome : "unknown";
        throw cutShort(thrown, result, what);
      });
      row.outcome = "applied";
    }

    for (const [index, { upsert, action }] of plan.entries()) {
      const variable: PushedVariable = { key: upsert.key, action, outcome: "not_sent" };
      result.variables[index] = variable;
      const { customEnvironment, target = [] } = upsert;
      const placed = customEnvironment ? { ...upsert, customEnvironment } : { ...upsert, target };
      await change(variable, upsert.key, () => write(placed, { signal }));
      notify(onProgress, {
        type: "written",
        variable: { ...variable },
        written: index + 1,
        total: plan.length,
      });
    }
    if (!remove || result.pruned.length === 0) return result;

    // The writes can take minutes. A row goes only if it could go before them, and still can.
    const planned = new Set(result.pruned.map(({ id }) => id));
    const now = planPrune(
      push,
      await list().catch((thrown: unknown) => Promise.reject(cutShort(thrown, result, "pruning"))),
    );
    result.pruned = now.pruned.filter(({ id }) => planned.has(id));
    result.spared = now.spared;
    for (const row of result.pruned)
      await change(row, `the deletion of ${row.key}`, () =>
        remove({ projectId, environmentVariableId: row.id }, { signal }),
      );
    return result;
  } finally {
    deadline.end();
  }
}
