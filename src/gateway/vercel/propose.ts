import { Attempt } from "../../client/attempt.ts";
import { verify } from "../../client/call.ts";
import { assertProjectAllowed } from "../../client/project-limit.ts";
import { offeredTools } from "../../client/tools.ts";
import type { CallOptions } from "../../client/types.ts";
import { VercelGuardError } from "../../core/error.ts";
import { isPattern } from "../../operations/fields.ts";
import { scopesToRead } from "../../operations/scopes.ts";
import { type ConnectionRecord, loadConnection } from "../connections/record.ts";
import type { SessionContext } from "../context.ts";
import { inSequence } from "../plans/changes.ts";
import type { VercelTaskDraft } from "../plans/draft.ts";
import { exactTask } from "../plans/exact-call.ts";
import { canChange, DELETE_VARIABLE, findAmong } from "../plans/grant.ts";
import { asPlanFault, invalidPlan, type ProposedTask, parseProposal } from "../plans/proposal.ts";
import { saveProposal } from "../plans/propose.ts";
import type { PlanRecord } from "../plans/schema.ts";
import type { PlanCall, VercelTask } from "../plans/types.ts";
import { loadPolicy } from "../policy.ts";
import { limitsOf, type PolicyInForce, projectLimitOf } from "../policy-rules.ts";
import { checkPolicy, grantFor, prepareOn } from "./call.ts";
import { readChanges } from "./changes.ts";
import { findMatching, MAX_PROJECTS, TOO_MANY } from "./patterns.ts";
import { readsFor } from "./reads.ts";
import { REVIEW_AGAIN } from "./tools.ts";

interface Listing {
  variables: readonly { id: string | null; key: string; target: string[] }[];
  hiddenProductionCount: number;
}

/** What the ids among a task's variables stand for, since an id tells the approver nothing. */
function identifyVariables(
  { variables, tools, production }: Pick<VercelTask, "variables" | "tools" | "production">,
  listings: Listing[],
): VercelTask["variablesById"] {
  const rows = listings.flatMap((listing) => listing.variables);
  // Only a delete reaches a row by its id without finding it in the list, and that counts as production.
  const reachesHidden =
    production &&
    findAmong(tools, DELETE_VARIABLE) &&
    listings.some(({ hiddenProductionCount }) => hiddenProductionCount > 0);
  return (variables ?? []).flatMap((id): VercelTask["variablesById"] => {
    const row = rows.find((it) => it.id === id);
    if (row) return [{ id, key: row.key, target: row.target }];
    return reachesHidden && !rows.some(({ key }) => key === id) ? [{ id, key: null, target: [] }] : [];
  });
}

const distinct = <Item extends { id: string }>(items: Item[]) => [
  ...new Map(items.map((it) => [it.id, it])).values(),
];

/** Looks each name up once, one at a time. */
function lookUpWith<Found>(find: (name: string, path: string) => Promise<Found>) {
  const known = new Map<string, Found>();
  return async (names: string[], path: string): Promise<Found[]> => {
    const all: Found[] = [];
    for (const [index, name] of names.entries()) {
      const found =
        known.get(name) ??
        (await find(name, `${path}.${index}`).catch((error: unknown) => {
          const absent = error instanceof VercelGuardError && error.code === "vercel_not_found";
          throw absent ? invalidPlan(`${path}.${index}`, "was not found in the team") : error;
        }));
      known.set(name, found);
      all.push(found);
    }
    return all;
  };
}

/** Takes a proposed call as far as `verify`, to learn what it would touch and change. */
function resolveCall(
  context: SessionContext,
  { connection, policy }: { connection: ConnectionRecord; policy: PolicyInForce },
  { tool, arguments: args }: PlanCall,
  description: string,
  signal: AbortSignal | undefined,
): Promise<VercelTaskDraft> {
  const attempt = new Attempt(tool, context.timeoutMs, signal);
  async function resolve(): Promise<VercelTaskDraft> {
    const { prepared, accountFor, identity } = await prepareOn(context, connection, attempt, tool, args);
    checkPolicy(policy, prepared, false);
    const account = accountFor({ scopes: scopesToRead(prepared.scopes), planId: undefined });
    const verified = await verify(attempt, prepared, account, limitsOf(policy));
    // Nobody is asked about a change to production that the policy denies.
    checkPolicy(policy, prepared, verified.call.production);
    return exactTask(context, description, {
      identity,
      args: prepared.args,
      grant: grantFor(verified.call, await readChanges(verified)),
    });
  }
  return attempt.run(() => attempt.paced(resolve));
}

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
): Promise<VercelTaskDraft[]> {
  const limit = projectLimitOf(policy);
  const vercel = readsFor(context, connection, limit);
  const wholeTeam = readsFor(context, connection, undefined);
  const findProjects = lookUpWith(async (entry, path) =>
    isPattern(entry)
      ? findMatching(entry, path, policy, (args) => wholeTeam.listProjects(args, options))
      : [await vercel.getProject({ projectId: entry }, options)],
  );
  const findDeployments = lookUpWith((deploymentId) => vercel.getDeployment({ deploymentId }, options));
  const findVariables = lookUpWith((projectId) => vercel.listEnvironmentVariables({ projectId }, options));

  const drafts: VercelTaskDraft[] = [];
  for (const [index, task] of tasks.entries()) {
    if (task.call) {
      const resolving = resolveCall(
        context,
        { connection, policy },
        task.call,
        task.description,
        options?.signal,
      );
      drafts.push(await resolving.catch(asPlanFault(`tasks.${index}.call`)));
      continue;
    }
    const newProjects = [...new Set(task.newProjects)];
    for (const newProject of newProjects) assertProjectAllowed(limit, undefined, newProject);
    const bound = task.projects !== undefined || task.newProjects !== undefined;
    const path = `tasks.${index}.projects`;
    const projects = distinct((await findProjects(task.projects ?? [], path)).flat());
    if (projects.length > MAX_PROJECTS) throw invalidPlan(path, TOO_MANY);
    const patterns = [...new Set(task.projects?.filter(isPattern))];
    const deployments = await findDeployments(task.deployments ?? [], `tasks.${index}.deployments`);
    const stray = deployments.findIndex(({ projectId }) => !projects.some(({ id }) => id === projectId));
    if (bound && stray >= 0)
      throw invalidPlan(`tasks.${index}.deployments.${stray}`, "is in none of the task's projects");

    const variables = task.variables ? [...new Set(task.variables)] : null;
    // A list for each of a pattern's projects would use up Vercel's rate limit.
    const mayNameRows = variables?.length && canChange(task) && patterns.length === 0;
    const listings = await findVariables(mayNameRows ? projects.map(({ id }) => id) : [], path);

    drafts.push({
      description: task.description,
      scopes: task.scopes,
      tools: task.tools,
      projects: bound ? projects.map(({ id, name }) => ({ id, name })) : null,
      ...(patterns.length > 0 && { patterns }),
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
      createdDeployments: [],
    });
  }
  return inSequence(drafts);
}

/** The task grants nothing that the actor could not do without a plan. */
const isBaseline = (task: VercelTaskDraft, policy: PolicyInForce) =>
  policy.read === "allow" &&
  !canChange(task) &&
  !task.production &&
  task.external.length === 0 &&
  task.tools.every((tool) => policy.tools?.[tool] !== "ask");

export async function proposeVercelPlan(
  context: SessionContext,
  input: unknown,
  options: CallOptions | undefined,
): Promise<PlanRecord> {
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
    const toolHashes = Object.fromEntries(granted.map(({ name, hash }) => [name, hash]));
    const current = await loadPolicy(transaction, context);
    const draft = { teamId, intent, tasks, toolHashes, expiresInMs, replaces };
    return saveProposal(
      transaction,
      context,
      draft,
      tasks.every((task) => isBaseline(task, current)),
    );
  });
}
