import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { childEnv, tempFolder } from "../support/command.ts";
import { INSTALL_TIMEOUT_MS, installInNewProject, installPacked, run } from "../support/installed.ts";

const { name, exports } = JSON.parse(readFileSync("package.json", "utf8"));

/** What each entry of the checkout's own build exports. The API report holds those names. */
const EXPORTS = {};
for (const [path, { default: file }] of Object.entries(exports)) {
  if (file) EXPORTS[path.replace(".", name)] = Object.keys(await import(resolve(file))).sort();
}

async function expectUsable(cwd) {
  const node = async (...args) => (await run(process.execPath, args, { cwd, env: childEnv() })).stdout;
  const listing = (load) =>
    `const found = {}; for (const name of ${JSON.stringify(Object.keys(EXPORTS))}) found[name] = Object.keys(${load}).sort(); console.log(JSON.stringify(found))`;
  expect(JSON.parse(await node("--input-type=module", "-e", listing("await import(name)")))).toEqual(EXPORTS);
  for (const flag of ["--experimental-require-module", "--no-experimental-require-module"])
    expect(JSON.parse(await node(flag, "--input-type=commonjs", "-e", listing("require(name)")))).toEqual(
      EXPORTS,
    );
  const { stdout } = await run(join(cwd, "node_modules/.bin/vercel-guard"), ["demo"], {
    cwd,
    env: childEnv(),
  });
  expect(stdout).toMatch(/READY[\s\S]*vercel_team_mismatch[\s\S]*deleted prj_/);
  return node;
}

test("the packed package imports, requires, type-checks and runs the demo", {
  timeout: INSTALL_TIMEOUT_MS,
}, async () => {
  const cwd = await installPacked();
  const node = await expectUsable(cwd);

  writeFileSync(
    join(cwd, "user.ts"),
    `import { createClient } from "vercel-guard";
     import { createFakeVercel } from "vercel-guard/testing";
     import { openStore } from "vercel-guard/gateway";
     const { token, teamId, fetch } = createFakeVercel();
     const vercel = createClient({ token, teamId, fetch });
     const { id } = await vercel.createProject({ name: "web" });
     console.log((await vercel.getProject({ projectId: id })).name);
     for (const place of ["guard.db", "postgres://127.0.0.1:1/none"]) await openStore(place).catch((error) => console.log(error.message));`,
  );
  // Without skipLibCheck or Node's types, so that a declaration that leans on either fails.
  await node(
    resolve("node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "user.ts",
  );
  const output = await node("--disallow-code-generation-from-strings", "user.js");
  expect(output).toMatch(/^web\n.*npm install libsql.*\n.*npm install pg/);
});

test("the main entry and the fake bundle for a platform without Node", async () => {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: ["dist/index.js", "dist/testing.js"],
    outdir: "unused",
    bundle: true,
    platform: "browser",
    format: "esm",
    write: false,
  });
  for (const { text } of outputFiles)
    expect(text).not.toMatch(/new Function\(|\beval\(|\bBuffer\.|process\.env/);
});

test("an install from a git URL builds itself and works", { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const repository = tempFolder();
  const tracked = (await run("git", ["ls-files", "-z"])).stdout.split("\0").filter(existsSync);
  for (const path of tracked) cpSync(path, join(repository, path));
  const git = (...args) =>
    run("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd: repository });
  await git("init");
  await git("add", ".");
  await git("commit", "--quiet", "--no-gpg-sign", "-m", "A copy of the checkout");
  const cwd = await installInNewProject(`git+${pathToFileURL(repository)}`);
  expect(readFileSync(join(cwd, "package.json"), "utf8")).toContain("git+file:");
  await expectUsable(cwd);
});
