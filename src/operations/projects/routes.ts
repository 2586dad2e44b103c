import * as z from "zod/mini";
import { defineRoute } from "../../transport/route.ts";
import { ignored, leniently, strictly } from "../fields.ts";
import { textPagination } from "../paging.ts";
import { projectAnswer } from "./answer.ts";
import { buildSettings, projectName, settings } from "./fields.ts";

export const projectPath = z.object({ idOrName: z.string() });
export const search = () => z.optional(z.string().check(z.maxLength(100)));

export const listProjectsRoute = defineRoute({
  id: "getProjects",
  sends: () =>
    z.object({ query: z.object({ limit: z.string(), from: z.optional(z.string()), search: search() }) }),
  answer() {
    const row = projectAnswer(strictly);
    // The contract's bare list has no custom environments.
    const { customEnvironments: _absent, ...bareRow } = row.shape;
    return z.pipe(
      z.union([z.object({ projects: z.array(row), pagination: textPagination }), z.array(z.object(bareRow))]),
      z.transform((page) => (Array.isArray(page) ? { projects: page, pagination: undefined } : page)),
    );
  },
  request: (api, params, options) => api.GET("/v10/projects", { params, ...options }),
});

export const getProjectRoute = defineRoute({
  id: "getProject",
  sends: () => z.object({ path: projectPath }),
  answer: () => projectAnswer(strictly, strictly),
  request: (api, params, options) => api.GET("/v9/projects/{idOrName}", { params, ...options }),
});

export const createProjectRoute = defineRoute({
  id: "createProject",
  sends: () => z.object({ body: z.strictObject({ name: projectName, ...buildSettings() }) }),
  answer: () => projectAnswer(leniently),
  request: (api, { body }, options) => api.POST("/v11/projects", { body, ...options }),
});

export const updateProjectRoute = defineRoute({
  id: "updateProject",
  sends: () => z.object({ path: projectPath, body: settings }),
  answer: () => projectAnswer(leniently),
  request: (api, { body, ...params }, options) =>
    api.PATCH("/v9/projects/{idOrName}", { params, body, ...options }),
});

export const deleteProjectRoute = defineRoute({
  id: "deleteProject",
  sends: () => z.object({ path: projectPath }),
  answer: () => ignored,
  request: (api, params, options) => api.DELETE("/v9/projects/{idOrName}", { params, ...options }),
});
