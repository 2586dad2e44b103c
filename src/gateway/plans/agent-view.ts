import { catalog } from "../../client/catalog.ts";
import { argumentsWith, type Operation, valuesWith } from "../../operations/operation.ts";
import type { SessionContext } from "../context.ts";
import { findPolicy } from "../policy.ts";
import { ruleFor } from "../policy-rules.ts";
import { operationOf } from "./grant.ts";
import type { Plan, PlanCall, PlanTask } from "./types.ts";

type MayRead = (kind: Operation["touches"]) => boolean;

/** Leaves out the arguments that the operation filled in from what it read, unless the agent may read that too. */
function callFor(call: PlanCall, mayRead: MayRead): PlanCall {
  const { fillsIn = {}, touches } = operationOf(call.tool);
  const filledIn = Object.keys(fillsIn)
    .filter((name) => call.arguments[name])
    .map((name) => fillsIn[name]);
  if (filledIn.length === 0 || mayRead(touches)) return call;
  const given = Object.entries(call.arguments).filter(([name]) => !filledIn.includes(name));
  return { ...call, arguments: Object.fromEntries(given) };
}

function taskFor(task: PlanTask, mayRead: MayRead): PlanTask {
  if (task.app) return task;
  const { changes, ...shown } = task;
  const { call, deployments } = task;
  const operation = call && operationOf(call.tool);
  if (call) shown.call = callFor(call, mayRead);
  if (!mayRead("deployment")) {
    shown.deployments = deployments?.map(({ id }) => ({ id, url: null, target: null })) ?? null;
    // Why a build failed was read from Vercel. Its id and address were in the agent's own result.
    if (task.outcomeDetail?.deploymentId) shown.outcomeDetail = { ...task.outcomeDetail, reason: undefined };
  }
  if (!mayRead("variable")) {
    shown.variablesById = [];
    if (operation && task.variables)
      shown.variables = valuesWith(operation, "variable", call.arguments).map(String);
  }
  if (!operation || !changes) return shown;
  const showsProject = changes.some(({ field }) => field === "project");
  if (showsProject && !(mayRead("domain") && mayRead("deployment"))) return shown;
  const touched = operation.touches === "settings" ? "project" : operation.touches;
  const showsSettings = argumentsWith(operation, "settings").length > 0;
  return mayRead(touched) && (!showsSettings || mayRead("project")) ? { ...shown, changes } : shown;
}

/** Whether the gateway may have read something from Vercel to describe the task. */
const holdsReads = ({ call, deployments, variablesById, outcomeDetail }: PlanTask) =>
  Boolean(call || deployments?.length || variablesById?.length || outcomeDetail?.deploymentId);

/** The plan without what the gateway read for the approver, where the agent could not read that by itself. */
export async function forAgent(context: SessionContext, plan: Plan): Promise<Plan> {
  if (!plan.tasks.some(holdsReads)) return plan;
  // The plan may just have been stored, so a failure here hides more and loses nothing.
  const policy = await findPolicy(context.ledger, context).catch(() => undefined);
  const mayRead: MayRead = (kind) =>
    catalog
      .filter(({ name, risk }) => risk === "read" && operationOf(name).touches === kind)
      .every((tool) => policy && ruleFor(policy, tool, false).rule === "allow");
  return {
    ...plan,
    tasks: plan.tasks.map((task) => taskFor(task, mayRead)),
  };
}
