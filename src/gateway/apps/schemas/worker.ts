// The program of a thread that checks arguments. `npm run generate` bundles it into a string, so that
// starting it needs no file, which a user's bundler would leave behind.
import { createContext, runInContext } from "node:vm";
import { parentPort } from "node:worker_threads";
import type { ErrorObject, ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import { fieldOf } from "../../../core/error.ts";
import type { Job, TimeLimits, Verdict } from "./job.ts";

const MAX_VALIDATORS = 200;

// Making a context costs far more than a check, so all share one.
const context = createContext();

/** Runs `work`, and throws once it has taken `timeout` milliseconds. */
function within<Result>(timeout: number, work: () => Result): Result {
  context.work = work;
  return runInContext("work()", context, { timeout });
}

function compile(schema: Record<string, unknown>): ValidateFunction {
  // MCP's default dialect is 2020-12. The one for 2019-09 also reads the drafts before it.
  const Ajv = /draft-0|2019-09/.test(String(schema.$schema)) ? Ajv2019 : Ajv2020;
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
  const closed = "properties" in schema ? { unevaluatedProperties: false, ...schema } : schema;
  // An asynchronous validator would answer with a promise, which passes for a yes.
  return ajv.compile({ ...closed, $async: false });
}

/** The least recently used comes first. */
const validators = new Map<string, ValidateFunction>();

function validatorFor({ hash, schema, compileMs }: Job & TimeLimits): ValidateFunction | undefined {
  try {
    const validate = validators.get(hash) ?? within(compileMs, () => compile(JSON.parse(schema)));
    validators.delete(hash);
    validators.set(hash, validate);
    const [oldest] = validators.keys();
    if (oldest && validators.size > MAX_VALIDATORS) validators.delete(oldest);
    return validate;
  } catch {
    return undefined;
  }
}

function refusal({
  instancePath = "",
  message = "is not valid",
  params = {},
}: Partial<ErrorObject> = {}): Verdict {
  const path = instancePath.split("/").slice(1);
  const stray: unknown = params.unevaluatedProperty ?? params.additionalProperty;
  return stray === undefined
    ? { kind: "invalid", path: path.join("."), message }
    : { kind: "invalid", path: [...path, stray].join("."), message: "is not a known field" };
}

function runJob(job: Job & TimeLimits): Verdict {
  const validate = validatorFor(job);
  if (!validate) return { kind: "uncompiled" };
  const args: unknown = JSON.parse(job.args);
  try {
    return within(job.checkMs, () => validate(args)) ? { kind: "valid" } : refusal(validate.errors?.at(-1));
  } catch (error) {
    return { kind: fieldOf(error, "code") === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "timed_out" : "crashed" };
  }
}

// ajv's first compile is many times slower than the later ones, and must not count against a job's limit.
compile({ properties: { a: { anyOf: [{ type: "string" }, { items: { enum: [1] } }] } }, required: ["a"] });

parentPort?.on("message", (job: Job & TimeLimits) => parentPort?.postMessage(runJob(job)));
