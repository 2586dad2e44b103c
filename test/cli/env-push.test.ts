import { expect, test, vi } from "vitest";
import { runCommand, startCommand, startFake, tempFolder } from "../support/command.ts";

const PUSH = ["env", "push", "--project", "web", "--target", "preview"];
const stored = (fake) => Object.fromEntries(fake.variables.map(({ key, value }) => [key, value]));

async function setUp(content = "A=hush-a\nB=hush-b\nC=hush-c\n", options = {}) {
  const { fake, env } = await startFake(options);
  fake.addProject({ name: "web" });
  return { fake, env, cwd: tempFolder({ ".env": content }) };
}

test("a dry run says what the push then does, and neither shows a value", async () => {
  const { fake, env, cwd } = await setUp('\ufeffexport A="hush é"\r\nB=hush-b # note\r\n');
  fake.addVariable({ projectId: "web", key: "B", value: "old" });
  const dry = await runCommand([...PUSH, "--dry-run"], { env, cwd });
  expect(dry).toMatchObject({ code: 0, stdout: "would create   A\nwould replace  B\n" });
  expect(stored(fake)).toEqual({ B: "old" });
  const real = await runCommand(PUSH, { env, cwd });
  expect(real).toMatchObject({ code: 0, stdout: "created   A\nreplaced  B\n" });
  expect(stored(fake)).toEqual({ A: "hush é", B: "hush-b" });
  expect(dry.stderr + real.stderr).not.toContain("hush");
});

test("secrets come on stdin, for several targets, as sensitive", async () => {
  const { fake, env, cwd } = await setUp();
  const args = [...PUSH, "-", "--target", "production,preview", "--sensitive", "--verbatim", "--json"];
  const { stdout } = await runCommand(args, { env, cwd, stdin: "EMPTY=\n" });
  expect(JSON.parse(stdout)).toEqual({
    variables: [{ key: "EMPTY", action: "create", outcome: "applied" }],
    pruned: [],
    spared: [],
    skipped: [],
    publicKeys: [],
    warnings: [],
  });
  expect(fake.variables).toMatchObject([{ value: "", type: "sensitive", target: ["preview", "production"] }]);
});

test("300 variables survive the fake's rate limit", async () => {
  const many = Array.from({ length: 300 }, (_, index) => [`KEY_${index}`, `value-${index}`]);
  const { fake, env, cwd } = await setUp(many.map((pair) => pair.join("=")).join("\n"), { rateLimits: true });
  // Each time that the limit is met, it is started afresh in place of a minute's wait.
  const { fetch } = fake;
  fake.fetch = async (...request) => {
    const response = await fetch(...request);
    if (response.status !== 429) return response;
    fake.setRateLimits(true);
    return new Response(response.body, { status: 429, headers: { "retry-after": "1" } });
  };
  const { code, stdout, stderr } = await runCommand(PUSH, { env, cwd });
  expect(code).toBe(0);
  expect(stored(fake)).toEqual(Object.fromEntries(many));
  expect(stdout.match(/^created/gm)).toHaveLength(300);
  expect(stderr.match(/Waiting 1 s for Vercel's rate limit/g)).toHaveLength(2);
  expect(fake.requests.filter(({ method, applied }) => method === "POST" && applied)).toHaveLength(300);
});

test("a lost answer leaves an exact account, and exit code 3", async () => {
  const { fake, env, cwd } = await setUp();
  fake.injectFault({ method: "POST", skip: 1, when: "after", drop: true });
  const { code, stdout } = await runCommand(PUSH, { env, cwd });
  expect(code).toBe(3);
  expect(stdout).toMatch(/^created +A\nmay have been written +B\nnot written +C\n$/);
});

test("Ctrl-C says what was written", async () => {
  const { fake, env, cwd } = await setUp();
  fake.injectFault({ method: "POST", skip: 1, status: 429, headers: { "retry-after": "120" } });
  const { child, output, done } = startCommand([...PUSH, "--json"], { env, cwd });
  await vi.waitFor(() => expect(output.stderr).toContain("Waiting 120 s"), { timeout: 40_000 });
  child.kill("SIGINT");
  const { code, stdout } = await done;
  expect(code).toBe(3);
  expect(JSON.parse(stdout).error.variables.map(({ outcome }) => outcome)).toEqual([
    "applied",
    "not_sent",
    "not_sent",
  ]);
});

test.for([
  ["A=1\nB=hush#1", PUSH, ".env, line 2"],
  ["A=1\nB=", PUSH, "B: the value is empty. Pass --verbatim"],
  ["# nothing", PUSH, "holds no variables"],
  ["A=1", [...PUSH, ".env.none"], ".env.none does not exist"],
  ["A=1", [...PUSH, "production"], "with a comma"],
  ["A=1", [...PUSH, "--target", "prod"], "Give production"],
  [
    "A=1",
    [...PUSH, "--target", "development", "--sensitive"],
    "Error: --sensitive is for preview and production only",
  ],
  ["A=1", PUSH.slice(0, 4), "--target"],
  ["A=1", [...PUSH, "--target", "production"], "Name the file"],
  ["A=1", [...PUSH, "--environment", "staging"], "Name the file"],
  ["A=1", [...PUSH, "--git-branch", ""], "--git-branch"],
  ["A=1\nURL=db_$hush", PUSH, "--expand"],
  ["A=1\nURL=db_$hush", [...PUSH, "--expand"], ".env, line 2"],
])("%j with %j is a wrong call", async ([content, args, cause]) => {
  const { fake, env, cwd } = await setUp(content);
  const result = await runCommand(args, { env, cwd });
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toContain("hush");
  expect(fake.variables).toEqual([]);
});

test("a file from `vercel env pull` pushes the project's own variables, and never a placeholder", async () => {
  const pulled = (secret) =>
    `# Created by Vercel CLI\nA="hush-a"\nSECRET="${secret}"\nVERCEL="1"\nVERCEL_ENV="development"\n` +
    'VERCEL_GIT_COMMIT_SHA=""\nVERCEL_OIDC_TOKEN="hush-token"\nVERCEL_OWN="mine"\nVERCEL_URL=""\n';
  const { fake, env, cwd } = await setUp(pulled("[SENSITIVE]"));
  fake.addVariable({ projectId: "web", key: "SECRET", value: "old", type: "sensitive" });
  expect(await runCommand([...PUSH, "--verbatim"], { env, cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/SECRET: .*placeholder/),
  });
  expect(stored(fake)).toEqual({ SECRET: "old" });

  const { code, stderr } = await runCommand([...PUSH, "-"], { env, cwd, stdin: pulled("new") });
  expect(code).toBe(0);
  expect(stored(fake)).toEqual({ A: "hush-a", SECRET: "new", VERCEL_OWN: "mine" });
  expect(stderr).toContain(
    "Left out VERCEL, VERCEL_ENV, VERCEL_GIT_COMMIT_SHA, VERCEL_OIDC_TOKEN, VERCEL_URL",
  );
});

test("a project that is not found is named", async () => {
  const { env, cwd } = await setUp();
  expect(await runCommand(PUSH.with(3, "wbe"), { env, cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("The team has no project wbe"),
  });
});

test("--prune shows the deletions, and without a terminal needs --yes before any write", async () => {
  const { fake, env, cwd } = await setUp("A=hush\nBLANK=\n");
  for (const key of ["OLD", "BLANK"]) fake.addVariable({ projectId: "web", key });
  fake.addVariable({ projectId: "web", key: "DB", configurationId: "icfg_1" });
  expect((await runCommand([...PUSH, "--prune"], { env, cwd })).stderr).toContain("or --skip-empty");
  const args = [...PUSH, "--prune", "--skip-empty"];
  expect(await runCommand(args, { env, cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/would delete +OLD\n.*--yes/),
  });
  expect(Object.keys(stored(fake))).toEqual(["OLD", "BLANK", "DB"]);
  const { code, stdout, stderr } = await runCommand([...args, "-y"], { env, cwd });
  expect([code, stdout]).toEqual([
    0,
    "created  A\nskipped  BLANK (blank)\ndeleted  OLD\nspared   DB (an integration, a store or Vercel owns it)\n",
  ]);
  expect(stderr).not.toContain("hush");
  expect(Object.keys(stored(fake))).toEqual(["BLANK", "DB", "A"]);
});

test.for([
  ["y", 0, ["LATE", "A"]],
  ["n", 1, ["OLD", "LATE"]],
])("on a terminal, %s to --prune deletes no more than was shown", async ([answer, code, left]) => {
  const { fake, env, cwd } = await setUp("A=1");
  fake.addVariable({ projectId: "web", key: "OLD" });
  const { child, output, done } = startCommand([...PUSH, "--prune"], { env, cwd, terminal: true });
  await vi.waitFor(() => expect(output.stdout).toContain("[y/N]"), { timeout: 40_000 });
  fake.addVariable({ projectId: "web", key: "LATE" });
  child.stdin.write(`${answer}\n`);
  expect((await done).code).toBe(code);
  expect(Object.keys(stored(fake))).toEqual(left);
});

test("--environment needs no --target, and a wrong slug is found in a dry run", async () => {
  const { fake, env, cwd } = await setUp("A=1");
  fake.addProject({ name: "shop", customEnvironments: [{ slug: "staging" }] });
  const args = ["env", "push", ".env", "--project", "shop", "--secret", "--environment"];
  expect(await runCommand([...args, "stage", "--dry-run"], { env, cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("It has: staging"),
  });
  expect((await runCommand([...args, "staging"], { env, cwd })).code).toBe(0);
  expect(fake.variables).toMatchObject([
    { target: [], visibility: "secret", customEnvironmentIds: [expect.any(String)] },
  ]);
});

test("a dry run says which rows would be split, and a cut split says what is missing", async () => {
  const { fake, env, cwd } = await setUp("HOST=db\nURL=pg://$HOST/app");
  fake.addVariable({ projectId: "web", key: "URL", value: "live", target: ["production", "preview"] });
  const args = [...PUSH, "--expand"];
  const dry = await runCommand([...args, "--dry-run"], { env, cwd });
  expect(dry.stdout).toMatch(/^would split +URL .*production/m);
  fake.injectFault({ method: "POST", status: 400 });
  const cut = await runCommand(args, { env, cwd });
  expect(cut).toMatchObject({ code: 3, stdout: expect.stringContaining("NO VALUE for preview") });
  expect((await runCommand(args, { env, cwd })).code).toBe(0);
  expect(fake.variables.map(({ value, target }) => `${target} ${value}`)).toEqual([
    "production live",
    "preview db",
    "preview pg://db/app",
  ]);
});

test("a managed variable needs --overwrite-managed", async () => {
  const { fake, env, cwd } = await setUp("A=new");
  fake.addVariable({ projectId: "web", key: "A", value: "old", configurationId: "icfg_1" });
  const refused = await runCommand(PUSH, { env, cwd });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("--overwrite-managed") });
  expect(stored(fake)).toEqual({ A: "old" });
  expect((await runCommand([...PUSH, "--overwrite-managed"], { env, cwd })).code).toBe(0);
  expect(stored(fake)).toEqual({ A: "new" });
});
