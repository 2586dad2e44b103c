import manifest from "../../../../package.json" with { type: "json" };
import { type ErrorCode, isPassing, VercelGuardError } from "../../../core/error.ts";
import { EXIT, reportFailure } from "../../support/exit.ts";
import { note, print, table } from "../../support/terminal.ts";
import { DEPLOYMENTS } from "./deployments.ts";
import { CLEAN_UP, NUMERIC_CURSOR, SET_UP } from "./project.ts";
import { type Assumption, Finding, type Trial } from "./trial.ts";
import { VARIABLES } from "./variables.ts";

/** In the order in which they are tried and shown. */
export const ASSUMPTIONS: readonly Assumption[] = [
  ...SET_UP,
  ...VARIABLES,
  ...DEPLOYMENTS,
  NUMERIC_CURSOR,
  CLEAN_UP,
];

const RESULTS = ["held", "failed", "not tried"] as const;

interface Verdict {
  readonly result: (typeof RESULTS)[number];
  readonly reason: string;
  readonly exitCode: number;
}

type Row = Assumption & Verdict;

/** These come from the token, the plan or the user, and say nothing of how Vercel behaves. */
const OBSTACLES: readonly ErrorCode[] = [
  "vercel_aborted",
  "vercel_token_invalid",
  "vercel_forbidden",
  "vercel_quota_exceeded",
  "vercel_payment_required",
];

/** Of an error, only our own code and the status reach the table. The rest can name things, and goes to stderr. */
function judge(error: unknown, { unsettled }: Assumption): Verdict {
  if (error instanceof Finding) {
    const { result, message: reason } = error;
    note(`  ${result}: ${reason}`, "yellow");
    return { result, reason, exitCode: unsettled ? EXIT.success : EXIT.failure };
  }
  const exitCode = reportFailure(error);
  if (!(error instanceof VercelGuardError))
    return { result: "not tried", reason: "an error on this machine", exitCode };
  // An unsettled claim is answered by its check alone, never by an error that it did not expect.
  const isAnswer = !unsettled && !isPassing(error) && !OBSTACLES.includes(error.code);
  const reason = error.status ? `${error.code} (${error.status})` : error.code;
  return { result: isAnswer ? "failed" : "not tried", reason, exitCode };
}

async function tryOut(assumption: Assumption, trial: Trial): Promise<Verdict> {
  const signal = assumption.cleansUp ? undefined : trial.signal;
  if (signal?.aborted) return { result: "not tried", reason: "interrupted", exitCode: EXIT.failure };
  note(assumption.claim, "dim");
  try {
    await assumption.check({ ...trial, signal });
    return { result: "held", reason: "", exitCode: EXIT.success };
  } catch (error) {
    return judge(error, assumption);
  }
}

/** Markdown that also reads well in a terminal. */
function summary(rows: readonly Row[], server: string): string {
  const counts = RESULTS.map((result) => `${rows.filter((row) => row.result === result).length} ${result}`);
  const cells = [
    ["Result", "Assumption", "Why"],
    ["---", "---", "---"],
    ...rows.map(({ result, claim, unsettled, reason }) => [
      result,
      unsettled ? `${claim} (?)` : claim,
      reason,
    ]),
  ];
  return [
    `vercel-guard ${manifest.version} on Node ${process.versions.node}, against ${server}: ${counts.join(", ")}.`,
    table(cells.map((row) => [...row.map((cell) => `| ${cell}`), "|"])),
    "(?) Vercel's documents leave this open, and vercel-guard allows for both answers.",
  ].join("\n\n");
}

/** Tries each assumption on a disposable project, prints the table, and gives the exit code. */
export async function runLiveCheck(given: Omit<Trial, "made">, server: string): Promise<number> {
  note(`Checking ${server} with the project ${given.name}, which is deleted afterwards.\n`);
  const trial = { ...given, made: {} };
  const rows: Row[] = [];
  for (const assumption of ASSUMPTIONS.filter(({ visits }) => !visits || trial.visit))
    rows.push({ ...assumption, ...(await tryOut(assumption, trial)) });
  note("");
  print(summary(rows, server));
  return Math.max(...rows.map(({ exitCode }) => exitCode));
}
