import * as z from "zod/mini";
import type { Deployment } from "../../generated/tools.ts";
import { limiting, notify, waitingOptions } from "../client/options.ts";
import type { CallOptions, Client } from "../client/types.ts";
import { check } from "../core/check.ts";
import { Deadline } from "../core/deadline.ts";
import { amend, VercelGuardError } from "../core/error.ts";
import { labels } from "../operations/deployments/fields.ts";
import { HISTORY } from "../operations/deployments/history.ts";
import { gitRef, projectId } from "../operations/fields.ts";
import { unlessGone } from "../operations/settling.ts";
import { paginate } from "./paginate.ts";

/** At least one filter is needed, and a preview must match all that are given. */
export interface PruneArguments {
  projectId: string;
  olderThanMs?: number;
  branch?: string;
  labels?: Record<string, string>;
  dryRun?: boolean;
}

export interface PruneOptions {
  /** For the whole run. Default 900,000: fifteen minutes. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Gets each deployment once it is deleted. Its errors are ignored. */
  onProgress?: ((deployment: Deployment) => unknown) | undefined;
}

export interface PruneResult {
  dryRun: boolean;
  /** Oldest first. In a dry run, those that would be deleted. */
  deleted: Deployment[];
  /** Previews that match and stay: one has a domain, Vercel does not show its aliases, or the project must keep it. */
  spared: { deployment: Deployment; reason: "domain" | "aliases_unknown" | "last" }[];
}

type SpareReason = PruneResult["spared"][number]["reason"];

type Pruner = Pick<Client, "listDeployments" | "getDeployment" | "deleteDeployment">;

// An unset variable must neither widen what is deleted nor turn a dry run into a real one.
const pruneArguments = () =>
  z
    .strictObject({
      projectId,
      olderThanMs: limiting(z.number().check(z.gt(0))),
      branch: limiting(gitRef),
      labels: limiting(labels.check(z.refine((given) => Object.keys(given).length > 0, "is empty"))),
      dryRun: limiting(z.boolean()),
    })
    .check(z.refine((it) => it.olderThanMs || it.branch || it.labels, "give olderThanMs, branch or labels"));

/** One whose target Vercel does not show may be a preview. */
const mayBePreview = ({ target }: Deployment) => target === "preview" || target === null;

/** One order for every prune, also among deployments of one millisecond. */
const isNewer = (a: Deployment, b: Deployment) =>
  a.createdAt === b.createdAt ? a.id > b.id : (a.createdAt ?? 0) > (b.createdAt ?? 0);

/**
 * A deployment that outlasts the matches, whatever other prunes do meanwhile: one that is no preview, which no prune
 * deletes, or else the newest, which no prune deletes without seeing a newer one. A preview that merely fails these
 * filters, or has a domain for now, will not do.
 */
async function findKeeper(newestFirst: AsyncIterable<Deployment>, matches: readonly Deployment[]) {
  let newest: Deployment | undefined;
  if (matches.length === 0) return undefined;
  for await (const row of newestFirst) {
    if (!HISTORY.has(row.readyState)) continue;
    if (!mayBePreview(row) || matches.every((match) => isNewer(row, match))) return row;
    if (!newest || isNewer(row, newest)) newest = row;
  }
  return newest;
}

function whySpared(preview: Deployment, keeper: Deployment | undefined): SpareReason | undefined {
  if (!preview.customAliases) return "aliases_unknown";
  if (preview.customAliases.length > 0) return "domain";
  const isOutlasted =
    keeper && keeper.id !== preview.id && (!mayBePreview(keeper) || isNewer(keeper, preview));
  return isOutlasted || !HISTORY.has(preview.readyState) ? undefined : "last";
}

/** Whether a deletion failed as it does when the preview has gone, or has come into use, since it was read. */
const mayHaveChanged = (error: unknown) =>
  error instanceof VercelGuardError && ["vercel_not_found", "vercel_conflict"].includes(error.code);

/**
 * Deletes the previews that match, but never one that serves a domain. A project that has only previews keeps its
 * newest, even if several prunes run at once, since Vercel would make the next deployment production.
 *
 * It deletes oldest first, each with `onlyUnusedPreview`, and waits out a rate limit. It stops at any other failure,
 * and pruning again is safe. A filter that is `undefined` or empty is an error, so that an unset variable cannot widen
 * what is deleted.
 */
export const pruneDeployments = (
  vercel: Pruner,
  args: PruneArguments,
  options?: PruneOptions,
): Promise<PruneResult> => pruneAmong(undefined, vercel, args, options);

/** With `ids`, it deletes no others: those are what a person saw and agreed to. */
export async function pruneAmong(
  ids: readonly string[] | undefined,
  vercel: Pruner,
  args: PruneArguments,
  options: PruneOptions = {},
): Promise<PruneResult> {
  const invalid = ["vercel_arguments_invalid", "Invalid arguments"] as const;
  const { olderThanMs, dryRun = false, ...filter } = check(pruneArguments(), args, ...invalid);
  const {
    timeoutMs = 900_000,
    signal,
    onProgress,
  } = check(waitingOptions<Deployment>(), options, ...invalid);
  const { projectId, branch } = filter;
  const until = olderThanMs && Math.max(0, Math.floor(Date.now() - olderThanMs));
  const result: PruneResult = { dryRun, deleted: [], spared: [] };
  const deadline = new Deadline(timeoutMs, signal);

  /** A request that met a rate limit changed nothing, so it may go again. */
  async function patiently<Result>(call: (options: CallOptions) => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await call({ signal: deadline.signal });
      } catch (error) {
        if (!(error instanceof VercelGuardError) || error.code !== "vercel_rate_limited") throw error;
        const waitMs = Math.max(error.retryAfterMs ?? 10_000, 1000);
        if (waitMs > deadline.remainingMs) throw error;
        await deadline.sleep(waitMs);
      }
    }
  }

  const list: Pruner["listDeployments"] = (args) => patiently((it) => vercel.listDeployments(args, it));

  try {
    const matches: Deployment[] = [];
    for await (const row of paginate(list, { ...filter, until })) {
      // Vercel's own filters are checked again, since one that it ignored would match everything.
      if (
        row.target === "preview" &&
        row.readyState !== "DELETED" &&
        (until === undefined || (row.createdAt ?? until) < until) &&
        (!branch || row.commit?.ref === branch) &&
        (!ids || ids.includes(row.id))
      )
        matches.unshift(row);
    }
    const keeper = await findKeeper(paginate(list, { projectId }), matches);
    for (const { id: deploymentId } of matches) {
      const named = { projectId, deploymentId };
      await patiently(async (options) => {
        /** The preview as it is now, unless it is gone or must stay. */
        async function readIfDeletable(): Promise<Deployment | undefined> {
          const deployment = await vercel.getDeployment(named, options).catch(unlessGone);
          if (deployment?.target !== "preview") return undefined;
          const reason = whySpared(deployment, keeper);
          if (!reason) return deployment;
          result.spared.push({ deployment, reason });
          return undefined;
        }
        const deployment = await readIfDeletable();
        if (!deployment) return;
        try {
          if (!dryRun) await vercel.deleteDeployment({ ...named, onlyUnusedPreview: true }, options);
        } catch (error) {
          if (!mayHaveChanged(error) || (await readIfDeletable())) throw error;
          return;
        }
        result.deleted.push(deployment);
        if (!dryRun) notify(onProgress, deployment);
      });
    }
    return result;
  } catch (error) {
    const count = result.deleted.length;
    if (!(error instanceof VercelGuardError) || dryRun || !count) throw error;
    throw amend(error, {
      message: `${error.message} Pruning stopped after deleting ${count}, and is safe to repeat.`,
      outcome: error.outcome === "unknown" ? "unknown" : "applied",
    });
  } finally {
    deadline.end();
  }
}
