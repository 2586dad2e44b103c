import * as z from "zod/mini";
import type {
  DeleteDeploymentResult,
  DeleteEnvironmentVariableResult,
  DeleteProjectResult,
  Deployment,
  Domain,
  Project,
  RemoveDomainResult,
} from "../../generated/tools.ts";
import { signalOption } from "../client/options.ts";
import type { CallOptions, Client } from "../client/types.ts";
import { check, timeoutOption } from "../core/check.ts";
import { DEFAULT_TIMEOUT_MS, withDeadline } from "../core/deadline.ts";
import { amend, isPassing, VercelGuardError } from "../core/error.ts";
import { maybeText } from "../operations/fields.ts";
import { paginate } from "./paginate.ts";

export type Settlement =
  | {
      outcome: "applied";
      /** What the call would have returned, as Vercel shows it now. */
      result:
        | Deployment
        | Project
        | Domain
        | DeleteProjectResult
        | DeleteDeploymentResult
        | DeleteEnvironmentVariableResult
        | RemoveDomainResult;
    }
  | {
      outcome: "unknown";
      /** Why it stays unknown, and whether repeating the call is safe. */
      message: string;
    };

export interface SettleOptions {
  /** How long to look for the change. Default 30,000. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

type Reader = Pick<
  Client,
  "getProject" | "listDeployments" | "getDeployment" | "listEnvironmentVariables" | "listDomains"
>;
type Result = Extract<Settlement, { outcome: "applied" }>["result"];

/** How far this machine's clock may be from Vercel's. */
const CLOCK_SLACK_MS = 300_000;

const lostCall = () => {
  // An id that the tool does not have is never used.
  const text = z._default(z.string(), "");
  return z.object({
    outcome: z.literal("unknown"),
    tool: text,
    projectId: text,
    deploymentId: text,
    attempt: z.optional(
      z.object({
        callId: maybeText,
        sentAt: z.int(),
        arguments: z.looseObject({ name: text, domain: text, environmentVariableId: text }),
      }),
    ),
  });
};

type LostCall = z.output<ReturnType<typeof lostCall>>;

export function unlessMissing(error: unknown): undefined {
  if (!(error instanceof VercelGuardError) || error.code !== "vercel_not_found") throw error;
}

const holds = (found: object, asked: unknown) =>
  Object.entries(asked ?? {}).every(
    ([key, value]) => value === undefined || Reflect.get(found, key) === value,
  );

/** One look. It gives the result if the change shows, and the reason if no later look could tell. */
async function look(
  vercel: Reader,
  { tool, projectId, deploymentId }: LostCall,
  { callId, sentAt, arguments: args }: NonNullable<LostCall["attempt"]>,
  options: CallOptions,
): Promise<Result | string | false | undefined> {
  const { domain, environmentVariableId, settings, redirect, redirectStatusCode } = args;
  const since = Math.max(0, sentAt - CLOCK_SLACK_MS);
  const readProject = (projectId: string) => vercel.getProject({ projectId }, options);
  const readDeployment = (deploymentId: string) => vercel.getDeployment({ projectId, deploymentId }, options);

  async function findDomain() {
    for await (const row of paginate(vercel.listDomains, { projectId }, options))
      if (row.name === domain) return row;
    return undefined;
  }

  async function findDeployment() {
    for await (const row of paginate(vercel.listDeployments, { projectId, since }, options)) {
      // A row without labels does not show its callId either, so it is read.
      if (row.labels && row.callId !== callId) continue;
      const found = (await readDeployment(row.id).catch(unlessMissing)) ?? row;
      if (found.callId !== callId) continue;
      const { id, target } = found;
      const requestedTarget = args.target === "production" ? args.target : "preview";
      // Vercel may name a custom environment beside any target but production.
      if (args.customEnvironment ? target !== "production" : target === requestedTarget) return found;
      throw new VercelGuardError(
        "vercel_deployment_target_mismatch",
        `Vercel made ${id} for another target.`,
        {
          outcome: "applied",
          projectId,
          deploymentId: id,
          receipt: { reconciliationRequired: true, id, projectId, requestedTarget, target },
        },
      );
    }
    return undefined;
  }

  switch (tool.replace("vercel_", "")) {
    case "create_project": {
      const found = await readProject(args.name).catch(unlessMissing);
      if (found && (found.createdAt ?? 0) < since) return "An older project has that name.";
      return found && holds(found, settings) && found;
    }
    case "update_project": {
      const found = await readProject(projectId);
      return !!settings && holds(found, settings) && found;
    }
    case "delete_project":
      return !(await readProject(projectId).catch(unlessMissing)) && { deleted: true, projectId };
    case "create_deployment":
      return callId ? findDeployment() : "It had no callId.";
    case "cancel_deployment": {
      const found = await readDeployment(deploymentId);
      if (found.readyState === "READY" || found.readyState === "ERROR") return "The build has finished.";
      return found.readyState === "CANCELED" && found;
    }
    case "delete_deployment":
      // A project that this client cannot see must not pass for a deleted deployment.
      await vercel.listDeployments({ projectId, limit: 1 }, options);
      return !(await readDeployment(deploymentId).catch(unlessMissing)) && { deleted: true, deploymentId };
    case "delete_environment_variable": {
      const { variables, hiddenProductionCount } = await vercel.listEnvironmentVariables(
        { projectId },
        options,
      );
      if (variables.some(({ id }) => id === environmentVariableId)) return false;
      return hiddenProductionCount || !environmentVariableId || variables.some(({ id }) => !id)
        ? "Vercel hides some variables."
        : { deleted: true, environmentVariableId, key: null, target: null };
    }
    case "add_domain": {
      const found = await findDomain();
      const asked = { gitBranch: args.gitBranch ?? null, redirect: redirect ?? null, redirectStatusCode };
      return found && holds(found, asked) && found;
    }
    case "verify_domain": {
      const found = await findDomain();
      return !!found?.verified && found;
    }
    case "remove_domain":
      return !!domain && !(await findDomain()) && { deleted: true, domain };
    default:
      return "No read shows the value.";
  }
}

/**
 * Finds out, by reads alone, whether a call with the outcome `unknown` made its change. It takes the error or its
 * `toJSON()`. It never answers "not sent", since a request can arrive late. Give it a client of the same team. This
 * machine's clock may be up to five minutes off.
 *
 * - A new deployment is found by the call's `callId`, never by time or likeness. It stays unknown if Vercel answered
 *   with an earlier one. Repeating it is not safe.
 * - A variable that was set stays unknown, since no read shows a value. So does a deleted one while Vercel hides
 *   some.
 * - Any other call is `applied` if the state that it asked for now holds, whoever brought it about. A new project
 *   must not be older than the call. Repeating these is safe.
 */
export async function settleOutcome(
  vercel: Reader,
  error: Pick<VercelGuardError, "outcome" | "tool" | "projectId" | "deploymentId" | "attempt">,
  options: SettleOptions = {},
): Promise<Settlement> {
  const given = check(
    z.object({
      error: lostCall(),
      options: z.strictObject({ timeoutMs: z.optional(timeoutOption), signal: signalOption }),
    }),
    { error: { ...error }, options },
    "vercel_arguments_invalid",
    "Invalid arguments",
  );
  const { attempt, tool } = given.error;
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal } = given.options;
  let reason = "The error has no attempt.";
  try {
    const found =
      attempt &&
      (await withDeadline(timeoutMs, signal, async (deadline) => {
        reason = "Vercel did not answer.";
        for (let pauseMs = 500; ; pauseMs = Math.min(pauseMs * 2, 5000)) {
          try {
            const seen = await look(vercel, given.error, attempt, { signal: deadline.signal });
            if (seen) return seen;
            reason = "Vercel does not show the change.";
          } catch (failure) {
            deadline.throwIfOver();
            if (!(failure instanceof VercelGuardError && isPassing(failure))) throw failure;
            reason = failure.message;
            await deadline.sleep(Math.min(failure.retryAfterMs ?? 0, timeoutMs));
          }
          await deadline.sleep(pauseMs);
        }
      }));
    if (typeof found === "object") return { outcome: "applied", result: found };
    reason = found ?? reason;
  } catch (failure) {
    if (!(failure instanceof VercelGuardError) || failure.receipt) throw failure;
    // A failed read says "not_sent", which must not be taken for the answer.
    if (/aborted|quarantined/.test(failure.code)) throw amend(failure, { outcome: "unknown" });
    if (failure.code !== "vercel_deadline_exceeded") reason = failure.message;
  }
  // Vercel's other changes set a state, so a second one changes nothing more or is refused.
  const safety = /^vercel_(?!create_deployment)/.test(tool) ? "safe" : "not safe: it may be done twice";
  return { outcome: "unknown", message: `${reason} Repeating the call is ${safety}.` };
}
