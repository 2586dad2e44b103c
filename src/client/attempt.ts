import { conceal } from "../core/conceal.ts";
import { Deadline } from "../core/deadline.ts";
import { amend, type Outcome, VercelGuardError } from "../core/error.ts";
import { withoutToken } from "../core/redact.ts";
import { startedCalls } from "../transport/throttle.ts";
import { resolveToken } from "../transport/token.ts";
import type { Transport } from "../transport/transport.ts";
import { MIN_WAIT_MS, VercelApi } from "../transport/vercel-api.ts";
import { notify } from "./options.ts";
import type { WorkflowStep } from "./shared-reads.ts";
import type { CallEvent, CallFacts, CallOutcome, ClientOptions } from "./types.ts";

const ADVICE: Partial<Record<Outcome, string>> = {
  applied: "The change was made: inspect it before you do more.",
  unknown: "The change may have been made: inspect before any retry.",
};

/** Whose Vercel a call reaches, and how. */
export interface Account {
  readonly token: ClientOptions["token"];
  /** Absent only while the command looks for the token's teams. */
  readonly teamId?: string;
  readonly transport: Transport;
}

export const idOf = (result: unknown): string | undefined =>
  typeof result === "object" && result !== null && "id" in result ? String(result.id) : undefined;

/** One call from start to end: its deadline and token, what is known so far, and what may be told of it. */
export class Attempt {
  /** What an event, an error and the audit can say, as far as the call got. */
  known: Partial<CallFacts> = {};
  secretValues: readonly string[] | undefined;
  sharedReads: WorkflowStep | undefined;
  readonly deadline: Deadline;
  readonly callId = `call_${crypto.randomUUID().replaceAll("-", "")}`;
  readonly #tool: string;
  #token: string | undefined;
  #api: VercelApi | undefined;

  /** The clock starts here, and `run` stops it. */
  constructor(tool: string, timeoutMs: number, signal: AbortSignal | undefined) {
    this.#tool = tool;
    this.deadline = new Deadline(timeoutMs, signal);
  }

  /** From now on the token is kept out of all that leaves the call. A token function is known once it is asked. */
  hideToken(token: Account["token"] | undefined): void {
    if (typeof token === "string") this.#token = token;
  }

  redact<T>(data: T): T {
    return withoutToken(data, this.#token);
  }

  /** Asks for the token. */
  async connect({ token, teamId, transport }: Account): Promise<VercelApi> {
    const { deadline } = this;
    deadline.throwIfOver();
    this.#token = await deadline.race(resolveToken(token));
    const earlier = this.#api;
    this.#api = new VercelApi({ transport, token: this.#token, teamId, deadline });
    if (earlier) this.#api.requests = earlier.requests;
    else deadline.spareMs = transport.maxWaitMs ?? 0;
    return this.#api;
  }

  /** Waits for the end of a rate limit, if `failure` is one and `maxWaitMs` lasts that long. Throws it otherwise. */
  async waitOut(failure: unknown): Promise<void> {
    const { deadline } = this;
    const api = this.#api;
    // A workflow that shares its reads waits by itself, since it must know when they are out of date.
    if (!api || this.sharedReads || !(failure instanceof VercelGuardError)) throw failure;
    // Without a time from Vercel, each wait is as long as the call so far.
    const waitMs = Math.max(failure.retryAfterMs ?? deadline.elapsedMs, MIN_WAIT_MS);
    if (failure.code !== "vercel_rate_limited" || waitMs > deadline.spareMs) throw failure;
    // Whatever ends the call before it goes again, it has changed nothing.
    api.outcome = "not_sent";
    api.end();
    await deadline.wait(deadline.sleep(waitMs));
    startedCalls.delete(deadline);
  }

  /** Takes `steps` again from their start after each rate limit that it can wait out. */
  paced<T>(steps: () => Promise<T>): Promise<T> {
    return steps().catch((failure) => this.waitOut(failure).then(() => this.paced(steps)));
  }

  /** Nothing leaves a call but through here: the result is redacted, and any failure is explained. */
  async run<T>(steps: () => Promise<T>, onEvent?: ClientOptions["onEvent"]): Promise<T> {
    try {
      const result = this.redact(await steps());
      const outcome = this.#api?.outcome ?? "not_sent";
      const resultId = outcome === "applied" ? idOf(result) : undefined;
      if (onEvent) notify(onEvent, this.#event({ ok: true, outcome, ...(resultId && { resultId }) }));
      return result;
    } catch (failure) {
      const error = this.explain(failure);
      const { outcome, code, status, requestId } = error;
      if (onEvent) notify(onEvent, this.#event({ ok: false, outcome, code, status, requestId }));
      throw error;
    } finally {
      this.deadline.end();
      this.#api?.end();
    }
  }

  /** The error as the caller gets it: with the tool, the outcome and the verified ids, and without secrets. */
  explain(failure: unknown): VercelGuardError {
    const error =
      failure instanceof VercelGuardError
        ? failure
        : new VercelGuardError(
            "vercel_request_failed",
            "The call failed inside vercel-guard, or in a getter given to it.",
          );
    // An error that states an outcome knows better: a 2xx that lists a failure, or a replay.
    const outcome = error.outcome === "not_sent" ? (this.#api?.outcome ?? "not_sent") : error.outcome;
    const advice = ADVICE[outcome];
    const { risk, project, deployment, baseline } = this.known;
    const sentAt = this.#api?.sentAt;
    const explained = amend(error, {
      message: advice && !error.message.includes(advice) ? `${error.message} ${advice}` : error.message,
      tool: this.#tool,
      outcome,
      projectId: error.projectId ?? project?.id,
      // The source of a redeploy is left out, so that it is never taken for what the call made.
      deploymentId: error.deploymentId ?? (risk === "write" ? undefined : deployment?.id),
      attempt:
        error.attempt ??
        (outcome === "unknown" && sentAt !== undefined
          ? {
              callId: this.callId,
              sentAt,
              arguments: this.known.arguments ?? {},
              ...(baseline && { baseline }),
            }
          : undefined),
    });
    return conceal(explained, { token: this.#token, values: this.secretValues });
  }

  /** What may be recorded. Until the token is known it cannot be looked for in the arguments, so they are left out. */
  get facts(): Partial<CallFacts> {
    return this.#token === undefined ? { ...this.known, arguments: undefined } : this.redact(this.known);
  }

  #event(end: Omit<CallOutcome, "requests" | "durationMs">): CallEvent {
    const durationMs = Math.round(this.deadline.elapsedMs);
    const requests = this.#api?.requests ?? 0;
    // The arguments have passed the schema from which the tool's type is generated.
    return { ...this.facts, ...end, tool: this.#tool, requests, durationMs } as CallEvent;
  }
}
