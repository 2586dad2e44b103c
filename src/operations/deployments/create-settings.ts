import { VercelGuardError } from "../../core/error.ts";
import { isMasked } from "../../core/mask.ts";
import type { ProjectAnswer } from "../projects/answer.ts";
import { SETTING_NAMES, type Settings, settingsOver, WRITES_MASK } from "../projects/fields.ts";
import { type DeploymentAnswer, settingsOf } from "./answer.ts";
import type { CreateArgs } from "./create-input.ts";
import type { VercelJson } from "./vercel-json.ts";

export const savesSettings = (args: CreateArgs): boolean =>
  Boolean(args.projectSettings || args.keepSettings);

function keptSettings(deployment: DeploymentAnswer): Settings {
  const kept = settingsOf(deployment);
  if (kept && Object.keys(kept).length > 0) return kept;
  throw new VercelGuardError(
    "vercel_invalid_response",
    "Vercel does not show the deployment's settings. Give projectSettings instead of keepSettings.",
  );
}

const without = (settings: Settings, names: readonly string[]): Settings =>
  settingsOver({}, Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name))));

/** The settings that the call asks Vercel to save. `overrides` are a rebuilt `vercel.json`'s, which are never saved. */
export function askedSettings(
  args: CreateArgs,
  rebuilt: DeploymentAnswer | undefined,
  overrides: readonly string[],
): Settings | undefined {
  if (savesSettings(args) && args.target !== "production" && !args.saveSettings) {
    const message =
      "is required, since Vercel saves a deployment's settings for all later builds, production too";
    throw new VercelGuardError(
      "vercel_arguments_invalid",
      `saveSettings: true ${message}. For this deployment alone, put them in its vercel.json.`,
      { issues: [{ path: "saveSettings", message }] },
    );
  }
  if (!args.keepSettings || !rebuilt) return args.projectSettings;
  return settingsOver(args.projectSettings, without(keptSettings(rebuilt), overrides));
}

/** The names of the settings that a `vercel.json` has. They win for its deployment, so no other value may be asked for. */
export function overridesOf(config: VercelJson, asked: Settings = {}): string[] {
  const inFile = settingsOver({}, config);
  const names = SETTING_NAMES.filter((name) => inFile[name] !== undefined);
  const masked = names.find((name) => isMasked(inFile[name]));
  if (masked)
    throw new VercelGuardError("vercel_arguments_invalid", `The ${masked} in vercel.json ${WRITES_MASK}.`);
  const clash = names.find((name) => asked[name] !== undefined && asked[name] !== inFile[name]);
  if (!clash) return names;
  throw new VercelGuardError(
    "vercel_arguments_invalid",
    `projectSettings and vercel.json each have a ${clash}, and the build would use the file's. Keep one of them.`,
  );
}

/**
 * For a first deployment, where Vercel would otherwise guess, and a rebuild, which would otherwise reuse the old
 * build's: the asked settings over the project's, less those that `vercel.json` has.
 */
export const completeSettings = (
  asked: Settings | undefined,
  project: ProjectAnswer,
  overrides: readonly string[],
): Settings => settingsOver(asked, without(settingsOver({}, project), overrides));
