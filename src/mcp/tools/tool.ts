import type { Tool } from "@modelcontextprotocol/server";
import type { CatalogEntry } from "../../client/catalog.ts";
import { catalog } from "../../client/catalog.ts";
import { findTool } from "../../client/tools.ts";
import type { Deadline } from "../../core/deadline.ts";
import type { JsonSchema } from "../../core/json-schema.ts";
import type { Arguments } from "../../operations/operation.ts";
import type { Agent } from "../agent.ts";
import type { Decision } from "../question.ts";

type ToolDefinition = { readonly name: string } & Pick<
  CatalogEntry,
  "title" | "description" | "inputSchema" | "outputSchema" | "annotations"
>;

interface CallContext {
  /** For the whole tool call. */
  readonly deadline: Deadline;
  readonly decision: Decision | undefined;
  read(name: string, args: unknown): Promise<unknown>;
  /** Opens the gateway, if it is not open yet. */
  agent(): Promise<Agent>;
}

/** Gives the result or a `Question`. After a question it runs again, with the decision. */
export type Work = (context: CallContext) => Promise<unknown>;

/** What a client is offered when it connects. No call changes it. */
export interface Offer {
  readonly tools: readonly (McpTool | AppMcpTool)[];
  readonly instructions: string | undefined;
  /** Whether a person may approve in the host's own prompt. */
  readonly asksHost: boolean;
}

export interface McpTool {
  readonly definition: ToolDefinition;
  /** The schema by which a model's arguments are read. Default: the input schema. */
  readonly readAs?: JsonSchema;
  /** Throws for bad arguments, before a team is looked up or a connection probed. */
  prepare(args: Arguments): Work | Promise<Work>;
}

/** A provider's tool. Its arguments and its result pass through as they are. */
export interface AppMcpTool extends Pick<McpTool, "prepare"> {
  readonly isApp: true;
  readonly definition: Tool;
}

/** The tools whose every call counts as production. */
export const ALWAYS_PRODUCTION = catalog
  .map(({ name }) => name)
  .filter((name) => findTool(name).operation.alwaysProduction);
