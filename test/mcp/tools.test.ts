import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { catalog } from "../../src/index.ts";
import { createMcpServer } from "../../src/mcp/index.ts";
import { childEnv, runCommand, tempFolder } from "../support/command.ts";
import { serveInProcess } from "../support/in-process.ts";
import { FILES } from "../support/world.ts";
import { APPROVE, ERAS, embed, runHost, startVercel } from "./host.ts";

const ajv = new Ajv({ strict: true });
const ALL = { allow: { maxRisk: "destructive" } };
const PLAN_TOOLS = ["propose_plan", "get_plan", "complete_plan"];
const namesOf = (...risks) => catalog.filter(({ risk }) => risks.includes(risk)).map(({ name }) => name);

test.for(ERAS)("by default there are six reads and no stored state (%s)", async (era) => {
  const { env } = await startVercel();
  const folder = tempFolder();
  const settings = { ...env, HOME: folder, VERCEL_GUARD_STORE: "guard.db" };
  const { names, ok } = await runHost([], settings, { era }, folder);

  expect(names).toEqual(namesOf("read"));
  expect(names).toHaveLength(6);
  expect((await ok("vercel_get_project", { projectId: "web" })).name).toBe("web");
  expect(readdirSync(folder)).toEqual([]);
});

test.for([
  ["--max-risk write", [...namesOf("read", "write"), ...PLAN_TOOLS]],
  ["--max-risk destructive", [...namesOf("read", "write", "destructive"), ...PLAN_TOOLS]],
  ["--tools get_project,listDomains", ["vercel_get_project", "vercel_list_domains"]],
  ["--max-risk write --tools vercel_add_domain", ["vercel_add_domain", ...PLAN_TOOLS]],
])("%s lists its tools without a token", async ([flags, expected]) => {
  expect((await runHost(flags.split(" "), {})).names).toEqual(expected);
});

test.for([
  [["--tools", "delete_project"], "needs the maximum risk to be set to destructive"],
  [["--tools", "get_projects"], "there is no tool"],
  [["--project", ""], "allow.projects.0"],
  [["--store", ""], "store"],
  [["--root", "."], "needs the maximum risk to be write"],
  [["--max-risk", "write", "--root", "nowhere"], "is not a folder"],
  [["--max-risk", "write", "--root", ""], "root"],
  [["--max-risk", "all"], "read, write, destructive"],
  [["--observer", "--max-risk", "write"], "exactly four reads"],
])("%j does not start", async ([flags, cause]) => {
  const { stdin, stdout, done } = serveInProcess(["mcp", ...flags], { env: childEnv(), cwd: tempFolder() });
  stdin.end();
  expect(await done).toEqual({ code: 2, stderr: expect.stringContaining(cause) });
  expect(stdout.readableLength).toBe(0);
});

test.for([
  { allow: undefined },
  { teamId: undefined },
  { maxRisk: "write" },
  { allow: { projects: undefined } },
])("the options %o are refused", (options) => {
  expect(() => createMcpServer(options)).toThrow(expect.objectContaining({ code: "vercel_config_invalid" }));
});

test.for(catalog)("$name is the catalog's, and its result fits both schemas", async (entry) => {
  const { name, title, description, annotations, inputSchema, outputSchema, risk } = entry;
  const { client, tools, ok, calls, prompts, mutations } = await embed(ALL, { answer: APPROVE });
  const listed = tools.find((tool) => tool.name === name);
  expect(listed).toMatchObject({ title, description, annotations });
  expect(ajv.validate(listed.inputSchema, calls[name])).toBe(true);
  const added = Object.keys(listed.inputSchema.properties).filter((key) => !(key in inputSchema.properties));
  expect(added.filter((key) => key !== "reset")).toEqual([
    ...(risk === "read" ? ["planId"] : ["planId", "idempotencyKey", "reason"]),
    ...(/(get|create)_deployment$/.test(name) ? ["waitSeconds"] : []),
  ]);

  const result = await ok(name, calls[name]);
  for (const schema of [outputSchema, listed.outputSchema]) expect(ajv.validate(schema, result)).toBe(true);
  expect(ajv.validate(listed.outputSchema, { ...result, [Object.keys(result)[0]]: 1 })).toBe(false);
  expect([prompts.length, mutations().length]).toEqual(risk === "read" ? [0, 0] : [1, 1]);
  expect((await client.listTools()).tools).toEqual(tools);
});

test.for([
  [{ ...ALL, ask: false }, "only if it is destructive or may reach production"],
  [{ allow: { maxRisk: "write", production: false } }, "vercel_add_domain, vercel_verify_domain."],
  [{ allow: { projects: ["web"] } }, '["web"]'],
  [{ allow: { projects: ["web"] }, observer: true }, '["web"]'],
  [{ allow: { maxRisk: "write", tools: ["vercel_create_deployment"] } }, "may not have projectSettings"],
  [{ allow: { maxRisk: "write", tools: ["vercel_create_deployment"] } }, "may not have variables"],
])("the instructions of %j tell the model its limits", async ([options, limit]) => {
  expect((await embed(options)).client.getInstructions()).toContain(limit);
  expect((await embed(ALL)).client.getInstructions()).not.toContain(limit);
});

test("projectSettings need vercel_update_project, and nobody is asked without it", async () => {
  const allow = { maxRisk: "write", tools: ["vercel_create_deployment"] };
  const { fails, prompts } = await embed({ allow }, { answer: APPROVE });
  const args = { projectId: "web", files: FILES, projectSettings: { buildCommand: "make" } };
  expect((await fails("vercel_create_deployment", args)).code).toBe("vercel_policy_denied");
  expect(prompts).toEqual([]);
});

test("null counts as left out", async () => {
  const { ok, mutations } = await embed(ALL, { answer: APPROVE });
  await ok("vercel_list_projects", { search: null, limit: null, cursor: null });
  const files = [{ ...FILES[0], encoding: null, link: null }];
  const blanks = { gitSource: null, planId: null, variables: null, projectSettings: { framework: null } };
  await ok("vercel_create_deployment", { projectId: "web", files, ...blanks });
  expect(mutations()[0].body.projectSettings).toBeUndefined();
});

test("an empty option, a number for a cursor and a list sent as text are forgiven, and data is kept", async () => {
  const { ok, fake } = await embed(ALL, { answer: APPROVE });
  expect((await ok("vercel_list_projects", { cursor: "" })).projects).toHaveLength(1);
  await ok("vercel_list_deployments", { cursor: Date.now() });
  const variable = { projectId: "web", key: "A", secretValue: "[1]", target: '["preview"]', gitBranch: "" };
  await ok("vercel_upsert_environment_variable", { ...variable, planId: "" });
  expect(fake.variables.at(-1)).toMatchObject({ value: "[1]", target: ["preview"] });

  const call = { tool: "vercel_upsert_environment_variable", arguments: { ...variable, key: "B" } };
  const tasks = JSON.stringify([{ description: "Set B", call }]);
  const plan = await ok("propose_plan", { intent: "Set B", tasks });
  await ok(call.tool, { ...call.arguments, planId: plan.id });
  expect(fake.variables.at(-1)).toMatchObject({ key: "B", value: "[1]", target: ["preview"] });
});

/** What the MCP inspector's strict check reports: a bare boolean, a list of types, a reference, or no type. */
function portabilityFaults(schema, path) {
  if (typeof schema !== "object" || "$ref" in schema) return [path];
  if (!schema.anyOf && typeof schema.type !== "string") return [path];
  const parts = { ...schema.properties, ...schema.anyOf, ...("items" in schema && { "[]": schema.items }) };
  return Object.entries(parts).flatMap(([key, part]) => portabilityFaults(part, `${path}.${key}`));
}

test("the portability check finds each kind of fault", () => {
  const properties = {
    a: true,
    b: { type: ["string", "null"] },
    c: { anyOf: [{}] },
    d: { $ref: "other.json" },
  };
  expect(portabilityFaults({ type: "object", properties }, "")).toEqual([".a", ".b", ".c.0", ".d"]);
});

test.for([{ ...ALL, root: "." }, { observer: true }])(
  "every schema of %j is valid and portable",
  async (options) => {
    for (const { name, inputSchema, outputSchema } of (await embed(options)).tools) {
      for (const schema of [inputSchema, outputSchema]) {
        ajv.compile(schema);
        expect(portabilityFaults(schema, name)).toEqual([]);
        expect(schema.type).toBe("object");
        expect(JSON.stringify(inputSchema)).not.toMatch(/"const":|null/i);
        expect(schema.anyOf ?? schema.oneOf ?? schema.allOf).toBeUndefined();
      }
    }
  },
);

test("the whole list, with plans and folders, is under 36 KB", async () => {
  const { tools } = await embed({ ...ALL, root: "." });
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(36_000);
});

test("server.json describes this version, with flags and settings that the command has", async () => {
  const { version, description, packages } = JSON.parse(readFileSync("server.json", "utf8"));
  const [{ packageArguments, environmentVariables, ...npm }] = packages;
  expect([version, npm.version, npm.identifier]).toEqual([manifest.version, manifest.version, manifest.name]);
  expect(description.length).toBeLessThanOrEqual(100);

  const [{ value: command }, ...flags] = packageArguments;
  const help = (await runCommand([command, "--help"])).stdout + (await runCommand(["--help"])).stdout;
  for (const { name } of [...flags, ...environmentVariables]) expect(help).toContain(`${name} `);
});
