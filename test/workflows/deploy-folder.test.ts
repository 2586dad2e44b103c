import { createHash, randomBytes } from "node:crypto";
import { expect, test, vi } from "vitest";
import { createClient } from "../../src/index.ts";
import { deployFolder } from "../../src/workflows/node/index.ts";
import { startFake, tempFolder } from "../support/command.ts";
import { STATIC, setUpFolders as setUp } from "./folders.ts";
import { failureOf } from "./set-up.ts";

const SITE = { "index.html": "Hello" };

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
  expect(ready).toMatchObject({ id, readyState: "READY", target: "preview" });
  expect(prebuilt).toBe(true);
  for (const [path, bytes] of photos) expect(bytes.equals(files.get(STATIC + path))).toBe(true);
  expect(fake.projects[0]).toEqual(before);
  expect([...new Set(events.map(({ step }) => step))]).toEqual(["upload", "created", "build"]);
  expect(events.findLast(({ step }) => step === "upload")).toMatchObject({
    uploadedFiles: 10,
    uploadedBytes: 30_000_000 + "Hello".length + files.get(".vercel/output/config.json").length,
  });

  events.length = 0;
  expect((await deploy()).id).not.toBe(id);
  expect(events.map(({ step }) => step)).toEqual(["created", "build"]);
});

test("labels and the commit are sent, and two pull requests with the same files get a preview each", async () => {
  const { deploy } = setUp();
  const dir = tempFolder(SITE);
  const first = await deploy(dir);
  const second = await deploy(dir, { labels: { pr: "7" }, gitMetadata: { commitRef: "fix" } });
  expect(second).toMatchObject({ labels: { pr: "7" }, commit: { ref: "fix" } });
  expect(second.id).not.toBe(first.id);
});

test("a build that prints its variables shows them in no error or progress", async () => {
  const { fake, deploy, events } = setUp({}, { buildPace: "per-read" });
  fake.setNextBuild({ readyState: "ERROR", reason: "Cannot reach postgres://hunter22@db" });
  const error = await onFastClock(() =>
    failureOf(deploy(tempFolder(SITE), { variables: { DB: "postgres://hunter22@db" } })),
  );
  expect(error.message).toContain("Cannot reach [redacted]");
  expect(JSON.stringify(events)).not.toContain("hunter22");
});

test("a production build that is STAGED is no success, unless staged accepts it", async () => {
  const { fake, deploy } = setUp();
  const staging = (staged) => {
    fake.setNextBuild({ readySubstate: "STAGED" });
    return deploy(tempFolder(SITE), { target: "production", staged });
  };
  expect(await failureOf(staging())).toMatchObject({
    code: "vercel_deployment_not_serving",
    outcome: "applied",
  });
  expect(await staging(true)).toMatchObject({ readySubstate: "STAGED" });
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
  fake.injectFault({ operation: "getDeployments", skip: 1, status: 403, times: Number.POSITIVE_INFINITY });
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
    const run = ({ deploy }) => onFastClock(() => deploy(dir, { target }).catch((error) => error));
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
