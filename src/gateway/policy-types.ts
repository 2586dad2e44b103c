// `setPolicy` serves Vercel and apps. An app's tools can have any name, which must not let a misspelt one of Vercel's compile.
import type { Tools } from "../../generated/methods.ts";
import type { ToolName } from "../client/catalog.ts";
import type { AppPolicy } from "./apps/types.ts";
import type { Policy } from "./types.ts";

type WithoutPrefix<Name> = Name extends `vercel_${infer Rest}` ? Rest : never;

/** With the prefix, or with a typo in it. */
type Prefixed = `${"v" | "V"}${`ercel${string}` | `${string}_${WithoutPrefix<ToolName>}`}`;

/** Other providers have these too, such as `list_projects`. */
type Unprefixed = WithoutPrefix<ToolName> | Tools[ToolName]["method"];

/** The names that a program spells out. The spread of a stored policy adds only optional ones. */
type LiteralKeys<Rules> = keyof {
  [Name in keyof Rules as Record<never, never> extends Pick<Rules, Name> ? never : Name]: true;
};

type Has<Names, Kind> = [Extract<Names, Kind>] extends [never] ? false : true;

/** A stored policy has the fields of both kinds, so `arguments` is asked for first. */
type IsVercels<Names, Field> =
  Has<Names, Prefixed> extends true
    ? true
    : "arguments" extends Field
      ? false
      : Has<Field, Exclude<keyof Policy, keyof AppPolicy>> | ([Names] extends [Unprefixed] ? true : false);

type UnknownTools<Names, Field> = true extends IsVercels<Names, Field> ? Exclude<Names, ToolName> : never;

export type AnyPolicy = Policy & AppPolicy;

/**
 * A `Policy` or an `AppPolicy`, with the `tools` and the fields that the compiler finds in it. It takes the policy for
 * Vercel's, and refuses other tools, if a tool starts with `vercel`, if a field is only Vercel's, or if every tool is
 * one of Vercel's without its prefix. Where that is wrong, declare the policy as an `AppPolicy`.
 */
export type PolicyFor<Rules, Field extends keyof AnyPolicy> = Omit<AnyPolicy, "tools"> & {
  [Name in Field]?: unknown;
} & {
  tools?: [UnknownTools<LiteralKeys<Rules>, Field>] extends [never]
    ? Rules
    : // The first half gets the compiler's "Did you mean", and the second also stops rules in a variable.
      Policy["tools"] & { notAToolOfVercel: UnknownTools<LiteralKeys<Rules>, Field> };
};
