// The file of accepted findings, and what it makes of a check's findings.
import * as z from "zod/mini";
import { check, checkJson } from "../core/check.ts";
import {
  type AcceptedFinding,
  type DriftOptions,
  type DriftReport,
  type Finding,
  toReport,
} from "./report.ts";
import { readSavedFile, SAVED_FILES } from "./saved-file.ts";

const entry = z.object({
  route: z.nullable(z.string()),
  field: z.string(),
  verdict: z.enum(["breaking", "review", "info"]),
  change: z.string(),
  before: z.string(),
  after: z.string(),
}) satisfies z.ZodMiniType<AcceptedFinding>;

const file = z.strictObject({
  vercelGuardAccepted: z.literal(SAVED_FILES.accepted.version),
  findings: z.array(z.strictObject(entry.shape)),
});

/** Takes the file's text, or that parsed. */
export const parseAccepted = (given: unknown): AcceptedFinding[] =>
  checkJson(
    file,
    readSavedFile(given, "accepted"),
    "vercel_arguments_invalid",
    `${SAVED_FILES.accepted.subject} is not valid`,
  ).findings;

const placeOf = ({ route, field }: AcceptedFinding) => JSON.stringify([route, field]);

/** It leaves out the wording, so that a release which rewords a finding does not raise it again. */
const identityOf = (it: AcceptedFinding) => placeOf(it) + JSON.stringify([it.verdict, it.before, it.after]);

export const canFail = ({ verdict }: AcceptedFinding) => verdict !== "info";

const CHANGED_AGAIN = " It has changed since it was accepted.";

const checked = z.object({ findings: z.array(entry), accepted: z._default(z.array(entry), []) });

/**
 * Gives the text of a file that accepts the findings of a report from `checkContract`, those that it had accepted
 * already included. It leaves out `info`, which never fails a check.
 */
export function recordFindings(report: DriftReport): string {
  const { findings, accepted } = check(checked, report, "vercel_arguments_invalid", "Invalid report");
  const sorted = [...findings, ...accepted]
    .filter(canFail)
    .map((it) => ({ ...it, change: it.change.replace(CHANGED_AGAIN, "") }))
    .toSorted((a, b) => (identityOf(a) < identityOf(b) ? -1 : 1));
  return `${JSON.stringify({ vercelGuardAccepted: SAVED_FILES.accepted.version, findings: sorted }, null, 2)}\n`;
}

/** The report in which only what `entries` does not hold can fail the check. */
export function reportAccepting(
  found: readonly Finding[],
  entries: readonly AcceptedFinding[],
  options: DriftOptions,
): DriftReport {
  const inFile = new Set(entries.map(identityOf));
  const today = new Set(found.map(identityOf));
  const open = found.filter((it) => !inFile.has(identityOf(it)));
  const outdated = entries.filter((it) => !today.has(identityOf(it)));
  const outdatedPlaces = new Set(outdated.map(placeOf));
  const alarmingPlaces = new Set(open.filter(canFail).map(placeOf));
  const explained = open.map((it) =>
    canFail(it) && outdatedPlaces.has(placeOf(it)) ? { ...it, change: it.change + CHANGED_AGAIN } : it,
  );
  return {
    ...toReport(explained, options),
    accepted: found.filter((it) => inFile.has(identityOf(it))),
    gone: outdated.filter((it) => !alarmingPlaces.has(placeOf(it))),
  };
}
