import * as z from "zod/mini";
import type { Deployment, GetDeploymentArguments } from "../../../generated/tools.ts";
import { bindMethods } from "../../client/tools.ts";
import type { CallOptions, Client } from "../../client/types.ts";
import { check } from "../../core/check.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { getDeployment } from "../../operations/deployments/operations.ts";
import { variables, withoutVariables } from "../../operations/deployments/variables.ts";
import type { Arguments } from "../../operations/operation.ts";
import { pendingOf, waitForDeployment } from "../../workflows/wait-for-deployment.ts";
import { Question } from "../question.ts";
import { waitFields } from "./deployment-fields.ts";
import type { CallContext, McpTool, Work } from "./tool.ts";

const STAGED =
  "The deployment is STAGED: it is built for production, but does not serve until a person promotes it at Vercel.";

/** Gives the deployment once it serves, or as it was last read when the time is up. */
async function follow(
  vercel: Pick<Client, "getDeployment">,
  args: GetDeploymentArguments,
  timeoutMs: number,
  { deadline, report }: CallContext,
): Promise<Partial<Deployment> & { pending?: string }> {
  let last: Deployment | undefined;
  function onProgress(current: Deployment): void {
    last = current;
    report("Waiting for the deployment", pendingOf(current) ?? "it serves");
  }
  try {
    deadline.renew(timeoutMs);
    return await waitForDeployment(vercel, args, { timeoutMs, signal: deadline.signal, onProgress });
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    if (error.code === "vercel_deployment_not_serving") throw amend(error, { message: STAGED });
    if (error.code !== "vercel_deadline_exceeded") throw error;
    return { ...last, pending: (last && pendingOf(last)) ?? "not yet seen to serve" };
  }
}

const forLaterReads = z.object({ logLines: z.optional(z.int()), variables: z.optional(variables) });
const identified = z.looseObject({ id: z.string(), projectId: z.string() });

/** Makes the tool's own call, and then follows the deployment that it gave. */
export async function prepareWait(tool: McpTool, given: Arguments): Promise<Work> {
  const { name } = tool.definition;
  const { waitSeconds } = check(
    waitFields.input,
    given,
    "vercel_arguments_invalid",
    `Invalid arguments for ${name}`,
  );
  const { waitSeconds: _waitSeconds, ...args } = given;
  const work = await tool.prepare(args);
  if (!waitSeconds) return work;
  const { logLines, variables } = z.parse(forLaterReads, args);
  const isRead = name === getDeployment.name;

  return async (context) => {
    const result = await work(context);
    if (result instanceof Question) return result;
    const first = z.parse(identified, result);
    const { id: deploymentId, projectId } = first;
    // A read's own answer saves the first poll. A create's may be a replay, and so out of date.
    const firstAnswer = isRead ? [result] : [];
    const vercel = bindMethods<CallOptions>(
      async (read, readArgs, options) => firstAnswer.pop() ?? context.read(read, readArgs, options?.signal),
    );
    const redacting: Pick<Client, "getDeployment"> = {
      getDeployment: async (...call) => withoutVariables(await vercel.getDeployment(...call), variables),
    };
    try {
      const followed = await follow(
        redacting,
        { projectId, deploymentId, logLines },
        waitSeconds * 1000,
        context,
      );
      return { ...first, ...followed };
    } catch (error) {
      // A wait's errors say `not_sent`, which after a create would invite a second deployment.
      if (isRead || !(error instanceof VercelGuardError)) throw error;
      throw amend(error, { outcome: "applied", projectId, deploymentId });
    }
  };
}
