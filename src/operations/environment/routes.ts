import * as z from "zod/mini";
import { defineRoute } from "../../transport/route.ts";
import { guarding, ignored, leniently, maybe, maybeText } from "../fields.ts";
import { projectPath } from "../projects/routes.ts";
import { placeAnswer, TARGETS, TYPES, variableAnswer, variableListAnswer } from "./answer.ts";
import { upsertFields } from "./input.ts";

const variablePath = () => z.object({ ...projectPath.shape, id: z.string() });

export const listVariablesRoute = defineRoute({
  id: "filterProjectEnvs",
  sends: () => z.object({ path: projectPath, query: z.object({ decrypt: z.literal("false") }) }),
  answer: () => variableListAnswer,
  request: (api, params, options) => api.GET("/v10/projects/{idOrName}/env", { params, ...options }),
});

export const upsertVariableRoute = defineRoute({
  id: "createProjectEnv",
  sends() {
    const { key, secretValue, gitBranch, visibility } = upsertFields().shape;
    return z.object({
      path: projectPath,
      query: z.object({ upsert: z.optional(z.literal("true")) }),
      body: z.strictObject({
        key,
        value: secretValue,
        type: z.enum(TYPES),
        // It is empty for a custom environment alone.
        target: z.array(z.enum(TARGETS)).check(z.maxLength(TARGETS.length)),
        gitBranch,
        visibility,
        customEnvironmentIds: z.optional(z.array(z.string())),
      }),
    });
  },
  answer: () =>
    z.object({
      created: guarding(z.union([z.array(variableAnswer(leniently)), variableAnswer(leniently)])),
      failed: guarding(z.array(z.object({ error: maybe(z.object({ code: maybeText })) }))),
    }),
  request: (api, { body, ...params }, options) =>
    api.POST("/v10/projects/{idOrName}/env", { params, body, ...options }),
});

export const narrowVariableRoute = defineRoute({
  id: "editProjectEnv",
  sends: () =>
    z.object({
      path: variablePath(),
      body: z.strictObject({ target: z.array(z.enum(TARGETS)), customEnvironmentIds: z.array(z.string()) }),
    }),
  answer: () => z.object(placeAnswer()),
  request: (api, { body, ...params }, options) =>
    api.PATCH("/v9/projects/{idOrName}/env/{id}", { params, body, ...options }),
});

export const deleteVariableRoute = defineRoute({
  id: "removeProjectEnv",
  sends: () => z.object({ path: variablePath() }),
  answer: () =>
    z.pipe(
      ignored,
      z.transform(() => undefined),
    ),
  request: (api, params, options) => api.DELETE("/v9/projects/{idOrName}/env/{id}", { params, ...options }),
});
