import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** For `createClient`, gzipped. */
export const MAX_CLIENT_BUNDLE_BYTES = 56_000;
/** For `VercelGuardError`, gzipped. */
export const MAX_ERROR_BUNDLE_BYTES = 1_000;
export const MAX_INSTALLED_BYTES = 25_000_000;

/** All that `specifier` exports, or the given names, bundled for a browser, minified and gzipped. */
export async function bundleBytes(project: string, specifier: string, names = "*"): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: `export ${names} from ${JSON.stringify(specifier)};`, resolveDir: project },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0);
}

/** The bytes of the files in node_modules. Disk usage is more, by an amount that depends on the file system. */
export function installedBytes(project: string): number {
  return readdirSync(join(project, "node_modules"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
}
