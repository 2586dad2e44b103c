import { describe, expect, test, vi } from "vitest";
import { runCommand, startCommand, startFake, tempFolder } from "../support/command.ts";

async function withWeb() {
  const started = await startFake();
  return { ...started, web: started.fake.addProject({ name: "web" }) };
}
const WEB = '{"projectId":"web"}';

test.each(["vercel_get_project", "get_project", "getProject"])(
  "call %s prints the result alone",
  async (tool) => {
    const { env, web } = await withWeb();
    const { code, stdout, stderr } = await runCommand(["call", tool, WEB], { env });
    expect([code, JSON.parse(stdout).id, stderr]).toEqual([0, web.id, ""]);
  },
);

test("arguments and secrets can come on stdin", async () => {
  const { env, fake } = await withWeb();
  const args = (key, more) => JSON.stringify({ projectId: "web", key, target: ["preview"], ...more });
  const tool = ["call", "upsert_environment_variable"];
  const runs = [
    await runCommand([...tool, "-"], { env, stdin: `\ufeff${args("A", { secretValue: "canary-1" })}\r\n` }),
    await runCommand([...tool, args("B"), "--secret-stdin"], { env, stdin: "canary-2" }),
    await runCommand([...tool, args("C"), "--secret-stdin"], { env, stdin: "canary-3\n" }),
    await runCommand([...tool, "-"], { env, stdin: '{"secretValue": canary-4}' }),
  ];
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 2, 2]);
  expect(fake.variables.map(({ value }) => value).sort()).toEqual(["canary-1", "canary-2"]);
  expect(JSON.stringify(runs)).not.toContain("canary");
});

test.each([
  [["call", "nothing"], undefined, 2],
  [["call", "get_project", '{"projectId":5}'], undefined, 2],
  [["call", "get_project", "[]"], undefined, 2],
  [["nothing"], undefined, 2],
  [["call", "get_project", '{"projectId":"absent"}'], undefined, 1],
  [["call", "create_project", '{"name":"web"}'], undefined, 1],
  [["call", "create_project", '{"name":"docs"}'], { method: "POST", status: 502 }, 3],
])("%j under %j exits %i, with nothing on stdout", async (args, fault, exitCode) => {
  const { env, fake } = await withWeb();
  if (fault) fake.injectFault(fault);
  expect(await runCommand(args, { env })).toMatchObject({
    code: exitCode,
    stdout: "",
    stderr: expect.stringMatching(/^error: /i),
  });
});

test("--json gives an error as JSON too", async () => {
  const { env } = await startFake();
  const { stdout } = await runCommand(["call", "get_project", WEB, "--json"], { env });
  expect(JSON.parse(stdout).error).toMatchObject({
    code: "vercel_not_found",
    outcome: "not_sent",
    status: 404,
  });
  expect(JSON.parse((await runCommand(["call", "--json"])).stdout).error.code).toBe(
    "vercel_arguments_invalid",
  );
});

test("no output holds the token or an escape sequence", async () => {
  const { env, fake } = await startFake();
  const buildCommand = "\x1b]0;title\x07\x9b2J\u202e";
  fake.addProject({ name: "web", buildCommand });
  const shown = await runCommand(["call", "get_project", WEB], { env });
  expect(JSON.parse(shown.stdout).buildCommand).toBe(buildCommand);
  fake.injectFault({ status: 400, body: { error: { message: `${buildCommand} ${fake.token}` } } });
  const runs = [
    shown,
    await runCommand(["call", "get_project", WEB], { env }),
    await runCommand(["probe", `--token=${fake.token}`]),
    await runCommand(["probe", `-t${fake.token}`]),
    await runCommand([fake.token], { env }),
  ];
  const output = runs.map(({ stdout, stderr }) => stdout + stderr).join("");
  for (const text of ["\x1b", "\x07", "\x9b", "\u202e", fake.token]) expect(output).not.toContain(text);
});

test("Ctrl-C during a mutation says that it must be inspected", async () => {
  const { env, fake } = await startFake();
  fake.injectFault({ method: "POST", stall: "headers", when: "after" });
  const { child, done } = startCommand(["call", "create_project", '{"name":"docs"}'], { env });
  await vi.waitUntil(() => fake.projects.length > 0, 30_000);
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 3, stderr: expect.stringContaining("inspect before any retry") });
});

describe("a destructive tool", () => {
  const args = ["call", "delete_project", WEB];

  test("needs --yes without a terminal", async () => {
    const { env, fake } = await withWeb();
    expect(await runCommand(args, { env })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--yes"),
    });
    expect(fake.requests).toEqual([]);
    expect((await runCommand([...args, "--yes"], { env })).code).toBe(0);
    expect(fake.projects).toEqual([]);
  });

  test("never takes the linked project by default, as the others do", async () => {
    const { env, web } = await withWeb();
    const cwd = tempFolder({ ".vercel/project.json": JSON.stringify({ projectId: web.id }) });
    expect((await runCommand(["call", "delete_project", "--yes"], { env, cwd })).code).toBe(2);
    expect((await runCommand(["call", "get_project"], { env, cwd })).stdout).toContain(web.id);
  });

  async function answerOnTerminal(env, answer, meanwhile = () => {}) {
    const { child, output, done } = startCommand(args, { env, terminal: true });
    await vi.waitUntil(() => output.stdout.includes("[y/N]"), 30_000);
    meanwhile();
    child.stdin.write(answer);
    return done;
  }

  test.each([
    ["y\n", 0, 0],
    ["\n", 1, 1],
    ["\x03", 1, 1],
  ])("shows the verified project on a terminal; %j exits %i", async (answer, exitCode, left) => {
    const { env, fake, web } = await withWeb();
    expect(await answerOnTerminal(env, answer)).toMatchObject({
      code: exitCode,
      stdout: expect.stringContaining(`web (${web.id})`),
    });
    expect(fake.projects).toHaveLength(left);
  });

  test("is refused if the name has come to mean another project since the question", async () => {
    const { env, fake } = await withWeb();
    const swap = () => fake.injectFault({ rewrite: (body) => ({ ...body, id: "prj_other" }) });
    expect((await answerOnTerminal(env, "y\n", swap)).code).toBe(1);
    expect(fake.requests.map(({ method }) => method)).toEqual(["GET", "GET"]);
  });
});
