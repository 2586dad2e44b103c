import * as z from "zod/mini";
import type { Call } from "../../client/types.ts";
import type { Transaction } from "../../store/ledger.ts";
import type { SessionContext } from "../context.ts";
import { checkStored } from "../context.ts";
import { effectsOf, entryOf } from "./grant.ts";
import { DEFAULT_EXPIRY_MS } from "./proposal.ts";
import { draftPlan, isOpen, loadPlan, savePlan, type TaskDraft } from "./record.ts";
import type { Plan } from "./types.ts";

const pointer = z.optional(z.object({ planId: z.string() }));

/** Names what the call was seen to touch, so the same arguments cannot reach something else after approval. */
function taskFor(call: Call): TaskDraft {
  const { tool, scopes, project, deployment, variable, production } = call;
  const { newProject: created, domains } = effectsOf(call);
  return {
    description: entryOf(tool).title,
    scopes: [...scopes],
    tools: [tool],
    projects: project ? [project] : created === undefined ? null : [],
    newProjects: created === undefined ? [] : [{ name: created, id: null }],
    deployments: deployment ? [{ ...deployment, url: null }] : null,
    variables: variable ? [variable.key ?? variable.id ?? ""] : null,
    variablesById: variable?.id && variable.key === null ? [{ id: variable.id, key: null, target: [] }] : [],
    domains: domains.length > 0 ? domains : null,
    production,
    maxCalls: 1,
    external: [],
  };
}

/** A plan for this call alone. Until it is used or ends, asking again gives the same plan, not another prompt. */
export async function askForCall(
  transaction: Transaction,
  context: SessionContext,
  { call, teamId, fingerprint, hash }: { call: Call; teamId: string; fingerprint: string; hash: string },
): Promise<Plan> {
  const { tenant, keyring } = context;
  const task = taskFor(call);
  // The id is part of the stored format, so what only informs the approver stays out of it.
  const { variablesById: _shown, ...granted } = task;
  const key = { tenant, kind: "question", id: keyring.fingerprint([fingerprint, granted]) };
  const asked = checkStored(pointer, await transaction.get(key), "question");
  const earlier = asked && (await loadPlan(transaction, tenant, asked.planId));
  if (earlier && isOpen(earlier) && earlier.tasks.every(({ calls }) => calls === 0)) return earlier;

  const intent = `One call of ${call.tool}`;
  const plan = draftPlan(context, {
    teamId,
    intent,
    tasks: [task],
    revisions: { [call.tool]: hash },
    expiresInMs: DEFAULT_EXPIRY_MS,
  });
  const shown = { tool: call.tool, arguments: call.arguments };
  transaction.put(key, { planId: plan.id });
  return savePlan(transaction, tenant, { ...plan, call: shown, fingerprint }, "plan.proposed");
}
