// The tools that one session may name, from the store alone.

import { VercelGuardError } from "../../core/error.ts";
import { didYouMean } from "../../core/nearest.ts";
import type { Reader } from "../../store/ledger.ts";
import type { SessionContext } from "../context.ts";
import { findPolicy } from "../policy.ts";
import { ruleFor } from "../policy-rules.ts";
import { assertAuthorized, findGrant } from "./grants.ts";
import { findAccepted, findApp, findListing, loadApp, usableWith, withRisk } from "./record.ts";
import type { AppTool, ReviewedAppTool } from "./types.ts";

export const withheld = (name: string) =>
  new VercelGuardError(
    "vercel_tool_quarantined",
    `${name} is new, has changed or is gone since the app's tools were reviewed. An admin can accept a change with refreshApp, or on the service's Connections page.`,
  );

export async function loadOffer(reader: Reader, context: SessionContext) {
  const app = await loadApp(reader, context);
  const grant = await findGrant(reader, context, app, context.userId);
  const listing = grant && (await findListing(reader, grant));
  const accepted = await findAccepted(reader, context);
  const tools = usableWith(accepted ?? [], listing ? [listing] : []).map((tool) => withRisk(app, tool));

  function find(name: unknown): ReviewedAppTool {
    const tool = tools.find((it) => it.name === name);
    if (tool) return tool;
    // An app that was never authorized has no tools, and that is the thing to say.
    if (!accepted) assertAuthorized(context, app, grant);
    const known = [...(accepted ?? []), ...(listing?.hashes ?? [])].find((it) => it.name === name);
    if (known) throw withheld(known.name);
    const meant = didYouMean(
      name,
      tools.map((it) => it.name),
    );
    throw new VercelGuardError("vercel_tool_not_found", `The app has no reviewed tool of this name.${meant}`);
  }
  return { app, grant, listing, tools, find };
}

export type Offer = Awaited<ReturnType<typeof loadOffer>>;

export async function listAppTools(context: SessionContext): Promise<AppTool[]> {
  const policy = (await findApp(context.ledger, context)) && (await findPolicy(context.ledger, context));
  if (!policy) return [];
  const { tools } = await loadOffer(context.ledger, context);
  return tools
    .filter((tool) => ruleFor(policy, tool, false).rule !== "deny")
    .map(({ hash: _hash, riskFrom: _riskFrom, ...tool }) => tool);
}
