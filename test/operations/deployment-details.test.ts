import { describe, expect, test } from "vitest";
import { paginate } from "../../src/index.ts";
import { ALLOW, refused, setUp } from "../gateway/setup.ts";
import { FILES, failure, quickWorld } from "../support/world.ts";

const SHA = "a1".repeat(20);
const deploy = (vercel, args) => vercel.createDeployment({ projectId: "web", files: FILES, ...args });
const rebuild = (vercel, { id }, args) =>
  vercel.createDeployment({ projectId: "web", deploymentId: id, ...args });
const PREVIEWS = { allow: { production: false } };

describe("finding a deployment again", () => {
  test("by its labels, branch, commit and time", async () => {
    const { vercel, fake } = quickWorld();
    const gitMetadata = { commitSha: SHA, commitRef: "fix/a&b", commitMessage: "Fix it" };
    const made = await deploy(vercel, { labels: { pr: "7", app: "shop" }, gitMetadata });
    await deploy(vercel, { labels: { pr: "8", app: "shop" } });
    const old = fake.addDeployment({ projectId: "web", createdAt: 1000 });
    expect(made).toMatchObject({
      labels: { pr: "7", app: "shop" },
      commit: { sha: SHA, ref: "fix/a&b", message: "Fix it" },
    });

    async function found(filter) {
      const ids = [];
      for await (const { id } of paginate(vercel.listDeployments, { projectId: "web", limit: 1, ...filter }))
        ids.push(id);
      return ids;
    }
    for (const filter of [{ labels: { pr: "7", app: "shop" } }, { branch: "fix/a&b" }, { sha: SHA }])
      expect(await found(filter)).toEqual([made.id]);
    expect(await found({ labels: { pr: "7", app: "other" } })).toEqual([]);
    expect(await found({ until: 2000 })).toEqual([old.id]);
    expect(await found({ since: 2000 })).toHaveLength(4);
  });

  test("no label can stand for the call's id or the commit, and other meta stays hidden", async () => {
    const { vercel } = quickWorld();
    const labels = { guardCallId: "call_1", githubCommitRef: "main" };
    const made = await deploy(vercel, { labels });
    expect(made).toMatchObject({ labels, commit: null, callId: expect.stringMatching(/^call_\w{32}$/) });
    expect(Object.keys(made.labels)).toHaveLength(2);
  });

  test("a lost answer's error names the call, which the deployment carries", async () => {
    const { vercel, fake } = quickWorld();
    fake.injectFault({ operation: "createDeployment", drop: true, when: "after" });
    const { outcome, attempt } = await failure(deploy(vercel));
    const [newest] = (await vercel.listDeployments({ projectId: "web" })).deployments;
    expect([outcome, attempt.callId]).toEqual(["unknown", newest.callId]);
    expect(attempt.arguments.files).toEqual([{ file: "index.html", bytes: 14 }]);
  });

  test("a rebuild has its own id and its source's labels", async () => {
    const { vercel, fake } = quickWorld();
    const first = await deploy(vercel, { labels: { pr: "7" } });
    fake.setDeploymentState(first.id, "READY");
    const again = await rebuild(vercel, first);
    expect(again).toMatchObject({ labels: { pr: "7" } });
    expect(again.callId).not.toBe(first.callId);
  });
});

describe("a build log", () => {
  const withLog = (log, options = { buildLogs: true }) => {
    const { vercel, fake } = quickWorld(options);
    const { id } = fake.addDeployment({ projectId: "web", readyState: "ERROR", log: log(fake) });
    const read = async (logLines) => (await vercel.getDeployment({ deploymentId: id, logLines })).buildLog;
    return { fake, read };
  };

  test("gives the last lines, oldest first", async () => {
    const lines = Array.from({ length: 20 }, (_, index) => `line ${index}`);
    const { read } = withLog(() => lines);
    for (const count of [1, 2, 7, 1000]) expect(await read(count)).toEqual(lines.slice(-count));
    expect(await read(undefined)).toBeNull();
    expect((await failure(read(1001))).code).toBe("vercel_arguments_invalid");
  });

  test("is bounded, and free of control characters and of the token", async () => {
    const { read, fake } = withLog(({ token }) => [
      "\x1b[31mError\x1b[0m\r\nnext\n",
      `${token.slice(0, 9)}\x1b[1m${token.slice(9)}`,
      `${"x".repeat(985)}${token}${"y".repeat(100)}`,
      "\x1b]0;title\x07\u202e\x9b",
    ]);
    const log = await read(10);
    expect(log.slice(0, 4)).toEqual(["Error", "next", "[redacted]", `${"x".repeat(985)}[redacted]yyyyy`]);
    expect(log.join("")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(log.join("")).not.toContain(fake.token.slice(0, 9));
  });

  test("needs the host's consent, before any request", async () => {
    const { read, fake } = withLog(() => ["secret"], {});
    expect(await failure(read(5))).toMatchObject({
      code: "vercel_not_allowed",
      message: expect.stringContaining("buildLogs"),
    });
    expect(fake.requests).toEqual([]);

    const { session, setPolicy, live } = await setUp(ALLOW);
    const args = { deploymentId: live.id, logLines: 5 };
    await refused(session.getDeployment(args), "policy_denied");
    await setPolicy({ read: "allow", buildLogs: true });
    expect((await session.getDeployment(args)).buildLog).toEqual([]);
  });

  test("of another project's deployment is not asked for", async () => {
    const { read, fake } = withLog(() => ["secret"], { buildLogs: true, allow: { projects: ["api"] } });
    expect((await failure(read(5))).code).toBe("vercel_not_allowed");
    expect(fake.requests.map(({ operation }) => operation)).not.toContain("getDeploymentEvents");
  });
});

describe("keepSettings", () => {
  test("rebuilds with the old build's settings, and shows them to authorize", async () => {
    const calls = [];
    const { vercel, fake, mutations } = quickWorld({ authorize: (call) => calls.push(call) > 0 });
    const old = fake.addDeployment({ projectId: "web", settings: { buildCommand: "old" } });
    await vercel.updateProject({
      projectId: "web",
      settings: { buildCommand: "broken", rootDirectory: "app" },
    });
    expect((await rebuild(vercel, old)).settings.buildCommand).toBe("broken");
    expect(
      (await rebuild(vercel, old, { keepSettings: true, saveSettings: true })).settings.buildCommand,
    ).toBe("old");
    // Vercel does not show a deployment's root directory, so the project keeps its own.
    expect(mutations().at(-1).body.projectSettings.rootDirectory).toBe("app");
    expect(calls.at(-1)).toMatchObject({
      production: true,
      arguments: { projectSettings: { buildCommand: "old" } },
    });
  });

  test("is refused when Vercel does not show them", async () => {
    const { vercel, preview, tamper, mutations } = quickWorld();
    tamper("getDeployment", (body) => delete body.projectSettings);
    expect((await failure(rebuild(vercel, preview, { keepSettings: true, saveSettings: true }))).code).toBe(
      "vercel_invalid_response",
    );
    expect(mutations()).toEqual([]);
  });
});

test("a custom environment is named by its slug", async () => {
  const { vercel, fake } = quickWorld();
  fake.addProject({ name: "shop", customEnvironments: [{ slug: "staging" }] });
  fake.addDeployment({ projectId: "shop" });
  expect((await vercel.getProject({ projectId: "shop" })).customEnvironments).toEqual(["staging"]);
  expect((await deploy(vercel, { projectId: "shop", customEnvironment: "staging" })).target).toBe("staging");
  const unknown = await failure(deploy(vercel, { projectId: "shop", customEnvironment: "qa" }));
  expect(unknown).toMatchObject({ outcome: "not_sent", code: "vercel_not_found" });
});

test("a commit of a branch is built, and shown", async () => {
  const gitSource = { type: "github", repoId: 7, ref: "fix", sha: SHA };
  const made = await deploy(quickWorld().vercel, { files: undefined, gitSource });
  expect(made.commit).toMatchObject({ sha: SHA, ref: "fix" });
});

test.for([
  ["a custom environment", { customEnvironment: "staging" }],
  ["files from a branch that an environment tracks", { gitMetadata: { commitRef: "staging" } }],
  ["kept settings", { files: undefined, keepSettings: true, saveSettings: true }],
])("%s: refused where only previews are allowed", async ([, args]) => {
  const { vercel, fake, mutations } = quickWorld(PREVIEWS);
  const branchMatcher = { type: "equals", pattern: "staging" };
  fake.addProject({ name: "shop", customEnvironments: [{ slug: "staging", branchMatcher }] });
  fake.addDeployment({ projectId: "shop" });
  const { id } = fake.addDeployment({ projectId: "shop" });
  const error = await failure(
    deploy(vercel, { projectId: "shop", ...args, ...(args.keepSettings && { deploymentId: id }) }),
  );
  expect([error.code, mutations()]).toEqual(["vercel_not_allowed", []]);
});

test.for([
  { keepSettings: true },
  { customEnvironment: "staging", target: "production" },
  { prebuilt: true },
  { labels: { "a b": "1" } },
  { labels: { pr: 7 } },
  { files: undefined, deploymentId: "dpl_1", gitMetadata: { commitSha: SHA } },
  { files: [{ file: "a", content: new Blob(["a"]), encoding: "base64" }] },
])("%j is refused before any request", async (args) => {
  const { vercel, fake } = quickWorld();
  expect((await failure(deploy(vercel, args))).code).toBe("vercel_arguments_invalid");
  expect(fake.requests).toEqual([]);
});
