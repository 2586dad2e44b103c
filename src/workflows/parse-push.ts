import * as z from "zod/mini";
import { check } from "../core/check.ts";
import { type ErrorCode, type Issue, VercelGuardError } from "../core/error.ts";
import { isPlainObject } from "../core/json.ts";
import { type Upsert, upsertInput } from "../operations/environment/input.ts";
import { isSecret } from "../operations/environment/targets.ts";
import { upsertVariable } from "../operations/environment/upsert.ts";
import { parseArguments } from "../operations/operation.ts";

// What `vercel env pull` writes into a file beside the project's own values.

/** Stands for a sensitive value, which nobody can read back. */
const PLACEHOLDER = "[SENSITIVE]";

const GIT =
  "PROVIDER|PREVIOUS_SHA|PULL_REQUEST_ID|REPO_(ID|OWNER|SLUG)|COMMIT_(REF|SHA|MESSAGE|AUTHOR_(LOGIN|NAME))";
const SYSTEM_KEY = new RegExp(`^VERCEL(_(ENV|TARGET_ENV|URL|OIDC_TOKEN|GIT_(${GIT})))?$`);

/** Vercel sets these for each deployment. A pulled copy is empty, stale, or its puller's own credential. */
export const isSystemKey = (key: string) => SYSTEM_KEY.test(key);

// Vercel refuses these keys, and a secret whose key has a prefix by which a framework sends it to browsers.
const RESERVED_KEY =
  /^(TZ|NOW_REGION|LAMBDA_(TASK_ROOT|RUNTIME_DIR)|AWS_(SECRET_KEY|EXECUTION_ENV|LAMBDA_(LOG_(GROUP|STREAM)_NAME|FUNCTION_(NAME|MEMORY_SIZE|VERSION))))$/;
const PUBLIC_KEY =
  /^(((NEXT|NUXT|EXPO)_)?PUBLIC|(VUE|REACT|NG)_APP|GATSBY|GRIDSOME|STORYBOOK|VITE|REDWOOD_ENV)_/i;

export const isPublicKey = (key: string) => PUBLIC_KEY.test(key);

const MAX_SHOWN = 10;
const SUBJECT = "Invalid arguments for pushEnvironment";

const pushArguments = z.lazy(() =>
  z.looseObject({
    // Not `z.record`, which drops the key __proto__ and refuses `process.env`.
    variables: z.custom<Record<string, string>>(isPlainObject, "must be an object of keys and values"),
    dryRun: z.optional(z.boolean()),
    prune: z.optional(z.boolean()),
    skipEmpty: z.optional(z.boolean()),
    key: z.optional(z.never("is not a known field")),
    secretValue: z.optional(z.never("is not a known field")),
  }),
);

/** Checks one variable as the client will, and for what Vercel would refuse or `vercel env pull` left behind. */
function checkVariable(upsert: Upsert): void {
  const { key, secretValue, verbatim } = upsert;
  const faults = [
    ["key", isSystemKey(key) && "is one that Vercel sets itself. Leave it out"],
    ["key", RESERVED_KEY.test(key) && "is reserved by Vercel. Rename it, or leave it out"],
    [
      "value",
      secretValue === PLACEHOLDER &&
        "is the placeholder that `vercel env pull` writes for a sensitive one. Give the real value, or leave it out",
    ],
    [
      "value",
      secretValue === "" &&
        !verbatim &&
        "is empty. Pass verbatim if you mean that, or skipEmpty to leave it out",
    ],
  ] as const;
  const issues = faults.flatMap(([path, message]) => (message ? { path, message } : []));
  if (issues.length > 0) throw new VercelGuardError("vercel_arguments_invalid", SUBJECT, { issues });
  parseArguments(upsertVariable, upsert);
}

/** Runs `step` on every variable, and throws the faults of all as one error. */
export function forAll<Result>(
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

/** One upsert a key, each checked. `shared` holds the project and the targets. */
export function parsePush(args: unknown) {
  const { variables, dryRun, prune, skipEmpty, ...rest } = check(
    pushArguments,
    args,
    "vercel_arguments_invalid",
    SUBJECT,
  );
  // With a stand-in, a fault in what all variables share is told once.
  const shared = check(
    upsertInput,
    { ...rest, key: "KEY", secretValue: "value" },
    "vercel_arguments_invalid",
    SUBJECT,
  );
  const ordinary = { ...shared, type: undefined, visibility: undefined };
  const mustStayReadable = (key: string) => isSecret(shared) && isPublicKey(key);
  const all = Object.entries(variables).map(
    ([key, secretValue]): Upsert => ({ ...(mustStayReadable(key) ? ordinary : shared), key, secretValue }),
  );
  const isSkipped = ({ secretValue }: Upsert) =>
    skipEmpty && typeof secretValue === "string" && !secretValue.trim();
  const upserts = all.filter((upsert) => !isSkipped(upsert));
  forAll(upserts, "vercel_arguments_invalid", checkVariable);
  return {
    shared,
    dryRun,
    prune,
    upserts,
    skipped: skipEmpty ? all.filter(isSkipped).map(({ key }) => key) : [],
    publicKeys: upserts.map(({ key }) => key).filter(mustStayReadable),
  };
}

export type Push = ReturnType<typeof parsePush>;
