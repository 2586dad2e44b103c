import * as z from "zod/mini";
import type { Deployment, GetDeploymentArguments } from "../../generated/tools.ts";
import { notify, waitingOptions } from "../client/options.ts";
import type { Client } from "../client/types.ts";
import { check } from "../core/check.ts";
import { Deadline } from "../core/deadline.ts";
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
}

const DEFAULT_WAIT_MS = 600_000;
const ALIAS_WAIT_MS = 30_000;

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

/**
 * Follows one deployment until it is READY, then up to 30 seconds more for its aliases: see `aliasAssigned`. It only
 * reads. ERROR, CANCELED, BLOCKED, DELETED, a failed alias and failed checks throw `vercel_deployment_failed`. With
 * the `readySubstate` STAGED, the result is not serving. An alias names what is served now, not a newer build.
 *
 * It looks every second for 15 seconds, every 5 up to a minute, every 15 up to five minutes, and then every 30. It
 * goes on after a dropped connection, a slow answer, a 5xx, a 429 or a state that it does not know. A deployment
 * that was seen and is then not found counts as DELETED. Every error has `deploymentId`.
 */
export async function waitForDeployment(
  vercel: Pick<Client, "getDeployment">,
  args: GetDeploymentArguments,
  options: WaitOptions = {},
): Promise<Deployment> {
  // The parsed reference is a bare id or host: a URL may hold a bypass secret, which no error may carry.
  let { deploymentId } = z.parse(z.object({ deploymentId: z.string() }), parseArguments(getDeployment, args));
  let named: Pick<GetDeploymentArguments, "projectId"> = args;
  let last: Deployment | undefined;
  let setback: VercelGuardError | undefined;
  let deadline: Deadline | undefined;
  let timeoutMs = DEFAULT_WAIT_MS;

  async function look(deadline: Deadline): Promise<Deployment | undefined> {
    try {
      setback = undefined;
      return await deadline.race(
        vercel.getDeployment({ ...named, deploymentId }, { signal: deadline.signal }),
      );
    } catch (failure) {
      deadline.throwIfOver();
      if (!(failure instanceof VercelGuardError)) throw failure;
      // Under a project limit, only a call that names the project is told that a deployment is gone.
      if (last && !named.projectId && ["vercel_not_allowed", "vercel_policy_denied"].includes(failure.code)) {
        named = { projectId: last.projectId };
        return look(deadline);
      }
      // Only lists show DELETED. Asked for by id, a deleted deployment is not found.
      if (last && failure.code === "vercel_not_found")
        return { ...last, readyState: "DELETED", readyStateReason: null };
      if (!isPassing(failure)) throw failure;
      setback = failure;
      return undefined;
    }
  }

  async function follow(
    deadline: Deadline,
    isDone: (deployment: Deployment) => boolean,
    onProgress: WaitOptions["onProgress"],
  ): Promise<Deployment> {
    for (;;) {
      deadline.throwIfOver();
      const seen = await look(deadline);
      if (seen) {
        // An alias can move to another deployment, so the first answer fixes the id.
        ({ id: deploymentId } = last = seen);
        notify(onProgress, { ...seen });
        throwIfFailed(seen);
        if (isDone(seen)) return seen;
      }
      const pause = Math.max(pauseAfter(deadline.elapsedMs), setback?.retryAfterMs ?? 0);
      await deadline.sleep(Math.min(pause, timeoutMs));
    }
  }

  try {
    const given = check(
      waitingOptions<Deployment>(),
      options,
      "vercel_arguments_invalid",
      "Invalid wait options",
    );
    timeoutMs = given.timeoutMs ?? timeoutMs;
    deadline = new Deadline(timeoutMs, given.signal);
    const ready = await follow(deadline, ({ readyState }) => readyState === "READY", given.onProgress);
    if (ready.aliasAssigned) return ready;
    deadline.end();
    deadline = new Deadline(Math.min(ALIAS_WAIT_MS, deadline.remainingMs), given.signal);
    await deadline.sleep(pauseAfter(0));
    return await follow(deadline, ({ aliasAssigned }) => aliasAssigned, given.onProgress);
  } catch (failure) {
    if (!(failure instanceof VercelGuardError)) throw failure;
    const isLate = failure.code === "vercel_deadline_exceeded";
    if (isLate && last?.readyState === "READY") return last;
    const state = last ? `was still ${last.readyState ?? "unfinished"}` : "had not been seen";
    const late = `The deployment ${deploymentId} ${state} after ${timeoutMs / 1000} s. It goes on at Vercel: wait again, or cancel it.`;
    throw amend(failure, {
      ...(isLate && { message: setback ? `${late} The last look failed: ${setback.message}` : late }),
      deploymentId,
      projectId: last?.projectId ?? failure.projectId,
      inspectorUrl: last?.inspectorUrl ?? undefined,
    });
  } finally {
    deadline?.end();
  }
}
