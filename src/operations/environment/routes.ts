import * as z from "zod/mini";
import { defineRoute } from "../../transport/route.ts";
import { guarding, ignored, maybe, maybeText } from "../fields.ts";
import { projectPath } from "../projects/routes.ts";
import { TYPES, variableAnswer, variableListAnswer } from "./answer.ts";
import { upsertInput } from "./input.ts";

const { key, secretValue, target, gitBranch } = upsertInput.shape;

export const listVariablesRoute = defineRoute({
  id: "filterProjectEnvs",
  sends: z.object({ path: projectPath, query: z.object({ decrypt: z.literal("false") }) }),
  answer: variableListAnswer,
  request: (api, params) => api.GET("/v10/projects/{idOrName}/env", { params }),
});

export const upsertVariableRoute = defineRoute({
  id: "createProjectEnv",
  sends: z.object({
    path: projectPath,
    query: z.object({ upsert: z.literal("true") }),
    body: z.object({ key, value: secretValue, type: z.enum(TYPES), target, gitBranch }),
  }),
  answer: z.object({
    created: guarding(z.union([z.array(variableAnswer), variableAnswer])),
    failed: guarding(z.array(z.object({ error: maybe(z.object({ code: maybeText })) }))),
  }),
  request: (api, { body, ...params }) => api.POST("/v10/projects/{idOrName}/env", { params, body }),
});

export const deleteVariableRoute = defineRoute({
  id: "removeProjectEnv",
  sends: z.object({ path: z.extend(projectPath, { id: z.string() }) }),
  answer: ignored,
  request: (api, params) => api.DELETE("/v9/projects/{idOrName}/env/{id}", { params }),
});
