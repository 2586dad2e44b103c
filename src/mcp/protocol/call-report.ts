import type { CallToolResult, InputRequiredResult } from "@modelcontextprotocol/server";
import type { ErrorCode, Outcome } from "../../core/error.ts";
import { errorIn } from "../results.ts";
import type { Offer } from "../tools/tool.ts";

/** How a tool call ended. It holds nothing that the client wrote. */
export interface CallReport {
  /** Null if no tool of that name is offered. */
  readonly tool: string | null;
  readonly ok: boolean;
  /** Null for a read that succeeded, as in the audit. */
  readonly outcome: Outcome | null;
  readonly code: ErrorCode | null;
  readonly ms: number;
}

/** Makes the call, and tells `onCall` how it ended. */
export async function reportingCall<Result extends CallToolResult | InputRequiredResult>(
  { offer, onCall }: { offer: Offer; onCall?: ((report: CallReport) => void) | undefined },
  name: string,
  call: () => Promise<Result>,
): Promise<Result> {
  if (!onCall) return call();
  const tool = offer.tools.find(({ definition }) => definition.name === name)?.definition;
  if (!tool) {
    onCall({ tool: null, ok: false, outcome: "not_sent", code: "vercel_tool_not_found", ms: 0 });
    return call();
  }
  const startedAt = performance.now();
  const result = await call();
  const success = { outcome: tool.annotations?.readOnlyHint ? null : "applied", code: null } as const;
  const { outcome, code } = errorIn(result) ?? success;
  const ok = !("isError" in result && result.isError);
  onCall({ tool: name, ok, outcome, code, ms: Math.round(performance.now() - startedAt) });
  return result;
}
