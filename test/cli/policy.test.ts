import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ASK, DEPLOY_TASK, SECRET, setUp } from "../gateway/setup.ts";
import { runCommand, tempFolder } from "../support/command.ts";
import { sqlite } from "../support/stores.ts";

async function start() {
  const location = await sqlite.location();
  const world = await setUp(ASK, { location, connection: { id: "shop" } });
  const cwd = tempFolder();
  const run = (...args) =>
    runCommand(["policy", ...args, "--store", location, "--tenant", "acme"], {
      cwd,
      env: { VERCEL_GUARD_SECRET: SECRET },
    });
  function apply(text, ...flags) {
    writeFileSync(join(cwd, "policies"), text);
    return run("apply", "policies", ...flags);
  }
  const state = async () => [await world.admin.listPolicies("shop"), await world.admin.audit()];
  return { ...world, run, apply, state };
}

const BOT = "policies:\n  - connectionId: shop\n    actor: bot\n    read: allow\n";

test("what export prints applies without a change, in both formats and as Windows saves it", async () => {
  const { run, apply, state, setPolicy, admin, fake } = await start();
  const actors = ["007", "true", "a: b #c", "x##[group]", "\u202eé", "*"];
  const limits = { projects: ["cust-*", "2024"], buildLogs: false, tools: { vercel_get_project: "ask" } };
  for (const actor of actors) await setPolicy({ ...ASK, ...limits }, actor);
  await setPolicy({ projects: [], tools: {} }, "idle");
  await admin.addConnection({ id: "gone", teamId: fake.teamId, token: fake.token });
  await admin.setPolicy("gone", { actor: "old" });
  await admin.removeConnection("gone");
  const before = await state();
  const [yaml, json] = [(await run("export")).stdout, (await run("export", "--json")).stdout];
  expect(parse(yaml)).toEqual(JSON.parse(json));
  expect(
    parse(yaml)
      .policies.map(({ actor }) => actor)
      .sort(),
  ).toEqual([...actors, "agent-1", "idle"].sort());
  for (const text of [yaml, json, `\uFEFF${yaml.replaceAll("\n", "\r\n")}`])
    for (const flags of [["--dry-run"], []]) expect((await apply(text, "--prune", ...flags)).code).toBe(0);
  expect(await state()).toEqual(before);
});

test("a dry run exits 1 and changes nothing, and only --prune retires the others", async () => {
  const { apply, state, admin, who, propose } = await start();
  await admin.issueAgentKey(who);
  const plan = await propose(DEPLOY_TASK);
  const before = await state();
  const dry = await apply(BOT, "--dry-run", "--prune", "--json");
  expect([dry.code, JSON.parse(dry.stdout).changes.map(({ action }) => action)]).toEqual([
    1,
    ["add", "retire"],
  ]);
  expect(await state()).toEqual(before);

  expect((await apply(BOT, "--by", "ci")).code).toBe(0);
  expect((await admin.audit()).entries[0]).toMatchObject({
    actor: "bot",
    detail: { by: "ci", write: "deny" },
  });
  expect((await apply(BOT, "--dry-run")).code).toBe(0);
  expect(await admin.getPolicy("shop", "agent-1")).toBeDefined();

  expect((await apply(BOT, "--prune")).code).toBe(0);
  expect(await admin.getPolicy("shop", "agent-1")).toBeUndefined();
  expect((await admin.listAgentKeys()).keys).toMatchObject([{ status: "revoked" }]);
  expect((await admin.getPlan(plan.id)).status).toBe("stopped");
});

test("a wrong file names its line, quotes no secret, and changes nothing", async () => {
  const { apply, state } = await start();
  const before = await state();
  const token = `vcp_${"a1B2".repeat(8)}`;
  const next = "  - connectionId: shop\n    actor:";
  for (const [rest, line] of [
    ["    write: alow", 5],
    ["    writes: allow", 5],
    ["    read: deny", 5],
    ["    projects:", 5],
    ["    projects: *-prod", 5],
    [`    projects:\n      - web\n      - ${token}`, 7],
    ["    tools:\n      vercel_get_project: ask\n      vercel_nope: deny", 7],
    ["\twrite: ask", 5],
    ["---\npolicies: []", 5],
    [`${next} bot`, 5],
    [`${next} ${token}`, 6],
    ["  - actor: other\n    connectionId: nowhere", 6],
  ]) {
    const { code, stderr } = await apply(BOT + rest, "--prune");
    expect([code, stderr.match(/, line (\d+),/)?.[1], stderr.includes(token)], stderr).toEqual([
      2,
      `${line}`,
      false,
    ]);
  }
  for (const text of ["", "# nothing\n", "policies:", "[]", '{"policies": ['])
    expect((await apply(text, "--prune")).code).toBe(2);
  expect(await state()).toEqual(before);
});
