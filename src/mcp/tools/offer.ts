import { type CatalogEntry, catalog, type ToolName } from "../../client/catalog.ts";
import { findTool, whyNotAllowed } from "../../client/tools.ts";
import { argumentsWith } from "../../operations/operation.ts";
import { VercelGuardError } from "../../transport/error.ts";
import type { McpServerOptions } from "../options.ts";
import { catalogTool } from "./catalog-tools.ts";
import { observerTools } from "./observer.ts";
import { planTools } from "./plan-tools.ts";
import { ALWAYS_PRODUCTION, type McpTool } from "./tool.ts";

const ON_PLANS =
  "To get approval for one change, just call it. For several, look first, call propose_plan once, pass its id as " +
  "planId to each change, then call complete_plan. Reads need no plan; under one, they show as its progress. " +
  "A change's reason is shown to the person, and a repeat with its idempotencyKey gets the first outcome. Never run an " +
  "approveCommand yourself: show it to the person, and go on once they have run it.";
const ON_ERRORS =
  "An error's outcome says what became of a change: after not_sent or rejected nothing changed; " +
  "after unknown or applied, inspect with a read and do not retry.";

/** A call that changes settings falls under the rules of the tool for that, so it is denied if that tool is. */
function onSettings(entries: readonly CatalogEntry[]): string[] {
  const needed = catalog.find((entry) => findTool(entry.name).operation.touches === "settings");
  if (!needed || entries.includes(needed)) return [];
  return entries
    .map(({ name }) => findTool(name).operation)
    .filter(({ creates }) => creates !== "project")
    .flatMap((operation) =>
      argumentsWith(operation, "settings").map(
        (argument) => `A ${operation.touches} may not have ${argument}, since ${needed.name} is not offered.`,
      ),
    );
}

function onChanges({ allow, ask = true }: McpServerOptions, entries: readonly CatalogEntry[]) {
  const offers = (tool: ToolName) => entries.some(({ name }) => name === tool);
  const refused = ["any change that may reach production", ...ALWAYS_PRODUCTION.filter(offers)];
  return [
    ask
      ? "A change needs a person's approval."
      : "A change needs a person's approval only if it is destructive or may reach production. Make others without a plan.",
    ON_PLANS,
    allow?.production === false && `Always refused: ${refused.join(", ")}.`,
    ...onSettings(entries),
    ON_ERRORS,
  ];
}

/** What the model should know of this server's limits, which it would otherwise learn from refusals. */
function instructionsFor(options: McpServerOptions, entries: readonly CatalogEntry[]): string | undefined {
  const projects = options.allow?.projects;
  const sentences = [
    projects &&
      `Only these projects can be reached: ${JSON.stringify(projects)}. A list of deployments needs a projectId.`,
    ...(entries.some(({ risk }) => risk !== "read") ? onChanges(options, entries) : []),
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}

/** What a server offers. It follows from the options alone, so no call can change it. */
export interface Offer {
  /** The operations that its tools may reach. */
  readonly entries: readonly CatalogEntry[];
  readonly tools: readonly McpTool[];
  readonly instructions: string | undefined;
  /** Whether a person may approve in the host's own prompt. */
  readonly asksHost: boolean;
}

const invalid = (message: string) => new VercelGuardError("vercel_config_invalid", message);

export function offerFor(options: McpServerOptions): Offer {
  const { allow = {}, observer } = options;
  const { maxRisk = "read", production = true } = allow;
  if (observer && (maxRisk !== "read" || allow.tools)) {
    throw invalid("The observer has exactly four reads. It takes neither a higher risk nor a list of tools.");
  }
  const entries = catalog.filter((entry) => !whyNotAllowed(entry, { ...allow, maxRisk }));
  const tooRisky = catalog.find((entry) => allow.tools?.includes(entry.name) && !entries.includes(entry));
  if (tooRisky) throw invalid(`${tooRisky.name} needs the maximum risk to be set to ${tooRisky.risk}.`);

  const instructions = instructionsFor(options, entries);
  const asksHost = options.approve !== "terminal";
  if (observer) return { entries, tools: observerTools(), instructions, asksHost };
  const hasPlans = entries.some(({ risk }) => risk !== "read");
  if (hasPlans && !asksHost && options.store === undefined)
    throw invalid("Approving in a terminal needs a store that the terminal can open: give --store <file>.");
  const tools = entries.map((entry) => catalogTool(entry, hasPlans));
  if (hasPlans) tools.push(...planTools({ entries, production }));
  return { entries, tools, instructions, asksHost };
}
