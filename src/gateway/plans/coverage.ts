import type { ToolName } from "../../client/catalog.ts";
import type { Call } from "../../client/types.ts";
import { type ErrorCode, VercelGuardError } from "../../core/error.ts";
import { argumentsWith } from "../../operations/operation.ts";
import { CHANGE_SETTINGS, effectsOf, findAmong, missingScopes, operationOf, risksOf } from "./grant.ts";
import { isExact } from "./record.ts";
import type { Plan, PlanTask } from "./types.ts";

export const missingScope = (plan: Plan, why: string) =>
  refusal(plan, "vercel_scope_missing", `Missing scope: ${why}`);
export const wrongResource = (plan: Plan, why: string) =>
  refusal(plan, "vercel_resource_not_in_plan", `Wrong resource: ${why}`);

function refusal({ id }: Plan, code: ErrorCode, message: string) {
  return new VercelGuardError(code, `${message}. Propose a plan that covers the call.`, { planId: id });
}

/** Reads beside a task's changes are free, or waiting for a deployment would use the task up. */
export const isCounted = (task: PlanTask, { risk }: Pick<Call, "risk">): boolean =>
  risk !== "read" || (risksOf(task).every((it) => it === "read") && task.external.length === 0);

/** Of the tasks that cover an action, the first that can still be used. */
export function firstUsable(plan: Plan, covering: PlanTask[], counts: (task: PlanTask) => boolean): PlanTask {
  const hasCallsLeft = (task: PlanTask) =>
    task.maxCalls === null || task.calls < task.maxCalls || !counts(task);
  const task = covering.find((it) => it.status !== "completed" && hasCallsLeft(it));
  if (task) return task;
  throw refusal(
    plan,
    "vercel_plan_not_active",
    "The task for this call is completed, or has used its maxCalls",
  );
}

function tasksWithTool(plan: Plan, tool: ToolName): PlanTask[] {
  const tasks = plan.tasks.filter(({ tools }) => tools.includes(tool));
  if (tasks.length === 0) throw missingScope(plan, `no task of the plan grants ${tool}`);
  return tasks;
}

function projectGap({ projects, newProjects }: PlanTask, call: Call): string | undefined {
  const created = effectsOf(call).newProject;
  if (created !== undefined) {
    const awaited = newProjects.some(({ name, id }) => name === created && id === null);
    return awaited ? undefined : "this name is not among the newProjects that are still to be created";
  }
  if (projects === null) return undefined;
  if (!call.project) return "the task is bound to its projects, and this call reads the whole team";
  const named = [...projects, ...newProjects].some(({ id }) => id === call.project?.id);
  return named ? undefined : "the task does not name this project";
}

function deploymentGap(plan: Plan, { deployments }: PlanTask, call: Call): string | undefined {
  const id = call.deployment?.id;
  if (deployments === null) return undefined;
  if (id === undefined)
    return effectsOf(call).createsDeployment
      ? "the task may only build its named deployments again"
      : undefined;
  const watched =
    call.risk === "read" && plan.tasks.some(({ createdDeployments }) => createdDeployments.includes(id));
  return watched || deployments.some((it) => it.id === id)
    ? undefined
    : "the task does not name this deployment";
}

/** Another build command is other code. A task for one call shows the approver the settings themselves. */
function settingsGap({ deployments, tools, call: exact }: PlanTask, call: Call): string | undefined {
  if (!effectsOf(call).changesSettings || !deployments || exact || findAmong(tools, CHANGE_SETTINGS))
    return undefined;
  const names = argumentsWith(operationOf(call.tool), "settings").join(" or ");
  return `a task that names deployments needs ${CHANGE_SETTINGS.join(" or ")} to change ${names}`;
}

function variableGap({ variables, variablesById }: PlanTask, { variable }: Call): string | undefined {
  if (!variables || !variable) return undefined;
  const isKey = (name: string) => !variablesById.some(({ id, key }) => id === name && key !== null);
  const named = variables.some((it) => it === variable.id || (it === variable.key && isKey(it)));
  return named ? undefined : "the task does not name this variable";
}

function domainGap({ domains }: PlanTask, call: Call): string | undefined {
  if (!domains || effectsOf(call).domains.every((domain) => domains.includes(domain))) return undefined;
  return "the task does not name this domain";
}

const resourceGap = (plan: Plan, task: PlanTask, call: Call) =>
  projectGap(task, call) ??
  deploymentGap(plan, task, call) ??
  settingsGap(task, call) ??
  variableGap(task, call) ??
  domainGap(task, call) ??
  (call.production && !task.production
    ? "this call may change production, which the task does not name"
    : undefined);

/** `tasks`, less those that were made for another exact call. */
export function fittingAmong<Task extends PlanTask>(
  plan: Plan,
  tasks: Task[],
  isForThisCall: (task: Task) => boolean,
): Task[] {
  // An exact task comes first, so that the call does not use up a wider one.
  const fitting = [...tasks.filter(isForThisCall), ...tasks.filter((task) => !isExact(task))];
  if (fitting.length > 0) return fitting;
  throw wrongResource(plan, "the task fits one call with exactly the arguments that it was made for");
}

/** The tasks that have the call's tool and fit the call. `exact` holds the ids of those that were made for it. */
export const tasksFitting = (plan: Plan, tool: ToolName, exact: string[]): PlanTask[] =>
  fittingAmong(plan, tasksWithTool(plan, tool), ({ id }) => exact.includes(id));

/** The one task that covers the whole call. Tasks never add up. */
export function coveringTask(plan: Plan, call: Call, exact: string[]): PlanTask {
  const withTool = tasksFitting(plan, call.tool, exact);
  const inScope = withTool.filter(({ scopes }) => missingScopes(scopes, call.scopes).length === 0);
  if (inScope.length === 0) {
    // Said now, or the next plan would be approved and then refused for it.
    const production = call.production ? ", and production: true," : "";
    throw missingScope(plan, `this call needs ${call.scopes.join(" and ")}${production} in one task`);
  }

  const gaps = inScope.map((task) => resourceGap(plan, task, call));
  const covering = inScope.filter((_, index) => gaps[index] === undefined);
  if (covering.length === 0) throw wrongResource(plan, [...new Set(gaps)].join(", or "));
  return firstUsable(plan, covering, (task) => isCounted(task, call));
}
