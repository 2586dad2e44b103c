import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDeploymentFiles } from "../../src/workflows/node/index.ts";
import { tempFolder } from "../support/command.ts";
import { failureOf, setUp } from "./set-up.ts";

test("each way to read a Blob gives its file", async () => {
  const video = randomBytes(700_000);
  const [empty, text, large] = await readDeploymentFiles(
    tempFolder({ "a.txt": "", "b.txt": "Grüße", "c.mp4": video, ".env": "A=1" }),
  );
  expect([empty.content.size, await empty.content.text(), await text.content.text()]).toEqual([
    0,
    "",
    "Grüße",
  ]);
  expect(video.equals(await large.content.bytes())).toBe(true);
  expect(video.equals(Buffer.from(await new Response(large.content.stream()).arrayBuffer()))).toBe(true);
  expect(Buffer.from(await large.content.slice(10, -10).slice(-5).arrayBuffer())).toEqual(
    video.subarray(-15, -10),
  );
});

test("an executable file stays executable", async () => {
  const { fake, vercel } = setUp();
  const dir = tempFolder({ "build.sh": "#!/bin/sh", "index.html": "Hello" });
  chmodSync(join(dir, "build.sh"), 0o755);
  await vercel.createDeployment({ projectId: "web", files: await readDeploymentFiles(dir) });
  expect(Object.fromEntries(fake.deployments[1].modes)).toEqual({
    "build.sh": 0o100755,
    "index.html": 0o100644,
  });
});

function swapForLink(path, target) {
  renameSync(path, join(tempFolder(), "old"));
  symlinkSync(target, path);
}

function swapForPipe(path) {
  rmSync(path);
  execFileSync("mkfifo", [path]);
}

test.for([
  ["grows", (dir) => writeFileSync(join(dir, "js/app.js"), "public and more")],
  ["is deleted", (dir) => rmSync(join(dir, "js/app.js"))],
  ["becomes a pipe", (dir) => swapForPipe(join(dir, "js/app.js"))],
  ["becomes a link", (dir, other) => swapForLink(join(dir, "js/app.js"), join(other, "app.js"))],
  ["has its folder become a link", (dir, other) => swapForLink(join(dir, "js"), other)],
])("a file that %s after the walk is an error, and nothing is sent", async ([, change]) => {
  const { fake, vercel } = setUp();
  const dir = tempFolder({ "js/app.js": "public" });
  const files = await readDeploymentFiles(dir);
  change(dir, tempFolder({ "app.js": "hidden" }));
  expect(await failureOf(vercel.createDeployment({ projectId: "web", files }))).toMatchObject({
    outcome: "not_sent",
    message: expect.stringContaining("js/app.js"),
  });
  expect(fake.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test("1 GiB is taken, and one byte more is refused with the largest files", async () => {
  const dir = tempFolder({ "film.mp4": "" });
  truncateSync(join(dir, "film.mp4"), 1024 ** 3);
  expect((await readDeploymentFiles(dir))[0].content.size).toBe(1024 ** 3);
  writeFileSync(join(dir, "a.txt"), "a");
  expect(await failureOf(readDeploymentFiles(dir))).toMatchObject({
    code: "vercel_input_limit",
    message: expect.stringMatching(/1 GiB at most.*\n.*film\.mp4/),
  });
});
