import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { setUpApp } from "../apps/setup.ts";
import { ASK, DEPLOY_TASK, SECRET, setUp } from "../gateway/setup.ts";
import { runCommand, tempFolder } from "../support/command.ts";
import { sqlite } from "../support/stores.ts";

async function start(setUpWorld = setUp) {
  const location = await sqlite.location();
  const world = await setUpWorld(ASK, {
    location,
    ...(setUpWorld === setUp && { connection: { id: "shop" } }),
  });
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
  const state = async () => [
    await world.admin.listPolicies(world.who.connectionId),
    await world.admin.audit(),
  ];
  return { ...world, location, run, apply, state };
}

const BOT = "policies:\n  - connectionId: shop\n    actor: bot\n    read: allow\n";

test("what export prints applies without a change, in both formats and as Windows saves it", async () => {
  const { run, apply, state, setPolicy, admin, fake } = await start();
  const actors = ["007", "true", "no", "1:30", "a: b #c", "x##[group]", "\u202eé", "*"];
  const limits = { projects: ["cust-*", "2024"], buildLogs: false, tools: { vercel_get_project: "ask" } };
  for (const actor of actors) await setPolicy({ ...ASK, ...limits }, actor);
  await setPolicy({ projects: [], tools: {} }, "idle");
  await admin.addConnection({ id: "gone", teamId: fake.teamId, token: fake.token });
  await admin.setPolicy("gone", { actor: "old" });
  await admin.removeConnection("gone");
  const before = await state();
  const [yaml, json] = [(await run("export")).stdout, (await run("export", "--json")).stdout];
  for (const version of ["1.1", "1.2"]) expect(parse(yaml, { version })).toEqual(JSON.parse(json));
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
    ["    tools:\n      __proto__: deny", 6],
    [`${next} bot`, 5],
    [`${next} Agent-1`, 6],
    [`${next} agent\u00a0-\uff11`, 6],
    ["  - actor: other", 5],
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

test("every fault is named at once", async () => {
  const { apply } = await start();
  const { stderr } = await apply(`${BOT}    write: alow\n  - actor: other\n  - connectionId: 1\n`);
  expect(stderr.match(/line \d+/g)).toEqual(["line 5", "line 6", "line 7"]);
  expect(stderr).toContain('Did you mean "allow"?\n');
});

test("the reviewer sees each entry that comes or goes, and a limit that is lifted", async () => {
  const { apply, setPolicy } = await start();
  await setPolicy({ ...ASK, projects: ["web"] });
  await setPolicy({ read: "allow", projects: ["api", "web"], tools: { vercel_get_project: "ask" } }, "bot");
  const text = `policies:
    - &bot { connectionId: shop, actor: bot, read: allow, projects: [cust-*, web] }
    - { <<: *bot, actor: twin }
    - { connectionId: shop, actor: agent-1, read: allow, write: ask, destructive: ask }`;
  expect((await apply(text)).stdout).toMatchInlineSnapshot(`
    "change bot on shop
      projects: +"cust-*" -"api"
      tools.vercel_get_project: "ask" -> not set
    add twin on shop
      read: "allow"
      write: "deny"
      destructive: "deny"
      production: "ask"
      projects: ["cust-*","web"]
    change agent-1 on shop
      projects: ["web"] -> every project
    "
  `);
});

test("an app's policy makes the round trip from stdin, and a tool that the app lacks names its line", async () => {
  const { run, apply, state, setPolicy, admin, location } = await start(setUpApp);
  await setPolicy({ ...ASK, arguments: { save_issue: { team: ["ENG", "007", 7] } } });
  const before = await state();
  const { stdout } = await run("export");
  const wrong = await apply(stdout.replace("save_issue", "save_isue"));
  expect([wrong.code, wrong.stderr]).toEqual([2, expect.stringMatching(/line 9, .*"save_issue"/)]);
  expect(await state()).toEqual(before);

  const options = { stdin: stdout.replace("ENG", "OPS"), env: { VERCEL_GUARD_SECRET: SECRET } };
  await runCommand(["policy", "apply", "-", "--store", location, "--tenant", "acme"], options);
  expect((await admin.getPolicy("issues", "agent-1")).arguments).toEqual({
    save_issue: { team: ["OPS", "007", 7] },
  });
});

test("a mistyped tenant is no empty list", async () => {
  const { location } = await start();
  const options = { stdin: "policies: []", env: { VERCEL_GUARD_SECRET: SECRET } };
  for (const words of [["export"], ["apply", "-"]]) {
    const result = await runCommand(["policy", ...words, "--store", location, "--tenant", "acmee"], options);
    expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining('"acme"') });
  }
});

test("a store that fails at one policy keeps none, and a retirement that was cut short is finished", async () => {
  const { apply, state, admin, who, location } = await start();
  await admin.issueAgentKey(who);
  const failAt = (event) =>
    sqlite.sql(
      location,
      `CREATE TRIGGER fail BEFORE INSERT ON vercel_guard_audit WHEN NEW.event = '${event}' BEGIN SELECT RAISE(ABORT, 'full'); END`,
    );
  const mend = () => sqlite.sql(location, "DROP TRIGGER fail");
  const before = await state();
  await failAt("policy.removed");
  expect((await apply(BOT, "--prune")).code).toBe(1);
  expect(await state()).toEqual(before);

  await mend();
  await failAt("key.revoked");
  expect((await apply(BOT, "--prune")).code).toBe(3);
  await mend();
  expect((await apply(BOT, "--prune", "--dry-run")).code).toBe(1);
  expect((await apply(BOT, "--prune")).code).toBe(0);
  expect((await admin.listAgentKeys()).keys).toMatchObject([{ status: "revoked" }]);
  expect((await apply(BOT, "--prune", "--dry-run")).code).toBe(0);
});
