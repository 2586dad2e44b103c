import type { CatalogEntry, JsonSchema, ObjectSchema } from "../../client/catalog.ts";
import type { PlanProposal, TaskProposal } from "../../gateway/plans/types.ts";
import { SCOPES } from "../../operations/scopes.ts";
import type { McpTool } from "./tool.ts";

const text = { type: "string" } as const;
const list = (description: string): JsonSchema => ({ type: "array", items: text, description });

const object = (properties: ObjectSchema["properties"], required: string[]): ObjectSchema => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

// No `external`: the approver would be told that the host enforces it, and an MCP host does not.
const task: Record<Exclude<keyof TaskProposal, "external">, JsonSchema> = {
  description: text,
  tools: list("The vercel_ tools that make the task's changes. Give tools, scopes or both."),
  scopes: { type: "array", items: { type: "string", enum: [...SCOPES] } },
  projects: list("Ids or names. A change needs these or newProjects."),
  newProjects: list("Names of projects to create."),
  deployments: list("Only these. The task then deploys only by building one of them again."),
  variables: list("Only these keys or ids."),
  domains: list("Only these."),
  production: {
    type: "boolean",
    description:
      "Needed for production variables, deployments to or from production or its branch, projectSettings, domains, and updating or deleting a project.",
  },
  maxCalls: { type: "integer", minimum: 1 },
};

const proposal: Record<keyof PlanProposal, JsonSchema> = {
  intent: { type: "string", description: "What you will do and why, for the person." },
  tasks: { type: "array", items: object(task, ["description"]) },
  expiresInMs: { type: "integer", description: "Default: an hour." },
  replaces: { type: "string", description: "The id of a plan that ends now." },
};

const outputSchema: ObjectSchema = { type: "object", properties: { id: text, status: text } };
const byId = object({ planId: text }, ["planId"]);

const hints = (readOnlyHint: boolean, idempotentHint: boolean, openWorldHint: boolean) => ({
  readOnlyHint,
  destructiveHint: false,
  idempotentHint,
  openWorldHint,
});

const load = () => import("./changes.ts");

/** An agent can propose, read and give up a plan. Nothing here approves one. */
export const planTools = (limits: { entries: readonly CatalogEntry[]; production: boolean }): McpTool[] => [
  {
    definition: {
      name: "propose_plan",
      title: "Propose a plan",
      description:
        "Asks the person once to approve several changes. Once its status is active, pass its id as planId to each change.",
      inputSchema: object(proposal, ["intent", "tasks"]),
      outputSchema,
      annotations: hints(false, false, true),
    },
    prepare: async (args) => (await load()).prepareProposal(args, limits),
  },
  {
    definition: {
      name: "get_plan",
      title: "Get a plan",
      description: "Reads a plan's status and each task's progress.",
      inputSchema: byId,
      outputSchema,
      annotations: hints(true, true, false),
    },
    prepare: async (args) => (await load()).prepareById("getPlan", args),
  },
  {
    definition: {
      name: "complete_plan",
      title: "Complete a plan",
      description: "Ends an active plan, and gives up what it grants. Call it when the work is done.",
      inputSchema: byId,
      outputSchema,
      annotations: hints(false, true, false),
    },
    prepare: async (args) => (await load()).prepareById("completePlan", args),
  },
];
