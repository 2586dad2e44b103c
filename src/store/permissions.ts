import { statSync } from "node:fs";
import { resolve } from "node:path";

const OTHERS_READ = 0o044;
const OTHERS_WRITE = 0o022;

/** The files that this process has warned of, so that opening a store does not repeat what its caller has said. */
const warnedOf = new Set<string>();

function modeOf(path: string): number {
  try {
    const stats = statSync(path);
    // Windows keeps who has access elsewhere than in the mode.
    return stats.isFile() && process.platform !== "win32" ? stats.mode : 0;
  } catch {
    // Whoever opens the file says what is wrong with it.
    return 0;
  }
}

/** Warns if the file's group or everybody can read or write it. A URL or a missing file gives no warning. */
export function warnIfShared(
  what: "store" | "key file",
  location: string,
  warn: (text: string) => void,
): void {
  const path = resolve(location);
  const mode = modeOf(path);
  const access = [...(mode & OTHERS_READ ? ["read"] : []), ...(mode & OTHERS_WRITE ? ["write"] : [])];
  if (access.length === 0) return;
  warnedOf.add(path);
  warn(`Other users can ${access.join(" and ")} the ${what} ${path}. Set its mode with: chmod 600`);
}

/** A library has no log of its own, so it gives a process warning, which a host can listen for or turn off. */
export function warnOnceIfShared(location: string): void {
  if (warnedOf.has(resolve(location))) return;
  warnIfShared("store", location, (text) => process.emitWarning(text, { code: "VERCEL_GUARD_STORE_SHARED" }));
}
