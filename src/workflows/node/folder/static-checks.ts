import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Route } from "@vercel/routing-utils";
import * as z from "zod/mini";
import type { DeploymentFile } from "../../../../generated/tools.ts";
import { blobOf } from "../../../operations/deployments/files.ts";
import { badFile } from "../read-text.ts";
import { type ConfigFile, foldersOfProject } from "./config-file.ts";
import { type Folder, quoted } from "./folder.ts";

/** The keys of `vercel.json` that ask for more than files and routes. The others are about builds, or change nothing. */
const NEEDS_A_BUILD = [
  "functions",
  "crons",
  "schedules",
  "proxy",
  "daemons",
  "services",
  "experimentalServices",
  "experimentalServicesV2",
  "experimentalServiceGroups",
  "bulkRedirectsPath",
] as const;

const isEmpty = (value: string | object | null | undefined) => Object.keys(value ?? {}).length === 0;

const REMEDY =
  "Deploy the project as source or prebuilt, name another config (--config), or use none (--no-config)";

/** Whether an entry of `builds` makes just this site: it serves the whole folder, or builds the package above it. */
function makesSite(build: unknown, isInSite: boolean): boolean {
  const { src = "", use } = z.safeParse(z.object({ src: z.string(), use: z.string() }), build).data ?? {};
  if (isInSite) return use === "@vercel/static" && /^\/?\*\*(\/\*)?$/.test(src);
  return use === "@vercel/static-build" && /^(\.?\/)?package\.json$/.test(src);
}

export function assertStaticConfig({ path, config }: ConfigFile, dir: string): void {
  const keys: string[] = NEEDS_A_BUILD.filter((key) => !isEmpty(config[key]));
  const isInSite = resolve(dirname(path)) === resolve(dir);
  if (config.builds?.some((build) => !makesSite(build, isInSite))) keys.push("builds");
  if (keys.length > 0)
    throw badFile(path, `has ${keys.join(", ")}, which a static site cannot honour. ${REMEDY}`);
}

// A site's own scripts may lie in `api` too, so a script counts only if it takes requests or reads variables.
const HANDLER =
  /\bprocess\.env\b|\(\s*req(uest)?\b[^()]{0,80},\s*res(ponse)?\b|\bfunction (GET|POST|PUT|PATCH|DELETE)\b/;
const HANDLER_BYTES = 64 * 1024;

async function isFunctionSource(given: DeploymentFile): Promise<boolean> {
  if (/^api\/.*\.(py|go|rb)$/.test(given.file)) return true;
  if (!/^api\/.*\.[cm]?[jt]s$/.test(given.file)) return false;
  return HANDLER.test(await blobOf(given).slice(0, HANDLER_BYTES).text());
}

/** Vercel runs what is in `api` and keeps it private, with or without a `package.json`. A static site would publish it. */
export async function assertNoFunctionSource(dir: string, site: readonly DeploymentFile[]): Promise<void> {
  // Pages there are an API's documentation, with its scripts and samples.
  if (site.some(({ file }) => /^api\/.*\.html$/.test(file))) return;
  for (const given of site) {
    if (!(await isFunctionSource(given))) continue;
    throw badFile(
      dir,
      `has ${quoted(given.file)}, a function's source, which would be published and not run. Deploy the folder as source, or list that file in .vercelignore`,
    );
  }
}

const SERVER_CODE = ["api", "middleware.js", "middleware.ts"];

/** The project around the site may have code that Vercel would run. Refuses a rule that needs it, and gives a hint otherwise. */
export function checkServerCode(
  { dir, root }: Folder,
  configFile: ConfigFile | undefined,
  routes: readonly Route[],
  site: readonly DeploymentFile[],
): string[] {
  const project = resolve(
    configFile ? dirname(configFile.path) : (foldersOfProject(dir, root).at(-1) ?? dir),
  );
  if (project === resolve(dir) || project === dirname(project)) return [];
  const hasOwnApi = site.some(({ file }) => file.startsWith("api/"));
  const lacking = SERVER_CODE.filter(
    (name) => existsSync(join(project, name)) && !(name === "api" && hasOwnApi),
  );
  const leadsToApi = routes.some(({ dest = "" }) => /^\/?api($|[/?])/.test(dest));
  if (configFile && leadsToApi && lacking.includes("api"))
    throw badFile(
      configFile.path,
      `has a rule that leads to the functions in api, which a static site does not have. ${REMEDY}`,
    );
  return lacking.map(
    (name) =>
      `${join(project, name)} is no part of a static site, and will not run. To run it, deploy the project as source or prebuilt.`,
  );
}
