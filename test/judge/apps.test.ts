import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../support/command.ts";
import { run } from "../support/installed.ts";
import { requireNamespace, runContained, TIMEOUT_MS } from "./namespace.ts";
import { linked, runOurs, runVercel, succeeded } from "./programs.ts";
import { receivedTree, writeTree } from "./tree.ts";

requireNamespace();

const here = (path) => join(import.meta.dirname, path);
const ownBuild = (cwd) => runContained(["npm", "run", "build"], { cwd });

/** Installs, builds and deploys a copy of an app. Gives a function that visits a path of what the server received. */
async function deployApp(name, { flags, build = ownBuild, settings = undefined }) {
  const cwd = writeTree(linked(settings));
  cpSync(here(`apps/${name}`), cwd, { recursive: true });
  const install = ["install", "--frozen-lockfile", "--prefer-offline", "--ignore-scripts"];
  await run(here("node_modules/.bin/pnpm"), [...install, "--config.update-notifier=false"], { cwd });
  succeeded(await build(cwd));
  const deployed = succeeded(await runOurs(["deploy", ...flags], { cwd }));
  // Nothing that was left behind can be found any more, not even by an absolute path.
  rmSync(cwd, { recursive: true });

  const received = writeTree(receivedTree(deployed));
  return async (path) => {
    const words = [process.execPath, here("visit.js"), path, tempFolder()];
    return JSON.parse(succeeded(await runContained(words, { cwd: received })).stdout);
  };
}

const greeting = (name) => ({ status: 200, body: expect.stringContaining(`<h1>Hello, ${name}</h1>`) });

describe("a real app works from what we sent", { timeout: TIMEOUT_MS }, () => {
  test("a Vite single-page app, at a deep link", async () => {
    const visit = await deployApp("vite", { flags: ["dist", "--static"] });
    const page = await visit("/orders/7");
    expect(page).toMatchObject({ status: 200, body: expect.stringContaining("A single page") });
    expect(await visit(page.body.match(/src="(.+?)"/)[1])).toMatchObject({
      status: 200,
      headers: { "cache-control": "immutable" },
      body: expect.stringContaining("You are at"),
    });
    expect(await visit("/old/7")).toEqual({ status: 308, headers: { location: "/orders/7" } });
  });

  test("SvelteKit, whose function finds its packages through pnpm's links", async () => {
    const visit = await deployApp("sveltekit", { flags: ["--prebuilt"] });
    expect(await visit("/hello/ada-lovelace")).toMatchObject(greeting("Ada Lovelace"));
  });

  test("Astro 4, whose function has its handler in a folder named .vercel", async () => {
    const visit = await deployApp("astro", { flags: ["--prebuilt"] });
    expect(await visit("/hello/Ada")).toMatchObject(greeting("Ada"));
  });

  test("Next.js, whose function names its files in filePathMap", async () => {
    const visit = await deployApp("next", {
      flags: ["--prebuilt"],
      build: (cwd) => runVercel(["build"], { cwd }),
      settings: { framework: "nextjs", installCommand: "", buildCommand: "next build" },
    });
    expect(await visit("/hello/Ada")).toMatchObject(greeting("Ada"));
  });
});
