// The two kinds of file that `drift --save` writes. Each names its kind and its version in its first key.
import { VercelGuardError } from "../core/error.ts";
import { parseJson } from "../core/parse-json.ts";
import { asObject, pastLimit } from "./json.ts";

export const MAX_SAVED_BYTES = 16 * 2 ** 20;

export const SAVED_FILES = {
  usage: {
    key: "vercelGuardUsage",
    version: 1,
    subject: "The usage file",
    writer: "drift --route … --save",
    isInstead:
      "is a usage file. Check it with --usage, and record it again with --usage <file> --save <file>",
  },
  accepted: {
    key: "vercelGuardAccepted",
    version: 1,
    subject: "The file of accepted findings",
    writer: "drift --save",
    isInstead: "holds accepted findings. Give it to --accept, and keep your routes in another file",
  },
} as const;

/** Parses the text if it is one, and throws unless the file is of this kind, in a version that this release reads. */
export function readSavedFile(given: unknown, kind: keyof typeof SAVED_FILES): unknown {
  const { key, version, subject, writer } = SAVED_FILES[kind];
  const refuse = (why: string) => new VercelGuardError("vercel_arguments_invalid", `${subject} ${why}.`);
  if (typeof given === "string") {
    if (given.length > MAX_SAVED_BYTES) throw pastLimit(`${subject} is larger than 16 MiB.`);
    if (given.trim() === "") throw refuse("is empty");
    if (/^[^{\n]*\.json$/i.test(given)) throw refuse("is given by its name, where its text is needed");
  }
  const json = typeof given === "string" ? parseJson(given.replace(/^\uFEFF/, ""), subject) : given;
  const found = asObject(json)[key];
  if (found === undefined) {
    const other = Object.values(SAVED_FILES).find((it) => it.key in asObject(json));
    throw refuse(other?.isInstead ?? `is not one that \`vercel-guard ${writer}\` wrote`);
  }
  if (typeof found === "number" && found > version)
    throw refuse("was written by a later release. Upgrade vercel-guard");
  return json;
}
