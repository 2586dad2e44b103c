import { createHash } from "node:crypto";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { tempFolder } from "../support/command.ts";
import { INSTALL_TIMEOUT_MS, installPacked, run } from "../support/installed.ts";

/** Prints the digests that a create states, and how often a thread answered. It stops before any upload. */
const PROGRAM = `
  let answers = 0;
  process.on("worker", (worker) => worker.on("message", () => answers++));
  const fake = createFakeVercel();
  fake.addDeployment({ projectId: fake.addProject({ name: "web" }).id });
  async function fetch(url, init) {
    if (init.method === "GET") return fake.fetch(url, init);
    console.log(JSON.stringify({ answers, digests: JSON.parse(init.body).files.map(({ sha }) => sha) }));
    return Response.json({ error: { code: "forbidden" } }, { status: 403 });
  }
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch });
  deployFolder(vercel, { projectId: "web", dir: process.argv[2] }).catch(() => {});`;
const NAMES = Object.entries({ createClient: "", deployFolder: "/node", createFakeVercel: "/testing" });
const programWith = (load) =>
  NAMES.map(([name, entry]) => load(name, `vercel-guard${entry}`)).join("") + PROGRAM;

test("a large site has the right digests however the package is loaded", {
  timeout: INSTALL_TIMEOUT_MS,
}, async () => {
  const project = await installPacked();
  writeFileSync(
    join(project, "main.mjs"),
    programWith((name, from) => `import { ${name} } from "${from}";`),
  );
  writeFileSync(
    join(project, "main.cjs"),
    programWith((name, from) => `const { ${name} } = require("${from}");`),
  );
  const bundling = {
    entryPoints: ["main.mjs"],
    absWorkingDir: project,
    bundle: true,
    minify: true,
    keepNames: true,
  };
  await build({ ...bundling, platform: "node", outfile: "bundle.cjs" });

  const names = Array.from({ length: 80 }, (_, index) => `${10 + index}.mp4`);
  const dir = tempFolder(Object.fromEntries(names.map((name) => [name, name])));
  const digests = names.map((name, index) => {
    truncateSync(join(dir, name), 4_000_000 + index);
    return createHash("sha1")
      .update(readFileSync(join(dir, name)))
      .digest("hex");
  });

  const hasCores = availableParallelism() > 1;
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  for (const [words, hasThread] of [
    [["main.mjs"], hasCores],
    [["--no-experimental-require-module", "main.cjs"], hasCores],
    [["bundle.cjs"], hasCores],
    [[permission, "--allow-fs-read=*", "bundle.cjs"], false],
  ]) {
    const printed = JSON.parse((await run(process.execPath, [...words, dir], { cwd: project })).stdout);
    expect([printed.digests, printed.answers > 1], words.join(" ")).toEqual([digests, hasThread]);
  }
});
