import { Ajv } from "ajv";
import { build } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catalog, modelTools } from "../../src/index.ts";
import { releases } from "../compatibility/releases.ts";
import { ALLOW, setUp as setUpGateway } from "../gateway/setup.ts";
import { FILES, failure, quickWorld } from "../support/world.ts";

const STRICT = { strict: true };
const SETTINGS = { framework: "vite", buildCommand: "make", devCommand: "dev", rootDirectory: "apps/web" };

function setUp(options = {}, clientOptions = {}) {
  const world = quickWorld({ ...clientOptions, allow: { maxRisk: "destructive", ...clientOptions.allow } });
  Object.assign(world.web, SETTINGS);
  const tools = modelTools(world.vercel, options);
  const tool = (name) => tools.find((it) => it.name === `vercel_${name.replace("vercel_", "")}`);
  return { ...world, tools, tool, call: (name, args, more) => tool(name).execute(args, more) };
}

/** As a model in strict mode sends them: every field, with null for those that it has no use for. */
function filled(args, schema) {
  const { properties, items } = schema.anyOf?.[0] ?? schema;
  if (args === undefined) return null;
  if (items) return args.map((item) => filled(item, items));
  if (!properties) return args;
  return Object.fromEntries(Object.entries(properties).map(([name, it]) => [name, filled(args[name], it)]));
}

test("it gives the tools that the client allows, with the catalog's schemas", () => {
  const { tools } = setUp({}, { allow: { maxRisk: "read" } });
  expect(tools).toEqual(
    catalog
      .filter(({ risk }) => risk === "read")
      .map(({ name, description, risk, inputSchema }) => ({
        name,
        description,
        risk,
        parameters: inputSchema,
        execute: expect.any(Function),
      })),
  );
});

const namesOf = (...risks) => catalog.filter(({ risk }) => risks.includes(risk)).map(({ name }) => name);

test.for([
  [{}, namesOf("read")],
  [{ allow: {} }, namesOf("read")],
  [{ allow: { projects: ["web"], production: false }, authorize: () => true }, namesOf("read")],
  [{ allow: { maxRisk: "write" } }, namesOf("read", "write")],
  [{ allow: { maxRisk: "destructive" } }, namesOf("read", "write", "destructive")],
  [{ allow: { tools: ["vercel_delete_deployment"] } }, ["vercel_delete_deployment"]],
])("a client with %j offers a change only if it says so", ([options, names]) => {
  expect(modelTools(quickWorld(options).vercel).map(({ name }) => name)).toEqual(names);
});

test("the default form has no const and no null, and no more than 16 unions", () => {
  const text = JSON.stringify(setUp().tools.map(({ parameters }) => parameters));
  expect(text).not.toMatch(/"const":|null/i);
  expect(text.match(/"anyOf"/g).length).toBeLessThanOrEqual(16);
});

test.for(catalog.map(({ name }) => name))("%s in default form does what invoke does", async (name) => {
  const [typed, model] = [setUp(), setUp()];
  expect(new Ajv().validate(model.tool(name).parameters, model.calls[name])).toBe(true);
  await typed.vercel.invoke(name, typed.calls[name]);
  await model.call(name, model.calls[name]);
  expect(model.events[0].arguments).toEqual(typed.events[0].arguments);
});

test.for([
  ["unknown", () => Promise.reject(new TypeError("socket closed"))],
  ["applied", async (answer) => Response.json({ ...(await answer.json()), target: "production" })],
])("a change whose outcome is %s is a result, so that no framework retries it", async ([outcome, spoil]) => {
  const { call, fake, mutations } = setUp(
    {},
    {
      async fetch(url, init) {
        const answer = await fake.fetch(url, init);
        return init.method === "POST" ? spoil(answer) : answer;
      },
    },
  );
  const result = await call("create_deployment", {
    projectId: "web",
    files: FILES,
    variables: { A: "hush-hush" },
  });
  expect(result).toMatchObject({ error: { outcome, code: expect.any(String), message: expect.any(String) } });
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  expect(JSON.stringify(result)).not.toContain("hush-hush");
  expect(mutations()).toHaveLength(1);
});

test("with strict, a deployment's variables are a list of keys and values", async () => {
  const { call, tool, mutations } = setUp(STRICT);
  const { parameters } = tool("create_deployment");
  const variables = [
    { key: "A", value: "[1]" },
    { key: "B", value: "" },
  ];
  const args = filled({ projectId: "web", files: FILES, variables }, parameters);
  expect(new Ajv().validate(parameters, args)).toBe(true);
  await call("create_deployment", args);
  expect(mutations()[0].body.env).toEqual({ A: "[1]", B: "" });
});

test.for([{}, STRICT])(
  "a framework may change the schemas, and it changes nothing else (%j)",
  async (options) => {
    const { tools, call, vercel } = setUp(options);
    const before = JSON.stringify(tools);
    const seen = new Set();
    function wreck(part) {
      expect(seen.has(part)).toBe(false);
      seen.add(part);
      for (const [key, inner] of Object.entries(part)) {
        if (typeof inner === "object") wreck(inner);
        delete part[key];
      }
    }
    for (const { parameters } of tools) wreck(parameters);

    expect(JSON.stringify(modelTools(vercel, options))).toBe(before);
    expect((await call("list_projects", { cursor: "" })).projects).toHaveLength(1);
  },
);

test.for(catalog.map(({ name }) => name))("%s in strict form does what invoke does", async (name) => {
  const [plain, strict] = [setUp(), setUp(STRICT)];
  const { parameters } = strict.tool(name);
  const args = filled(strict.calls[name], parameters);
  expect(new Ajv().validate(parameters, args)).toBe(true);

  await plain.vercel.invoke(name, plain.calls[name]);
  await strict.call(name, args);

  expect(strict.events[0].arguments).toEqual(plain.events[0].arguments);
  expect(JSON.stringify(parameters)).not.toMatch(/"(default|examples)":|Null (puts|means)/);
});

test("a typed call keeps null, and has no reset", async () => {
  const { vercel, web } = setUp();
  await vercel.updateProject({ projectId: "web", settings: { buildCommand: null } });
  expect(web).toMatchObject({ ...SETTINGS, buildCommand: null });
  const error = await failure(vercel.updateProject({ projectId: "web", settings: {}, reset: ["framework"] }));
  expect(error.issues).toContainEqual({ path: "reset", message: "is not a known field" });
});

test.for([{}, STRICT])(
  "a setting changes only if it has a value or is named in reset (%j)",
  async (options) => {
    const names = Object.keys(SETTINGS);
    const { call, web } = setUp(options);
    const blanks = fc.array(fc.constantFrom(null, "", undefined), { minLength: 4, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(fc.subarray(names), fc.subarray(names), blanks, async (set, others, blank) => {
        const reset = others.filter((name) => !set.includes(name));
        Object.assign(web, SETTINGS);
        const given = names.map((name, index) => [name, set.includes(name) ? "astro" : blank[index]]);
        const settings = { ...Object.fromEntries(given), nodeVersion: "22.x" };
        await call("update_project", { projectId: "web", settings, reset });
        expect(web).toMatchObject({
          ...SETTINGS,
          ...Object.fromEntries([...set.map((it) => [it, "astro"]), ...reset.map((it) => [it, null])]),
        });
      }),
      { numRuns: 40, seed: 1 },
    );
  },
);

test("with strict, settings of nulls leave a preview a preview, and a reset counts as production", async () => {
  const { call, tool, web } = setUp(STRICT, { allow: { production: false } });
  const given = {
    projectId: "web",
    files: FILES,
    projectSettings: {},
    gitMetadata: {},
    labels: [],
    reset: [],
  };
  const args = filled(given, tool("create_deployment").parameters);

  expect(await call("create_deployment", args)).toMatchObject({ target: "preview" });
  const error = await failure(
    call("create_deployment", { ...args, projectSettings: null, saveSettings: true, reset: '["framework"]' }),
  );
  expect(error.code).toBe("vercel_not_allowed");
  expect(web).toMatchObject(SETTINGS);
});

test.for([[[{ key: "pr", value: "7" }]], ['[{"key":"pr","value":"7"}]'], [{ pr: "7" }], ['{"pr":"7"}']])(
  "with strict, labels can be %j",
  async ([labels]) => {
    const { call } = setUp(STRICT);
    const { id } = await call("create_deployment", { projectId: "web", files: FILES, labels });
    const { deployments } = await call("list_deployments", { labels });
    expect(deployments).toMatchObject([{ id, labels: { pr: "7" } }]);
  },
);

const pair = { key: "pr", value: "7" };
test.for([
  ["update_project", { settings: { devCommand: "a" }, reset: ["devCommand"] }, "reset", /also given a value/],
  ["update_project", { settings: {}, reset: ["nodeVersion"] }, "reset", /some of framework, buildCommand/],
  ["update_project", { settings: {}, reset: "framework" }, "reset", /must be a list/],
  ["update_project", { settings: {}, reset: false }, "reset", /must be a list/],
  ["update_project", { settings: { buildCommand: "null" } }, "settings.buildCommand", /name it in reset/],
  ["update_project", { settings: { framework: null } }, "settings", /at least one setting/],
  [
    "update_project",
    { settings: { buildComand: null, devCommand: "a" } },
    "settings.buildComand",
    /not a known/,
  ],
  ["update_project", { settings: "none", reset: ["framework"] }, "settings", /expected object/],
  ["get_project", { reset: ["framework"] }, "reset", /not a known field/],
  ["list_deployments", { labels: [pair, pair] }, "labels", /twice/],
  ["list_deployments", { labels: ["pr=7"] }, "labels", /list of \{ key, value \}/],
  ["list_deployments", { labels: [{ key: "pr" }] }, "labels", /one line/],
])("%s refuses %j", async ([name, args, path, message]) => {
  const { call, fake } = setUp({ strict: path === "labels" });
  const error = await failure(call(name, { projectId: "web", ...args }));
  expect(error).toMatchObject({ code: "vercel_arguments_invalid", outcome: "not_sent", issues: [{ path }] });
  expect(error.message).toMatch(message);
  expect(fake.requests).toEqual([]);
});

test.for([{}, STRICT])("execute forgives what invoke refuses (%j)", async (options) => {
  const { call, vercel, fake } = setUp(options);
  const secretValue = '["preview"]';
  const variable = { projectId: "web", key: "A", secretValue, target: '["preview"]', gitBranch: null };
  for (const [name, args] of [
    ["list_projects", { cursor: "" }],
    ["list_projects", ""],
    ["list_projects", null],
    ["get_project", '{"projectId":"web"}'],
    ["list_deployments", { cursor: Date.now(), state: null }],
    ["upsert_environment_variable", variable],
  ]) {
    await call(name, args);
    expect((await failure(vercel.invoke(`vercel_${name}`, args))).code).toBe("vercel_arguments_invalid");
  }
  expect(fake.variables.at(-1)).toMatchObject({ value: secretValue, target: ["preview"] });
});

test("execute passes on the signal, and ignores a framework's other options", async () => {
  const { call } = setUp();
  await call("list_projects", {}, { toolCallId: "1", messages: [] });
  expect((await failure(call("list_projects", {}, { signal: AbortSignal.abort() }))).code).toBe(
    "vercel_aborted",
  );
});

test("a client that is held to an earlier review shows that revision", () => {
  const { tool } = setUp(STRICT, { reviewed: releases[0].catalog });
  expect(tool("list_deployments").parameters.required).toEqual([
    "projectId",
    "state",
    "target",
    "limit",
    "cursor",
  ]);
});

test("a gateway session gives the tools of its policy, and they stay under it", async () => {
  const { session, web, setPolicy } = await setUpGateway({ ...ALLOW, destructive: "deny" });
  const tools = await modelTools(session, STRICT);
  expect(tools.map(({ name }) => name)).toEqual((await session.listTools()).map(({ name }) => name));
  const { execute } = tools.find(({ name }) => name === "vercel_update_project");
  const args = { projectId: "web", settings: { buildCommand: "make", framework: null }, reset: null };

  await execute(args);
  expect(web.buildCommand).toBe("make");
  await setPolicy({ read: "allow", write: "ask", destructive: "deny" });
  expect((await failure(execute(args))).code).toBe("vercel_approval_required");
});

test("a wrong client or option is named", () => {
  const { vercel } = quickWorld();
  for (const wrong of [undefined, catalog, { invoke: vercel.invoke }])
    expect(() => modelTools(wrong)).toThrow("modelTools takes a client or a gateway session.");
  expect(() => modelTools(vercel, { stict: true })).toThrow("stict: is not a known field");
  expect(() => modelTools(vercel, { strict: "false" })).toThrow("strict: expected boolean");
});

test("a program that does not import modelTools bundles none of it", async () => {
  async function marksIn(name) {
    const stdin = { contents: `export { ${name} } from "./dist/index.js";`, resolveDir: "." };
    const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
    return ["modelTools", "strictSchema", "readModelArguments"].filter((it) =>
      outputFiles[0].text.includes(it),
    );
  }
  expect(await marksIn("modelTools")).toHaveLength(3);
  expect(await marksIn("createClient")).toEqual([]);
});

test("an app's tools keep their provider's schema and arguments, and have no strict form", async () => {
  const inputSchema = { type: "object", properties: { team: { $ref: "#/$defs/team" } }, $defs: { team: {} } };
  const listed = { name: "save_issue", description: "Saves an issue.", risk: "write" };
  const session = {
    kind: "app",
    listTools: async () => [{ ...listed, inputSchema }],
    invoke: async (name, args) => ({ name, args }),
  };
  const [tool] = await modelTools(session);
  const args = { team: null, title: "", cursor: 1, labels: '["bug"]' };

  expect(tool).toEqual({ ...listed, parameters: inputSchema, execute: expect.any(Function) });
  expect(tool.parameters.properties).not.toBe(inputSchema.properties);
  for (const given of [args, JSON.stringify(args)])
    expect(await tool.execute(given)).toEqual({ name: "save_issue", args });
  expect(() => modelTools(session, STRICT)).toThrow("no strict form");
});
