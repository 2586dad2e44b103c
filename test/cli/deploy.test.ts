import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "vite";
import { expect, test, vi } from "vitest";
import { runCommand, startCommand, startFake, tempFolder } from "../support/command.ts";

const DEPLOY = ["deploy", "--project", "web"];
const patiently = { timeout: 40_000 };

async function setUp(options = { buildPace: "instant" }, files = {}) {
  const { fake, env } = await startFake(options);
  const project = fake.addProject({ name: "web" });
  fake.addDeployment({ projectId: "web" });
  return { fake, project, env, cwd: tempFolder({ "index.html": "Hello", ...files }) };
}

test("a real Vite build deploys, and the fake holds the same bytes", async () => {
  const image = () => Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), randomBytes(200_000)]);
  const { fake, env, cwd } = await setUp(
    {},
    {
      "index.html": '<h1>Grüße</h1><img src="./größe.png"><script type="module" src="./main.js"></script>',
      "main.js": 'import "./style.css"; import("./页面.js").then(console.log);',
      "页面.js": 'export default "你好 🌍";',
      "style.css": 'body { background: url("./фон.png") }',
      "größe.png": image(),
      "фон.png": image(),
      "public/写真 1 🌍.png": image(),
    },
  );
  await build({ root: cwd, configFile: false, logLevel: "silent" });
  const dist = join(cwd, "dist");
  const built = readdirSync(dist, { recursive: true }).filter((name) => statSync(join(dist, name)).isFile());

  const { code, stdout, stderr } = await runCommand([...DEPLOY, "dist"], { env, cwd });

  const { url, files, target, aliasAssigned } = fake.deployments.at(-1);
  expect({ code, stdout, target, aliasAssigned }).toEqual({
    code: 0,
    stdout: `https://${url}\n`,
    target: "preview",
    aliasAssigned: true,
  });
  expect(built.filter((name) => /[^ -~]/.test(name))).toHaveLength(4);
  expect(
    Object.fromEntries([...files].map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")])),
  ).toEqual(
    Object.fromEntries(
      built.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(dist, name), "base64")]),
    ),
  );
  expect(stderr).toMatch(
    /^Uploading 7 files.*\nDeploying .* to web \(preview\)\nInspect: https:.*\nBUILDING\nREADY, with its aliases not yet assigned\nREADY\n$/,
  );
});

test("a linked folder needs no flags, and the .env files left out are named", async () => {
  const { fake, project, env } = await setUp();
  const link = `\ufeff${JSON.stringify({ projectId: project.id, orgId: fake.teamId })}\r\n`;
  const cwd = tempFolder({
    "site/a.html": "a",
    "site/.env": "A=1",
    "site/api/.env.local": "",
    "site/.vercel/project.json": link,
  });
  const { code, stderr } = await runCommand(["deploy", "site"], { env: { ...env, VERCEL_TEAM_ID: "" }, cwd });
  expect(code).toBe(0);
  expect(stderr).toContain("Left out .env, api/.env.local.");
  expect([...fake.deployments.at(-1).files.keys()]).toEqual(["a.html"]);
});

test("--prod, --no-wait and --json, with the settings of Vercel's CI recipes", async () => {
  const { fake, project, env, cwd } = await setUp({ buildPace: "hold" });
  const settings = { ...env, VERCEL_TEAM_ID: "", VERCEL_ORG_ID: fake.teamId, VERCEL_PROJECT_ID: project.id };
  const { code, stdout } = await runCommand(["deploy", "--prod", "--no-wait", "--json"], {
    env: settings,
    cwd,
  });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    id: fake.deployments[1].id,
    target: "production",
    readyState: "QUEUED",
  });
});

test("--dry-run lists the files, makes the real checks and sends nothing", async () => {
  const { fake, env, cwd } = await setUp();
  fake.addProject({ name: "new" });
  expect(await runCommand([...DEPLOY, "--dry-run"], { env, cwd })).toEqual({
    code: 0,
    stdout: "       5 B  index.html\n",
    stderr: "Dry run: would deploy 1 file (5 B) to web (preview).\n",
  });
  expect(await runCommand(["deploy", "--project", "new", "--dry-run"], { env, cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--prod"),
  });
  expect(await runCommand(["deploy", "--dry-run"], { cwd })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("not checked"),
  });
  expect(fake.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test("a failed build prints no URL, and Vercel's reason stays text", async () => {
  const { fake, env, cwd } = await setUp();
  fake.setNextBuild({ readyState: "ERROR", reason: "Oops\u001b[2J\n::error::" });
  const { code, stdout, stderr } = await runCommand(DEPLOY, { env, cwd });
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/failed \(ERROR\): Oops \[2J ::error::\. See https:/);
});

test.for([
  [["deploy"], "--project"],
  [["deploy", "--project", ""], "--project"],
  [[...DEPLOY, "dist"], "dist does not exist"],
  [[...DEPLOY, "--timeout", "10m"], "seconds"],
])("%j is a wrong call", async ([args, cause]) => {
  const { fake, env, cwd } = await setUp();
  expect(await runCommand(args, { env, cwd })).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
  expect(fake.requests).toEqual([]);
});

test("Ctrl-C and a time-out say what is still running, and cancel nothing", async () => {
  const { fake, env, cwd } = await setUp({ buildPace: "hold" });
  const { child, output, done } = startCommand(DEPLOY, { env, cwd });
  await vi.waitFor(() => expect(output.stderr).toContain("QUEUED"), patiently);
  child.kill("SIGINT");
  const results = [await done, await runCommand([...DEPLOY, "--timeout", "1"], { env, cwd })];
  for (const [index, result] of results.entries()) {
    expect(result).toMatchObject({ code: 3, stdout: "" });
    expect(result.stderr).toContain(`${fake.deployments[index + 1].id} may still be running at Vercel`);
    expect(result.stderr).toContain("call cancel_deployment");
  }
  expect(fake.deployments[1].readyState).toBe("QUEUED");
});

test("Ctrl-C during the create says that a build may have started", async () => {
  const { fake, env, cwd } = await setUp();
  fake.injectFault({ operation: "createDeployment", skip: 1, when: "after", stall: "headers" });
  const { child, done } = startCommand(DEPLOY, { env, cwd });
  await vi.waitFor(() => expect(fake.deployments).toHaveLength(2), patiently);
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 3, stderr: expect.stringContaining("A build may be running") });
});

test("a terminal gets one live line, and colour unless NO_COLOR is set", async () => {
  const { env, cwd } = await setUp();
  const show = async (more) =>
    (
      await startCommand(DEPLOY, { env: { ...env, TERM: "xterm-256color", ...more }, cwd, terminal: true })
        .done
    ).stdout;
  const coloured = await show({});
  expect(coloured).toContain("\u001b[32mREADY");
  expect(coloured).toMatch(/\rUploading \[#{20}\] 5 B of 5 B, 1\/1 file +\d+ s\r/);
  const plain = await show({ NO_COLOR: "1" });
  expect(plain).toMatch(/\rChecking 1 file \(5 B\) +\d+ s\r/);
  expect(plain).not.toContain("\u001b");
});

test("--no-wait prints no URL for a deployment that has failed already", async () => {
  const { fake, env, cwd } = await setUp();
  fake.setNextBuild({ readyState: "BLOCKED", reason: "The author has no seat." });
  expect(await runCommand([...DEPLOY, "--no-wait"], { env, cwd })).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("The author has no seat"),
  });
});
