import * as z from "zod/mini";
import { MAX_TIMEOUT_MS } from "./deadline.ts";
import { type ErrorCode, type Issue, VercelGuardError } from "./error.ts";
import { isPlainObject, NOT_PLAIN } from "./json.ts";
import { didYouMean } from "./nearest.ts";

export const MAX_ISSUES = 10;

// A misplaced secret can arrive as a key, so only a key that reads like a field name is quoted.
const fieldName = (key: PropertyKey) =>
  typeof key === "number" || /^[A-Za-z_]{1,32}$/.test(String(key)) ? String(key) : "(a key)";

const pathOf = (...keys: PropertyKey[]) => keys.map(fieldName).join(".");

const UNITS: Record<string, string> = { string: " characters", array: " items" };

/** More values than this would bury the one that was meant. */
const MAX_LISTED = 12;

/** The reason for a value that is none of `values`, with the one that was most likely meant. */
export function notAmong(given: unknown, values: readonly unknown[]): string {
  const hint = didYouMean(given, values);
  if (hint && values.length > MAX_LISTED) return `is not a known value.${hint}`;
  return `expected one of ${values.map((it) => JSON.stringify(it)).join("|")}${hint && `.${hint}`}`;
}

/** The reason for a fault whose schema gives none. It never quotes the value. */
function reasonFor(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "is required";
  if (issue.code === "invalid_type") {
    const type = Array.isArray(issue.input) ? "array" : typeof issue.input;
    return `expected ${issue.expected}, received ${issue.input === null ? "null" : type}`;
  }
  if (issue.code === "invalid_value") return notAmong(issue.input, issue.values);
  if (issue.code !== "too_big" && issue.code !== "too_small") return "is not valid";
  const [bound, limit] =
    issue.code === "too_big"
      ? [issue.inclusive ? "at most" : "less than", issue.maximum]
      : [issue.inclusive ? "at least" : "more than", issue.minimum];
  const unit = UNITS[issue.origin];
  return `must ${unit ? "have" : "be"} ${bound} ${limit}${unit ?? ""}`;
}

const FINDING_ALL = { error: reasonFor };
// Millions of faulty rows would each cost an issue's memory, and the first says enough.
const FINDING_FIRST = { error: reasonFor, abortEarly: true };

function toIssues(issue: z.core.$ZodIssue): Issue[] {
  // Of a union's shapes, the one that matched deepest is the one that was meant.
  const branches = issue.code === "invalid_union" ? issue.errors.flat() : [];
  const [deepest] = branches.toSorted((a, b) => b.path.length - a.path.length);
  if (deepest?.path.length) return toIssues({ ...deepest, path: [...issue.path, ...deepest.path] });
  return issue.code === "unrecognized_keys"
    ? issue.keys
        .slice(0, MAX_ISSUES)
        .map((key) => ({ path: pathOf(...issue.path, key), message: "is not a known field" }))
    : [{ path: pathOf(...issue.path), message: issue.message }];
}

/** The fields that were parsed as objects, and are none. */
function falseObjects(given: unknown, parsed: unknown, path: PropertyKey[] = []): Issue[] {
  if (
    given === parsed ||
    typeof given !== "object" ||
    !given ||
    Array.isArray(given) ||
    !isPlainObject(parsed)
  )
    return [];
  if (!isPlainObject(given)) return [{ path: pathOf(...path), message: NOT_PLAIN }];
  return Object.entries(parsed).flatMap(([key, field]) => falseObjects(given[key], field, [...path, key]));
}

export function errorFor(issues: Issue[], code: ErrorCode, subject: string): VercelGuardError {
  const causes = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  const message = `${subject}: ${causes.join("; ")}`;
  return new VercelGuardError(code, message.endsWith("?") ? message : `${message}.`, { issues });
}

type Check = <Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  code: ErrorCode,
  subject: string,
) => z.output<Schema>;

function parse<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  code: ErrorCode,
  subject: string,
  context: typeof FINDING_ALL,
): z.output<Schema> {
  const parsed = z.safeParse(schema, value, context);
  if (parsed.success) return parsed.data;
  throw errorFor(
    parsed.error.issues.slice(0, MAX_ISSUES).flatMap(toIssues).slice(0, MAX_ISSUES),
    code,
    subject,
  );
}

/** Parses `json`, or throws `code` with a message that starts with `subject` and names a faulty field and why. */
export const checkJson: Check = (schema, json, code, subject) =>
  parse(schema, json, code, subject, FINDING_FIRST);

/** The same for what a caller gives, which can be any JavaScript value. It names each faulty field. */
export const check: Check = (schema, given, code, subject) => {
  const parsed = parse(schema, given, code, subject, FINDING_ALL);
  const issues = falseObjects(given, parsed);
  if (issues.length > 0) throw errorFor(issues, code, subject);
  return parsed;
};

/** Builds a schema at its first use, so that a program pays only for those that it needs. */
export function once<Schema extends object>(build: () => Schema): () => Schema {
  let schema: Schema | undefined;
  return () => (schema ??= build());
}

export const isFunction = (value: unknown) => typeof value === "function";

export const functionOption = <Signature>() =>
  z.custom<NonNullable<Signature>>(isFunction, "must be a function");

export const timeoutOption = z.lazy(() => z.number().check(z.gt(0), z.lte(MAX_TIMEOUT_MS)));

/** A name that the host chooses: a tenant, an actor, a key. It is never trimmed, which would make two of them one. */
export const label = z.lazy(() =>
  z.string().check(
    z.maxLength(255, { abort: true }),
    z.refine(
      (text) => text !== "" && text === text.trim() && !/[\p{Cc}\p{Cs}]/u.test(text),
      "must not be empty, hold control characters, or start or end with white space",
    ),
  ),
);
