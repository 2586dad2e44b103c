import * as z from "zod/mini";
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

export function buildSettings() {
  const setting = z.optional(z.nullable(z.string().check(z.maxLength(256))));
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

/** For `Change.changes`: each setting of `after`, beside what `before` has for it. */
export const settingChanges = (kind: string, before: Settings | null, after: Settings = {}) =>
  SETTING_NAMES.flatMap((name) =>
    after[name] === undefined ? [] : { field: `${kind}.${name}`, before: before?.[name], after: after[name] },
  );
