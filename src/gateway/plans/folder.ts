// The folder that an exact call's files were read from, for the person who decides it.
import * as z from "zod/mini";
import { type Arguments, valuesWith } from "../../operations/operation.ts";
import { valueAt } from "../../store/store.ts";
import { FOLDER_KINDS } from "../../workflows/folder-kinds.ts";
import { operationOf } from "./grant.ts";
import type { PlanCall, PlanFolder } from "./types.ts";

export const storedFolder = z.object({
  dir: z.string(),
  kind: z.enum(FOLDER_KINDS),
  config: z.nullable(z.string()),
  leftOut: z.array(
    z.object({ file: z.string(), reason: z.enum(["env", "credential", "ignored", "special"]) }),
  ),
  leftOutCount: z.int(),
  hints: z.array(z.string()),
});

// Only the process that read the files holds their Blobs, so an agent cannot forge a folder in its arguments.
const folders = new WeakMap<Blob, PlanFolder>();

const blobsIn = (files: readonly unknown[]): Blob[] =>
  files.map((file) => valueAt(file, "content")).filter((content) => content instanceof Blob);

/** Remembers where these files are from, for any plan that is made for them. */
export function noteFolder(files: readonly unknown[], folder: PlanFolder): void {
  for (const content of blobsIn(files)) folders.set(content, folder);
}

export const filesIn = (tool: PlanCall["tool"], args: Arguments): unknown[] =>
  valuesWith(operationOf(tool), "files", args).flat();

export function folderOf(tool: PlanCall["tool"], args: Arguments): PlanFolder | undefined {
  const [content] = blobsIn(filesIn(tool, args));
  return content && folders.get(content);
}
