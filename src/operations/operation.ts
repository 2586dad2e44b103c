import type * as z from "zod/mini";
import { check, once } from "../core/check.ts";
import type { Baseline, ErrorCode, VercelGuardError } from "../core/error.ts";
import { isPlainObject } from "../core/json.ts";
import { REDACTED } from "../core/redact.ts";
import type { RouteFacts, RouteRequest } from "../transport/route.ts";
import type { Upload } from "../transport/upload.ts";
import { blobsAmong, summarizeFiles } from "./deployments/files.ts";
import { shownSettings } from "./projects/fields.ts";
import type { Risk, Scope } from "./scopes.ts";
import type { Settling } from "./settling.ts";

export type Arguments = Readonly<Record<string, unknown>>;

/**
 * What an argument stands for. Redaction, plans, prompts and the command go by this, and never by its name.
 * An `option` names nothing that a plan can limit, and is safe to show.
 */
type Role =
  | "project"
  | "newProject"
  | "deployment"
  | "variable"
  | "domain"
  | "settings"
  | "secret"
  | "secretsByKey"
  | "files"
  | "buildLog"
  | "option";

export interface ProjectRef {
  readonly id: string;
  readonly name: string;
}

/** All that an operation can do before it is authorized. */
export interface VercelReads {
  readonly teamId: string;
  /** Whether the caller may see this project. */
  admits(project: { readonly id?: string; readonly name: string | null }): boolean;
  /** Set if the caller is held to some projects: ids, names and patterns, which cover every project that it may see. */
  readonly allowedProjects: readonly string[] | undefined;
  /** Set if the caller is held to some projects: gives the limit's error, for a project outside it or with `why`. */
  readonly refusal: ((why?: string) => VercelGuardError) | undefined;
  /** Whether the caller may read the kind of thing that the tool touches. If not, no error describes one. */
  readonly mayShow: boolean;
  /** The text without the token that this call is made with. */
  withoutToken(text: string): string;
  /** Reads files for their digests, and says which one holds the token, if any does. */
  hash(
    files: readonly { file: string; content: Blob }[],
  ): Promise<{ uploads: Upload[]; holdsToken?: string }>;
  /** A random id for this call. */
  readonly callId: string;
  /** The time of Vercel's last answer, by its own clock, if it gave one. */
  now(): number | undefined;
  read<Answer>(request: RouteRequest<Answer>): Promise<Answer>;
}

/** What Vercel's answers have shown to be the team's. */
export interface Ownership {
  readonly project?: { readonly id: string; readonly name: string | null };
  readonly deployment?: { readonly id: string; readonly target: string | null };
}

/** Why a change counts as production, or false if it is shown not to. */
export type ProductionReason = string | false;

/** A mutation that has passed the guards and is not sent yet. */
export interface Change<Answer = unknown> {
  /** Left out, the change counts as production. */
  readonly production?: ProductionReason;
  /** The scopes needed, where they depend on what was read. */
  readonly scopes?: readonly Scope[];
  /** The variable that it touches, as far as the list shows it. */
  readonly variable?: { readonly id: string | null; readonly key: string | null; readonly managed?: true };
  /** What `settle` must know of the time before the change. */
  readonly baseline?: Baseline;
  /** What the arguments came to, for hooks, plans and the audit to see beside them. */
  readonly resolved?: Arguments;
  /** How it reads to an approver. Null is none, undefined is not shown by Vercel. Never a variable's value. */
  readonly changes?: readonly { field: string; before: unknown; after: unknown }[];
  /** The files that the request names by digest. */
  readonly uploads?: readonly Upload[];
  readonly request: RouteRequest<Answer>;
}

/** What is known once ownership is proved: the proof, the arguments, and what `prefetch` read. */
export type Facts<Args = Arguments, Proof = Ownership, Prefetched = unknown> = Proof & {
  readonly args: Args;
  readonly prefetched: Prefetched;
  readonly vercel: VercelReads;
};

/** Arguments as a plan keeps them: redacted, and perhaps written by an earlier release. */
export type ShownArguments<Name extends PropertyKey> = { readonly [Argument in Name]?: unknown };

/** Makes a value safe to stand in a sentence for a person. */
export type Show = (value: unknown) => string;

interface Common<Args, Proof, Prefetched> {
  readonly name: `vercel_${string}`;
  readonly title: string;
  readonly description: string;
  /** The kind of thing that the tool reads or changes. */
  readonly touches: "project" | "settings" | "deployment" | "variable" | "domain";
  /** Set if the `id` in its result is that of something new. */
  readonly creates?: "project" | "deployment";
  /** Each argument needs one, so that a new argument cannot slip past a plan's limits or into the audit. */
  readonly roles: Readonly<Record<keyof NoInfer<Args>, Role>>;
  /** Those that a method, unlike `invoke`, takes as a listed row has them: null or an empty list is left out. */
  readonly listedArguments?: readonly (keyof NoInfer<Args> & string)[];
  /** By the argument that asks for it, the argument that `Change.resolved` then fills in with what was read. */
  readonly fillsIn?: { readonly [Argument in keyof NoInfer<Args>]?: keyof NoInfer<Args> & string };
  /** The most that the tool can need. */
  readonly scopes: readonly Scope[];
  /** Scopes of which one alone can serve a call. The first serves every call that leaves production alone. */
  readonly sufficientScopes?: readonly Scope[];
  /** The scopes that these arguments need, if fewer than `scopes`. */
  scopesFor?(args: NoInfer<Args>): readonly Scope[];
  /** Why every call counts as production, if it does. */
  readonly alwaysProduction?: string;
  /** Every route that the operation may use. Any other is refused at run time. */
  readonly routes: readonly RouteFacts[];
  /** The usual cause when Vercel refuses this mutation with one of these codes. */
  readonly hints?: Partial<Record<ErrorCode, string>>;
  /** Runs before parsing, to refuse input that is past a limit or needs a message of its own. */
  precheck?(unparsed: unknown): void;
  /** The ownership reads. */
  verifyOwnership?(args: NoInfer<Args>, vercel: VercelReads): Promise<Proof>;
  /** Any other read. It runs beside `verifyOwnership`, and counts only once ownership is proved. */
  prefetch?(args: NoInfer<Args>, vercel: VercelReads): Promise<Prefetched>;
}

interface Read<Args, Proof, Prefetched, Result> extends Common<Args, Proof, Prefetched> {
  readonly risk: "read";
  /** As for a mutation. */
  describeAim?(args: ShownArguments<keyof NoInfer<Args>>, show: Show): string[];
  /** Checks what was read, and projects it. It may read more. */
  result(facts: NoInfer<Facts<Args, Proof, Prefetched>>): NoInfer<Result> | Promise<NoInfer<Result>>;
}

interface Mutation<Args, Proof, Prefetched, Answer, Result> extends Common<Args, Proof, Prefetched> {
  readonly risk: Exclude<Risk, "read">;
  /** Sentences for an approver on what the arguments say beyond the title, the project and `Change.changes`. */
  describeAim(args: ShownArguments<keyof NoInfer<Args>>, show: Show): string[];
  /** Runs the guards and describes the one request. It may read more, and sends nothing. */
  change(facts: NoInfer<Facts<Args, Proof, Prefetched>>): Change<Answer> | Promise<Change<Answer>>;
  /** Checks Vercel's answer to the change, and projects it. */
  result(answer: NoInfer<Answer>, facts: NoInfer<Facts<Args, Proof, Prefetched>>): NoInfer<Result>;
  /** How to find out whether the change was made, when Vercel's answer was lost. */
  readonly settle: Settling<NoInfer<Args>, NoInfer<Result>>;
}

export type MutationOperation = Mutation<Arguments, Ownership, unknown, unknown, unknown> &
  Schemas<Arguments, unknown>;

/** A declaration without its own types, as the call path and the generator see it. */
export type Operation =
  (Read<Arguments, Ownership, unknown, unknown> & Schemas<Arguments, unknown>) | MutationOperation;

/** The schemas are functions, so that a program builds only those that it uses. */
interface Schemas<Args, Result> {
  input(): z.ZodMiniType<Args>;
  output(): z.ZodMiniType<Result>;
}

export function defineRead<Args extends Arguments, Result, Proof extends Ownership, Prefetched>(
  declaration: Omit<Read<Args, Proof, Prefetched, Result>, "risk"> & Schemas<Args, Result>,
): Operation {
  return { ...declaration, input: once(declaration.input), risk: "read" };
}

export function defineMutation<Args extends Arguments, Result, Proof extends Ownership, Prefetched, Answer>(
  declaration: Mutation<Args, Proof, Prefetched, Answer, Result> & Schemas<Args, Result>,
): Operation {
  return { ...declaration, input: once(declaration.input) };
}

/** `vercel_get_project` is `getProject`. */
export const methodName = (tool: string): string =>
  tool.replace("vercel_", "").replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Valid arguments, with their defaults. They hold secrets. */
export function parseArguments(operation: Operation, unparsed: unknown): Arguments {
  operation.precheck?.(unparsed);
  return check(
    operation.input(),
    unparsed,
    "vercel_arguments_invalid",
    `Invalid arguments for ${operation.name}`,
  );
}

/** The names of the operation's arguments that have this role. */
export const argumentsWith = ({ roles }: Operation, role: Role): string[] =>
  Object.keys(roles).filter((name) => roles[name] === role);

/** What a call gives for the arguments that have this role. */
export const valuesWith = (operation: Operation, role: Role, args: Arguments): unknown[] =>
  argumentsWith(operation, role).flatMap((name) =>
    args[name] === undefined || args[name] === false ? [] : [args[name]],
  );

/** The name of the project that the call would create. */
export const newProjectOf = (operation: Operation, args: Arguments): string | undefined =>
  valuesWith(operation, "newProject", args).map(String)[0];

/** The call's files that go by digest. */
export const blobsOf = (operation: Operation, args: Arguments) =>
  valuesWith(operation, "files", args).flatMap(blobsAmong);

/** The arguments as hooks, events and the audit may see them: no secret but for a map's keys, and files as paths and sizes. */
export function redact({ roles }: Operation, args: Arguments): Arguments {
  const shown = Object.entries(args).map(([name, value]) => {
    if (value === undefined) return [name, value];
    if (roles[name] === "files") return [name, summarizeFiles(value)];
    if (roles[name] === "secretsByKey")
      return [name, Object.fromEntries(Object.keys(Object(value)).map((key) => [key, REDACTED]))];
    if (roles[name] === "secret" || !roles[name]) return [name, REDACTED];
    if (roles[name] === "settings" && isPlainObject(value)) return [name, shownSettings(value)];
    // A copy, so that no hook can change what is sent.
    return [name, typeof value === "object" ? structuredClone(value) : value];
  });
  return Object.fromEntries(shown);
}

/**
 * The values to keep out of an error. Any list, even an empty one, also drops Vercel's own words,
 * since about a variable they may quote any value.
 */
export function secretValues(operation: Operation, args: Arguments): string[] | undefined {
  const inMaps = valuesWith(operation, "secretsByKey", args).filter(isPlainObject).flatMap(Object.values);
  const given = [...valuesWith(operation, "secret", args), ...inMaps].map(String);
  const values = given.flatMap((value) => [value, value.trim()]);
  return operation.touches === "variable" || values.length > 0 ? values : undefined;
}
