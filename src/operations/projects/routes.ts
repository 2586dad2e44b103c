import * as z from "zod/mini";
import { defineRoute } from "../../transport/route.ts";
import { ignored } from "../fields.ts";
import { textPagination } from "../paging.ts";
import { linkedProjectAnswer, projectAnswer } from "./answer.ts";
import { initialSettings, projectName, settings } from "./fields.ts";

export const projectPath = z.object({ idOrName: z.string() });
export const search = z.optional(z.string().check(z.maxLength(100)));

const rows = z.array(projectAnswer);

export const listProjectsRoute = defineRoute({
  id: "getProjects",
  sends: z.object({ query: z.object({ limit: z.string(), from: z.optional(z.string()), search }) }),
  answer: z.pipe(
    z.union([z.object({ projects: rows, pagination: textPagination }), rows]),
    z.transform((page) => (Array.isArray(page) ? { projects: page, pagination: undefined } : page)),
  ),
  request: (api, params) => api.GET("/v10/projects", { params }),
});

export const getProjectRoute = defineRoute({
  id: "getProject",
  sends: z.object({ path: projectPath }),
  answer: linkedProjectAnswer,
  request: (api, params) => api.GET("/v9/projects/{idOrName}", { params }),
});

export const createProjectRoute = defineRoute({
  id: "createProject",
  sends: z.object({ body: z.object({ name: projectName, ...initialSettings.shape }) }),
  answer: projectAnswer,
  request: (api, { body }) => api.POST("/v11/projects", { body }),
});

export const updateProjectRoute = defineRoute({
  id: "updateProject",
  sends: z.object({ path: projectPath, body: settings }),
  answer: projectAnswer,
  request: (api, { body, ...params }) => api.PATCH("/v9/projects/{idOrName}", { params, body }),
});

export const deleteProjectRoute = defineRoute({
  id: "deleteProject",
  sends: z.object({ path: projectPath }),
  answer: ignored,
  request: (api, params) => api.DELETE("/v9/projects/{idOrName}", { params }),
});
