import * as z from "zod/mini";
import { REDACTED } from "../../core/redact.ts";
import { described, gitRef, identifier, noted, projectId, rule } from "../fields.ts";
import { TARGETS, TYPES } from "./answer.ts";

const targetList = () =>
  z.optional(z.array(z.enum(TARGETS)).check(z.minLength(1), z.maxLength(TARGETS.length)));

export const upsertFields = () =>
  z.strictObject({
    projectId,
    key: z
      .string()
      .check(z.maxLength(256, { abort: true }), z.regex(/^\w+$/, "must be made of letters, digits and '_'")),
    secretValue: z.string().check(z.maxLength(65_536, { abort: true })),
    target: described(targetList(), "Required without customEnvironment."),
    type: described(
      z.optional(z.enum(TYPES)),
      "Default encrypted, which team members can read. A sensitive variable is write-only, and stays sensitive.",
    ),
    gitBranch: described(z.optional(gitRef), "Needs the target preview alone."),
    verbatim: described(
      z.optional(z.boolean()),
      "Permits an empty value, or one line with white space at either end.",
    ),
    visibility: described(
      z.optional(z.enum(["secret"])),
      "Write-only, like sensitive. Vercel decides whether development may have it.",
    ),
    customEnvironment: described(z.optional(identifier), "A slug. It counts as production."),
    overwriteManaged: described(z.optional(z.boolean()), "Permits replacing a managed variable."),
  });

export const deleteFields = () =>
  z.strictObject({
    projectId,
    environmentVariableId: described(identifier, "The variable's id from the list, not its key."),
    target: described(targetList(), "Deletes it from these alone. Its other targets keep the value."),
    customEnvironment: described(z.optional(identifier), "A slug, which works like target."),
  });

export type Upsert = z.output<ReturnType<typeof upsertFields>>;

// Such space is nearly always a slip of `echo` or the clipboard. In several lines, as in a PEM key, it is not.
function isPaddedLine(value: string): boolean {
  const trimmed = value.trim();
  return trimmed !== value && !/[\r\n]/.test(trimmed);
}

const upsertRule = rule<Upsert>;

export const upsertInput = z.lazy(() =>
  noted(upsertFields(), { "x-at-least-one-of": ["customEnvironment", "target"] }).check(
    upsertRule("target", "is required", (args) => Boolean(args.target ?? args.customEnvironment)),
    upsertRule(
      "secretValue",
      "is empty. Pass verbatim if you mean that",
      (args) => !!args.verbatim || args.secretValue !== "",
    ),
    upsertRule(
      "secretValue",
      "starts or ends with white space or a line break. Trim it, or pass verbatim if you mean that",
      (args) => !!args.verbatim || !isPaddedLine(args.secretValue),
    ),
    upsertRule(
      "secretValue",
      "is the mark of a masked value. Give the real one",
      (args) => args.secretValue !== REDACTED,
    ),
    upsertRule("secretValue", "is not valid Unicode", (args) => args.secretValue.isWellFormed()),
    upsertRule("target", "names a target twice", ({ target = [] }) => new Set(target).size === target.length),
    upsertRule(
      "type",
      'sensitive is for preview and production only. For development, pass visibility: "secret"',
      ({ type, target, visibility }) =>
        !!visibility || type !== "sensitive" || !target?.includes("development"),
    ),
    upsertRule(
      "type",
      "encrypted is readable, so it cannot be secret",
      (args) => !args.visibility || args.type !== "encrypted",
    ),
    upsertRule(
      "gitBranch",
      "needs the target preview alone",
      ({ gitBranch, target, customEnvironment }) =>
        gitBranch === undefined || (target?.join() === "preview" && !customEnvironment),
    ),
  ),
);
