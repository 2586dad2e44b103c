import { VercelGuardError } from "../core/error.ts";
import { isPlainObject, NOT_PLAIN } from "../core/json.ts";

/** `breaking`: a call can fail or a guard can be wrong. `review`: a person must look. `info` never fails a check. */
export type Verdict = "breaking" | "review" | "info";

/** One change. `route`, `field`, `before` and `after` quote what was checked, so treat them as untrusted text. */
export interface Finding {
  readonly verdict: Verdict;
  /** The tools hit. The two set-up routes are listed as `probe`. */
  readonly tools: readonly string[];
  /** Such as `GET /v10/projects`. Null when the finding is not about one route. */
  readonly route: string | null;
  /** Such as `query.limit`, `answer.projects[].id` or `risk`. */
  readonly field: string;
  /** What happened, in words. */
  readonly change: string;
  readonly before: string;
  readonly after: string;
  /** What to do. */
  readonly action: string;
}

/** What a file of accepted findings keeps of one. */
export type AcceptedFinding = Omit<Finding, "tools" | "action">;

export interface DriftReport {
  /** False when a finding is at or above `failOn`. */
  readonly ok: boolean;
  /** Those that are not accepted, the gravest first. */
  readonly findings: readonly Finding[];
  /** With `accept`: the findings that are still as they were accepted. */
  readonly accepted?: readonly Finding[];
  /** With `accept`: what the file holds and the check no longer finds. It fails no check. */
  readonly gone?: readonly AcceptedFinding[];
}

export interface DriftOptions {
  /** The mildest verdict that fails the check. Default `review`. */
  readonly failOn?: "breaking" | "review";
}

export const VERDICTS: readonly Verdict[] = ["breaking", "review", "info"];

/** Checked by hand, since loading a schema library would be a good part of the command's time. */
export function checkOptions(options: DriftOptions, otherKeys: readonly string[] = []): void {
  if (!isPlainObject(options))
    throw new VercelGuardError("vercel_config_invalid", `The options ${NOT_PLAIN}`);
  const known = [...otherKeys, "failOn"];
  if (Object.keys(options).some((key) => !known.includes(key))) {
    throw new VercelGuardError(
      "vercel_config_invalid",
      `The options must have no keys but ${known.join(", ")}.`,
    );
  }
  if (![undefined, "breaking", "review"].some((value) => value === options.failOn)) {
    throw new VercelGuardError("vercel_config_invalid", 'failOn must be "breaking" or "review".');
  }
}

export function toReport(findings: readonly Finding[], { failOn = "review" }: DriftOptions): DriftReport {
  const rank = (verdict: Verdict) => VERDICTS.indexOf(verdict);
  return {
    ok: findings.every(({ verdict }) => rank(verdict) > rank(failOn)),
    findings: findings.toSorted((a, b) => rank(a.verdict) - rank(b.verdict)),
  };
}
