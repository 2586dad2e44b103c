import { notify } from "../client/options.ts";
import { VercelGuardError } from "../core/error.ts";
import { quoted } from "../gateway/plans/wording.ts";
import type { Settings } from "./options.ts";

/** One line of JSON for each event. A log that fails changes nothing. */
export const createLog =
  (write: (line: string) => void = console.log): Settings["log"] =>
  (event, fields) =>
    notify(write, quoted({ time: new Date().toISOString(), event, ...fields }));

/** Only our own errors are known to hold no secret, so of any other the log gets the kind alone. */
export const describeError = (error: unknown) =>
  error instanceof VercelGuardError
    ? { code: error.code, message: error.message }
    : { code: error instanceof Error ? error.name : "unknown" };
