import { expect, test } from "vitest";
import { describePlan } from "../../src/gateway/index.ts";
import { settleOutcome, waitForDeployment } from "../../src/index.ts";
import { ASK, setUp } from "../gateway/setup.ts";
import { embed } from "../mcp/host.ts";
import { runCommand, startFake, tempFolder } from "../support/command.ts";
import { FILES, failure, quickWorld } from "../support/world.ts";

const SECRET = "npm_Zq7Lm2Xc9Rt4Vb8Nk1Hs6Wd3Jf5Gp0Ay2Ue4";
const INSTALL = `NPM_TOKEN=${SECRET} npm ci`;
const MASKED = "NPM_TOKEN=[redacted] npm ci";
const FAILED = {
  readyState: "ERROR",
  reason: `Command "${INSTALL}" exited with 1`,
  log: [`Running ${INSTALL}`],
};

function worldWithSecret(options = {}) {
  const world = quickWorld(options);
  world.web.installCommand = INSTALL;
  return { ...world, broken: world.fake.addDeployment({ projectId: "web", ...FAILED }) };
}

test("a client's results, errors and events have the command without its secret", async () => {
  const { vercel, fake, broken, events } = worldWithSecret({ buildLogs: true });
  const deploymentId = broken.id;
  const rebuild = { projectId: "web", deploymentId, target: "production", keepSettings: true };
  const shown = [
    await vercel.getProject({ projectId: "web" }),
    await vercel.listProjects(),
    await vercel.getDeployment({ deploymentId, logLines: 5 }),
    await failure(waitForDeployment(vercel, { deploymentId })),
    await vercel.createDeployment(rebuild),
    await vercel.updateProject({ projectId: "web", settings: { buildCommand: INSTALL } }),
  ];
  fake.injectFault({
    status: 400,
    body: { error: { code: "bad", message: "Cannot run DB_PASSWORD=hunter2 make" } },
  });
  const refusal = await failure(vercel.listProjects());
  for (const it of shown) expect(JSON.stringify(it)).toContain(MASKED);
  expect(JSON.stringify([shown, refusal, events])).not.toMatch(new RegExp(`${SECRET}|hunter2`));
});

test("what we send again stays whole", async () => {
  const { vercel, web, broken, mutations } = worldWithSecret();
  for (const keepSettings of [false, true])
    await vercel.createDeployment({
      projectId: "web",
      deploymentId: broken.id,
      target: "production",
      keepSettings,
    });
  expect(mutations().map(({ body }) => body.projectSettings.installCommand)).toEqual([INSTALL, INSTALL]);
  expect(web.installCommand).toBe(INSTALL);
});

test.for([MASKED, "NPM_TOKEN=[redacted, changed] npm ci", "echo 'A_TOKEN='; sh other.sh ; echo ''"])(
  "%s can be written nowhere",
  async (installCommand) => {
    const { vercel, mutations } = worldWithSecret();
    const settings = { installCommand };
    for (const call of [
      () => vercel.updateProject({ projectId: "web", settings }),
      () => vercel.createProject({ name: "copy", settings }),
      () =>
        vercel.createDeployment({
          projectId: "web",
          target: "production",
          files: FILES,
          projectSettings: settings,
        }),
    ])
      expect((await failure(call())).code).toBe("vercel_arguments_invalid");
    expect(mutations()).toEqual([]);
  },
);

test.for([
  { files: [{ file: "vercel.json", content: JSON.stringify({ installCommand: MASKED }) }] },
  { files: FILES, variables: { DB: "[redacted]" } },
])("nor can a mask be deployed in %j", async (args) => {
  const { vercel, mutations } = quickWorld();
  expect((await failure(vercel.createDeployment({ projectId: "web", ...args }))).code).toBe(
    "vercel_arguments_invalid",
  );
  expect(mutations()).toEqual([]);
});

test("a lost change of the secret alone is not taken for applied", async () => {
  const { vercel, fake } = worldWithSecret();
  fake.injectFault({ operation: "updateProject", drop: true });
  const lost = await failure(
    vercel.updateProject({ projectId: "web", settings: { installCommand: "NPM_TOKEN=other npm ci" } }),
  );
  expect((await settleOutcome(vercel, lost)).outcome).toBe("unknown");
});

test("an approver sees that a secret changes, and no plan or audit entry holds either value", async () => {
  const { admin, session, web, approve } = await setUp(ASK);
  web.installCommand = INSTALL;
  const args = { projectId: "web", settings: { installCommand: "NPM_TOKEN=hunter2 npm ci" } };
  const { planId } = await failure(session.updateProject(args));
  const text = describePlan(await admin.getPlan(planId));
  expect(text).toContain("[redacted, changed]");
  await approve(planId);
  await session.withPlan(planId).updateProject(args);
  expect(web.installCommand).toBe(args.settings.installCommand);
  const records = [text, await admin.getPlan(planId), await admin.audit({ limit: 100 })];
  expect(JSON.stringify(records)).not.toMatch(new RegExp(`${SECRET}|hunter2`));
});

test.for([
  [{}, "vercel_get_project", { projectId: "web" }],
  [{ observer: true }, "get_project", { idOrName: "web" }],
])("the MCP server with %j keeps it from the model", async ([options, tool, args]) => {
  const { ok } = await embed(options, {}, worldWithSecret());
  const result = JSON.stringify(await ok(tool, args));
  expect([result.includes('"web"'), result.includes(SECRET)]).toEqual([true, false]);
});

test("deploy prints it neither for a build that works nor for one that fails", async () => {
  const { fake, env } = await startFake({ buildPace: "instant" });
  fake.addDeployment({ projectId: fake.addProject({ name: "web", installCommand: INSTALL }).id });
  for (const build of [{}, FAILED]) {
    fake.setNextBuild(build);
    const cwd = tempFolder({ "index.html": "" });
    const { stdout, stderr } = await runCommand(["deploy", "--project", "web", "--json", "--logs"], {
      env,
      cwd,
    });
    expect([stdout.includes(MASKED), (stdout + stderr).includes(SECRET)]).toEqual([true, false]);
  }
});
