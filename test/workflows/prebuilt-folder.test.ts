import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/command.ts";
import { FUNCTION, linkedFolder, needing, OUTPUT, STATIC, setUpFolders } from "./folders.ts";
import { failureOf } from "./set-up.ts";

const prebuilt = { kind: "prebuilt" };
const KEY = "-----BEGIN PRIVATE KEY-----";
const mapOf = (files) => Object.keys(JSON.parse(files[`${FUNCTION}.vc-config.json`]).filePathMap);

test("the output goes with what its functions name, and no entry names what stayed behind", async () => {
  const { deploy, received, skipped, hints } = setUpFolders();
  const behind = [".env", ".env.example", ".git/HEAD", ".netrc", ".vercel/project.json", "notes.txt"];
  const named = { ".next/server/a.js": "a", "node_modules/x/x.js": "x" };
  const sent = {
    ...needing(...Object.keys(named), ...behind),
    ...named,
    ".vercel/output/builds.json": "\ufeff{}\r\n",
  };
  const dir = tempFolder({
    ...sent,
    ...Object.fromEntries(behind.map((file) => [file, "private"])),
    ".vercelignore": "notes.txt\n.next",
    ".vercel/.env.preview.local": "private",
    "src/app.js": "private",
  });
  expect((await deploy(dir, prebuilt)).readyState).toBe("READY");
  expect(Object.keys(received())).toEqual(Object.keys(sent).sort());
  expect(mapOf(received())).toEqual(Object.keys(named));
  expect(JSON.parse(received()[`${FUNCTION}.vc-config.json`]).handler).toBe("index.js");
  expect(skipped).toEqual(behind);
  expect(hints()).toEqual([
    expect.stringContaining('with ".env", and'),
    expect.stringContaining('"notes.txt"'),
  ]);
});

test("a template such as .env.example loses its entry without an alarm", async () => {
  const { deploy, received, hints } = setUpFolders();
  await deploy(tempFolder({ ...needing(".env.example"), ".env.example": "A=" }), prebuilt);
  expect([mapOf(received()), hints()]).toEqual([[], []]);
});

test("pnpm's links inside a function arrive as links", async () => {
  const { deploy, received } = setUpFolders();
  const store = `${FUNCTION}node_modules/.pnpm/`;
  const files = {
    ...OUTPUT,
    [`${store}outer@1/node_modules/outer/a.js`]: "a",
    [`${store}inner@1/node_modules/inner/b.js`]: "b",
  };
  const links = {
    [`${FUNCTION}node_modules/outer`]: ".pnpm/outer@1/node_modules/outer",
    [`${store}outer@1/node_modules/inner`]: "../../inner@1/node_modules/inner",
    // Its target comes from the function's filePathMap, at Vercel.
    [`${FUNCTION}node_modules/mapped`]: ".pnpm/mapped@1/node_modules/mapped",
  };
  await deploy(linkedFolder(files, links), prebuilt);
  const asLinks = Object.entries(links).map(([path, target]) => [path, `-> ${target}`]);
  expect(received()).toEqual({ ...files, ...Object.fromEntries(asLinks) });
});

test("a link that filePathMap names is sent, and a file behind it goes where the link leads", async () => {
  const { deploy, received } = setUpFolders();
  const real = "node_modules/.pnpm/x@1/node_modules/x";
  const dir = linkedFolder(
    {
      ...needing("node_modules/x/a.js", "node_modules/x", `${real}/b.js`),
      [`${real}/a.js`]: "a",
      [`${real}/b.js`]: "b",
      [`${real}/c.js`]: "c",
    },
    { "node_modules/x": ".pnpm/x@1/node_modules/x" },
  );
  expect((await deploy(dir, prebuilt)).readyState).toBe("READY");
  expect(Object.entries(received()).filter(([path]) => path.startsWith("node_modules"))).toEqual([
    [`${real}/a.js`, "a"],
    [`${real}/b.js`, "b"],
    ["node_modules/x", "-> .pnpm/x@1/node_modules/x"],
  ]);
});

test("100 links to one function of 161 files are 262 entries", async () => {
  const { deploy, body } = setUpFolders();
  const numbered = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, at) => entry(at)));
  const files = numbered(161, (at) => [`${FUNCTION}${at}.js`, ""]);
  const links = numbered(100, (at) => [`.vercel/output/functions/page-${at}.func`, "api.func"]);
  await deploy(linkedFolder({ ...OUTPUT, ...files }, links), prebuilt);
  expect(body().files).toHaveLength(262);
});

test("a link out of the output is followed inside the folder, and brings in nothing that is left out", async () => {
  const { deploy, received } = setUpFolders();
  const dir = linkedFolder(
    {
      ...OUTPUT,
      "lib/a.js": "a",
      "lib/.env": "private",
      ".env": "private",
      ".vercel/project.json": "private",
    },
    {
      [`${FUNCTION}lib`]: "../../../../lib",
      [`${STATIC}a.txt`]: "../../../.env",
      [`${FUNCTION}b`]: "../../../project.json",
    },
  );
  await deploy(dir, prebuilt);
  expect(received()[`${FUNCTION}lib/a.js`]).toBe("a");
  expect(Object.values(received()).join()).not.toMatch(/private|->/);
});

test("a function's own files go whatever their folders are called, but for a .env file", async () => {
  const { deploy, received, hints } = setUpFolders();
  const own = [
    ".vercel/output/_functions/entry.mjs",
    ".next/a.js",
    ".env/lib/a.py",
    ".git/HEAD",
    "node_modules/x/test/key.pem",
  ];
  const files = { ...OUTPUT, ...Object.fromEntries(own.map((file) => [FUNCTION + file, KEY])) };
  await deploy(tempFolder({ ...files, [`${FUNCTION}.env.production`]: "A=1" }), prebuilt);
  expect(received()).toEqual(files);
  expect(hints()).toEqual([expect.stringContaining(".env.production")]);
});

test("a function's own key is refused until .vercelignore names it, and a public one stays behind", async () => {
  const { deploy, received, writes } = setUpFolders();
  const files = {
    ...OUTPUT,
    [`${FUNCTION}certs/own.pem`]: KEY,
    [`${STATIC}node_modules/x/key.pem`]: KEY,
    [`${STATIC}a`]: "",
  };
  expect((await failureOf(deploy(tempFolder(files), prebuilt))).message).toContain("!own.pem");
  expect(writes()).toEqual([]);
  await deploy(tempFolder({ ...files, ".vercelignore": "!own.pem" }), prebuilt);
  expect(Object.keys(received()).filter((path) => path.endsWith(".pem"))).toEqual([
    `${FUNCTION}certs/own.pem`,
  ]);
});

test("vercel.json goes into the request and not among the files, with what Vercel reads outside the output", async () => {
  const { deploy, received, body } = setUpFolders({ rootDirectory: "apps/web" });
  const extras = {
    ".vercel/routes.json": "{}",
    "apps/web/microfrontends.jsonc": "{}",
    "apps/web/moved/a.csv": "a",
  };
  const config = JSON.stringify({ regions: ["fra1"], bulkRedirectsPath: "moved" });
  await deploy(
    tempFolder({
      ...OUTPUT,
      ...extras,
      "apps/web/vercel.json": config,
      "vercel.json": "{}",
      ".vercelignore": "*",
    }),
    prebuilt,
  );
  expect(received()).toEqual({ ...OUTPUT, ...extras });
  expect(body()).toMatchObject({ regions: ["fra1"], bulkRedirectsPath: "moved" });
});

test("config names another vercel.json or none, and vercel.ts counts as vercel build compiled it", async () => {
  const { deploy, body } = setUpFolders();
  const dir = tempFolder({
    ...OUTPUT,
    "vercel.ts": "",
    ".vercel/vercel.json": '{"regions":["fra1"]}',
    "b.json": '{"regions":["syd1"]}',
  });
  const regionsWith = (config) => deploy(dir, { ...prebuilt, config }).then(() => body().regions);
  expect(await regionsWith(undefined)).toEqual(["fra1"]);
  expect(await regionsWith(join(dir, "b.json"))).toEqual(["syd1"]);
  expect(await regionsWith(false)).toBeUndefined();
});

test("in a linked repository, the output is in the project's folder and paths are from the root", async () => {
  const { deploy, received } = setUpFolders({ rootDirectory: "apps/web" });
  const output = Object.entries(needing("packages/ui/a.js")).map(([path, text]) => [
    `apps/web/${path}`,
    text,
  ]);
  const sent = { ...Object.fromEntries(output), "packages/ui/a.js": "a" };
  await deploy(tempFolder({ ...sent, ".vercel/repo.json": "{}", "apps/web/src/a.js": "" }), prebuilt);
  expect(received()).toEqual(sent);
});

const built = (record) => ({ ...OUTPUT, ".vercel/output/builds.json": JSON.stringify(record) });

test.for([
  ["Run `vercel build` there first", { "index.html": "" }, {}],
  ['built for "production"', built({ target: "production" }), {}],
  ['is for "production"', built({ target: "preview" }), { target: "production" }],
  ['is for "staging"', built({ target: "preview" }), { customEnvironment: "staging" }],
  ["a build that failed", built({ target: "preview", builds: [{ error: { message: "No" } }] }), {}],
  ["is outside the folder", needing("../shared.js"), {}],
  ["is not there", needing("node_modules/x/x.js"), {}],
  ["is a folder", { ...needing("lib"), "lib/a.js": "a" }, {}],
  ["kind", OUTPUT, { kind: "dist" }],
  ["prod", OUTPUT, { prod: true }],
])("it is refused before any request: %s", async ([cause, files, args]) => {
  const { fake, deploy } = setUpFolders();
  expect((await failureOf(deploy(tempFolder(files), { ...prebuilt, ...args }))).message).toContain(cause);
  expect(fake.requests).toEqual([]);
});

test.for([
  ["vercel.ts", { "vercel.ts": "" }],
  ["bulkRedirectsPath", { "vercel.json": '{"bulkRedirectsPath":"none.csv"}' }],
  ["bulkRedirectsPath", { "vercel.json": '{"bulkRedirectsPath":"../a.csv"}' }],
  ["bulkRedirectsPath", { "vercel.json": '{"bulkRedirectsPath":".env"}', ".env": "A=1" }],
])("a configuration that would be lost is refused: %s", async ([cause, files]) => {
  const { deploy, writes } = setUpFolders();
  expect((await failureOf(deploy(tempFolder({ ...OUTPUT, ...files }), prebuilt))).message).toContain(cause);
  expect(writes()).toEqual([]);
});

test.for([
  [needing("lib/a.js"), "lib"],
  [OUTPUT, `${FUNCTION}lib`],
])("nothing is fetched through a link out of the folder", async ([files, link]) => {
  const dir = linkedFolder(files, { [link]: tempFolder({ "a.js": "a" }) });
  expect((await failureOf(setUpFolders().deploy(dir, prebuilt))).message).toContain("link out of the folder");
});

test("given the output itself, it names the folder to give", async () => {
  const output = join(tempFolder(OUTPUT), ".vercel/output");
  await expect(setUpFolders().deploy(output, prebuilt)).rejects.toThrow("holds .vercel");
});
