import type { Methods } from "../../generated/methods.ts";
import { earlierRevisions } from "../../generated/revisions.ts";
import { VercelGuardError } from "../core/error.ts";
import { isPlainObject } from "../core/json.ts";
import { operations } from "../operations/index.ts";
import { type Arguments, blobsOf, methodName, type Operation } from "../operations/operation.ts";
import { RISKS } from "../operations/scopes.ts";
import { type CatalogEntry, catalog, frozen, type ToolName } from "./catalog.ts";
import { entryAt, findPath, type Revision } from "./revisions.ts";
import type { ClientOptions } from "./types.ts";

/** One revision of one tool. */
export interface Tool {
  readonly entry: CatalogEntry;
  readonly operation: Operation;
  /** Absent for today's. */
  readonly revision?: Revision;
}

const declared = new Map<string, Operation>(operations.map((operation) => [operation.name, operation]));

const tools = new Map<unknown, Tool>();
for (const entry of catalog) {
  const operation = declared.get(entry.name);
  if (operation) tools.set(entry.name, { entry, operation });
}

export const isTool = (name: unknown): name is ToolName => tools.has(name);

/** Today's revision. */
export function findTool(name: unknown): Tool {
  const tool = tools.get(name);
  if (tool) return tool;
  throw new VercelGuardError(
    "vercel_tool_not_found",
    "There is no such tool. The catalog lists all that exist.",
  );
}

/** The tools that read the kind of thing which this operation touches. */
export const readsOf = ({ touches }: Operation): CatalogEntry[] =>
  catalog.filter(({ name, risk }) => risk === "read" && declared.get(name)?.touches === touches);

const histories = new Map<ToolName, readonly Tool[]>();

/** Every revision of a tool, from the first release's to today's. */
export function revisionsOf(name: ToolName): readonly Tool[] {
  const today = findTool(name);
  const history = histories.get(name) ?? [
    ...(earlierRevisions[name] ?? []).map((revision) => ({
      entry: frozen(entryAt(today.entry, revision)),
      operation: today.operation,
      revision,
    })),
    today,
  ];
  histories.set(name, history);
  return history;
}

/** The revision that a review holds, or undefined if it holds none that was released. No review means today's. */
export function reviewedTool(name: ToolName, reviewed: ClientOptions["reviewed"]): Tool | undefined {
  if (!reviewed) return findTool(name);
  const [hash, ...others] = reviewed.filter((seen) => seen.name === name).map((seen) => seen.hash);
  return revisionsOf(name).find(({ entry }) => entry.hash === hash && others.every((it) => it === hash));
}

/** Why `allow` rules the tool out, if it does. */
export function whyNotAllowed(
  { name, risk }: CatalogEntry,
  allow: ClientOptions["allow"],
): string | undefined {
  if (allow?.maxRisk && RISKS.indexOf(risk) > RISKS.indexOf(allow.maxRisk))
    return `${name} has the risk ${risk}, above allow.maxRisk.`;
  return allow?.tools && !allow.tools.includes(name) ? `${name} is not in allow.tools.` : undefined;
}

/** The tools that can be called, each in its reviewed revision. */
export const offeredTools = ({
  allow,
  reviewed,
}: Pick<ClientOptions, "allow" | "reviewed">): CatalogEntry[] =>
  catalog
    .filter((entry) => !whyNotAllowed(entry, allow))
    .flatMap(({ name }) => reviewedTool(name, reviewed)?.entry ?? []);

/** Throws unless the tool's revision takes these arguments. `remedy` says how to get today's. */
export function assertInRevision(
  { entry, operation, revision }: Tool,
  args: Arguments,
  remedy: string,
): void {
  if (!revision) return;
  const argument = findPath(args, revision.laterArguments, (value) => value !== undefined);
  const later = argument
    ? `the argument ${argument}`
    : revision.lacksBlobs && blobsOf(operation, args).length > 0 && "a Blob as a file's content";
  if (later) {
    throw new VercelGuardError(
      "vercel_tool_quarantined",
      `${entry.name} is held to its revision of ${revision.release}, which lacks ${later}. ${remedy}`,
    );
  }
  const path = findPath(args, revision.requiredArguments, (value) => value === undefined);
  if (path) {
    const issues = [{ path, message: "is required" }];
    const message = `Invalid arguments for ${entry.name}: ${path}: is required.`;
    throw new VercelGuardError("vercel_arguments_invalid", message, { issues });
  }
}

/** A listed row has null, or an empty list, for what a call leaves out. */
function withoutBlanks({ listedArguments }: Operation, args: unknown): unknown {
  if (!listedArguments || !isPlainObject(args)) return args;
  const isBlank = (value: unknown) => value === null || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(
    Object.entries(args).filter(([name, value]) => !(listedArguments.includes(name) && isBlank(value))),
  );
}

/** The 17 methods, each a call of `invoke` with its tool's name. */
export function bindMethods<Options>(
  invoke: (name: string, args: unknown, options?: Options) => Promise<unknown>,
) {
  const methods: Partial<Record<keyof Methods<Options>, unknown>> = Object.fromEntries(
    catalog.map(({ name }) => [
      methodName(name),
      async (args: unknown, options?: Options) =>
        invoke(name, withoutBlanks(findTool(name).operation, args), options),
    ]),
  );
  // Both `Methods` and the catalog are generated from the declarations, whose results the compiler checks.
  return methods as Methods<Options>;
}
