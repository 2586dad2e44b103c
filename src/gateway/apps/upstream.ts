import * as z from "zod/mini";
import { codeOf } from "../../connect/error.ts";
import type { GrantRecord } from "../../connect/record.ts";
import { STATE_AFTER } from "../../connect/states.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { ownField } from "../../core/json.ts";
import type { Reader } from "../../store/ledger.ts";
import { chooseTask } from "../calls/admission.ts";
import type {
  Authority,
  CheckableCall,
  Invocation,
  PreparedCall,
  Upstream,
  VerifiedCall,
} from "../calls/upstream.ts";
import type { SessionContext } from "../context.ts";
import type { PlanRecord } from "../plans/schema.ts";
import { checkArguments } from "./arguments.ts";
import { auditedArguments } from "./audit.ts";
import { approvalHash, checkPolicy, exactCallOf, planFieldsFor } from "./call.ts";
import { assertAuthorized, authorizationRequired } from "./grants.ts";
import { loadOffer, type Offer, withheld } from "./offer.ts";
import { appResult, openProvider, type Provider } from "./provider.ts";
import type { AppRecord } from "./record.ts";
import { discover, saveListing, TOOL_NAME } from "./review.ts";
import type { AppResult, ReviewedAppTool } from "./types.ts";

/** A remote MCP server, reached through Vercel Connect. */
export const apps: Upstream<AppResult> = {
  isToolName: (name): name is string => typeof name === "string" && TOOL_NAME.test(name),
  prepare,
  auditFacts: ({ context, attempt: { callId, known } }) => ({
    detail: known.arguments ? auditedArguments(context, callId, known.arguments) : {},
  }),
};

const changedMeanwhile = () =>
  new VercelGuardError("vercel_conflict", "The policy or the grant changed during the call. Repeat it.");

async function prepare(
  invocation: Invocation,
  name: unknown,
  given: unknown,
): Promise<PreparedCall<AppResult>> {
  const { context, attempt } = invocation;
  const offer = await attempt.deadline.race(loadOffer(context.ledger, context));
  const { app, grant } = offer;
  const tool = offer.find(name);
  const args = await checkArguments(context, attempt.deadline, tool, given);
  attempt.known = { arguments: args };

  const exactCall = exactCallOf(context, { tool, args });
  const common: CheckableCall = {
    tool: tool.name,
    risk: tool.risk,
    identity: exactCall.identity,
    spellingsIn: () => [exactCall.identity],
    checkPolicy: (policy) => checkPolicy(policy, { tool, args }),
    coveringTasks(plan, tasks) {
      assertAsApproved(plan, app, tool);
      return tasks;
    },
  };

  async function verify(authority: Authority): Promise<VerifiedCall<AppResult>> {
    const { plan, mustAsk } = authority;
    // All of an app's call is known from its arguments, so one that its plan does not cover needs no token.
    if (plan) chooseTask(plan, authority, common);
    // Nobody is asked to approve a call that has no grant to run under.
    assertAuthorized(context, app, grant);
    const explain = explainLostGrant(context, app, grant);
    const onlyAsks = mustAsk && !plan;
    const provider = onlyAsks ? undefined : await connect(invocation, offer, grant).catch(explain);

    return {
      ...common,
      call: {
        app: app.definition.service,
        tool: tool.name,
        risk: tool.risk,
        ...auditedArguments(context, attempt.callId, args),
      },
      changes: [],
      readChanges: async () => [],
      spellings: [exactCall.identity],
      // Nothing is known of what the tool does, and the provider's own hints count for nothing.
      isRepeatable: tool.risk === "read",
      hasLeft: () => tool.risk !== "read" && Boolean(provider?.hasCalled()),
      checkConnection: (reader) => assertUnchanged(reader, context, offer, tool),
      checkPolicy(policy) {
        const stillAsks = common.checkPolicy(policy);
        // The provider's tools were not listed, so this call may only become a question.
        if (onlyAsks && !stillAsks) throw changedMeanwhile();
        return stillAsks;
      },
      oneCallDraft: () => ({
        ...exactCall,
        ...planFieldsFor(app, [tool]),
        tool: tool.name,
        description: `One call of ${tool.name}`,
        about: approvalHash(app, tool),
      }),
      async send() {
        if (!provider) throw changedMeanwhile();
        return provider.callTool(tool, args).catch(explain);
      },
    };
  }

  return { ...common, verify, restore: (stored) => z.parse(appResult, stored) };
}

function assertAsApproved(plan: PlanRecord, app: AppRecord, tool: ReviewedAppTool): void {
  if (ownField(plan.toolHashes, tool.name) === approvalHash(app, tool)) return;
  const message = `${tool.name}, its risk or the app's connector has changed since the plan was made. Propose a new one.`;
  throw new VercelGuardError("vercel_plan_stale", message, { planId: plan.id });
}

/** Throws unless the tool is still offered as it was, under the same connector and grant. */
async function assertUnchanged(
  reader: Reader,
  context: SessionContext,
  before: Offer,
  tool: ReviewedAppTool,
): Promise<void> {
  const { app, grant, find } = await loadOffer(reader, context);
  const { hash, risk } = find(tool.name);
  if (hash !== tool.hash || risk !== tool.risk) throw withheld(tool.name);
  assertAuthorized(context, app, grant);
  if (grant.grantId !== before.grant?.grantId || approvalHash(app, tool) !== approvalHash(before.app, tool))
    throw changedMeanwhile();
}

function isFresh({ app, listing }: Offer): boolean {
  if (!listing) return false;
  const ageMs = Date.now() - listing.at;
  // Another machine's clock may be ahead of ours.
  return ageMs >= 0 && ageMs < app.maxListingAgeMs;
}

/** Opens a conversation for this call, and lists the tools again if that is due, so that the admission sees a change. */
async function connect(invocation: Invocation, offer: Offer, grant: GrantRecord): Promise<Provider> {
  const { context, attempt } = invocation;
  const { deadline } = attempt;
  const provider = await openProvider(context, { app: offer.app, grant, deadline });
  invocation.onEnd(provider.close);
  if (!isFresh(offer)) {
    const found = await discover(provider, grant);
    await deadline.race(context.ledger.transact((transaction) => saveListing(transaction, found)));
  }
  return provider;
}

/** For `catch`. Connect's own advice on a grant that stopped working is for a host, so an agent gets other words. */
const explainLostGrant =
  (context: SessionContext, app: AppRecord, grant: GrantRecord) =>
  (error: unknown): never => {
    if (!(error instanceof VercelGuardError) || STATE_AFTER[codeOf(error)] !== "needs_reauthorization")
      throw error;
    const told = authorizationRequired(context, app, { ...grant, errorCode: codeOf(error) });
    throw amend(told, { outcome: error.outcome });
  };
