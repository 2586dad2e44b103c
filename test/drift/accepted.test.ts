import { readFileSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { checkContract, checkUsage, recordFindings } from "../../src/drift/index.ts";
import { runCommand, tempFolder } from "../support/command.ts";
import { answerOf, edited, moveRoute, operationOf, upstream } from "./contracts.ts";

const usage = readFileSync(new URL("../compatibility/fixtures/0.2.0/usage.json", import.meta.url), "utf8");
const deprecate = (it) => Object.assign(operationOf(it, "getTeam"), { deprecated: true });
const moveTo = (path) => (it) => moveRoute(it, "getProjects", path);
const addStates = (states) => (it) =>
  answerOf(it, "cancelDeployment").properties.readyState.enum.push(...states);
const obscure = (not) => (it) => Object.assign(answerOf(it, "getProject").properties.id, { not });

const accepting = async (edit) => recordFindings(await checkContract({ contract: edited(edit) }));
const deprecation = await accepting(deprecate);

it("passes what was accepted, and nothing else", async () => {
  const accept = deprecation;
  expect(await checkContract({ contract: edited(deprecate), accept })).toMatchObject({
    ok: true,
    findings: [],
    accepted: [{ verdict: "review", field: "route" }],
    gone: [],
  });
  const contract = edited(moveTo("/v11/projects"), edited(deprecate));
  const report = await checkContract({ contract, accept: JSON.parse(accept) });
  expect(report).toMatchObject({ ok: false, findings: [{ route: "GET /v10/projects" }], gone: [] });
  expect(recordFindings(report)).toBe(recordFindings(await checkContract({ contract })));
});

const MANY = Array.from({ length: 30 }, (_, index) => `NEW_${index}`);

it.each([
  ["a route that moves again", moveTo("/v11/projects"), moveTo("/v12/projects")],
  ["one more state", addStates(["PAUSED"]), addStates(["PAUSED", "FROZEN"])],
  ["the last of many states", addStates([...MANY, "Y"]), addStates([...MANY, "Z"])],
  ["a change under a keyword that is not understood", obscure({ const: "a" }), obscure({ const: "b" })],
])("alarms again on %s", async (_, first, second) => {
  const report = await checkContract({ contract: edited(second), accept: await accepting(first) });
  expect(report).toMatchObject({ ok: false, findings: [expect.anything()], accepted: [], gone: [] });
  expect(recordFindings(report)).toBe(await accepting(second));
});

it("does not go by a finding's wording, and keeps no info", async () => {
  const both = (it) => deprecate(it) && answerOf(it, "getProject").properties.framework.enum.push("new");
  const accept = JSON.parse(await accepting(both));
  expect(accept.findings).toMatchObject([{ verdict: "review" }]);
  accept.findings[0].change = "Reworded.";
  expect((await checkContract({ contract: edited(both), accept })).ok).toBe(true);
});

it.each([
  ["a usage file", usage, /is a usage file/],
  ["a later version", '{"vercelGuardAccepted":2,"other":1}', /later release/],
  ["a catalog", "[]", /is not one that/],
  ["an empty file", "\n", /is empty/],
  ["a file's name", "accepted.json", /its text is needed/],
  ["half an entry", '{"vercelGuardAccepted":1,"findings":[{"route":null}]}', /findings\.0\.field/],
])("refuses %s before it downloads anything", async (_, accept, cause) => {
  await expect(checkContract({ accept, fetch: () => expect.unreachable() })).rejects.toMatchObject({
    code: "vercel_arguments_invalid",
    message: expect.stringMatching(cause),
  });
});

it("is not taken for a usage file", async () => {
  await expect(checkUsage(deprecation, { contract: upstream() })).rejects.toThrow("--accept");
});

describe("the command", () => {
  function inFolder(files = {}) {
    const contracts = {
      "old.json": JSON.stringify(upstream()),
      "new.json": JSON.stringify(edited(deprecate)),
    };
    const cwd = tempFolder({ ...contracts, ...files });
    return {
      cwd,
      run: (contract, ...args) => runCommand(["drift", "--contract", contract, ...args], { cwd }),
      read: (name) => readFileSync(`${cwd}/${name}`, "utf8"),
    };
  }

  it("saves, accepts, and drops what has gone at the next save", async () => {
    const { run, read } = inFolder();
    expect((await run("new.json", "--save", "ok.json")).code).toBe(0);
    expect(read("ok.json")).toBe(deprecation);
    expect((await run("new.json")).code).toBe(1);
    expect((await run("new.json", "--accept", "ok.json")).code).toBe(0);
    expect(JSON.parse((await run("old.json", "--save", "ok.json", "--json")).stdout)).toEqual({ saved: [] });
    expect((await run("new.json", "--accept", "ok.json")).code).toBe(1);
  });

  it.each([
    ["text", /^gone +GET \/v2\/teams\/\{teamId\}: route$/m],
    ["markdown", /^### gone: `GET \/v2\/teams\/\{teamId\}: route`$/m],
    ["github", /^::notice title=gone%3A GET \/v2\/teams\/\{teamId\}/m],
    ["json", /"gone": \[\s+\{\s+"route": "GET \/v2\/teams\/\{teamId\}"/],
  ])("points out in %s what has gone, from a file that Windows saved", async (format, line) => {
    const accept = deprecation.replace("It is deprecated.", "\\n::error::<b>");
    const { run } = inFolder({ "ok.json": `\uFEFF${accept.replaceAll("\n", "\r\n")}` });
    const { code, stdout } = await run("old.json", "--accept", "ok.json", "--format", format);
    expect([code, stdout]).toEqual([0, expect.stringMatching(line)]);
    expect(stdout).not.toMatch(/^::error/m);
  });

  it("never writes findings over a usage file", async () => {
    const { run, read } = inFolder({ "usage.json": usage });
    const { code, stderr } = await run("new.json", "--save", "usage.json");
    expect([code, stderr]).toEqual([2, expect.stringContaining("usage.json was left as it is")]);
    expect(read("usage.json")).toBe(usage);
  });

  it("shows what a save accepts anew, and writes through a link", async () => {
    const newer = JSON.stringify(edited(moveTo("/v11/projects"), edited(deprecate)));
    const { cwd, run, read } = inFolder({ "shared.json": deprecation, "newer.json": newer });
    symlinkSync("shared.json", `${cwd}/ok.json`);
    const { stdout } = await run("newer.json", "--save", "ok.json");
    expect(stdout.match(/^Now accepted.*/gm)).toEqual([
      "Now accepted: breaking: GET /v10/projects: route: GET /v10/projects → GET /v11/projects",
    ]);
    expect(JSON.parse(read("shared.json")).findings).toHaveLength(2);
  });

  it.each(["-", "."])("saves only to a file, which %s is not", async (path) => {
    const { code, stderr } = await inFolder().run("new.json", "--save", path);
    expect([code, stderr]).toEqual([2, expect.stringContaining("is not a file")]);
  });
});
