import type { HookArguments, Methods, Tools } from "../../generated/methods.ts";
import type { Baseline, ErrorCode, Outcome } from "../core/error.ts";
import type { Risk, Scope } from "../operations/scopes.ts";
import type { UploadProgress } from "../transport/upload.ts";
import type { CatalogEntry, ToolName } from "./catalog.ts";

/** Limits on what a client may do. A key left out means no limit, and `[]` means none. */
export interface Allow<MaxRisk extends Risk = Risk, Tool extends ToolName = ToolName> {
  /** A literal removes the other methods from the client's type too. */
  maxRisk?: MaxRisk;
  /** A literal list narrows the client's type too. */
  tools?: readonly Tool[];
  /**
   * An id matches that project only. A name matches whichever project has it at the time, and may be created. So does
   * a pattern such as `cust-*`, for each name that starts with `cust-`. It never matches an id, and `*` alone is
   * refused. The project list gives these alone, sorted by entry, and the deployment list needs a `projectId`. A
   * project that is not listed gets the same refusal whether it exists or not.
   */
  projects?: readonly string[];
  /** `false` refuses each mutation that is not shown to leave production alone. */
  production?: boolean;
}

/** What is known of a call, whatever its tool. */
export interface CallFacts {
  readonly tool: ToolName;
  readonly risk: Risk;
  /** The scopes that this call needs. */
  readonly scopes: readonly Scope[];
  /** With defaults filled in, a secret value replaced, and files as paths and sizes. */
  readonly arguments: Readonly<Record<string, unknown>>;
  /** The name is null if the project was proved through its deployment alone. */
  readonly project?: { readonly id: string; readonly name: string | null };
  /** The deployment that is read, changed or built again. */
  readonly deployment?: { readonly id: string; readonly target: string | null };
  /** The variable that is set or deleted. Null is what the list does not show. An integration, a store or Vercel owns a `managed` one. */
  readonly variable?: { readonly id: string | null; readonly key: string | null; readonly managed?: true };
  /** For a project that is created or deleted. */
  readonly baseline?: Baseline;
  /** True for a mutation that is not shown to leave production alone. */
  readonly production: boolean;
}

/**
 * A call whose ownership is proved and whose mutation, if any, is not yet sent. Comparing its `tool` with a name
 * narrows its `arguments` to that tool's.
 */
export type Call<Tool extends ToolName = ToolName> = {
  [Name in Tool]: Omit<CallFacts, "tool" | "arguments"> & {
    readonly tool: Name;
    readonly arguments: Readonly<HookArguments[Name]>;
  };
}[Tool];

/** How a call ended. */
export interface CallOutcome {
  readonly ok: boolean;
  /** `applied` for a mutation that succeeded, and `not_sent` for any read. */
  readonly outcome: Outcome;
  /** The id in a mutation's result, such as a new deployment's. */
  readonly resultId?: string;
  readonly code?: ErrorCode;
  readonly status?: number;
  readonly requestId?: string;
  readonly requests: number;
  readonly durationMs: number;
}

/**
 * What became of one call. Fields are absent where the call ended before they were known, as `arguments` is when
 * they were invalid. `tool` narrows it as it does a `Call`.
 */
export type CallEvent = CallOutcome &
  Partial<Omit<CallFacts, "tool" | "arguments">> &
  (
    | { [Name in ToolName]: { readonly tool: Name; readonly arguments?: Call<Name>["arguments"] } }[ToolName]
    | { readonly tool: "probe" | "unknown"; readonly arguments?: undefined }
  );

export interface ClientOptions<MaxRisk extends Risk = Risk, Tool extends ToolName = ToolName> {
  /** A token, or a function that is asked for one at each operation. White space around it is dropped. */
  token: string | (() => string | Promise<string>);
  /** The id (`team_…`) of the one team that this client can reach. */
  teamId: string;
  allow?: Allow<MaxRisk, Tool>;
  /**
   * Asked for reads and mutations, after ownership and the guards, and before anything is changed or returned.
   * Only `true` allows the call. A string refuses it with that reason, which the caller sees. Anything else
   * refuses it too, as does a throw.
   */
  authorize?: (call: Call) => boolean | string | Promise<boolean | string>;
  /** Gets one redacted event a call. Its errors are ignored. */
  onEvent?: ((event: CallEvent) => unknown) | undefined;
  /** Permits `logLines`. A build log can hold secrets, and text that is meant to steer a model. Default false. */
  buildLogs?: boolean | undefined;
  /** A saved catalog. A tool that it lacks is withheld, and so is an argument that came later. */
  reviewed?: readonly { readonly name: string; readonly hash: string }[];
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** `https://api.vercel.com` or a loopback address. */
  baseUrl?: string | undefined;
  /**
   * One deadline for a whole call: the token, the hooks, every request and body, and any wait past `maxWaitMs`. It starts again
   * whenever an upload makes progress. Default 30,000.
   */
  timeoutMs?: number | undefined;
  /**
   * How long a call may wait for its turn and for Vercel's rate limits, on top of `timeoutMs`. Default 0. With it, a
   * 429 holds back every call that would send that kind of request with that token, and one that cannot wait so long
   * fails at once with `vercel_rate_limited`. After a wait, a call starts again from its ownership reads, and
   * `authorize` is asked again.
   */
  maxWaitMs?: number | undefined;
  /**
   * The least time between the starts of two requests, and the most in flight. Default: no limits. Calls that have
   * started go first, and uploads keep to `maxConcurrent` alone.
   */
  throttle?: { minIntervalMs?: number | undefined; maxConcurrent?: number | undefined } | undefined;
}

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** Told of the upload of files that are given as Blobs. Its errors are ignored. */
  onProgress?: ((progress: UploadProgress) => unknown) | undefined;
}

export interface ProbeResult {
  teamId: string;
  /** `project` for a token that may read a project of the team but not the team, as one scoped to a project. */
  scope: "team" | "project";
}

interface ClientBase {
  /** Shows that the token works for the team. */
  probe: (options?: CallOptions) => Promise<ProbeResult>;
  /** Calls a tool by name, with arguments that nobody has checked. */
  invoke: (name: ToolName | (string & {}), args: unknown, options?: CallOptions) => Promise<unknown>;
  /** The catalog entries that this client allows. */
  readonly tools: readonly CatalogEntry[];
  /** The limits that the client was made with, frozen. It is absent if there are none. */
  readonly allow?: Readonly<Allow>;
}

/** All 17 operations. Methods are bound, so they can be passed on. */
export interface Client extends Methods<CallOptions>, ClientBase {}

interface RisksUpTo {
  read: "read";
  write: "read" | "write";
  destructive: Risk;
}

type AllowedMethod<MaxRisk extends Risk, Tool extends ToolName> = Extract<
  Tools[Tool],
  { risk: RisksUpTo[MaxRisk] }
>["method"];

/** A client without the methods that a literal `allow.maxRisk` or `allow.tools` rules out. */
export type AllowedClient<MaxRisk extends Risk, Tool extends ToolName = ToolName> = Pick<
  Client,
  AllowedMethod<MaxRisk, Tool> | keyof ClientBase
>;
