import * as z from "zod/mini";
import type { CatalogEntry, ToolName } from "../client/catalog.ts";
import type { Client } from "../client/types.ts";
import { check, isFunction } from "../core/check.ts";
import { type Outcome, VercelGuardError } from "../core/error.ts";
import { isPlainObject } from "../core/json.ts";
import type { ObjectSchema } from "../core/json-schema.ts";
import type { Risk } from "../operations/scopes.ts";
import { readModelArguments, readModelValue } from "./model-arguments.ts";
import { modelSchema } from "./model-schema.ts";
import { readStrictArguments, type StrictSchema, strictSchema } from "./model-strict.ts";

export interface ModelToolOptions<Strict extends boolean = boolean> {
  /**
   * Gives the schemas in the form of OpenAI's strict mode, where a model sends every field, and a map as a list of
   * keys and values. Other providers take the default form.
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
  /**
   * Takes a model's arguments, as an object or as JSON text, and gives the result. It throws the client's error if
   * nothing was changed. With the outcome `unknown` or `applied` it gives `{ error }` instead, since a framework
   * may answer a throw by telling the model to try again.
   */
  execute: (args: unknown, options?: { signal?: AbortSignal | undefined }) => Promise<unknown>;
}

/** An app's tool. Its provider wrote the schema, so nothing inside the arguments is forgiven or rewritten. */
export interface AppModelTool extends Omit<ModelTool, "name" | "parameters"> {
  name: string;
  parameters: { type: "object"; [keyword: string]: unknown };
}

type AppEntry = Pick<AppModelTool, "name" | "description" | "risk"> & {
  inputSchema: Record<string, unknown>;
};

type Invokes = Pick<Client, "invoke">;
type ClientTools = Invokes & Pick<Client, "tools" | "allow">;
type SessionTools = Invokes & { listTools: () => Promise<readonly CatalogEntry[]> };
type AppTools = Invokes & { readonly kind: "app"; listTools: () => Promise<readonly AppEntry[]> };

const isApp = (source: object): source is AppTools => "kind" in source && source.kind === "app";

const ADVICE: Partial<Record<Outcome, string>> = {
  applied: "The change was made. Do not repeat it: inspect it with a read, and tell the user what is wrong.",
  unknown: "The change may have been made. Do not repeat it: find out with a read.",
};

function executor(source: Invokes, name: string, read: (given: unknown) => unknown): ModelTool["execute"] {
  return async (given, options) => {
    // Models send nothing at all to a tool whose arguments they all leave out.
    const args = read(given === "" ? {} : (given ?? {}));
    try {
      // A framework's own options may be passed as they are, and the client would refuse their other fields.
      return await source.invoke(name, args, { signal: options?.signal });
    } catch (error) {
      const advice = error instanceof VercelGuardError && ADVICE[error.outcome];
      if (!advice) throw error;
      return { error: { ...error.toJSON(), advice } };
    }
  };
}

function vercelTool(source: Invokes, entry: CatalogEntry, strict: boolean): ModelTool {
  const { name, description, risk, inputSchema } = entry;
  const schema = modelSchema(inputSchema);
  const parameters = structuredClone(strict ? strictSchema(schema) : schema);
  const execute = executor(source, name, (given) => {
    const sent = readModelValue(given, { type: "object" });
    if (!isPlainObject(sent)) return sent;
    const args = readModelArguments(sent, inputSchema);
    return strict ? readStrictArguments(args, inputSchema) : args;
  });
  return { name, description, risk, parameters, execute };
}

function appTool(source: Invokes, { name, description, risk, inputSchema }: AppEntry): AppModelTool {
  const execute = executor(source, name, (given) => readModelValue(given, { type: "object" }));
  return {
    name,
    description,
    risk,
    parameters: { ...structuredClone(inputSchema), type: "object" },
    execute,
  };
}

/** A client has every method by default, but a model gets a change only if the host has asked for that. */
function offeredBy({ tools, allow }: ClientTools): readonly CatalogEntry[] {
  return allow?.maxRisk || allow?.tools ? tools : tools.filter(({ risk }) => risk === "read");
}

/**
 * A client's tools, for any agent framework. They are the reads alone, unless the client's `allow` states `maxRisk`
 * or `tools`. Null and `""` leave a setting alone, and `reset: [name]` clears it.
 * A secret, a command and a file's content are never rewritten. The schemas hold no `const` and no null, which Gemini
 * is reported to refuse.
 */
export function modelTools<Strict extends boolean = false>(
  vercel: ClientTools,
  options?: ModelToolOptions<Strict>,
): ModelTool<Strict>[];
/** The tools that a gateway session allows now. It reads them from the store, so this gives a promise. */
export function modelTools<Strict extends boolean = false>(
  session: SessionTools,
  options?: ModelToolOptions<Strict>,
): Promise<ModelTool<Strict>[]>;
/** The tools that an app session allows now. They have no strict form. */
export function modelTools(session: AppTools, options?: ModelToolOptions<false>): Promise<AppModelTool[]>;
export function modelTools(
  source: ClientTools | SessionTools | AppTools,
  options: ModelToolOptions = {},
): ModelTool[] | Promise<ModelTool[]> | Promise<AppModelTool[]> {
  const invalid = (message: string) => new VercelGuardError("vercel_config_invalid", message);
  if (!isFunction(source?.invoke) || !("tools" in source || "listTools" in source))
    throw invalid("modelTools takes a client or a gateway session.");
  const { strict = false } = check(
    z.strictObject({ strict: z.optional(z.boolean()) }),
    options,
    "vercel_config_invalid",
    "Invalid options for modelTools",
  );

  if (isApp(source)) {
    if (strict) throw invalid("An app's tools have no strict form: only its provider knows what null means.");
    return source.listTools().then((entries) => entries.map((entry) => appTool(source, entry)));
  }
  const toTools = (entries: readonly CatalogEntry[]) => entries.map((it) => vercelTool(source, it, strict));
  return "tools" in source ? toTools(offeredBy(source)) : source.listTools().then(toTools);
}
