import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { SECRET } from "../gateway/setup.ts";
import { eventually } from "../mcp/host.ts";
import { COMMAND, childEnv, runCommand, startFake, tempFolder } from "../support/command.ts";
import { POSTGRES_URL, postgres } from "../support/stores.ts";
import { connectAgent, listen, postMcp, setNode, signInAt, startServe, visitor } from "./setup.ts";

/** What an admin does on the pages, up to an agent's key. */
async function setUpAgent(boss, fake, write) {
  fake.addProject({ name: "web" });
  await boss.post("/connections", { do: "connect", id: "acme", teamId: fake.teamId, token: fake.token });
  const rules = { read: "allow", write, destructive: "deny", production: write, reach: "all" };
  await boss.submit("/agents/policy?connectionId=acme", {}, { do: "policy", actor: "bot", ...rules });
  const issued = await boss.submit("/agents", { do: "issue" }, { lifetime: "1 day" });
  return { key: /vgk_\S+/.exec(issued.text)[0], keyId: /key_\w+/.exec(issued.text)[0] };
}

async function onSqlite() {
  const { fake, baseUrl } = await startFake();
  const store = ["--store", join(tempFolder(), "guard.db")];
  return { fake, store, start: (env = {}) => startServe(store, { VERCEL_GUARD_API_URL: baseUrl, ...env }) };
}

test("the demo has plans that wait, and carries one out once it is approved", async () => {
  const { firstLink, output, stop } = await startServe(["--demo"]);
  const newcomer = await signInAt(await firstLink());
  const [planId] = /plan_\w+/.exec((await newcomer.get("/")).html);
  await newcomer.post("/", { do: "approve", planId });
  await eventually(() => expect(output.stderr).toMatch(/carried the plan out: .* is ready/));
  expect((await newcomer.get(`/plans/${planId}`)).text).toMatch(/Completed.*Done.*Done/);
  expect(await stop()).toMatchObject({ code: 0 });
});

test("SIGTERM lets a running change finish, and the next start has it all", async () => {
  const { fake, store, start } = await onSqlite();
  const first = await start();
  const { key } = await setUpAgent(await signInAt(await first.firstLink()), fake, "allow");
  const { ok } = await connectAgent(first.url, key);
  fake.injectFault({ method: "PATCH", delayMs: 1500 });
  const call = ok("vercel_update_project", setNode);
  await eventually(() => expect(fake.requests.at(-1).method).toBe("PATCH"));
  const { code, stdout, stderr } = await first.stop();
  expect([code, (await call).nodeVersion]).toEqual([0, "22.x"]);
  const events = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events).toContainEqual(expect.objectContaining({ event: "call.settled", outcome: "applied" }));
  for (const secret of [key, fake.token]) expect(stdout + stderr).not.toContain(secret);

  const second = await start();
  expect((await connectAgent(second.url, key)).names).toContain("vercel_update_project");
  const invited = await runCommand(["invite", "reviewer", "--scope", "read:project", ...store]);
  expect(invited.stdout).toContain(`${second.url}/sign-in?link=`);
  const reviewer = await signInAt(invited.stdout.trim());
  expect((await reviewer.get("/audit?outcome=applied")).text).toMatch(
    /call.settled Applied vercel_update_project/,
  );
  expect((await reviewer.get("/people")).status).toBe(403);
  expect((await second.stop()).stderr).not.toContain("link=");
});

/** Pastes the sign-in page's command into a shell, in a folder where the package is installed. */
async function recoverAdmin(url, env = {}) {
  const page = await visitor(url).get("/sign-in");
  const [, command] = /Copy (npx .*\S)/.exec(page.text);
  const cwd = tempFolder({ "package.json": "{}" });
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  symlinkSync(COMMAND, join(cwd, "node_modules/.bin/vercel-guard"));
  const offline = { npm_config_offline: "true", npm_config_update_notifier: "false" };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], {
    cwd,
    env: childEnv({ ...offline, ...env }),
  });
  return { command, admin: await signInAt(stdout.trim()) };
}

test("the sign-in page's command lets a lost admin back in, as it is printed", async () => {
  const store = join(tempFolder(), "the team's $store.db");
  const { url, firstLink } = await startServe(["--store", store, "--tenant", "our team"]);
  await (await signInAt(await firstLink())).post("/sign-out");
  const { admin } = await recoverAdmin(url);
  expect(await admin.get("/people")).toMatchObject({
    status: 200,
    text: expect.stringContaining("in our team"),
  });
});

test.skipIf(!POSTGRES_URL)(
  "that command holds no database's URL, and takes it from the environment",
  async () => {
    const env = { VERCEL_GUARD_STORE: await postgres.location(), VERCEL_GUARD_SECRET: SECRET };
    const { command, admin } = await recoverAdmin((await startServe([], env)).url, env);
    expect([command.includes("://"), (await admin.get("/people")).status]).toEqual([false, 200]);
  },
);

test.each([
  [["--host", "0.0.0.0"], /needs a TLS proxy/],
  [["--host", "0.0.0.0", "--public-url", "http://localhost:8787"], /needs a TLS proxy/],
  [["--public-url", "https://guard.example.test/guard"], /must have no path/],
  [["--oidc-issuer", "https://id.example.test"], /OIDC needs/],
  [["--store", "postgres://127.0.0.1:1/guard"], /same VERCEL_GUARD_SECRET/],
])("serve %j is refused", async (flags, message) => {
  const { code, stderr } = await runCommand(["serve", "--port", "0", ...flags]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("a port that is taken is named", async () => {
  const { port } = new URL((await listen()).url);
  const { code, stderr } = await runCommand(["serve", "--demo", "--port", port]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`Port ${port} of 127.0.0.1 cannot be used`)]);
});

describe.skipIf(!POSTGRES_URL)("two instances on one PostgreSQL", () => {
  test("share sign-ins and keys, and a plan approved on one runs once on the other", async () => {
    const { fake, baseUrl } = await startFake();
    const store = ["--store", await postgres.location()];
    const env = { VERCEL_GUARD_API_URL: baseUrl, VERCEL_GUARD_SECRET: SECRET };
    const one = await startServe(store, env);
    // Each start voids the link of the one before.
    await one.firstLink();
    const two = await startServe(store, env);
    const boss = await signInAt(await two.firstLink(), one.url);
    const { key, keyId } = await setUpAgent(boss, fake, "ask");
    const agents = await Promise.all([connectAgent(one.url, key), connectAgent(two.url, key)]);

    const { planId } = await agents[1].fails("vercel_update_project", setNode);
    const decided = agents[1].ok("get_plan", { planId, waitSeconds: 25 });
    await boss.post("/", { do: "approve", planId });
    expect(await decided).toMatchObject({ run: true, approvedBy: "admin" });
    const change = ({ ok }) => ok("vercel_update_project", { ...setNode, planId });
    expect(await change(agents[1])).toEqual(await change(agents[0]));
    expect(fake.requests.filter(({ method }) => method === "PATCH")).toHaveLength(1);

    // Behind one address the cookie has one name. Here it carries each instance's port.
    const onTwo = visitor(two.url);
    onTwo.cookies.set(`guard-person${new URL(two.url).port}`, [...boss.cookies.values()][0]);
    await onTwo.post("/agents", { do: "revoke", keyId });
    expect((await postMcp(one.url, key, {})).status).toBe(401);
  });
});

test("an app's grant is found again after a restart, in the team that is named", async () => {
  const { fake, store, start } = await onSqlite();
  const { id: teamId } = fake.addTeam({});
  fake.connect.addConnector({ uid: "linear/acme", teamId });
  const token = fake.addToken({ teamIds: [fake.teamId, teamId] });
  const env = { VERCEL_CONNECT_ACCESS_TOKEN: token, VERCEL_CONNECT_TEAM_ID: teamId };
  const first = await start(env);
  const app = { do: "add-app", app: "linear", connector: "linear/acme", subject: "organization" };
  await (await signInAt(await first.firstLink())).post("/connections", app);
  await first.stop();

  await start(env);
  const { stdout } = await runCommand(["invite", "ops", "--role", "admin", ...store]);
  expect((await (await signInAt(stdout.trim())).get("/connections")).text).toContain("Needs authorization");
});
