// What the tools for deployments have over MCP besides their own arguments. The work is loaded by the first call.
import { deploymentSchemas } from "../../../generated/mcp-schemas.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import type { JsonSchema, ToolSchemas } from "../../core/json-schema.ts";
import { createDeployment } from "../../operations/deployments/create.ts";
import { getDeployment } from "../../operations/deployments/operations.ts";
import type { ServerRoot } from "../server-root.ts";
import type { Limits, McpTool } from "./tool.ts";

const withFields = <Schema extends JsonSchema>(schema: Schema, added: JsonSchema): Schema => ({
  ...schema,
  properties: { ...schema.properties, ...added.properties },
});

function extend({ definition, readAs }: McpTool, added: ToolSchemas, prepare: McpTool["prepare"]): McpTool {
  return {
    definition: {
      ...definition,
      inputSchema: withFields(definition.inputSchema, added.inputSchema),
      outputSchema: withFields(definition.outputSchema, added.outputSchema),
    },
    readAs: withFields(readAs ?? definition.inputSchema, added.inputSchema),
    prepare,
  };
}

const withFolder = (tool: McpTool, root: ServerRoot): McpTool =>
  extend(tool, deploymentSchemas.folder, async (args) =>
    (await import("./folder.ts")).prepareFolderCall(tool, root, args),
  );

const withWait = (tool: McpTool): McpTool =>
  extend(tool, deploymentSchemas.wait, async (args) =>
    args.waitSeconds === undefined ? tool.prepare(args) : (await import("./wait.ts")).prepareWait(tool, args),
  );

/** Adds `dir` if there is a root, and `waitSeconds` if a deployment can be read again without asking anyone. */
export function forDeployments(tool: McpTool, { entries, askedReads, root }: Limits): McpTool {
  const { name } = tool.definition;
  if (name !== createDeployment.name && name !== getDeployment.name) return tool;
  const canWait = entries.some((it) => it.name === getDeployment.name && !askedReads.includes(it.name));
  const extended = root && name === createDeployment.name ? withFolder(tool, root) : tool;
  return canWait ? withWait(extended) : extended;
}

const NEEDS_FIRST_DEPLOYMENT =
  "The project has no deployment yet, so it can have no preview. A person must deploy it once, in Vercel's dashboard " +
  "or with `vercel-guard deploy --prod`. Tell them so, and repeat this call when they have.";

/** The usual refusal of a project's first preview advises a deployment to production, which this agent cannot make. */
export const withoutProduction = (tool: McpTool): McpTool => ({
  ...tool,
  async prepare(args) {
    const work = await tool.prepare(args);
    return (context) =>
      work(context).catch((error: unknown) => {
        const isFirst =
          error instanceof VercelGuardError && error.code === "vercel_preview_requires_existing_deployment";
        throw isFirst ? amend(error, { message: NEEDS_FIRST_DEPLOYMENT }) : error;
      });
  },
});
