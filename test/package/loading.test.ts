import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { sourcesOf } from "./sources.ts";

const { exports, bin } = JSON.parse(readFileSync("package.json", "utf8"));
const filesOf = (path) => [exports[path].default, exports[path].require];
const otherEntries = Object.keys(exports).filter((path) => exports[path].default && path !== "./service");

/** Each built file with its imports, the lazy ones too. */
const { inputs } = buildSync({
  entryPoints: ["dist/*.js", "dist/*.cjs"],
  outdir: "unused",
  entryNames: "[ext]/[name]-[hash]",
  platform: "node",
  format: "esm",
  packages: "external",
  bundle: true,
  splitting: true,
  metafile: true,
  write: false,
  logLevel: "error",
}).metafile;

/** The sources and packages that `entry` can come to load. */
function loadedBy(entry, follows = (_importer, _kind) => true) {
  const files = new Set([entry.replace("./", "")]);
  for (const file of files) {
    for (const { path, kind } of inputs[file]?.imports ?? []) if (follows(file, kind)) files.add(path);
  }
  return [...files].flatMap((file) => (inputs[file] ? sourcesOf(file) : file));
}

// `fake` and `demo` listen through @hono/node-server, which takes one small helper from Hono's package.
const isService = (source) =>
  /^src\/service\/|^openid-client|@node-oauth\/|(^|node_modules\/)hono(?!\/dist\/helper\/websocket\/)/.test(
    source,
  );

test.for(otherEntries.flatMap(filesOf))("%s loads no Hono, no OAuth library and no service", (file) => {
  const sources = loadedBy(file);
  expect(sources.filter((source) => source.startsWith("src/"))).not.toEqual([]);
  expect(sources.filter(isService)).toEqual([]);
});

test.for(filesOf("./service"))("%s is seen to load them", (file) => {
  const sources = loadedBy(file).filter(isService);
  expect(sources).toContain("src/service/create-service.ts");
  expect(sources).toContain("node_modules/hono/dist/hono.js");
  expect(sources).toContain("node_modules/@node-oauth/oauth2-server/lib/server.js");
});

const isCommand = (file, names) =>
  names.some((name) => sourcesOf(file).includes(`src/cli/commands/${name}.ts`));

test("no command but `serve` and `invite` loads any of them", () => {
  const sources = loadedBy(bin["vercel-guard"], (file) => !isCommand(file, ["serve", "invite"]));
  expect(sources).toContain("src/cli/commands/deploy.ts");
  expect(sources.filter(isService)).toEqual([]);
});

test("`invite` and the help, which reads every command, load no Hono and no page", () => {
  const sources = loadedBy(
    bin["vercel-guard"],
    (file, kind) => kind !== "dynamic-import" || !isCommand(file, ["serve"]),
  );
  expect(sources).toContain("src/service/people.ts");
  expect(sources.filter(isService).filter((it) => !/service\/[\w-]+\.ts$|^openid-client/.test(it))).toEqual(
    [],
  );
});

test("the parser that finds a fault in JSON is loaded where files are read, and not by the main entry", () => {
  const loadsParser = (file) => loadedBy(file).some((source) => source.includes("jsonc-parser"));
  expect(filesOf(".").filter(loadsParser)).toEqual([]);
  expect(filesOf("./node").filter(loadsParser)).toEqual(filesOf("./node"));
});

test("the YAML parser is loaded only when a command reads or writes YAML", () => {
  const loadsYaml = (follows) =>
    loadedBy(bin["vercel-guard"], follows).some((source) => source.startsWith("node_modules/yaml/"));
  const loadsCommands = (file) => sourcesOf(file).includes("src/cli/program.ts");
  expect(loadsYaml((file, kind) => kind !== "dynamic-import" || loadsCommands(file))).toBe(false);
  expect(loadsYaml()).toBe(true);
});
