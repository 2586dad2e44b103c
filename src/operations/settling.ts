// How a mutation whose answer was lost is found again, by reads alone.
import * as z from "zod/mini";
import type { Methods } from "../../generated/methods.ts";
import type * as Shapes from "../../generated/tools.ts";
import { amend, type Baseline, VercelGuardError } from "../core/error.ts";

/** What a mutation can be found to have returned. */
export type SettledResult =
  | Shapes.Deployment
  | Shapes.Project
  | Shapes.Domain
  | Shapes.DeleteProjectResult
  | Shapes.DeleteDeploymentResult
  | Shapes.DeleteEnvironmentVariableResult
  | Shapes.RemoveDomainResult;

export const baseline = z.lazy(() =>
  z.object({ teamId: z.string(), nameFreeAt: z.exactOptional(z.number()) }),
);

/** What an error or a stored record tells of the call. An id that the call did not have is empty. */
export interface LostCall<Args> {
  readonly callId: string | null;
  /** The earliest time at which Vercel's clock can have seen it. */
  readonly since: number;
  readonly baseline: Baseline | undefined;
  readonly projectId: string;
  readonly deploymentId: string;
  /** Redacted, and not checked again, since an earlier release may have stored them. */
  readonly args: { readonly [Name in keyof Args]?: unknown };
}

export type ReadMethod = "getProject" | "getDeployment" | "listDeployments" | "listEnvironmentVariables";

/** The caller's own read tools, so that settling shows nothing that the caller could not read. */
export interface Lookup extends Pick<Methods<never>, ReadMethod> {
  allDeployments(args: Shapes.ListDeploymentsArguments): AsyncIterable<Shapes.Deployment>;
  allDomains(args: Shapes.ListDomainsArguments): AsyncIterable<Shapes.ListedDomain>;
}

/** The change shows, or no later read could tell and this is why. Undefined means that it does not show yet. */
export type Finding<Result> = { readonly result: Result } | { readonly cannotTell: string } | undefined;

export interface Settling<Args, Result> {
  /** True if the call sets a state, so that a second one changes nothing more or is refused. */
  readonly isRepeatable: boolean;
  /** Reads once. It is called again for as long as it gives undefined. */
  find(lost: LostCall<Args>, vercel: Lookup): Promise<Finding<Result & SettledResult>>;
}

/** For a read whose thing may not show yet. That is no proof that it is gone. */
export function unlessMissing(error: unknown): undefined {
  if (!(error instanceof VercelGuardError) || error.code !== "vercel_not_found") throw error;
}

/** For a read whose thing counts as gone if it is not found. Anything short of proof is thrown on. */
export function unlessGone(error: unknown): undefined {
  if (!(error instanceof VercelGuardError) || error.code !== "vercel_not_found") throw error;
  if (error.absentFrom === undefined) throw amend(error, { message: `${error.message} ${NO_PROOF}` });
}

const NO_PROOF =
  "That does not prove that it is gone: a proxy may have answered, or the token may not see it.";

/** Whether what was found has every value that was asked for. */
export const hasValues = (found: object, asked: unknown): boolean =>
  Object.entries(asked ?? {}).every(
    ([key, value]) => value === undefined || Reflect.get(found, key) === value,
  );
