import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const changedAt = (path: string) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const newest = (folder: string) =>
  Math.max(
    ...readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
      changedAt(join(folder, name)),
    ),
  );

/** Vitest's global set-up: the built package for tests that run it, and the packages of each test folder in this run. */
export default function setup({ vitest }) {
  const sources = Math.max(
    newest("src"),
    newest("generated"),
    changedAt("package.json"),
    changedAt("tsdown.config.ts"),
  );
  if (changedAt("dist/cli.js") < sources)
    execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
  for (const cwd of new Set(vitest.state.getPaths().map((path) => dirname(path)))) {
    if (changedAt(join(cwd, "node_modules/.package-lock.json")) < changedAt(join(cwd, "package-lock.json")))
      execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd, stdio: "inherit" });
  }
}
