// The parts of a call of Vercel that a real call shares with one that is only proposed.
import type { Attempt } from "../../client/attempt.ts";
import { type PreparedCall, prepare, readsBuildLog, TURN_ON_LOGS } from "../../client/call.ts";
import type { CallFacts } from "../../client/types.ts";
import { type Arguments, argumentsWith, blobsOf } from "../../operations/operation.ts";
import { hashFiles } from "../../transport/upload.ts";
import { identityOf } from "../calls/claim.ts";
import { type ConnectionRecord, openCredential } from "../connections/record.ts";
import type { SessionContext } from "../context.ts";
import type { VercelTaskDraft } from "../plans/draft.ts";
import type { GrantOf } from "../plans/exact-call.ts";
import { effectsOf, toolsRuling } from "../plans/grant.ts";
import type { PlanChange } from "../plans/types.ts";
import { allowsBuildLogs, needsApproval, type PolicyInForce, policyDenied } from "../policy-rules.ts";
import { REVIEW_AGAIN } from "./tools.ts";

/** The client's `prepare` on a connection, with the call's identity and the way to its token. */
export async function prepareOn(
  context: SessionContext,
  connection: ConnectionRecord,
  attempt: Attempt,
  name: unknown,
  args: unknown,
) {
  const { token, accountFor } = openCredential(context, connection);
  attempt.hideToken(token);
  const parsed = prepare(attempt, name, args, connection, REVIEW_AGAIN);
  // A key or an approval is for these very bytes, so Blobs are hashed before either is looked at.
  const { digests } = await hashFiles(blobsOf(parsed.tool.operation, parsed.args), attempt.deadline);
  const prepared: PreparedCall = { ...parsed, digests };
  const { entry, operation } = parsed.tool;
  const identityWith = (changed: Arguments) =>
    identityOf(context, entry.name, { ...parsed.args, ...changed }, digests);

  /** The call's identity for each way of naming its project, by the id first, and as it was given if none fits. */
  function spellingsAmong(projects: readonly { id: string; name: string | null }[]): unknown[] {
    const [argument] = argumentsWith(operation, "project");
    const given = argument && parsed.args[argument];
    if (!argument || typeof given !== "string") return [identityWith({})];
    const names = projects
      .filter(({ id, name }) => given === id || given === name)
      .flatMap(({ id, name }) => [id, name ?? id]);
    return [...new Set([...names, given])].map((name) => identityWith({ [argument]: name }));
  }
  return { prepared, accountFor, identity: identityWith({}), spellingsAmong };
}

/** Throws if the policy denies the call, and says whether it needs approval. Before `verify`, `production` is false. */
export function checkPolicy(policy: PolicyInForce, prepared: PreparedCall, production: boolean): boolean {
  const mustAsk = needsApproval(policy, toolsRuling(prepared.tool.entry.name, prepared.args), production);
  if (readsBuildLog(prepared) && !allowsBuildLogs(policy))
    throw policyDenied(`build logs can hold secrets, so they are off. ${TURN_ON_LOGS.slice(0, -1)}`);
  return mustAsk;
}

/**
 * Names what the call was seen to touch, so the same arguments cannot reach something else after approval.
 * A question's stored id covers exactly these fields, so a new one belongs in `grantFor`.
 */
export function reachOf(call: CallFacts) {
  const { tool, scopes, project, deployment, variable, production } = call;
  const { newProject, domains } = effectsOf(call);
  const isBound = project !== undefined || newProject !== undefined;
  const projects = project ? [project] : [];
  return {
    scopes: [...scopes],
    tools: [tool],
    projects: isBound ? projects : null,
    newProjects: newProject === undefined ? [] : [{ name: newProject, id: null }],
    deployments: deployment ? [{ ...deployment, url: null }] : null,
    variables: variable ? [variable.key ?? variable.id ?? ""] : null,
    domains: domains.length > 0 ? domains : null,
    production,
    external: [],
  };
}

/** What a task for exactly this call grants and shows. */
export function grantFor(call: CallFacts, changes: PlanChange[]): GrantOf<VercelTaskDraft> {
  const { variable } = call;
  return {
    ...reachOf(call),
    variablesById: variable?.id && variable.key === null ? [{ id: variable.id, key: null, target: [] }] : [],
    createdDeployments: [],
    call: { tool: call.tool, arguments: call.arguments },
    changes,
  };
}
