import type { Deployment } from "../../../generated/tools.ts";
import { VercelGuardError } from "../../core/error.ts";
import { type Finding, type Lookup, type LostCall, unlessMissing } from "../settling.ts";

type LostCreate = LostCall<{ target: unknown; customEnvironment: unknown }>;

function assertTarget({ id, target }: Deployment, { args, projectId }: LostCreate): void {
  const requestedTarget = args.target === "production" ? args.target : "preview";
  // Vercel may name a custom environment beside any target but production.
  if (args.customEnvironment ? target !== "production" : target === requestedTarget) return;
  throw new VercelGuardError("vercel_deployment_target_mismatch", `Vercel made ${id} for another target.`, {
    outcome: "applied",
    projectId,
    deploymentId: id,
    receipt: { reconciliationRequired: true, id, projectId, requestedTarget, target },
  });
}

/** Finds the deployment that carries a lost create's `callId`. Time or likeness could give another caller's. */
export async function findCreated(lost: LostCreate, vercel: Lookup): Promise<Finding<Deployment>> {
  const { callId, projectId, since } = lost;
  if (!callId) return { cannotTell: "It had no callId." };
  for await (const row of vercel.allDeployments({ projectId, since })) {
    // A row without labels does not show its callId either, so it is read.
    if (row.labels && row.callId !== callId) continue;
    const found =
      (await vercel.getDeployment({ projectId, deploymentId: row.id }).catch(unlessMissing)) ?? row;
    if (found.callId !== callId) continue;
    assertTarget(found, lost);
    return { result: found };
  }
  return undefined;
}
