import type { Methods } from "../../generated/methods.ts";
import { VercelGuardError } from "../core/error.ts";
import { isPlainObject } from "../core/json.ts";
import { didYouMean } from "../core/nearest.ts";
import { operations } from "../operations/index.ts";
import { type Arguments, methodName, type Operation } from "../operations/operation.ts";
import { RISKS } from "../operations/scopes.ts";
import { type CatalogEntry, catalog, frozen, type ToolName } from "./catalog.ts";
import { isGiven, withoutArguments } from "./later-arguments.ts";
import { RELEASED_HASHES } from "./released-hashes.ts";
import type { ClientOptions } from "./types.ts";

/** A tool as one review has it. */
export interface Tool {
  readonly entry: CatalogEntry;
  readonly operation: Operation;
  /** The arguments that came after the review, which `entry` hides and a call may not give. */
  readonly laterArguments: readonly string[];
}

const declared = new Map<string, Operation>(operations.map((operation) => [operation.name, operation]));

const tools = new Map<unknown, Tool>();
for (const entry of catalog) {
  const operation = declared.get(entry.name);
  if (operation) tools.set(entry.name, { entry, operation, laterArguments: [] });
}

export const isTool = (name: unknown): name is ToolName => tools.has(name);

/** The tool under today's hash. */
export function findTool(name: unknown): Tool {
  const tool = tools.get(name);
  if (tool) return tool;
  throw new VercelGuardError(
    "vercel_tool_not_found",
    `There is no such tool. The catalog lists all that exist.${didYouMean(name, [...tools.keys()])}`,
  );
}

/** The tools that read the kind of thing which this operation touches. */
export const readsOf = ({ touches }: Operation): CatalogEntry[] =>
  catalog.filter(({ name, risk }) => risk === "read" && declared.get(name)?.touches === touches);

const histories = new Map<ToolName, readonly Tool[]>();

/** The tool under each hash that it has had, from the first release's to today's. */
export function historyOf(name: ToolName): readonly Tool[] {
  const known = histories.get(name);
  if (known) return known;
  const today = findTool(name);
  const released = RELEASED_HASHES[name].filter(([hash]) => hash !== today.entry.hash);
  const earlier = released.map(([hash], index) => {
    const laterArguments = released.slice(index).flatMap(([, added]) => added);
    const inputSchema = withoutArguments(today.entry.inputSchema, laterArguments);
    return { ...today, entry: frozen({ ...today.entry, inputSchema, hash }), laterArguments };
  });
  const history = [...earlier, today];
  histories.set(name, history);
  return history;
}

/** The tool under the hash that a review holds, or undefined if no release had that hash. No review means today's. */
export function reviewedTool(name: ToolName, reviewed: ClientOptions["reviewed"]): Tool | undefined {
  if (!reviewed) return findTool(name);
  const [hash, ...others] = reviewed.filter((seen) => seen.name === name).map((seen) => seen.hash);
  return historyOf(name).find(({ entry }) => entry.hash === hash && others.every((it) => it === hash));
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

/** The tools that can be called, each as it was reviewed. */
export const offeredTools = ({
  allow,
  reviewed,
}: Pick<ClientOptions, "allow" | "reviewed">): CatalogEntry[] =>
  catalog
    .filter((entry) => !whyNotAllowed(entry, allow))
    .flatMap(({ name }) => reviewedTool(name, reviewed)?.entry ?? []);

/** Throws if an argument came after the tool's review. `remedy` says how to review it again. */
export function assertArgumentsReviewed(
  { entry, laterArguments }: Tool,
  args: Arguments,
  remedy: string,
): void {
  const later = laterArguments.find((path) => isGiven(args, path));
  if (later === undefined) return;
  throw new VercelGuardError(
    "vercel_tool_quarantined",
    `${entry.name} gained the argument ${later} after it was reviewed. ${remedy}`,
  );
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
