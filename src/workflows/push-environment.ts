import type { UpsertEnvironmentVariableArguments } from "../../generated/tools.ts";
import type { Client } from "../client/types.ts";
import { amend, type PrunedVariable, type PushedVariable, VercelGuardError } from "../core/error.ts";
import { targetsOf } from "../operations/environment/targets.ts";
import { type Push, parsePush } from "./parse-push.ts";
import { inOrderOfWriting, type KeyPlan, planChanges } from "./plan-push.ts";
import { type PlannedRemoval, removeAll, type SparedVariable } from "./remove-variables.ts";
import { asFailure, type PushOptions, VariableChanger, type VariableClient } from "./variable-changer.ts";

/** `Omit` alone would merge the members of a union, and so forget that one of them is needed. */
type OmitFromEach<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

export type PushArguments = OmitFromEach<UpsertEnvironmentVariableArguments, "key" | "secretValue"> & {
  /** Values by key. */
  variables: Readonly<Record<string, string>>;
  /** Checks everything and writes nothing. */
  dryRun?: boolean | undefined;
  /** After the writes, takes the keys that `variables` lacks out of these targets and this branch. */
  prune?: boolean | undefined;
  /** Leaves out a key whose value is blank: it is neither written nor pruned. */
  skipEmpty?: boolean | undefined;
};

export interface PushResult {
  /** In the order given. Each outcome is `applied`, or `not_sent` in a dry run. */
  variables: PushedVariable[];
  /** With `prune`: what was deleted, or in a dry run would be. */
  pruned: PrunedVariable[];
  /** With `prune`: what the push lacks and could not delete. */
  spared: SparedVariable[];
  /** With `skipEmpty`: the keys that were left out. */
  skipped: string[];
  /** Keys with a public prefix, which a push of secrets writes as ordinary variables. */
  publicKeys: string[];
  /** They name keys, and never a value. */
  warnings: string[];
}

export interface PushPlan {
  readonly keys: readonly KeyPlan[];
  readonly removals: readonly PlannedRemoval[];
  /** As a dry run gives it. */
  readonly result: PushResult;
}

/** Reads the project's variables, and works out every call. */
export async function planPush(changer: VariableChanger, push: Push): Promise<PushPlan> {
  const { shared, skipped, publicKeys } = push;
  const { projectId, customEnvironment, gitBranch } = shared;
  if (
    customEnvironment &&
    (await changer.customEnvironments(projectId))?.includes(customEnvironment) === false
  )
    throw new VercelGuardError(
      "vercel_not_found",
      `The project has no custom environment ${customEnvironment}.`,
    );
  const listed = await changer.list(projectId);
  const { keys, removals, spared } = planChanges(push, listed);
  const variables = keys.map(({ variable }) => variable);

  const warnings: string[] = [];
  if (listed.hiddenProductionCount > 0 && gitBranch === undefined) {
    const hidden = "Vercel hides production's variables from this token, with those that other targets share";
    if (push.prune) warnings.push(`${hidden}. They are not pruned.`);
    if (push.dryRun) warnings.push(`${hidden}. The push stops at a key that is in one of them.`);
  }
  const pruned = removals.map(({ variable }) => variable);
  return { keys, removals, result: { variables, pruned, spared, skipped, publicKeys, warnings } };
}

/** Writes one key's rows, and gives how far that got. */
async function writeKey(changer: VariableChanger, { variable, writes }: KeyPlan) {
  let missingFrom: string[] | undefined;
  let isNarrowed = false;
  try {
    for (const { narrowing, args } of writes) {
      missingFrom = narrowing && targetsOf(args);
      isNarrowed = false;
      if (narrowing)
        await changer.split(narrowing.args, args, () => {
          isNarrowed = true;
        });
      else await changer.write(args);
    }
    return { variable: { ...variable, outcome: "applied" as const } };
  } catch (thrown) {
    const failure = asFailure(thrown);
    const { outcome } = failure;
    const mayBeMissing = isNarrowed || outcome === "unknown" || outcome === "applied";
    return {
      variable: { ...variable, outcome, ...(missingFrom && mayBeMissing && { missingFrom }) },
      failure,
    };
  }
}

function describeGap({ key, missingFrom }: PushedVariable): string {
  if (!missingFrom) return "";
  return ` It was cut while it split a shared row, so ${key} may have no value for ${missingFrom.join(", ")} until you push again.`;
}

export async function carryOutPush(changer: VariableChanger, plan: PushPlan): Promise<PushResult> {
  const { keys, removals, result } = plan;
  const ordered = inOrderOfWriting(keys);
  const calls = ordered
    .flatMap(({ writes }) => writes)
    .flatMap((it) => (it.narrowing ? [it.narrowing, it] : it));
  await changer.assertAllowed([...calls, ...removals]);

  const ended = new Map<string, PushedVariable>();
  const account = () => result.variables.map((planned) => ended.get(planned.key) ?? planned);
  const total = keys.length;
  for (const [written, key] of ordered.entries()) {
    const { variable, failure } = await writeKey(changer, key);
    ended.set(variable.key, variable);
    if (failure) {
      throw amend(failure, {
        message: `The push stopped at ${variable.key}, with ${written} of ${total} variables written.${describeGap(variable)} ${failure.message}`,
        outcome: changer.outcomeAfter(failure),
        variables: account(),
        pruned: result.pruned,
      });
    }
    changer.tell({ type: "written", variable: { ...variable }, written: written + 1, total });
  }
  const pruned = await removeAll(changer, removals).catch((thrown: unknown) => {
    const failure = asFailure(thrown);
    throw amend(failure, {
      message: `The push wrote every variable. ${failure.message}`,
      variables: account(),
    });
  });
  return { ...result, variables: account(), pruned };
}

type Writer = VariableClient & Pick<Client, "upsertEnvironmentVariable">;

/**
 * Gives these targets these values, and changes no other target. It checks every variable, then writes them one
 * call at a time. It stops at the first failure, and `error.variables` then has the outcome of every key.
 *
 * - A row that other targets share is split: the pushed targets are taken out of it with
 *   `deleteEnvironmentVariable`, and get a row of their own. Pushing again mends a push that was cut in between.
 * - It refuses before its first write if a variable has a fault, such as the reserved key `TZ`, and `error.issues`
 *   lists them all. So it does if a row is managed and `overwriteManaged` is not set, or if the client's `allow`,
 *   policy, plan or review rules out one of its calls. `authorize` is asked about both calls of a split before either
 *   is sent.
 * - It waits out a 429, and never resends a write whose outcome is unknown.
 * - Values are stored as given. `readEnvFile` is what refuses or fills in references.
 * - A new row is write-only if another row of its key and branch is, unless it is for development or the push
 *   states a `type`. A key with a public prefix, such as `NEXT_PUBLIC_`, is never made write-only.
 * - It refuses two things that `vercel env pull` writes: the value `[SENSITIVE]`, and Vercel's own keys, such as
 *   `VERCEL_URL`. A pulled file can also hold a secret as `""`, so look at it before you push it with `verbatim`.
 * - `prune` deletes from the pushed targets alone, once all is written. It takes only rows that were listed at the
 *   start and have the pushed branch, or none if the push has none. A push with nothing to write prunes nothing.
 * - Under a policy that asks, a split needs a plan for both tools, so that no target lacks a value while a person
 *   decides. A managed row needs a task for exactly that call.
 * - Vercel has no conditional write. A deletion or split that could cost production a value therefore reads the list
 *   itself. Other calls share a list, one call for every twenty rows, and never after a wait or 30 seconds. If a row
 *   gains a target meanwhile, that target can get the pushed value, which fails the push, or be left out of a split.
 */
export function pushEnvironment<DryRun extends boolean = false>(
  vercel: [DryRun] extends [true] ? Pick<Client, "listEnvironmentVariables"> : Writer,
  args: PushArguments & { dryRun?: DryRun | undefined },
  options?: PushOptions,
): Promise<PushResult>;
export async function pushEnvironment(
  vercel: VariableClient,
  args: PushArguments,
  options: PushOptions = {},
): Promise<PushResult> {
  const push = parsePush(args);
  return VariableChanger.run(vercel, options, async (changer) => {
    const plan = await planPush(changer, push);
    return push.dryRun ? plan.result : carryOutPush(changer, plan);
  });
}
