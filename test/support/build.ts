import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path: string) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const newest = (folder: string) =>
  Math.max(
    ...readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
      changedAt(join(folder, name)),
    ),
  );

/** Vitest's global set-up: the built package for tests that run it, and the peers for tests that compare with them. */
export default function setup() {
  const sources = Math.max(
    newest("src"),
    newest("generated"),
    changedAt("package.json"),
    changedAt("tsdown.config.ts"),
    changedAt("scripts/strip-declarations.ts"),
  );
  if (changedAt("dist/cli.js") < sources)
    execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
  if (changedAt("test/peers/node_modules/.package-lock.json") < changedAt("test/peers/package-lock.json")) {
    execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], {
      cwd: "test/peers",
      stdio: "inherit",
    });
  }
}
