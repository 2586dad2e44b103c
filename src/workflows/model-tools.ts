import * as z from "zod/mini";
import type { CatalogEntry, ObjectSchema, ToolName } from "../client/catalog.ts";
import type { Client } from "../client/types.ts";
import type { Risk } from "../operations/scopes.ts";
import { check, isFunction } from "../transport/check.ts";
import { VercelGuardError } from "../transport/error.ts";
import { isPlainObject } from "../transport/json.ts";
import { readModelValue } from "./model-arguments.ts";
import { readStrictArguments, type StrictSchema, strictSchema } from "./model-strict.ts";

export interface ModelToolOptions<Strict extends boolean = boolean> {
  /**
   * For OpenAI's strict mode, where a model sends every field. Null then leaves a setting as it is, and
   * `reset: [name]` resets it. Default false: null resets a setting.
   */
  strict?: Strict | undefined;
}

/** A tool in the form that agent frameworks take. */
export interface ModelTool<Strict extends boolean = boolean> {
  name: ToolName;
  description: string;
  risk: Risk;
  /** JSON Schema. It is a fresh copy, which a framework may change. */
  parameters: Strict extends true ? StrictSchema : ObjectSchema;
  /** Takes a model's arguments, as an object or as JSON text. Gives the result, or throws the client's error. */
  execute: (args: unknown, options?: { signal?: AbortSignal | undefined }) => Promise<unknown>;
}

type ClientTools = Pick<Client, "invoke" | "tools">;
type SessionTools = Pick<Client, "invoke"> & { listTools: () => Promise<readonly CatalogEntry[]> };

/** The tools that a client allows, for any agent framework. */
export function modelTools<Strict extends boolean = false>(
  vercel: ClientTools,
  options?: ModelToolOptions<Strict>,
): ModelTool<Strict>[];
/** The tools that a gateway session allows now. It reads them from the store, so this gives a promise. */
export function modelTools<Strict extends boolean = false>(
  session: SessionTools,
  options?: ModelToolOptions<Strict>,
): Promise<ModelTool<Strict>[]>;
export function modelTools(
  vercel: ClientTools | SessionTools,
  options: ModelToolOptions = {},
): ModelTool[] | Promise<ModelTool[]> {
  if (!isFunction(vercel?.invoke) || !("tools" in vercel || "listTools" in vercel))
    throw new VercelGuardError("vercel_config_invalid", "modelTools takes a client or a gateway session.");
  const { strict } = check(
    z.strictObject({ strict: z.optional(z.boolean()) }),
    options,
    "vercel_config_invalid",
    "Invalid options for modelTools",
  );

  const toModelTool = ({ name, description, risk, inputSchema }: CatalogEntry): ModelTool => ({
    name,
    description,
    risk,
    parameters: structuredClone(strict ? strictSchema(inputSchema) : inputSchema),
    async execute(given, callOptions) {
      // Models send nothing at all to a tool whose arguments they all leave out.
      const read = readModelValue(given === "" ? {} : (given ?? {}), inputSchema);
      const args = strict && isPlainObject(read) ? readStrictArguments(read, inputSchema) : read;
      // A framework's own options may be passed as they are, and the client would refuse their other fields.
      return vercel.invoke(name, args, { signal: callOptions?.signal });
    },
  });
  return "tools" in vercel
    ? vercel.tools.map(toModelTool)
    : vercel.listTools().then((entries) => entries.map(toModelTool));
}
