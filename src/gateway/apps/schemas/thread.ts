import { Worker } from "node:worker_threads";
import { requestFailed } from "../../../connect/error.ts";
import { once } from "../../../core/check.ts";
import type { Job, TimeLimits, Verdict } from "./job.ts";

const MAX_HEAP_MB = 256;

// Each `import()` resolves its module anew, which every check would pay for.
const loadWorker = once(() => import("../../../../generated/schema-worker.ts"));

const threadFailed = () =>
  requestFailed(
    "The thread that checks an app's arguments could not start, or ran out of memory. Try again, and check that this runtime allows worker threads.",
  );

/** A worker thread that starts with its first job, starts again after a crash, and keeps no idle process alive. */
export class Thread {
  #worker: Worker | undefined;
  /** In the order of their jobs, which is that of the answers. */
  readonly #waiting: { resolve(verdict: Verdict): void; reject(error: unknown): void }[] = [];

  async run(job: Job, limits: TimeLimits): Promise<Verdict> {
    const { WORKER_SOURCE } = await loadWorker();
    const worker = this.#worker ?? this.#start(WORKER_SOURCE);
    this.#worker = worker;
    worker.ref();
    worker.postMessage({ ...job, ...limits });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #start(source: string): Worker {
    try {
      // It needs none of the process's settings, and a loader or a flag among them could break it.
      const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MB };
      const worker = new Worker(source, { eval: true, env: {}, execArgv: [], resourceLimits });
      return worker
        .on("message", (verdict: Verdict) => {
          this.#waiting.shift()?.resolve(verdict);
          if (this.#waiting.length === 0) worker.unref();
        })
        .on("error", () => {})
        .on("exit", () => {
          this.#worker = undefined;
          for (const { reject } of this.#waiting.splice(0)) reject(threadFailed());
        });
    } catch {
      throw threadFailed();
    }
  }
}
