// Turns the `dir` and `kind` of a deployment into its files, by the rules of `deployFolder` and within the root.

import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { deploymentSchemas } from "../../../generated/mcp-schemas.ts";
import { readModelArguments } from "../../agents/model-arguments.ts";
import { bindMethods } from "../../client/tools.ts";
import { check, errorFor } from "../../core/check.ts";
import { amend, VercelGuardError } from "../../core/error.ts";
import { isPlainObject } from "../../core/json.ts";
import { noteFolder } from "../../gateway/plans/folder.ts";
import type { PlanFolder } from "../../gateway/plans/types.ts";
import { createDeployment } from "../../operations/deployments/create.ts";
import { createInput } from "../../operations/deployments/create-input.ts";
import { whyPrivate } from "../../operations/deployments/private-files.ts";
import type { Arguments } from "../../operations/operation.ts";
import { readFolder } from "../../workflows/node/deploy-folder.ts";
import { isOutside, pathFrom, type Root } from "../../workflows/node/folder/root.ts";
import type { SkippedFile } from "../../workflows/node/folder/skip-rules.ts";
import { badFile } from "../../workflows/node/read-text.ts";
import { Question } from "../question.ts";
import type { ServerRoot } from "../server-root.ts";
import { folderFields } from "./deployment-fields.ts";
import type { CallContext, McpTool, Work } from "./tool.ts";

const INVALID = `Invalid arguments for ${createDeployment.name}`;

const refusal = (path: string, message: string) =>
  errorFor([{ path, message }], "vercel_arguments_invalid", INVALID);

/** Stands in for the folder's files, so that the other arguments are checked before the disk is read. */
const PLACEHOLDER_FILES = [{ file: "index.html", content: "" }];

/**
 * The folder that the arguments name, if any, and the other arguments. Some models fill in every field, so one that
 * adds nothing is dropped: no files beside a folder, or the default kind without one.
 */
function splitArguments(given: Arguments) {
  const { dir, kind = "source" } = check(folderFields.input, given, "vercel_arguments_invalid", INVALID);
  const { dir: _dir, kind: _kind, ...withoutFolder } = given;
  if (dir === undefined) {
    if (kind !== "source") throw refusal("kind", "needs dir");
    return { named: undefined, others: withoutFolder };
  }
  const { files = [], prebuilt, ...others } = withoutFolder;
  if (!Array.isArray(files) || files.length > 0) throw refusal("files", "does not go with dir");
  if (prebuilt && kind === "source") throw refusal("prebuilt", "does not go with dir. Give the kind instead");
  const otherSource = ["gitSource", "deploymentId"].find((name) => others[name]);
  if (otherSource) throw refusal(otherSource, "does not go with dir");
  return { named: { dir, kind }, others };
}

/** The real path of the folder. A path outside the root is never looked up, so no answer says what is there. */
async function locate(dir: string, named: string, root: Root): Promise<string> {
  const isIn = (folder: string, path: string) => !isOutside(pathFrom(folder, path));
  const path = resolve(root.path, dir);
  const isNamedInside = isIn(root.path, path) || isIn(named, path);
  const real = isNamedInside && (await realpath(path).catch(() => undefined));
  if (!real || !isIn(root.path, real)) throw badFile(dir, `is no folder within the root ${named}`);
  if (whyPrivate(pathFrom(root.path, real), { isPrebuilt: true, isFolder: true }))
    throw badFile(dir, "is never deployed, since it belongs to .git, .vercel or a folder of variables");
  return real;
}

const MAX_LEFT_OUT = 40;

/** Secrets come first, since a person looks for those, and a site may miss them. */
function leftOutOf(skipped: readonly SkippedFile[]): Pick<PlanFolder, "leftOut" | "leftOutCount"> {
  const rank = ({ reason }: SkippedFile) => Number(reason === "ignored");
  const leftOut = skipped.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_LEFT_OUT);
  return { leftOut, leftOutCount: skipped.length };
}

async function readFolderArguments(
  { dir: named, kind }: Pick<PlanFolder, "dir" | "kind">,
  others: Arguments,
  server: ServerRoot,
  context: CallContext,
) {
  const { planId: _planId, idempotencyKey: _idempotencyKey, reason: _reason, ...own } = others;
  const { projectId, target, customEnvironment, projectSettings } = check(
    createInput(),
    { ...own, files: PLACEHOLDER_FILES },
    "vercel_arguments_invalid",
    INVALID,
  );
  async function readProject() {
    const project = await bindMethods((name, args) => context.read(name, args)).getProject({ projectId });
    const { rootDirectory = project.rootDirectory } = projectSettings ?? {};
    return { ...project, rootDirectory };
  }

  // This makes the store and its key, which must exist to be known and withheld.
  await context.agent();
  context.report("Reading the folder");
  const root = server.current();
  const dir = await locate(named, server.named, root);
  const skipped: SkippedFile[] = [];
  const hints: string[] = [];
  const { files, configFile } = await context.deadline.race(
    readFolder({ dir, kind, root, target, customEnvironment }, readProject, {
      onSkip: (file) => skipped.push(file),
      onProgress: (progress) => progress.step === "hint" && hints.push(progress.message),
    }),
  );
  const folder: PlanFolder = { dir, kind, config: configFile?.path ?? null, ...leftOutOf(skipped), hints };
  noteFolder(files, folder);
  context.liftDeadline();
  return { args: { ...others, files, ...(kind !== "source" && { prebuilt: true }) }, folder };
}

/** The arguments of a proposed deployment, with its folder's files in the place of `dir`. */
export async function withFolderRead(given: Arguments, root: ServerRoot, context: CallContext) {
  const args = readModelArguments(given, deploymentSchemas.folder.inputSchema);
  const { named, others } = splitArguments(args);
  return named ? (await readFolderArguments(named, others, root, context)).args : others;
}

const CHANGED =
  "The folder has changed since the person was asked, so nothing was sent. Repeat this call without planId, to ask again.";
const MAY_HAVE_CHANGED =
  "An approval holds for the files as they were. If the folder has changed, repeat this call without planId, to ask again.";

/** The folder is read anew each time that the call runs, so an approval fits only if no digest has changed. */
export async function prepareFolderCall(tool: McpTool, root: ServerRoot, given: Arguments): Promise<Work> {
  const { named, others } = splitArguments(given);
  if (!named) return tool.prepare(others);
  await tool.prepare({ ...others, files: PLACEHOLDER_FILES });

  return async (context) => {
    const { args, folder } = await readFolderArguments(named, others, root, context);
    const work = await tool.prepare(args);
    context.report("Checking the files", String(args.files.length));
    const result = await work(context).catch((error: unknown) => {
      if (!(error instanceof VercelGuardError) || error.code !== "vercel_resource_not_in_plan") throw error;
      // A call that asked by itself has the very plan that was made for it, so only the folder can differ.
      const askedByItself = context.decision && others.planId === undefined;
      throw amend(error, { message: askedByItself ? CHANGED : `${error.message} ${MAY_HAVE_CHANGED}` });
    });
    if (result instanceof Question || !isPlainObject(result)) return result;
    return { ...result, folder };
  };
}
