import { join } from "node:path";
import type { DeploymentFile, Project } from "../../../../generated/tools.ts";
import { pathIn, plainDirectory } from "../../../operations/deployments/paths.ts";
import { ROUTES_FILE } from "../../../operations/deployments/private-files.ts";
import { compiledConfigRefusal, SOURCE_REMEDY } from "../../../operations/deployments/vercel-json.ts";
import { badFile } from "../read-text.ts";
import { carrierOf, findConfig, readConfigFile } from "./config-file.ts";
import { type Folder, type FolderContent, quoted } from "./folder.ts";
import { checkedFiles } from "./read-deployment-files.ts";
import { FolderWalk } from "./walk-folder.ts";

const BUILD_INPUTS = ["package.json", "vercel.json", "Gemfile", "requirements.txt", "Makefile"];

/** Whether Vercel would run a build on what seems to be the result of one. */
function looksFinished(files: readonly DeploymentFile[], root: string, project: Project): boolean {
  const holds = (name: string) => files.some(({ file }) => file === pathIn(root, name));
  const builds = project.buildCommand || (project.buildCommand !== "" && project.framework);
  return Boolean(builds) && holds("index.html") && !BUILD_INPUTS.some(holds);
}

/** Source code, which Vercel builds. */
export async function readSourceFolder(folder: Folder): Promise<FolderContent> {
  const { dir } = folder;
  const walk = await FolderWalk.of(folder, "source");
  await walk.addRequired(ROUTES_FILE);
  const files = checkedFiles(walk, folder);

  const project = await folder.readProject();
  const root = project ? plainDirectory(project.rootDirectory) : (folder.directory ?? "");
  if (root && !files.some(({ file, link }) => file.startsWith(`${root}/`) || (file === root && link)))
    throw badFile(
      dir,
      `has nothing to send in ${quoted(root)}, the project's rootDirectory, so the build would fail. Deploy the folder that holds it, or deploy a finished site as static`,
    );
  const hints =
    project && looksFinished(files, root, project)
      ? [
          `${dir} looks like a finished site, but Vercel will run the project's build on it. To serve it as it is, deploy it as static.`,
        ]
      : [];

  const found = findConfig([join(dir, root), dir], folder.root);
  if (!found) return { files, configFile: undefined, hints };
  if (!found.isJson) throw compiledConfigRefusal(found.path, SOURCE_REMEDY);
  const configFile = await readConfigFile(found.path, folder.root);
  // It counts even if the ignore file holds it back, as for Vercel's CLI.
  return { files: [...files, carrierOf(configFile.config)], configFile, hints };
}
