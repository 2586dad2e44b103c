import * as z from "zod/mini";
import type {
  ListEnvironmentVariablesResult,
  UpsertEnvironmentVariableArguments,
} from "../../generated/tools.ts";
import { upsertInput } from "../operations/environment/input.ts";
import { upsertVariable } from "../operations/environment/operations.ts";
import { findReplacedRow } from "../operations/environment/targets.ts";
import { parseArguments } from "../operations/operation.ts";
import { check } from "../transport/check.ts";
import { type ErrorCode, type Issue, type PushedVariable, VercelGuardError } from "../transport/error.ts";
import { isPlainObject } from "../transport/json.ts";

// What `vercel env pull` writes into a file beside the project's own values.

/** Stands for a sensitive value, which nobody can read back. */
const PLACEHOLDER = "[SENSITIVE]";

const GIT =
  "PROVIDER|PREVIOUS_SHA|PULL_REQUEST_ID|REPO_(ID|OWNER|SLUG)|COMMIT_(REF|SHA|MESSAGE|AUTHOR_(LOGIN|NAME))";
const SYSTEM_KEY = new RegExp(`^VERCEL(_(ENV|TARGET_ENV|URL|OIDC_TOKEN|GIT_(${GIT})))?$`);

/** Vercel sets these for each deployment. A pulled copy is empty, stale, or its puller's own credential. */
export const isSystemKey = (key: string) => SYSTEM_KEY.test(key);

type Upsert = UpsertEnvironmentVariableArguments;

const MAX_SHOWN = 10;
const SUBJECT = "Invalid arguments for pushEnvironment";

const pushArguments = z.lazy(() =>
  z.looseObject({
    // Not `z.record`, which drops the key __proto__ and refuses `process.env`.
    variables: z.custom<Record<string, string>>(isPlainObject, "must be an object of keys and values"),
    dryRun: z.optional(z.boolean()),
    key: z.optional(z.never("is not a known field")),
    secretValue: z.optional(z.never("is not a known field")),
  }),
);

const ownVariable = z.lazy(() =>
  z.object({
    key: z
      .string()
      .check(z.refine((key) => !isSystemKey(key), "is one that Vercel sets itself. Leave it out")),
    secretValue: z
      .unknown()
      .check(
        z.refine(
          (value) => value !== PLACEHOLDER,
          "is the placeholder that `vercel env pull` writes for a sensitive one. Give the real value, or leave it out",
        ),
      ),
  }),
);

/** Runs `step` on every variable, and throws the faults of all as one error. */
function forAll<Result>(
  upserts: readonly Upsert[],
  code: ErrorCode,
  step: (upsert: Upsert) => Result,
): Result[] {
  const issues: Issue[] = [];
  const lines: string[] = [];
  const results = upserts.flatMap((upsert, index) => {
    try {
      return [step(upsert)];
    } catch (failure) {
      if (!(failure instanceof VercelGuardError)) throw failure;
      // A misplaced secret can arrive as a key.
      const name = /^[\w.-]{1,64}$/.test(upsert.key) ? upsert.key : `(number ${index + 1})`;
      const causes = failure.issues?.map(
        ({ path, message }) => `the ${path === "key" ? "key" : "value"} ${message}`,
      );
      const message = causes?.join("; ") ?? failure.message;
      issues.push({ path: `variables.${name}`, message });
      lines.push(causes ? `${name}: ${message}.` : message);
      return [];
    }
  });
  if (issues.length === 0) return results;
  const more = lines.length > MAX_SHOWN ? [`And ${lines.length - MAX_SHOWN} more.`] : [];
  throw new VercelGuardError(
    code,
    ["Nothing was written.", ...lines.slice(0, MAX_SHOWN), ...more].join("\n  "),
    {
      issues,
    },
  );
}

/** One upsert a key, each checked as the client will check it. */
export function parsePush(args: unknown): { projectId: string; dryRun: boolean; upserts: Upsert[] } {
  const {
    variables,
    dryRun = false,
    ...rest
  } = check(pushArguments, args, "vercel_arguments_invalid", SUBJECT);
  // With a stand-in, a fault in what all variables share is told once.
  const shared = check(
    upsertInput,
    { ...rest, key: "KEY", secretValue: "value" },
    "vercel_arguments_invalid",
    SUBJECT,
  );
  const upserts = Object.entries(variables).map(([key, secretValue]) => ({ ...shared, key, secretValue }));
  forAll(upserts, "vercel_arguments_invalid", (upsert) => {
    check(ownVariable, upsert, "vercel_arguments_invalid", SUBJECT);
    parseArguments(upsertVariable, upsert);
  });
  return { projectId: shared.projectId, dryRun, upserts };
}

/** What each upsert would do to the listed variables. Throws if any conflicts with them. */
export function planPush(
  upserts: readonly Upsert[],
  { variables, hiddenProductionCount }: ListEnvironmentVariablesResult,
): { upsert: Upsert; action: PushedVariable["action"] }[] {
  return forAll(upserts, "vercel_conflict", (upsert) => {
    if (findReplacedRow(variables, { ...upsert, target: [...upsert.target] }))
      return { upsert, action: "replace" };
    const mayBeHidden = hiddenProductionCount > 0 && upsert.gitBranch === undefined;
    return { upsert, action: mayBeHidden ? "create_or_replace" : "create" };
  });
}
