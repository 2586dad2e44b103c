import { planSchemas } from "../../../generated/mcp-schemas.ts";
import type { Limits, McpTool } from "./tool.ts";

const { proposal, appProposal, get, complete, plan: outputSchema } = planSchemas;

const hints = (readOnlyHint: boolean, idempotentHint: boolean, openWorldHint: boolean) => ({
  readOnlyHint,
  destructiveHint: false,
  idempotentHint,
  openWorldHint,
});

const load = () => import("./plans.ts");

/** An agent can propose, read and give up a plan. Nothing here approves one. An app has no `limits`. */
export const planTools = (limits?: Limits): McpTool[] => [
  {
    definition: {
      name: "propose_plan",
      title: "Propose a plan",
      description:
        "Asks the person once to approve several changes. Once its status is active, pass its id as planId to each change.",
      inputSchema: limits ? proposal : appProposal,
      outputSchema,
      annotations: hints(false, false, true),
    },
    prepare: async (args) => (await load()).prepareProposal(args, limits),
  },
  {
    definition: {
      name: "get_plan",
      title: "Get a plan",
      description:
        "Reads a plan's status and each task's outcome. waitSeconds waits for the decision. If run is true, the approval makes the calls.",
      inputSchema: get,
      outputSchema,
      annotations: hints(true, true, false),
    },
    prepare: async (args) => (await load()).prepareGet(args),
  },
  {
    definition: {
      name: "complete_plan",
      title: "Complete a plan",
      description:
        "Ends an active plan, or with taskId one task, and gives up what that grants. Call it when done.",
      inputSchema: complete,
      outputSchema,
      annotations: hints(false, true, false),
    },
    prepare: async (args) => (await load()).prepareComplete(args),
  },
];
