import * as z from "zod/mini";
import { isMasked, maskCredentials, maskHidesCode } from "../../core/mask.ts";
import { REDACTED } from "../../core/redact.ts";
import { described, named } from "../fields.ts";

export const projectName = z.lazy(() =>
  z.string().check(
    z.maxLength(100, { abort: true }),
    z.regex(/^[a-z0-9._-]+$/, "must be made of lowercase letters, digits, '.', '_' and '-'"),
    z.refine((name) => !name.includes("---"), "must not hold '---'"),
    z.refine((name) => !/^\.+$/.test(name), "must not be dots alone"),
  ),
);

/** Vercel adds frameworks and Node versions faster than anyone pins, so both stay open. */
const open = () => z.string().check(z.minLength(1), z.maxLength(64));

export const WRITES_MASK = `holds ${REDACTED} in the place of a secret. Leave it out to keep what is there`;

export function buildSettings() {
  const text = z.string().check(
    z.maxLength(256, { abort: true }),
    z.refine((it) => !isMasked(it), WRITES_MASK),
    z.refine(
      (it) => !maskHidesCode(it),
      "has a secret with spaces or a shell's signs, which cannot be masked without hiding code. Put it in a variable",
    ),
  );
  const setting = z.optional(z.nullable(text));
  return {
    framework: described(
      z.optional(z.nullable(open())),
      "A slug such as nextjs or vite. Null means no framework.",
    ),
    buildCommand: setting,
    installCommand: setting,
    devCommand: setting,
    outputDirectory: setting,
    rootDirectory: setting,
  };
}

const NULL_RESETS = "Null puts a command or directory back to Vercel's default.";

export const settings = z.lazy(() =>
  named(
    described(
      z.strictObject({ ...buildSettings(), nodeVersion: described(z.optional(open()), "Such as 22.x.") }),
      NULL_RESETS,
    ),
    "ProjectSettings",
  ),
);

/** Vercel rejects `nodeVersion` when a project is created. */
export const initialSettings = z.lazy(() =>
  named(described(z.strictObject(buildSettings()), NULL_RESETS), "InitialProjectSettings"),
);

export type Settings = z.output<typeof settings>;

export const SETTING_NAMES = [
  "framework",
  "buildCommand",
  "installCommand",
  "devCommand",
  "outputDirectory",
  "rootDirectory",
  "nodeVersion",
] as const satisfies (keyof Settings)[];

/** The given settings over those that `others` shows. One that neither has is left out, since null is a value. */
export function settingsOver(
  given: Settings | undefined,
  others: Readonly<Record<string, unknown>>,
): Settings {
  const merged: Settings = {};
  for (const name of SETTING_NAMES) {
    const value = given?.[name] === undefined ? others[name] : given[name];
    if (typeof value === "string") merged[name] = value;
    else if (value === null && name !== "nodeVersion") merged[name] = null;
  }
  return merged;
}

/** A setting as it may be shown. People type tokens into commands, and Vercel gives them back. */
export const shownSetting = <Value>(value: Value) =>
  typeof value === "string" ? maskCredentials(value) : value;

export const shownSettings = (given: Readonly<Record<string, unknown>>): Settings =>
  settingsOver({}, Object.fromEntries(SETTING_NAMES.map((name) => [name, shownSetting(given[name])])));

/** For `Change.changes`: each setting of `after`, beside what `before` has for it. */
export const settingChanges = (kind: string, before: Settings | null, after: Settings = {}) =>
  SETTING_NAMES.filter((name) => after[name] !== undefined).map((name) => {
    const [old, now] = [shownSetting(before?.[name]), shownSetting(after[name])];
    // Or a command with a new token would read as unchanged.
    const hidesChange = old === now && before?.[name] !== after[name];
    return {
      field: `${kind}.${name}`,
      before: old,
      after: hidesChange ? now?.replaceAll(REDACTED, "[redacted, changed]") : now,
    };
  });
