import { VercelGuardError } from "../../core/error.ts";
import { isCredentialFile, originalNames } from "./credential-files.ts";
import { blobOf, type GivenFile, isFolder, linksAmong, pathOf } from "./files.ts";
import { resolvePath } from "./paths.ts";
import { CONFIG_CARRIER } from "./vercel-json.ts";

/** Project-level routes, which Vercel's CLI sends with every deployment. */
export const ROUTES_FILE = ".vercel/routes.json";

// Only these endings, since `app.env.ts` is code.
const ENV_ENDING =
  /\.env(\.(local|dev(elopment)?|prod(uction)?|preview|staging|test|bak|backup|old|orig|save|swp|txt))*$/;

/** `.env`, `.env.local`, `.env-old`, `.envrc`, `production.env`, and their copies. */
const isEnvName = (name: string) =>
  /\.env/i.test(name) &&
  originalNames(name).some((it) => /^\.env(rc)?($|[^a-z])/.test(it) || ENV_ENDING.test(it));

export const isPrivateName = (name: string) => /^\.(git|vercel)$/i.test(name);

/** For a path in prebuilt output, what follows the first `.vercel/`. */
const belowVercel = (path: string) => /(?:^|\/)\.vercel\/(.*)/s.exec(path)?.[1] ?? "";

export const isInFunction = (path: string) =>
  /^output\/(services\/[^/]+\/)?functions\//.test(belowVercel(path));

/** An installed package's file that a function needs. It is public already, test keys and all. */
export const isPackageFile = (path: string) =>
  /(^|\/)node_modules\/[^./][^/]*\//.test(path) &&
  (isInFunction(path) || !belowVercel(path).startsWith("output/"));

/** Why no deployment holds this path, whatever an ignore file says. */
export function whyPrivate(
  path: string,
  entry: { isPrebuilt: boolean; isFolder: boolean },
): "env" | "ignored" | undefined {
  const { isPrebuilt } = entry;
  const names = path.split("/");
  // A function's folders are laid out by its framework, which may call one `.vercel`.
  if (isPrebuilt && isInFunction(path))
    return !entry.isFolder && isEnvName(names.at(-1) ?? "") ? "env" : undefined;
  if (names.some(isEnvName)) return "env";
  if (path === ROUTES_FILE || path === CONFIG_CARRIER) return undefined;
  // Builders keep their work in folders of .vercel. The link and the pulled variables lie beside those.
  if (isPrebuilt && /^output$|\//.test(belowVercel(path))) names.splice(names.indexOf(".vercel"), 1);
  return names.some(isPrivateName) ? "ignored" : undefined;
}

/** Marks a Blob that the folder reader has held to these rules, with the ignore files on the disk. */
export const CHECKED = Symbol.for("vercel-guard.checked");

/** The names that the top ignore file among the files brings back with `!`. */
async function askedFor(files: readonly GivenFile[]): Promise<string[]> {
  const rules = files.find(({ file }) => file === ".vercelignore");
  const text = rules ? await blobOf(rules).text() : "";
  return Array.from(text.matchAll(/^\s*!(?:\.?\/)?(.+?)\s*$/gm), ([, name]) => `/${name}`);
}

/** Holds files that a caller gives to the rules by which a folder's are left out. */
export async function assertNonePrivate(files: readonly GivenFile[], isPrebuilt: boolean): Promise<void> {
  const refusal = (file: string, cause: string) =>
    new VercelGuardError("vercel_not_allowed", `The file ${JSON.stringify(file)} ${cause}.`);
  const links = linksAmong(files);
  const byPath = new Map(files.map((it) => [it.file, it]));
  const asked = await askedFor(files);

  for (const given of files) {
    const { file, content, link } = given;
    // A link may lead to a folder. A file that it leads to is judged by its own entry.
    const hasContent = !link && !isFolder(given);
    const paths = link ? [file, resolvePath(file, links) ?? file] : [pathOf(given)];
    const reason = paths.map((path) => whyPrivate(path, { isPrebuilt, isFolder: !hasContent })).find(Boolean);
    if (reason === "env")
      throw refusal(file, "holds variables, and is never deployed. Leave it out, and give them as variables");
    if (reason) throw refusal(file, "belongs to .git or .vercel, which are never deployed. Leave it out");

    if (!hasContent || (typeof content !== "string" && CHECKED in content)) continue;
    if ((isPrebuilt && isPackageFile(file)) || asked.some((name) => `/${file}`.endsWith(name))) continue;
    const sibling = (ownEnding: string, ending: string) => {
      const other = byPath.get(file.slice(0, file.length - ownEnding.length) + ending);
      return other && blobOf(other);
    };
    if (await isCredentialFile(file, blobOf(given), sibling))
      throw refusal(file, "holds credentials. Leave it out, or name it after ! in a .vercelignore file");
  }
}
