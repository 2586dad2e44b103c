import { realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { fieldOf, VercelGuardError } from "../../core/error.ts";
import { badFile, checkPath, readText } from "../../workflows/node/read-text.ts";

/** Written beside it first, so that a failure leaves the old file whole. */
async function replace(path: string, text: string): Promise<void> {
  // A symbolic link is kept, and its target gets the text.
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text);
    await rename(draft, target);
  } catch (failure) {
    await rm(draft).catch(() => {});
    throw badFile(path, `cannot be written (${fieldOf(failure, "code")})`);
  }
}

/**
 * A file that a command is about to write, with its text if it has any. `parse` throws for another kind of file,
 * so that such a file is never overwritten.
 */
export async function openToReplace(path: string, parse: (text: string) => unknown) {
  checkPath(path);
  const found = await stat(path).catch(() => undefined);
  // The rename would put a plain file in the place of a pipe or a device.
  if (path === "-" || (found && !found.isFile())) throw badFile(path, "is not a file. Name one to save to");
  const text = found?.size ? await readText(path) : undefined;
  try {
    if (text !== undefined) parse(text);
  } catch (error) {
    if (!(error instanceof VercelGuardError)) throw error;
    throw new VercelGuardError(error.code, `${path} was left as it is. ${error.message}`);
  }
  return { text, replace: (text: string) => replace(path, text) };
}
