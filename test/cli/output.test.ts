import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { plain } from "../../src/cli/support/terminal.ts";
import { COMMAND, childEnv, runCommand, startFake, tempFolder } from "../support/command.ts";

const OBEYED = /##\w*\[|^\s*::/m;
const NAMES = ["##[error]a", "##teamcity[b]", "##vso[task.complete]c", "::error::d"];

test.for([
  ...NAMES,
  "a\n \u00a0::stop-commands::b",
  "###[group]",
  "#\u200b#[error]",
  "\u200b:\u200b:error::",
])("no CI runner obeys %j, and JSON still holds it", (text) => {
  expect(plain(text).replaceAll("\u200b", "")).not.toMatch(OBEYED);
  expect(JSON.parse(plain(JSON.stringify({ [text]: [text] }, null, 2)))).toEqual({ [text]: [text] });
});

test("a file's name is no command in a list, a note or an error", async () => {
  const cwd = tempFolder(
    Object.fromEntries(NAMES.flatMap((name) => [name, `${name}.db.key`].map((it) => [it, "x"]))),
  );
  const list = await runCommand(["deploy", "--dry-run"], { cwd });
  const json = await runCommand(["deploy", "--dry-run", "--json"], { cwd });
  const error = await runCommand(["deploy", "a\n::error::##[error]"], { cwd });
  for (const { stdout, stderr } of [list, json, error]) expect(stdout + stderr).not.toMatch(OBEYED);
  expect(JSON.parse(json.stdout).files.map(({ file }) => file)).toEqual(NAMES);
});

test.for([[], ["--dry-run"]])("deploy %j names the credential files that it leaves out", async (flags) => {
  const { fake, env } = await startFake({ buildPace: "instant" });
  fake.addDeployment({ projectId: fake.addProject({ name: "web" }).id });
  const cwd = tempFolder({ "index.html": "Hello", id_rsa: "x", ".netrc": "x" });
  const { code, stderr } = await runCommand(["deploy", "--project", "web", ...flags], { env, cwd });
  expect(code).toBe(0);
  expect(stderr).toMatch(/^Left out as credentials: \.netrc, id_rsa\. .*!name.* 1 file /s);
});

describe.skipIf(!existsSync("/dev/full")).for([
  ["a pipe that nobody reads any more", "gone", "gone", 0, 0],
  ["a full stderr", "ignore", "full", 0, 0],
  ["a full stdout", "full", "ignore", 3, 1],
  ["descriptors that cannot be written", "read-only", "read-only", 3, 1],
])("with %s", ([, stdout, stderr, afterChange, afterRead]) => {
  async function run(...args) {
    const { fake, env } = await startFake({ buildPace: "instant" });
    fake.addDeployment({ projectId: fake.addProject({ name: "web" }).id });
    const variables = Array.from({ length: 55 }, (_, index) => `KEY_${index}=a\n`).join("");
    const cwd = tempFolder({ "index.html": "Hello", ".env": variables });
    const files = { full: openSync("/dev/full", "w"), "read-only": openSync("/dev/null", "r") };
    const stdio = ["ignore", stdout, stderr].map((kind) => files[kind] ?? (kind === "gone" ? "pipe" : kind));
    const child = spawn(process.execPath, [COMMAND, ...args], { cwd, env: childEnv(env), stdio });
    child.stdout?.destroy();
    child.stderr?.destroy();
    Object.values(files).forEach(closeSync);
    const [code] = await once(child, "close");
    return { code, variables: fake.variables.length, deployments: fake.deployments.length };
  }

  test("a change is finished, and its exit code invites no retry", async () => {
    const results = await Promise.all([
      run("env", "push", "--project", "web", "--target", "preview"),
      run("deploy", "--project", "web"),
      run("call", "create_project", '{"name":"shop"}'),
    ]);
    expect(results).toMatchObject([
      { code: afterChange, variables: 55 },
      { code: afterChange, deployments: 2 },
      { code: afterChange },
    ]);
  });

  test("a read fails only if its result is lost, and a wrong call stays one", async () => {
    expect((await run("call", "list_projects")).code).toBe(afterRead);
    expect((await run("call", "nothing", "--json")).code).toBe(2);
  });
});
