// A provider wrote the schema, so a pattern or a chain of references in it may run for years. `vm` can stop that.
import { type Context, createContext, runInContext } from "node:vm";
import type { ValidateFunction } from "ajv";
import { errorFor } from "../../core/check.ts";
import { fieldOf, VercelGuardError } from "../../core/error.ts";
import { isPlainObject, NOT_PLAIN } from "../../core/json.ts";
import { withoutControls } from "../../core/text.ts";
import { APP_LIMITS, excessOf } from "./limits.ts";
import type { HashedTool } from "./record.ts";

const COMPILE_MS = 1000;
const VALIDATE_MS = 200;
const MAX_VALIDATORS = 200;

// Making a context costs far more than a validation, so all share one.
let context: Context | undefined;

/** Runs `work`, and throws once it has taken `timeout` milliseconds. */
function within<Result>(timeout: number, work: () => Result): Result {
  context ??= createContext();
  context.work = work;
  try {
    return runInContext("work()", context, { timeout });
  } finally {
    context.work = undefined;
  }
}

async function compile({ name, inputSchema }: HashedTool): Promise<ValidateFunction> {
  // MCP's default dialect is 2020-12. The one for 2019-09 also reads the drafts before it.
  const isEarlier = /draft-0|2019-09/.test(String(inputSchema.$schema));
  const Ajv = isEarlier
    ? (await import("ajv/dist/2019.js")).Ajv2019
    : (await import("ajv/dist/2020.js")).Ajv2020;
  const ajv = new Ajv({
    meta: false,
    validateSchema: false,
    validateFormats: false,
    strict: false,
    inlineRefs: false,
    ownProperties: true,
    logger: false,
  });
  // An argument that the review never showed could get around a policy's limit on another.
  const closed = "properties" in inputSchema ? { unevaluatedProperties: false, ...inputSchema } : inputSchema;
  try {
    // An asynchronous validator would answer with a promise, which passes for a yes.
    return within(COMPILE_MS, () => ajv.compile({ ...closed, $async: false }));
  } catch {
    const message = `The provider's schema for ${name} is not valid, refers to another document or is too slow to compile, so no call of it can be checked.`;
    throw new VercelGuardError("vercel_tool_quarantined", message);
  }
}

const validators = new Map<string, ValidateFunction>();

async function validatorFor(tool: HashedTool): Promise<ValidateFunction> {
  const known = validators.get(tool.hash);
  if (known) return known;
  const validate = await compile(tool);
  if (validators.size >= MAX_VALIDATORS) validators.clear();
  validators.set(tool.hash, validate);
  return validate;
}

const invalid = (tool: string, path: string, message: string) =>
  errorFor([{ path, message }], "vercel_arguments_invalid", `Invalid arguments for ${tool}`);

/** A copy as JSON, so that what is checked, what is shown and what is sent cannot differ. */
function copyOf(tool: string, given: unknown): Record<string, unknown> {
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
  return JSON.parse(JSON.stringify(given, onlyJson));
}

const shortened = (text: string) => withoutControls(text).slice(0, 200).toWellFormed();

/** The arguments as they will be sent, if the reviewed schema admits them. */
export async function checkArguments(
  tool: HashedTool,
  given: unknown = {},
): Promise<Record<string, unknown>> {
  const args = copyOf(tool.name, given);
  const validate = await validatorFor(tool);
  try {
    if (within(VALIDATE_MS, () => validate(args))) return args;
  } catch (error) {
    const why =
      fieldOf(error, "code") === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? `within ${VALIDATE_MS} ms` : "at all";
    throw invalid(tool.name, "", `the provider's schema cannot check them ${why}`);
  }
  const { instancePath = "", message = "is not valid", params = {} } = validate.errors?.at(-1) ?? {};
  const stray: unknown = params.unevaluatedProperty ?? params.additionalProperty;
  const path = [...instancePath.split("/").slice(1), ...(stray === undefined ? [] : [stray])].join(".");
  throw invalid(
    tool.name,
    shortened(path),
    stray === undefined ? shortened(message) : "is not a known field",
  );
}
