import { type CatalogEntry, catalog, type ToolName } from "../../client/catalog.ts";
import { findTool } from "../../client/tools.ts";
import type { CallFacts } from "../../client/types.ts";
import { isPlainObject } from "../../core/json.ts";
import {
  type Arguments,
  argumentsWith,
  newProjectOf,
  type Operation,
  valuesWith,
} from "../../operations/operation.ts";
import { grants, type Risk, SCOPES, type Scope } from "../../operations/scopes.ts";
import type { PlanTask, VercelTask } from "./types.ts";

type Granted = Pick<VercelTask, "scopes" | "tools">;

export const operationOf = (tool: ToolName): Operation => findTool(tool).operation;

const sufficientFor = (tool: ToolName) => operationOf(tool).sufficientScopes;

const toolsThat = (test: (operation: Operation) => boolean): ToolName[] =>
  catalog.map(({ name }) => name).filter((name) => test(operationOf(name)));

const deletes = (kind: Operation["touches"]) =>
  toolsThat((it) => it.touches === kind && it.risk === "destructive");

// What plans need to know of the tools, all from their declarations.
export const CREATE_PROJECT = toolsThat(({ creates }) => creates === "project");
export const CREATE_DEPLOYMENT = toolsThat(({ creates }) => creates === "deployment");
export const DELETE_PROJECT = deletes("project");
export const DELETE_VARIABLE = deletes("variable");
export const CHANGE_SETTINGS = toolsThat(({ touches }) => touches === "settings");
export const SET_VARIABLE = toolsThat(({ touches, risk }) => touches === "variable" && risk === "write");
export const WHOLE_TEAM_READS = toolsThat(
  (it) => it.risk === "read" && argumentsWith(it, "project").length === 0,
);

/** The first of `tools` that is one of `kind`. */
export const findAmong = (tools: readonly ToolName[], kind: readonly ToolName[]): ToolName | undefined =>
  tools.find((tool) => kind.includes(tool));

/** What a call does, besides acting on the project, deployment and variable that its ownership reads showed. */
export function effectsOf({ tool, arguments: args }: Pick<CallFacts, "tool" | "arguments">) {
  const operation = operationOf(tool);
  return {
    newProject: newProjectOf(operation, args),
    createsDeployment: operation.creates === "deployment",
    /** Those of a project that exists. Vercel saves a deployment's settings to its project. */
    changesSettings: operation.creates !== "project" && valuesWith(operation, "settings", args).length > 0,
    domains: valuesWith(operation, "domain", args).map(String),
    /** The keys of the variables that it gives to a deployment alone. */
    ownVariables: valuesWith(operation, "secretsByKey", args).filter(isPlainObject).flatMap(Object.keys),
  };
}

/** The tools whose policy rules apply to a call. One that gives settings or variables falls under the rules for those too. */
export function toolsRuling(tool: ToolName, args: Arguments): CatalogEntry[] {
  const { changesSettings, ownVariables } = effectsOf({ tool, arguments: args });
  const tools = [tool];
  if (changesSettings) tools.push(...CHANGE_SETTINGS);
  if (ownVariables.length > 0) tools.push(...SET_VARIABLE);
  return tools.map(entryOf);
}

export const entryOf = (tool: ToolName): CatalogEntry => findTool(tool).entry;

export const mutates = (tools: readonly ToolName[]): boolean =>
  tools.some((tool) => entryOf(tool).risk !== "read");

/** The tools that a task grants, be they Vercel's or an app's. */
export const toolsOf = (task: PlanTask): { name: string; risk: Risk }[] =>
  task.app ? task.app.tools : task.tools.map(entryOf);

export const risksOf = (task: PlanTask): Risk[] => toolsOf(task).map(({ risk }) => risk);

export const canChange = ({ scopes, tools }: Granted): boolean =>
  scopes.some((scope) => !scope.startsWith("read:")) || mutates(tools);

export const missingScopes = (held: readonly Scope[], needed: readonly Scope[]): Scope[] =>
  needed.filter((scope) => !grants(held, scope));

/** Whether any call of the tool can run on these scopes. */
export const sufficeFor = (held: readonly Scope[], { name, scopes }: CatalogEntry): boolean =>
  sufficientFor(name)?.some((scope) => grants(held, scope)) ?? missingScopes(held, scopes).length === 0;

function scopesOf({ name, scopes }: CatalogEntry, { production, deployments }: Wanted): readonly Scope[] {
  // A task that only rebuilds changes no settings, unless it has the tool for that, which brings its own scope.
  const onlyRebuilds = deployments !== undefined && CREATE_DEPLOYMENT.includes(name);
  return production && !onlyRebuilds ? scopes : (sufficientFor(name)?.slice(0, 1) ?? scopes);
}

interface Wanted extends Partial<Granted> {
  production: boolean;
  projects?: unknown[] | undefined;
  newProjects?: unknown[] | undefined;
  deployments?: unknown[] | undefined;
}

function toolsFrom(scopes: Scope[], { projects, newProjects }: Wanted): ToolName[] {
  const hasUse = (name: ToolName) =>
    (!CREATE_PROJECT.includes(name) || Boolean(newProjects?.length)) &&
    (!WHOLE_TEAM_READS.includes(name) || !(projects ?? newProjects));
  return catalog
    .filter((tool) => tool.risk !== "destructive" && sufficeFor(scopes, tool) && hasUse(tool.name))
    .map(({ name }) => name);
}

/** Both lists, from either or both, each without repeats and in one order. */
export function completeGrant(wanted: Wanted): Granted {
  const named = wanted.tools ?? [];
  const scopes = wanted.scopes?.length
    ? wanted.scopes
    : named.flatMap((tool) => scopesOf(entryOf(tool), wanted));
  const tools = named.length > 0 ? named : toolsFrom(scopes, wanted);
  return {
    scopes: SCOPES.filter((scope) => scopes.includes(scope)),
    tools: catalog.map(({ name }) => name).filter((name) => tools.includes(name)),
  };
}
