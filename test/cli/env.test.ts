import { expect, test, vi } from "vitest";
import { runCommand, startCommand, startFake, tempFolder } from "../support/command.ts";

async function setUp(files = {}) {
  const { fake, env } = await startFake();
  fake.addProject({ name: "web", customEnvironments: [{ slug: "staging" }] });
  const add = (key, seed = {}) => fake.addVariable({ projectId: "web", key, ...seed });
  add("SHARED", { target: ["production", "preview"], customEnvironments: ["staging"] });
  add("LIVE", { target: ["production"], type: "sensitive" });
  add("DB", { storeId: "store_1" });
  add("FLAG", { gitBranch: "next" });
  add("DB", { gitBranch: "next", configurationId: "icfg_1" });
  add("FLAG", { gitBranch: "other" });
  const options = { env, cwd: tempFolder(files) };
  async function run(line) {
    const result = await runCommand(["env", ...line.split(" "), "--project", "web"], options);
    expect(result.stdout + result.stderr).not.toContain(fake.secretMarker);
    return result;
  }
  const json = async (line) => JSON.parse((await run(`${line} --json`)).stdout);
  const changes = () => fake.requests.filter(({ method }) => method !== "GET");
  return { fake, add, run, json, changes, options };
}

test.for([
  ["ls", "DB DB FLAG FLAG LIVE SHARED"],
  ["ls --target production", "LIVE SHARED"],
  ["ls --target preview", "DB DB FLAG FLAG SHARED"],
  ["ls --environment staging", "SHARED"],
  ["ls --git-branch next", "DB FLAG"],
])("%s lists %s", async ([line, keys]) => {
  const { json } = await setUp();
  expect((await json(line)).variables.map(({ key }) => key).join(" ")).toBe(keys);
});

test("ls shows each row's facts, and says that rows are hidden", async () => {
  const { fake, run } = await setUp();
  expect((await run("ls")).stdout).toMatch(/^SHARED +production, preview, staging +encrypted +\d{4}-/m);
  fake.hideProductionVariables();
  const { stdout, stderr } = await run("ls");
  expect(stdout).toMatch(/^DB +preview +next +encrypted, managed/m);
  expect(stderr).toContain("hides 2");
});

test("rm takes a key out of the named targets alone", async () => {
  const { fake, json, changes } = await setUp();
  const [row] = fake.variables;
  const { value } = row;
  const line = "rm SHARED --target preview --environment staging";
  expect((await json(`${line} --dry-run`)).pruned).toMatchObject([{ outcome: "not_sent" }]);
  expect(changes()).toEqual([]);
  expect((await json(`${line} --yes`)).pruned).toMatchObject([
    { outcome: "applied", keptFor: ["production"] },
  ]);
  expect(fake.variables[0]).toMatchObject({ value, target: ["production"], customEnvironmentIds: [] });
});

test("rm --all deletes one branch's variables but the managed ones, and can be repeated", async () => {
  const { fake, run } = await setUp();
  for (const _round of [1, 2]) expect((await run("rm --all --git-branch next --yes")).code).toBe(0);
  const left = () => fake.variables.flatMap(({ key, gitBranch }) => (gitBranch ? `${gitBranch} ${key}` : []));
  expect(left()).toEqual(["next DB", "other FLAG"]);
  await run("rm DB --git-branch next --include-managed -y");
  expect(left()).toEqual(["other FLAG"]);
});

test.for([
  ["rm LIVE --target production", 2],
  ["rm LIVE --yes", 2],
  ["rm --git-branch next --yes", 2],
  ["rm --all --target preview --yes", 2],
  ["rm --all --git-branch  --yes", 2],
  ["rm FLAG --all --git-branch next --yes", 2],
  ["rm FLAG --git-branch next --target production --yes", 2],
  ["rm LIVE=value --target production --yes", 2],
  ["rm SHARED --environment stage --yes", 2],
  ["rm SHARED TYPO --target preview --yes", 1],
  ["rm FLAG --target preview --yes", 1],
  ["rm SHARED DB --target preview --yes", 1],
])("%s changes nothing, and exits %i", async ([line, code]) => {
  const { run, changes } = await setUp();
  expect((await run(line)).code).toBe(code);
  expect(changes()).toEqual([]);
});

test("rm refuses a key that may also be in a hidden row", async () => {
  const { fake, add, run, changes } = await setUp();
  add("SHARED", { target: ["development"] });
  fake.hideProductionVariables();
  expect((await run("rm SHARED --target preview,development --yes")).code).toBe(1);
  expect(changes()).toEqual([]);
});

test.for([
  ["y", 0, 1],
  ["n", 1, 0],
])("on a terminal, rm shows what goes, and %s decides", async ([answer, code, count]) => {
  const { options, changes } = await setUp();
  const args = ["env", "rm", "LIVE", "--target", "production", "--project", "web"];
  const { child, output, done } = startCommand(args, { ...options, terminal: true });
  await vi.waitFor(() => expect(output.stdout).toMatch(/would delete +LIVE.*\[y\/N\]/s), { timeout: 40_000 });
  child.stdin.write(`${answer}\n`);
  expect((await done).code).toBe(code);
  expect(changes()).toHaveLength(count);
});

test.for([
  ["diff --target preview", []],
  ["diff .env.example --target production", []],
  ["diff --target preview,production", ["LIVE: .env"]],
  ["diff .env.example --environment staging", ["LIVE: staging"]],
  ["diff --git-branch next", ["FLAG: .env"]],
  ["diff --target preview --against production", ["LIVE: preview", "DB: production"]],
  ["diff --git-branch next --against preview", ["FLAG: preview"]],
  ["diff --target production --against staging", ["LIVE: staging"]],
])("%s finds %j missing", async ([line, expected]) => {
  const { run } = await setUp({
    ".env": "SHARED=hush\nVERCEL_ENV=x",
    ".env.example": "SHARED=\nLIVE=$VERCEL_URL",
  });
  const { code, stdout } = await run(`${line} --json`);
  expect(JSON.parse(stdout).differences.map((it) => `${it.key}: ${it.missingFrom}`)).toEqual(expected);
  expect(code).toBe(expected.length > 0 ? 1 : 0);
  expect(stdout).not.toContain("hush");
});

test("diff exits 2 where it cannot compare", async () => {
  const { fake, run } = await setUp({ ".env": "SHARED=1", empty: "# nothing" });
  for (const line of [
    "diff none --target preview",
    "diff empty --git-branch new",
    "diff --target preview --against qa",
    "diff --target preview --against preview",
    "diff",
  ])
    expect((await run(line)).code).toBe(2);
  fake.injectFault({ operation: "filterProjectEnvs", status: 500 });
  expect((await run("diff --target preview")).code).toBe(2);
  fake.hideProductionVariables();
  expect((await run("diff --target preview")).code).toBe(2);
});
