import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { createClient } from "../../src/index.ts";
import { deployFolder } from "../../src/workflows/node/index.ts";
import { tempFolder } from "../support/command.ts";
import { checkedFake } from "../support/contract.ts";

export const OUTPUT = { ".vercel/output/config.json": '{"version":3}' };
export const STATIC = ".vercel/output/static/";
export const FUNCTION = ".vercel/output/functions/api.func/";

/** Prebuilt output with a function whose `filePathMap` names these paths. */
export const needing = (...paths) => ({
  ...OUTPUT,
  [`${FUNCTION}.vc-config.json`]: JSON.stringify({
    handler: "index.js",
    filePathMap: Object.fromEntries(paths.map((it) => [it, it])),
  }),
});

/** A folder with these files, and with links by path and target. */
export function linkedFolder(files, links = {}) {
  const dir = tempFolder(files);
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    symlinkSync(target.replace("$DIR", dir), join(dir, path));
  }
  return dir;
}

/** A project "web" that has been deployed once, and ways to deploy a folder to it and see what arrived. */
export function setUpFolders(settings = {}, fakeOptions = {}) {
  const fake = checkedFake({ buildPace: "instant", ...fakeOptions });
  const project = fake.addProject({ name: "web", ...settings });
  fake.addDeployment({ projectId: "web" });
  const vercel = createClient({ token: fake.token, teamId: fake.teamId, fetch: fake.fetch });
  const [events, skipped] = [[], []];
  const deploy = (dir, args = {}, options = {}) =>
    deployFolder(
      vercel,
      { projectId: "web", dir, ...args },
      { onProgress: (it) => events.push(it), onSkip: ({ file }) => skipped.push(file), ...options },
    );
  /** The last deployment's content by path. A link reads as `-> target`. */
  function received() {
    const { files, modes } = fake.deployments.at(-1);
    const shown = (path, bytes) => `${modes.get(path) === 0o120777 ? "-> " : ""}${Buffer.from(bytes)}`;
    return Object.fromEntries([...files].map(([path, bytes]) => [path, shown(path, bytes)]));
  }
  return {
    fake,
    vercel,
    project,
    deploy,
    events,
    skipped,
    received,
    writes: () => fake.requests.filter(({ method }) => method !== "GET"),
    hints: () => events.flatMap(({ message }) => message ?? []),
    body: () => fake.requests.findLast(({ operation }) => operation === "createDeployment").body,
  };
}
