import { setTimeout as sleep } from "node:timers/promises";

/** The heap and the buffers outside it, garbage included. */
function usedBytes(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** What survives garbage collection. Finalizers free more in a later turn, so it collects several times. */
export async function liveBytes(): Promise<number> {
  if (!globalThis.gc) throw new Error("Run node with --expose-gc.");
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await sleep(20);
  }
  return usedBytes();
}
