import * as z from "zod/mini";
import { defineRoute } from "../../transport/route.ts";
import { ignored, leniently, maybe, maybeNumber, maybeText, noted, strictly } from "../fields.ts";
import { pageSize, timePagination } from "../paging.ts";
import { settings } from "../projects/fields.ts";
import { deploymentAnswer, deploymentRow } from "./answer.ts";
import { gitMetadata, gitSource } from "./fields.ts";
import { encoding } from "./files.ts";
import { requestKeys } from "./vercel-json.ts";

export const target = z.lazy(() => z.enum(["preview", "production"]));

const text = z.optional(z.string());
const strings = () => z.optional(z.catchall(z.object({}), z.string()));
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
        since: z.optional(z.number()),
        branch: text,
        sha: text,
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
        forceNew: z.literal("1"),
        withCache: z.optional(z.literal("1")),
        prebuilt: z.optional(z.literal("1")),
        skipAutoDetectionConfirmation: z.literal("1"),
      }),
      body: z.strictObject({
        name: z.string(),
        project: z.string(),
        // A preview is asked for by leaving this out: Vercel refuses both "preview" and null.
        target: noted(z.optional(z.literal("production")), { "x-use": "guard" }),
        projectSettings: z.optional(settings),
        files: z.optional(
          z.array(
            z.union([
              // First, since it comes by the thousand, and a branch that fails is slow.
              z.strictObject({ file: z.string(), sha: text, size: z.optional(z.int()), mode: z.int() }),
              z.strictObject({ file: z.string(), data: z.string(), encoding, mode: z.optional(z.int()) }),
            ]),
          ),
        ),
        gitSource: z.optional(gitSource),
        gitMetadata: z.optional(gitMetadata),
        deploymentId: text,
        customEnvironmentSlugOrId: text,
        meta: z.optional(z.catchall(z.object({}), z.string().check(z.maxLength(65_536)))),
        env: strings(),
        build: z.optional(z.strictObject({ env: strings() })),
        ...requestKeys(),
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

export const uploadFileRoute = defineRoute({
  id: "uploadFile",
  // The transport adds the bytes, with their length and type.
  sends: () => z.object({ header: z.object({ "x-vercel-digest": z.string().check(z.maxLength(40)) }) }),
  answer: () => ignored,
  request: (api, params, options) => api.POST("/v2/files", { params, ...options }),
});

export const buildLogRoute = defineRoute({
  id: "getDeploymentEvents",
  sends: () =>
    z.object({
      path: z.object({ idOrUrl: z.string() }),
      query: z.object({ direction: z.literal("backward"), limit: z.int() }),
    }),
  answer: () =>
    z.nullable(
      z.array(
        z.nullable(
          z.object({ created: maybeNumber, text: maybeText, payload: maybe(z.object({ text: maybeText })) }),
        ),
      ),
    ),
  request: (api, params, options) => api.GET("/v3/deployments/{idOrUrl}/events", { params, ...options }),
});
