// Whether a task covers what a call of Vercel touches.
import type { CallFacts } from "../../client/types.ts";
import { argumentsWith } from "../../operations/operation.ts";
import { missingScope, wrongResource } from "../plans/coverage.ts";
import {
  CHANGE_SETTINGS,
  effectsOf,
  findAmong,
  missingScopes,
  operationOf,
  SET_VARIABLE,
} from "../plans/grant.ts";
import type { Plan, PlanTask, VercelTask } from "../plans/types.ts";

function projectGap({ projects, newProjects }: VercelTask, call: CallFacts): string | undefined {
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

function deploymentGap(plan: Plan, { deployments }: VercelTask, call: CallFacts): string | undefined {
  const id = call.deployment?.id;
  if (deployments === null) return undefined;
  if (id === undefined)
    return effectsOf(call).createsDeployment
      ? "the task may only build its named deployments again"
      : undefined;
  const watched =
    call.risk === "read" && plan.tasks.some(({ createdDeployments }) => createdDeployments?.includes(id));
  return watched || deployments.some((it) => it.id === id)
    ? undefined
    : "the task does not name this deployment";
}

/** Another build command is other code. A task for one call shows the approver the settings themselves. */
function settingsGap({ deployments, tools, call: exact }: VercelTask, call: CallFacts): string | undefined {
  if (!effectsOf(call).changesSettings || !deployments || exact || findAmong(tools, CHANGE_SETTINGS))
    return undefined;
  const names = argumentsWith(operationOf(call.tool), "settings").join(" or ");
  return `a task that names deployments needs ${CHANGE_SETTINGS.join(" or ")} to change ${names}`;
}

/** An entry of `variables` that stood for a row's id grants that row, and no key that looks the same. */
const namesKey = ({ variables, variablesById }: VercelTask, key: string): boolean =>
  Boolean(variables?.includes(key)) && !variablesById.some((row) => row.id === key && row.key !== null);

function variableGap(task: VercelTask, { variable }: CallFacts): string | undefined {
  // Only a task for one call tells its approver who owns the row.
  if (variable?.managed && !task.call)
    return "an integration, a store or Vercel owns this variable, so it takes a task for exactly this call";
  if (!task.variables || !variable) return undefined;
  const { id, key } = variable;
  // Under a pattern no row was looked up, so the approver was not told what an id stands for.
  const namesId = id !== null && !task.patterns && task.variables.includes(id);
  const named = namesId || (key !== null && namesKey(task, key));
  return named ? undefined : "the task does not name this variable";
}

/** Other variables make another build, and a task for one call shows the approver their keys. */
function ownVariablesGap(task: VercelTask, call: CallFacts): string | undefined {
  const { ownVariables } = effectsOf(call);
  if (ownVariables.length === 0 || task.call) return undefined;
  if (task.deployments && !findAmong(task.tools, SET_VARIABLE))
    return `a task that names deployments needs ${SET_VARIABLE.join(" or ")} to give one variables of its own`;
  const isNamed = ownVariables.every((key) => task.variables === null || namesKey(task, key));
  return isNamed ? undefined : "the task does not name each of the deployment's own variables";
}

function domainGap({ domains }: VercelTask, call: CallFacts): string | undefined {
  if (!domains || effectsOf(call).domains.every((domain) => domains.includes(domain))) return undefined;
  return "the task does not name this domain";
}

const resourceGap = (plan: Plan, task: VercelTask, call: CallFacts) =>
  projectGap(task, call) ??
  deploymentGap(plan, task, call) ??
  settingsGap(task, call) ??
  variableGap(task, call) ??
  ownVariablesGap(task, call) ??
  domainGap(task, call) ??
  (call.production && !task.production
    ? "this call may change production, which the task does not name"
    : undefined);

/** Those of `tasks` that each cover the whole call. Throws, and says what is missing, if none does. */
export function coveringTasks(plan: Plan, tasks: PlanTask[], call: CallFacts): VercelTask[] {
  const inScope = tasks
    .filter((task) => task.app === undefined)
    .filter(({ scopes }) => missingScopes(scopes, call.scopes).length === 0);
  if (inScope.length === 0) {
    // Production is named here too, or the next plan would be approved and then refused for lacking it.
    const production = call.production ? ", and production: true," : "";
    throw missingScope(plan, `this call needs ${call.scopes.join(" and ")}${production} in one task`);
  }

  const gaps = inScope.map((task) => resourceGap(plan, task, call));
  const covering = inScope.filter((_, index) => gaps[index] === undefined);
  if (covering.length === 0) throw wrongResource(plan, [...new Set(gaps)].join(", or "));
  return covering;
}
