import type { ParsedCall } from "../../client/seam.ts";
import { grants, SCOPES, type Scope } from "../../operations/scopes.ts";
import type { SessionContext } from "../context.ts";
import { missingScope, tasksWithTool, wrongResource } from "../plans/coverage.ts";
import { assertStatus, loadOwnPlan, type PlanRecord } from "../plans/record.ts";
import { loadPolicy, needsApproval, projectLimitOf } from "../policy.ts";
import { claimKey, findClaim } from "./claim.ts";
import { identityOf, type Request, toolsOf } from "./request.ts";

export interface Intent {
  readonly context: SessionContext;
  readonly callId: string;
  readonly planId: string | undefined;
  readonly idempotencyKey: string | undefined;
}

function keyOf({ context, idempotencyKey }: Intent, { tool }: ParsedCall, plan: PlanRecord | undefined) {
  if (tool.risk === "read") return undefined;
  if (idempotencyKey !== undefined) return claimKey(context, "caller", idempotencyKey);
  return plan?.call ? claimKey(context, "plan", plan.id) : undefined;
}

/** The scopes that the call may need and the plan can give, so that the host never hands out more. */
function scopesWithin(plan: PlanRecord, { tool, scopes }: ParsedCall): Scope[] {
  assertStatus(plan, "active");
  const held = tasksWithTool(plan, tool.name).flatMap((task) => task.scopes);
  const within = scopes.filter((scope) => grants(held, scope));
  if (within.length === 0) throw missingScope(plan, `this call needs ${scopes.join(" and ")}`);
  return within;
}

/** A call that can only end in a question sends no mutation, so its token needs to read and no more. */
const scopesWithoutPlan = ({ scopes }: ParsedCall, mustAsk: boolean): Scope[] =>
  mustAsk ? SCOPES.filter((scope) => scope.startsWith("read:") && grants(scopes, scope)) : [...scopes];

/** Refuses what needs no request to refuse, and finds an earlier call with the same key. It grants nothing. */
export async function screen(intent: Intent, parsed: ParsedCall) {
  const { context, callId, planId } = intent;
  const { ledger, keyring } = context;
  const policy = await loadPolicy(ledger, context);
  const mustAsk = needsApproval(policy, toolsOf(parsed), false);

  const plan = planId === undefined ? undefined : await loadOwnPlan(ledger, context, planId);
  if (plan?.call && !keyring.matches(plan.fingerprint ?? "", identityOf({ context, parsed }))) {
    throw wrongResource(plan, "this plan fits one call with exactly the arguments that it was made for");
  }

  // The plan was read first: if a racing call has used it up, that call's claim is there by now.
  const key = keyOf(intent, parsed, plan);
  const earlier = key && (await findClaim(ledger, key));
  const request: Request = { context, callId, planId, parsed, key };
  const scopes = plan && !earlier ? scopesWithin(plan, parsed) : scopesWithoutPlan(parsed, mustAsk);
  return { request, earlier, scopes, projectLimit: projectLimitOf(policy) };
}
