import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { deleted, described } from "../fields.ts";
import { defineMutation, type Facts } from "../operation.ts";
import { verifyProject } from "../ownership.ts";
import { findCustomEnvironment, type ProjectAnswer } from "../projects/answer.ts";
import { getProjectRoute } from "../projects/routes.ts";
import {
  type Listing,
  type placeAnswer,
  TARGETS,
  touchedRow,
  toVariable,
  type Variable,
  variableTargets,
} from "./answer.ts";
import { deleteFields } from "./input.ts";
import { readVariables } from "./list.ts";
import { deleteVariableRoute, listVariablesRoute, narrowVariableRoute } from "./routes.ts";
import { reachOf, rowVersion, shownRow, targetsOf, targetsOutside, WRITE_SCOPES } from "./targets.ts";

export type Deletion = z.output<ReturnType<typeof deleteFields>>;

type Narrowed = z.output<z.ZodMiniObject<ReturnType<typeof placeAnswer>>>;

export const findRow = ({ rows }: Listing, { environmentVariableId }: Deletion) =>
  rows.find(({ id }) => id === environmentVariableId);

/** The row as it is listed, and the targets that keep its value. Without targets, the call means all of them. */
function divide({ args, project, prefetched }: Facts<Deletion, { project: ProjectAnswer }, Listing>) {
  const answer = findRow(prefetched, args);
  const row = answer && toVariable(answer, project);
  const isLimited = targetsOf(args).length > 0;
  return { answer, row, isLimited, keptFor: row && isLimited ? targetsOutside(row, args) : [] };
}

/** A deletion from some targets is sent only for a row that is shown to have one of them. */
function assertListedThere(row: Variable | undefined, keptFor: string[], listing: Listing): void {
  if (row && keptFor.length < targetsOf(row).length) return;
  if (!row && (listing.hidden > 0 || listing.isPaged)) {
    const message = "Vercel does not list this variable, and hides some. It may serve other targets too.";
    throw new VercelGuardError("vercel_conflict", message);
  }
  throw new VercelGuardError("vercel_not_found", "These targets have no variable with this id.");
}

function knownTarget(name: string) {
  const known = TARGETS.find((target) => target === name);
  if (known) return known;
  throw new VercelGuardError("vercel_conflict", "The variable has a target that this release does not know.");
}

/**
 * - With `target` or `customEnvironment`, the call's own read decides what is sent. A row that has other targets
 *   too is narrowed to those, without its value being read or sent, and any other row is deleted.
 * - It counts as production if the row has any target but preview and development, even one that it keeps.
 */
export const deleteVariable = defineMutation({
  name: "vercel_delete_environment_variable",
  title: "Delete an environment variable",
  description: "Deletes a variable, by default from every target that it has, production included.",
  risk: "destructive",
  scopes: WRITE_SCOPES,
  sufficientScopes: WRITE_SCOPES.toReversed(),
  input: deleteFields,
  roles: {
    projectId: "project",
    environmentVariableId: "variable",
    target: "option",
    customEnvironment: "option",
  },
  // An empty `target` must stay an error: left out, it would mean every target.
  listedArguments: ["environmentVariableId"],
  touches: "variable",
  describeAim: () => [],
  output: () =>
    z.object({
      deleted,
      environmentVariableId: z.string(),
      key: z.nullable(z.string()),
      target: described(z.nullable(variableTargets), "Those that lost it."),
      keptFor: z.nullable(z.array(z.string())),
    }),
  routes: [getProjectRoute, listVariablesRoute, narrowVariableRoute, deleteVariableRoute],
  hints: { vercel_not_found: "A variable goes by its id from the list, not by its key." },
  verifyOwnership: verifyProject,
  prefetch: readVariables,
  change(facts) {
    const { args, project, prefetched } = facts;
    const { environmentVariableId: id, target = [], customEnvironment } = args;
    const environment = customEnvironment ? findCustomEnvironment(project, customEnvironment) : undefined;
    const { answer, row, isLimited, keptFor } = divide(facts);
    if (isLimited) assertListedThere(row, keptFor, prefetched);
    const path = { idOrName: project.id, id };
    const reach = {
      ...reachOf(row && targetsOf(row)),
      variable: { ...touchedRow(row?.key ?? null, row), id },
    };
    const shown = row && shownRow(row);
    if (!answer || !shown || keptFor.length === 0) {
      const changes = [{ field: "variable", before: shown, after: null }, rowVersion(row)];
      return { ...reach, changes, request: deleteVariableRoute.with({ path }) };
    }
    const before = { ...shown, target: shown.target.filter((it) => !keptFor.includes(it)), keptFor };
    const body = {
      target: answer.target.map(knownTarget).filter((it) => !target.includes(it)),
      customEnvironmentIds: (answer.customEnvironmentIds ?? []).filter((it) => it !== environment?.id),
    };
    const changes = [{ field: "variable", before, after: null }, rowVersion(row)];
    return { ...reach, changes, request: narrowVariableRoute.with({ path, body }) };
  },
  result(narrowed: Narrowed | undefined, facts) {
    const { answer, row, keptFor } = divide(facts);
    if (answer && narrowed) {
      // The next call of a push may go by this listing.
      answer.target = [narrowed.target ?? []].flat();
      answer.customEnvironmentIds = narrowed.customEnvironmentIds;
      if (targetsOf(toVariable(answer, facts.project)).sort().join() !== keptFor.toSorted().join()) {
        const message = "Vercel's answer shows other targets than those that were to keep the variable.";
        throw new VercelGuardError("vercel_environment_write_failed", message);
      }
    } else {
      facts.prefetched.rows = facts.prefetched.rows.filter((it) => it !== answer);
    }
    return {
      deleted: true as const,
      environmentVariableId: facts.args.environmentVariableId,
      key: row?.key ?? null,
      target: row?.target.filter((it) => !keptFor.includes(it)) ?? null,
      keptFor,
    };
  },
  settle: {
    isRepeatable: true,
    async find({ args: { environmentVariableId, target, customEnvironment }, projectId }, vercel) {
      if (typeof environmentVariableId !== "string") return { cannotTell: "It names no variable." };
      const { variables, hiddenProductionCount } = await vercel.listEnvironmentVariables({ projectId });
      const result = {
        deleted: true,
        environmentVariableId,
        key: null,
        target: null,
        keptFor: null,
      } as const;
      const row = variables.find(({ id }) => id === environmentVariableId);
      if (!row) {
        const mayBeHidden = hiddenProductionCount > 0 || variables.some(({ id }) => !id);
        return mayBeHidden ? { cannotTell: "Vercel hides some variables." } : { result };
      }
      const isStillThere =
        (!target && !customEnvironment) ||
        row.target.some((it) => [target].flat().includes(it)) ||
        row.customEnvironments?.some((it) => it === customEnvironment);
      return isStillThere ? undefined : { result: { ...result, key: row.key, keptFor: targetsOf(row) } };
    },
  },
});
