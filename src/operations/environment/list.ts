import * as z from "zod/mini";
import { VercelGuardError } from "../../core/error.ts";
import { projectId } from "../fields.ts";
import { defineRead, type VercelReads } from "../operation.ts";
import { verifyProject } from "../ownership.ts";
import { getProjectRoute } from "../projects/routes.ts";
import { toVariable, variable } from "./answer.ts";
import { listVariablesRoute } from "./routes.ts";

export const readVariables = ({ projectId }: { projectId: string }, vercel: VercelReads) =>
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
