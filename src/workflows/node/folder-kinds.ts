import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod/mini";
import type { BlobFile, Project } from "../../../generated/tools.ts";
import { checkJson } from "../../core/check.ts";
import { withoutControls } from "../../core/text.ts";
import { MAX_UPLOAD_BYTES } from "../../operations/deployments/files.ts";
import { openDeploymentFiles, toBlobFile } from "./open-deployment-files.ts";
import { checkedFiles, type ReadFilesOptions } from "./read-deployment-files.ts";
import { badFile, readJson } from "./read-text.ts";
import { FolderWalk, OUTPUT } from "./walk-folder.ts";

/** `source`: Vercel builds it. `static`: a finished folder, served as it is. `prebuilt`: what `vercel build` made. */
export type FolderKind = "source" | "static" | "prebuilt";

export interface Folder {
  readonly dir: string;
  readonly kind: FolderKind;
  /** `preview`, `production`, or a custom environment's slug. */
  readonly environment: string;
}

const STATIC = `${OUTPUT}/static/`;
const holds = (files: readonly BlobFile[], path: string) => files.some(({ file }) => file === path);
const quoted = (text: string) => withoutControls(JSON.stringify(text.slice(0, 256)));

/** The folder in the layout of the Build Output API, which Vercel serves without a build. */
function asOutput(files: readonly BlobFile[]): BlobFile[] {
  // A build would add this route. Without it, the site's own page for a wrong address is not used.
  const routes = holds(files, "404.html")
    ? [{ handle: "error" }, { src: "^/.*$", dest: "/404.html", status: 404 }]
    : undefined;
  return [
    { file: `${OUTPUT}/config.json`, content: new Blob([JSON.stringify({ version: 3, routes })]) },
    ...files.map((it) => ({ ...it, file: STATIC + it.file })),
  ];
}

async function readOutputFile<Shape>(path: string, schema: z.ZodMiniType<Shape>): Promise<Shape> {
  return checkJson(schema, await readJson(path), "vercel_arguments_invalid", `${path} is not build output`);
}

/** `vercel build` records its target and its failures. A framework that writes the output itself records neither. */
async function checkBuild({ dir, environment }: Folder): Promise<void> {
  const output = join(dir, OUTPUT);
  const record = join(output, "builds.json");
  if (existsSync(record)) {
    const failure = { error: z.optional(z.unknown()) };
    const built = await readOutputFile(
      record,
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
  if (!existsSync(join(output, "config.json")))
    throw badFile(dir, `has no ${OUTPUT}/config.json. Run \`vercel build\` there first`);
}

async function openOutput(folder: Folder, options: ReadFilesOptions): Promise<BlobFile[]> {
  await checkBuild(folder);
  const walk = await new FolderWalk(folder.dir, { isPrebuilt: true }).run();
  const functionConfig = z.object({ filePathMap: z.nullish(z.record(z.string(), z.string())) });
  const named = new Set<string>();
  for (const { file, realPath } of walk.found) {
    if (basename(file) !== ".vc-config.json") continue;
    const { filePathMap } = await readOutputFile(realPath, functionConfig);
    for (const path of Object.values(filePathMap ?? {})) named.add(path);
  }
  await walk.add(named);
  return checkedFiles(folder.dir, walk, options, MAX_UPLOAD_BYTES).map(toBlobFile);
}

/** The files that a deployment of this kind sends. */
export async function openFolder(folder: Folder, options: ReadFilesOptions): Promise<BlobFile[]> {
  if (folder.kind === "prebuilt") return openOutput(folder, options);
  const files = await openDeploymentFiles(folder.dir, options);
  return folder.kind === "static" ? asOutput(files) : files;
}

/** A project's folder in its repository, as people write it, with `/` and without dots. The top is the empty string. */
export const plainDirectory = (directory: string | null): string =>
  (directory ?? "")
    .split(/[/\\]/)
    .filter((name) => name !== "" && name !== ".")
    .join("/");

const BUILD_INPUTS = ["package.json", "vercel.json", "Gemfile", "requirements.txt", "Makefile"];

/** Refuses source that the project cannot build, and gives a hint where the build is likely to fail. */
export function checkSource(dir: string, files: readonly BlobFile[], project: Project): string | undefined {
  const root = plainDirectory(project.rootDirectory);
  const prefix = root && `${root}/`;
  if (!files.some(({ file }) => file.startsWith(prefix)))
    throw badFile(
      dir,
      `has nothing to send in ${quoted(root)}, the project's rootDirectory, so the build would fail. Deploy the folder that holds it, or deploy a finished site as static`,
    );
  const builds = project.buildCommand || (project.buildCommand !== "" && project.framework);
  const isFinished =
    holds(files, `${prefix}index.html`) && !BUILD_INPUTS.some((name) => holds(files, prefix + name));
  return builds && isFinished
    ? `${dir} looks like a finished site, but Vercel will run the project's build on it. To serve it as it is, deploy it as static.`
    : undefined;
}

/** A hint for a folder that is to be served as it is, but that does not look as if it should be. */
export function checkStatic(dir: string, files: readonly BlobFile[]): string | undefined {
  if (holds(files, `${STATIC}package.json`))
    return `${dir} has a package.json, so it may be source code. As static, every file in it is published.`;
  if (holds(files, `${STATIC}vercel.json`))
    return `${dir} has a vercel.json. As static, it is published like any other file, and its rules do not apply.`;
  return undefined;
}
