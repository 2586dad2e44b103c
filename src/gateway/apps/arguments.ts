import { errorFor } from "../../core/check.ts";
import type { Deadline } from "../../core/deadline.ts";
import { VercelGuardError } from "../../core/error.ts";
import { isPlainObject, NOT_PLAIN } from "../../core/json.ts";
import { withoutControls } from "../../core/text.ts";
import { type Principal, principalOf, type SessionContext } from "../context.ts";
import { APP_LIMITS, excessOf } from "./limits.ts";
import type { HashedTool } from "./record.ts";
import { FULL_LIMITS, validateInThread } from "./schemas/scheduler.ts";

const invalid = (tool: string, path: string, message: string) =>
  errorFor([{ path, message }], "vercel_arguments_invalid", `Invalid arguments for ${tool}`);

/** The arguments as JSON, so that what is checked, what is shown and what is sent cannot differ. */
function toJson(tool: string, given: unknown): string {
  function onlyJson(this: Record<string, unknown>, key: string): unknown {
    const value = this[key];
    const isJson =
      [null, undefined].some((it) => it === value) ||
      ["string", "boolean"].includes(typeof value) ||
      Number.isFinite(value) ||
      Array.isArray(value) ||
      isPlainObject(value);
    // The store would drop a field of this name, and the approver would never see it.
    if (isJson && key !== "__proto__") return value;
    throw invalid(tool, "", "must be plain JSON, with no field named __proto__");
  }
  if (!isPlainObject(given)) throw invalid(tool, "", NOT_PLAIN);
  const excess = excessOf(given, APP_LIMITS.argumentBytes, onlyJson);
  if (excess) throw new VercelGuardError("vercel_input_limit", `The input for ${tool} ${excess}.`);
  return JSON.stringify(given, onlyJson);
}

const shortened = (text: string) => withoutControls(text).slice(0, 200).toWellFormed();

/** The arguments as they will be sent, if the reviewed schema admits them. */
export async function checkArguments(
  caller: Principal & Pick<SessionContext, "keyId">,
  deadline: Deadline,
  { name, hash, inputSchema }: HashedTool,
  given: unknown = {},
): Promise<Record<string, unknown>> {
  const job = { hash, schema: JSON.stringify(inputSchema), args: toJson(name, given) };
  // Many keys can stand for one agent, as when each run has its own.
  const queue = JSON.stringify([principalOf(caller), caller.keyId]);
  const verdict = await deadline.race(validateInThread(queue, job, deadline.signal));
  switch (verdict.kind) {
    case "valid":
      return JSON.parse(job.args);
    case "invalid":
      throw invalid(name, shortened(verdict.path), shortened(verdict.message));
    case "timed_out":
      throw invalid(name, "", `the provider's schema cannot check them within ${FULL_LIMITS.checkMs} ms`);
    case "crashed":
      throw invalid(name, "", "the provider's schema cannot check them at all");
    case "uncompiled":
      throw new VercelGuardError(
        "vercel_tool_quarantined",
        `The provider's schema for ${name} is not valid, refers to another document or is too slow to compile, so no call of it can be checked.`,
      );
  }
}
