import { amend, VercelGuardError } from "../core/error.ts";
import {
  type Arguments,
  type Change,
  type Facts,
  type MutationOperation,
  newProjectOf,
  type Operation,
  type Ownership,
  parseArguments,
  redact,
  secretValues,
  type VercelReads,
  valuesWith,
} from "../operations/operation.ts";
import type { Scope } from "../operations/scopes.ts";
import { checkBody, type RouteRequest } from "../transport/route.ts";
import type { VercelApi } from "../transport/vercel-api.ts";
import { type Account, Attempt } from "./attempt.ts";
import type { CatalogEntry } from "./catalog.ts";
import { readCallOptions } from "./options.ts";
import { admits, assertProjectAllowed, type ProjectLimit, refusalBy, shortestList } from "./project-limit.ts";
import { type Reads, sharedReadsIn } from "./shared-reads.ts";
import {
  assertArgumentsReviewed,
  findTool,
  isTool,
  readsOf,
  reviewedTool,
  type Tool,
  whyNotAllowed,
} from "./tools.ts";
import type { Call, CallFacts, CallOptions, ClientOptions } from "./types.ts";
import { hashUploads, uploadFiles } from "./uploads.ts";

/** All that a call needs besides its tool and arguments. The options are already checked. */
export interface Setup
  extends Account,
    Pick<ClientOptions, "allow" | "authorize" | "onEvent" | "reviewed" | "buildLogs"> {
  readonly teamId: string;
  /** Takes the place of `allow.projects`, for a limit that is refused in other words. */
  readonly projectLimit?: ProjectLimit | undefined;
}

/** A call with valid arguments, before any request. */
export interface PreparedCall {
  readonly tool: Tool;
  /** With defaults filled in. They hold secrets: never show or store them. */
  readonly args: Arguments;
  /** What the arguments alone show to be needed. `Call.scopes` has the last word. */
  readonly scopes: readonly Scope[];
  /** By path, the digests that the call's Blobs must still have, if they have been read already. */
  readonly digests?: ReadonlyMap<string, string>;
}

/** What the caller may see. */
interface CallerLimits {
  readonly projects: ProjectLimit | undefined;
  /** Whether the caller could call this read by itself. */
  mayCall(entry: CatalogEntry): boolean;
}

/** A mutation whose ownership is proved and whose guards have passed. */
interface VerifiedMutation {
  readonly call: CallFacts;
  readonly operation: MutationOperation;
  readonly change: Change;
  readonly facts: Facts;
  readonly api: VercelApi;
}

/** A read has its result by now, though the caller may still be refused it. */
export type VerifiedCall = VerifiedMutation | { readonly call: CallFacts; readonly result: unknown };

const REVIEW_AGAIN =
  "Review it again: `vercel-guard drift --catalog` shows what changed, and `vercel-guard catalog --json` saves the new review.";

export const TURN_ON_LOGS =
  "The host turns them on with buildLogs: true, or with --build-logs for the MCP server.";

export const readsBuildLog = ({ tool, args }: PreparedCall): boolean =>
  valuesWith(tool.operation, "buildLog", args).length > 0;

const notAllowed = (message: string) => new VercelGuardError("vercel_not_allowed", message);

/** All that happens to a client's call. The gateway takes the same steps, in `gateway/calls/invoke.ts`. */
export function callTool(setup: Setup, name: unknown, args: unknown, options: unknown): Promise<unknown> {
  const { allow, authorize, transport } = setup;
  const { valid, invalid } = readCallOptions(options);
  const attempt = new Attempt(isTool(name) ? name : "unknown", transport.timeoutMs, valid?.signal);
  attempt.hideToken(setup.token);
  attempt.sharedReads = valid && sharedReadsIn(options);

  return attempt.run(async () => {
    if (invalid) throw invalid;
    const prepared = prepare(attempt, name, args, setup);
    if (readsBuildLog(prepared) && !setup.buildLogs)
      throw notAllowed(`Build logs can hold secrets, so they are off. ${TURN_ON_LOGS}`);
    return attempt.paced(async () => {
      const verified = await verify(attempt, prepared, setup, {
        projects: setup.projectLimit ?? projectLimitOf(allow),
        mayCall: (entry) => !whyNotAllowed(entry, allow),
      });
      if (allow?.production === false) assertLeavesProductionAlone(verified);
      if (authorize) await attempt.deadline.race(askHost(authorize, verified.call));
      await attempt.sharedReads?.prelude?.run();
      return "result" in verified ? verified.result : send(verified, valid?.onProgress);
    });
  }, setup.onEvent);
}

/** Step one, without a request: finds the tool as it was reviewed, and checks the arguments. */
export function prepare(
  attempt: Attempt,
  name: unknown,
  given: unknown,
  { allow, reviewed }: Pick<Setup, "allow" | "reviewed">,
  reviewAgain = REVIEW_AGAIN,
): PreparedCall {
  const { entry, operation } = findTool(name);
  attempt.known = { risk: entry.risk };
  const args = parseArguments(operation, given === undefined ? {} : given);
  const scopes = operation.scopesFor?.(args) ?? operation.scopes;
  attempt.known = { risk: entry.risk, arguments: redact(operation, args), scopes: [...scopes] };
  attempt.secretValues = secretValues(operation, args);

  const ruledOut = whyNotAllowed(entry, allow);
  if (ruledOut) throw notAllowed(ruledOut);
  const tool = reviewedTool(entry.name, reviewed);
  if (!tool) {
    throw new VercelGuardError(
      "vercel_tool_quarantined",
      `${entry.name} is new or has changed since the catalog was reviewed. ${reviewAgain}`,
    );
  }
  assertArgumentsReviewed(tool, args, reviewAgain);
  return { tool, args, scopes };
}

/** Step two, which only reads: proves ownership, holds the call to its projects, and runs the guards. */
export async function verify(
  attempt: Attempt,
  prepared: PreparedCall,
  account: Account & { teamId: string },
  { projects: limit, mayCall }: CallerLimits,
): Promise<VerifiedCall> {
  const { tool, args } = prepared;
  const { entry, operation } = tool;
  const api = await attempt.connect(account);
  const vercel: VercelReads = {
    teamId: account.teamId,
    admits: (project) => admits(limit, project),
    allowedProjects: limit && shortestList(limit),
    refusal: limit && ((why) => refusalBy(limit, why)),
    get mayShow() {
      return readsOf(operation).every(mayCall);
    },
    withoutToken: (text) => attempt.redact(text),
    hash: (files) => hashUploads(api, files, prepared.digests),
    callId: attempt.callId,
    now: () => api.answeredAt,
    read: async (request) => api.read(declared(request, operation)),
  };

  function accept(proof: Ownership): void {
    assertProjectAllowed(limit, proof.project, newProjectOf(operation, args));
    Object.assign(attempt.known, verifiedIds(proof));
  }
  async function read(): Promise<Reads> {
    const verifying = operation.verifyOwnership?.(args, vercel);
    const prefetching = operation.prefetch?.(args, vercel);
    // An ownership failure wins, and then nobody waits for the other read.
    prefetching?.catch(() => {});
    const proof = (await verifying) ?? {};
    accept(proof);
    return { proof, prefetched: await prefetching };
  }
  const { callId, sharedReads } = attempt;
  const credential = `${account.teamId} ${api.setting.token}`;
  const { proof, prefetched } = await (sharedReads?.get({ operation, args, callId, credential }, read) ??
    read());
  // Shared reads were made under another call's limit.
  if (sharedReads) accept(proof);
  const facts = { args, vercel, prefetched, ...proof };

  function describe(
    production: boolean,
    { scopes = prepared.scopes, variable, resolved, baseline }: Partial<Change> = {},
  ): CallFacts {
    const call = attempt.redact({
      tool: entry.name,
      risk: entry.risk,
      ...attempt.known,
      arguments: { ...attempt.known.arguments, ...(resolved && redact(operation, resolved)) },
      scopes: [...scopes],
      ...(variable && { variable }),
      ...(baseline && { baseline }),
      production,
    });
    attempt.known = call;
    return call;
  }

  if (operation.risk === "read") {
    const result = await operation.result(facts);
    return { call: describe(false), result };
  }
  const planned = await operation.change(facts);
  const production = operation.alwaysProduction ?? planned.production ?? "nothing shows otherwise";
  const change = { ...planned, production };
  const call = describe(production !== false, change);
  checkBody(declared(change.request, operation));
  return { call, operation, change, facts, api };
}

/**
 * Step three: sends the one mutation, then checks and projects Vercel's answer. A create that Vercel refuses
 * for want of files has made nothing, and goes once more after the uploads, unless `confirm` throws then.
 */
export async function send(
  { operation, change, facts, api }: VerifiedMutation,
  onProgress: CallOptions["onProgress"],
  confirm?: () => Promise<unknown>,
): Promise<unknown> {
  let uploads = change.uploads;
  for (;;) {
    const sent = await api.mutate(change.request, uploads).catch((error: unknown) => {
      if (!(error instanceof VercelGuardError)) throw error;
      const hint = Number(error.status) < 500 && operation.hints?.[error.code];
      throw hint ? amend(error, { message: `${error.message} ${hint}` }) : error;
    });
    if ("answer" in sent) return operation.result(sent.answer, facts);
    await uploadFiles(api, sent.missing, onProgress);
    await api.takeTurn();
    await confirm?.();
    // With no files on offer, a second refusal is final.
    uploads = [];
  }
}

/** Gives the request back if the operation declares its route. */
function declared<Answer>(request: RouteRequest<Answer>, { name, routes }: Operation): RouteRequest<Answer> {
  if (routes.some(({ id }) => id === request.id)) return request;
  throw notAllowed(`${name} does not declare the route ${request.id}.`);
}

/** Picks field by field, since the proofs are whole answers. */
const verifiedIds = ({ project, deployment }: Ownership): Pick<CallFacts, "project" | "deployment"> => ({
  ...(project && { project: { id: project.id, name: project.name } }),
  ...(deployment && { deployment: { id: deployment.id, target: deployment.target } }),
});

const projectLimitOf = (allow: Setup["allow"]): ProjectLimit | undefined =>
  allow?.projects && { lists: [allow.projects], code: "vercel_not_allowed", source: "allow.projects" };

function assertLeavesProductionAlone(verified: VerifiedCall): void {
  const reason = "change" in verified && verified.change.production;
  if (reason) throw notAllowed(`allow.production is false, and this counts as production: ${reason}.`);
}

async function askHost(authorize: NonNullable<Setup["authorize"]>, call: CallFacts): Promise<void> {
  let verdict: unknown;
  try {
    // The arguments have passed the schema from which the tool's type is generated.
    verdict = await authorize(structuredClone(call) as Call);
  } catch {
    throw notAllowed(`The authorize hook threw for ${call.tool}.`);
  }
  if (verdict === true) return;
  const refused = `The authorize hook refused ${call.tool}`;
  if (typeof verdict === "string" && verdict) throw notAllowed(`${refused}: ${verdict}`);
  if (verdict === false || verdict === "") throw notAllowed(`${refused}.`);
  const returned = verdict === undefined ? "nothing" : "neither a boolean nor a string";
  throw notAllowed(`${refused}, since it returned ${returned}. Only true allows a call.`);
}
