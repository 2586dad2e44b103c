import * as z from "zod/mini";
import { isPlainObject } from "../../core/json.ts";
import { REDACTED, withoutSecrets } from "../../core/redact.ts";
import { stringMap } from "../fields.ts";
import type { VercelJson } from "./vercel-json.ts";

export type Variables = Record<string, string>;

const MAX_VARIABLES = 250;

const isVariable = ([key, value]: [string, unknown]) =>
  /^\w{1,256}$/.test(key) && typeof value === "string" && value.length <= 65_536 && value.isWellFormed();

const isVariables = (given: unknown) =>
  isPlainObject(given) &&
  Object.keys(given).length <= MAX_VARIABLES &&
  Object.entries(given).every(isVariable);

export const variables = z.lazy(() =>
  z.pipe(
    stringMap(
      isVariables,
      `must be up to ${MAX_VARIABLES} keys of letters, digits and '_', each with a string of at most 65,536 characters`,
    ).check(
      z.refine(
        (given) => !Object.values(given).includes(REDACTED),
        `has ${REDACTED} in the place of a value`,
      ),
    ),
    // A copy, so that what was checked is what is sent.
    z.transform((given) => ({ ...given })),
  ),
);

/** The request's variables for run time and for the build: those given, over those of `vercel.json`. */
export function toWireVariables(given: Variables = {}, { env, build }: VercelJson) {
  // Vercel takes a value that starts with @ for the name of a stored secret.
  const own = Object.entries(given).map(([key, value]) => [key, value.replace(/^@/, "\\@")] as const);
  function over(others: Variables = {}): Variables | undefined {
    const all = [...Object.entries(others), ...own];
    return all.length > 0 ? Object.fromEntries(all) : undefined;
  }
  const forBuild = over(build?.env);
  return { env: over(env), build: forBuild && { env: forBuild } };
}

interface BuildText {
  errorMessage: string | null;
  readyStateReason: string | null;
  buildLog?: string[] | null;
}

/** A build can print its variables, so their values are taken out of all the text that comes from it. */
export function withoutVariables<Shown extends BuildText>(deployment: Shown, given: Variables = {}): Shown {
  // A log has a line for each line of a value.
  const secrets = Object.values(given).flatMap((value) => value.split(/[\r\n]+/));
  const masked = (text: string) => withoutSecrets(text, secrets);
  const { errorMessage, readyStateReason, buildLog } = deployment;
  return {
    ...deployment,
    errorMessage: errorMessage && masked(errorMessage),
    readyStateReason: readyStateReason && masked(readyStateReason),
    ...(buildLog && { buildLog: buildLog.map(masked) }),
  };
}
