// A provider wrote the schema, so a pattern or a chain of references in it may run for years. Checks therefore run
// in worker threads. Each gets a short time slice first, and one that needs more moves to a thread of slow work.
import { createTurns } from "../../../core/turns.ts";
import type { Job, TimeLimits, Verdict } from "./job.ts";
import { Thread } from "./thread.ts";

export const FULL_LIMITS: TimeLimits = { compileMs: 2000, checkMs: 200 };
/** The jobs that wait for the quick thread share this time, so that a long queue moves as fast as a short one. */
const SHARED_SLICE_MS = 10;
/** Enough for an ordinary tool's schema, whose first call must not wait behind another provider's large one. */
const BRIEF_COMPILE_MS = 40;
/** A slice is measured by the clock, so a quick check can miss one while the machine does other work. */
const QUICK_TRIES = 3;
/** Not for ever, since a busy machine can make a sound schema miss its limit. */
const REMEMBER_FAILURE_MS = 10 * 60_000;

const inTurn = createTurns();

let quickThread = new Thread();
let compilingThread = new Thread();
const slowThread = new Thread();
let quickJobs = 0;

const needsMoreTime = ({ kind }: Verdict) => kind === "timed_out" || kind === "uncompiled";

async function tryQuickly(job: Job, triesLeft = QUICK_TRIES): Promise<Verdict> {
  quickJobs++;
  const verdict = await inTurn("quick", () => {
    const sliceMs = Math.ceil(SHARED_SLICE_MS / quickJobs);
    return quickThread.run(job, { compileMs: sliceMs, checkMs: sliceMs }).finally(() => quickJobs--);
  });
  return verdict.kind === "timed_out" && triesLeft > 1 ? tryQuickly(job, triesLeft - 1) : verdict;
}

/** These join the quick thread's queue one at a time, so that no check waits for more than one. */
async function compileBriefly(job: Job): Promise<boolean> {
  const { kind } = await inTurn("brief compile", () =>
    inTurn("quick", () => quickThread.run(job, { compileMs: BRIEF_COMPILE_MS, checkMs: 1 })),
  );
  return kind !== "uncompiled";
}

/** A compiled schema cannot pass between threads. So the two trade places, and each compiles it while the other serves. */
async function compileSlowly(job: Job): Promise<boolean> {
  if ((await compilingThread.run(job, FULL_LIMITS)).kind === "uncompiled") return false;
  [quickThread, compilingThread] = [compilingThread, quickThread];
  compilingThread.run(job, FULL_LIMITS).catch(() => {});
  return true;
}

/** The compiles that missed their slice, and are under way or have failed, by the tool's hash. */
const compiles = new Map<string, Promise<boolean>>();

function compileOnce(job: Job): Promise<boolean> {
  const known = compiles.get(job.hash);
  if (known) return known;
  const compiling = compileBriefly(job).then((ok) => ok || inTurn("slow compile", () => compileSlowly(job)));
  compiles.set(job.hash, compiling);
  const forget = () => void compiles.delete(job.hash);
  compiling.then((ok) => (ok ? forget() : setTimeout(forget, REMEMBER_FAILURE_MS).unref()), forget);
  return compiling;
}

async function escalate(job: Job): Promise<Verdict> {
  let verdict: Verdict = compiles.has(job.hash) ? { kind: "uncompiled" } : await tryQuickly(job);
  if (verdict.kind === "uncompiled") {
    if (!(await compileOnce(job))) return verdict;
    verdict = await tryQuickly(job);
  }
  return needsMoreTime(verdict) ? slowThread.run(job, FULL_LIMITS) : verdict;
}

/** A caller has one job under way at a time, so that its slow ones delay only its own. */
export const validateInThread = (caller: string, job: Job, signal: AbortSignal): Promise<Verdict> =>
  inTurn(`caller ${caller}`, async () => {
    signal.throwIfAborted();
    return escalate(job);
  });
