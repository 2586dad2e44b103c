// The parts of a call of an app that a real call shares with one that is only proposed.
import { digest } from "../../connect/subject.ts";
import { identityOf } from "../calls/claim.ts";
import type { SessionContext } from "../context.ts";
import { assertArgumentsAllowed, needsApproval, type PolicyInForce } from "../policy-rules.ts";
import { type AppRecord, publicResource } from "./record.ts";
import type { ReviewedAppTool } from "./types.ts";

/** A call whose arguments have passed its tool's schema. */
export interface CheckedCall {
  readonly tool: ReviewedAppTool;
  readonly args: Record<string, unknown>;
}

/** Throws if the policy denies the tool or these arguments, and says whether the call needs approval. */
export function checkPolicy(policy: PolicyInForce, { tool, args }: CheckedCall): boolean {
  const mustAsk = needsApproval(policy, [tool], false);
  assertArgumentsAllowed(policy, tool.name, args);
  return mustAsk;
}

/** Covers all that an approval of a tool rests on: its definition, its risk, and the workspace that it reaches. */
export const approvalHash = (
  { connector, installationId }: AppRecord,
  { hash, risk }: ReviewedAppTool,
): string => digest("app plan", hash, risk, connector.id, installationId ?? null);

/** What a plan for these tools keeps of the app. */
export const planFieldsFor = (app: AppRecord, tools: ReviewedAppTool[]) => ({
  app: { service: app.definition.service, resource: publicResource(app) },
  toolHashes: Object.fromEntries(tools.map((tool) => [tool.name, approvalHash(app, tool)])),
});

export const exactCallOf = (context: SessionContext, { tool: { name, risk }, args }: CheckedCall) => ({
  identity: identityOf(context, name, args),
  args,
  grant: { app: { tools: [{ name, risk }], call: { tool: name, arguments: args } } },
});
