import { footprint, pin } from "../../generated/footprint.ts";
import { compareContracts, compareWithPin } from "./contract/compare.ts";
import { loadContract } from "./contract/load.ts";
import { checkOptions, type DriftOptions, type DriftReport, toReport } from "./report.ts";

/** An OpenAPI 3.0 or 3.1 contract: its http(s) URL, its JSON or YAML text, or the parsed document. */
export type ContractSource = string | URL | object;

export interface ContractOptions extends DriftOptions {
  /** Default: Vercel's live contract. */
  readonly contract?: ContractSource;
  /** What to compare it with, as it is. Default: the contract that this version was built from. */
  readonly base?: ContractSource;
  /** The text that `recordFindings` gave, or that parsed. Its findings pass for as long as they stay the same. */
  readonly accept?: string | object | undefined;
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
  readonly signal?: AbortSignal;
}

export const LIVE_CONTRACT = "https://openapi.vercel.sh";

async function accepting(file: unknown): Promise<typeof toReport> {
  // Loaded late, so that a check without such a file starts without a schema library.
  const { parseAccepted, reportAccepting } = await import("./accepted.ts");
  const entries = parseAccepted(file);
  return (findings, options) => reportAccepting(findings, entries, options);
}

/**
 * Finds the changes in Vercel's contract that touch what this library sends, reads or bases a guard on.
 * Throws a `VercelGuardError` when the check cannot be made.
 *
 * Prose, order, unused fields and error bodies are not compared. Where our copy corrects the contract, as with the
 * state `BLOCKED`, the live one may agree with either version.
 *
 * A contract is one UTF-8 file of at most 64 MiB of JSON or 16 MiB of YAML, which downloads within 60 seconds. It may
 * hold 5 million values and be 128 levels deep, and the schemas in use may unfold into 200,000 shapes and 20 million
 * characters.
 */
export async function checkContract(options: ContractOptions = {}): Promise<DriftReport> {
  checkOptions(options, ["contract", "base", "accept", "fetch", "signal"]);
  const { contract = LIVE_CONTRACT, base, accept } = options;
  const judge = accept === undefined ? toReport : await accepting(accept);
  const before = base === undefined ? undefined : await loadContract(base, "The base contract", options);
  const after = await loadContract(contract, "The contract", options);
  return judge(
    before ? compareContracts(footprint, pin, before, after) : compareWithPin(footprint, pin, after),
    options,
  );
}
