import type { CallFacts } from "../client/types.ts";
import type { Upsert } from "../operations/environment/input.ts";
import type { Place } from "../operations/environment/targets.ts";
import type { Scope } from "../operations/scopes.ts";

export type Removal = Omit<Place, "gitBranch"> & { projectId: string; environmentVariableId: string };

/** A call that is to be made, as far as a client's limits, a policy and a plan bear on it. */
export interface PlannedCall {
  readonly tool: "vercel_upsert_environment_variable" | "vercel_delete_environment_variable";
  readonly args: Upsert | Removal;
  readonly production: boolean;
  readonly scopes: readonly Scope[];
  readonly row: NonNullable<CallFacts["variable"]>;
  /** It is the second call of a split, so its targets lack a value until it is made. */
  readonly endsSplit?: boolean;
  /** Goes on from "This client cannot". */
  readonly purpose: string;
}

/** The key of a session's method that throws if its policy or plan would stop these calls partway. */
export const CHECK_AHEAD = Symbol.for("vercel-guard.check-ahead");

export interface ChecksAhead {
  [CHECK_AHEAD](projectId: string, calls: readonly PlannedCall[]): Promise<void>;
}
