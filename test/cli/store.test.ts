import { expect, test } from "vitest";
import { ALLOW, deploy, refused, SECRET, setUp, variable } from "../gateway/setup.ts";
import { runCommand, startFake } from "../support/command.ts";
import { sqlite } from "../support/stores.ts";

async function start() {
  const location = await sqlite.location();
  const { fake, env } = await startFake();
  const run = (args, secret = SECRET, more = {}) =>
    runCommand(["store", ...args, "--store", location], {
      env: { ...env, VERCEL_GUARD_SECRET: secret, ...more },
    });
  return { run, ...(await setUp(ALLOW, { fake, location })) };
}

test("unsettled lists lost calls, and settle reads Vercel or takes a person's word", async () => {
  const { fake, session, run, mutations } = await start();
  fake.injectFault({ method: "POST", drop: true, when: "after", times: 2 });
  await refused(session.createDeployment(deploy), "network_error", "unknown");
  await refused(session.upsertEnvironmentVariable(variable), "network_error", "unknown");
  const inTenant = (...args) => run([...args, "--tenant", "acme"]);
  const { stdout } = await inTenant("unsettled");
  expect(stdout).toContain("API_KEY");
  const [value, deployment] = stdout.match(/call_\w+/g);
  expect(await inTenant("settle", deployment)).toMatchObject({
    code: 0,
    stdout: `${deployment} is settled: applied.\n`,
  });
  expect(await inTenant("settle", value)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("--outcome"),
  });
  expect((await inTenant("settle", value, "--outcome", "applied")).code).toBe(0);
  expect(JSON.parse((await inTenant("unsettled", "--json")).stdout).calls).toEqual([]);
  expect(mutations()).toHaveLength(2);
});

test("a mistyped or forgotten tenant does not pass for one in which nothing happened", async () => {
  const location = await sqlite.location();
  const { store } = await setUp(ALLOW, { location });
  const run = (line) => runCommand([...line.split(" "), "--store", location]);
  // The gateway keeps records of its own under the empty name.
  await store.commit({ expect: [], write: [], audit: [{ tenant: "", event: "store.probed", at: 1 }] });
  for (const command of ["store unsettled", "plans list", "audit --after 0 --all --format ndjson"]) {
    const stderr = expect.stringMatching(/(For|It has) "acme"[,.]/);
    expect(await run(`${command} --tenant acmee`)).toMatchObject({ code: 2, stdout: "", stderr });
    expect(await run(command)).toMatchObject({ code: 0, stdout: "", stderr });
  }
  await store.pruneAudit("acme", { until: Date.now() + 1, limit: 100 });
  expect(await run("audit --tenant acme --format ndjson")).toMatchObject({ code: 0, stdout: "", stderr: "" });
});

test("prune needs an age and a yes", async () => {
  const { store, run } = await start();
  await store.commit({ expect: [], write: [], audit: [{ tenant: "acme", event: "old", at: 1 }] });
  expect((await run(["prune", "--yes"])).code).toBe(2);
  expect((await run(["prune", "--older-than", "1d"])).code).toBe(2);
  const { stdout } = await run(["prune", "--older-than", "1d", "--yes", "--json"]);
  expect(JSON.parse(stdout)).toEqual({ plans: 0, auditEntries: 1 });
});

test("reseal fails while a token needs a secret that it was not given", async () => {
  const { run } = await start();
  expect(await run(["reseal"])).toMatchObject({ code: 0, stdout: expect.stringContaining("Nothing needs") });
  expect(await run(["reseal"], "x".repeat(32))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/secret:\n +tokens +1/),
  });
});

test("reseal moves a token from the earlier secret to the newest", async () => {
  const { run } = await start();
  const newest = "x".repeat(32);
  expect((await run(["reseal"], newest, { VERCEL_GUARD_EARLIER_SECRET: SECRET })).code).toBe(0);
  expect(await run(["reseal"], newest)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Nothing needs"),
  });
});
