import { readEnvFile, readEnvKeys } from "../../workflows/node/read-env-file.ts";
import { isSystemKey } from "../../workflows/parse-push.ts";
import { usageError } from "../support/exit.ts";
import { note } from "../support/terminal.ts";
import { findTarget } from "./place.ts";

export const DEFAULT_FILE = ".env";

export const nameOfFile = (file: string) => (file === "-" ? "stdin" : file);

function pathOf(file: string): string {
  if (findTarget(file))
    throw usageError(`Join targets with a comma. For a file of that name, write ./${file}.`);
  return file === "-" ? "/dev/stdin" : file;
}

/** The file's variables, without those that Vercel sets itself. */
export async function readVariables(
  file: string,
  expand: boolean | undefined,
): Promise<Record<string, string>> {
  const all = await readEnvFile(pathOf(file), { expand });
  const leftOut = Object.keys(all).filter(isSystemKey);
  if (leftOut.length > 0) note(`Left out ${leftOut.join(", ")}, which Vercel sets itself.`, "yellow");
  return Object.fromEntries(Object.entries(all).filter(([key]) => !isSystemKey(key)));
}

export const readKeys = async (file: string): Promise<string[]> =>
  (await readEnvKeys(pathOf(file))).filter((key) => !isSystemKey(key));
