import * as z from "zod/mini";
import { observerSchemas } from "../../../generated/mcp-schemas.ts";
import type { Methods } from "../../../generated/methods.ts";
import type { Deployment, Project, StateFilter } from "../../../generated/tools.ts";
import { bindMethods, findTool } from "../../client/tools.ts";
import { check } from "../../core/check.ts";
import { deploymentId } from "../../operations/deployments/fields.ts";
import { stateFilter } from "../../operations/deployments/operations.ts";
import { described, MAX_ID_LENGTH, projectId, textOrNull } from "../../operations/fields.ts";
import { pageSize } from "../../operations/paging.ts";
import type { McpTool } from "./tool.ts";

// The names, arguments and results of the community server `vercel-deployment-mcp`, on our reads.

const PROFILE = "vercel-read-v1";
const MAX_SEARCH = 4096;
/** No project's name is longer, and Vercel refuses a longer search. */
const MAX_NAME = 100;

const limit = described(z._default(pageSize, 20), "The most rows.");
const search = described(z.string().check(z.minLength(1), z.maxLength(MAX_SEARCH)), "Part of a name.");
const state = z.pipe(
  described(
    z.string().check(
      z.minLength(1, { abort: true }),
      z.maxLength(MAX_ID_LENGTH, { abort: true }),
      z.overwrite((states) => states.replaceAll(" ", "").toUpperCase()),
    ),
    "One state, such as READY or ERROR, or several with commas.",
  ),
  stateFilter,
);

const ifKnown = z.optional(z.string());
const projectItem = z.strictObject({
  id: z.string(),
  name: z.string(),
  framework: textOrNull,
  updatedAt: ifKnown,
});
const deploymentItem = z.strictObject({
  id: z.string(),
  name: ifKnown,
  url: ifKnown,
  state: ifKnown,
  target: textOrNull,
  createdAt: ifKnown,
});
const receiptOf = (filters: readonly string[]) =>
  z.strictObject({
    scopeKind: z.literal("team"),
    appliedFilters: z
      .array(filters.length > 0 ? z.enum(filters) : z.string())
      .check(z.maxLength(filters.length)),
    endpointProfile: z.literal(PROFILE),
  });
const itemOf = <Item extends z.ZodMiniType>(item: Item) => z.strictObject({ item, receipt: receiptOf([]) });
const pageOf = <Item extends z.ZodMiniType>(item: Item, filters: readonly string[]) =>
  z.strictObject({ pageCount: z.int().check(z.gte(0)), items: z.array(item), receipt: receiptOf(filters) });

function isoTime(time: number | null): string | undefined {
  const date = new Date(time ?? Number.NaN);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

const toProjectItem = ({ id, name, framework, updatedAt }: Project) => ({
  id,
  name,
  framework,
  updatedAt: isoTime(updatedAt),
});

const toDeploymentItem = ({ id, name, url, readyState, target, createdAt }: Deployment) => ({
  id,
  name: name ?? undefined,
  url: url ?? undefined,
  state: readyState ?? undefined,
  target: target === "preview" ? null : target,
  createdAt: isoTime(createdAt),
});

const toReceipt = (filters: Record<string, unknown> = {}): z.output<ReturnType<typeof receiptOf>> => ({
  scopeKind: "team",
  appliedFilters: Object.keys(filters).filter((name) => filters[name] !== undefined),
  endpointProfile: PROFILE,
});

const toPage = <Item>(items: Item[], filters: Record<string, unknown>) => ({
  pageCount: items.length,
  items,
  receipt: toReceipt(filters),
});

interface ObserverRead<Args = unknown, Result = unknown> {
  name: keyof typeof observerSchemas;
  description: string;
  input: z.ZodMiniType<Args>;
  output: z.ZodMiniType<Result>;
  run(vercel: Methods<never>, args: NoInfer<Args>): Promise<NoInfer<Result>>;
}

const declare = <Args, Result>(read: ObserverRead<Args, Result>): ObserverRead => read;

/** The tool list shows their schemas as JSON Schema, which `npm run generate` makes of them. */
export const observerReads = [
  declare({
    name: "list_projects",
    description: "Lists one page of the team's projects. Narrow it with search.",
    input: z.strictObject({ search: z.optional(search), limit }),
    output: pageOf(projectItem, ["search"]),
    async run(vercel, { search, limit }) {
      const start = search?.slice(0, MAX_NAME).toWellFormed();
      const { projects } = await vercel.listProjects({ search: start, limit });
      const matches =
        search === start ? projects : projects.filter(({ name }) => name.includes(search ?? ""));
      return toPage(matches.map(toProjectItem), { search });
    },
  }),
  declare({
    name: "get_project",
    description: "Reads one project.",
    input: z.strictObject({ idOrName: projectId }),
    output: itemOf(projectItem),
    run: async (vercel, { idOrName }) => ({
      item: toProjectItem(await vercel.getProject({ projectId: idOrName })),
      receipt: toReceipt(),
    }),
  }),
  declare({
    name: "list_deployments",
    description: "Lists one page of deployments, newest first. Narrow it with projectId and state.",
    input: z.strictObject({ projectId: z.optional(projectId), state: z.optional(state), limit }),
    output: pageOf(deploymentItem, ["projectId", "state"]),
    async run(vercel, { projectId, state, limit }) {
      // `stateFilter` has checked each state.
      const filter = state as StateFilter | undefined;
      const { deployments } = await vercel.listDeployments({ projectId, state: filter, limit });
      return toPage(deployments.map(toDeploymentItem), { projectId, state });
    },
  }),
  declare({
    name: "get_deployment",
    description: "Reads one deployment and its state.",
    input: z.strictObject({ idOrUrl: deploymentId }),
    output: itemOf(deploymentItem),
    run: async (vercel, { idOrUrl }) => ({
      item: toDeploymentItem(await vercel.getDeployment({ deploymentId: idOrUrl })),
      receipt: toReceipt(),
    }),
  }),
];

export const observerTools = (): McpTool[] =>
  observerReads.map(({ name, description, input, run }) => {
    const { title, annotations } = findTool(`vercel_${name}`).entry;
    const { inputSchema, outputSchema } = observerSchemas[name];
    return {
      definition: { name, title, description, inputSchema, outputSchema, annotations },
      // That server refuses an empty filter, which would widen a list. Only an optional field's "" is forgiven.
      readAs: { ...inputSchema, required: Object.keys(inputSchema.properties) },
      prepare(given) {
        const args = check(input, given, "vercel_arguments_invalid", `Invalid arguments for ${name}`);
        return ({ read }) => run(bindMethods(read), args);
      },
    };
  });
