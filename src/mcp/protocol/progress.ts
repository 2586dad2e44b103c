import type { ServerContext } from "@modelcontextprotocol/server";

/** Thousands of uploads must not become thousands of frames. */
const MIN_GAP_MS = 250;
/** A host may give up on a call that is silent, as one is while a person reads the prompt. */
const HEARTBEAT_MS = 5000;

/** Says what a call is doing. A `detail`, such as a count, may be dropped if it comes too soon after the last. */
export type ReportProgress = (step: string, detail?: string) => void;

export interface Progress {
  readonly report: ReportProgress;
  /** Nothing may be sent about a call that has been answered. */
  end(): void;
}

export const NO_PROGRESS: Progress = { report() {}, end() {} };

/** For a request that asks for progress. A call's steps have no common measure, so `progress` is just a counter. */
export function progressOf({ mcpReq }: ServerContext): Progress {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return NO_PROGRESS;
  let progress = 0;
  let last = { step: "", message: "" };
  let sentAt = 0;
  let heartbeat: ReturnType<typeof setTimeout> | undefined;
  let hasEnded = false;

  function send(): void {
    clearTimeout(heartbeat);
    if (hasEnded || mcpReq.signal.aborted) return;
    sentAt = performance.now();
    heartbeat = setTimeout(send, HEARTBEAT_MS).unref();
    const params = { progressToken, progress: ++progress, message: last.message };
    // A host that cannot be told of progress may still get the result.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  }

  return {
    report(step, detail) {
      const isNewStep = step !== last.step;
      last = { step, message: detail ? `${step}: ${detail}` : step };
      if (isNewStep || performance.now() - sentAt >= MIN_GAP_MS) send();
    },
    end() {
      hasEnded = true;
      clearTimeout(heartbeat);
    },
  };
}
