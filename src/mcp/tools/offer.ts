import { type CatalogEntry, catalog, type ToolName } from "../../client/catalog.ts";
import { findTool, whyNotAllowed } from "../../client/tools.ts";
import { VercelGuardError } from "../../core/error.ts";
import { createDeployment } from "../../operations/deployments/create.ts";
import { isPattern } from "../../operations/fields.ts";
import { argumentsWith } from "../../operations/operation.ts";
import { getProject } from "../../operations/projects/operations.ts";
import type { McpServerOptions } from "../options.ts";
import { serverRoot } from "../server-root.ts";
import { catalogTool } from "./catalog-tools.ts";
import { forDeployments, withoutProduction } from "./deployment-tools.ts";
import { observerTools } from "./observer.ts";
import { planTools } from "./plan-tools.ts";
import { ALWAYS_PRODUCTION, type Limits, type Offer } from "./tool.ts";

export const ON_PLANS =
  "To get approval for one change, just call it. For several, look first, call propose_plan once, pass its id as " +
  "planId to each change, then call complete_plan. Reads need no plan; under one, they show as its progress. " +
  "A change's reason is shown to the person, and a repeat with its idempotencyKey gets the first outcome. Never use an " +
  "approveCommand or approvalUrl yourself: show it to the person, and go on once they have approved.";
export const ON_ERRORS =
  "An error's outcome says what became of a change: after not_sent or rejected nothing changed; " +
  "after unknown or applied, inspect with a read and do not retry.";

/** A call that gives settings or variables falls under the rules of the tool for those, so it is denied if that tool is. */
const RULED_BY_ANOTHER_TOOL = [
  { role: "settings", touches: "settings" },
  { role: "secretsByKey", touches: "variable" },
] as const;

function onDeniedArguments(entries: readonly CatalogEntry[]): string[] {
  const operations = entries
    .map(({ name }) => findTool(name).operation)
    .filter(({ creates }) => creates !== "project");
  return RULED_BY_ANOTHER_TOOL.flatMap(({ role, touches }) => {
    const needed = catalog.find(
      ({ name, risk }) => risk === "write" && findTool(name).operation.touches === touches,
    );
    if (!needed || entries.some(({ name }) => name === needed.name)) return [];
    return operations.flatMap((operation) =>
      argumentsWith(operation, role).map(
        (argument) => `A ${operation.touches} may not have ${argument}, since ${needed.name} is not offered.`,
      ),
    );
  });
}

export const ON_ASKING: Record<Limits["asks"], string> = {
  changes: "A change needs a person's approval.",
  risky:
    "A change needs a person's approval only if it is destructive or may reach production. Make others without a plan.",
  some: "A call that needs a person's approval says so. Make others without a plan.",
};

const hasPlans = ({ entries, askedReads }: Limits) =>
  askedReads.length > 0 || entries.some(({ risk }) => risk !== "read");

function onPlans({ entries, production, asks, askedReads }: Limits) {
  const offers = (tool: ToolName) => entries.some(({ name }) => name === tool);
  const refused = ["any change that may reach production", ...ALWAYS_PRODUCTION.filter(offers)];
  return [
    ON_ASKING[asks],
    ON_PLANS,
    askedReads.length > 0 && `These reads do need approval: ${askedReads.join(", ")}.`,
    !production && `Always refused: ${refused.join(", ")}.`,
    ...onDeniedArguments(entries),
    ON_ERRORS,
  ];
}

/** What the model should know of the limits, which it would otherwise learn from refusals. */
function instructionsFor(limits: Limits): string | undefined {
  const { projects, root } = limits;
  const sentences = [
    projects &&
      `Only these projects can be reached: ${JSON.stringify(projects)}. A list of deployments needs a projectId.`,
    projects?.some(isPattern) && "A * stands for the rest of a name.",
    root &&
      `To deploy files from the disk, name their folder as dir, within the root ${JSON.stringify(root.named)}.`,
    ...(hasPlans(limits) ? onPlans(limits) : []),
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}

/** The tools and instructions for these limits, over stdio and HTTP alike. */
export function offerWithin(limits: Limits, asksHost: boolean): Offer {
  const withPlans = hasPlans(limits);
  const tools = limits.entries.map((entry) =>
    forDeployments(
      catalogTool(entry, { hasPlans: withPlans, asks: limits.askedReads.includes(entry.name) }),
      limits,
    ),
  );
  if (withPlans) tools.push(...planTools(limits));
  return {
    tools: limits.production ? tools : tools.map(withoutProduction),
    instructions: instructionsFor(limits),
    asksHost,
  };
}

const invalid = (message: string) => new VercelGuardError("vercel_config_invalid", message);

/** The operations that a server with these options may reach. */
export const entriesFor = ({ allow }: McpServerOptions): CatalogEntry[] =>
  catalog.filter((entry) => !whyNotAllowed(entry, { ...allow, maxRisk: allow?.maxRisk ?? "read" }));

const NEEDED_FOR_FOLDERS = [createDeployment.name, getProject.name];

function rootFor({ root, store }: McpServerOptions, entries: readonly CatalogEntry[]): Limits["root"] {
  if (root === undefined) return undefined;
  if (NEEDED_FOR_FOLDERS.every((tool) => entries.some(({ name }) => name === tool)))
    return serverRoot(root, store);
  throw invalid(
    `A root is for deploying, which needs the maximum risk to be write or more, and the tools ${NEEDED_FOR_FOLDERS.join(" and ")}.`,
  );
}

export function offerFor(options: McpServerOptions): Offer {
  const { allow = {}, observer, ask = true } = options;
  const { maxRisk = "read", production = true, projects } = allow;
  if (observer && (maxRisk !== "read" || allow.tools)) {
    throw invalid("The observer has exactly four reads. It takes neither a higher risk nor a list of tools.");
  }
  const entries = entriesFor(options);
  const tooRisky = catalog.find((entry) => allow.tools?.includes(entry.name) && !entries.includes(entry));
  if (tooRisky) throw invalid(`${tooRisky.name} needs the maximum risk to be set to ${tooRisky.risk}.`);

  const root = rootFor(options, entries);
  const limits: Limits = {
    entries,
    projects,
    root,
    production,
    asks: ask ? "changes" : "risky",
    askedReads: [],
  };
  const asksHost = options.approve !== "terminal";
  if (observer) return { tools: observerTools(), instructions: instructionsFor(limits), asksHost };
  if (hasPlans(limits) && !asksHost && options.store === undefined)
    throw invalid("Approving in a terminal needs a store that the terminal can open: give --store <file>.");
  return offerWithin(limits, asksHost);
}
