import { type PreparedCall as ClientCall, verify } from "../../client/call.ts";
import { assertProjectAllowed } from "../../client/project-limit.ts";
import { inTodaysShape } from "../../client/stored-result.ts";
import { assertArgumentsReviewed, isTool } from "../../client/tools.ts";
import type { CallFacts } from "../../client/types.ts";
import { VercelGuardError } from "../../core/error.ts";
import { sortedJson } from "../../core/json.ts";
import { grants, type Scope, scopesToRead } from "../../operations/scopes.ts";
import { subjectOf } from "../calls/claim.ts";
import type { Authority, Invocation, PreparedCall, Upstream, VerifiedCall } from "../calls/upstream.ts";
import { loadConnection } from "../connections/record.ts";
import { missingScope, tasksFitting } from "../plans/coverage.ts";
import { effectsOf } from "../plans/grant.ts";
import type { PlanRecord } from "../plans/schema.ts";
import { limitsOf, projectLimitOf } from "../policy-rules.ts";
import { checkPolicy, grantFor, prepareOn, reachOf } from "./call.ts";
import { changesOf, readChanges } from "./changes.ts";
import { coveringTasks } from "./coverage.ts";
import { sendWhenFree } from "./send.ts";
import { toolUnder } from "./tools.ts";

/** Vercel, through the client's own `prepare`, `verify` and `send`. */
export const vercel: Upstream<unknown> = { isToolName: isTool, prepare, auditFacts };

async function prepare(invocation: Invocation, name: unknown, args: unknown): Promise<PreparedCall<unknown>> {
  const { context, attempt } = invocation;
  const connection = await attempt.deadline.race(loadConnection(context.ledger, context));
  const { prepared, accountFor, identity, spellingsAmong } = await prepareOn(
    context,
    connection,
    attempt,
    name,
    args,
  );
  const { entry, operation } = prepared.tool;
  const common = {
    tool: entry.name,
    risk: entry.risk,
    identity,
    spellingsIn: (plan: PlanRecord | undefined) =>
      spellingsAmong(plan?.tasks.flatMap(({ projects }) => projects ?? []) ?? []),
    checkPlan: (plan: PlanRecord) => assertReviewedByPlan(plan, prepared),
  };

  async function verifyCall(authority: Authority): Promise<VerifiedCall<unknown>> {
    const { policy, plan, exactTaskIds } = authority;
    const account = accountFor({ scopes: tokenScopes(prepared, authority), planId: plan?.id });
    // What an approver was shown is held against Vercel as it is now, never against an earlier call's reads.
    if (exactTaskIds.length > 0) attempt.sharedReads = undefined;
    let verified = await verify(attempt, prepared, account, limitsOf(policy));
    const { call } = verified;
    const isShownToPerson = plan ? exactTaskIds.length > 0 : checkPolicy(policy, prepared, call.production);
    const changes = isShownToPerson ? await readChanges(verified) : changesOf(verified);
    // A change that must wait does so before its admission, while it holds no key and no call of its task.
    if ("api" in verified && (plan || !isShownToPerson)) verified.api.assertNotHeld(verified.change.request);
    let shown = isShownToPerson ? changes : undefined;

    async function verifyAgain() {
      verified = await verify(attempt, prepared, account, limitsOf(policy));
      const isSameCall = comparable(verified.call) === comparable(call);
      const isAsShown = !isShownToPerson || sortedJson(await readChanges(verified)) === sortedJson(changes);
      return isSameCall && isAsShown ? verified : undefined;
    }

    const isChange = operation.risk !== "read";
    return {
      ...common,
      call,
      changes,
      async readChanges() {
        shown ??= await readChanges(verified);
        return shown;
      },
      spellings: spellingsAmong(call.project ? [call.project] : []),
      isRepeatable: !isChange || operation.settle.isRepeatable,
      queue:
        isChange && operation.touches === "variable" ? `${connection.teamId} ${call.project?.id}` : undefined,
      waitForThrottle: async () => "api" in verified && verified.api.takeTurn(),
      hasLeft: () => "api" in verified && verified.api.outcome !== "not_sent",
      async checkConnection(reader) {
        await loadConnection(reader, context);
      },
      checkPolicy(current) {
        const mustAsk = checkPolicy(current, prepared, call.production);
        assertProjectAllowed(projectLimitOf(current), call.project, effectsOf(call).newProject);
        return mustAsk;
      },
      coveringTasks: (current, tasks) => coveringTasks(current, tasks, call),
      oneCallDraft: () => ({
        tool: entry.name,
        description: entry.title,
        identity,
        args: prepared.args,
        grant: grantFor(call, changes),
        teamId: connection.teamId,
        toolHashes: { [entry.name]: entry.hash },
        about: { ...reachOf(call), description: entry.title, maxCalls: 1 },
      }),
      send: (confirm, onProgress) =>
        sendWhenFree(verified, { attempt, timeoutMs: context.timeoutMs, confirm, onProgress, verifyAgain }),
    };
  }

  return {
    ...common,
    checkPolicy: (policy) => checkPolicy(policy, prepared, false),
    verify: verifyCall,
    restore: (stored) => inTodaysShape(entry.outputSchema, stored),
  };
}

/** A baseline holds the time of its reads, so only what it shows is compared. */
const comparable = (call: CallFacts) => sortedJson({ ...call, baseline: Object.keys(call.baseline ?? {}) });

const PROPOSE_AGAIN = "A plan keeps each tool as it was when the plan was made. Propose a new one.";

/** Throws if the call has an argument that its tool gained after the plan was made. */
function assertReviewedByPlan(plan: PlanRecord, { tool: { entry }, args }: ClientCall): void {
  const planned = toolUnder(plan, entry);
  if (!planned) {
    const message = `This release does not know the plan's hash of ${entry.name}. ${PROPOSE_AGAIN}`;
    throw new VercelGuardError("vercel_tool_quarantined", message, { planId: plan.id });
  }
  assertArgumentsReviewed(planned, args, PROPOSE_AGAIN);
}

/** The scopes that the call may need and may get, so that `resolveToken` never hands out more. */
function tokenScopes(prepared: ClientCall, { plan, exactTaskIds, mustAsk }: Authority): Scope[] {
  const { tool, scopes } = prepared;
  // A call that can only end in a question sends no mutation, so its token needs to read and no more.
  if (!plan) return mustAsk ? scopesToRead(scopes) : [...scopes];
  const held = tasksFitting(plan, tool.entry.name, exactTaskIds).flatMap((task) => task.scopes ?? []);
  const within = scopes.filter((scope) => grants(held, scope));
  if (within.length === 0) throw missingScope(plan, `this call needs ${scopes.join(" and ")}`);
  return within;
}

function auditFacts({ attempt, tool }: Invocation) {
  const { tool: _tool, ...facts } = attempt.facts;
  const isVerified = facts.production !== undefined;
  const subject = isTool(tool) ? subjectOf({ ...facts, tool }) : {};
  return { ...subject, detail: isVerified ? facts : { arguments: facts.arguments } };
}
