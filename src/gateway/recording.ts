// Store writes that outlast their call: they are retried, and closing the gateway waits for them.
import { setTimeout as sleep } from "node:timers/promises";
import { withDeadline } from "../core/deadline.ts";
import { VercelGuardError } from "../core/error.ts";
import type { AuditEvent } from "../store/store.ts";
import type { TenantContext } from "./context.ts";

/** How long a call that is over still waits for its record. A store that works needs far less. */
const GRACE_MS = 250;

/** Makes closing the gateway wait for `work`. What it gives settles when `work` does, and never rejects. */
export function finishBeforeClose({ recordings }: TenantContext, work: Promise<unknown>): Promise<unknown> {
  const ended: Promise<unknown> = work.catch(() => {}).then(() => recordings.delete(ended));
  recordings.add(ended);
  return ended;
}

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 2000;

/** Writes a record, and tries again for as long as the store is unavailable and the gateway is open. */
export async function keepTrying({ closed }: TenantContext, write: (isRetry: boolean) => Promise<void>) {
  for (let tries = 0; ; tries++) {
    try {
      return await write(tries > 0);
    } catch (error) {
      if (!(error instanceof VercelGuardError) || error.code !== "vercel_store_unavailable") throw error;
      // Records that failed together come back apart. The timer keeps no process alive, but `close` does.
      const pauseMs = Math.min(FIRST_RETRY_MS * 2 ** tries, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      await sleep(pauseMs, undefined, { ref: false });
      if (closed.signal.aborted) throw error;
    }
  }
}

/** Waits for a record until `waitMs` or `signal` ends the wait, and a moment more. The recording itself goes on. */
export async function awaitRecording(
  context: TenantContext,
  recording: Promise<unknown>,
  waitMs: number,
  signal?: AbortSignal,
): Promise<void> {
  const ended = finishBeforeClose(context, recording);
  await withDeadline(Math.max(waitMs, 0), signal, () => ended)
    .catch(() => withDeadline(GRACE_MS, undefined, () => ended))
    .catch(() => {
      throw new VercelGuardError("vercel_store_unavailable", "The store did not answer in time.");
    });
  await recording;
}

/** Runs `work`, and records the code if it is refused. The caller gets the refusal even if that record fails. */
export async function auditingRefusal<T>(
  context: TenantContext,
  event: Omit<AuditEvent, "at">,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    const { code } = error;
    const recording = context.unboundedLedger.transact((transaction) =>
      transaction.audit({ ...event, code }),
    );
    const hasGivenUp = code === "vercel_aborted" || code === "vercel_deadline_exceeded";
    await awaitRecording(context, recording, hasGivenUp ? 0 : context.timeoutMs).catch(() => {});
    throw error;
  }
}
