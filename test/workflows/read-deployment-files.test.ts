import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDeploymentFiles } from "../../src/workflows/node/index.ts";
import { tempFolder } from "../support/command.ts";
import { failureOf, setUp } from "./set-up.ts";

const MIB = 1024 * 1024;
const folderOf = (names, more = {}) =>
  tempFolder({ ...Object.fromEntries(names.map((name) => [name, name])), ...more });
const pathsIn = async (dir, options) =>
  (await readDeploymentFiles(dir, options))
    .map(({ file }) => file)
    .filter((file) => !/(ignore|\/)$/.test(file));

test("any bytes arrive as they are", async () => {
  const { fake, vercel } = setUp();
  const contents = [
    ...fc.sample(fc.uint8Array(), 30),
    ...fc.sample(fc.string({ unit: "binary" }), 30),
    ...["", "\ufeffBOM\r\n", "\0", Buffer.from("é", "latin1"), Buffer.from([0xed, 0xa0, 0x80])],
  ].map((content) => Buffer.from(content));
  const files = await readDeploymentFiles(tempFolder({ ...contents }));
  await vercel.createDeployment({ projectId: "web", files });
  const held = fake.deployments.at(-1).files;
  expect(contents.map((_, index) => Buffer.from(held.get(String(index))))).toEqual(contents);
});

test("paths use / and come in one order", async () => {
  const names = [".well-known/a", "B", "a.txt", "a/b/c d", "z", "é/日本"];
  expect(await pathsIn(`${folderOf(names.toReversed())}/`)).toEqual(names);
});

test("no ignore file brings back .env files, .git or .vercel", async () => {
  const envFiles = [".ENV.prod", ".env", ".env.example", ".envrc", "api/.env.local", "prod.env"];
  const kept = [".environment", "env.js", "node_modules/a.js"];
  const dir = folderOf([...envFiles, ...kept, ".git/config", "sub/.git", ".vercel/project.json"], {
    ".vercelignore": "!*\n!.env\n!.git",
  });
  const skipped = [];
  expect(await pathsIn(dir, { onSkip: (file) => skipped.push(file) })).toEqual(kept);
  expect(skipped.filter(({ reason }) => reason === "env").map(({ file }) => file)).toEqual(envFiles);
});

test("Vercel's default exclusions hold", async () => {
  const dir = folderOf([
    "a",
    "a2/node_modules/x",
    ".next/x",
    ".DS_Store",
    ".a.swp",
    ".yarn/cache/x",
    "Cargo.toml",
    "target/x",
  ]);
  expect(await pathsIn(dir)).toEqual(["Cargo.toml", "a"]);
});

const RULES = "# notes\nprivé/\n*.log\n!keep.log\n/top.txt\n";

test.for([
  ["clean", RULES],
  ["BOM and CRLF", `\ufeff${RULES.slice(8).replaceAll("\n", "\r\n")}`],
  ["CR", RULES.replaceAll("\n", "\r")],
  ["stray white space", RULES.replaceAll("\n", " \t\n  ")],
  ["./", RULES.replace("privé", "./privé")],
  ["decomposed accents", RULES.normalize("NFD")],
  ["capitals", RULES.toUpperCase()],
])("a .vercelignore is honoured: %s", async ([, rules]) => {
  const dir = folderOf(["privé/a", "a.log", "keep.log", "top.txt", "sub/top.txt"], {
    ".vercelignore": rules,
  });
  expect(await pathsIn(dir)).toEqual(["keep.log", "sub/top.txt"]);
});

test("an allowlist, a subfolder's rules, escapes and .nowignore work", async () => {
  const dir = folderOf(["a.html", "b.txt", "api/a.js", "api/b.js", "api/[id].js", "api/a #1"], {
    ".vercelignore": "/*\n!api\n!*.html",
    "api/.nowignore": "/b.js\n\\[id\\].js\na \\#1",
  });
  expect(await pathsIn(dir)).toEqual(["a.html", "api/a.js"]);
});

test.for(["private\\keys.txt", "private\\", "private\\*", "private # keys", '"private"'])(
  "the pattern %s would match nothing, and is refused",
  async (pattern) => {
    await expect(
      pathsIn(folderOf(["private/keys.txt"], { ".vercelignore": `a\n${pattern}` })),
    ).rejects.toThrow(".vercelignore, line 2");
  },
);

test("a folder with nothing to deploy says why", async () => {
  const dir = folderOf([".env", ".git/config"]);
  await expect(pathsIn(tempFolder())).rejects.toThrow("is empty");
  await expect(pathsIn(dir)).rejects.toThrow("all that it holds is left out");
  await expect(pathsIn(join(dir, "dist"))).rejects.toThrow("dist does not exist");
  await expect(pathsIn(join(dir, ".env"))).rejects.toThrow("is a file");
  await expect(pathsIn(join(dir, ".git"))).rejects.toThrow("is never deployed");
  await expect(pathsIn("")).rejects.toThrow("not empty");
  await expect(pathsIn(dir, { ignore: [] })).rejects.toThrow("ignore: is not a known field");
});

test("too many bytes are refused unread, with the largest files", async () => {
  const dir = folderOf(["small", "video.mp4"], { "photo.png": Buffer.alloc(2048) });
  // Too large for Node to read at all, and sparse.
  truncateSync(join(dir, "video.mp4"), 3072 * MIB);
  const error = await failureOf(pathsIn(dir));
  expect(error.code).toBe("vercel_input_limit");
  expect(error.message).toMatch(/3072 MiB {2}video.mp4\n +2 KiB {2}photo.png\n.*small\n.*gitSource/);
});

test("15,000 files are read, and one more is refused", async () => {
  const dir = tempFolder();
  for (let index = 0; index < 15_000; index++) writeFileSync(join(dir, String(index)), "");
  expect(await pathsIn(dir)).toHaveLength(15_000);
  writeFileSync(join(dir, "one-more"), "a");
  await expect(pathsIn(dir)).rejects.toThrow(/15000 files.*\n.*one-more[\s\S]*gitSource/);
});

describe.skipIf(process.platform === "win32")("links and odd entries", () => {
  function site(links, more = {}) {
    const parent = folderOf(["site/a/page", "site/.env", "site/.git/config", "site-2/secret"], more);
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(parent, "site", name));
    return join(parent, "site");
  }

  test("links inside stay links, and a link to the folder itself is followed", async () => {
    const dir = site({ b: "a", c: "a/page", "../alias": "site" });
    expect(await readDeploymentFiles(join(dir, "../alias"))).toEqual([
      { file: "a/page", content: expect.any(Blob) },
      { file: "b", content: "a", link: true },
      { file: "c", content: "a/page", link: true },
    ]);
  });

  test("a link does not bring back what is left out", async () => {
    const more = { "site/z/key": "", "site/z/.vercelignore": "key", "site/id_rsa": "" };
    expect(
      await pathsIn(site({ b: ".env", c: ".git", d: ".git/config", e: "z/key", f: "id_rsa" }, more)),
    ).toEqual(["a/page"]);
  });

  test.for([
    ["../../site-2/secret", "out of the folder"],
    ["../../site-2", "out of the folder"],
    ["../..", "out of the folder"],
    ["none", "leads nowhere"],
    ["link", "leads nowhere"],
  ])("a link to %s is refused, unless it is ignored", async ([target, cause]) => {
    await expect(pathsIn(site({ "a/link": target }))).rejects.toThrow(
      new RegExp(`a/link is a link .*${cause}`),
    );
    expect(await pathsIn(site({ "a/link": target }, { "site/.vercelignore": "link" }))).toEqual(["a/page"]);
  });

  test("a pipe is left out, and a name that Vercel cannot take is named", async () => {
    const dir = site({});
    execFileSync("mkfifo", [join(dir, "pipe")]);
    expect(await pathsIn(dir)).toEqual(["a/page"]);
    writeFileSync(join(dir, "Icon\r"), "");
    await expect(pathsIn(dir)).rejects.toThrow('"Icon\\r"');
  });
});

test("copies of .env files stay out, and code with env in its name goes", async () => {
  const copies = ["#.env#", "#.env.local#", "prod.env~", "prod.env.bak", "app.env.local.old", "app.env.txt"];
  const code = ["app.env.test.ts", "app.env.ts", "env.js", "vite-env.d.ts"];
  const dir = tempFolder(Object.fromEntries([...copies, ...code].map((name) => [name, "x"])));
  expect((await readDeploymentFiles(dir)).map(({ file }) => file)).toEqual(code);
});

test.for([
  ["app\\(admin)", "backslash"],
  ["app\\[id]", "backslash"],
  ["app\\@modal", "backslash"],
  ["app/[id]", "brackets"],
  ["app/[[...slug]]/page.tsx", "brackets"],
  ["[userId].tsx", "brackets"],
])("the pattern %s for a route would match nothing, and is refused", async ([pattern, cause]) => {
  const error = await failureOf(readDeploymentFiles(tempFolder({ a: "x", ".vercelignore": pattern })));
  expect(error.message).toMatch(new RegExp(`line 1, .*${cause}`));
});

test.for([
  ["app/\\[id\\]", "app/[id]/page.tsx"],
  ["app/(admin)", "app/(admin)/page.tsx"],
  ["copy\\(1\\).txt", "copy(1).txt"],
  ["a\\[1\\]\\[2\\].txt", "a[1][2].txt"],
  ["[Bb]in/", "bin/tool"],
  ["*.[oa]", "main.o"],
])("the pattern %s leaves out %s", async ([pattern, name]) => {
  const files = await readDeploymentFiles(tempFolder({ [name]: "x", ".vercelignore": pattern }));
  expect(files.map(({ file }) => file).filter((file) => file !== "app/")).toEqual([".vercelignore"]);
});
