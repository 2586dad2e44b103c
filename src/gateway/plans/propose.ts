import { callTool } from "../../client/call.ts";
import { assertProjectAllowed } from "../../client/project-limit.ts";
import { bindMethods, findTool, offeredTools } from "../../client/tools.ts";
import type { CallOptions } from "../../client/types.ts";
import { type ErrorCode, VercelGuardError } from "../../core/error.ts";
import type { Transaction } from "../../store/ledger.ts";
import { auditingRefusal } from "../audit.ts";
import { type ConnectionRecord, loadConnection, openCredential } from "../connections/record.ts";
import { principalOf, type SessionContext, type TenantContext } from "../context.ts";
import { loadPolicy, type PolicyInForce, projectLimitOf } from "../policy.ts";
import { inSequence } from "./changes.ts";
import { REVIEW_AGAIN, resolveCall } from "./exact-call.ts";
import { canChange, DELETE_VARIABLE, findAmong } from "./grant.ts";
import { invalidPlan, type ProposedTask, parseProposal } from "./proposal.ts";
import {
  assertStatus,
  type Draft,
  draftPlan,
  loadOwnPlan,
  savePlan,
  savePlanAsReplaced,
  type TaskDraft,
} from "./record.ts";
import type { Plan, PlanTask } from "./types.ts";

interface Listing {
  variables: readonly { id: string | null; key: string; target: string[] }[];
  hiddenProductionCount: number;
}

/** What the ids among a task's variables stand for, since an id tells the approver nothing. */
function identifyVariables(
  { variables, tools, production }: Pick<PlanTask, "variables" | "tools" | "production">,
  listings: Listing[],
): PlanTask["variablesById"] {
  const rows = listings.flatMap((listing) => listing.variables);
  // Only a delete reaches a row by its id without finding it in the list, and that counts as production.
  const reachesHidden =
    production &&
    findAmong(tools, DELETE_VARIABLE) &&
    listings.some(({ hiddenProductionCount }) => hiddenProductionCount > 0);
  return (variables ?? []).flatMap((id): PlanTask["variablesById"] => {
    const row = rows.find((it) => it.id === id);
    if (row) return [{ id, key: row.key, target: row.target }];
    return reachesHidden && !rows.some(({ key }) => key === id) ? [{ id, key: null, target: [] }] : [];
  });
}

const distinct = <Item extends { id: string }>(items: Item[]) => [
  ...new Map(items.map((it) => [it.id, it])).values(),
];

/** Looks each name up once, one at a time. */
function lookUpWith<Found>(find: (name: string) => Promise<Found>) {
  const known = new Map<string, Found>();
  return async (names: string[], path: string): Promise<Found[]> => {
    const all: Found[] = [];
    for (const [index, name] of names.entries()) {
      const found =
        known.get(name) ??
        (await find(name).catch((error: unknown) => {
          const absent = error instanceof VercelGuardError && error.code === "vercel_not_found";
          throw absent ? invalidPlan(`${path}.${index}`, "was not found in the team") : error;
        }));
      known.set(name, found);
      all.push(found);
    }
    return all;
  };
}

/** The client's own reads, with their ownership checks, held to the policy's projects. */
function readsFor(context: TenantContext, connection: ConnectionRecord, policy: PolicyInForce) {
  const { accountFor } = openCredential(context, connection);
  return bindMethods<CallOptions>((name, args, options) => {
    const account = accountFor({ scopes: [...findTool(name).entry.scopes], planId: undefined });
    return callTool({ ...account, projectLimit: projectLimitOf(policy) }, name, args, options);
  });
}

const CALL_FAULTS: readonly ErrorCode[] = ["vercel_arguments_invalid", "vercel_not_found"];

/** Nobody is asked to approve a tool that cannot run. One that only follows from a scope is left out. */
function withoutQuarantined(task: ProposedTask, { reviewed }: ConnectionRecord): ProposedTask {
  const offered = offeredTools({ reviewed });
  const tools = task.tools.filter((tool) => offered.some(({ name }) => name === tool));
  const held = task.tools.filter((tool) => !tools.includes(tool));
  if (held.length === 0 || (!task.namesTools && tools.length > 0)) return { ...task, tools };
  throw new VercelGuardError(
    "vercel_tool_quarantined",
    `The plan needs what is new or has changed since the catalog was reviewed: ${held.join(", ")}. ${REVIEW_AGAIN}`,
  );
}

/** Turns names into ids, so that a project which is renamed or made later cannot take another's place. */
async function resolveTasks(
  context: SessionContext,
  {
    connection,
    policy,
    tasks,
  }: { connection: ConnectionRecord; policy: PolicyInForce; tasks: ProposedTask[] },
  options: CallOptions | undefined,
): Promise<TaskDraft[]> {
  const vercel = readsFor(context, connection, policy);
  const findProjects = lookUpWith((projectId) => vercel.getProject({ projectId }, options));
  const findDeployments = lookUpWith((deploymentId) => vercel.getDeployment({ deploymentId }, options));
  const findVariables = lookUpWith((projectId) => vercel.listEnvironmentVariables({ projectId }, options));
  const limit = projectLimitOf(policy);

  const drafts: TaskDraft[] = [];
  for (const [index, task] of tasks.entries()) {
    if (task.call) {
      const exact = await resolveCall(context, { connection, policy }, task.call, options?.signal).catch(
        (error: unknown) => {
          const isAtFault = error instanceof VercelGuardError && CALL_FAULTS.includes(error.code);
          throw isAtFault ? invalidPlan(`tasks.${index}.call`, error.message.replace(/\.$/, "")) : error;
        },
      );
      drafts.push({ ...exact, description: task.description });
      continue;
    }
    const newProjects = [...new Set(task.newProjects)];
    for (const newProject of newProjects) assertProjectAllowed(limit, undefined, newProject);
    const bound = task.projects !== undefined || task.newProjects !== undefined;
    const projects = await findProjects(task.projects ?? [], `tasks.${index}.projects`);
    const deployments = await findDeployments(task.deployments ?? [], `tasks.${index}.deployments`);
    const stray = deployments.findIndex(({ projectId }) => !projects.some(({ id }) => id === projectId));
    if (bound && stray >= 0)
      throw invalidPlan(`tasks.${index}.deployments.${stray}`, "is in none of the task's projects");

    const variables = task.variables ? [...new Set(task.variables)] : null;
    const listed = variables?.length && canChange(task) ? projects.map(({ id }) => id) : [];
    const listings = await findVariables(listed, `tasks.${index}.projects`);

    drafts.push({
      description: task.description,
      scopes: task.scopes,
      tools: task.tools,
      projects: bound ? distinct(projects).map(({ id, name }) => ({ id, name })) : null,
      newProjects: newProjects.map((name) => ({ name, id: null })),
      deployments: task.deployments
        ? distinct(deployments).map(({ id, url, target }) => ({ id, url, target }))
        : null,
      variables,
      variablesById: identifyVariables({ ...task, variables }, listings),
      domains: task.domains ? [...new Set(task.domains)] : null,
      production: task.production,
      maxCalls: task.maxCalls ?? null,
      external: task.external ?? [],
    });
  }
  return inSequence(drafts);
}

/** The task grants nothing that the actor could not do without a plan. */
const isBaseline = (task: TaskDraft, policy: PolicyInForce) =>
  policy.read === "allow" &&
  !canChange(task) &&
  !task.production &&
  task.external.length === 0 &&
  task.tools.every((tool) => policy.tools?.[tool] !== "ask");

async function propose(
  context: SessionContext,
  input: unknown,
  options: CallOptions | undefined,
): Promise<Plan> {
  const { ledger } = context;
  const connection = await loadConnection(ledger, context);
  const { intent, expiresInMs, replaces = null, ...proposal } = parseProposal(input);
  const policy = await loadPolicy(ledger, context);
  const usable = proposal.tasks.map((task) => withoutQuarantined(task, connection));
  const tasks = await resolveTasks(context, { connection, policy, tasks: usable }, options);

  return ledger.transact(async (transaction) => {
    const { teamId, reviewed } = await loadConnection(transaction, context);
    const granted = offeredTools({ reviewed }).filter(({ name }) =>
      tasks.some(({ tools }) => tools.includes(name)),
    );
    const revisions = Object.fromEntries(granted.map(({ name, hash }) => [name, hash]));
    const current = await loadPolicy(transaction, context);
    const draft = { teamId, intent, tasks, revisions, expiresInMs, replaces };
    return saveProposal(
      transaction,
      context,
      draft,
      tasks.every((task) => isBaseline(task, current)),
    );
  });
}

/** Stores a new plan, and ends the one that it replaces. One that grants nothing new is active at once. */
export async function saveProposal(
  transaction: Transaction,
  context: SessionContext,
  { replaces, ...draft }: Draft & Pick<Plan, "replaces">,
  grantsNothingNew: boolean,
): Promise<Plan> {
  const { tenant, actor } = context;
  const plan = { ...draftPlan(context, draft), replaces };
  if (replaces) {
    const old = await loadOwnPlan(transaction, context, replaces);
    assertStatus(old, "awaiting_approval", "active");
    savePlanAsReplaced(transaction, tenant, old, actor, plan.id);
  }
  const proposed = savePlan(transaction, tenant, plan, "plan.proposed");
  return grantsNothingNew
    ? savePlan(transaction, tenant, { ...plan, status: "active" }, "plan.activated")
    : proposed;
}

export const proposePlan = (context: SessionContext, input: unknown, options?: CallOptions): Promise<Plan> =>
  auditingRefusal(context, { ...principalOf(context), event: "plan.refused" }, () =>
    propose(context, input, options),
  );
