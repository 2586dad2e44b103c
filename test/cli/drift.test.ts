import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { answerOf, bodyOf, edited, moveRoute, operationOf, upstream } from "../drift/contracts.ts";
import { runCommand, tempFolder } from "../support/command.ts";

const drift = (args, files = {}) => runCommand(["drift", ...args], { cwd: tempFolder(files) });
const check = (edit, ...args) =>
  drift(["--contract", "new.json", ...args], { "new.json": JSON.stringify(edited(edit)) });
const deprecate = (it) => Object.assign(operationOf(it, "getTeam"), { deprecated: true });

describe("a contract", () => {
  it("exits 0 for the one that we pinned from, read from stdin", async () => {
    const result = await runCommand(["drift", "--contract", "-"], { stdin: JSON.stringify(upstream()) });
    expect(result).toEqual({ code: 0, stdout: expect.stringMatching(/^No drift/), stderr: "" });
  });

  it("exits 1 and says what changed", async () => {
    const { code, stdout } = await check((it) => moveRoute(it, "getProjects", "/v11/projects"));
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^breaking +GET \/v10\/projects: route\n +The route moved.\n +before: GET \/v10\/projects\n +after: +GET \/v11\/projects\n +tools: +vercel_list_projects\n +to do: /,
    );
  });

  it("exits 0 on a review only with --fail-on breaking", async () => {
    expect((await check(deprecate)).code).toBe(1);
    const { code, stdout } = await check(deprecate, "--fail-on", "breaking", "--json");
    expect([code, JSON.parse(stdout)]).toMatchObject([
      0,
      { ok: true, findings: [{ verdict: "review", tools: ["vercel_get_project", "probe"] }] },
    ]);
  });

  it("downloads a URL, and exits 2 when that fails", async () => {
    const server = createServer(({ url }, response) =>
      response.writeHead(url === "/old" ? 200 : 404).end(JSON.stringify(upstream())),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const origin = `http://127.0.0.1:${server.address().port}`;
    expect(await check(deprecate, "--base", `${origin}/old`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("deprecated"),
    });
    expect(await drift(["--contract", `${origin}/gone`])).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("status 404"),
    });
  });
});

describe("names from a contract stay text", () => {
  const NAME = "a`|<img src=x>[b](https://example.com)\r\n::error::%0A\u001b[2J,##[error]";
  const hostile = (it) => {
    bodyOf(it, "createProject").required.push(NAME);
    answerOf(it, "cancelDeployment").properties.readyState.enum.push(NAME);
  };

  it("in markdown", async () => {
    const { stdout } = await check(hostile, "--format", "markdown");
    expect(stdout).toContain(
      "- After: `with a\\u0060\\u007c\\u003cimg src=x\\u003e[b]\\u0028https://example.com)\\u000d\\u000a",
    );
    expect(stdout.replace(/`[^`\n]+`/g, "")).not.toMatch(/`|img|example|error/);
  });

  it("in workflow commands", async () => {
    const { stdout } = await check(hostile, "--format", "github");
    expect(stdout.trimEnd().split(/[\r\n]/)).toEqual([
      expect.stringMatching(/^::error title=[^:,]+::POST /),
      expect.stringMatching(/^::warning title=[^:,]+::PATCH .*::error::%250A\\u001b/),
      "The contract check failed: 1 breaking, 1 review, 0 info.",
    ]);
    expect(stdout).not.toContain("##[");
  });

  it("and whole in JSON", async () => {
    const { stdout } = await check(hostile, "--format", "json");
    expect(JSON.parse(stdout).findings[0].field).toBe(`body.${NAME}`);
  });
});

it("checks a saved catalog", async () => {
  const { stdout: saved } = await runCommand(["catalog", "--json"]);
  const compare = (content) => drift(["--catalog", "tools.json"], { "tools.json": content });
  expect((await compare(`\uFEFF${saved.replaceAll("\n", "\r\n")}`)).code).toBe(0);
  expect(await compare(saved.replace('"risk": "destructive"', '"risk": "write"'))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("vercel_delete_project: risk write → destructive"),
  });
  expect(await compare(Buffer.from(`\uFEFF${saved}`, "utf16le"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("UTF-16"),
  });
});

it("gives catalog findings a line each, and their common advice once", async () => {
  const gone = ["vercel_old", "vercel_older"].map((name) => ({ name, hash: "v1:0" }));
  const { stdout } = await drift(["--catalog", "tools.json"], { "tools.json": JSON.stringify(gone) });
  expect(stdout).toMatch(/^breaking +vercel_old: .*\nbreaking +vercel_older: .*\n +The tool went\./);
  expect(stdout.match(/^review /gm)).toHaveLength(17);
  expect(stdout.match(/The tool is new/g)).toHaveLength(1);
});

it.each([
  ["markdown", "### breaking: `vercel_old: tool`"],
  ["github", "::error title=breaking%3A vercel_old%3A tool::"],
])("names the tool in the heading of a catalog finding in %s", async (format, heading) => {
  const files = { "tools.json": '[{ "name": "vercel_old", "hash": "v1:0" }]' };
  expect((await drift(["--catalog", "tools.json", "--format", format], files)).stdout).toContain(heading);
});

it.each([
  [["--contract", "missing.json"], "does not exist"],
  [["--contract", ""], "not empty"],
  [["--contract", "other.json"], "not an OpenAPI"],
  [["--contract", "link.txt"], "holds a URL"],
  [["--catalog", "other.json"], "not a saved catalog"],
  [["--catalog", "other.json", "--base", "other.json"], "cannot be used with"],
  [["--contract", "other.json", "--format", "xml"], "Allowed choices"],
])("exits 2 with the cause for %j", async (args, cause) => {
  const result = await drift(args, { "other.json": "{}", "link.txt": "http://127.0.0.1/contract" });
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

describe("a team's own routes", () => {
  const files = {
    "old.json": JSON.stringify(upstream()),
    "new.json": JSON.stringify(edited(deprecate)),
    "notes.json": "{}",
  };
  function inFolder() {
    const cwd = tempFolder(files);
    const run = (contract, ...args) => runCommand(["drift", "--contract", contract, ...args], { cwd });
    return { run, read: (name) => readFileSync(`${cwd}/${name}`, "utf8") };
  }

  it("are recorded, checked, and recorded again", async () => {
    const { run, read } = inFolder();
    const saving = [
      "--route",
      "POST /v2/files",
      "--route",
      "getTeams",
      "--field",
      "query.limit",
      "--save",
      "usage.json",
    ];
    expect(await run("old.json", ...saving)).toMatchObject({
      code: 0,
      stdout: "usage.json holds 2 routes. Commit it.\n",
    });
    await run("old.json", "--route", "getTeam", "--save", "usage.json");
    expect(JSON.parse(read("usage.json")).routes.map(({ uses }) => uses)).toEqual([
      ["query.limit"],
      null,
      null,
    ]);
    expect(await run("new.json", "--usage", "usage.json", "--format", "github")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(
        /^::warning title=review.*teams.*It is deprecated.*record the routes again/,
      ),
    });
    await run("new.json", "--usage", "usage.json", "--save", "usage.json");
    expect(await run("new.json", "--usage", "usage.json")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^No drift/),
    });
  });

  it.each([
    [["--route", "getTeam"], "needs --save"],
    [["--save", "notes.json"], "is not one that"],
    [["--field", "answer.id", "--route", "getTeam", "--save", "usage.json"], "after the --route"],
    [["--route", "getTeam", "--save", "notes.json"], "is not one that"],
    [["--route", "getTeam", "--save", "no/usage.json"], "cannot be written"],
    [["--usage", "usage.json"], "usage.json"],
  ])("%j exits 2, and writes over nothing", async (args, words) => {
    const { run, read } = inFolder();
    expect(await run("old.json", ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
    expect(read("notes.json")).toBe("{}");
  });
});
