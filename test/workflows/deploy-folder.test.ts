import { createHash, randomBytes } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createClient } from "../../src/index.ts";
import { deployFolder } from "../../src/workflows/node/index.ts";
import { startFake, tempFolder } from "../support/command.ts";
import { checkedFake } from "../support/contract.ts";
import { failureOf } from "./set-up.ts";

const SITE = { "index.html": "Hello" };
const STATIC = ".vercel/output/static/";
const OUTPUT = { ".vercel/output/config.json": '{"version":3}', [`${STATIC}index.html`]: "Hello" };
const FUNCTION = ".vercel/output/functions/api.func/";
const needing = (...paths) => ({
  ...OUTPUT,
  [`${FUNCTION}.vc-config.json`]: JSON.stringify({
    filePathMap: Object.fromEntries(paths.map((it) => [it, it])),
  }),
});

function setUp(settings = {}, fakeOptions = {}) {
  const fake = checkedFake({ buildPace: "instant", ...fakeOptions });
  const project = fake.addProject({ name: "web", ...settings });
  fake.addDeployment({ projectId: "web" });
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch: fake.fetch });
  const events = [];
  const deploy = (dir, args = {}, options = {}) =>
    deployFolder(
      vercel,
      { projectId: "web", dir, ...args },
      { onProgress: (it) => events.push(it), ...options },
    );
  const writes = () => fake.requests.filter(({ method }) => method !== "GET");
  const hints = () => events.flatMap(({ message }) => message ?? []);
  return { fake, project, deploy, events, writes, hints };
}

test("a 30 MB site goes to READY over HTTP, and a second run uploads nothing", async () => {
  const { fake, baseUrl } = await startFake({ buildPace: "instant" });
  const project = fake.addProject({ name: "web", framework: "vite" });
  fake.addDeployment({ projectId: "web" });
  const before = { ...project };
  const photos = Array.from({ length: 8 }, (_, index) => [`photos/${index}.jpg`, randomBytes(3_750_000)]);
  const dir = tempFolder({ ...SITE, ...Object.fromEntries(photos) });
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, baseUrl });
  const events = [];
  const deploy = () =>
    deployFolder(vercel, { projectId: "web", dir, kind: "static" }, { onProgress: (it) => events.push(it) });

  const ready = await deploy();

  const { id, files, prebuilt } = fake.deployments[1];
  expect(ready).toMatchObject({ id, readyState: "READY", target: "preview", reused: false });
  expect(prebuilt).toBe(true);
  for (const [path, bytes] of photos) expect(bytes.equals(files.get(STATIC + path))).toBe(true);
  expect(fake.projects[0]).toEqual(before);
  expect([...new Set(events.map(({ step }) => step))]).toEqual(["upload", "created", "build"]);
  expect(events.findLast(({ step }) => step === "upload")).toMatchObject({
    uploadedFiles: 10,
    uploadedBytes: 30_000_018,
  });

  events.length = 0;
  expect(await deploy()).toMatchObject({ id, reused: true });
  expect(events.map(({ step }) => step)).toEqual(["created", "build"]);
});

test("labels and the commit are sent, and force builds anew", async () => {
  const { deploy } = setUp();
  const dir = tempFolder(SITE);
  const first = await deploy(dir);
  const second = await deploy(dir, { force: true, labels: { pr: "7" }, gitMetadata: { commitRef: "fix" } });
  expect(second).toMatchObject({ reused: false, labels: { pr: "7" }, commit: { ref: "fix" } });
  expect(second.id).not.toBe(first.id);
});

test("a static site keeps its 404 page, and its .env stays out", async () => {
  const { fake, deploy } = setUp();
  await deploy(tempFolder({ "404.html": "Lost", ".env": "A=1" }), { kind: "static" });
  const { files } = fake.deployments[1];
  expect([...files.keys()]).toEqual([".vercel/output/config.json", `${STATIC}404.html`]);
  expect(JSON.parse(Buffer.from(files.get(".vercel/output/config.json")))).toMatchObject({
    version: 3,
    routes: [{ handle: "error" }, { dest: "/404.html", status: 404 }],
  });
});

test.for([
  [{ framework: "vite" }, SITE, "source", "looks like a finished site"],
  [{ buildCommand: "make", rootDirectory: "./site/" }, { "site/index.html": "a" }, "source", "finished site"],
  [{ framework: "vite" }, { ...SITE, "package.json": "{}" }, "source", undefined],
  [{}, SITE, "source", undefined],
  [{ rootDirectory: "apps/web" }, { ...SITE, "package.json": "{}" }, "static", "may be source code"],
  [{}, { ...SITE, "vercel.json": "{}" }, "static", "rules do not apply"],
])("the project %j and %j as %s give the hint %s", async ([settings, files, kind, hint]) => {
  const { deploy, hints } = setUp(settings);
  await deploy(tempFolder(files), { kind });
  expect(hints()).toEqual(hint ? [expect.stringContaining(hint)] : []);
});

test("source without the project's rootDirectory is refused", async () => {
  const { deploy, writes } = setUp({ rootDirectory: "apps/web" });
  expect((await failureOf(deploy(tempFolder({ "apps/website/a.js": "a" })))).message).toContain('"apps/web"');
  expect(writes()).toEqual([]);
});

test("prebuilt sends the output and what its functions name, and no secret", async () => {
  const { fake, deploy } = setUp();
  const sent = {
    ...needing(
      ".next/server/a.js",
      "node_modules/x/x.js",
      ".env",
      ".vercel/project.json",
      "notes.txt",
      ".netrc",
    ),
    ".vercel/output/builds.json": '\ufeff{"target":"preview"}\r\n',
    [`${FUNCTION}node_modules/y/y.js`]: "y",
    ".next/server/a.js": "a",
    "node_modules/x/x.js": "x",
  };
  const dir = tempFolder({
    ...sent,
    ".vercelignore": "notes.txt\n.next",
    "notes.txt": "private",
    ".netrc": "password",
    ".env": "A=1",
    ".vercel/.env.preview.local": "A=1",
    ".vercel/project.json": "{}",
    "src/app.js": "source",
  });
  symlinkSync("api.func", join(dir, ".vercel/output/functions/copy.func"));
  const skipped = [];
  await deploy(dir, { kind: "prebuilt" }, { onSkip: ({ file }) => skipped.push(file) });
  const copies = Object.keys(sent).flatMap((it) =>
    it.startsWith(FUNCTION) ? it.replace("api.", "copy.") : [],
  );
  expect([...fake.deployments[1].files.keys()]).toEqual([...Object.keys(sent), ...copies].sort());
  expect(skipped).toEqual([".env", ".vercel/project.json", "notes.txt", ".netrc"]);
});

const built = (record) => ({ ...OUTPUT, ".vercel/output/builds.json": JSON.stringify(record) });

test.for([
  ["Run `vercel build` there first", SITE, {}],
  ['built for "production"', built({ target: "production" }), {}],
  ['is for "production"', built({ target: "preview" }), { target: "production" }],
  ['is for "staging"', built({ target: "preview" }), { customEnvironment: "staging" }],
  ["a build that failed", built({ target: "preview", builds: [{ error: { message: "No" } }] }), {}],
  ["is outside the folder", needing("../shared.js"), {}],
  ["is not there", needing("node_modules/x/x.js"), {}],
  ["is a folder", { ...needing("lib"), "lib/a.js": "a" }, {}],
  ["kind", OUTPUT, { kind: "dist" }],
  ["prod", OUTPUT, { prod: true }],
])("prebuilt is refused before any request: %s", async ([cause, files, args]) => {
  const { fake, deploy } = setUp();
  expect((await failureOf(deploy(tempFolder(files), { kind: "prebuilt", ...args }))).message).toContain(
    cause,
  );
  expect(fake.requests).toEqual([]);
});

test("a function's file is not fetched through a link out of the folder", async () => {
  const dir = tempFolder(needing("lib/a.js"));
  symlinkSync(tempFolder({ "a.js": "a" }), join(dir, "lib"));
  expect((await failureOf(setUp().deploy(dir, { kind: "prebuilt" }))).message).toContain(
    "link out of the folder",
  );
});

test("a failed build is applied, and names its deployment", async () => {
  const { fake, deploy } = setUp();
  fake.setNextBuild({ readyState: "ERROR" });
  expect(await failureOf(deploy(tempFolder(SITE)))).toMatchObject({
    code: "vercel_deployment_failed",
    outcome: "applied",
    deploymentId: fake.deployments[1].id,
  });
});

test("a search for a lost deployment that is refused keeps the outcome unknown", async () => {
  const { fake, deploy } = setUp();
  fake.injectFault({ operation: "createDeployment", skip: 1, when: "after", drop: true });
  fake.injectFault({ operation: "getDeployments", status: 403, times: Number.POSITIVE_INFINITY });
  expect(await failureOf(deploy(tempFolder(SITE), { target: "production" }))).toMatchObject({
    outcome: "unknown",
    attempt: { callId: fake.deployments[1].meta.guardCallId },
    message: expect.stringContaining("not safe"),
  });
});

/** A clock that jumps to the next timer could jump while a file is read. This one moves a little at each turn. */
async function onFastClock(work) {
  // The fake hashes an upload on another thread, which this clock would outrun.
  const digest = vi
    .spyOn(crypto.subtle, "digest")
    .mockImplementation(
      async (_name, bytes) => new Uint8Array(createHash("sha1").update(bytes).digest()).buffer,
    );
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  let isDone = false;
  const result = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await new Promise(setImmediate);
    if (vi.getTimerCount() > 0) vi.advanceTimersByTime(50);
  }
  vi.useRealTimers();
  digest.mockRestore();
  return result;
}

const FAULTS = [
  ...["before", "after"].flatMap((when) =>
    [
      { drop: true },
      { stall: "headers" },
      { stall: "body" },
      { status: 500 },
      { status: 504 },
      { status: 200, body: "<html>" },
    ].map((fault) => ({ ...fault, when })),
  ),
  { status: 403 },
  { status: 429 },
];

test.for(FAULTS.flatMap((fault) => ["preview", "production"].map((target) => [fault, target])))(
  "%j at each request of a %s deployment ends with one deployment and its id, or with none and an error",
  async ([fault, target]) => {
    const dir = tempFolder({ ...SITE, "app.js": "app" });
    // With force, Vercel would not hide a second create by answering with the first one's deployment.
    const run = ({ deploy }) =>
      onFastClock(() => deploy(dir, { target, force: true }).catch((error) => error));
    const smooth = setUp({}, { buildPace: "per-read" });
    expect((await run(smooth)).readyState).toBe("READY");

    for (const skip of smooth.fake.requests.keys()) {
      const scene = setUp({}, { buildPace: "per-read" });
      scene.fake.injectFault({ ...fault, skip });
      const ending = await run(scene);
      const faulted = scene.fake.requests.find((it) => it.faulted);
      const place = `request ${skip}, ${faulted.operation}: ${ending.message}`;
      const made = scene.fake.deployments.slice(1).map(({ id }) => id);
      const id = ending instanceof Error ? ending.deploymentId : ending.id;
      expect(made, place).toEqual(id ? [id] : []);
      if (ending instanceof Error) expect(ending.outcome === "applied", place).toBe(made.length === 1);
      else expect(ending.readyState, place).toBe("READY");
      if (faulted.operation === "createDeployment" && made.length === 1)
        expect(ending.id, place).toBe(made[0]);
    }
  },
);
