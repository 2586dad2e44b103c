// A deployment's outcome is that of its build, which ends long after the call.
import { callTool } from "../../client/call.ts";
import { bindMethods } from "../../client/tools.ts";
import type { CallOptions } from "../../client/types.ts";
import { type ErrorCode, VercelGuardError } from "../../core/error.ts";
import { getDeployment } from "../../operations/deployments/operations.ts";
import { waitForDeployment } from "../../workflows/wait-for-deployment.ts";
import { loadConnection, openCredential } from "../connections/record.ts";
import type { TenantContext } from "../context.ts";
import { type Ending, failureOf, isBuilding, saveOutcome, withOutcome } from "../plans/outcome.ts";
import { ended, loadPlan } from "../plans/record.ts";
import type { PlanRecord } from "../plans/schema.ts";
import type { PlanTask } from "../plans/types.ts";
import { actorOf, isOwnFault } from "./actor.ts";

/** A build may queue for hours behind others. */
const MAX_BUILD_MS = 24 * 3_600_000;
const LOOK_MS = 3000;

const FAILURES: readonly ErrorCode[] = ["vercel_deployment_failed", "vercel_deployment_not_serving"];

/** The reads prove ownership as any other does. They are the gateway's own, so neither policy nor plan limits them. */
async function waitForBuild(
  context: TenantContext,
  plan: PlanRecord,
  { outcomeDetail }: PlanTask,
  options: { signal: AbortSignal; onProgress?: () => void },
): Promise<Ending> {
  const { at = 0, deploymentId = "", url, settledBy } = outcomeDetail ?? {};
  const known = { deploymentId, url, settledBy };
  try {
    const actor = actorOf(context, plan);
    const { accountFor } = openCredential(actor, await loadConnection(context.ledger, actor));
    const scopes = [...getDeployment.scopes];
    const account = accountFor({ scopes, planId: plan.id });
    const vercel = bindMethods<CallOptions>((name, args, given) => callTool(account, name, args, given));
    const ready = await waitForDeployment(vercel, { deploymentId }, { ...options, timeoutMs: MAX_BUILD_MS });
    return { ...known, outcome: "applied", url: `https://${ready.url}` };
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    // Another process may do better, for as long as the build can last.
    if (isOwnFault(error) && Date.now() < at + MAX_BUILD_MS) throw error;
    return { ...known, outcome: FAILURES.includes(error.code) ? "failed" : "unknown", ...failureOf(error) };
  }
}

function recordBuild({ ledger, tenant }: TenantContext, planId: string, taskId: string, ending: Ending) {
  return ledger.transact(async (transaction) => {
    const plan = await loadPlan(transaction, tenant, planId);
    const task = plan.tasks.find(({ id }) => id === taskId);
    // Another process may have recorded it, or the task may have deployed again.
    if (!task || !isBuilding(task) || task.outcomeDetail?.deploymentId !== ending.deploymentId) return;
    const { outcome, code, deploymentId: resource } = ending;
    const { actor, connectionId } = plan;
    const detail = { taskId, outcome };
    transaction.audit({ tenant, event: "build.ended", actor, connectionId, planId, resource, code, detail });
    const after = withOutcome(plan, taskId, ending);
    const cannotGoOn = after.run && after.status === "active" && outcome !== "applied";
    saveOutcome(transaction, tenant, plan, cannotGoOn ? ended(after, "failed", null) : after);
  });
}

/** Waits for each of the plan's builds, and records how it ended. */
export async function followBuilds(
  context: TenantContext,
  plan: PlanRecord,
  signal: AbortSignal,
): Promise<void> {
  const following = plan.tasks.filter(isBuilding).map(async (task) => {
    await recordBuild(context, plan.id, task.id, await waitForBuild(context, plan, task, { signal }));
  });
  // Each is left to finish before a failure is told, so that closing waits for all.
  await Promise.allSettled(following);
  await Promise.all(following);
}

/** Looks once at the builds that this process does not follow, and gives the plan as it then is. */
export async function withBuildsChecked(context: TenantContext, plan: PlanRecord): Promise<PlanRecord> {
  const building = plan.tasks.filter(isBuilding);
  if (building.length === 0 || context.runs.has(context.tenant, plan.id)) return plan;
  const looks = building.map(async (task) => {
    const over = new AbortController();
    const timer = setTimeout(() => over.abort(), LOOK_MS);
    // A build that has ended is told within this turn of the event loop.
    const onProgress = () => void setImmediate(() => over.abort());
    const ending = await waitForBuild(context, plan, task, { signal: over.signal, onProgress }).finally(() =>
      clearTimeout(timer),
    );
    if (ending.outcome !== "unknown") await recordBuild(context, plan.id, task.id, ending);
  });
  // A look that fails leaves the task as building, which is all that is known.
  await Promise.allSettled(looks);
  return loadPlan(context.ledger, context.tenant, plan.id);
}
