import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { DeploymentFile } from "../../../../generated/tools.ts";
import {
  COMPILED_CONFIGS,
  CONFIG_CARRIER,
  checkVercelJson,
  MAX_CONFIG_BYTES,
  type VercelJson,
} from "../../../operations/deployments/vercel-json.ts";
import { badFile, readJson } from "../read-text.ts";
import { assertInRoot, type Root, settingsFile } from "./root.ts";

/** A `vercel.json` that was read from the disk. */
export interface ConfigFile {
  readonly path: string;
  readonly config: VercelJson;
  /** Its keys that say where a deployment goes or who may see it. They are not sent. */
  readonly overruled: readonly string[];
}

export async function readConfigFile(path: string, root: Root | undefined): Promise<ConfigFile> {
  const json = await readJson(settingsFile(root, path), { maxBytes: MAX_CONFIG_BYTES });
  return { path, ...checkVercelJson(json, path) };
}

/** The configuration in the first of these folders that has one: `vercel.json`, or a file that must be compiled. */
export function findConfig(
  folders: readonly string[],
  root: Root | undefined,
): { path: string; isJson: boolean } | undefined {
  for (const folder of folders) {
    assertInRoot(root, folder);
    const [path, other] = ["vercel.json", ...COMPILED_CONFIGS]
      .map((it) => join(folder, it))
      .filter(existsSync);
    if (other)
      throw badFile(other, `stands beside ${path}, and only one of them can count. Remove the other`);
    if (path) return { path, isJson: path.endsWith(".json") };
  }
  return undefined;
}

const PROJECT_MARKS = ["package.json", ".git", ".vercel/project.json", ".vercel/repo.json"];

export const isProjectTop = (folder: string): boolean =>
  folder === dirname(folder) || PROJECT_MARKS.some((mark) => existsSync(join(folder, mark)));

/** The folder and those above it, up to the first that is the top of a project, or the root. */
export function foldersOfProject(dir: string, root: Root | undefined): string[] {
  const folder = resolve(dir);
  const isTop = folder === root?.path || isProjectTop(folder);
  return isTop ? [folder] : [folder, ...foldersOfProject(dirname(folder), root)];
}

/** The entry that gives a deployment this configuration, without its being uploaded. */
export const carrierOf = (config: VercelJson): DeploymentFile => ({
  file: CONFIG_CARRIER,
  content: new Blob([JSON.stringify(config)]),
});
