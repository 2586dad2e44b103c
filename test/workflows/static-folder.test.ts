import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/command.ts";
import { linkedFolder, STATIC, setUpFolders } from "./folders.ts";
import { failureOf } from "./set-up.ts";

const rewriteTo = (destination) => JSON.stringify({ rewrites: [{ source: "/(.*)", destination }] });

function setUp() {
  const scene = setUpFolders();
  async function publish(dir, args = {}) {
    await scene.deploy(dir, { kind: "static", ...args });
    const { ".vercel/output/config.json": config, ...files } = scene.received();
    const site = Object.entries(files).map(([path, text]) => [path.slice(STATIC.length), text]);
    return { config: JSON.parse(config), site: Object.fromEntries(site) };
  }
  return { ...scene, publish };
}

const destinations = ({ config }) =>
  config.routes.flatMap(({ dest, status }) => (status ? [] : (dest ?? [])));

test("the vercel.json beside dist sends deep links to the app, after the files, and the user is told", async () => {
  const { publish, events } = setUp();
  const root = tempFolder({
    "package.json": "{}",
    "vercel.json": rewriteTo("/index.html"),
    "dist/index.html": "app",
  });
  expect(await publish(join(root, "dist"))).toEqual({
    site: { "index.html": "app" },
    config: {
      version: 3,
      routes: [
        { handle: "filesystem" },
        { src: "^(?:/(.*))$", dest: "/index.html", check: true },
        { handle: "error" },
        { src: "^(?!/api).*$", dest: "/404.html", status: 404 },
      ],
    },
  });
  expect(events[0]).toEqual({ step: "config", path: join(root, "vercel.json") });
});

test.for([
  ["its own", { "app/dist/vercel.json": rewriteTo("/own"), "app/vercel.json": rewriteTo("/near") }, ["/own"]],
  ["the nearest", { "app/vercel.json": rewriteTo("/near") }, ["/near"]],
  ["one further up", {}, ["/far"]],
  ["none past a package.json", { "app/package.json": "{}" }, []],
  ["none past a .git", { "app/.git": "" }, []],
  ["none past a link", { "app/.vercel/project.json": "{}" }, []],
])("it takes %s, and publishes none", async ([, files, expected]) => {
  const root = tempFolder({ "vercel.json": rewriteTo("/far"), "app/dist/index.html": "", ...files });
  const published = await setUp().publish(join(root, "app/dist"));
  expect([destinations(published), published.site]).toEqual([expected, { "index.html": "" }]);
});

test("config names another file or none, and neither is published", async () => {
  const { publish } = setUp();
  const dir = tempFolder({
    "index.html": "",
    "vercel.json": rewriteTo("/own"),
    "b.json": rewriteTo("/named"),
  });
  const named = await publish(dir, { config: join(dir, "b.json") });
  expect([destinations(named), Object.keys(named.site)]).toEqual([["/named"], ["index.html"]]);
  const none = await publish(dir, { config: false });
  expect([destinations(none), Object.keys(none.site)]).toEqual([[], ["b.json", "index.html"]]);
  await expect(publish(dir, { config: join(dir, "none.json") })).rejects.toThrow("does not exist");
  await expect(publish(dir, { config: false, kind: "source" })).rejects.toMatchObject({
    issues: [{ path: "config" }],
  });
});

test("cleanUrls gives each page its address, with a BOM and CRLF too, and build settings change nothing", async () => {
  const { publish, body } = setUp();
  const json = {
    $schema: "a",
    cleanUrls: true,
    framework: "vite",
    buildCommand: "make",
    crons: [],
    regions: ["fra1"],
  };
  const text = `\ufeff${JSON.stringify(json, null, 2).replaceAll("\n", "\r\n")}`;
  const { config } = await publish(tempFolder({ "vercel.json": text, "a/b.html": "", "a.css": "" }));
  expect(config.overrides).toEqual({ "a/b.html": { path: "a/b" } });
  expect(config.routes.at(-1).dest).toBe("/404");
  expect(Object.keys(body()).sort()).toEqual(["files", "meta", "name", "project"]);
});

test("a finished site keeps folders of any name, follows its links, and leaves secrets behind", async () => {
  const kept = ["assets/node_modules/icons/a.ttf", "cvs/a.pdf", "docs/venv/index.html", "node_modules/a.js"];
  const behind = [".env", ".git/config", ".DS_Store", ".cache/a", ".vercelignore", "id_rsa"];
  const dir = linkedFolder(Object.fromEntries([...kept, ...behind].map((file) => [file, "x"])), {
    latest: "docs",
    "b.txt": ".env",
  });
  expect(Object.keys((await setUp().publish(dir)).site)).toEqual([...kept, "latest/venv/index.html"].sort());
});

const json = (config) => ({ "vercel.json": JSON.stringify(config) });

test.for([
  ["package.json", { "package.json": "{}", "api/pay.js": "", "dump.sql": "" }],
  [
    "functions, crons",
    json({ functions: { "api/a.js": {} }, crons: [{ path: "/a", schedule: "0 0 * * *" }] }),
  ],
  ["builds", json({ builds: [{ use: "@vercel/node" }] })],
  ["vercel.ts", { "vercel.ts": "" }],
  ["vercel.toml", { "vercel.toml": "", ...json({}) }],
  ["cleanUrls", json({ cleanUrls: "no" })],
  ["rewrite", json({ rewrite: [] })],
  ["rewrites.0", json({ rewrites: [{ source: "/a" }] })],
  ["permanant", json({ redirects: [{ source: "/a", destination: "/b", permanant: true }] })],
  ["/(", json({ headers: [{ source: "/(", headers: [] }] })],
  ["middleware", json({ routes: [{ src: "/", middlewarePath: "a" }] })],
  ["line 1", { "vercel.json": '{"cleanUrls": true,}' }],
  ["expected object", { "vercel.json": "[]" }],
])("it is refused by name, before any request: %s", async ([cause, files]) => {
  const { fake, publish } = setUp();
  const error = await failureOf(publish(tempFolder({ "index.html": "", ...files })));
  expect(error).toMatchObject({ code: "vercel_arguments_invalid", message: expect.stringContaining(cause) });
  expect(fake.requests).toEqual([]);
});

test("a project whose site is in its outputDirectory is not published whole", async () => {
  const dir = tempFolder({ ...json({ outputDirectory: "public" }), "public/index.html": "", "notes.md": "" });
  await expect(setUp().publish(dir)).rejects.toThrow('"public"');
});

test("a link to a folder that holds it cannot be followed", async () => {
  await expect(setUp().publish(linkedFolder({ "a/b": "" }, { "a/up": ".." }))).rejects.toThrow("holds it");
});

test.for([
  ["api/pay.py", "KEY = 1"],
  ["api/pay.js", "module.exports = (req, res) => res.end()"],
  ["api/v1/pay.ts", "export function POST() {}"],
])("the function %s is not published as a file, though there is no package.json", async ([file, text]) => {
  const { publish, writes } = setUp();
  const files = { "index.html": "", [file]: text };
  expect((await failureOf(publish(tempFolder(files)))).message).toContain(file);
  expect(writes()).toEqual([]);
  expect((await publish(tempFolder({ ...files, ".vercelignore": "api" }))).site).toEqual({
    "index.html": "",
  });
});

test.for([
  [{ "api/client.js": "export const list = () => fetch('/a.json')", "api/a.json": "[]" }],
  [{ "api/index.html": "", "api/sample.py": "" }],
])("a site's own files in api are published: %j", async ([files]) => {
  expect((await setUp().publish(tempFolder(files))).site).toEqual(files);
});

test("a rule that leads to the project's functions is refused, and code that will not run is named", async () => {
  const { publish, hints, writes } = setUp();
  const project = { "package.json": "{}", "dist/index.html": "" };
  const code = { "api/index.js": "", "middleware.ts": "" };
  const toApi = { "vercel.json": rewriteTo("/api/index") };
  const publishDist = (files) => publish(join(tempFolder({ ...project, ...files }), "dist"));
  await expect(publishDist({ ...code, ...toApi })).rejects.toMatchObject({
    code: "vercel_arguments_invalid",
  });
  expect(writes()).toEqual([]);
  await publishDist(toApi);
  expect(hints()).toEqual([]);
  await publishDist(code);
  expect(hints()).toEqual([expect.stringContaining("api"), expect.stringContaining("middleware.ts")]);
});

test.for([
  ["dist/vercel.json", "**", "@vercel/static", true],
  ["vercel.json", "package.json", "@vercel/static-build", true],
  ["dist/vercel.json", "index.html", "@vercel/static", false],
  ["vercel.json", "**", "@vercel/static", false],
  ["vercel.json", "web/package.json", "@vercel/static-build", false],
])("%s with a build of %s by %s makes just this site: %s", async ([path, src, use, isAccepted]) => {
  const config = JSON.stringify({ version: 2, builds: [{ src, use }], routes: [{ src: "/a", dest: "/b" }] });
  const dir = join(tempFolder({ "dist/index.html": "", [path]: config }), "dist");
  const result = await setUp()
    .publish(dir)
    .then(destinations, ({ code }) => code);
  expect(result).toEqual(isAccepted ? ["/b"] : "vercel_arguments_invalid");
});
