import { describe, expect, onTestFinished, test } from "vitest";
import { createGateway, openStore } from "../../src/gateway/index.ts";
import { getLiveDeployment, settleOutcome } from "../../src/index.ts";
import { createFakeVercel } from "../../src/testing/index.ts";
import { failure, quickWorld } from "../support/world.ts";
import { fastForward } from "./set-up.ts";

const ALWAYS = Number.POSITIVE_INFINITY;
const PROXY = { status: 404, body: "<html>Not Found</html>", times: ALWAYS };
const DELETIONS = {
  vercel_delete_project: "getProject",
  vercel_delete_deployment: "getDeployment",
  vercel_remove_domain: "getProjectDomains",
  vercel_delete_environment_variable: "filterProjectEnvs",
};

async function lose(fake, when, call) {
  for (const method of ["POST", "DELETE"]) fake.injectFault({ method, when, drop: true });
  const error = await failure(call());
  expect(error.outcome).toBe("unknown");
  fake.clearFaults();
  return error.toJSON();
}

const outcomeOf = async (vercel, error) =>
  (await fastForward(() => settleOutcome(vercel, error, { timeoutMs: 2000 }))).outcome;

describe.each(Object.entries(DELETIONS))("%s that never arrived stays unknown", (tool, operation) => {
  async function lost() {
    const scene = quickWorld();
    const error = await lose(scene.fake, "before", () => scene.vercel.invoke(tool, scene.calls[tool]));
    return { ...scene, error };
  }

  test.for([undefined, { projects: ["web"] }])("behind a proxy's 404, under the limit %j", async (allow) => {
    const { fake, connect, error } = await lost();
    fake.injectFault({ operation, ...PROXY });
    expect(await outcomeOf(connect(allow && { allow }), error)).toBe("unknown");
    expect(fake.requests.at(-1)).toMatchObject({ operation, faulted: true });
  });

  test("when Vercel forbids the read", async () => {
    const { fake, web, connect, error } = await lost();
    fake.injectFault({ operation, status: 403, body: { error: { code: "forbidden" } }, times: ALWAYS });
    expect(await outcomeOf(connect({ allow: { projects: [web.id] } }), error)).toBe("unknown");
  });

  test("to a token for another project", async () => {
    const { fake, connect, error } = await lost();
    const token = fake.addToken({ projectId: fake.addProject({ name: "other" }).id });
    expect(await outcomeOf(connect({ token }), error)).toBe("unknown");
  });

  test("to a client of another team", async () => {
    const { fake, connect, error } = await lost();
    const { id: teamId } = fake.addTeam();
    expect(await outcomeOf(connect({ teamId, token: fake.addToken({ teamIds: [teamId] }) }), error)).toBe(
      "unknown",
    );
  });
});

test.for(Object.keys(DELETIONS))("%s is found under a project limit too", async (tool) => {
  const { fake, web, connect, calls } = quickWorld();
  const vercel = connect({ allow: { projects: [web.id] } });
  expect(await outcomeOf(vercel, await lose(fake, "after", () => vercel.invoke(tool, calls[tool])))).toBe(
    "applied",
  );
});

describe("a lost createProject", () => {
  const create = ({ fake, vercel }, when, name) => lose(fake, when, () => vercel.createProject({ name }));

  test.for([-3_600_000, 0, 3_600_000])("goes by no clock of this machine, here %i ms off", async (offMs) => {
    const scene = quickWorld();
    const skewed = (error) => ({ ...error, attempt: { ...error.attempt, sentAt: Date.now() + offMs } });
    expect(await outcomeOf(scene.vercel, skewed(await create(scene, "before", "web")))).toBe("unknown");
    expect(await outcomeOf(scene.vercel, skewed(await create(scene, "after", "docs")))).toBe("applied");
  });

  test("is not proved by a name that only a proxy showed to be free", async () => {
    const scene = quickWorld();
    scene.fake.injectFault({ operation: "getProject", ...PROXY });
    expect(await outcomeOf(scene.vercel, await create(scene, "before", "web"))).toBe("unknown");
  });

  test("is not an older project that has been given the name since", async () => {
    const scene = quickWorld();
    const error = await create(scene, "before", "docs");
    scene.fake.addProject({ name: "docs", createdAt: Date.now() - 240_000 });
    expect(await outcomeOf(scene.vercel, error)).toBe("unknown");
  });
});

test("a proxy's 404 does not mean that a domain serves nothing", async () => {
  const { fake, vercel } = quickWorld();
  fake.injectFault({ operation: "getDeployment", ...PROXY });
  expect((await failure(getLiveDeployment(vercel, { projectId: "web" }))).status).toBe(404);
});

test("the gateway stores only what is proved", async () => {
  const fake = createFakeVercel();
  for (const name of ["web", "taken"]) fake.addProject({ name });
  const gateway = createGateway({
    store: await openStore(":memory:"),
    secret: "s".repeat(40),
    fetch: fake.fetch,
  });
  onTestFinished(() => gateway.close());
  const admin = gateway.tenant("acme");
  const { id } = await admin.addConnection({ token: fake.token, teamId: fake.teamId });
  await admin.setPolicy(id, { actor: "ci", write: "allow", destructive: "allow", production: "allow" });
  const session = admin.session({ connectionId: id, actor: "ci" });
  const settle = async ({ attempt }) => (await admin.settleCall(attempt.callId, { timeoutMs: 300 })).outcome;

  const deletion = await lose(fake, "after", () => session.deleteProject({ projectId: "web" }));
  const clash = await lose(fake, "before", () => session.createProject({ name: "taken" }));
  const creation = await lose(fake, "after", () => session.createProject({ name: "docs" }));
  for (const operation of ["getProject", "getTeam"]) {
    fake.injectFault({ operation, ...PROXY });
    expect(await settle(deletion)).toBe("unknown");
    fake.clearFaults();
  }
  expect([await settle(deletion), await settle(clash), await settle(creation)]).toEqual([
    "applied",
    "unknown",
    "applied",
  ]);
  expect((await admin.listUnsettled()).calls).toMatchObject([{ callId: clash.attempt.callId }]);
});
