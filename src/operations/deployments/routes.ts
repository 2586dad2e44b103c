import * as z from "zod/mini";
import { defineRoute } from "../../transport/route.ts";
import { leniently, noted, strictly } from "../fields.ts";
import { pageSize, timePagination } from "../paging.ts";
import { settings } from "../projects/fields.ts";
import { deploymentAnswer, deploymentRow } from "./answer.ts";
import { gitSource } from "./fields.ts";
import { encoding } from "./files.ts";

export const target = z.lazy(() => z.enum(["preview", "production"]));

const text = z.optional(z.string());
const byId = () => z.object({ path: z.object({ id: z.string() }) });

export const listDeploymentsRoute = defineRoute({
  id: "getDeployments",
  sends: () =>
    z.object({
      query: z.object({
        projectId: text,
        state: text,
        target: z.optional(target),
        limit: pageSize,
        until: z.optional(z.number()),
      }),
    }),
  answer: () => z.object({ deployments: z.array(deploymentRow), pagination: timePagination }),
  request: (api, params, options) => api.GET("/v7/deployments", { params, ...options }),
});

export const getDeploymentRoute = defineRoute({
  id: "getDeployment",
  sends: () => z.object({ path: z.object({ idOrUrl: z.string() }) }),
  answer: () => deploymentAnswer(strictly),
  request: (api, params, options) => api.GET("/v13/deployments/{idOrUrl}", { params, ...options }),
});

export const createDeploymentRoute = defineRoute({
  id: "createDeployment",
  sends: () =>
    z.object({
      query: z.object({
        forceNew: z.optional(z.literal("1")),
        skipAutoDetectionConfirmation: z.literal("1"),
      }),
      body: z.object({
        name: z.string(),
        project: z.string(),
        // A preview is asked for by leaving this out: Vercel refuses both "preview" and null.
        target: noted(z.optional(z.literal("production")), { "x-use": "guard" }),
        projectSettings: z.optional(settings),
        files: z.optional(z.array(z.object({ file: z.string(), data: z.string(), encoding }))),
        gitSource: z.optional(gitSource),
        deploymentId: text,
      }),
    }),
  answer: () => deploymentAnswer(leniently),
  request: (api, { body, ...params }, options) => api.POST("/v13/deployments", { params, body, ...options }),
});

export const cancelDeploymentRoute = defineRoute({
  id: "cancelDeployment",
  sends: byId,
  answer: () => deploymentAnswer(leniently),
  request: (api, params, options) => api.PATCH("/v12/deployments/{id}/cancel", { params, ...options }),
});

export const deleteDeploymentRoute = defineRoute({
  id: "deleteDeployment",
  sends: byId,
  answer: () => z.object({ uid: z.string() }),
  request: (api, params, options) => api.DELETE("/v13/deployments/{id}", { params, ...options }),
});
