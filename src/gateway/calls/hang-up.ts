import { onAbort } from "../../core/deadline.ts";
import { VercelGuardError } from "../../core/error.ts";

/**
 * Stands between a caller's signal and its call. The signal aborts the call, unless its change has left. Aborting
 * then would not undo the change, and only lose its answer. So the caller is let go, and the call runs to its end.
 */
export class HangUp {
  readonly #controller = new AbortController();
  readonly #given: AbortSignal | undefined;
  readonly #stopListening: (() => void) | undefined;
  #letGo: (error: VercelGuardError) => void = () => {};
  /** Gives the caller's error, if the caller is let go. */
  readonly whenLetGo = new Promise<VercelGuardError>((resolve) => {
    this.#letGo = resolve;
  });
  /** Whether the caller was let go, and so never hears how the call ended. */
  isCallerGone = false;
  /** Whether the change has left. The pipeline sets it once the call is admitted. */
  hasChangeLeft = (): boolean => false;

  constructor(signal: AbortSignal | undefined) {
    this.#given = signal;
    this.#stopListening = signal && onAbort(signal, () => this.check());
    this.check();
  }

  /** For the call's deadline. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Acts on the caller's signal. Call it again when a change has come back undone, as for want of files. */
  check(): void {
    if (!this.#given?.aborted) return;
    const { reason } = this.#given;
    if (!this.hasChangeLeft()) {
      this.#controller.abort(reason);
      return;
    }
    this.isCallerGone = true;
    const isLate = reason instanceof VercelGuardError && reason.code === "vercel_deadline_exceeded";
    const message = `${isLate ? reason.message : "The call was aborted."} Its change had left, and its outcome will be recorded.`;
    this.#letGo(
      new VercelGuardError(isLate ? reason.code : "vercel_aborted", message, { outcome: "unknown" }),
    );
  }

  end(): void {
    this.#stopListening?.();
  }
}
