import { Deadline } from "../transport/deadline.ts";
import { amend, type Outcome, VercelGuardError } from "../transport/error.ts";
import { conceal, withoutToken } from "../transport/redact.ts";
import { Session } from "../transport/session.ts";
import { resolveToken } from "../transport/token.ts";
import { notify, parseCallOptions } from "./options.ts";
import type { Ending } from "./seam.ts";
import type { Setup } from "./setup.ts";
import type { Call, CallEvent } from "./types.ts";

const ADVICE: Partial<Record<Outcome, string>> = {
  applied: "The change was made: inspect it before you do more.",
  unknown: "The change may have been made: inspect before any retry.",
};

const idOf = (result: unknown) =>
  typeof result === "object" && result !== null && "id" in result ? { resultId: String(result.id) } : {};

type Basis = Pick<Setup, "token" | "transport" | "onEvent"> & { teamId?: string };

/** One call from start to end: its deadline and token, what is known so far, and what may be told of it. */
export class Attempt {
  /** What the event and an error can say, as far as the call got. */
  known: Partial<Call> = {};
  call: Call | undefined;
  secretValues: readonly string[] | undefined;
  readonly #setup: Basis;
  readonly #tool: string;
  readonly #startedAt = performance.now();
  #session: Session | undefined;
  #token: string | undefined;

  constructor(setup: Basis, tool: string) {
    this.#setup = setup;
    this.#tool = tool;
    if (typeof setup.token === "string") this.#token = setup.token;
  }

  async openSession(deadline: Deadline): Promise<Session> {
    const { token, teamId, transport } = this.#setup;
    deadline.throwIfOver();
    this.#token = await deadline.race(resolveToken(token));
    this.#session = new Session({ teamId, ...transport }, this.#token, deadline);
    return this.#session;
  }

  redact<T>(data: T): T {
    return withoutToken(data, this.#token);
  }

  /** Nothing leaves a call but through here. */
  async run<T>(
    options: unknown,
    work: (deadline: Deadline) => Promise<T>,
    settle?: (ending: Ending) => Promise<void>,
  ): Promise<T> {
    let result: T;
    let deadline: Deadline | undefined;
    try {
      deadline = new Deadline(this.#setup.transport.timeoutMs, parseCallOptions(options).signal);
      result = this.redact(await work(deadline));
      deadline.end();
    } catch (failure) {
      deadline?.end();
      const error = this.#explain(failure);
      // The caller needs the first failure more than a failure to record it.
      await settle?.({ ok: false, error, call: this.call }).catch(() => {});
      throw this.#reported(error);
    }
    await settle?.({ ok: true, result, call: this.call }).catch((failure) => {
      throw this.#reported(this.#explain(failure));
    });
    const outcome = this.#session?.outcome ?? "not_sent";
    this.#emit({ ok: true, outcome, ...(outcome === "applied" && idOf(result)) });
    return result;
  }

  #explain(failure: unknown): VercelGuardError {
    const error =
      failure instanceof VercelGuardError
        ? failure
        : new VercelGuardError(
            "vercel_request_failed",
            "The call failed inside vercel-guard, or in a getter given to it.",
          );
    // An error that states an outcome knows better: a 2xx that lists a failure, or a replay.
    const outcome = error.outcome === "not_sent" ? (this.#session?.outcome ?? "not_sent") : error.outcome;
    const advice = ADVICE[outcome];
    const explained = amend(error, {
      message: advice && !error.message.includes(advice) ? `${error.message} ${advice}` : error.message,
      tool: this.#tool,
      outcome,
      projectId: error.projectId ?? this.known.project?.id,
      deploymentId: error.deploymentId ?? this.#subjectDeployment(),
    });
    return conceal(explained, { token: this.#token, values: this.secretValues });
  }

  // The source of a redeploy is left out, so that it is never taken for what the call made.
  #subjectDeployment(): string | undefined {
    return this.known.risk === "write" ? undefined : this.known.deployment?.id;
  }

  #reported(error: VercelGuardError): VercelGuardError {
    const { outcome, code, status, requestId } = error;
    this.#emit({ ok: false, outcome, code, status, requestId });
    return error;
  }

  #emit(end: Pick<CallEvent, "ok" | "outcome" | "resultId" | "code" | "status" | "requestId">): void {
    const { onEvent } = this.#setup;
    if (!onEvent) return;
    const durationMs = Math.round(performance.now() - this.#startedAt);
    const event = this.redact({
      ...this.known,
      // Until a token function has been asked, the token cannot be looked for in them.
      ...(this.#token === undefined && { arguments: undefined }),
      ...end,
      tool: this.#tool,
      requests: this.#session?.requests ?? 0,
      durationMs,
    });
    notify(onEvent, event);
  }
}
