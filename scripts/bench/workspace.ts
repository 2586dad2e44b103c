import { execFile } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { fullSizeBodies } from "./bodies.ts";
import type { ContenderName } from "./contender.ts";

export const run = promisify(execFile);
export const inRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const QUIETLY = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"];

/** Two projects as users would have them: one with the packed product, one with the official SDK. */
export class Workspace {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  projectOf(name: ContenderName): string {
    return join(this.#folder, name === "class" || name === "functions" ? "official" : "guard");
  }

  async install(): Promise<void> {
    const [guard, official] = [this.projectOf("guard"), this.projectOf("class")];
    cpSync(inRoot("scripts/bench/peers"), official, { recursive: true });
    await run("npm", ["ci", ...QUIETLY], { cwd: official });

    mkdirSync(guard);
    cpSync(join(official, "clients"), join(guard, "clients"), { recursive: true });
    writeFileSync(join(guard, "package.json"), JSON.stringify({ private: true, type: "module" }));
    const packed = await run("npm", ["pack", "--silent", "--pack-destination", guard], { cwd: inRoot("") });
    await run("npm", ["install", `./${packed.stdout.trim()}`, ...QUIETLY], { cwd: guard });

    for (const [name, body] of Object.entries(await fullSizeBodies())) {
      writeFileSync(join(this.#folder, `${name}.json`), body);
    }
    // Compiled now, so that no TypeScript loader is part of a measurement.
    await build({
      entryPoints: [inRoot("scripts/bench/workers/*.ts")],
      outdir: this.#folder,
      outExtension: { ".js": ".mjs" },
      bundle: true,
      platform: "node",
      format: "esm",
    });
  }

  /** Runs a file of workers/ with one client in a new process, and returns the JSON that it prints. */
  async runWorker<Result>(worker: string, name: ContenderName): Promise<Result> {
    const client = pathToFileURL(join(this.projectOf(name), "clients", `${name}.js`)).href;
    const node = [process.execPath, "--import", inRoot("test/support/loopback-only.js")];
    // Through a shell that stays, since on Linux a child starts with its parent's peak memory.
    const { stdout } = await run("sh", ["-c", '"$@"; exit $?', "sh", ...node, `${worker}.mjs`, client], {
      cwd: this.#folder,
    });
    return JSON.parse(stdout);
  }
}
