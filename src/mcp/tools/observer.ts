import * as z from "zod/mini";
import type { Methods } from "../../../generated/methods.ts";
import type { Deployment, Project } from "../../../generated/tools.ts";
import { findTool } from "../../client/allowlist.ts";
import type { JsonSchema, ObjectSchema } from "../../client/catalog.ts";
import { bindMethods } from "../../client/methods.ts";
import { deploymentId } from "../../operations/deployments/fields.ts";
import { stateFilter } from "../../operations/deployments/operations.ts";
import { identifier, MAX_ID_LENGTH } from "../../operations/fields.ts";
import { limit } from "../../operations/paging.ts";
import { check } from "../../transport/check.ts";
import type { McpTool } from "./tool.ts";

const PROFILE = "vercel-read-v1";

const text = { type: "string" } as const;
const textOrNull: JsonSchema = { anyOf: [text, { type: "null" }] };
const object = (
  properties: ObjectSchema["properties"],
  required = Object.keys(properties),
): ObjectSchema => ({
  type: "object",
  properties,
  required,
});

function isoTime(time: number | null): string | undefined {
  const date = new Date(time ?? Number.NaN);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

const PROJECT_ITEM = object({ id: text, name: text, framework: textOrNull, updatedAt: text }, [
  "id",
  "name",
  "framework",
]);

const toProjectItem = ({ id, name, framework, updatedAt }: Project) => ({
  id,
  name,
  framework,
  updatedAt: isoTime(updatedAt),
});

const DEPLOYMENT_ITEM = object(
  { id: text, name: text, url: text, state: text, target: textOrNull, createdAt: text },
  ["id", "target"],
);

const toDeploymentItem = ({ id, name, url, readyState, target, createdAt }: Deployment) => ({
  id,
  name: name ?? undefined,
  url: url ?? undefined,
  state: readyState ?? undefined,
  target: target === "preview" ? null : target,
  createdAt: isoTime(createdAt),
});

const RECEIPT = object({
  scopeKind: { type: "string", const: "team" },
  appliedFilters: { type: "array", items: text },
  endpointProfile: { type: "string", const: PROFILE },
});

const receipt = (filters: Record<string, unknown>) => ({
  scopeKind: "team",
  appliedFilters: Object.keys(filters).filter((name) => filters[name] !== undefined),
  endpointProfile: PROFILE,
});

const pageSchema = (items: JsonSchema) =>
  object({ pageCount: { type: "integer" }, items: { type: "array", items }, receipt: RECEIPT });

const toPage = (items: unknown[], filters: Record<string, unknown>) => ({
  pageCount: items.length,
  items,
  receipt: receipt(filters),
});

const itemSchema = (item: JsonSchema) => object({ item, receipt: RECEIPT });

const toItem = (item: unknown) => ({ item, receipt: receipt({}) });

const MAX_SEARCH = 4096;
/** No project's name is longer, and Vercel refuses a longer search. */
const MAX_NAME = 100;

const typed = (description: string, maxLength = MAX_ID_LENGTH): JsonSchema => ({
  type: "string",
  description,
  minLength: 1,
  maxLength,
});
const LIMIT: JsonSchema = {
  type: "integer",
  description: "The most rows.",
  minimum: 1,
  maximum: 100,
  default: 20,
};

const search = z.string().check(z.minLength(1), z.maxLength(MAX_SEARCH));
const state = z.pipe(
  z.string().check(
    z.maxLength(MAX_ID_LENGTH, { abort: true }),
    z.overwrite((states) => states.replaceAll(" ", "").toUpperCase()),
  ),
  stateFilter,
);

function observe<Input extends z.ZodMiniObject>(tool: {
  name: string;
  description: string;
  input: Input;
  fields: Record<keyof z.output<Input>, JsonSchema>;
  outputSchema: ObjectSchema;
  run(vercel: Methods<never>, args: z.output<Input>): Promise<unknown>;
}): McpTool {
  const { name, description, input, fields, outputSchema } = tool;
  const { title, annotations } = findTool(`vercel_${name}`).entry;
  const required = Object.entries(input.shape).flatMap(([key, field]) =>
    z.safeParse(field, undefined).success ? [] : [key],
  );
  const inputSchema: ObjectSchema = {
    type: "object",
    properties: fields,
    required,
    additionalProperties: false,
  };
  return {
    definition: { name, title, description, inputSchema, outputSchema, annotations },
    prepare(given) {
      const args = check(input, given, "vercel_arguments_invalid", `Invalid arguments for ${name}`);
      return ({ read }) => tool.run(bindMethods(read), args);
    },
  };
}

/** The names, arguments and results of the community server `vercel-deployment-mcp`, on our reads. */
export const observerTools = (): McpTool[] => [
  observe({
    name: "list_projects",
    description: "Lists one page of the team's projects. Narrow it with search.",
    input: z.strictObject({ search: z.optional(search), limit }),
    fields: { search: typed("Part of a name.", MAX_SEARCH), limit: LIMIT },
    outputSchema: pageSchema(PROJECT_ITEM),
    async run(vercel, { search, limit }) {
      const start = search?.slice(0, MAX_NAME).toWellFormed();
      const { projects } = await vercel.listProjects({ search: start, limit });
      const matches =
        search === start ? projects : projects.filter(({ name }) => name.includes(search ?? ""));
      return toPage(matches.map(toProjectItem), { search });
    },
  }),
  observe({
    name: "get_project",
    description: "Reads one project.",
    input: z.strictObject({ idOrName: identifier }),
    fields: { idOrName: typed("The project's id or name.") },
    outputSchema: itemSchema(PROJECT_ITEM),
    run: async (vercel, { idOrName }) =>
      toItem(toProjectItem(await vercel.getProject({ projectId: idOrName }))),
  }),
  observe({
    name: "list_deployments",
    description: "Lists one page of deployments, newest first. Narrow it with projectId and state.",
    input: z.strictObject({ projectId: z.optional(identifier), state: z.optional(state), limit }),
    fields: {
      projectId: typed("The project's id or name."),
      state: typed("One state, such as READY or ERROR, or several with commas."),
      limit: LIMIT,
    },
    outputSchema: pageSchema(DEPLOYMENT_ITEM),
    async run(vercel, { projectId, state, limit }) {
      const { deployments } = await vercel.listDeployments({ projectId, state, limit });
      return toPage(deployments.map(toDeploymentItem), { projectId, state });
    },
  }),
  observe({
    name: "get_deployment",
    description: "Reads one deployment and its state.",
    input: z.strictObject({ idOrUrl: deploymentId }),
    fields: { idOrUrl: typed("The deployment's id, host or URL.") },
    outputSchema: itemSchema(DEPLOYMENT_ITEM),
    run: async (vercel, { idOrUrl }) =>
      toItem(toDeploymentItem(await vercel.getDeployment({ deploymentId: idOrUrl }))),
  }),
];
