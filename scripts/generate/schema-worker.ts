import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The program of the threads that check an app's arguments, with ajv in it, as one string. */
export async function schemaWorkerModule(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["src/gateway/apps/schemas/worker.ts"],
    absWorkingDir: fileURLToPath(new URL("../..", import.meta.url)),
    preserveSymlinks: true,
    // Otherwise the output depends on whichever tsconfig.json lies above the sources.
    tsconfigRaw: { compilerOptions: { strict: true } },
    bundle: true,
    platform: "node",
    target: "node20.19",
    minify: true,
    write: false,
  });
  const source = outputFiles.map(({ text }) => text).join("");
  return `export const WORKER_SOURCE: string = ${JSON.stringify(source)};\n`;
}
