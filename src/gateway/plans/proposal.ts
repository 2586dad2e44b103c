import * as z from "zod/mini";
import { catalog } from "../../client/catalog.ts";
import { limiting, refusing } from "../../client/options.ts";
import { check, errorFor, label } from "../../core/check.ts";
import { type ErrorCode, VercelGuardError } from "../../core/error.ts";
import { isPlainObject, NOT_PLAIN } from "../../core/json.ts";
import { didYouMean } from "../../core/nearest.ts";
import { deploymentId } from "../../operations/deployments/fields.ts";
import { domainName } from "../../operations/domains/operations.ts";
import { described, identifier, noted, projectEntry } from "../../operations/fields.ts";
import { projectName } from "../../operations/projects/fields.ts";
import { SCOPES } from "../../operations/scopes.ts";
import {
  CREATE_PROJECT,
  canChange,
  completeGrant,
  DELETE_PROJECT,
  effectsOf,
  entryOf,
  findAmong,
  sufficeFor,
} from "./grant.ts";
import { planId } from "./record.ts";

const MAX_EXPIRY_MS = 7 * 24 * 3_600_000;
const MAX_TASKS = 20;
const MAX_LIST = 50;
const MAX_LOOKUPS = 100;

export const prose = z.string().check(z.trim(), z.minLength(1), z.maxLength(1000));

/** The length is checked first, so that a huge list is refused without being read. */
const listOf = <Item>(item: z.ZodMiniType<Item>, most = MAX_LIST) =>
  refusing(
    (given) => Array.isArray(given) && given.length > most,
    `holds more than ${most} entries`,
    z.array(item),
  );

const nameFrom = <Name extends string>(names: readonly Name[], kind: string, inJsonSchema = {}) =>
  z.pipe(
    noted(z.string().check(z.trim(), z.toLowerCase()), inJsonSchema),
    z.enum(names, {
      error: ({ input }) => {
        const meant = didYouMean(input, names);
        return `is not a ${kind}. The valid names are ${names.join(", ")}${meant && `.${meant}`}`;
      },
    }),
  );

export const externalAction = z.strictObject({ provider: label, action: label, resource: label });

const TOOLS = catalog.map(({ name }) => name);

const exactCall = z.strictObject({
  tool: nameFrom(TOOLS, "tool"),
  // The tool's own schema checks them, as the connection has reviewed it.
  arguments: noted(z.custom<Record<string, unknown>>(isPlainObject, NOT_PLAIN), { type: "object" }),
});

export const taskFields = z.strictObject({
  description: prose,
  call: described(limiting(exactCall), "One exact call, with no other field. Best if you know the values."),
  tools: described(limiting(listOf(nameFrom(TOOLS, "tool"))), "Without call, give tools, scopes or both."),
  scopes: limiting(listOf(nameFrom(SCOPES, "scope", { enum: SCOPES }))),
  projects: described(
    limiting(listOf(projectEntry)),
    "Ids, names or a prefix*. A change needs these or newProjects.",
  ),
  newProjects: described(z.optional(listOf(projectName)), "Names of projects to create."),
  deployments: described(
    limiting(listOf(deploymentId)),
    "Only these. The task then deploys only by building one of them again.",
  ),
  variables: described(limiting(listOf(identifier)), "Only these keys or ids."),
  domains: described(limiting(listOf(domainName)), "Only these."),
  production: described(
    z._default(z.boolean(), false),
    "Needed for production variables, deployments to or from production or its branch, projectSettings, domains, and updating or deleting a project.",
  ),
  maxCalls: limiting(z.int().check(z.gte(1))),
  external: z.optional(listOf(externalAction)),
});

const withGrant = z.pipe(
  refusing(
    (given) =>
      isPlainObject(given) &&
      "call" in given &&
      Object.keys(given).some((field) => field !== "call" && field !== "description"),
    "has a call, and so takes no other field than description",
    taskFields,
  ),
  z.transform((task) => ({
    ...task,
    ...completeGrant(task.call ? { ...task, tools: [task.call.tool] } : task),
    /** False if its tools only follow from its scopes. */
    namesTools: Boolean(task.call || task.tools?.length),
  })),
);

export type ProposedTask = z.output<typeof withGrant>;

/** What would make the task unbounded, or useless once approved. */
function findFault(task: ProposedTask): [field: string, message: string] | undefined {
  const { scopes, tools, projects, newProjects, external } = task;
  if (task.call) return undefined;
  if (scopes.length === 0 && !external?.length) return ["scopes", "give scopes, tools or both"];
  if (canChange(task) && !projects?.length && !newProjects?.length) {
    return ["projects", "a task that can change anything must name its projects or newProjects"];
  }
  if (scopes.length > 0 && tools.length === 0)
    return ["scopes", "suffice for no tool. Name the tools instead"];
  const starved = tools.map(entryOf).find((tool) => !sufficeFor(scopes, tool));
  if (starved)
    return ["scopes", `do not suffice for ${starved.name}, which uses ${starved.scopes.join(" and ")}`];
  const creating = findAmong(tools, CREATE_PROJECT);
  if (creating && !newProjects?.length) return ["newProjects", `must name what ${creating} may create`];
  const spared = (["deployments", "variables", "domains"] as const).find((field) => task[field]);
  const deleting = findAmong(tools, DELETE_PROJECT);
  if (spared && deleting)
    return [spared, `cannot limit ${deleting}, which deletes them all. Give it a task of its own`];
  return undefined;
}

const task = withGrant.check(
  z.check(({ value, issues }) => {
    const fault = issues.length === 0 && findFault(value);
    if (fault) issues.push({ code: "custom", input: value, path: [fault[0]], message: fault[1] });
  }),
);

const countLookups = (tasks: ProposedTask[]) =>
  new Set(tasks.flatMap(({ projects = [], deployments = [] }) => [...projects, ...deployments])).size;

function createsEveryNewProject(tasks: ProposedTask[]): boolean {
  const namesIn = (some: ProposedTask[]) =>
    some.flatMap(({ call, newProjects = [] }) => (call ? (effectsOf(call).newProject ?? []) : newProjects));
  const created = namesIn(tasks.filter(({ tools }) => findAmong(tools, CREATE_PROJECT)));
  return namesIn(tasks).every((name) => created.includes(name));
}

export const proposalFields = z.strictObject({
  intent: described(prose, "What you will do and why, for the person."),
  tasks: listOf(task, MAX_TASKS).check(
    z.refine((tasks) => tasks.length > 0, "needs at least one task"),
    z.refine(
      (tasks) => countLookups(tasks) <= MAX_LOOKUPS,
      `name more than ${MAX_LOOKUPS} projects and deployments`,
    ),
    z.refine(
      createsEveryNewProject,
      `name newProjects that no task creates with ${CREATE_PROJECT.join(" or ")}. A project that exists goes in projects`,
    ),
  ),
  expiresInMs: described(
    z.optional(z.int().check(z.gte(1), z.lte(MAX_EXPIRY_MS))),
    "Default: waits a day, then lasts an hour.",
  ),
  replaces: described(z.optional(planId), "The id of a plan that ends now."),
});

const appTask = z
  .strictObject({
    description: prose,
    call: described(
      limiting(z.extend(exactCall, { tool: label })),
      "One exact call, with no other field. Best if you know the values.",
    ),
    tools: described(
      limiting(listOf(label)),
      "Without call, the tools that the task may use with any values.",
    ),
    maxCalls: taskFields.shape.maxCalls,
  })
  .check(
    z.refine(
      ({ call, tools, maxCalls }) => (call ? !tools && !maxCalls : Boolean(tools?.length)),
      "needs either a call, or tools with an optional maxCalls",
    ),
  );

/** The same for an app, whose tools have no scopes and no projects. */
export const appProposalFields = z.extend(proposalFields, {
  tasks: listOf(appTask, MAX_TASKS).check(z.refine((tasks) => tasks.length > 0, "needs at least one task")),
});

export const parseAppProposal = (input: unknown) =>
  check(appProposalFields, input, "vercel_plan_invalid", "Invalid plan");

export const parseProposal = (input: unknown) =>
  check(proposalFields, input, "vercel_plan_invalid", "Invalid plan");

/** For a fault that only shows once the proposal is parsed. */
export const invalidPlan = (path: string, message: string) =>
  errorFor([{ path, message }], "vercel_plan_invalid", "Invalid plan");

const PROPOSAL_FAULTS: readonly ErrorCode[] = [
  "vercel_arguments_invalid",
  "vercel_not_found",
  "vercel_tool_not_found",
];

/** For `catch`: a failure that the proposal's author can mend is told as a fault of the plan, at `path`. */
export const asPlanFault =
  (path: string) =>
  (error: unknown): never => {
    const isAtFault = error instanceof VercelGuardError && PROPOSAL_FAULTS.includes(error.code);
    throw isAtFault ? invalidPlan(path, error.message.replace(/\.$/, "")) : error;
  };
