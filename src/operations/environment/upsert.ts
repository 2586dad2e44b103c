import { VercelGuardError } from "../../core/error.ts";
import { defineMutation } from "../operation.ts";
import { verifyProject } from "../ownership.ts";
import { findCustomEnvironment, type ProjectAnswer } from "../projects/answer.ts";
import { getProjectRoute } from "../projects/routes.ts";
import { type Listing, touchedRow, toVariable, variable } from "./answer.ts";
import { upsertInput } from "./input.ts";
import { readVariables } from "./list.ts";
import { listVariablesRoute, upsertVariableRoute } from "./routes.ts";
import {
  assertWrittenAsAsked,
  findReplacedRow,
  isSecret,
  reachOf,
  rowVersion,
  shownRow,
  targetsOf,
  WRITE_SCOPES,
} from "./targets.ts";

function rowsOf(key: string, listing: Listing, project: ProjectAnswer) {
  const answers = listing.rows.filter((row) => row.key === key);
  return { answers, rows: answers.map((row) => toVariable(row, project)) };
}

/**
 * - The value is sent byte for byte. Targets that only partly overlap an existing row give `vercel_conflict`. Take
 *   them out of that row first with `deleteEnvironmentVariable`, or let `pushEnvironment` do both steps.
 * - It replaces only a row that the list shows. If the key is in a row that Vercel hides from the token, Vercel
 *   refuses the write, and that row keeps its value.
 * - The method takes `target`, `type` and `gitBranch` as a listed variable has them, null included.
 * - A row keeps `sensitive` or `visibility: "secret"` when its value is replaced, and both are reported as
 *   `sensitive`.
 * - `customEnvironment` takes a slug from the project's `customEnvironments`.
 */
export const upsertVariable = defineMutation({
  name: "vercel_upsert_environment_variable",
  title: "Set an environment variable",
  description:
    "Creates a variable, or replaces the value of the one with the same key, targets and branch. " +
    "Only later deployments see it. The value is never returned.",
  risk: "write",
  scopes: WRITE_SCOPES,
  sufficientScopes: WRITE_SCOPES.toReversed(),
  scopesFor: (args) => reachOf(targetsOf(args)).scopes,
  input: () => upsertInput,
  roles: {
    projectId: "project",
    key: "variable",
    secretValue: "secret",
    target: "option",
    type: "option",
    gitBranch: "option",
    verbatim: "option",
    visibility: "option",
    customEnvironment: "option",
    overwriteManaged: "option",
  },
  listedArguments: ["target", "type", "gitBranch"],
  touches: "variable",
  describeAim: () => [],
  output: () => variable,
  routes: [getProjectRoute, listVariablesRoute, upsertVariableRoute],
  hints: {
    vercel_request_failed:
      "Check that the key is not reserved, and the type of an existing row. See providerCode.",
  },
  verifyOwnership: verifyProject,
  prefetch: readVariables,
  change({ args, project, prefetched, vercel }) {
    const { key, secretValue, target = [], gitBranch, customEnvironment } = args;
    const environment = customEnvironment && findCustomEnvironment(project, customEnvironment);
    const { answers, rows } = rowsOf(key, prefetched, project);
    const replaced = findReplacedRow(rows, args, vercel.mayShow);
    const type = isSecret(args, replaced) ? "sensitive" : "encrypted";
    // Vercel goes by a row's visibility where it has one, so that is stated again.
    const wasSecret = replaced && answers[rows.indexOf(replaced)]?.visibility === "secret";
    const visibility = wasSecret ? "secret" : args.visibility;
    return {
      ...reachOf(targetsOf(args)),
      variable: touchedRow(key, replaced),
      changes: [
        {
          field: "variable",
          before: replaced ? shownRow(replaced) : null,
          after: shownRow({ ...args, type }),
        },
        rowVersion(replaced),
      ],
      request: upsertVariableRoute.with({
        path: { idOrName: project.id },
        // Without `upsert`, Vercel refuses the write if it meets a row that is hidden, or newer than the list.
        query: { upsert: replaced && "true" },
        body: {
          key,
          value: secretValue,
          type,
          target,
          gitBranch,
          visibility,
          customEnvironmentIds: environment ? [environment.id] : undefined,
        },
      }),
    };
  },
  result({ created, failed }, { args, project, prefetched }) {
    const written = [created ?? []].flat().find(({ key }) => key === args.key);
    if (written && !failed?.length) {
      const result = toVariable(written, project);
      const { rows } = rowsOf(args.key, prefetched, project);
      assertWrittenAsAsked(result, args, findReplacedRow(rows, args));
      return result;
    }
    const refused = !written && Boolean(failed?.length);
    throw new VercelGuardError(
      "vercel_environment_write_failed",
      refused
        ? `Vercel did not write ${args.key}. List the variables and compare their targets.`
        : `Vercel's answer does not show whether ${args.key} was written.`,
      { outcome: refused ? "rejected" : "unknown", providerCode: failed?.[0]?.error?.code ?? undefined },
    );
  },
  settle: {
    isRepeatable: true,
    find: async () => ({ cannotTell: "No read shows the value." }),
  },
});
