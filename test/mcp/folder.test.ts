import { linkSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { secretFor } from "../../src/mcp/store-location.ts";
import { runCommand } from "../support/command.ts";
import { quickWorld } from "../support/world.ts";
import { linkedFolder, needing, OUTPUT } from "../workflows/folders.ts";
import { APPROVE, ERAS, embed, resultOf, WRITE } from "./host.ts";

const CREATE = "vercel_create_deployment";
const APP = {
  "package.json": "{}",
  "vite.config.js": "export default {}",
  "vercel.json": '{"cleanUrls":true}',
  "src/main.js": "one",
  "dist/index.html": "<h1>Hello</h1>",
  ".env": "KEY=hidden",
  id_rsa: "hidden",
  "node_modules/a/index.js": "",
};
const inRoot = (files) => Object.fromEntries(Object.entries(files).map(([path, it]) => [`root/${path}`, it]));

/** A server whose root is the folder `root`, beside the folder `outside`. */
async function rooted({
  files = APP,
  links = {},
  beside = {},
  options = {},
  host = {},
  world = undefined,
} = {}) {
  const outside = { "outside/index.html": "hidden", "outside/vercel.json": '{"cleanUrls":true}', ...beside };
  const top = linkedFolder({ ...outside, ...inRoot(files) }, inRoot(links));
  const root = join(top, "root");
  const server = await embed({ ...WRITE, root, ...options }, { answer: APPROVE, ...host }, world);
  const sent = () => [...server.fake.deployments.at(-1).files.keys()].sort();
  return { ...server, top, root, sent };
}

test.for(ERAS)("a folder is deployed by its name, and the prompt says what goes (%s)", async (era) => {
  const { ok, prompts, sent, root } = await rooted({ host: { era } });
  const result = await ok(CREATE, { projectId: "web", dir: ".", kind: null, files: null, prebuilt: false });
  expect(sent()).toEqual(["dist/index.html", "package.json", "src/main.js", "vercel.json", "vite.config.js"]);
  expect(result.folder.leftOut.map(({ file }) => file)).toEqual([".env", "id_rsa", "node_modules"]);
  expect(prompts[0].replaceAll(root, "/app").match(/1\. Create.*?(?=\n\n)/s)[0]).toMatchInlineSnapshot(`
    "1. Create a deployment: the project web
       It goes to preview, from 5 files that the agent gives.
       They are read from the folder /app, as source code, which Vercel builds.
       Files that steer the build: package.json, vercel.json, vite.config.js.
       The rules of /app/vercel.json apply.
       Left behind: .env (variables), id_rsa (credentials), node_modules.
       If a file changes, comes or goes, this step is refused."
  `);
});

test("without a root, no folder is offered or read", async () => {
  const { tools, fails, fake } = await embed(WRITE, { answer: APPROVE });
  expect(tools.find(({ name }) => name === CREATE).inputSchema.properties).not.toHaveProperty("dir");
  const args = { projectId: "web", dir: linkedFolder(APP) };
  expect((await fails(CREATE, args)).code).toBe("vercel_arguments_invalid");
  expect(fake.requests).toEqual([]);
  const tasks = [{ description: "Deploy", call: { tool: CREATE, arguments: args } }];
  expect((await fails("propose_plan", { intent: "Deploy", tasks })).code).toBe("vercel_plan_invalid");
});

test("arguments that do not go with a folder are refused before any request", async () => {
  const { fails, fake } = await rooted();
  const files = [{ file: "a", content: "a" }];
  const faults = [
    { files },
    { prebuilt: true },
    { kind: "site" },
    { config: "a" },
    { dir: undefined, files, kind: "static" },
  ];
  for (const fault of faults)
    expect((await fails(CREATE, { projectId: "web", dir: ".", ...fault })).code).toBe(
      "vercel_arguments_invalid",
    );
  expect(fake.requests).toEqual([]);
});

test("a field that a model fills in to no effect is forgiven", async () => {
  const { ok, sent } = await rooted();
  await ok(CREATE, { projectId: "web", dir: "dist", kind: "static", files: [], prebuilt: true });
  expect(sent()).toContain(".vercel/output/static/index.html");
  await ok(CREATE, { projectId: "web", dir: "", kind: "source", files: [{ file: "a", content: "a" }] });
  expect(sent()).toEqual(["a"]);
});

test("a host's prompt lists only the first of a large folder's files, with what steers the build", async () => {
  const pages = Array.from({ length: 210 }, (_, index) => [`${index}.html`, ""]);
  const { ok, prompts, sent } = await rooted({ files: { ...Object.fromEntries(pages), "z/build.sh": "" } });
  await ok(CREATE, { projectId: "web", dir: "." });
  expect(prompts[0].match(/\{"file"/g)).toHaveLength(200);
  expect(prompts[0]).toMatch(/files \(211\):\s+\{"file":"z\/build\.sh".*And 11 more/s);
  expect(sent()).toHaveLength(211);
});

describe("nothing outside the root is read", () => {
  const SITE = { "dist/index.html": "" };
  const STATIC = { dir: "dist", kind: "static" };
  const PREBUILT = { dir: ".", kind: "prebuilt" };
  const elsewhere = (rootDirectory) => ({ projectSettings: { rootDirectory }, saveSettings: true });

  test.for([
    ["a path above it", { dir: "../outside" }, SITE],
    ["a path with the root's name at its start", { dir: "../root-two" }, SITE],
    ["a folder that is a link out", { dir: "out" }, SITE, { out: "../outside" }],
    ["a link out in the folder", STATIC, SITE, { "dist/a.html": "../../outside/index.html" }],
    ["a linked vercel.json above the folder", STATIC, SITE, { "vercel.json": "../outside/vercel.json" }],
    [
      "an ignored, linked vercel.json",
      { dir: "." },
      { ...SITE, ".vercelignore": "vercel.json" },
      { "vercel.json": "../outside/vercel.json" },
    ],
    ["a vercel.json that leads to variables", STATIC, { ...SITE, ".env": "{}" }, { "vercel.json": ".env" }],
    ["a linked ignore file", STATIC, SITE, { "dist/.vercelignore": "../../outside/index.html" }],
    ["a linked .vercel", PREBUILT, SITE, { ".vercel": "../outside" }],
    [
      "a linked record of the build",
      PREBUILT,
      OUTPUT,
      { ".vercel/output/builds.json": "../../../outside/vercel.json" },
    ],
    ["a function's file above it", PREBUILT, needing("../outside/index.html")],
    ["a function's file behind a link", PREBUILT, needing("out/index.html"), { out: "../outside" }],
    [
      "a rootDirectory that is a link out",
      { ...PREBUILT, ...elsewhere("out") },
      OUTPUT,
      { out: "../outside" },
    ],
    ["a folder within .git", { dir: ".git/objects", kind: "static" }, { ".git/objects/a": "" }],
    ["a link to a folder within .git", { dir: "site" }, { ".git/objects/a": "" }, { site: ".git/objects" }],
  ])("%s is refused", async ([, args, files, links]) => {
    const beside = { "root-two/a": "", "outside/output/config.json": "{}" };
    const { fails, prompts, mutations } = await rooted({ files, links, beside });
    expect(await fails(CREATE, { projectId: "web", ...args })).toMatchObject({
      code: "vercel_arguments_invalid",
      message: expect.stringMatching(
        /the root|out of the folder|outside the folder|private file|never deployed/,
      ),
    });
    expect([prompts, mutations()]).toEqual([[], []]);
  });

  test("an absolute path counts only within the root, and a refusal does not say what exists", async () => {
    const { ok, fails, top, root } = await rooted();
    await ok(CREATE, { projectId: "web", dir: join(root, "dist"), kind: "static" });
    const refusal = async (name) =>
      (await fails(CREATE, { projectId: "web", dir: join(top, name) })).message.replace(name, "");
    expect(await refusal("outside")).toBe(await refusal("nowhere"));
  });

  test("the search for a vercel.json ends at the root, and says so", async () => {
    const { ok } = await rooted({ files: SITE, beside: { "vercel.json": "not JSON", "package.json": "{}" } });
    const { folder } = await ok(CREATE, { projectId: "web", ...STATIC });
    expect(folder).toMatchObject({ config: null, hints: [expect.stringContaining("vercel.json")] });
  });

  test("a function gets nothing of .git", async () => {
    const { ok, sent } = await rooted({
      files: { ...needing(".git/config", "a"), ".git/config": "", a: "" },
    });
    await ok(CREATE, { projectId: "web", ...PREBUILT });
    expect(sent().filter((file) => !file.startsWith(".vercel/"))).toEqual(["a"]);
  });
});

test("the server's store and key stay behind under any name, whatever the ignore file says", async () => {
  const names = ["state.json", "state.json.key", "linked.txt", "same.txt"];
  const root = linkedFolder(
    { "index.html": "", ".vercelignore": names.map((it) => `!${it}`).join("\n") },
    { "linked.txt": "state.json.key" },
  );
  const store = join(root, "state.json");
  await secretFor(store)();
  linkSync(`${store}.key`, join(root, "same.txt"));
  const { ok, fake } = await embed({ ...WRITE, root, store, secret: secretFor(store) }, { answer: APPROVE });
  const { folder } = await ok(CREATE, { projectId: "web", dir: "." });
  expect([...fake.deployments.at(-1).files.keys()].sort()).toEqual([".vercelignore", "index.html"]);
  expect(folder.leftOut.map(({ file }) => file).sort()).toEqual(names.toSorted());
});

describe.for(ERAS)("an approval is for the very bytes (%s)", (era) => {
  function editUnseen(root) {
    const path = join(root, "dist/index.html");
    const { atime, mtime } = statSync(path);
    writeFileSync(path, readFileSync(path, "utf8").replace("Hello", "Hallo"));
    utimesSync(path, atime, mtime);
  }
  test.for([
    ["an edit that keeps the size and the time", editUnseen],
    ["a new file", (root) => writeFileSync(join(root, "dist/more.js"), "")],
    ["the loss of the vercel.json above", (root) => rmSync(join(root, "vercel.json"))],
  ])("%s stops the call, and its repeat asks again", async ([, change]) => {
    function answer() {
      if (server.prompts.length === 1) change(server.root);
      return APPROVE;
    }
    const server = await rooted({ host: { era, answer } });
    const args = { projectId: "web", dir: "dist", kind: "static" };
    expect(await server.fails(CREATE, args)).toMatchObject({
      code: "vercel_resource_not_in_plan",
      outcome: "not_sent",
      message: expect.stringMatching(/^The folder has changed/),
    });
    expect(server.mutations()).toEqual([]);
    await server.ok(CREATE, args);
    expect(server.prompts).toHaveLength(2);
  });
});

test("a plan's exact call names a folder, and is shown to the agent as it must be sent", async () => {
  const { ok, prompts, sent } = await rooted();
  const call = { tool: CREATE, arguments: { projectId: "web", dir: "src", kind: null, waitSeconds: 25 } };
  const plan = await ok("propose_plan", { intent: "Preview", tasks: [{ description: "Deploy", call }] });
  expect(plan.tasks[0].call.arguments).not.toHaveProperty("files");
  await ok(CREATE, { ...plan.tasks[0].call.arguments, planId: plan.id });
  expect([prompts.length, sent()]).toEqual([1, ["main.js"]]);
});

test("a person at a terminal is told of the folder too, and a repeat deploys once", async () => {
  const store = join(linkedFolder({}), "guard.db");
  const { ok, fails, fake } = await rooted({
    options: { approve: "terminal", store, secret: secretFor(store) },
  });
  const args = { projectId: "web", dir: "." };
  const { planId } = await fails(CREATE, args);
  const { stdout, stderr } = await runCommand(["plans", "approve", planId, "--yes", "--store", store]);
  expect(stdout + stderr).toContain("id_rsa (credentials)");
  expect((stdout + stderr).match(/cannot be shown/g)).toHaveLength(1);
  const before = fake.deployments.length;
  expect(await ok(CREATE, { ...args, planId })).toEqual(await ok(CREATE, { ...args, planId }));
  expect(fake.deployments).toHaveLength(before + 1);
});

test("an upload that keeps moving outlasts the call's deadline", async () => {
  const world = quickWorld();
  async function fetch(url, init) {
    if (String(url.url ?? url).includes("/files")) await sleep(100);
    return world.fake.fetch(url, init);
  }
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`${index}.txt`, `${index}`]));
  const options = { fetch, timeoutMs: 1000, throttle: { minIntervalMs: 0, maxConcurrent: 1 } };
  const { ok, sent } = await rooted({ files, options, world });
  await ok(CREATE, { projectId: "web", dir: "." });
  expect(sent()).toHaveLength(12);
});

test.for(ERAS)("a host that asks is told of progress, and no other is (%s)", async (era) => {
  const { call, ok, client, fake } = await rooted({ host: { era } });
  fake.setBuildPace("instant");
  const [told, strays] = [[], []];
  client.onerror = (error) => strays.push(error);
  const args = { projectId: "web", dir: ".", waitSeconds: 5 };
  resultOf(await call(CREATE, args, { onprogress: (it) => told.push(it) }));
  expect(told.map(({ message }) => message).join("\n")).toMatch(
    /Reading[\s\S]*Uploading: 0 of 5 files[\s\S]*Waiting for the deployment/,
  );
  const count = told.length;
  await ok(CREATE, args);
  expect([told.length, strays]).toEqual([count, []]);
});
