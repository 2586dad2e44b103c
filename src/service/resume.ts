import { takeUpPlans } from "../gateway/runs/resume.ts";
import { continuePlan } from "../gateway/runs/run.ts";
import { describeError } from "./log.ts";
import type { Settings } from "./options.ts";

const EVERY_MS = 15_000;

/** Takes up, at the start and from time to time, the runs and builds that any instance has left, and ends expired plans. */
export function startResuming({ context, log }: Settings) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  const watched = new WeakSet<Promise<void>>();

  function report(error: unknown): void {
    if (!isStopped) log("resume.failed", describeError(error));
  }
  function watch(running: Promise<void>): void {
    if (!watched.has(running)) running.catch(report);
    watched.add(running);
  }
  async function resume(): Promise<void> {
    await takeUpPlans(context).then((started) => started.forEach(watch), report);
    if (isStopped) return;
    timer = setTimeout(() => {
      round = resume();
    }, EVERY_MS).unref();
  }
  let round = resume();

  return {
    follow: (tenant: string, planId: string) => watch(continuePlan({ ...context, tenant }, planId)),
    /** The runs themselves end when the gateway is closed. */
    stop(): Promise<void> {
      isStopped = true;
      clearTimeout(timer);
      return round;
    },
  };
}
