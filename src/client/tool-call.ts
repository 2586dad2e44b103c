import type { ToolName } from "./catalog.ts";
import type { Call, CallEvent, ToolCall } from "./types.ts";

/**
 * Narrows the `arguments` of a call in `authorize`, or of an event in `onEvent`, to those of a tool.
 * It is false for an event that has none, as when they were invalid.
 */
export function isToolCall<Tool extends ToolName>(call: Call, tool: Tool): call is ToolCall<Tool>;
export function isToolCall<Tool extends ToolName>(
  event: CallEvent,
  tool: Tool,
): event is Omit<CallEvent, "tool" | "arguments"> & Pick<ToolCall<Tool>, "tool" | "arguments">;
export function isToolCall(call: Call | CallEvent, tool: ToolName): boolean {
  return call.tool === tool && call.arguments !== undefined;
}
