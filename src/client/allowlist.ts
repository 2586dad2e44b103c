import { operations } from "../operations/index.ts";
import type { Operation } from "../operations/operation.ts";
import { RISKS } from "../operations/scopes.ts";
import { VercelGuardError } from "../transport/error.ts";
import { type CatalogEntry, catalog } from "./catalog.ts";
import type { ClientOptions } from "./types.ts";

interface Tool {
  readonly entry: CatalogEntry;
  readonly operation: Operation;
}

const tools = new Map<unknown, Tool>(
  catalog.flatMap((entry) =>
    operations
      .filter(({ name }) => name === entry.name)
      .map((operation) => [entry.name, { entry, operation }] as const),
  ),
);

export const isTool = (name: unknown): boolean => tools.has(name);

export function findTool(name: unknown): Tool {
  const tool = tools.get(name);
  if (tool) return tool;
  throw new VercelGuardError(
    "vercel_tool_not_found",
    "There is no such tool. The catalog lists all that exist.",
  );
}

type ToolLimits = Pick<ClientOptions, "allow" | "reviewed">;

/** Why the tool is withheld, if it is. */
export function withholding(
  { name, risk, hash }: CatalogEntry,
  { allow, reviewed }: ToolLimits,
): VercelGuardError | undefined {
  if (allow?.maxRisk && RISKS.indexOf(risk) > RISKS.indexOf(allow.maxRisk)) {
    return new VercelGuardError("vercel_not_allowed", `${name} has the risk ${risk}, above allow.maxRisk.`);
  }
  if (allow?.tools && !allow.tools.includes(name)) {
    return new VercelGuardError("vercel_not_allowed", `${name} is not in allow.tools.`);
  }
  const reviews = reviewed?.filter((seen) => seen.name === name);
  if (reviews && (reviews.length === 0 || reviews.some((seen) => seen.hash !== hash))) {
    return new VercelGuardError(
      "vercel_tool_quarantined",
      `${name} is new or has changed since the catalog was reviewed. Review it again.`,
    );
  }
  return undefined;
}
