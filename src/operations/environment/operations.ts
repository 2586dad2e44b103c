import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { deleted, described, identifier, projectId } from "../fields.ts";
import type { VercelReads } from "../operation.ts";
import { defineMutation, defineRead } from "../operation.ts";
import { verifyProject } from "../ownership.ts";
import { findCustomEnvironment } from "../projects/answer.ts";
import { getProjectRoute } from "../projects/routes.ts";
import { toVariable, variable, variableTargets } from "./answer.ts";
import { upsertInput } from "./input.ts";
import { deleteVariableRoute, listVariablesRoute, upsertVariableRoute } from "./routes.ts";
import {
  assertWrittenAsAsked,
  findReplacedRow,
  isSecret,
  reachOf,
  targetsOf,
  WRITE_SCOPES,
} from "./targets.ts";

const readVariables = ({ projectId }: { projectId: string }, vercel: VercelReads) =>
  vercel.read(listVariablesRoute.with({ path: { idOrName: projectId }, query: { decrypt: "false" } }));

export const listVariables = defineRead({
  name: "vercel_list_environment_variables",
  title: "List environment variables",
  description:
    "Lists a project's variables without their values. Vercel may hide production ones and only count them.",
  scopes: ["read:project-env-vars-production", "read:project-env-vars-non-production"],
  input: () => z.strictObject({ projectId }),
  roles: { projectId: "project" },
  touches: "variable",
  output: () => z.object({ variables: z.array(variable), hiddenProductionCount: z.number() }),
  routes: [getProjectRoute, listVariablesRoute],
  verifyOwnership: verifyProject,
  prefetch: readVariables,
  result({ prefetched, project }) {
    // The contract has no way to ask for the rest, and a part must not pass for the whole.
    if (prefetched.isPaged) {
      throw new VercelGuardError(
        "vercel_invalid_response",
        `Vercel gave only the first ${prefetched.rows.length} of the project's variables, and has no documented way to ask for more.`,
      );
    }
    return {
      variables: prefetched.rows.map((row) => toVariable(row, project)),
      hiddenProductionCount: prefetched.hidden,
    };
  },
});

/** A row as an approver sees it, in one form whether it was listed or asked for. */
const shown = (
  row: Parameters<typeof targetsOf>[0] & { key: string; type: unknown; gitBranch?: unknown },
) => ({
  key: row.key,
  target: targetsOf(row).sort(),
  gitBranch: row.gitBranch || null,
  type: row.type,
});

/**
 * - The value is sent byte for byte. Targets that only partly overlap an existing row give `vercel_conflict`.
 * - The method takes `target`, `type` and `gitBranch` as a listed variable has them, null included.
 * - A row keeps `sensitive` or `visibility: "secret"` when its value is replaced, and both are reported as
 *   `sensitive`. For a row that Vercel hides from the token, state the type.
 * - Where Vercel hides production rows from the token, a new variable counts as production, since a hidden row may
 *   share its target.
 * - `customEnvironment` takes a slug from the project's `customEnvironments`. A row that has several custom
 *   environments can be listed and deleted, but not replaced.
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
    const rows = prefetched.rows.map((row) => toVariable(row, project));
    const replaced = findReplacedRow(rows, args, vercel.mayShow);
    // A hidden row may share our target with production. A branch's row cannot: it is for preview alone.
    const mayHitHidden =
      !replaced &&
      (prefetched.hidden > 0 || prefetched.isPaged) &&
      gitBranch === undefined &&
      target.join() !== "production";
    const mayHitUntargeted = rows.some((row) => row.key === key && targetsOf(row).length === 0);
    const mayBeUnlisted = mayHitUntargeted || prefetched.isPaged || (prefetched.hidden > 0 && !gitBranch);
    const type = isSecret(args, replaced) ? "sensitive" : "encrypted";
    // Vercel goes by a row's visibility where it has one, so that is stated again.
    const wasSecret = replaced && prefetched.rows[rows.indexOf(replaced)]?.visibility === "secret";
    const visibility = wasSecret ? "secret" : args.visibility;
    return {
      ...reachOf(mayHitHidden || mayHitUntargeted ? undefined : targetsOf(args)),
      variable: { id: replaced?.id ?? null, key },
      changes: [
        {
          field: "variable",
          before: replaced ? shown(replaced) : mayBeUnlisted ? undefined : null,
          after: shown({ ...args, type }),
        },
      ],
      request: upsertVariableRoute.with({
        path: { idOrName: project.id },
        query: { upsert: "true" },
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
      const rows = prefetched.rows.map((row) => toVariable(row, project));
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

export const deleteVariable = defineMutation({
  name: "vercel_delete_environment_variable",
  title: "Delete an environment variable",
  description: "Deletes a variable from every target that it has, production included.",
  risk: "destructive",
  scopes: WRITE_SCOPES,
  sufficientScopes: WRITE_SCOPES.toReversed(),
  input: () =>
    z.strictObject({
      projectId,
      environmentVariableId: described(identifier, "The variable's id from the list, not its key."),
    }),
  roles: { projectId: "project", environmentVariableId: "variable" },
  listedArguments: ["environmentVariableId"],
  touches: "variable",
  describeAim: () => [],
  output: () =>
    z.object({
      deleted,
      environmentVariableId: z.string(),
      key: z.nullable(z.string()),
      target: z.nullable(variableTargets),
    }),
  routes: [getProjectRoute, listVariablesRoute, deleteVariableRoute],
  hints: { vercel_not_found: "A variable goes by its id from the list, not by its key." },
  verifyOwnership: verifyProject,
  prefetch: async (args, vercel) =>
    (await readVariables(args, vercel)).rows.find(({ id }) => id === args.environmentVariableId),
  change: ({ args: { environmentVariableId: id }, project, prefetched: row }) => ({
    ...reachOf(row && targetsOf(toVariable(row, project))),
    variable: { id, key: row?.key ?? null },
    changes: [{ field: "variable", before: row && shown(toVariable(row, project)), after: null }],
    request: deleteVariableRoute.with({ path: { idOrName: project.id, id } }),
  }),
  result: (_answer, { args: { environmentVariableId }, prefetched: row }) => ({
    deleted: true as const,
    environmentVariableId,
    key: row?.key ?? null,
    target: row?.target ?? null,
  }),
  settle: {
    isRepeatable: true,
    async find({ args: { environmentVariableId }, projectId }, vercel) {
      if (typeof environmentVariableId !== "string") return { cannotTell: "It names no variable." };
      const { variables, hiddenProductionCount } = await vercel.listEnvironmentVariables({ projectId });
      if (variables.some(({ id }) => id === environmentVariableId)) return undefined;
      if (hiddenProductionCount > 0 || variables.some(({ id }) => !id))
        return { cannotTell: "Vercel hides some variables." };
      return { result: { deleted: true, environmentVariableId, key: null, target: null } };
    },
  },
});
