import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** The target, which the benchmark reports as missed. */
export const MAX_BUNDLE_BYTES = 130_000;
/** What the bundle weighs today, rounded up. CI holds it, so that the miss does not grow unseen. */
export const BUNDLE_CEILING_BYTES = 156_000;
export const MAX_ERROR_BUNDLE_BYTES = 10_000;
export const MAX_INSTALLED_BYTES = 25_000_000;

/** All that `specifier` exports, or the given names, bundled for a browser and minified, before compression. */
export async function bundleBytes(project: string, specifier: string, names = "*"): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from ${JSON.stringify(specifier)};`, resolveDir: project },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles.reduce((sum, { contents }) => sum + contents.length, 0);
}

/** The bytes of the files in node_modules. Disk usage is more, by an amount that depends on the file system. */
export function installedBytes(project: string): number {
  return readdirSync(join(project, "node_modules"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}
