import { execFile, execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { APPROVE, spawnHost } from "../mcp/host.ts";
import { COMMAND, childEnv, startFake, tempFolder } from "../support/command.ts";
import { codeOf } from "./blocks.ts";

const blocks = (language) => codeOf("docs/deployments.md", language);

describe("the pull-request workflow", () => {
  const workflow = parse(blocks("yaml")[0]);

  /** A checked-out repository, and a runner for the shell steps of a job. */
  async function repository({ buildPace = "instant" } = {}) {
    const { fake, env } = await startFake({ buildPace });
    const web = fake.addProject({ name: "web" });
    fake.addDeployment({ projectId: web.id });
    const cwd = tempFolder({
      "index.html": "<h1>Hello</h1>",
      "node_modules/.bin/vercel-guard": `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`,
      "node_modules/.bin/npm": '#!/bin/sh\nexit "$NPM_EXIT"\n',
      "node_modules/.bin/gh":
        '#!/bin/sh\n[ "$1 $2 $4" = "pr comment --body-file" ] && [ -n "$GH_TOKEN" ] && cp "$5" "$RUNNER_TEMP/posted-$3"\n',
    });
    const bin = join(cwd, "node_modules/.bin");
    for (const name of ["vercel-guard", "npm", "gh"]) chmodSync(join(bin, name), 0o755);
    const git = (...words) =>
      execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...words], {
        cwd,
        env: childEnv(),
        stdio: "pipe",
      });
    git("init");
    git("add", "index.html");
    git("commit", "-m", "Say hello");
    git("checkout", "--detach");
    const sha = String(git("rev-parse", "HEAD")).trim();

    /** Runs every job that `github` starts. */
    async function run(github, { npmExit = 0, deployFlags = "" } = {}) {
      const context = {
        github: { repository: "acme/web", actor: "ada", token: "a-github-token", ...github },
        vars: { VERCEL_TEAM_ID: fake.teamId, VERCEL_PROJECT_ID: web.id },
        secrets: { VERCEL_TOKEN: fake.token },
        steps: {},
        cancelled: () => false,
      };
      // The workflow's expressions are also JavaScript, except that a missing property is no error.
      const evaluate = (text) =>
        runInNewContext(text.replace(/^\$\{\{(.*)\}\}$/, "$1").replaceAll(".", "?."), context);
      const runner = {
        PATH: `${bin}:${process.env.PATH}`,
        CI: "true",
        GITHUB_ACTIONS: "true",
        GITHUB_HEAD_REF: "greeting",
        RUNNER_TEMP: tempFolder(),
        NPM_EXIT: String(npmExit),
        VERCEL_GUARD_API_URL: env.VERCEL_GUARD_API_URL,
      };
      const jobs = Object.values(workflow.jobs).filter((job) => evaluate(job.if));
      let ok = true;
      for (const step of jobs.flatMap((job) => job.steps).filter((it) => it.run)) {
        expect(step.run).not.toContain("${{");
        context.steps[step.id] = { outcome: "skipped" };
        if (!(ok || step.if?.includes("!cancelled()")) || !evaluate(step.if ?? "true")) continue;
        const given = Object.entries({ ...workflow.env, ...step.env }).map(([name, expression]) => [
          name,
          String(evaluate(expression) ?? ""),
        ]);
        const options = { cwd, env: childEnv({ ...runner, ...Object.fromEntries(given) }) };
        const script = step.run.replace("vercel-guard deploy", `$& ${deployFlags}`);
        const error = await new Promise((done) => execFile("bash", ["-ec", script], options, done));
        context.steps[step.id].outcome = error ? "failure" : "success";
        if (error) ok = false;
      }
      const comment = () => readFileSync(join(runner.RUNNER_TEMP, `posted-${github.event.number}`), "utf8");
      return { ok, jobs: jobs.length, comment };
    }
    return { fake, run, sha };
  }

  const pullRequest = (action, number, from = "acme/web") => ({
    event_name: "pull_request",
    event: { action, number, pull_request: { head: { repo: { full_name: from } } } },
  });

  test("comments each preview's URL, and on close deletes that pull request's previews", async () => {
    const { fake, run, sha } = await repository();
    const { ok, comment } = await run(pullRequest("opened", 7));
    const [production, preview] = fake.deployments;
    expect(ok).toBe(true);
    expect(comment()).toBe(`The preview is ready: https://${preview.url}\n`);
    expect(preview).toMatchObject({ target: "preview", meta: { guard_pr: "7" } });
    expect(Object.values(preview.meta)).toContain(sha);

    // The same files, from another pull request.
    await run(pullRequest("synchronize", 70));
    const other = fake.deployments[2];
    expect(other.meta.guard_pr).toBe("70");
    expect((await run(pullRequest("closed", 7))).ok).toBe(true);
    expect(fake.deployments).toEqual([production, other]);
  });

  test("deletes a branch's variables with the branch, and not before", async () => {
    const { fake, run } = await repository();
    const kept = [undefined, "other"].map((gitBranch) =>
      fake.addVariable({ projectId: "web", key: "A", gitBranch }),
    );
    fake.addVariable({ projectId: "web", key: "A", gitBranch: "greeting" });
    const deletion = (type) => ({ event_name: "delete", event: { ref: "greeting", ref_type: type } });
    await run(pullRequest("closed", 7));
    await run(deletion("tag"));
    expect(fake.variables).toHaveLength(3);
    expect(await run(deletion("branch"))).toMatchObject({ ok: true, jobs: 1 });
    expect(fake.variables).toEqual(kept);
  });

  test("comments the reason for a failure as text, and fails", async () => {
    const { fake, run } = await repository();
    const words = "``` @everyone <img src=x> [link](https://example.com) $(echo ran)";
    fake.setNextBuild({ readyState: "ERROR", reason: `No page\r\n\n${words}`, log: ["a-secret-in-the-log"] });
    const { ok, comment } = await run(pullRequest("opened", 7));
    expect(ok).toBe(false);
    expect(comment()).toMatch(/^The preview is not available:\n\n {4}The deployment [^\r\n]*\n$/);
    expect(comment()).toContain(`No page ${words}`);
    expect(comment()).not.toContain("a-secret-in-the-log");
  });

  test("does not call a preview ready while it is still being built", async () => {
    const { run } = await repository({ buildPace: "hold" });
    const { ok, comment } = await run(pullRequest("opened", 7), { deployFlags: "--timeout 1" });
    expect(ok).toBe(false);
    expect(comment()).toMatch(/^The preview is not available:/);
  });

  test.for(["opened", "closed"])(
    "runs nothing without secrets, when a pull request is %s",
    async (action) => {
      const { run } = await repository();
      expect((await run({ ...pullRequest(action, 7), actor: "dependabot[bot]" })).jobs).toBe(0);
      expect((await run(pullRequest(action, 7, "stranger/web"))).jobs).toBe(0);
    },
  );

  test("deletes its own old previews each night, and no others", async () => {
    const { fake, run } = await repository();
    await run(pullRequest("opened", 7));
    const old = { projectId: "web", createdAt: Date.now() - 31 * 86_400_000 };
    fake.addDeployment(old);
    const kept = [...fake.deployments];
    fake.addDeployment({ ...old, meta: kept[1].meta });
    expect(workflow.on.schedule).toHaveLength(1);
    expect(await run({ event_name: "schedule", event: {} })).toMatchObject({ ok: true, jobs: 1 });
    expect(fake.deployments).toEqual(kept);
  });

  test("comments a failure that came before the deployment", async () => {
    const { run } = await repository();
    expect((await run(pullRequest("opened", 7), { npmExit: 1 })).comment()).toContain(
      "See the log of this run.",
    );
  });
});

test("through MCP alone, an agent finds what broke production and rebuilds the last good one", async () => {
  const { fake, env } = await startFake({ buildPace: "instant" });
  const production = {
    projectId: fake.addProject({ name: "web", buildCommand: "mkae" }).id,
    target: "production",
  };
  const commit = (digit) => ({ githubCommitSha: digit.repeat(40), githubCommitRef: "main" });
  fake.addDomain({ projectId: "web", name: "www.example.com" });
  fake.addDeployment({
    ...production,
    id: "dpl_good",
    meta: commit("a"),
    settings: { buildCommand: "make" },
  });
  fake.addDeployment({
    ...production,
    id: "dpl_broken",
    meta: commit("b"),
    readyState: "ERROR",
    reason: "The build exited with 127",
    log: ["Running mkae", "mkae: command not found"],
  });
  const flags = blocks("sh").at(-1).trim().split(" ").slice(2);
  const settings = { ...env, VERCEL_MCP_MIN_INTERVAL_MS: "0" };
  const { ok, prompts } = await spawnHost(flags, settings, { answer: APPROVE });
  const steps = JSON.parse(blocks("json")[0]);
  const next = () => {
    const step = steps.shift();
    return ok(step.name, step.arguments);
  };

  expect((await next()).deployments).toMatchObject([{ id: "dpl_broken", commit: { sha: "b".repeat(40) } }]);
  expect(await next()).toMatchObject({
    errorMessage: "The build exited with 127",
    buildLog: ["Running mkae", "mkae: command not found"],
    settings: { buildCommand: "mkae" },
  });
  expect((await next()).domains).toMatchObject([{ name: "www.example.com" }]);
  const good = { commit: { sha: "a".repeat(40) }, settings: { buildCommand: "make" } };
  expect(await next()).toMatchObject({ id: "dpl_good", ...good });
  const { id } = await next();

  expect(steps).toEqual([]);
  expect(prompts).toHaveLength(1);
  expect(fake.deployments.at(-1)).toMatchObject({ id, redeployOf: "dpl_good" });
  expect(await ok("vercel_get_deployment", { deploymentId: "www.example.com" })).toMatchObject({
    id,
    readyState: "READY",
    settings: good.settings,
  });
});
