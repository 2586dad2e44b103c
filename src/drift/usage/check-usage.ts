import * as z from "zod/mini";
import { check } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { type ContractOptions, LIVE_CONTRACT } from "../check-contract.ts";
import type { ContractDocument } from "../contract/document.ts";
import { addressOf } from "../contract/footprint.ts";
import { loadContract } from "../contract/load.ts";
import { type Endpoint, listEndpoints } from "../contract/operation.ts";
import { sortedSet } from "../json.ts";
import { checkOptions, type DriftReport, toReport } from "../report.ts";
import { compareUsage, countingFacts, findAgain, isUsed, shown } from "./compare.ts";
import { factsOf, isAnswer } from "./fields.ts";
import { formatUsage, parseUsage, type RecordedRoute } from "./file.ts";

export interface UsedRoute {
  /** A method and a path, such as `POST /v2/files`, or an `operationId`, such as `getEdgeConfigs`. */
  readonly route: string;
  /**
   * The fields that your code uses, such as `query.limit` or `answer[].id`. All that lies inside one counts too, and so
   * does every required input. Left out, every field counts.
   */
  readonly fields?: readonly string[] | undefined;
}

export type UsageOptions = Omit<ContractOptions, "base" | "accept">;

export interface RecordOptions extends Omit<UsageOptions, "failOn"> {
  /** Default: every route of `usage`, each with its list of fields. */
  readonly routes?: readonly (string | UsedRoute)[] | undefined;
  /** An earlier record. Its other routes stay as they were recorded. */
  readonly usage?: string | object | undefined;
}

const invalid = (message: string) => new VercelGuardError("vercel_arguments_invalid", message);

const idOf = ({ operation }: Endpoint) =>
  typeof operation?.operationId === "string" ? operation.operationId : null;
const nameOf = ({ address, path }: Endpoint) => `${address.split(" ", 1)} ${path}`;
const withoutVersion = (path: string) => addressOf({ method: "", path }).replace(/\/v\d+\//, "/");

function findEndpoint(typed: string, endpoints: readonly Endpoint[]): Endpoint {
  // People copy a route from the docs, from a URL or from a router's syntax.
  const [, method = "", written] =
    /^(?:([a-z]+)\s+)?(?:https:\/\/api\.vercel\.com)?(\/[^?\s]*)/i.exec(typed) ?? [];
  const path = written?.replace(/\/:(\w+)/g, "/{$1}").replace(/(?<=.)\/$/, "");
  const [found, ...others] = endpoints.filter((it) =>
    path ? it.address === addressOf({ method, path }) : idOf(it) === typed,
  );
  if (found && others.every(({ address }) => address === found.address)) return found;
  const alike = endpoints.filter((it) =>
    path
      ? withoutVersion(it.path) === withoutVersion(path)
      : idOf(it)?.toLowerCase() === typed.split(".").at(-1)?.toLowerCase(),
  );
  const advice =
    alike.length > 0
      ? `Did you mean ${alike
          .slice(0, 5)
          .map((it) => shown(nameOf(it)))
          .join(" or ")}?`
      : 'Give a method and a path, such as "POST /v2/files", or an operationId.';
  throw invalid(`The contract has ${found ? "several routes" : "no route"} ${shown(typed)}. ${advice}`);
}

function record(endpoint: Endpoint, uses: RecordedRoute["uses"], contract: ContractDocument): RecordedRoute {
  const route = nameOf(endpoint);
  if (!endpoint.operation)
    throw invalid(`The route ${shown(route)} cannot be read: it is kept in another file.`);
  const factsWith = (enters: (field: string) => boolean) =>
    factsOf(endpoint, endpoint.path, contract, enters);
  // An input may be required beside the listed ones, so only the answer is left unread where it is not used.
  const reached = factsWith((field) => !isAnswer(field) || isUsed(uses, field));
  // For a mistyped field all are read, so that the error can name the one that was meant.
  const facts = uses?.some((field) => !reached.has(field)) ? factsWith(() => true) : reached;
  const found = { route, id: idOf(endpoint), uses, facts };
  return { ...found, facts: countingFacts(found) };
}

const typedText = z.string().check(z.trim(), z.minLength(1));
const usedRoutes = z.optional(
  z.array(
    z.union([
      z.pipe(
        typedText,
        z.transform((route) => ({ route, fields: undefined })),
      ),
      z.strictObject({ route: typedText, fields: z.optional(z.array(typedText)) }),
    ]),
  ),
);

/** Gives the text of a usage file, with what the contract says of these routes. It calls none of them. */
export async function recordUsage(options: RecordOptions): Promise<string> {
  checkOptions({ ...options, failOn: undefined }, ["routes", "usage", "contract", "fetch", "signal"]);
  const routes = check(usedRoutes, options.routes, "vercel_arguments_invalid", "Invalid routes") ?? [];
  const earlier = options.usage === undefined ? [] : parseUsage(options.usage);
  if (routes.length + earlier.length === 0) throw invalid("Name at least one route to record.");
  const contract = await loadContract(options.contract ?? LIVE_CONTRACT, "The contract", options);
  const endpoints = listEndpoints(contract);
  const endpointOf = (recorded: RecordedRoute) => findAgain(recorded, endpoints).endpoint;

  const wanted = new Map<Endpoint, RecordedRoute["uses"]>();
  for (const recorded of routes.length === 0 ? earlier : []) {
    const endpoint = endpointOf(recorded);
    if (!endpoint)
      throw invalid(
        `The contract no longer has the route ${shown(recorded.route)}. Take it out of the usage file.`,
      );
    wanted.set(endpoint, recorded.uses);
  }
  for (const { route, fields } of routes) {
    const endpoint = findEndpoint(route, endpoints);
    if (wanted.has(endpoint)) throw invalid(`The route ${shown(nameOf(endpoint))} is named twice.`);
    wanted.set(
      endpoint,
      fields ? sortedSet(fields) : (earlier.find((it) => endpointOf(it) === endpoint)?.uses ?? null),
    );
  }
  const kept = earlier.filter((recorded) => {
    const endpoint = endpointOf(recorded);
    return !endpoint || !wanted.has(endpoint);
  });
  return formatUsage([...kept, ...[...wanted].map(([endpoint, uses]) => record(endpoint, uses, contract))]);
}

/**
 * Finds the changes in Vercel's contract since a usage file was recorded. `usage` is its text, or that parsed. The
 * findings name no tools. Throws a `VercelGuardError` when the check cannot be made.
 *
 * A value that leaves an input's enum is `breaking`, since your code may send it. The members of a union count
 * together, and the values of a map are not looked into. A usage file holds up to 16 MiB, and 20,000 fields for a
 * route.
 */
export async function checkUsage(usage: string | object, options: UsageOptions = {}): Promise<DriftReport> {
  checkOptions(options, ["contract", "fetch", "signal"]);
  const routes = parseUsage(usage);
  const contract = await loadContract(options.contract ?? LIVE_CONTRACT, "The contract", options);
  const endpoints = listEndpoints(contract);
  return toReport(
    routes.flatMap((recorded) => compareUsage(recorded, endpoints, contract)),
    options,
  );
}
