import { existsSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import * as z from "zod/mini";
import { checkJson } from "../../../core/check.ts";
import { MAX_FILES } from "../../../operations/deployments/files.ts";
import { OUTPUT, pathIn, plainDirectory } from "../../../operations/deployments/paths.ts";
import { isInFunction, ROUTES_FILE } from "../../../operations/deployments/private-files.ts";
import { CONFIG_CARRIER, compiledConfigRefusal } from "../../../operations/deployments/vercel-json.ts";
import { badFile, readJson } from "../read-text.ts";
import { type ConfigFile, carrierOf, findConfig, readConfigFile } from "./config-file.ts";
import { type Folder, type FolderContent, quoted } from "./folder.ts";
import { checkedFiles } from "./read-deployment-files.ts";
import { assertInRoot, type Root, settingsFile } from "./root.ts";
import { FolderWalk } from "./walk-folder.ts";

async function readOutputFile<Shape>(
  path: string,
  root: Root | undefined,
  schema: z.ZodMiniType<Shape>,
): Promise<Shape> {
  const json = await readJson(settingsFile(root, path));
  return checkJson(schema, json, "vercel_arguments_invalid", `${path} is not build output`);
}

/** `vercel build` records its target and its failures. A framework that writes the output itself records neither. */
async function checkBuild(builtIn: string, { environment, root }: Folder): Promise<void> {
  const output = join(builtIn, OUTPUT);
  assertInRoot(root, output);
  const record = join(output, "builds.json");
  if (existsSync(record)) {
    const failure = { error: z.optional(z.unknown()) };
    const built = await readOutputFile(
      record,
      root,
      z.object({ target: z.nullish(z.string()), builds: z.nullish(z.array(z.object(failure))), ...failure }),
    );
    if (built.error || built.builds?.some(({ error }) => error))
      throw badFile(output, "is from a build that failed. Run `vercel build` again");
    if (built.target && built.target !== environment)
      throw badFile(
        output,
        `was built for ${quoted(built.target)}, with its variables, and this deployment is for ${quoted(environment)}. Build for the target that you deploy to`,
      );
  }
  if (existsSync(join(output, "config.json"))) return;
  if (resolve(builtIn).endsWith(join(sep, OUTPUT)))
    throw badFile(builtIn, "is the output itself. Deploy the folder that holds .vercel");
  throw badFile(builtIn, `has no ${OUTPUT}/config.json. Run \`vercel build\` there first`);
}

/** In a linked repository, `vercel build` writes into the project's own folder. */
async function findOutputDirectory({ dir, directory, readProject }: Folder): Promise<string> {
  if (directory !== undefined) return directory;
  if (existsSync(join(dir, OUTPUT)) || !existsSync(join(dir, ".vercel/repo.json"))) return "";
  return plainDirectory((await readProject())?.rootDirectory);
}

const ENV_TEMPLATE = /[._-](example|sample|template|dist|defaults|schema)$/i;

/** Adds the files that the functions name, and takes those that stay behind out of their maps. Gives the latter. */
async function addFunctionFiles(walk: FolderWalk, { root }: Folder): Promise<string[]> {
  const schema = z.looseObject({ filePathMap: z.nullish(z.record(z.string(), z.string())) });
  const functions = [];
  for (const { file } of walk.found.values()) {
    if (file.endsWith("/.vc-config.json"))
      functions.push({ file, config: await readOutputFile(join(walk.dir, file), root, schema) });
  }
  const named = new Set(functions.flatMap(({ config }) => Object.values(config.filePathMap ?? {})));
  const leftOut = new Set<string>();
  // Sorted, so that a link comes before the paths that pass through it.
  for (const path of [...named].sort()) {
    if (walk.found.size > MAX_FILES) break;
    if (!(await walk.addForFunction(path))) leftOut.add(path);
  }
  // Vercel fails a deployment whose map names a file that it did not get.
  for (const { file, config } of functions) {
    const entries = Object.entries(config.filePathMap ?? {});
    const kept = entries.filter(([, path]) => !leftOut.has(path));
    if (kept.length === entries.length) continue;
    const content = new Blob([JSON.stringify({ ...config, filePathMap: Object.fromEntries(kept) }, null, 2)]);
    walk.found.set(file, { file, content });
  }
  return [...leftOut];
}

function hintsAbout(lacking: readonly string[], { skipped }: FolderWalk): string[] {
  const envFiles = new Set(skipped.filter(({ reason }) => reason === "env").map(({ file }) => file));
  const listed = (paths: string[]) =>
    paths.slice(0, 10).map(quoted).join(", ") + (paths.length > 10 ? ` and ${paths.length - 10} more` : "");
  const real = lacking.filter((path) => envFiles.has(path) && !ENV_TEMPLATE.test(path));
  const others = lacking.filter((path) => !envFiles.has(path));
  const hints: string[] = [];
  if (real.length > 0)
    hints.push(
      `The functions were built with ${listed(real)}, and .env files are never sent. Set their variables in the project, or for this deployment.`,
    );
  if (others.length > 0) hints.push(`The functions will not have ${listed(others)}, which stayed behind.`);
  return hints;
}

async function readConfig({ dir, config, root }: Folder, directory: string): Promise<ConfigFile | undefined> {
  if (config !== undefined) return config === false ? undefined : readConfigFile(config, root);
  const found = findConfig([join(dir, directory), dir], root);
  if (!found || found.isJson) return found && readConfigFile(found.path, root);
  const compiled = join(dirname(found.path), CONFIG_CARRIER);
  if (existsSync(compiled)) return readConfigFile(compiled, root);
  throw compiledConfigRefusal(
    found.path,
    "Run `vercel build`, which compiles it, or name a vercel.json as the config",
  );
}

/** What Vercel reads from outside the output. */
async function addProjectFiles(walk: FolderWalk, root: string, configFile: ConfigFile | undefined) {
  await walk.addRequired(ROUTES_FILE);
  for (const name of ["microfrontends.json", "microfrontends.jsonc"])
    if (await walk.addRequired(pathIn(root, name))) break;
  const redirects = configFile?.config.bulkRedirectsPath;
  if (!configFile || !redirects) return;
  const skippedBefore = walk.skipped.length;
  if (!(await walk.addRequired(join(root, redirects))) || walk.skipped.length > skippedBefore)
    throw badFile(
      configFile.path,
      `has the bulkRedirectsPath ${quoted(redirects)}, which is not in the folder or holds what is never sent`,
    );
}

/** The output of `vercel build`, or of a framework that writes the same. */
export async function readPrebuiltFolder(folder: Folder): Promise<FolderContent> {
  const directory = await findOutputDirectory(folder);
  await checkBuild(join(folder.dir, directory), folder);
  const walk = await FolderWalk.of(folder, "prebuilt", pathIn(directory, OUTPUT));
  const ownFiles = walk.skipped.filter(({ file }) => isInFunction(file));
  const credential = ownFiles.find(({ reason }) => reason === "credential")?.file;
  if (credential)
    throw badFile(
      join(folder.dir, credential),
      `holds credentials, and its function may need them. To send it, add !${basename(credential)} to .vercelignore. Otherwise keep it out of the build`,
    );
  const lacking = [...ownFiles.map(({ file }) => file), ...(await addFunctionFiles(walk, folder))];

  const root = directory || plainDirectory((await folder.readProject())?.rootDirectory);
  const configFile = await readConfig(folder, root);
  await addProjectFiles(walk, root, configFile);
  const files = [...checkedFiles(walk, folder), carrierOf(configFile?.config ?? {})];
  return { files, configFile, hints: hintsAbout(lacking, walk) };
}
