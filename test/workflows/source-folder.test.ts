import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/command.ts";
import { linkedFolder, setUpFolders } from "./folders.ts";
import { failureOf } from "./set-up.ts";

const SITE = { "index.html": "Hello" };

test.for([
  [{ framework: "vite" }, SITE, 1],
  [{ buildCommand: "make", rootDirectory: "./site/" }, { "site/index.html": "a" }, 1],
  [{ framework: "vite" }, { ...SITE, "package.json": "{}" }, 0],
  [{}, SITE, 0],
])("the project %j and %j give %i hints that the site is finished", async ([settings, files, count]) => {
  const { deploy, hints } = setUpFolders(settings);
  await deploy(tempFolder(files));
  expect(hints()).toEqual(Array(count).fill(expect.stringContaining("finished site")));
});

test("source without the project's rootDirectory is refused", async () => {
  const { deploy, writes } = setUpFolders({ rootDirectory: "apps/web" });
  expect((await failureOf(deploy(tempFolder({ "apps/website/a.js": "a" })))).message).toContain('"apps/web"');
  expect(writes()).toEqual([]);
});

test("links arrive as links, and each leads where it did on the disk", async () => {
  const { deploy, received } = setUpFolders();
  const dir = linkedFolder(
    { "a/page": "x", ".vercelignore": "/hop" },
    {
      folder: "a",
      file: "./a/page",
      "a/up": "..",
      absolute: "$DIR/a/page",
      hop: "a",
      "b/through": "../hop/page",
      fonts: "node_modules/fonts/files",
    },
  );
  await deploy(dir);
  expect(received()).toEqual({
    ".vercelignore": "/hop",
    "a/page": "x",
    "a/up": "-> ..",
    folder: "-> a",
    file: "-> ./a/page",
    absolute: "-> a/page",
    "b/through": "-> ../a/page",
    fonts: "-> node_modules/fonts/files",
  });
});

test("an empty folder arrives, as does one that only a .gitignore kept", async () => {
  const { deploy, body } = setUpFolders();
  const dir = tempFolder({ ...SITE, "cache/.gitignore": "*" });
  mkdirSync(join(dir, "uploads/new"), { recursive: true });
  await deploy(dir);
  expect(body().files.filter(({ sha }) => !sha)).toEqual([
    { file: "cache", mode: 0o40755 },
    { file: "uploads/new", mode: 0o40755 },
  ]);
});

test("vercel.json counts even where .vercelignore holds it back", async () => {
  const { deploy, received, body } = setUpFolders();
  await deploy(
    tempFolder({
      ...SITE,
      "vercel.json": '{"regions":["fra1"]}',
      ".vercelignore": "/*\n!index.html",
      ".vercel/routes.json": "{}",
    }),
  );
  expect([received(), body().regions]).toEqual([{ ...SITE, ".vercel/routes.json": "{}" }, ["fra1"]]);
});

test("the user is told of keys that no file may set, and Vercel gets them nowhere", async () => {
  const { deploy, received, body, hints } = setUpFolders();
  await deploy(
    tempFolder({ ...SITE, "vercel.json": '{"alias":"shop.example.com","public":true,"fluid":true}' }),
  );
  expect(hints()).toEqual([expect.stringContaining("alias, public")]);
  expect(JSON.parse(received()["vercel.json"])).toEqual({ fluid: true });
  expect(JSON.stringify(body())).not.toMatch(/alias|public/);
});

test.for([
  ["vercel.ts", { "vercel.ts": "" }],
  ["now.json", { "now.json": "{}" }],
  ["line 2", { "vercel.json": "{\n// A comment\n}" }],
  ["region: is not a known field", { "vercel.json": '{"region":"fra1"}' }],
])("a configuration that would be lost is refused: %s", async ([cause, files]) => {
  const { deploy, writes } = setUpFolders();
  expect((await failureOf(deploy(tempFolder({ ...SITE, ...files })))).message).toContain(cause);
  expect(writes()).toEqual([]);
});

test("a now.json is refused beside a vercel.json too, since it can name an alias", async () => {
  const { deploy, writes } = setUpFolders();
  const dir = tempFolder({ "vercel.json": "{}", "now.json": '{"alias":["example.com"]}' });
  await expect(deploy(dir)).rejects.toMatchObject({ code: "vercel_arguments_invalid" });
  expect(writes()).toEqual([]);
});

test("another project's vercel.json at the top of a monorepo is not judged, but loses its alias", async () => {
  const { deploy, body, received } = setUpFolders({ rootDirectory: "web" });
  await deploy(
    tempFolder({ "web/vercel.json": '{"regions":["fra1"]}', "vercel.json": '{"odd":1,"alias":"a"}' }),
  );
  expect(body().regions).toEqual(["fra1"]);
  expect(JSON.parse(received()["vercel.json"])).toEqual({ odd: 1 });
});

test("a link to node_modules itself stays, since the build installs it", async () => {
  const { deploy, received } = setUpFolders();
  await deploy(
    linkedFolder({ "package.json": "{}", "node_modules/a.js": "" }, { "public/lib": "../node_modules" }),
  );
  expect(received()).toEqual({ "package.json": "{}", "public/lib": "-> ../node_modules" });
});
