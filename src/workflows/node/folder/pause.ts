import { setImmediate } from "node:timers/promises";

const BUSY_MS = 8;

let busyUntil = 0;
let pause: Promise<void> | undefined;

/** Blocking calls cost far less than the thread pool's. Awaiting this between them lets timers and sockets run. */
export function pauseIfDue(): Promise<void> | undefined {
  if (performance.now() < busyUntil) return undefined;
  // All readers wait together, or each would take its own time before the event loop goes on.
  pause ??= setImmediate().then(() => {
    pause = undefined;
    busyUntil = performance.now() + BUSY_MS;
  });
  return pause;
}
