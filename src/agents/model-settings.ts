import { errorFor } from "../core/check.ts";
import { isPlainObject } from "../core/json.ts";
import { admitsNull, type JsonSchema } from "../core/json-schema.ts";
import type { Arguments } from "../operations/operation.ts";

// In a typed call, null clears a setting. Models send null or "" for whatever they have no use for, so for them a
// blank leaves a setting alone, and the added argument `reset` names those to clear.

/** A tool's argument that holds settings, and the names of those that can be cleared. */
interface SettingsArgument {
  argument: string;
  names: string[];
}

export function settingsIn({ properties = {} }: JsonSchema): SettingsArgument | undefined {
  for (const [argument, { properties: fields = {} }] of Object.entries(properties)) {
    const names = Object.entries(fields).flatMap(([name, field]) => (admitsNull(field) ? name : []));
    if (names.length > 0) return { argument, names };
  }
  return undefined;
}

export const invalidArgument = (path: string, message: string) =>
  errorFor([{ path, message }], "vercel_arguments_invalid", "Invalid arguments");

const isSpaces = (value: unknown) => typeof value === "string" && value.trim() === "";

/** The settings that have a value, and null for each one that `reset` names. */
export function withResets(
  settings: Arguments,
  reset: unknown,
  { argument, names }: SettingsArgument,
): Arguments {
  if (!Array.isArray(reset) || !reset.every((name) => names.includes(name)))
    throw invalidArgument("reset", `must be a list of some of ${names.join(", ")}`);
  // A blank under an unknown name stays, for the tool to refuse.
  const kept = Object.entries(settings).filter(
    ([name, value]) => !(names.includes(name) && (value === undefined || isSpaces(value))),
  );
  // The schema offers no null, so a model may spell it out, which would replace a working command.
  const spelt = kept.find(([, value]) => value === "null");
  if (spelt)
    throw invalidArgument(
      `${argument}.${spelt[0]}`,
      'is the text "null". Leave it out to keep it, or name it in reset to clear it',
    );
  const both = kept.find(([name]) => reset.includes(name));
  if (both) throw invalidArgument("reset", `names ${both[0]}, which is also given a value. Choose one`);
  return Object.fromEntries([...kept, ...reset.map((name) => [name, null])]);
}

/** A typed call's arguments as a model must send them to make that call. */
export function toModelArguments(args: Arguments, schema: JsonSchema): Arguments {
  const argument = settingsIn(schema)?.argument;
  const settings = argument && args[argument];
  if (!argument || !isPlainObject(settings)) return args;
  const reset = Object.keys(settings).filter((name) => settings[name] === null);
  if (reset.length === 0) return args;
  const kept = Object.entries(settings).filter(([name]) => !reset.includes(name));
  return { ...args, [argument]: Object.fromEntries(kept), reset };
}
