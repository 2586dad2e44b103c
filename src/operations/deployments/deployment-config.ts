import { VercelGuardError } from "../../core/error.ts";
import { blobOf, type GivenFile, linksAmong } from "./files.ts";
import { pathIn, resolvePath } from "./paths.ts";
import {
  COMPILED_CONFIGS,
  CONFIG_CARRIER,
  checkVercelJson,
  compiledConfigRefusal,
  MAX_CONFIG_BYTES,
  SOURCE_REMEDY,
  type VercelJson,
  withoutOverruled,
} from "./vercel-json.ts";

const unusable = (path: string, cause: string) =>
  new VercelGuardError("vercel_arguments_invalid", `${path} ${cause}.`);

async function readVercelJson(path: string, given: GivenFile | undefined): Promise<unknown> {
  if (!given) throw unusable(path, "is a link to no file that is sent");
  const content = blobOf(given);
  if (content.size > MAX_CONFIG_BYTES) throw unusable(path, "is over 4 MiB");
  const text = await content.text();
  try {
    return JSON.parse(text);
  } catch {
    throw unusable(path, "is not valid JSON");
  }
}

/**
 * The `vercel.json` that counts, and the files to send. As for Vercel's CLI, the one in the project's
 * `rootDirectory` comes before the one at the top.
 */
export async function takeConfig(
  given: readonly GivenFile[],
  rootDirectory: string,
): Promise<{ config: VercelJson; files: GivenFile[] }> {
  const files = new Map(given.map((it) => [it.file, it]));
  const links = linksAmong(given);
  const placesOf = (name: string) =>
    [...new Set([pathIn(rootDirectory, name), name])].filter((path) => files.has(path));

  // Its keys would reach Vercel unchecked, whichever other file counts.
  const [legacy] = placesOf("now.json");
  if (legacy) throw unusable(legacy, "is the old name of vercel.json. Rename it, or leave it out");
  const [other] = COMPILED_CONFIGS.flatMap(placesOf);
  if (other && !files.has(CONFIG_CARRIER)) throw compiledConfigRefusal(other, SOURCE_REMEDY);

  let counting: VercelJson | undefined;
  for (const path of [CONFIG_CARRIER, ...placesOf("vercel.json")].filter((it) => files.has(it))) {
    const json = await readVercelJson(path, files.get(resolvePath(path, links) ?? ""));
    // A later one may be another project's, as at the top of a monorepo, so its other keys are not judged.
    counting ??= checkVercelJson(json, path).config;
    const { kept, overruled } = withoutOverruled(json, path);
    // Vercel reads an uploaded vercel.json too, so the copy that it gets lacks these keys.
    if (overruled.length > 0) files.set(path, { file: path, content: JSON.stringify(kept, null, 2) });
  }
  files.delete(CONFIG_CARRIER);
  return { config: counting ?? {}, files: [...files.values()] };
}
