import fc from "fast-check";
import { expect, test } from "vitest";
import { planSchemas } from "../../generated/mcp-schemas.ts";
import { readModelArguments } from "../../src/agents/model-arguments.ts";
import { catalog } from "../../src/index.ts";

const read = (tool, args) =>
  readModelArguments(args, catalog.find(({ name }) => name === `vercel_${tool}`).inputSchema);

test.each([
  ["list_projects", { cursor: "", search: null, limit: "" }, {}],
  ["list_deployments", { cursor: 1700000000000, projectId: "" }, { cursor: "1700000000000" }],
  ["list_deployments", { labels: '{"pr":"7"}' }, { labels: { pr: "7" } }],
  ["upsert_environment_variable", { target: '["preview"]', gitBranch: "" }, { target: ["preview"] }],
  [
    "update_project",
    { settings: '{"framework":null,"buildCommand":"","devCommand":" ","nodeVersion":"22.x"}' },
    { settings: { nodeVersion: "22.x" } },
  ],
  ["update_project", { settings: "", reset: '["framework"]' }, { settings: { framework: null } }],
  ["create_deployment", { projectSettings: { nodeVersion: null }, reset: "", variables: null }, {}],
  ["create_project", { settings: { framework: "", devCommand: "" } }, {}],
  [
    "create_deployment",
    { files: ['{"file":"a","content":"","encoding":""}'], gitSource: null },
    { files: [{ file: "a", content: "" }] },
  ],
])("%s reads %j as %j", (tool, given, meant) => {
  expect(read(tool, given)).toStrictEqual(meant);
});

test.each([
  ["an unknown field", "list_projects", JSON.parse('{"teamId":null,"toString":"","__proto__":"[]"}')],
  ["an empty required field", "get_project", { projectId: "" }],
  ["a number for text", "upsert_environment_variable", { key: 1, secretValue: 1.1 }],
  ["a cursor that has lost digits", "list_projects", { cursor: 2 ** 60 }],
  ["text that is not JSON", "upsert_environment_variable", { target: "['preview']" }],
  ["JSON of another type", "create_deployment", { files: "{}", gitSource: "[]", labels: "null" }],
  ["a deployment's variables", "create_deployment", { variables: { A: "", B: "[1]", reset: " " } }],
  ["what is sent empty", "create_deployment", { labels: {}, gitMetadata: {}, projectSettings: {} }],
  ["the values of a map", "create_deployment", { labels: { a: "", b: null, cursor: 1 } }],
])("%s stays as it is", (_what, tool, args) => {
  expect(Object.entries(read(tool, args))).toStrictEqual(Object.entries(args));
});

test("a secret, a command and a file's content are never rewritten", () => {
  const data = fc.oneof(fc.constantFrom("", "null", " "), fc.json(), fc.string());
  fc.assert(
    fc.property(data, (text) => {
      const deployment = { files: [{ file: "a", content: text }], variables: { A: text } };
      if (text.trim() && text !== "null") deployment.projectSettings = { buildCommand: text };
      expect(read("upsert_environment_variable", { secretValue: text })).toEqual({ secretValue: text });
      expect(read("create_deployment", deployment)).toEqual(deployment);
      expect(read("create_deployment", { files: JSON.stringify(deployment.files) }).files).toEqual(
        deployment.files,
      );
    }),
    { seed: 1 },
  );
});

test("a plan's tasks are read, and a call's arguments are left for its own tool's schema", () => {
  const call = { tool: "vercel_update_project", arguments: '{"settings":{"framework":null}}' };
  const tasks = JSON.stringify([{ description: "Reset", call, projects: null }]);

  expect(readModelArguments({ tasks, replaces: "" }, planSchemas.proposal)).toStrictEqual({
    tasks: [{ description: "Reset", call: { ...call, arguments: { settings: { framework: null } } } }],
  });
});

test("a field that takes text or anything keeps JSON text", () => {
  const properties = {
    any: {},
    either: { anyOf: [{ type: "array" }, { type: "string" }] },
  };
  const args = { any: "{}", either: "[]" };

  expect(readModelArguments(args, { type: "object", properties })).toStrictEqual(args);
});
