import { VercelGuardError } from "../../core/error.ts";
import type { Upload } from "../../transport/upload.ts";
import type { VercelReads } from "../operation.ts";
import type { CreateArgs } from "./create-input.ts";
import { takeConfig } from "./deployment-config.ts";
import { blobsAmong, type GivenFile, textOf } from "./files.ts";
import { OUTPUT, pathIn } from "./paths.ts";
import { assertNonePrivate } from "./private-files.ts";
import type { VercelJson } from "./vercel-json.ts";

const tokenRefusal = (place: string) =>
  new VercelGuardError(
    "vercel_not_allowed",
    `${place} holds the Vercel token that this call is made with. Take the token out.`,
  );

/** Hashes the Blobs. A deployment is published, and its build can read all that it holds, so none of it may hold the token. */
async function hashWithoutToken(args: CreateArgs, vercel: VercelReads): Promise<Upload[]> {
  const { files = [], projectSettings, labels, gitMetadata, variables } = args;
  const holdsToken = (text: unknown) => typeof text === "string" && vercel.withoutToken(text) !== text;
  const fields = { setting: projectSettings, label: labels, field: gitMetadata, variable: variables };
  for (const [kind, values] of Object.entries(fields)) {
    const [name] = Object.entries(values ?? {}).find((entry) => entry.some(holdsToken)) ?? [];
    if (name) throw tokenRefusal(`The ${kind} ${name}`);
  }
  const inline = files.find((it) => holdsToken(it.file) || holdsToken(textOf(it)))?.file;
  if (inline) throw tokenRefusal(`The file ${JSON.stringify(inline)}`);
  const { uploads, holdsToken: file } = await vercel.hash(blobsAmong(files));
  if (file) throw tokenRefusal(`The file ${JSON.stringify(file)}`);
  return uploads;
}

function assertHasOutput(files: readonly GivenFile[], rootDirectory: string): void {
  const places = ["", rootDirectory].map((directory) => pathIn(directory, `${OUTPUT}/config.json`));
  if (files.some(({ file }) => places.includes(file))) return;
  throw new VercelGuardError(
    "vercel_arguments_invalid",
    `Vercel looks for ${OUTPUT} at the top or in the project's rootDirectory, and the files have it elsewhere.`,
  );
}

/** Checks all that a deployment holds, and gives the files to send with the `vercel.json` that counts among them. */
export async function readContent(
  args: CreateArgs,
  rootDirectory: string,
  vercel: VercelReads,
): Promise<{ files?: GivenFile[]; config: VercelJson; uploads: Upload[] }> {
  const uploads = await hashWithoutToken(args, vercel);
  if (!args.files) return { config: {}, uploads };
  if (args.prebuilt) assertHasOutput(args.files, rootDirectory);
  await assertNonePrivate(args.files, args.prebuilt ?? false);
  return { ...(await takeConfig(args.files, rootDirectory)), uploads };
}
