import { notify } from "../client/options.ts";
import { VercelGuardError } from "../core/error.ts";
import { peopleOf } from "../gateway/audit.ts";
import { quoted } from "../gateway/plans/quoting.ts";
import type { StoreFailure } from "../store/ledger.ts";
import { type AuditEvent, textAt } from "../store/store.ts";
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

/** An audit entry without its details, which may hold a call's arguments. */
export function describeEntry(entry: AuditEvent) {
  const { at: _at, detail, ...fields } = entry;
  return {
    ...fields,
    callId: textAt(detail, "callId"),
    keyId: textAt(detail, "keyId"),
    person: textAt(detail, "person"),
    decidedBy: peopleOf(entry).decidedBy,
  };
}

/** For a write, the line has the entries that did not reach the audit. */
export function logStoreFailure(log: Settings["log"], { reason, lost }: StoreFailure): void {
  if (lost) log("store.write_failed", { reason, entries: lost.map(describeEntry) });
  else log("store.read_failed", { reason });
}
