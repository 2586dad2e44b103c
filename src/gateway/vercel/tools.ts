// The tools that a session may name, each as the connection and the plan have reviewed it.
import { type CatalogEntry, catalog } from "../../client/catalog.ts";
import { historyOf, offeredTools, type Tool } from "../../client/tools.ts";
import { findConnection } from "../connections/record.ts";
import type { SessionContext } from "../context.ts";
import { loadOwnPlan } from "../plans/record.ts";
import type { PlanRecord } from "../plans/schema.ts";
import { findPolicy, loadPolicy } from "../policy.ts";
import { ruleFor } from "../policy-rules.ts";
import type { SessionLimits } from "../types.ts";

export const REVIEW_AGAIN = "Review it again. The host then accepts it with the connection's refresh.";

/** The tool under the earlier of two hashes, the connection's and the plan's, so that `refresh` widens no plan. */
export function toolUnder(plan: PlanRecord, { name, hash }: CatalogEntry): Tool | undefined {
  const history = historyOf(name);
  const isGranted = plan.tasks.some(({ tools }) => tools?.includes(name));
  // A plan of 0.1.0 has no hashes.
  const planned = isGranted ? (plan.toolHashes[name] ?? history[0]?.entry.hash) : hash;
  if (!history.some(({ entry }) => entry.hash === planned)) return undefined;
  return history.find(({ entry }) => entry.hash === planned || entry.hash === hash);
}

export async function listVercelTools(
  context: SessionContext,
  planId: string | undefined,
): Promise<CatalogEntry[]> {
  const connection = await findConnection(context.ledger, context);
  const policy = await findPolicy(context.ledger, context);
  if (!connection || !policy) return [];
  const tools = offeredTools(connection).filter((tool) => ruleFor(policy, tool, false).rule !== "deny");
  if (planId === undefined) return tools;
  // A plan that cannot be read refuses each call by itself.
  const plan = await loadOwnPlan(context.ledger, context, planId).catch(() => undefined);
  return plan ? tools.flatMap((entry) => toolUnder(plan, entry)?.entry ?? []) : tools;
}

export async function getLimits(context: SessionContext): Promise<SessionLimits> {
  const policy = await loadPolicy(context.ledger, context);
  const asked = catalog.filter((tool) => ruleFor(policy, tool, false).rule === "ask");
  return {
    projects: policy.projects,
    production: policy.production,
    askedTools: asked.map(({ name }) => name),
  };
}
