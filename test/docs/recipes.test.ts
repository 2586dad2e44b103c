// examples.test.ts runs each program in the docs. These tests run the other recipes, and check what they bring about.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import ts from "typescript";
import { expect, test } from "vitest";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { spawnHost } from "../mcp/host.ts";
import { startFake, tempFolder } from "../support/command.ts";
import { codeOf, EXAMPLE_FILES, ROOT, textOf } from "./blocks.ts";
import { userShell } from "./shell.ts";

const SECRET = "an-example-secret-that-is-long-enough-to-seal-with";

/** A team with the deployed project "web", and a shell that is set up for it. */
async function team() {
  const { fake, env, baseUrl } = await startFake({ buildPace: "instant" });
  fake.addDeployment({ projectId: fake.addProject({ name: "web" }).id });
  const shell = userShell({ ...env, API_KEY: "abc", VERCEL_GUARD_SECRET: SECRET }, EXAMPLE_FILES);
  return { fake, env, baseUrl, ...shell };
}

/** A gateway on the shell's guard.db, with an agent that has this rule for writes. */
async function gatewayOf({ fake, cwd }, tenant, write) {
  const gateway = createGateway({
    store: await openStore(join(cwd, "guard.db")),
    secret: SECRET,
    fetch: fake.fetch,
  });
  const admin = gateway.tenant(tenant);
  const { id } = await admin.addConnection({ token: fake.token, teamId: fake.teamId });
  await admin.setPolicy(id, { actor: "agent", read: "allow", write });
  return { gateway, admin, session: admin.session({ connectionId: id, actor: "agent" }) };
}

const variable = (key) => ({ projectId: "web", key, secretValue: "abc", target: ["preview"] });

test("the shell recipe of the scripts page sets a variable from stdin", async () => {
  const { fake, run } = await team();
  await run(codeOf("docs/client.md", "sh").join(""));
  expect(fake.variables).toMatchObject([{ key: "API_KEY", value: "abc", target: ["preview"] }]);
});

test("the deployment recipes deploy three times, show the log, and find an old preview without deleting it", async () => {
  const { fake, run } = await team();
  const old = fake.addDeployment({ projectId: "web", createdAt: Date.now() - 31 * 86_400_000 });
  fake.setNextBuild({});
  fake.setNextBuild({});
  fake.setNextBuild({ log: ["Compiled the site"] });
  const output = await run(codeOf("docs/deployments.md", "sh").slice(0, -1).join(""));
  expect(fake.deployments.map(({ target }) => target)).toEqual([
    "production",
    "preview",
    "preview",
    "preview",
    "preview",
  ]);
  expect(fake.deployments[3].variables.runtime).toHaveProperty("DATABASE_URL");
  expect(output).toContain("Compiled the site");
  expect(output).toContain(old.url);
});

test("the variable and domain recipes push the file, and print the records to set", async () => {
  const { fake, run } = await team();
  const output = await run(codeOf("docs/variables-and-domains.md", "sh").join(""));
  expect(fake.variables.map(({ key }) => key)).toEqual(["API_URL", "API_KEY"]);
  expect(fake.domains).toMatchObject([
    { name: "example.com" },
    { name: "www.example.com", redirect: "example.com" },
  ]);
  expect(output).toMatch(/CNAME +www/);
});

test("the plan on the concepts page is approved and stopped from a terminal, and the audit finds a change", async () => {
  const world = await team();
  const { gateway, admin, session } = await gatewayOf(world, "acme", "ask");
  const proposal = JSON.parse(codeOf("docs/concepts.md", "json")[0]);
  const plan = await session.proposePlan(proposal);
  const [, decide, audit] = codeOf("docs/gateway.md", "sh");
  const [list, show, approve, stop] = decide.replaceAll("plan_…", plan.id).split("\n");

  expect(await world.run(list)).toContain(plan.id);
  for (const command of [show, `${approve} --yes`])
    expect(await world.run(command)).toMatch(/changes from .* to "22.x"/);
  const { tool, arguments: args } = proposal.tasks[0].call;
  expect(await session.withPlan(plan.id).invoke(tool, args)).toMatchObject({ nodeVersion: "22.x" });
  await session
    .withPlan(plan.id)
    .createDeployment({ projectId: "web", files: [{ file: "a", content: "a" }] });
  await world.run(stop);
  expect(await session.getPlan(plan.id)).toMatchObject({
    status: "stopped",
    stopReason: "Not during the launch",
  });

  const { planId } = await session.upsertEnvironmentVariable(variable("STRIPE_KEY")).catch((error) => error);
  await admin.approvePlan(planId, { approver: "dana" });
  await session.withPlan(planId).upsertEnvironmentVariable(variable("STRIPE_KEY"));
  const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
  const today = audit.replace(/--since \S+ --until \S+/, `--since ${day(-1)} --until ${day(2)}`);
  expect(await world.run(today)).toMatch(/STRIPE_KEY .* applied .* dana/);
  await gateway.close();
});

test("the policy recipe brings an edit of the exported file into force", async () => {
  const world = await team();
  const { gateway, session } = await gatewayOf(world, "acme", "allow");
  const [save, apply] = codeOf("docs/gateway.md", "sh")[0].split("\n");
  await world.run(save);
  const file = join(world.cwd, "policies.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("write: allow", "write: ask"));
  await world.run(apply);
  await expect(session.createProject({ name: "shop" })).rejects.toMatchObject({
    code: "vercel_approval_required",
  });
  await gateway.close();
});

test("the collector's recipe appends each entry once, however often it runs", async () => {
  const world = await team();
  const { gateway, admin, session } = await gatewayOf(world, "acme", "allow");
  const collect = codeOf("docs/gateway.md", "sh").find((code) => code.includes("--after"));
  await world.run(collect);
  await session.listProjects();
  await world.run(collect);
  const lines = readFileSync(join(world.cwd, "audit.ndjson"), "utf8").trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual((await admin.audit()).entries.toReversed());
  await gateway.close();
});

test("the upkeep recipes settle a lost call by reading, and another by a person's word", async () => {
  const world = await team();
  const { gateway, admin, session } = await gatewayOf(world, "default", "allow");
  world.fake.injectFault({ method: "POST", when: "after", drop: true });
  await expect(session.createProject({ name: "shop" })).rejects.toMatchObject({ outcome: "unknown" });
  world.fake.injectFault({ method: "POST", drop: true });
  await expect(session.upsertEnvironmentVariable(variable("A"))).rejects.toMatchObject({
    outcome: "unknown",
  });
  const [lost, made] = (await admin.listUnsettled()).calls.map(({ callId }) => callId);
  const [settle, prune] = codeOf("docs/upkeep.md", "sh");
  const [list, read, record] = settle.split("\n");

  expect(await world.run(list)).toContain(made);
  expect(await world.run(read.replace("call_…", made))).toContain("applied");
  // The command refuses `not_sent` for a call that may still be running, as this one may.
  await expect(world.run(record.replace("call_…", lost))).rejects.toThrow("may still arrive");
  await world.run(prune);
  expect((await admin.listUnsettled()).calls).toMatchObject([{ callId: lost }]);
  await gateway.close();
});

test("the OpenTelemetry recipe ends a span for a change", async () => {
  const { fake, baseUrl, cwd, run } = await team();
  const change = `
    const admin = gateway.tenant("acme");
    const { id } = await admin.addConnection({ token: "${fake.token}", teamId: "${fake.teamId}" });
    await admin.setPolicy(id, { actor: "agent", write: "allow" });
    await admin.session({ connectionId: id, actor: "agent" }).createProject({ name: "shop" });`;
  const code = codeOf("docs/upkeep.md", "ts")[0]
    .replace("createGateway({", `createGateway({ baseUrl: "${baseUrl}",`)
    .replace("console.log(await gateway.health());", change);
  writeFileSync(join(cwd, "trace.mjs"), ts.transpile(code, { target: ts.ScriptTarget.ES2023 }));
  expect(await run("node trace.mjs")).toMatch(/'guard.outcome': 'applied'[^}]*}\nvercel_create_project\n$/);
});

test("pg reads sslmode as the reference says", () => {
  const tlsFor = (query) => new pg.Client({ connectionString: `postgres://db.example/guard?${query}` }).ssl;
  const checked = {};
  const unchecked = { rejectUnauthorized: false };
  const modes = {
    disable: false,
    "verify-full": checked,
    prefer: checked,
    require: checked,
    "verify-ca": checked,
    "no-verify": unchecked,
    allow: checked,
  };
  for (const [mode, tls] of Object.entries(modes)) {
    expect(textOf("docs/reference/gateway.md")).toContain(`\`${mode}\``);
    expect(tlsFor(`sslmode=${mode}`), mode).toEqual(tls);
  }
  expect(tlsFor("")).toBe(false);
  expect(tlsFor("uselibpqcompat=true&sslmode=prefer")).toEqual(unchecked);
});

test("the upgrade steps migrate a store of 0.1.0, and accept the new revisions", async () => {
  const { cwd, run } = await team();
  copyFileSync(join(ROOT, "test/compatibility/fixtures/0.1.0/store.db"), join(cwd, "guard.db"));
  copyFileSync(join(ROOT, "test/compatibility/fixtures/0.1.0/catalog.json"), join(cwd, "tools.json"));
  const [migrate, accept] = codeOf("docs/upgrading.md", "sh");
  const [check, save] = accept.split("\n");

  await run(migrate);
  // The format's table has one row for each migration.
  const formats = new Database(join(cwd, "guard.db"))
    .prepare("SELECT version FROM vercel_guard_format")
    .all();
  expect(formats).toMatchObject([{ version: 1 }, { version: 2 }]);
  await expect(run(check)).rejects.toThrow(/exited with 1:[\s\S]*errorMessage/);
  await run(`${save}\n${check}`);
  expect(readFileSync(join(cwd, "tools.json"), "utf8")).toContain("errorMessage");
});

// vite-preview.test.ts runs the recipe that has a root.
const HOST_SETTINGS = codeOf("docs/mcp.md", "json").filter(
  (code) => /"command"/.test(code) && !/--root/.test(code),
);

test.for(HOST_SETTINGS.map((code) => JSON.parse(code)))(
  "the MCP host's settings %# start a server that can read and ask",
  async ({ mcpServers, servers = mcpServers }) => {
    const { env } = await team();
    const { ok, names } = await spawnHost(servers.vercel.args.slice(1), { ...env, HOME: tempFolder() });
    expect(await ok("vercel_get_project", { projectId: "web" })).toMatchObject({ name: "web" });
    expect(names).toContain("propose_plan");
  },
);
