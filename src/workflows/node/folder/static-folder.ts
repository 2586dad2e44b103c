import { existsSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { OUTPUT, plainDirectory } from "../../../operations/deployments/paths.ts";
import { compiledConfigRefusal } from "../../../operations/deployments/vercel-json.ts";
import { badFile } from "../read-text.ts";
import {
  type ConfigFile,
  findConfig,
  foldersOfProject,
  isProjectTop,
  readConfigFile,
} from "./config-file.ts";
import { type Folder, type FolderContent, quoted } from "./folder.ts";
import { checkedFiles } from "./read-deployment-files.ts";
import { assertNoFunctionSource, assertStaticConfig, checkServerCode } from "./static-checks.ts";
import { toOutputConfig } from "./static-routes.ts";
import { FolderWalk } from "./walk-folder.ts";

async function readConfig({ dir, config, root }: Folder): Promise<ConfigFile | undefined> {
  if (config !== undefined) return config === false ? undefined : readConfigFile(config, root);
  const found = findConfig(foldersOfProject(dir, root), root);
  if (!found || found.isJson) return found && readConfigFile(found.path, root);
  throw compiledConfigRefusal(
    found.path,
    "Name a vercel.json as the config (--config), or use none (--no-config)",
  );
}

/** Takes the configuration out of what is published, and refuses a folder that is the project and not its site. */
function withholdConfig(walk: FolderWalk, configFile: ConfigFile | undefined): void {
  const withheld = ["vercel.json", "vercel.toml", "vercel.ts", "vercel.mts"];
  if (configFile)
    withheld.push(relative(realpathSync(walk.dir), realpathSync(configFile.path)).replaceAll(sep, "/"));
  const site = walk.found.has("vercel.json") ? plainDirectory(configFile?.config.outputDirectory) : "";
  if (site && walk.found.has(`${site}/index.html`) && !walk.found.has("index.html"))
    throw badFile(
      walk.dir,
      `has its site in ${quoted(site)}, its vercel.json's outputDirectory. Deploy that folder`,
    );
  for (const file of withheld) if (walk.found.delete(file)) walk.skipped.push({ file, reason: "ignored" });
}

/** The project's rules may lie just above the root, and the site would lose them without a word. */
function hintsAboutRoot({ dir, root }: Folder): string[] {
  if (!root || foldersOfProject(dir, root).some(isProjectTop)) return [];
  return [`No vercel.json applies. If the project has one above the root ${root.path}, it was not read.`];
}

/** A finished site, in the layout of the Build Output API, which Vercel serves without a build. */
export async function readStaticFolder(folder: Folder): Promise<FolderContent> {
  const { dir } = folder;
  if (existsSync(join(dir, "package.json")))
    throw badFile(
      dir,
      "has a package.json, so it is source code, all of which would be published. Deploy the folder that its build makes, or deploy it as source",
    );
  const walk = await FolderWalk.of(folder, "static");
  const configFile = await readConfig(folder);
  if (configFile) assertStaticConfig(configFile, dir);
  withholdConfig(walk, configFile);
  const site = checkedFiles(walk, folder);
  await assertNoFunctionSource(dir, site);
  const outputConfig = await toOutputConfig(
    configFile,
    site.map(({ file }) => file),
  );
  const hints = checkServerCode(folder, configFile, outputConfig.routes, site);
  if (!configFile) hints.push(...hintsAboutRoot(folder));
  const files = [
    { file: `${OUTPUT}/config.json`, content: new Blob([JSON.stringify(outputConfig)]) },
    ...site.map((it) => ({ ...it, file: `${OUTPUT}/static/${it.file}` })),
  ];
  return { files, configFile, hints };
}
