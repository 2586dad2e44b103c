import * as z from "zod/mini";
import { check, functionOption, isFunction, timeoutOption } from "../core/check.ts";
import { MAX_TIMEOUT_MS } from "../core/deadline.ts";
import { NOT_PLAIN } from "../core/json.ts";
import { projectEntry } from "../operations/fields.ts";
import { RISKS } from "../operations/scopes.ts";
import type { UploadProgress } from "../transport/upload.ts";
import { catalog } from "./catalog.ts";
import type { CallOptions, ClientOptions } from "./types.ts";

/** Refuses a value before `schema` sees it. Unlike with a pipe from `z.custom`, the JSON Schema is still that of `schema`. */
export const refusing = <Output>(
  isWrong: (given: unknown) => boolean,
  message: string,
  schema: z.ZodMiniType<Output>,
) =>
  z.pipe(
    z.transform((given: unknown, { issues }) => {
      // zod would take a promise that comes back from here for one of its own, and wait for it.
      const fault = given instanceof Promise ? NOT_PLAIN : isWrong(given) && message;
      if (fault) issues.push({ code: "custom", input: given, message: fault });
      return fault ? undefined : given;
    }),
    schema,
  );

/** A field that sets a limit. An unset variable must not lift it, so it is given or left out, never undefined. */
export const limiting = <Output>(schema: z.ZodMiniType<Output>) =>
  z.exactOptional(refusing((given) => given === undefined, "is undefined. Give it, or leave it out", schema));

export const allowOption = z.lazy(() =>
  z.strictObject({
    maxRisk: limiting(z.enum(RISKS)),
    tools: limiting(z.array(z.enum(catalog.map(({ name }) => name)))),
    projects: limiting(z.array(projectEntry)),
    production: limiting(z.boolean()),
  }),
);

/** Optional, without building a lazy schema to find out that the field is absent, as `z.optional` alone would. */
const ifGiven = <Output>(schema: z.ZodMiniType<Output>) => z.optional(z.pipe(z.custom(), schema));

const duration = z.lazy(() => z.number().check(z.gte(0), z.lte(MAX_TIMEOUT_MS)));

/** The options that say how to reach Vercel. */
export const transportOptions = {
  fetch: z.optional(functionOption<ClientOptions["fetch"]>()),
  baseUrl: z.optional(z.string()),
  timeoutMs: ifGiven(timeoutOption),
  maxWaitMs: ifGiven(duration),
  throttle: ifGiven(
    z.lazy(() =>
      z.strictObject({
        minIntervalMs: z.optional(duration),
        maxConcurrent: z.optional(z.int().check(z.gte(1))),
      }),
    ),
  ),
};

// Vercel takes a slug too, but then no answer could prove the team, and a create would find that out too late.
export const teamIdOption = z
  .string()
  .check(z.trim(), z.regex(/^team_[\w-]{1,500}$/, "must be the team's id (team_…), not its slug"));

const clientOptions = z.strictObject({
  token: z.custom<ClientOptions["token"]>(
    (token) => typeof token === "string" || isFunction(token),
    "is required: a string, or a function that returns one",
  ),
  teamId: teamIdOption,
  allow: limiting(allowOption),
  authorize: limiting(functionOption<ClientOptions["authorize"]>()),
  onEvent: z.optional(functionOption<ClientOptions["onEvent"]>()),
  buildLogs: z.optional(z.custom<boolean>((given) => typeof given === "boolean", "must be true or false")),
  reviewed: limiting(z.lazy(() => z.array(z.object({ name: z.string(), hash: z.string() })))),
  ...transportOptions,
});

export const signalOption = z.optional(
  z.custom<AbortSignal>((signal) => signal instanceof AbortSignal, "must be an AbortSignal"),
);
export const callOptionFields = () => ({
  signal: signalOption,
  onProgress: listenerOption<UploadProgress>(),
});
const callOptions = z.lazy(() => z.strictObject(callOptionFields()));

export const parseClientOptions = (options: unknown): ClientOptions =>
  check(clientOptions, options, "vercel_config_invalid", "Invalid client options");

/** A fault is given back, not thrown, so that the call can start and end with it like with any other. */
export function readOptions<Options>(
  schema: z.ZodMiniType<Options>,
  options: unknown,
): { valid?: Options; invalid?: unknown } {
  if (options === undefined) return {};
  try {
    return { valid: check(schema, options, "vercel_arguments_invalid", "Invalid call options") };
  } catch (invalid) {
    return { invalid };
  }
}

export const readCallOptions = (options: unknown) => readOptions(callOptions, options);

export function parseCallOptions(options: unknown): CallOptions {
  const { valid = {}, invalid } = readCallOptions(options);
  if (invalid) throw invalid;
  return valid;
}

export const listenerOption = <Event>() => z.optional(functionOption<(event: Event) => unknown>());

/** The options of a workflow that waits. */
export const waitingOptions = <Progress>() =>
  z.strictObject({
    timeoutMs: z.optional(timeoutOption),
    signal: signalOption,
    onProgress: listenerOption<Progress>(),
  });

/** A listener that fails, now or later, must not turn a finished change into an error. */
export function notify<Event>(listener: ((event: Event) => unknown) | undefined, event: Event): void {
  (async () => listener?.(event))().catch(() => {});
}
