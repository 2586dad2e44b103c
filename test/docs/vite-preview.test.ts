// The recipe "Preview a folder", with a real build, the built command and the official client.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { APPROVE, ERAS, resultOf, spawnHost, startVercel } from "../mcp/host.ts";
import { tempFolder } from "../support/command.ts";
import { codeOf, ROOT } from "./blocks.ts";

const blockWith = (text) => JSON.parse(codeOf("docs/mcp.md", "json").find((code) => code.includes(text)));

/** Vitest brings Vite with it. */
const VITE = join(dirname(createRequire(import.meta.url).resolve("vite/package.json")), "bin/vite.js");

function buildApp() {
  const app = tempFolder();
  cpSync(join(ROOT, "test/judge/apps/vite"), app, { recursive: true });
  execFileSync(process.execPath, [VITE, "build"], { cwd: app });
  writeFileSync(join(app, "dist/.env"), "API_KEY=kept-here\n");
  return app;
}

test.for(ERAS)("an agent previews a Vite build by naming its folder (%s)", async (era) => {
  const app = buildApp();
  const { fake, env } = await startVercel();
  const flags = blockWith("--root").mcpServers.vercel.args.map((it) => it.replace("/path/to/my-app", app));
  const host = await spawnHost(flags.slice(1), { ...env, HOME: tempFolder() }, { era, answer: APPROVE });
  const told = [];
  const { name, arguments: args } = blockWith("waitSeconds");

  const result = resultOf(await host.call(name, args, { onprogress: ({ message }) => told.push(message) }));

  const { id, url, files } = fake.deployments.at(-1);
  expect(result).toMatchObject({ id, url, target: "preview", readyState: "READY" });
  expect(result).not.toHaveProperty("pending");
  const site = ["index.html", ...readdirSync(join(app, "dist/assets")).map((file) => `assets/${file}`)];
  expect(files.size).toBe(site.length + 1);
  for (const file of site)
    expect(Buffer.from(files.get(`.vercel/output/static/${file}`))).toEqual(
      readFileSync(join(app, "dist", file)),
    );
  const { routes } = JSON.parse(Buffer.from(files.get(".vercel/output/config.json")).toString());
  expect(routes).toContainEqual(expect.objectContaining({ dest: "/index.html" }));

  expect(host.prompts).toHaveLength(1);
  for (const part of [`${files.size} files`, join(app, "vercel.json"), ".env (variables)"])
    expect(host.prompts[0]).toContain(part);
  expect(told.join("\n")).toMatch(/Uploading[\s\S]*Waiting for the deployment/);
});
