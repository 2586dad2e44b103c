import { execFile } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { tempFolder } from "./command.ts";

export const run = promisify(execFile);

export const INSTALL_TIMEOUT_MS = 600_000;

export const install = (spec, cwd) =>
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", spec], { cwd });

/** Puts the output of `npm pack` in `folder`, and gives its path. */
export async function pack(folder) {
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  // Packed from a copy without `prepare`, which would rebuild dist/ under the tests that are running it.
  const copy = join(folder, "packed");
  for (const path of [...manifest.files, "LICENSE"]) cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const { stdout } = await run("npm", ["pack", "--json", "--pack-destination", folder], { cwd: copy });
  rmSync(copy, { recursive: true });
  return join(folder, JSON.parse(stdout)[0].filename);
}

/** An empty project outside the checkout, with `spec` installed in it. It lasts for the test. */
export async function installInNewProject(spec) {
  const folder = tempFolder({ "package.json": JSON.stringify({ private: true, type: "module" }) });
  await install(spec, folder);
  return folder;
}

/** The same with the output of `npm pack`. */
export const installPacked = async () => installInNewProject(await pack(tempFolder()));
