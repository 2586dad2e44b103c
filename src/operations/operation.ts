import type * as z from "zod/mini";
import type { ErrorCode } from "../transport/error.ts";
import type { RouteCall, RouteFacts } from "../transport/route.ts";
import type { Risk, Scope } from "./scopes.ts";

export interface ProjectRef {
  readonly id: string;
  readonly name: string;
}

/** The variable that a change touches, as far as the list shows it. */
export interface VariableRef {
  readonly id: string | null;
  readonly key: string | null;
}

/** What an operation may do before it is authorized: read. */
export interface Reader {
  readonly teamId: string;
  admits(project: { readonly id: string; readonly name: string | null }): boolean;
  /** Throws if the caller is held to some projects. For a read that cannot be filtered by project. */
  requireWholeTeam(): void;
  read<Answer>(call: RouteCall<Answer>): Promise<Answer>;
}

/** What Vercel's answers have shown to be the team's. */
export interface Ownership {
  readonly project?: { readonly id: string; readonly name: string | null };
  readonly deployment?: { readonly id: string; readonly target: string | null };
  /** The name of a project that does not exist yet. */
  readonly newProject?: string;
}

type Sender = <Answer>(request: RouteCall<Answer>, project: (answer: Answer) => unknown) => Promise<unknown>;

/** Why a change counts as production, or false if it is shown not to. */
export type ProductionReason = string | false;

export type Decision =
  | { readonly result: unknown }
  | {
      readonly production: ProductionReason;
      readonly scopes?: readonly Scope[];
      readonly variable?: VariableRef;
      send(sender: Sender): Promise<unknown>;
    };

/** An operation with valid arguments. */
interface ParsedOperation {
  /** These hold secrets. */
  readonly args: Readonly<Record<string, unknown>>;
  /** A copy, so that no hook can change what is sent. */
  redacted(): Record<string, unknown>;
  readonly secretValues: readonly string[] | undefined;
  readonly scopes: readonly Scope[];
  prove(vercel: Reader): Promise<{ ownership: Ownership; decide(): Promise<Decision> }>;
}

/** A declaration with its own types erased, as the pipeline and the generator see it. */
export interface Operation {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly risk: Risk;
  readonly scopes: readonly Scope[];
  /** Scopes of which one alone can serve a call. The first serves every call that leaves production alone. */
  readonly sufficientScopes: readonly Scope[] | undefined;
  /** Why every call counts as production, if it does. */
  readonly alwaysProduction: string | undefined;
  readonly input: z.ZodMiniType;
  readonly output: z.ZodMiniType;
  readonly routes: readonly RouteFacts[];
  /** The usual cause when Vercel refuses this mutation with one of these codes. */
  readonly hints: Partial<Record<ErrorCode, string>> | undefined;
  parse(unparsed: unknown): ParsedOperation;
}
