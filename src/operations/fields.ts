import * as z from "zod/mini";
import { isPlainObject } from "../core/json.ts";

// What `described`, `named` and `noted` add is for the catalog and the generator. It changes no check.

export const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  noted(schema, { description });

/** Adds keywords to the schema's JSON Schema. */
export const noted = <Schema extends z.ZodMiniType>(
  schema: Schema,
  keywords: Record<string, unknown>,
): Schema => schema.check(z.meta(keywords));

/** Gives a schema its public type name. */
export const named = <Schema extends z.ZodMiniType>(schema: Schema, title: string): Schema =>
  noted(schema, { title });

/** A string that lists the values known today and accepts any other. */
export const openEnum = (examples: readonly string[]) => noted(z.string(), { examples });

export const MAX_ID_LENGTH = 512;

export const looksLikeProjectId = (text: string): boolean => /^(prj_|Qm[A-Za-z\d]{44}$)/.test(text);

/** An id or name that is safe as a path segment. */
export const identifier = z.string().check(
  z.maxLength(MAX_ID_LENGTH, { abort: true }),
  z.regex(/^[\w.-]+$/, "must be an id or name, made of letters, digits, '.', '_' and '-'"),
  z.refine((value) => !/^\.+$/.test(value), "must not be dots alone"),
);

/** `cust-*` stands for the names that start with `cust-`. An unset prefix must not lift a limit, so `*` alone is none. */
export const isPattern = (entry: string): boolean => /^(?!prj_)[a-z\d._-]{1,100}\*$/.test(entry);

/** Anyone can name a project like an id, so neither a name nor a pattern matches one that looks so. */
export const matchesName = (entry: string, name: string | null): boolean =>
  name !== null &&
  (entry === name || (name.startsWith(entry.slice(0, -1)) && isPattern(entry))) &&
  !looksLikeProjectId(name);

/** An entry of a list of `projects`. */
export const projectEntry = z
  .string()
  .check(
    z.refine(
      (entry) => isPattern(entry) || identifier.safeParse(entry).success,
      "must be an id, a name, or a name's start in lowercase and then *",
    ),
  );

export const projectId = described(identifier, "The project's id or name.");

export const gitRef = z.lazy(() =>
  z.string().check(
    z.minLength(1),
    z.maxLength(250, { abort: true }),
    z.refine(
      (ref) => ref.isWellFormed() && !/[\p{Cc}\s~^:?*[\\]|\.\.|@\{|\/\/|^[/@]$|^\/|\/$/u.test(ref),
      "is not a valid Git branch or ref",
    ),
  ),
);

/** Reports a fault that involves several fields at the one that the caller should change. */
export const rule = <Value>(path: string, message: string, holds: (value: Value) => boolean) =>
  z.refine<Value>(holds, { path: path.split("."), error: message });

/** An object of strings under any keys. Its JSON Schema says no more than "object", which every host understands. */
export const stringMap = (holds: (given: unknown) => boolean = isPlainObject, message?: string) =>
  noted(z.custom<Record<string, string>>(holds, message), {
    type: "object",
    "x-type": "Record<string, string>",
  });

export const textOrNull = z.nullable(z.string());
export const timeOrNull = z.nullable(z.number());

export const deleted = z.lazy(() => z.literal(true));

/** Hosts reject a `oneOf` at the root of a tool's schema, so this is a check, and a note for the type generator. */
export function exactlyOneOf<Schema extends z.ZodMiniObject>(
  keys: readonly (keyof z.output<Schema> & string)[],
  schema: Schema,
): Schema {
  const checked = schema.check(
    z.refine(
      (args) => keys.filter((key) => args[key] !== undefined).length === 1,
      `give exactly one of ${keys.join(", ")}`,
    ),
  );
  return noted(checked, { "x-exactly-one-of": keys });
}

// `x-use` tells the drift check why a field matters. Without it, a field is only shown.

/** A field that Vercel may leave out. */
export const maybe = <Schema extends z.ZodMiniType>(schema: Schema) => z.nullish(schema);

export const maybeText = maybe(z.string());
export const maybeNumber = maybe(z.number());

/** What becomes of an unreadable field that no guard needs. */
export type Shown = <Output>(
  schema: z.ZodMiniType<Output>,
) => z.ZodMiniOptional<z.ZodMiniType<Output | undefined>>;

/** In a read it is an error, which costs nothing. */
export const strictly: Shown = (schema) => z.optional(schema);

/** It counts as left out: for a detail that a caller can do without, and where an error would cost them what was made. */
export const leniently: Shown = (schema) => z.optional(z.catch(z.optional(schema), undefined));

/** A field that a guard rests on. It may be absent so that the guard, not the parser, refuses. */
export const guarding = <Schema extends z.ZodMiniType>(schema: Schema) =>
  noted(maybe(schema), { "x-use": "guard" });

/** An enum whose values we branch on, so that a new one needs a review. */
export const branching = <Schema extends z.ZodMiniType>(schema: Schema) =>
  noted(maybe(schema), { "x-use": "branch" });

/** The answer to a mutation of which only the status counts, unless it is an error in disguise. */
export const ignored = z.lazy(() =>
  z
    .unknown()
    .check(
      z.refine(
        (body) => !["error", "err"].some((key) => key in Object(body)),
        "it is a success that holds an error",
      ),
    ),
);
