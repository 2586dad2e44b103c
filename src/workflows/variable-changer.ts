// What pushing and removing variables have in common: a client's calls, made one at a time under one time limit.
import type { CatalogEntry } from "../client/catalog.ts";
import { notify, waitingOptions } from "../client/options.ts";
import { type Prelude, SHARED_READS, SharedReads } from "../client/shared-reads.ts";
import type { CallOptions, Client } from "../client/types.ts";
import { check } from "../core/check.ts";
import { Deadline } from "../core/deadline.ts";
import { type Outcome, type PushedVariable, VercelGuardError } from "../core/error.ts";
import type { Listing } from "../operations/environment/answer.ts";
import type { Upsert } from "../operations/environment/input.ts";
import { CHECK_AHEAD, type ChecksAhead, type PlannedCall, type Removal } from "./check-ahead.ts";

export type PushProgress =
  | { type: "written"; variable: PushedVariable; written: number; total: number }
  | { type: "waiting"; waitMs: number };

export interface PushOptions {
  /** No write starts after this time. Default 900,000: fifteen minutes. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Told of each key that is written, and of each wait for Vercel's rate limit. Its errors are ignored. */
  onProgress?: ((progress: PushProgress) => unknown) | undefined;
}

/** A client or a gateway's session, each of which tells its limits in its own way. */
export type VariableClient = Pick<Client, "listEnvironmentVariables"> &
  Partial<
    Pick<
      Client,
      "upsertEnvironmentVariable" | "deleteEnvironmentVariable" | "getProject" | "tools" | "allow"
    > & {
      listTools(): Promise<CatalogEntry[]>;
      getLimits(): Promise<{ production: string }>;
    }
  >;

const DEFAULT_TIMEOUT_MS = 900_000;

const REVIEW_AGAIN =
  "Review it again: `vercel-guard drift --catalog` shows what changed, and `vercel-guard catalog --json` saves the new review. A gateway's connection takes it with refresh, and a plan must then be proposed again.";

/** A host's wrapper may throw anything, and its text may hold the value. */
export const asFailure = (thrown: unknown): VercelGuardError =>
  thrown instanceof VercelGuardError
    ? thrown
    : new VercelGuardError("vercel_request_failed", "The call threw an error that is not the client's.", {
        outcome: "unknown",
      });

export class VariableChanger {
  #hasChanged = false;
  readonly #vercel: VariableClient & Partial<ChecksAhead>;
  readonly #options: PushOptions;
  readonly #deadline: Deadline;
  #sharedReads = new SharedReads();

  static async run<Result>(
    vercel: VariableClient,
    options: PushOptions,
    work: (changer: VariableChanger) => Promise<Result>,
  ): Promise<Result> {
    const valid = check(
      waitingOptions<PushProgress>(),
      options,
      "vercel_arguments_invalid",
      "Invalid push options",
    );
    const changer = new VariableChanger(vercel, valid);
    return work(changer).finally(() => changer.#deadline.end());
  }

  private constructor(vercel: VariableClient, options: PushOptions) {
    this.#vercel = vercel;
    this.#options = options;
    this.#deadline = new Deadline(options.timeoutMs ?? DEFAULT_TIMEOUT_MS, options.signal);
  }

  tell(progress: PushProgress): void {
    notify(this.#options.onProgress, progress);
  }

  /** What has become of all the calls together, once one has failed. */
  outcomeAfter({ outcome }: VercelGuardError): Outcome {
    return this.#hasChanged && outcome !== "unknown" ? "applied" : outcome;
  }

  list(projectId: string) {
    return this.#call((options) => this.#vercel.listEnvironmentVariables({ projectId }, options));
  }

  /** Null or undefined if this client cannot tell. */
  async customEnvironments(projectId: string) {
    if ((await this.#tools())?.every(({ name }) => name !== "vercel_get_project")) return undefined;
    const project = await this.#call(async (options) => this.#vercel.getProject?.({ projectId }, options));
    return project?.customEnvironments;
  }

  /** Throws if the client's stated limits, its review of a tool or a session's plan rule out one of these calls. */
  async assertAllowed(calls: readonly PlannedCall[]): Promise<void> {
    const vercel = this.#vercel;
    const tools = await this.#tools();
    const isKeptFromProduction =
      vercel.allow?.production === false || (await vercel.getLimits?.())?.production === "deny";
    const code = vercel.getLimits ? "vercel_policy_denied" : "vercel_not_allowed";
    const refuse = (purpose: string, why: string) =>
      new VercelGuardError(code, `Nothing was changed. This client cannot ${purpose}: ${why}.`);
    for (const { tool, args, production, purpose } of calls) {
      const method = "key" in args ? vercel.upsertEnvironmentVariable : vercel.deleteEnvironmentVariable;
      const entry = tools?.find(({ name }) => name === tool);
      if (!method || (tools && !entry)) throw refuse(purpose, `it lacks ${tool}`);
      if (production && isKeptFromProduction) throw refuse(purpose, "that counts as production");
      const reviewed = entry?.inputSchema.properties;
      const later = Object.entries(args).find(
        ([name, value]) => value !== undefined && reviewed && !reviewed[name],
      );
      if (later) {
        throw new VercelGuardError(
          "vercel_tool_quarantined",
          `Nothing was changed. To ${purpose}, ${tool} needs the argument ${later[0]}, which it gained after it was reviewed. ${REVIEW_AGAIN}`,
        );
      }
    }
    if (calls[0]) await vercel[CHECK_AHEAD]?.(calls[0].args.projectId, calls);
  }

  /**
   * Takes the targets out of their shared row, and writes a row for them. A client verifies and authorizes the write
   * first and narrows just before it sends it, so that no refusal by its hook can leave them without a value.
   */
  async split(narrowing: Removal, upsert: Upsert, onNarrowed: () => void): Promise<void> {
    let narrowed: Promise<void> | undefined;
    const narrow = () => (narrowed ??= this.remove(narrowing).then(onNarrowed));
    const prelude = {
      run: async () => {
        const reads = this.#sharedReads;
        await narrow();
        if (reads !== this.#sharedReads)
          throw new VercelGuardError("vercel_deadline_exceeded", "The call has waited, and starts again.");
      },
      foresee: (listing: Listing) => ({
        ...listing,
        rows: listing.rows.filter(({ id }) => id !== narrowing.environmentVariableId),
      }),
    };
    try {
      // A session makes one change to a project's variables at a time, and has checked ahead instead.
      if (!this.#vercel.getLimits) return await this.#write(upsert, prelude);
    } catch (thrown) {
      await narrowed;
      // The write starts again after a narrowing that had to wait, or if a host's wrapper has dropped the prelude.
      const { code, outcome } = asFailure(thrown);
      if (outcome !== "not_sent" || code !== (narrowed ? "vercel_deadline_exceeded" : "vercel_conflict"))
        throw thrown;
    }
    await narrow();
    await this.write(upsert);
  }

  write(upsert: Upsert): Promise<void> {
    return this.#write(upsert);
  }

  async #write(upsert: Upsert, prelude?: Prelude): Promise<void> {
    const { customEnvironment, target = [] } = upsert;
    const placed = customEnvironment ? { ...upsert, customEnvironment } : { ...upsert, target };
    await this.#call(async (options) => this.#vercel.upsertEnvironmentVariable?.(placed, options), prelude);
    this.#hasChanged = true;
  }

  /** Gives the targets that keep the value, or undefined if these targets had lost the row already. */
  async remove(removal: Removal): Promise<string[] | undefined> {
    try {
      const result = await this.#call(async (options) =>
        this.#vercel.deleteEnvironmentVariable?.(removal, options),
      );
      this.#hasChanged = true;
      return result?.keptFor ?? [];
    } catch (thrown) {
      // With a status, it is Vercel or a proxy that found nothing, which may be the project.
      const { code, status } = asFailure(thrown);
      if (code !== "vercel_not_found" || status !== undefined) throw thrown;
      return undefined;
    }
  }

  async #tools() {
    return this.#vercel.tools ?? this.#vercel.listTools?.();
  }

  /** Waits out a rate limit, and sends again only what Vercel is known not to have done. */
  async #call<Result>(call: (options: CallOptions) => Promise<Result>, prelude?: Prelude): Promise<Result> {
    const deadline = this.#deadline;
    for (let backoffMs = 1000; ; backoffMs = Math.min(backoffMs * 2, 60_000)) {
      deadline.throwIfOver();
      try {
        // Calls get the caller's signal alone: a write that our time limit cut off would have an unknown outcome.
        const options = { signal: this.#options.signal, [SHARED_READS]: this.#sharedReads.after(prelude) };
        return await call(options);
      } catch (failure) {
        // No read from before a refusal or a wait is used after it.
        this.#sharedReads = new SharedReads();
        if (!(failure instanceof VercelGuardError) || failure.code !== "vercel_rate_limited") throw failure;
        if (failure.outcome !== "rejected" && failure.outcome !== "not_sent") throw failure;
        const waitMs = failure.retryAfterMs || backoffMs;
        if (waitMs >= deadline.remainingMs) throw failure;
        this.tell({ type: "waiting", waitMs });
        await deadline.sleep(waitMs);
      }
    }
  }
}
