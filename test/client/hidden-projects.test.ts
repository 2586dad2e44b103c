import { expect, test } from "vitest";
import { catalog, waitForDeployment } from "../../src/index.ts";
import { ALLOW, ASK, DEPLOY_TASK, refused, setUp, variable } from "../gateway/setup.ts";
import { failure, quickWorld } from "../support/world.ts";
import { fastForward } from "../workflows/set-up.ts";

const ending = async (call) => (await failure(call)).toJSON();
const takingProject = catalog
  .filter(({ inputSchema }) => "projectId" in inputSchema.properties)
  .map(({ name }) => name);

function limited() {
  const it = quickWorld({ allow: { projects: ["web", "planned"] } });
  const secret = it.fake.addProject({ name: "secret" });
  return { ...it, secret, hidden: it.fake.addDeployment({ projectId: secret.id }) };
}

test.for(takingProject)("%s refuses a hidden project and a missing one alike", async (tool) => {
  const { vercel, calls, secret, hidden } = limited();
  const deployments =
    "deploymentId" in calls[tool] ? [{ deploymentId: hidden.id }, { deploymentId: "dpl_none" }] : [{}];
  const endings = [];
  for (const projectId of ["secret", secret.id, "missing", "prj_missing"]) {
    for (const more of deployments)
      endings.push(await ending(vercel.invoke(tool, { ...calls[tool], projectId, ...more })));
  }
  expect(endings[0].code).toBe("vercel_not_allowed");
  expect(endings).toEqual(endings.map(() => endings[0]));
  expect((await failure(vercel.invoke(tool, { ...calls[tool], projectId: "planned" }))).code).toBe(
    "vercel_not_found",
  );
});

test.for([
  [{}, "vercel_not_allowed"],
  [{ projectId: "web" }, "vercel_not_found"],
])("with %j, a hidden deployment and a missing one both give %s", async ([args, code]) => {
  const { vercel, hidden } = limited();
  const read = (deploymentId) => ending(vercel.getDeployment({ ...args, deploymentId }));
  expect(await read(hidden.url)).toEqual(await read("missing.vercel.app"));
  expect((await read(hidden.url)).code).toBe(code);
});

test("a wait still learns that its own deployment was deleted", async () => {
  const { vercel, fake, preview } = limited();
  const onProgress = () => fake.setDeploymentState(preview.id, "DELETED");
  const waiting = () => failure(waitForDeployment(vercel, { deploymentId: preview.id }, { onProgress }));
  expect(await fastForward(waiting)).toMatchObject({
    code: "vercel_deployment_failed",
    readyState: "DELETED",
  });
});

test("a policy's limit does the same, in calls and in proposals", async () => {
  const { session, propose, fake } = await setUp({ ...ALLOW, projects: ["web", "planned"] });
  const { url } = fake.addDeployment({ projectId: "api" });
  for (const [attempt, hidden, missing] of [
    [(projectId) => session.getProject({ projectId }), "api", "missing"],
    [(name) => propose({ ...DEPLOY_TASK, projects: [name] }), "api", "missing"],
    [(host) => propose({ ...DEPLOY_TASK, deployments: [host] }), url, "missing.vercel.app"],
  ]) {
    expect((await refused(attempt(hidden), "policy_denied")).toJSON()).toEqual(
      await ending(attempt(missing)),
    );
  }
  await refused(session.getProject({ projectId: "planned" }), "not_found");
});

test.for([
  [ASK, true],
  [{ ...ASK, read: "deny" }, false],
  [{ ...ASK, read: "ask" }, false],
  [{ ...ASK, tools: { vercel_list_environment_variables: "deny" } }, false],
])("under %j, a conflict describes the other row: %s", async ([policy, isShown]) => {
  const { session, fake } = await setUp(policy);
  const row = fake.addVariable({ projectId: "web", key: variable.key, target: ["production", "preview"] });
  const said = JSON.stringify(await refused(session.upsertEnvironmentVariable(variable), "conflict"));
  expect([said.includes(row.id), said.includes("production")]).toEqual([isShown, isShown]);
});

test("nor does it to a client that may not list variables", async () => {
  const { vercel, fake, calls } = quickWorld({ allow: { tools: ["vercel_upsert_environment_variable"] } });
  const row = fake.addVariable({ projectId: "web", key: "API_KEY", target: ["production", "preview"] });
  const { code, message } = await failure(
    vercel.upsertEnvironmentVariable(calls.vercel_upsert_environment_variable),
  );
  expect([code, message.includes(row.id)]).toEqual(["vercel_conflict", false]);
});
