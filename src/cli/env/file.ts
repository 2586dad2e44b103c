import { readEnvFile } from "../../workflows/node/read-env-file.ts";
import { isSystemKey } from "../../workflows/parse-push.ts";
import { usageError } from "../support/exit.ts";
import { note } from "../support/terminal.ts";
import { findTarget } from "./place.ts";

export const DEFAULT_FILE = ".env";

export const EXPAND_HELP = "fill in references, such as $HOST, from the file itself";

export const nameOfFile = (file: string) => (file === "-" ? "stdin" : file);

/** The file's variables, without those that Vercel sets itself. */
export async function readVariables(
  file: string,
  expand: boolean | undefined,
): Promise<Record<string, string>> {
  if (findTarget(file))
    throw usageError(`Join targets with a comma. For a file of that name, write ./${file}.`);
  const all = await readEnvFile(file === "-" ? "/dev/stdin" : file, { expand });
  const leftOut = Object.keys(all).filter(isSystemKey);
  if (leftOut.length > 0) note(`Left out ${leftOut.join(", ")}, which Vercel sets itself.`, "yellow");
  return Object.fromEntries(Object.entries(all).filter(([key]) => !isSystemKey(key)));
}
