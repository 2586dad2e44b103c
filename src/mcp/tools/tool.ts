import type { Tool } from "@modelcontextprotocol/server";
import type { CatalogEntry, ToolName } from "../../client/catalog.ts";
import { catalog } from "../../client/catalog.ts";
import { findTool } from "../../client/tools.ts";
import type { Deadline } from "../../core/deadline.ts";
import type { JsonSchema } from "../../core/json-schema.ts";
import type { Arguments } from "../../operations/operation.ts";
import type { Agent } from "../agent.ts";
import type { ReportProgress } from "../protocol/progress.ts";
import type { Decision } from "../question.ts";
import type { ServerRoot } from "../server-root.ts";

type ToolDefinition = { readonly name: string } & Pick<
  CatalogEntry,
  "title" | "description" | "inputSchema" | "outputSchema" | "annotations"
>;

/** What an agent may do, as a server's options or a session's policy say. */
export interface Limits {
  readonly entries: readonly CatalogEntry[];
  readonly projects: readonly string[] | undefined;
  /** False if every change to production is refused. */
  readonly production: boolean;
  /** Which calls need approval. */
  readonly asks: "changes" | "risky" | "some";
  /** The reads that need approval. */
  readonly askedReads: readonly ToolName[];
  /** Only a server on the agent's own machine has one. */
  readonly root?: ServerRoot | undefined;
}

/** The longest wait in one call. It leaves room within the minute after which many hosts give up. */
export const MAX_WAIT_SECONDS = 25;

/** What a client's request brings to its work. */
export interface Caller {
  readonly signal: AbortSignal;
  readonly decision: Decision | undefined;
  readonly report: ReportProgress;
}

export interface CallContext extends Omit<Caller, "signal"> {
  /** For the whole tool call. */
  readonly deadline: Deadline;
  /** For work that takes as long as its files are large. The gateway's own time limit still ends each step that stalls. */
  liftDeadline(): void;
  /** The signal is the deadline's unless another is given. */
  read(name: string, args: unknown, signal?: AbortSignal): Promise<unknown>;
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
