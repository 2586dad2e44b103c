// `setPolicy` serves Vercel and apps. An app's tools can have any name, which must not let a misspelt one of Vercel's compile.
import type { Tools } from "../../generated/methods.ts";
import type { ToolName } from "../client/catalog.ts";
import type { AppPolicy } from "./apps/types.ts";
import type { Policy, Rule } from "./types.ts";

type WithoutPrefix<Name> = Name extends `vercel_${infer Rest}` ? Rest : never;

type LikeVercels = `vercel${string}` | WithoutPrefix<ToolName> | Tools[ToolName]["method"];

type Refusing<Tool extends string, Refused> = {
  readonly [Name in Tool]?: Name extends Refused ? never : Rule;
};

/**
 * A `Policy` or an `AppPolicy` whose `tools` have the names `Tool`. If a name looks like one of Vercel's, with or without
 * its prefix, all must be Vercel's. To give a rule to an app's tool that is so named, add `arguments`, even if empty.
 * Names that the compiler knows only as `string` are checked at run time.
 */
export type PolicyFor<Tool extends string> =
  | (Policy & { tools?: Refusing<Tool, string extends Tool ? never : Exclude<Tool, ToolName>> })
  | (Omit<AppPolicy, "tools"> & { tools?: Refusing<Tool, LikeVercels>; projects?: never; buildLogs?: never })
  | (AppPolicy & Required<Pick<AppPolicy, "arguments">>);
