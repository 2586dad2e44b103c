// Plans for an app. They are the gateway's own plans, whose tasks name the app's tools.
import { digest } from "../../connect/subject.ts";
import { VercelGuardError } from "../../core/error.ts";
import { ownField } from "../../core/json.ts";
import type { Transaction } from "../../store/ledger.ts";
import { auditingRefusal } from "../audit.ts";
import { principalOf, type SessionContext } from "../context.ts";
import { firstUsable, fittingAmong, isCounted, missingScope } from "../plans/coverage.ts";
import { askOnce } from "../plans/exact-call.ts";
import { invalidPlan, parseAppProposal } from "../plans/proposal.ts";
import { saveProposal } from "../plans/propose.ts";
import { isExact, type PlanRecord, type TaskDraft } from "../plans/record.ts";
import type { Plan, PlanTask } from "../plans/types.ts";
import { assertArgumentsAllowed, loadPolicy, needsApproval } from "../policy.ts";
import { checkArguments } from "./arguments.ts";
import { loadOffer } from "./offer.ts";
import { type AppRecord, loadApp } from "./record.ts";
import type { ReviewedAppTool } from "./types.ts";

/** A call whose arguments have passed its tool's schema. */
export interface CheckedCall {
  readonly tool: ReviewedAppTool;
  readonly args: Record<string, unknown>;
}

export const identityOf = (context: SessionContext, { tool, args }: CheckedCall) => [
  principalOf(context),
  tool.name,
  args,
];

/** All that an approval of a tool rests on: its definition, its risk, and the workspace that it reaches. */
const revisionOf = ({ connector, installationId }: AppRecord, { hash, risk }: ReviewedAppTool) =>
  digest("app plan", hash, risk, connector.id, installationId ?? null);

const planFor = (app: AppRecord, tools: ReviewedAppTool[]) => ({
  teamId: "",
  app: { service: app.definition.service, resource: app.definition.resource },
  revisions: Object.fromEntries(tools.map((tool) => [tool.name, revisionOf(app, tool)])),
});

const taskOf = (description: string, tools: ReviewedAppTool[], maxCalls: number | null): TaskDraft => ({
  description,
  app: { tools: tools.map(({ name, risk }) => ({ name, risk })) },
  maxCalls,
  // It grants nothing on Vercel.
  scopes: [],
  tools: [],
  projects: [],
  newProjects: [],
  production: false,
  external: [],
  deployments: null,
  variables: null,
  variablesById: [],
  domains: null,
});

function exactTask(context: SessionContext, description: string, checked: CheckedCall) {
  const { name, risk } = checked.tool;
  return {
    ...taskOf(description, [], 1),
    app: { tools: [{ name, risk }], call: { tool: name, arguments: checked.args } },
    fingerprint: context.keyring.fingerprint(identityOf(context, checked)),
  };
}

export function askForAppCall(
  transaction: Transaction,
  context: SessionContext,
  app: AppRecord,
  checked: CheckedCall,
  reason: string | undefined,
): Promise<Plan> {
  const { tool } = checked;
  const description = `One call of ${tool.name}`;
  const task = exactTask(context, description, checked);
  const { fingerprint } = task;
  const question = {
    intent: reason ?? description,
    task,
    fingerprint,
    call: null,
    about: revisionOf(app, tool),
  };
  return askOnce(transaction, context, { ...planFor(app, [tool]), ...question });
}

/** The one task that covers the call. */
export function coveringAppTask(
  context: SessionContext,
  plan: PlanRecord,
  app: AppRecord,
  checked: CheckedCall,
): PlanTask {
  const { tool } = checked;
  const withTool = plan.tasks.filter((task) => task.app?.tools.some(({ name }) => name === tool.name));
  if (withTool.length === 0) throw missingScope(plan, `no task of the plan grants ${tool.name}`);
  if (ownField(plan.revisions, tool.name) !== revisionOf(app, tool)) {
    const message = `${tool.name}, its risk or the app's connector has changed since the plan was made. Propose a new one.`;
    throw new VercelGuardError("vercel_plan_stale", message, { planId: plan.id });
  }
  const identity = identityOf(context, checked);
  const fitting = fittingAmong(
    plan,
    withTool,
    (task) => isExact(task) && context.keyring.matches(task.fingerprint ?? "", identity),
  );
  return firstUsable(plan, fitting, (task) => isCounted(task, tool));
}

async function propose(context: SessionContext, input: unknown): Promise<Plan> {
  const { app, find } = await loadOffer(context.ledger, context);
  const { intent, expiresInMs, replaces = null, ...proposal } = parseAppProposal(input);
  const named = new Set<ReviewedAppTool>();
  const calls: CheckedCall[] = [];
  const tasks: TaskDraft[] = [];
  for (const [index, { description, call, tools = [], maxCalls = null }] of proposal.tasks.entries()) {
    try {
      const tool = call && find(call.tool);
      const granted = tool ? [tool] : [...new Set(tools)].map(find);
      for (const it of granted) named.add(it);
      const checked = tool && { tool, args: await checkArguments(tool, call.arguments) };
      if (checked) calls.push(checked);
      tasks.push(checked ? exactTask(context, description, checked) : taskOf(description, granted, maxCalls));
    } catch (error) {
      const isAtFault =
        error instanceof VercelGuardError &&
        ["vercel_arguments_invalid", "vercel_tool_not_found"].includes(error.code);
      throw isAtFault
        ? invalidPlan(`tasks.${index}.${call ? "call" : "tools"}`, error.message.replace(/\.$/, ""))
        : error;
    }
  }

  return context.ledger.transact(async (transaction) => {
    await loadApp(transaction, context);
    const policy = await loadPolicy(transaction, context);
    const tools = [...named];
    // Nobody is asked about what the policy denies.
    const mustAsk = needsApproval(policy, tools, false);
    for (const { tool, args } of calls) assertArgumentsAllowed(policy, tool.name, args);
    const draft = { ...planFor(app, tools), intent, tasks, expiresInMs, replaces };
    return saveProposal(transaction, context, draft, !mustAsk && tools.every(({ risk }) => risk === "read"));
  });
}

export const proposeAppPlan = (context: SessionContext, input: unknown): Promise<Plan> =>
  auditingRefusal(context, { ...principalOf(context), event: "plan.refused" }, () => propose(context, input));
