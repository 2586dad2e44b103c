import * as z from "zod/mini";
import { checkJson, once } from "../../core/check.ts";
import { VercelGuardError } from "../../core/error.ts";
import { stringMap } from "../fields.ts";

/** A file of this path gives a deployment its `vercel.json` without being uploaded. Vercel's CLI compiles to it. */
export const CONFIG_CARRIER = ".vercel/vercel.json";

export const MAX_CONFIG_BYTES = 4 * 1024 * 1024;

/** Vercel's CLI runs or compiles these. We run nobody's code, and cannot tell whether Vercel's build does. */
export const COMPILED_CONFIGS = ["ts", "mts", "js", "mjs", "cjs", "toml"].map((ending) => `vercel.${ending}`);

/** The keys of `vercel.json` that go into the request as they are. Vercel checks what is inside them. */
export function requestKeys() {
  const list = z.optional(z.array(z.unknown()));
  const names = z.optional(z.array(z.string()));
  const map = z.optional(z.looseObject({}));
  const flag = z.optional(z.boolean());
  const text = z.optional(z.nullable(z.string()));
  return {
    framework: text,
    buildCommand: text,
    devCommand: text,
    ignoreCommand: text,
    installCommand: text,
    outputDirectory: text,
    builds: list,
    bunVersion: text,
    cleanUrls: flag,
    trailingSlash: flag,
    headers: list,
    redirects: list,
    rewrites: list,
    routes: list,
    bulkRedirectsPath: text,
    functions: map,
    fluid: flag,
    regions: names,
    functionFailoverRegions: names,
    passiveRegions: names,
    crons: list,
    schedules: list,
    proxy: map,
    daemons: map,
    services: map,
    experimentalServices: map,
    experimentalServicesV2: map,
    experimentalServiceGroups: map,
    relatedProjects: names,
  };
}

/** These say where a deployment goes, who may see it or what is saved. Only a call's arguments decide that. */
const OVERRULED_KEYS =
  `alias autoAssignCustomDomains customEnvironmentSlugOrId deploymentId files gitMetadata gitSource
  meta name project projectSettings public scope target wildcard`.split(/\s+/);

const isStrings = (given: unknown) => z.safeParse(z.catchall(z.object({}), z.string()), given).success;

const schema = once(() => {
  const variables = z.optional(stringMap(isStrings, "must be an object of strings"));
  const anything = z.optional(z.unknown());
  return z.strictObject({
    ...requestKeys(),
    env: variables,
    build: z.optional(z.strictObject({ env: variables })),
    // Editors, the build and the Git integration read these from the file itself.
    $schema: anything,
    version: anything,
    images: anything,
    git: anything,
    github: anything,
  });
});

export type VercelJson = z.output<ReturnType<typeof schema>>;

/** The parsed file without the keys that we overrule, and the names of those. */
export function withoutOverruled(json: unknown, path: string) {
  const given = checkJson(z.looseObject({}), json, "vercel_arguments_invalid", `${path} cannot be used`);
  return {
    kept: Object.fromEntries(Object.entries(given).filter(([key]) => !OVERRULED_KEYS.includes(key))),
    overruled: OVERRULED_KEYS.filter((key) => key in given),
  };
}

/** The keys of the parsed file that we honour, and the names of those that we overrule. Any other is refused. */
export function checkVercelJson(json: unknown, path: string): { config: VercelJson; overruled: string[] } {
  const { kept, overruled } = withoutOverruled(json, path);
  return {
    config: checkJson(schema(), kept, "vercel_arguments_invalid", `${path} cannot be used`),
    overruled,
  };
}

const requestSchema = once(() => z.object(requestKeys()));

export const toRequestKeys = (config: VercelJson) => z.parse(requestSchema(), config);

export const SOURCE_REMEDY = "Write them in vercel.json, or run `vercel build` and deploy as prebuilt";

export const compiledConfigRefusal = (path: string, remedy: string) =>
  new VercelGuardError(
    "vercel_arguments_invalid",
    `${path} is never run or compiled here, so its rules would be lost. ${remedy}.`,
  );
