import * as z from "zod/mini";
import type { Deployment, GetDeploymentArguments } from "../../generated/tools.ts";
import { notify, waitingOptions } from "../client/options.ts";
import type { Client } from "../client/types.ts";
import { check } from "../core/check.ts";
import { type Deadline, MAX_TIMEOUT_MS, withDeadline } from "../core/deadline.ts";
import { amend, isPassing, VercelGuardError } from "../core/error.ts";
import { withoutControls } from "../core/text.ts";
import { getDeployment } from "../operations/deployments/operations.ts";
import { parseArguments } from "../operations/operation.ts";

export interface WaitOptions {
  /** For the whole wait. Default 600,000: ten minutes. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Gets the deployment after each look at it. Its errors are ignored. */
  onProgress?: ((deployment: Deployment) => unknown) | undefined;
  /** Accepts a production build that is STAGED: ready, but not serving until somebody promotes it. */
  staged?: boolean | undefined;
}

/** A deployment that serves. */
export type ReadyDeployment = Deployment & { url: string };

const waitOptions = () => z.extend(waitingOptions<Deployment>(), { staged: z.optional(z.boolean()) });

const DEFAULT_WAIT_MS = 600_000;

const ENDINGS = new Map([
  ["ERROR", "failed"],
  ["CANCELED", "was canceled"],
  ["BLOCKED", "is blocked"],
  ["DELETED", "was deleted"],
]);

/** The pace of Vercel's own client. */
function pauseAfter(elapsedMs: number): number {
  if (elapsedMs < 15_000) return 1000;
  if (elapsedMs < 60_000) return 5000;
  return elapsedMs < 300_000 ? 15_000 : 30_000;
}

export function throwIfFailed(deployment: Deployment): void {
  const { id, readyState, readyStateReason, errorMessage, errorStep, inspectorUrl } = deployment;
  const ended = ENDINGS.get(readyState ?? "");
  const aliasError = ended ? undefined : deployment.aliasError;
  // Vercel's own clients fail on these two as well, though the state is READY.
  const ending =
    ended ??
    (aliasError
      ? "could not get its aliases"
      : deployment.checksConclusion === "failed" && "failed its checks");
  if (!ending) return;
  const errorCode = aliasError?.code ?? deployment.errorCode;
  const reason = (aliasError?.message || errorMessage || readyStateReason || errorCode)
    ?.slice(0, 400)
    .replace(/\.$/, "");
  const step = errorStep ? ` at the step ${errorStep.slice(0, 64)}` : "";
  const message = `The deployment ${id} ${ending} (${readyState})${step}${reason ? `: ${reason}` : ""}.`;
  throw new VercelGuardError(
    "vercel_deployment_failed",
    withoutControls(inspectorUrl ? `${message} See ${inspectorUrl}` : message),
    {
      deploymentId: id,
      readyState: readyState ?? undefined,
      inspectorUrl: inspectorUrl ?? undefined,
      providerCode: errorCode ?? undefined,
    },
  );
}

/** What a deployment that has not failed still waits for. */
export function pendingOf(deployment: Deployment, staged = false): string | undefined {
  const { readyState, checksPending, readySubstate, aliasAssigned } = deployment;
  if (readyState !== "READY") return `still ${readyState ?? "unfinished"}`;
  if (checksPending) return "READY, with its checks still pending";
  // A rolling release serves some visitors before the aliases move.
  const needsAliases = readySubstate !== "ROLLING" && !(staged && readySubstate === "STAGED");
  return needsAliases && !aliasAssigned ? "READY, with its aliases not yet assigned" : undefined;
}

const notServing = ({ id, readyState }: Deployment) =>
  new VercelGuardError(
    "vercel_deployment_not_serving",
    `The deployment ${id} is STAGED: it is built for production, but your domains stay on an earlier one until it is promoted at Vercel. To accept that, set the option staged (--staged).`,
    { readyState: readyState ?? undefined },
  );

/**
 * Follows one deployment until it serves: it is READY, no check is pending, and its aliases are assigned or its rolling
 * release has begun. It only reads. ERROR, CANCELED, BLOCKED, DELETED, a failed alias and failed checks throw
 * `vercel_deployment_failed`. A production build that stays STAGED throws `vercel_deployment_not_serving`, unless
 * `staged` is set. At the deadline, the error says what is pending. An alias names what is served now, not a newer build.
 *
 * It looks every second for 15 seconds, every 5 up to a minute, every 15 up to five minutes, and then every 30, and
 * starts that pace again once the build is READY. It goes on after a dropped connection, a slow answer, a 5xx, a 429
 * or a state that it does not know. A deployment that was seen and is then not found counts as DELETED. Every error
 * has `deploymentId`.
 */
export async function waitForDeployment(
  vercel: Pick<Client, "getDeployment">,
  args: GetDeploymentArguments,
  options: WaitOptions = {},
): Promise<ReadyDeployment> {
  // The parsed reference is a bare id or host: a URL may hold a bypass secret, which no error may carry.
  let { deploymentId } = z.parse(z.object({ deploymentId: z.string() }), parseArguments(getDeployment, args));
  let named: Pick<GetDeploymentArguments, "projectId"> = args;
  let last: Deployment | undefined;
  let setback: VercelGuardError | undefined;

  async function poll(deadline: Deadline): Promise<Deployment | undefined> {
    try {
      setback = undefined;
      return await deadline.race(
        vercel.getDeployment({ ...named, deploymentId }, { signal: deadline.signal }),
      );
    } catch (failure) {
      deadline.throwIfOver();
      if (!(failure instanceof VercelGuardError)) throw failure;
      const isMissing = failure.code === "vercel_not_found";
      // Only a call that names the project can prove that a deployment is gone, or is told so under a project limit.
      if (
        last &&
        !named.projectId &&
        (isMissing || ["vercel_not_allowed", "vercel_policy_denied"].includes(failure.code))
      ) {
        named = { projectId: last.projectId };
        return poll(deadline);
      }
      // Only lists show DELETED. Asked for by id, a deleted deployment is not found.
      if (last && failure.absentFrom) return { ...last, readyState: "DELETED", readyStateReason: null };
      if (!isPassing(failure)) throw failure;
      setback = failure;
      return undefined;
    }
  }

  async function follow(deadline: Deadline, { onProgress, staged }: WaitOptions): Promise<ReadyDeployment> {
    let readyAtMs: number | undefined;
    for (;;) {
      deadline.throwIfOver();
      const current = await poll(deadline);
      if (current) {
        last = current;
        // An alias can move to another deployment, so the first answer fixes the id.
        deploymentId = current.id;
        notify(onProgress, { ...current });
        throwIfFailed(current);
        if (current.readyState === "READY") readyAtMs ??= deadline.elapsedMs;
        if (!pendingOf(current, staged)) {
          if (current.readySubstate === "STAGED" && !staged) throw notServing(current);
          if (current.url) return { ...current, url: current.url };
          throw new VercelGuardError("vercel_invalid_response", "Vercel gave no URL for the deployment.");
        }
      }
      const pauseMs = Math.max(pauseAfter(deadline.elapsedMs - (readyAtMs ?? 0)), setback?.retryAfterMs ?? 0);
      await deadline.sleep(Math.min(pauseMs, MAX_TIMEOUT_MS));
    }
  }

  function explainTimeout(error: VercelGuardError, timeoutMs: number): VercelGuardError {
    if (last?.readyState === "READY" && last.readySubstate === "STAGED" && !last.checksPending)
      return notServing(last);
    const state = last ? `was ${pendingOf(last)}` : "had not been seen";
    const late = `The deployment ${deploymentId} ${state} after ${timeoutMs / 1000} s. It goes on at Vercel: wait again, or cancel it.`;
    return amend(error, {
      message: setback ? `${late} The last request failed: ${setback.message}` : late,
      readyState: last?.readyState ?? undefined,
    });
  }

  let timeoutMs = DEFAULT_WAIT_MS;
  try {
    const given = check(waitOptions(), options, "vercel_arguments_invalid", "Invalid wait options");
    timeoutMs = given.timeoutMs ?? timeoutMs;
    return await withDeadline(timeoutMs, given.signal, (deadline) => follow(deadline, given));
  } catch (failure) {
    if (!(failure instanceof VercelGuardError)) throw failure;
    const error = failure.code === "vercel_deadline_exceeded" ? explainTimeout(failure, timeoutMs) : failure;
    throw amend(error, {
      deploymentId,
      projectId: last?.projectId ?? error.projectId,
      inspectorUrl: last?.inspectorUrl ?? undefined,
    });
  }
}
