import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { childEnv, runCommand, spawnCommand, startFake, tempFolder } from "../support/command.ts";

async function setUp(settings = {}, files = {}) {
  const { fake, env } = await startFake({ buildPace: "instant" });
  fake.addDeployment({ projectId: fake.addProject({ name: "web", ...settings }).id });
  const cwd = tempFolder({ "index.html": "Hello", ...files });
  const deploy = (args = [], more = {}) =>
    runCommand(["deploy", "--project", "web", ...args], { env: { ...env, ...more }, cwd });
  return { fake, cwd, deploy };
}

test("a finished folder gets a hint, in a dry run too, and --static serves it", async () => {
  const { fake, deploy } = await setUp({ framework: "vite" });
  expect(await deploy(["--dry-run"])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Add --static"),
  });
  expect(await deploy(["--static"])).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining("--static"),
  });
  expect(fake.deployments.map(({ prebuilt }) => prebuilt)).toEqual([false, true]);
});

test("--prebuilt goes to the --environment that it was built for, with its labels", async () => {
  const { deploy } = await setUp(
    { customEnvironments: [{ slug: "qa" }] },
    { ".vercel/output/config.json": "{}", ".vercel/output/builds.json": '{"target":"qa"}' },
  );
  expect(await deploy(["--prebuilt"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('built for "qa"'),
  });
  const { stdout, stderr } = await deploy(
    "--prebuilt --environment qa --label pr=7 --label q=a=b --json".split(" "),
  );
  expect(stderr).toContain("to web (qa)");
  expect(JSON.parse(stdout).labels).toEqual({ pr: "7", q: "a=b" });
  expect((await deploy(["--environment", "live"])).stderr).toContain("no custom environment live");
});

test("each run builds anew, and --force drops the cache", async () => {
  const { fake, deploy } = await setUp();
  for (const args of [[], [], ["--force"]]) await deploy(args);
  expect(fake.deployments.slice(1).map(({ usesCache }) => usesCache)).toEqual([true, true, false]);
});

test("--static says which vercel.json applies, and --config and --no-config choose", async () => {
  const { deploy, cwd } = await setUp({}, { "dist/a.html": "", "vercel.json": "{}", "b.json": "{}" });
  const configOf = async (...args) =>
    JSON.parse((await deploy(["dist", "--static", "--dry-run", "--json", ...args])).stdout).config;
  expect((await deploy(["dist", "--static"])).stderr).toContain(join(cwd, "vercel.json"));
  expect([await configOf("--config", "b.json"), await configOf("--no-config")]).toEqual(["b.json", null]);
});

test("--variables gives variables to this deployment, and no output shows their values", async () => {
  const { fake, deploy } = await setUp({}, { "pr.env": "DB=postgres://hunter22@db\n" });
  const dryRun = await deploy(["--variables", "pr.env", "--dry-run", "--json"]);
  expect(JSON.parse(dryRun.stdout).variables).toEqual(["DB"]);
  const said = "Cannot reach postgres://hunter22@db";
  fake.setNextBuild({ readyState: "ERROR", reason: said, log: [said] });
  const failed = await deploy(["--variables", "pr.env", "--logs", "--json"]);
  expect(fake.deployments[1].variables.build).toEqual({ DB: "postgres://hunter22@db" });
  expect(failed.stderr).toContain("| Cannot reach");
  expect(JSON.stringify([dryRun, failed])).not.toContain("hunter22");
});

test("a reference in --env-file is refused, unless --expand fills it in", async () => {
  const { fake, deploy } = await setUp({}, { "pr.env": "HOST=db\nURL=pg://$HOST\n" });
  expect((await deploy(["--env-file", "pr.env"])).code).toBe(2);
  expect((await deploy(["--env-file", "pr.env", "--expand"])).code).toBe(0);
  expect(fake.deployments[1].variables.build).toEqual({ HOST: "db", URL: "pg://db" });
});

test.for([
  [[], 3],
  [["--staged"], 0],
])("a STAGED production build with %j exits %i", async ([args, code]) => {
  const { fake, deploy } = await setUp();
  fake.setNextBuild({ readySubstate: "STAGED" });
  expect((await deploy(["--prod", ...args])).code).toBe(code);
});

test.for([[[]], [["--dry-run"]]])(
  "--git %j refuses a branch that a custom environment tracks",
  async ([args]) => {
    const branchMatcher = { type: "equals", pattern: "staging" };
    const { fake, deploy } = await setUp({ customEnvironments: [{ slug: "qa", branchMatcher }] });
    const env = { CI_COMMIT_SHA: "a".repeat(40), CI_COMMIT_BRANCH: "staging" };
    expect(await deploy(["--git", ...args], env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("qa"),
    });
    expect(fake.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  },
);

test("a failed build is applied and exits 1, and --logs shows its log", async () => {
  const { fake, deploy } = await setUp();
  fake.setNextBuild({ readyState: "ERROR", log: ["Cannot find module vue"] });
  const { code, stdout, stderr } = await deploy(["--logs", "--json"]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).error).toMatchObject({
    outcome: "applied",
    deploymentId: fake.deployments[1].id,
  });
  expect(stderr).toContain("Cannot find module vue");
});

test("after a lost answer it finds its deployment and goes on", async () => {
  const { fake, deploy } = await setUp();
  fake.injectFault({ operation: "createDeployment", skip: 1, when: "after", drop: true });
  const { code, stdout } = await deploy(["--prod"]);
  expect([code, stdout]).toEqual([0, ...fake.deployments.slice(1).map(({ url }) => `https://${url}\n`)]);
});

test("a log gets a line for each quarter of a large upload", async () => {
  const { deploy } = await setUp({}, { "film.mp4": randomBytes(12_000_000) });
  expect((await deploy()).stderr).toMatch(
    /^Uploading 2 files \(11.5 MiB\)\n(Uploaded .* of 11.5 MiB\n){4}Deploying/,
  );
});

test("--git reads Git, and the CI's variables for what Git does not show", async () => {
  const { cwd, deploy } = await setUp();
  const commitOf = async (env) => JSON.parse((await deploy(["--git", "--json"], env)).stdout).commit;
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], {
      cwd,
      env: childEnv(),
      encoding: "utf8",
    }).trim();
  const other = "a".repeat(40);
  expect(await commitOf({ CI_COMMIT_SHA: other, CI_COMMIT_BRANCH: "fix", CI_COMMIT_TITLE: "Fix" })).toEqual({
    sha: other,
    ref: "fix",
    message: "Fix",
  });

  git("init", "-q", "-b", "feature/größe");
  git("commit", "-q", "--allow-empty", "-m", "Größe\n\nMore.");
  const sha = git("rev-parse", "HEAD");
  expect(await commitOf()).toEqual({ sha, ref: "feature/größe", message: "Größe" });

  git("checkout", "-q", "--detach");
  const pullRequest = { GITHUB_SHA: other, GITHUB_REF: "refs/pull/7/merge", GITHUB_HEAD_REF: "fix" };
  expect(await commitOf(pullRequest)).toMatchObject({ sha, ref: "fix" });
  expect(await commitOf({ GITHUB_SHA: sha, GITHUB_REF: "refs/heads/next" })).toMatchObject({ ref: "next" });
  expect(await commitOf({ GITHUB_SHA: other, GITHUB_REF: "refs/heads/main" })).toMatchObject({ ref: null });
});

test.for([
  ["--git", "found no commit"],
  ["--label pr", "key=value"],
  ["--label pr=1 --label pr=2", "twice"],
  ["--label 7=pr", "labels"],
  ["--static --prebuilt", "cannot be used with"],
  ["--prod --environment qa", "cannot be used with"],
  ["--no-config", "--static"],
  ["--variables none.env", "does not exist"],
  ["--logs --no-wait", "leave out --no-wait"],
])("%s is a wrong call", async ([args, cause]) => {
  const { fake, deploy } = await setUp();
  expect(await deploy(args.split(" "))).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(fake.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test.for([[[]], [["--static"]]])(
  "the file of --variables stays behind under any name, with %j",
  async ([args]) => {
    const { fake, cwd, deploy } = await setUp({}, { "pr.vars": "DB=postgres://hunter22@db\n" });
    symlinkSync("pr.vars", join(cwd, "latest.txt"));
    const { code, stderr } = await deploy([...args, "--variables", "pr.vars"]);
    expect([code, stderr.includes("pr.vars")]).toEqual([0, false]);
    const sent = [...fake.deployments[1].files.keys()];
    expect(sent.filter((file) => /pr\.vars|latest/.test(file))).toEqual([]);
  },
);

test("--env-file is another spelling of --variables", async () => {
  const { fake, deploy } = await setUp({}, { "pr.env": "A=1" });
  await deploy(["--env-file", "pr.env"]);
  expect(fake.deployments[1].variables.runtime).toEqual({ A: "1" });
});

test("no variable of the file reaches the command's own process", async () => {
  const { fake, env } = await startFake({ buildPace: "instant" });
  fake.addDeployment({ projectId: fake.addProject({ name: "web" }).id });
  const cwd = tempFolder({
    "index.html": "",
    "pr.env": "NODE_OPTIONS='--require ./hook.js'",
    "hook.js": "process.exit(7)",
  });
  // Without an option of its own, since Node takes the file's only then.
  const options = { env: { ...env, NODE_OPTIONS: undefined }, cwd };
  expect((await spawnCommand(["deploy", "--project", "web", "--variables", "pr.env"], options)).code).toBe(0);
});
